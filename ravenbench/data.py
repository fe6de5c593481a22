"""What a task hands to the harness. NumPy only, so that looking at data needs no torch."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from .errors import UsageError


class Pixels(Protocol):
    """A uint8 array (problems, 16 or 9, side, side), or anything that draws parts of one when indexed.

    It may also have `on_device(problems: Tensor, panels: slice) -> Tensor`, to draw on an accelerator.
    """

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __getitem__(self, key: tuple[np.ndarray, slice], /) -> np.ndarray: ...


@dataclass(frozen=True)
class Probe:
    """Single panels whose concepts are known, for the disentanglement scores."""

    concepts: np.ndarray  # (m, k): a full grid, so that many panels share each value
    draw: Callable[[np.ndarray], np.ndarray]  # rows of `concepts` -> uint8 (rows, side, side)


@dataclass(frozen=True, kw_only=True)
class Data:
    """All splits of a data set. Each array has one entry for each problem."""

    pixels: Pixels
    split: np.ndarray  # 0 train, 1 validation, 2 test
    target: np.ndarray | None = None  # 0-7; selection only
    configuration: np.ndarray | None = None  # an index into `configurations`
    configurations: tuple[str, ...] = ()
    rules: np.ndarray | None = None
    symbols: np.ndarray | None = None
    groups: Mapping[str, np.ndarray] = field(default_factory=dict)  # masks to score apart, named "rule/attribute"
    digests: np.ndarray | None = None  # `digests(pixels)`, if the task has kept them; may be 0 outside the test split
    train_size: int | None = None  # how many training problems a run takes unless told; all, if None
    probe: Probe | None = None


class Task:
    def load(self, path: Path | None) -> Data:
        """The task's own problems or, if the user gave --data, those at `path`."""
        raise UsageError(f"{type(self).__name__} needs a method load(self, path) that returns a ravenbench.Data.")

    def export(self, folder: Path, per_config: int | None, seed: int) -> int:
        """Writes problems in the format that `load` reads, and returns how many."""
        raise UsageError("this task has no file format to export to.")


def digests(pixels: np.ndarray) -> np.ndarray:
    """uint8 (n, panels, side, side) -> a uint64 hash of each problem.

    Panels of 160 are halved first, so that a copy which was averaged down to 80 has the same hash.
    """
    hashes = []
    for panels in pixels:
        strip = np.ascontiguousarray(panels).reshape(-1, pixels.shape[-1])
        if pixels.shape[-1] == 160:
            strip = cv2.resize(strip, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        hashes.append(hashlib.sha256(strip.data).digest()[:8])
    return np.frombuffer(b"".join(hashes), "<u8")
