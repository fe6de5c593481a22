"""Training on PyTorch's meta device, which has no values. It finds what a GPU would refuse, with no GPU."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from .. import evaluate, protocol
from ..data import Data
from ..problems import Problems
from ..runspec import RunSpec
from ..solver import Solver
from ..store import Store
from ..training import Run

META = torch.device("meta")
# These may take tensors from two devices.
CROSSING = {"to", "copy_", "type_as", "expand_as", "view_as", "__getitem__", "__setitem__", "__set__"}


class MixedDevices(Exception):
    pass


class OneDevice(TorchFunctionMode):
    def __torch_function__(self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None) -> Any:
        given = [*args, *(kwargs or {}).values()]
        flat = [each for value in given for each in (value if isinstance(value, list | tuple) else [value])]
        places = {each.device.type for each in flat if isinstance(each, Tensor) and (each.ndim or each.is_meta)}
        name = getattr(func, "__name__", "")
        if places == {"cpu", "meta"} and name not in CROSSING and not name.startswith("_has_compatible"):
            frames = traceback.extract_stack()[:-1]
            own = next(frame for frame in reversed(frames) if not frame.filename.startswith(torch.__path__[0]))
            raise MixedDevices(f"{name} at {Path(own.filename).name}:{own.lineno}")
        return func(*args, **kwargs or {})


class _Store(Store):
    def numbers(self, index: Tensor) -> np.ndarray:
        return np.resize(self.problems, len(index))

    def panels(self, index: Tensor, which: slice, size: int | None) -> Tensor:
        _, count, side, _ = self.data.pixels.shape
        return index.new_empty(len(index), count, size or side, size or side, dtype=torch.uint8)[:, which]


class _Run(Run):
    def steps(self, count: int, /, *, keep_best_every: int = 0, **state: Any) -> Iterator[int]:
        return iter((0, count - 1))


def train(spec: RunSpec, data: Data) -> Solver:
    """Raises MixedDevices for a tensor left on the CPU, and PyTorch's own error for reading a value."""
    problems = _problems(spec, data, scored=False)
    solver = protocol.new_solver(replace(spec, device=META))
    with OneDevice():
        solver.fit(problems, _Run(0, problems, Path()))
    return solver


def answer(spec: RunSpec, solver: Any, data: Data) -> None:
    problems = _problems(spec, data, scored=True)
    with OneDevice(), evaluate.answering(solver, torch.device("cpu"), 0):
        if spec.task.spec.kind == "select":
            solver.predict(problems)
        else:
            solver.paint(problems.panels() / 255, evaluate.last_hidden(problems.panels()))


def _problems(spec: RunSpec, data: Data, scored: bool) -> Problems:
    return Problems(_Store(data, np.arange(8), META), torch.arange(8, device=META), spec.supervision, scored)
