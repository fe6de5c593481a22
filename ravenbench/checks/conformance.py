"""A few steps of training and a few answers, to find the faults that would spoil a long run."""

import io
from collections.abc import Iterator, Mapping
from contextlib import redirect_stderr, suppress
from dataclasses import fields, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from torch import Tensor

from .. import evaluate, protocol, splits
from ..errors import UsageError
from ..registry import Entry, discover
from ..runspec import Request, RunSpec, resolve_entries
from ..solver import networks
from ..specs import TaskSpec
from ..training import Run, _Loop
from . import rehearsal
from .stand_ins import stand_in

STEPS, BATCH = 4, 4
CPU = torch.device("cpu")


def check(
    solver: str | type,
    task: str | None = None,
    *,
    settings: Mapping[str, Any] | None = None,
    device: str | None = None,
    plugin: str | Path | None = None,
) -> None:
    """`ravenbench check`, for a test. Raises an AssertionError that lists what is wrong."""
    faults = [f"{name}: {fault}" for name, fault in outcomes(solver, task, settings or {}, device, plugin) if fault]
    if faults:
        raise AssertionError("\n".join(faults))


def outcomes(
    solver: str | type, task: str | None, settings: Mapping[str, Any], device: str | None, plugin: str | Path | None
) -> Iterator[tuple[str, str | None]]:
    """Each check's name, and its fault if it has one."""
    registry = discover(plugin)
    entry = registry.solver(solver)
    stand_ins = [Entry(TaskSpec(f"stand-in-{kind}", "", kind=kind), "") for kind in entry.spec.kinds]
    for each in [registry.task(task)] if task else stand_ins:
        request = Request(solver, each.spec.name, "quick", settings=settings, device=device, plugin=plugin)
        with TemporaryDirectory() as folder:
            trial = Trial(_shortened(resolve_entries(request, entry, each)), bool(task), Path(folder))
            for place, (name, method) in enumerate(CHECKS.items()):
                try:
                    fault = method(trial)
                except UsageError as error:
                    fault = str(error)
                yield name, fault
                if fault and place < 2:  # the others need a solver that trains and answers
                    return


def _shortened(spec: RunSpec) -> RunSpec:
    names = {field.name for field in fields(spec.config)} - set(spec.request.settings)
    changes = {"steps": STEPS, "batch": BATCH, "compile": False}
    return replace(spec, config=replace(spec.config, **{name: changes[name] for name in names & changes.keys()}))


class Interrupted(BaseException):
    pass


class ShortRun(Run):
    def steps(self, count: int, /, *, keep_best_every: int = 0, **state: Any) -> Iterator[int]:
        return super().steps(min(count, STEPS), keep_best_every=keep_best_every, **state)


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
        self.spec, self.folder = spec, folder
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


def trains(trial: Trial) -> str | None:
    """Reading a label that was not declared is a UsageError, as is a loss of NaN."""
    weights = networks(trial.trained[0]).parameters()
    return "training left NaN in the weights. Try a lower lr." if any(w.isnan().any() for w in weights) else None


def answers(trial: Trial) -> str | None:
    solver, device = trial.trained[0], trial.spec.device
    trial.answers(solver, device, (0,))  # the last batch of a test set may hold one problem
    output = trial.answers(solver, device)
    if trial.spec.task.spec.kind == "select":
        return None
    if output.max() > 8:
        return f"paint returned values up to {output.max():.0f}. Panels run from 0 to 1, not to 255."
    panels = output[:, 0].to(device)
    with evaluate.answering(solver, device, 0):
        if hasattr(solver, "encode"):
            codes = evaluate.encode(solver, panels)
            if hasattr(solver, "decode"):
                evaluate.checked(solver.decode(codes), tuple(panels.shape), "decode")
        for side in (3, 5) if hasattr(solver, "sample") else ():
            evaluate.checked(solver.sample(2, side), (2, side**2, *panels.shape[1:]), "sample")
    return None


def one_device(trial: Trial) -> str | None:
    if trial.spec.adapted:
        return one_device(Trial(replace(trial.spec, task=Entry(TaskSpec("", "", kind="paint"), "")), False, Path()))
    try:
        rehearsal.answer(trial.spec, rehearsal.train(trial.spec, trial.data), trial.data)
    except rehearsal.MixedDevices as where:
        return f"on a GPU, {where} would be given a CPU tensor. Move networks and new tensors to run.device."
    except Exception:  # the solver read a value, which it may, and the rehearsal can go no further
        pass
    return None


def same_seed(trial: Trial) -> str | None:
    if trial.repeats:
        return None
    return "two runs differ. Draw from torch's, NumPy's or random's global generator, or seed yours with run.seed."


def resumes(trial: Trial) -> str | None:
    solver, run = trial.unbroken
    if not run._loops and any(parameter.requires_grad for parameter in networks(solver).parameters()):
        return "nothing is saved. Train in `for _ in run.steps(count, net=net, opt=opt)`, or freeze the networks."
    if not trial.repeats:
        return "it cannot be checked until the same seed gives the same result."
    with suppress(Interrupted):
        trial.fit("broken", lent=BrokenRun)
    for when in ("from halfway", "after the last step"):
        with redirect_stderr(io.StringIO()):
            resumed = trial.fit("broken")[0]
        if not torch.equal(trial.answers(solver), trial.answers(resumed)):
            return (
                f"a run resumed {when} ends differently. Pass all that changes in the loop to run.steps (networks, "
                "optimisers, schedulers, generators), and make any iterator over the data inside a step."
            )
    return None


def independent(trial: Trial) -> str | None:
    first, second = (trial.answers(trial.unbroken[0], CPU, which)[1] for which in ((1, 0, 2), (3, 0, 4)))
    if torch.allclose(first.double(), second.double(), rtol=1e-4, atol=1e-6):
        return None
    return (
        "an answer changes with the other problems in its batch. Keep each network as an attribute of the solver, so "
        "that it is put in evaluation mode, and take no mean or softmax over the first axis."
    )


CHECKS = {
    "trains under its declared supervision": trains,
    "answers with the right shape and type, and no NaN": answers,
    "keeps to the run's device": one_device,
    "gives the same result from the same seed": same_seed,
    "resumes to the same result": resumes,
    "answers each problem by itself": independent,
}
