"""A benchmark harness for Raven's Progressive Matrices.

The names here are the whole public interface. Each is imported on first use, so that listing plugins needs no torch.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .cache import cached
    from .checks.conformance import check
    from .data import Data, Pixels, Probe, Task, digests
    from .errors import UsageError
    from .fast import FastStep, warm_decay
    from .problems import Problems
    from .results import Result
    from .runner import run
    from .solver import PaintSolver, SelectSolver, builder
    from .specs import SolverSpec, TaskSpec, hookimpl
    from .torch_dataset import dataset
    from .trained import load
    from .training import Run
    from .weights import load_weights
    from .workers import parallel

_HOMES = {
    "Data": "data",
    "FastStep": "fast",
    "PaintSolver": "solver",
    "Pixels": "data",
    "Probe": "data",
    "Problems": "problems",
    "Result": "results",
    "Run": "training",
    "SelectSolver": "solver",
    "SolverSpec": "specs",
    "Task": "data",
    "TaskSpec": "specs",
    "UsageError": "errors",
    "builder": "solver",
    "cached": "cache",
    "check": "checks.conformance",
    "dataset": "torch_dataset",
    "digests": "data",
    "hookimpl": "specs",
    "load": "trained",
    "load_weights": "weights",
    "parallel": "workers",
    "run": "runner",
    "warm_decay": "fast",
}
__all__ = [
    "Data", "FastStep", "PaintSolver", "Pixels", "Probe", "Problems", "Result", "Run", "SelectSolver", "SolverSpec",
    "Task", "TaskSpec", "UsageError", "builder", "cached", "check", "dataset", "digests", "hookimpl", "load",
    "load_weights", "parallel", "run", "warm_decay",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'ravenbench' has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
