"""A solver on a few problems for a few steps, as the checks share it."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import torch
from torch import Tensor

from .. import evaluate, protocol, splits
from ..runspec import RunSpec
from ..training import Run, _Loop
from .stand_ins import stand_in

STEPS = 4
BATCH = 4
CPU = torch.device("cpu")


@dataclass(frozen=True)
class Finding:
    """Only FAIL fails the check. `warn` costs speed or rules out some GPUs, and `skip` could not be checked."""

    level: Literal["ok", "warn", "skip", "FAIL"]
    detail: str = ""


OK = Finding("ok")


def changed(spec: RunSpec, **changes: Any) -> RunSpec:
    """With those of `changes` that the solver has a setting for, and that the user has not set."""
    names = {field.name for field in fields(spec.config)} - set(spec.request.settings)
    return replace(spec, config=replace(spec.config, **{name: changes[name] for name in names & changes.keys()}))


class Interrupted(BaseException):
    pass


class ShortRun(Run):
    most_steps = STEPS

    def steps(self, count: int, /, *, keep_best_every: int = 0, **state: Any) -> Iterator[int]:
        return super().steps(min(count, self.most_steps), keep_best_every=keep_best_every, **state)


class BrokenRun(ShortRun):
    """Stops halfway, just after a checkpoint."""

    def _iterate(self, loop: _Loop, count: int, keep_best_every: int) -> Iterator[int]:
        for step in super()._iterate(loop, count, keep_best_every):
            if step == count // 2:
                loop.done = step
                self._save(loop)
                raise Interrupted
            yield step


class Trial:
    def __init__(self, spec: RunSpec, real: bool, folder: Path) -> None:
        """With `real`, on the task's own problems, and else on stand-ins."""
        self.full_spec = spec
        self.spec = changed(spec, steps=STEPS, batch=BATCH, compile=False)
        self.folder = folder
        self.data = splits.load(spec.task, None) if real else stand_in(spec.task.spec.kind)
        every = splits.choose(self.data, limit=8)
        self.chosen = replace(every, train=every.train[:16], val=every.val[:8])

    def fit(self, name: str, device: torch.device = CPU, lent: type[Run] = ShortRun) -> tuple[Any, Run]:
        return protocol.fit(replace(self.spec, device=device), self.data, self.chosen, self.folder / name, lent)

    def answers(self, solver: Any, device: torch.device = CPU, which: tuple[int, ...] = (0, 1, 2)) -> Tensor:
        asked = protocol.to_score(
            replace(self.spec, device=device), self.data, self.chosen.scored.take(which, mode="wrap")
        )
        with evaluate.answering(solver, device, 0):
            if self.spec.task.spec.kind == "select":
                return evaluate.scores(solver, asked).cpu()
            return evaluate.paint(solver, asked.panels() / 255, evaluate.last_hidden(asked.panels())).cpu()

    @cached_property
    def trained(self) -> tuple[Any, Run]:
        return self.fit(self.spec.device.type, self.spec.device)

    @cached_property
    def unbroken(self) -> tuple[Any, Run]:
        """On the CPU, where a run can be repeated exactly."""
        return self.trained if self.spec.device == CPU else self.fit("cpu")

    @cached_property
    def repeats(self) -> bool:
        return torch.equal(self.answers(self.unbroken[0]), self.answers(self.fit("again")[0]))
