"""A result row and its predictions, on disk."""

import hashlib
import io
import json
import math
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_origin

import yaml

from . import disk
from .errors import UsageError, require
from .yamlfile import read_yaml

if TYPE_CHECKING:
    import numpy as np

FORMAT = 2  # of rows. Format 1 has no `precision`
PREDICTIONS_FORMAT = 1
SHIPPED = Path(str(files("ravenbench_leaderboard")))
PREDICTION_BYTES = 100_000_000


@dataclass(frozen=True, kw_only=True)
class Result:
    """One run's row. docs/results.md describes each key."""

    format: int = FORMAT
    solver: str
    task: str
    supervision: str
    preset: str
    seed: int
    config: dict[str, Any]
    data: dict[str, Any]
    metrics: dict[str, Any]
    cost: dict[str, Any]
    provenance: dict[str, Any]
    painted: str | None = None
    precision: str | None = None
    path: Path | None = field(default=None, compare=False)  # the file that holds it

    @property
    def id(self) -> str:
        """The solver, and a hash of what decides the result."""
        decisive = [self.task, self.supervision, self.preset, self.seed, self.config, self.data]
        decisive += [self.provenance["source"], self.provenance["backend"]]
        if self.precision is not None:
            decisive.append(self.precision)
        return f"{self.solver}-{hashlib.sha256(json.dumps(decisive, sort_keys=True).encode()).hexdigest()[:10]}"

    @property
    def metric(self) -> str:
        return "accuracy" if "accuracy" in self.metrics else "mse"

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "path" and value is not None}


def write(row: Result, path: Path, predictions: "dict[str, np.ndarray]") -> None:
    """The row goes last, so a row that exists is whole."""
    import numpy as np

    buffer = io.BytesIO()
    np.savez_compressed(buffer, format=PREDICTIONS_FORMAT, **predictions)  # type: ignore[arg-type]
    disk.write(path.with_suffix(".npz"), buffer.getvalue())
    text = yaml.safe_dump(row.to_dict(), sort_keys=False, default_flow_style=None, width=120, allow_unicode=True)
    disk.write(path, text.encode())


def read(path: Path) -> Result:
    content = read_yaml(path)
    version = content.get("format") if isinstance(content, dict) else None
    if type(version) is int and version > FORMAT:
        raise UsageError(f"{path} has format {version}, from a newer ravenbench. Upgrade to read it.")
    if fault := _fault(content) if version in range(1, FORMAT + 1) else "it has no `format`":
        raise UsageError(f"{path} is not a whole row: {fault}. Restore it, or remove it and run again.")
    return replace(Result(**{key.name: content[key.name] for key in fields(Result) if key.name in content}), path=path)


def _fault(content: dict[str, Any]) -> str | None:
    for key in fields(Result)[:-3]:
        if type(content.get(key.name)) is not (get_origin(key.type) or key.type):
            return f"`{key.name}` is missing or of the wrong type"
    if type(content.get("precision", "")) is not str:
        return "`precision` is of the wrong type"
    metrics, metric = content["metrics"], "accuracy" if "accuracy" in content["metrics"] else "mse"
    numbers = {"metrics": [metric], "data": ["train", "test", "test_total"], "cost": ["train_seconds", "parameters"]}
    texts = {"data": ["source", "fingerprint"], "cost": ["device"], "provenance": ["source", "backend"]}
    for needed, fits in ((numbers, _is_number), (texts, lambda value: isinstance(value, str))):
        for section, keys in needed.items():
            for name in keys:
                if not fits(content[section].get(name)):
                    return f"`{section}.{name}` is missing or of the wrong type"
    by_rule = metrics.get("by_rule", {})
    lists = [(metrics.get(f"{metric}_ci"), 2), *((v, 3) for v in (by_rule.values() if type(by_rule) is dict else [0]))]
    if not all(type(value) is list and len(value) == size and all(map(_is_number, value)) for value, size in lists):
        return "an interval is missing or is not made of numbers"
    optional = {"train_on": list, "test_on": list, "trained_on": dict}
    if not all(type(content["data"].get(name, kind())) is kind for name, kind in optional.items()):
        return "its configurations or its `trained_on` are of the wrong type"
    try:
        json.dumps(content, sort_keys=True, allow_nan=False)
    except (TypeError, ValueError):
        return "it holds something other than numbers, text and lists"
    return None


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and math.isfinite(value)


def read_predictions(row: Result, names: Iterable[str] | None = None) -> "dict[str, np.ndarray]":
    """All the arrays beside a row, or those of `names` that are there."""
    import numpy as np

    assert row.path is not None
    path = row.path.with_suffix(".npz")
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as stored:
            assert stored.zip is not None
            if sum(member.file_size for member in stored.zip.infolist()) > PREDICTION_BYTES:
                raise ValueError(f"it holds over {PREDICTION_BYTES // 10**6} MB")
            if stored["format"] != PREDICTIONS_FORMAT:
                raise ValueError("it is from a newer ravenbench")
            return {name: stored[name] for name in names or stored.files if name in stored.files}
    except (OSError, ValueError, KeyError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        raise UsageError(f"cannot read the predictions in {path}: {getattr(error, 'strerror', 0) or error}.") from None


def read_scores(row: Result) -> "np.ndarray":
    """For each problem: whether the choice was right, or the painting's error."""
    name, shape, kind = ("correct", (), "b") if row.metric == "accuracy" else ("errors", (9,), "f")
    scores = read_predictions(row, [name]).get(name)
    if scores is None or scores.shape != (row.data["test"], *shape) or scores.dtype.kind != kind or not len(scores):
        raise UsageError(f"the predictions beside {row.path} are not those of its {row.data['test']:,} problems.")
    return scores.mean(1) if shape else scores


def row_paths(folder: Path | None) -> list[Path]:
    """The rows in `folder`; without one, those under the working directory and the shipped ones."""
    if folder is not None and not folder.is_dir():
        raise UsageError(f"no folder at {folder}. --leaderboard takes the folder that runs wrote their rows to.")
    found: dict[tuple[str, ...], Path] = {}
    for root in [folder] if folder else [Path("leaderboard"), SHIPPED]:
        for path in sorted(root.glob("*/[!.]*.yaml")):
            found.setdefault(path.parts[-2:], path)
    return list(found.values())


def find(name: str | Path, folder: Path | None, runs: Path | None = None) -> Result:
    return read(locate(name, folder, runs))


def locate(name: str | Path, folder: Path | None, runs: Path | None = None) -> Path:
    """A row by its path, or by the start of its id or of the hash that ends its id."""
    if Path(name).suffix == ".yaml":
        return Path(name)
    paths = {path.stem: path for path in row_paths(folder)}
    paths |= {path.parent.name: path for path in (runs.glob("*/validation.yaml") if runs else [])}
    start = Path(name).name
    matches = [known for known in paths if known.startswith(start) or known.rpartition("-")[2].startswith(start)]
    if len(matches) > 1 and name not in matches:
        raise UsageError(f"{start!r} fits {len(matches)} rows, such as {matches[0]} and {matches[1]}. Give more of it.")
    chosen = matches[0] if len(matches) == 1 else str(name)
    require("row", chosen, paths, "`ravenbench leaderboard` shows their ids.")
    return paths[chosen]
