"""Writing, reading and finding rows, and the predictions that lie beside them."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import fields
from importlib.resources import files
from pathlib import Path

import numpy as np
import yaml

from ..data.task import Predictions
from ..system import disk, formats
from ..system.errors import UsageError, require
from ..system.yamlfile import read_yaml
from .row import Result, fault_of, kind_of

SHIPPED = Path(str(files("ravenbench_leaderboard")))
PREDICTION_BYTES = 100_000_000


def write(row: Result, path: Path, predictions: Predictions) -> None:
    """The row goes last, so a row that exists is whole."""
    buffer = io.BytesIO()
    np.savez_compressed(buffer, format=formats.PREDICTIONS.newest, **predictions)  # type: ignore[arg-type]
    disk.write(path.with_suffix(".npz"), buffer.getvalue())
    text = yaml.safe_dump(row.to_dict(), sort_keys=False, default_flow_style=None, width=120, allow_unicode=True)
    disk.write(path, text.encode())


def read(path: Path) -> Result:
    content = formats.ROW.upgraded(read_yaml(path), path)
    if fault := fault_of(content):
        raise UsageError(f"{path} is not a whole row: {fault}. Restore it, or remove it and run again.")
    content["path"] = path
    return Result(**{key.name: content[key.name] for key in fields(Result) if key.name in content})


def read_predictions(row: Result, names: Iterable[str] | None = None) -> Predictions:
    """All the arrays beside a row, or those of `names` that are there."""
    assert row.path is not None
    path = row.path.with_suffix(".npz")
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as stored:
            assert stored.zip is not None
            if sum(member.file_size for member in stored.zip.infolist()) > PREDICTION_BYTES:
                raise ValueError(f"it holds over {PREDICTION_BYTES // 10**6} MB")
            content = {name: stored[name] for name in names or stored.files if name in stored.files}
            content["format"] = stored["format"].item()
    except (OSError, ValueError, KeyError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise UsageError(f"cannot read the predictions in {path}: {cause}.") from None
    content = formats.PREDICTIONS.upgraded(content, path)
    return {name: array for name, array in content.items() if name != "format"}


def read_scores(row: Result) -> np.ndarray:
    """The headline's value for each problem: whether the choice was right, or the painting's error."""
    kind = kind_of(row)
    stored = read_predictions(row, [kind.per_problem_array]).get(kind.per_problem_array)
    scores = None if stored is None else kind.per_problem(stored)
    if scores is None or not 0 < len(scores) == row.data["test"]:
        raise UsageError(f"the predictions beside {row.path} are not those of its {row.data['test']:,} problems.")
    return scores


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
