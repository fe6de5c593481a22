"""The RAVEN tasks: generated problems or the user's files, and export."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from pathlib import Path
from typing import ClassVar

import numpy as np

from ravenbench import Data, Task, UsageError, cached, digests, parallel

from ..files.importer import imported
from ..files.names import RAVEN, SPLITS
from ..files.stored import StoredPixels
from ..keys import code_key
from . import candidates, held_out, splitting
from .draw import draw
from .generate import MESH_COMPONENT, PER_CONFIGURATION, Candidates, problems, split_of
from .labels import meta_matrix, rule_groups
from .layout import CONFIGURATIONS, SHAPE_SLOTS
from .official import to_npz, to_xml
from .pixels import Drawn
from .text import Words

IN_DISTRIBUTION = 1_000  # further problems in each configuration of a regime
Arrays = dict[str, np.ndarray]
Maker = Callable[[range, int], np.ndarray]  # numbers and a seed -> records


class Raven(Task):
    candidates: ClassVar[Candidates] = candidates.raven
    typical_share = 0.67  # of its problems, those whose answer is the candidate that looks most like the others
    mesh = False

    @dataclass
    class Config:
        hold_out: tuple[str, ...] = ()  # rule/attribute pairs that training lacks and test has; also --hold-out

        def __post_init__(self) -> None:
            self.hold_out = tuple(sorted({held_out.named("pair", name, held_out.PAIRS) for name in self.hold_out}))

    @property
    def _regime(self) -> str:
        return getattr(self.config, "regime", "")

    @property
    def _pairs(self) -> tuple[str, ...]:
        return getattr(self.config, "hold_out", ())  # a derived task may have a Config of its own

    @property
    def _maker(self) -> Maker:
        return partial(problems, type(self).candidates, regime=held_out.REGIMES.get(self._regime), mesh=self.mesh)

    def load(self, path: Path | None) -> Data:
        pixels, arrays = self._generated() if path is None else self._copy(path)
        data = _as_data(pixels, arrays)
        departure = "" if path is None else self._departure(arrays)
        if path is not None and self._regime:
            data = splitting.copy_under(data, self._regime)
        elif path is not None and (regime := splitting.regime_of(data)):
            departure = f"its rules are those of --regime {regime}"
        if self._pairs:
            split = splitting.without_pairs(data, self._pairs)
            kept = np.flatnonzero(split != splitting.UNUSED)
            arrays = {name: values[kept] for name, values in (arrays | {"split": split}).items()}
            data = _as_data(pixels.only(kept), arrays)
        if self._regime == "position":
            data = splitting.with_grids(data)
        return replace(data, departure=departure)

    def _generated(self) -> tuple[Drawn, Arrays]:
        make = type(self).candidates  # it names the cache, so that a task derived from this one shares it
        name = "-".join(filter(None, [f"{make.__module__}.{make.__name__}", self._regime, "mesh" if self.mesh else ""]))
        stored = cached(name, code_key("raven"), self._generate)
        records = np.asarray(stored["problems"])
        arrays = {name: records[name] for name in records.dtype.names or ()}
        numbers = records["number"]
        split = np.where(numbers < PER_CONFIGURATION, split_of(numbers), splitting.IN_DISTRIBUTION)
        arrays |= {"split": split, "digest": stored["digests"]}
        return Drawn(records["symbols"], records["configuration"]), arrays

    def _copy(self, path: Path) -> tuple[StoredPixels, Arrays]:
        """The importer leaves room for a mesh in every problem."""
        pixels, arrays = imported(path, RAVEN)
        meshed = np.zeros(len(arrays["split"]), bool)
        known = meshed.copy()
        if "meta_matrix" in arrays:
            meshed |= arrays["meta_matrix"][:, 4 * MESH_COMPONENT :].any((1, 2))
            known |= arrays["meta_matrix"].any((1, 2))
        if "symbols" in arrays:
            meshed |= arrays["symbols"][:, 0, SHAPE_SLOTS:].any((1, 2))
            known |= arrays["symbols"][:, 0].any((1, 2))
        if count := np.count_nonzero(known & (meshed != self.mesh)):
            has, task = ("no", "iraven-select") if self.mesh else ("a", "iraven-mesh-select")
            raise UsageError(f"{count:,} problems in {path} have {has} mesh. Give those to {task}.")
        if not self.mesh:
            cuts = {"symbols": np.s_[:, :, :SHAPE_SLOTS], "meta_matrix": np.s_[:, : 4 * MESH_COMPONENT]}
            cuts |= dict.fromkeys(("rules", "uniform"), np.s_[:, :MESH_COMPONENT])
            arrays = {name: values[cuts.get(name, ...)] for name, values in arrays.items()}
        return pixels, arrays

    def _departure(self, arrays: Arrays) -> str:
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
        blocks = _blocks(PER_CONFIGURATION + (IN_DISTRIBUTION if self._regime else 0), 100)
        make = partial(_hashed, self._maker)
        records, hashes = zip(*parallel(make, blocks, label="generating problems", total=len(blocks)))
        np.save(folder / "problems.npy", np.concatenate(records))
        np.save(folder / "digests.npy", np.concatenate(hashes))

    def export(self, folder: Path, per_config: int | None, seed: int) -> int:
        if self._regime and (per_config or 0) > PER_CONFIGURATION:
            raise UsageError(f"a regime has at most {PER_CONFIGURATION:,} problems in each configuration.")
        blocks = _blocks(per_config or PER_CONFIGURATION, 10)
        write = partial(_export, self._maker, self._pairs, folder, seed)
        return sum(parallel(write, blocks, label="exporting", total=len(blocks)))


class IRaven(Raven):
    candidates = candidates.i_raven
    typical_share = 0.125

    @dataclass
    class Config(Raven.Config):
        regime: str = ""  # one of A-I-RAVEN's, such as color or size-type; also --regime

        def __post_init__(self) -> None:
            super().__post_init__()
            if self.regime and self.hold_out:
                raise ValueError("a regime holds out rules of its own. Give --regime or --hold-out, not both.")
            if self.regime:
                self.regime = held_out.named("regime", self.regime, held_out.REGIMES)


class RavenFair(Raven):
    candidates = candidates.raven_fair
    typical_share = 0.2


class IRavenMesh(IRaven):
    mesh = True

    @dataclass
    class Config:
        pass


def _blocks(count: int, size: int) -> list[range]:
    return [range(start, min(start + size, count)) for start in range(0, count, size)]


def _hashed(make: Maker, numbers: range) -> tuple[np.ndarray, np.ndarray]:
    """Problems, and the hashes of their pixels."""
    records = make(numbers, 0)
    hashes = [digests(draw(one["symbols"], one["configuration"])) for one in records[:, None]]
    return records, np.concatenate(hashes)


def _export(make: Maker, pairs: tuple[str, ...], folder: Path, seed: int, numbers: range) -> int:
    records = make(numbers, seed)
    if pairs:
        arrays = {name: records[name] for name in records.dtype.names or ()}
        arrays |= {"split": split_of(records["number"]), "digest": records["number"]}
        data = _as_data(Drawn(records["symbols"], records["configuration"]), arrays)
        records = records[splitting.by_pairs(data, pairs) <= splitting.TEST]
    for record, image in zip(records, draw(records["symbols"], records["configuration"])):
        name = f"RAVEN_{record['number']}_{SPLITS[split_of(record['number'])]}"
        path = folder / CONFIGURATIONS[record["configuration"]].folder / name
        path.parent.mkdir(exist_ok=True)
        path.with_suffix(".npz").write_bytes(to_npz(record, image))
        path.with_suffix(".xml").write_bytes(to_xml(record))
    return len(records)


def _as_data(pixels: Drawn | StoredPixels, arrays: Arrays) -> Data:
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
        text=Words(arrays["symbols"], arrays["configuration"]) if known else None,
        groups=groups,
        unlabelled=unlabelled,
    )
