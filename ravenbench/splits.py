"""Loading a task's data, fingerprinting it, and choosing which problems a run trains and is scored on."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from .data import Data, digests
from .errors import UsageError, require
from .registry import Entry
from .specs import TaskSpec

SPLITS = ("train", "val", "test")
QUICK = {"select": 2000, "paint": 500}  # how many problems the quick preset is scored on


@dataclass(frozen=True)
class Splits:
    """Indices into a Data."""

    train: np.ndarray
    val: np.ndarray
    scored: np.ndarray
    available: int  # how many a full run would be scored on


def load(task: Entry[TaskSpec], path: str | Path | None) -> Data:
    """The task's data, checked, with its digests filled in."""
    if path is not None and not Path(path).exists():
        raise UsageError(f"nothing at {path}. --data takes a folder or an archive.")
    data = task.load()().load(None if path is None else Path(path))
    if fault := _fault(data, task.spec.kind):
        raise UsageError(f"the task {task.spec.name} {fault}.")
    if data.digests is None:
        blocks = np.array_split(np.arange(len(data.split)), len(data.split) // 64 + 1)
        data = replace(data, digests=np.concatenate([digests(data.pixels[block, :]) for block in blocks]))
    assert data.digests is not None
    if leaked := np.isin(data.digests[data.split == 2], data.digests[data.split != 2]).sum():
        raise UsageError(f"the task {task.spec.name} has {leaked} test problems that also stand in train or val.")
    return data


def _fault(data: Data, kind: str) -> str | None:
    if not isinstance(data, Data):
        return f"must load a ravenbench.Data, not a {type(data).__name__}"
    shape, panels = data.pixels.shape, 16 if kind == "select" else 9
    if len(shape) != 4 or shape[1] != panels or shape[2] != shape[3]:
        return f"has pixels of shape {shape}, where (n, {panels}, side, side) is expected"
    if np.shape(data.split) != shape[:1] or set(np.unique(data.split)) != {0, 1, 2}:
        return "needs a split of 0, 1 or 2 for each problem, and problems in all three"
    if (dtype := data.pixels[np.arange(1), :1].dtype) != np.uint8:
        return f"has {dtype} pixels, where uint8 is expected"
    target = np.asarray(data.target)
    if kind == "select" and (target.shape != shape[:1] or not np.isin(target, range(8)).all()):
        return "needs a target from 0 to 7 for each problem"
    return None


def ordered_test(data: Data) -> np.ndarray:
    """The test problems by their hash: an order that is unrelated to the answers, and the same in every copy."""
    assert data.digests is not None
    test = np.flatnonzero(data.split == 2)
    return test[np.argsort(data.digests[test], kind="stable")]


def fingerprint(data: Data, problems: np.ndarray | None = None) -> str:
    """A hash of the pixels and answers of the test problems, or of the given ones."""
    assert data.digests is not None
    problems = ordered_test(data) if problems is None else problems
    answers = b"" if data.target is None else data.target[problems].astype("u1").tobytes()
    return hashlib.sha256(data.digests[problems].astype("<u8").tobytes() + answers).hexdigest()[:16]


def describe(data: Data) -> dict[str, Any]:
    counts = [] if data.configuration is None else np.bincount(data.configuration).tolist()
    return {
        "splits": dict(zip(SPLITS, np.bincount(data.split).tolist())),
        "configurations": {name: count for name, count in zip(data.configurations, counts) if count},
        "train_size": len(choose(data).train),
        "side": data.pixels.shape[-1],
        "fingerprint": fingerprint(data),
    }


def within(data: Data, problems: np.ndarray, names: Sequence[str]) -> np.ndarray:
    """Those of `problems` in the named configurations; all of them, if none is named."""
    if not names:
        return problems
    for name in names:
        require("configuration", name, data.configurations)
    assert data.configuration is not None
    kept = problems[np.isin(data.configuration[problems], [data.configurations.index(name) for name in names])]
    if not len(kept):
        raise UsageError(f"this data has no problems in {', '.join(names)}. `ravenbench data info` lists what it has.")
    return kept


def limit(preset: str, kind: str, test_size: int | str | None = None) -> int | None:
    """The most problems that a run is scored on."""
    if test_size is not None:
        return None if test_size == "all" else int(test_size)
    return QUICK[kind] if preset == "quick" else None


def choose(
    data: Data,
    *,
    split: str = "test",
    train_size: int | None = None,
    train_on: Sequence[str] = (),
    test_on: Sequence[str] = (),
    limit: int | None = None,
) -> Splits:
    train, val = within(data, np.flatnonzero(data.split == 0), train_on), np.flatnonzero(data.split == 1)
    scored = ordered_test(data)
    if split == "val":  # the solver keeps half, so that it is never scored on problems it has seen
        if len(val) < 2:
            raise UsageError("--split val needs at least two validation problems.")
        val, scored = np.array_split(val, 2)
    size = min(data.train_size or len(train), len(train)) if train_size is None else train_size
    if not 1 <= size <= len(train):
        raise UsageError(f"--train-size must be from 1 to {len(train):,} for this data, not {size}.")
    val, scored = within(data, val, train_on), within(data, scored, test_on)
    # Validation shrinks in step, or a small --train-size would hide a large source of labels.
    return Splits(train[:size], val[: max(1, len(val) * size // len(train))], scored[:limit], len(scored))
