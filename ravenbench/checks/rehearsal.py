"""Two steps of each training loop, then scoring, on a device with no values. It finds what a GPU would refuse."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .. import evaluate, paths, precision, protocol
from ..data import Data
from ..graphs import Step
from ..problems import Problems
from ..runspec import RunSpec
from ..solver import Solver
from ..store import Store
from ..training import Run
from .empty_device import META, emptied
from .kernels import KernelWatch
from .memory import MemoryWatch

PROBLEMS = 8


@dataclass
class Rehearsal:
    solver: Solver | None = None
    error: Exception | None = None  # what cut it short
    fallbacks: list[str] = field(default_factory=list)  # why a FastStep would leave the fast path
    refused: dict[str, dict[str, None]] = field(default_factory=dict)  # by "CUDA" and by "MPS"
    peak_bytes: int = 0  # on the meta device only


class NoGraphs:
    """Never leaves the warm-up."""

    warm_up_steps = sys.maxsize

    def __init__(self, device: torch.device) -> None:
        pass

    def run(self, step: Step) -> Tensor:
        return step()

    def capture(self, step: Step) -> Step:
        return step


class _Store(Store):
    def numbers(self, index: Tensor) -> np.ndarray:
        return np.resize(self.problems, len(index))

    def panels(self, index: Tensor, which: slice, size: int | None) -> Tensor:
        _, count, side, _ = self.data.pixels.shape
        return index.new_empty(len(index), len(range(count)[which]), size or side, size or side, dtype=torch.uint8)


class _Run(Run):
    def steps(self, count: int, /, *, keep_best_every: int = 0, **state: Any) -> Iterator[int]:
        return iter((0, count - 1))


def rehearse(spec: RunSpec, data: Data, device: torch.device = META, number_type: str = "float32") -> Rehearsal:
    """On META it includes the backward pass. On fake CUDA it has CUDA's autocast rules, and no backward pass."""
    kernels = KernelWatch()
    memory = MemoryWatch()
    found = Rehearsal(refused=kernels.refused)
    backend = paths.Backend(NoGraphs, compile=None, on_fallback=lambda _, cause: found.fallbacks.append(str(cause)))
    try:
        with emptied(device), kernels, memory, paths.standing_in(backend), precision.using(number_type):
            problems = _problems(spec, data, device, scored=False)
            found.solver = protocol.new_solver(replace(spec, device=device))
            found.solver.fit(problems, _Run(0, problems, Path()))
            # A graph keeps its memory while the solver is scored on validation, so the two peaks add up.
            found.peak_bytes = memory.peak - memory.now
            memory.peak = memory.now
            _answer(spec, found.solver, _problems(spec, data, device, scored=True))
            found.peak_bytes += memory.peak
    except Exception as error:
        found.error = error
    return found


def _answer(spec: RunSpec, solver: Any, problems: Problems) -> None:
    problems = problems.sample(evaluate.batch_size(solver))
    with evaluate.answering(solver, torch.device("cpu"), 0):
        if spec.task.spec.kind == "select":
            evaluate.scores(solver, problems)
            return
        panels = problems.panels() / 255
        evaluate.paint(solver, panels, evaluate.last_hidden(panels))
        if hasattr(solver, "encode"):
            evaluate.encode(solver, panels[:, 0])


def _problems(spec: RunSpec, data: Data, device: torch.device, scored: bool) -> Problems:
    store = _Store(data, np.arange(PROBLEMS), device)
    return Problems(store, torch.arange(PROBLEMS, device=device), spec.supervision, scored)
