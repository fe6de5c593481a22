"""The three tasks: generated problems or the user's files, and export."""

from dataclasses import replace
from functools import partial
from math import sqrt
from pathlib import Path
from typing import ClassVar

import numpy as np

from ravenbench import Data, Pixels, Task, cached, digests, parallel

from ..files.importer import imported
from ..files.names import RAVEN, SPLITS
from ..keys import code_key
from . import candidates
from .draw import draw
from .generate import Candidates, problems, split_of
from .labels import meta_matrix, rule_groups
from .layout import CONFIGURATIONS
from .official import to_npz, to_xml
from .pixels import Drawn

PER_CONFIGURATION = 10_000


class Raven(Task):
    candidates: ClassVar[Candidates] = candidates.raven
    typical_share = 0.67  # of its problems, those whose answer is the candidate that looks most like the others

    def load(self, path: Path | None) -> Data:
        if path is not None:
            pixels, arrays = imported(path, RAVEN)
            return replace(_as_data(pixels, arrays), departure=self._departure(arrays))
        make = type(self).candidates  # it names the cache, so that a task derived from this one shares it
        stored = cached(f"{make.__module__}.{make.__name__}", code_key("raven"), self._generate)
        records = np.asarray(stored["problems"])
        arrays = {name: records[name] for name in records.dtype.names or ()}
        arrays |= {"split": split_of(records["number"]), "digest": stored["digests"]}
        return _as_data(Drawn(records["symbols"], records["configuration"]), arrays)

    def _departure(self, arrays: dict[str, np.ndarray]) -> str:
        """How a copy differs from the published files."""
        typical = arrays["typical"] == arrays["target"]
        if abs(typical.mean() - self.typical_share) > 0.03 + 1.5 / sqrt(len(typical)):  # three standard errors
            return (
                f"the most typical candidate is the answer in {typical.mean():.0%} of its problems, not "
                f"{self.typical_share:.0%}, so it seems to be another of RAVEN, I-RAVEN and RAVEN-FAIR"
            )
        test = arrays["split"] == 2
        if "configuration" in arrays and len(np.unique(arrays["configuration"])) < len(CONFIGURATIONS):
            return f"it has {len(np.unique(arrays['configuration']))} of the {len(CONFIGURATIONS)} configurations"
        published = len(CONFIGURATIONS) * PER_CONFIGURATION // 5
        return "" if test.sum() == published else f"it has {test.sum():,} test problems, not {published:,}"

    def _generate(self, folder: Path) -> None:
        blocks = _blocks(PER_CONFIGURATION, 100)
        make = partial(_generated, type(self).candidates)
        records, hashes = zip(*parallel(make, blocks, label="generating problems", total=len(blocks)))
        np.save(folder / "problems.npy", np.concatenate(records))
        np.save(folder / "digests.npy", np.concatenate(hashes))

    def export(self, folder: Path, per_config: int | None, seed: int) -> int:
        blocks = _blocks(per_config or PER_CONFIGURATION, 10)
        write = partial(_export, type(self).candidates, folder, seed)
        return sum(parallel(write, blocks, label="exporting", total=len(blocks)))


class IRaven(Raven):
    candidates = candidates.i_raven
    typical_share = 0.125


class RavenFair(Raven):
    candidates = candidates.raven_fair
    typical_share = 0.2


def _blocks(count: int, size: int) -> list[range]:
    return [range(start, min(start + size, count)) for start in range(0, count, size)]


def _generated(make: Candidates, numbers: range) -> tuple[np.ndarray, np.ndarray]:
    """Problems, and the hashes of their pixels."""
    records = problems(make, numbers)
    hashes = [digests(draw(one["symbols"], one["configuration"])) for one in records[:, None]]
    return records, np.concatenate(hashes)


def _export(make: Candidates, folder: Path, seed: int, numbers: range) -> int:
    records = problems(make, numbers, seed)
    for record, image in zip(records, draw(records["symbols"], records["configuration"])):
        name = f"RAVEN_{record['number']}_{SPLITS[split_of(record['number'])]}"
        path = folder / CONFIGURATIONS[record["configuration"]].folder / name
        path.parent.mkdir(exist_ok=True)
        path.with_suffix(".npz").write_bytes(to_npz(record, image))
        path.with_suffix(".xml").write_bytes(to_xml(record))
    return len(records)


def _as_data(pixels: Pixels, arrays: dict[str, np.ndarray]) -> Data:
    """A user's copy may lack any of the labels but `target`, and some of its problems may lack their symbols."""
    known = "symbols" in arrays and "configuration" in arrays
    rules = meta_matrix(arrays["rules"]) if known else arrays.get("meta_matrix")
    groups = rule_groups(arrays["rules"], arrays["uniform"], arrays["configuration"]) if known else {}
    unlabelled = {}
    if known and "no_symbols" in arrays:
        lacking = arrays["no_symbols"]
        unlabelled = {"symbols": lacking} if "meta_matrix" in arrays else {"symbols": lacking, "rules": lacking}
        rules = arrays.get("meta_matrix", rules)
        groups = {name: mask & ~lacking for name, mask in groups.items()}
    return Data(
        pixels=pixels,
        split=arrays["split"],
        target=arrays["target"],
        digests=arrays["digest"],
        configuration=arrays.get("configuration"),
        configurations=tuple(each.name for each in CONFIGURATIONS) if "configuration" in arrays else (),
        rules=rules,
        symbols=arrays["symbols"] if known else None,
        groups=groups,
        unlabelled=unlabelled,
    )
