"""What the user asked for, checked and resolved before any long work."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch

from . import devices, precision, settings
from .errors import UsageError, require
from .registry import Entry, discover
from .solver import Solver, kinds_of
from .specs import SolverSpec, TaskSpec


@dataclass(frozen=True)
class Request:
    """The arguments of `ravenbench.run` that decide the result."""

    solver: str | type
    task: str
    preset: str | None = None
    seed: int = 0
    settings: Mapping[str, Any] = field(default_factory=dict)
    data: str | Path | None = None
    train_size: int | None = None
    train_on: Sequence[str] = ()
    test_on: Sequence[str] = ()
    split: str = "test"
    device: str | None = None
    plugin: str | Path | None = None
    test_size: int | str | None = None


@dataclass(frozen=True)
class RunSpec:
    request: Request
    solver: Entry[SolverSpec]
    task: Entry[TaskSpec]
    cls: type[Solver]
    preset: str
    config: Any
    device: torch.device
    precision: str

    @property
    def adapted(self) -> bool:
        """A painter on a selection task."""
        return self.task.spec.kind not in kinds_of(self.cls)

    @property
    def supervision(self) -> str:
        # An adapted painter trains on whole matrices, and their ninth panels are the answers.
        return "answers" if self.adapted and self.solver.spec.supervision == "none" else self.solver.spec.supervision

    def command(self, from_run: str | None = None) -> str:
        """A command that repeats the run. Paths stand as their last part, to keep the user's folders out of the row."""
        request = self.request
        config = {"precision": self.precision} | settings.recorded(self.config)
        words = ["ravenbench", "run", "--solver", self.solver.spec.name, "--task", request.task]
        if from_run:
            words += ["--from-run", from_run]
        else:
            words += ["--preset", self.preset, "--seed", str(request.seed)]
            words += [word for name in request.settings for word in ("--set", f"{name}={_typed(config[name])}")]
            words += ["--train-size", str(request.train_size)] * (request.train_size is not None)
            words += ["--train-on", *request.train_on] * bool(request.train_on)
        words += ["--test-on", *request.test_on] * bool(request.test_on) + ["--split", "val"] * (request.split == "val")
        if request.test_size is not None:
            words += ["--test-size", str(request.test_size)]
        for flag, path in (("--data", request.data), ("--plugin", request.plugin)):
            words += [flag, Path(path).resolve().name] if path else []
        return shlex.join(words)


def _typed(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str(value).split(" sha256:")[0]


def resolve(request: Request) -> RunSpec:
    registry = discover(request.plugin)
    return resolve_entries(request, registry.solver(request.solver), registry.task(request.task))


def require_seed(seed: object) -> None:
    if type(seed) is not int or not 0 <= seed < 2**32:
        raise UsageError(f"a seed is a whole number from 0 to {2**32 - 1}, not {seed!r}.")


def resolve_entries(request: Request, solver: Entry[SolverSpec], task: Entry[TaskSpec]) -> RunSpec:
    require("split", request.split, ["test", "val"])
    require_seed(request.seed)
    if request.test_size not in (None, "all") and not re.fullmatch(r"[1-9][0-9]{0,11}", str(request.test_size)):
        raise UsageError(f"--test-size takes a whole number from 1, or all, not {request.test_size!r}.")
    device, cls, name = devices.choose(request.device), solver.load(), solver.spec.name
    if set(kinds_of(cls)) != set(solver.spec.kinds):
        raise UsageError(f"the SolverSpec of {name} must say kinds={kinds_of(cls)}, to match its class.")
    if getattr(cls, "supervision", solver.spec.supervision) != solver.spec.supervision:
        raise UsageError(f"the class and the SolverSpec of {name} declare different supervision. Make them the same.")
    if task.spec.kind == "paint" and "paint" not in solver.spec.kinds:
        raise UsageError(f"{name} selects, and cannot paint {request.task}. Choose a selection task, or a painter.")
    preset = request.preset or ("default" if device.type == "cuda" else "quick")
    config = settings.resolve(cls, preset, request.settings)
    number_type = precision.resolve(settings.precision(cls, preset, request.settings), device)
    return RunSpec(request, solver, task, cls, preset, config, device, number_type)
