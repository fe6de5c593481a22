"""What the harness lends to `fit`: progress, the clock, checkpoints and the choice of one on validation."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, process_time
from typing import Any

import torch
from torch import Tensor, nn

from . import checkpoint, flops
from .errors import UsageError
from .problems import Problems
from .progress import progress, say

CHECKPOINT_SECONDS = 30
READ_SECONDS = 1  # between looks at the logged values, each of which waits for the device


@dataclass
class _Loop:
    """One call of `Run.steps`."""

    path: Path
    state: dict[str, Any]
    done: int = 0
    finished: bool = False
    best: tuple[float, dict[str, Any]] | None = None  # a validation score, and the networks that got it
    step_flops: Counter[str] | None = None  # of its first step, by number type

    @property
    def networks(self) -> nn.ModuleDict:
        return nn.ModuleDict({f"_{name}": net for name, net in self.state.items() if isinstance(net, nn.Module)})


class Run:
    """Made by the harness. Solvers use `device`, `seed`, `validation`, `steps` and `log`."""

    def __init__(
        self, seed: int, validation: Problems, folder: Path, validate: Callable[[], float] | None = None
    ) -> None:
        self.device, self.seed, self.validation = validation.device, seed, validation
        self._folder, self._validate = folder, validate
        self._loops: list[_Loop] = []
        self._logged: dict[str, tuple[Tensor | float, int]] = {}  # sum and count since the last look
        self._curve: list[dict[str, float]] = []
        self._zero = perf_counter()  # moved on by pauses, and back by resuming
        self._cpu_zero = process_time()
        self._counting = ExitStack()
        self._paths: Counter[str] = Counter()  # how many FastSteps took each path
        self._interval = float(os.environ.get("RAVENBENCH_CHECKPOINT_SECONDS", CHECKPOINT_SECONDS))

    def steps(self, count: int, /, *, keep_best_every: int = 0, **state: Any) -> Iterator[int]:
        """`range(count)`, but it saves `state` as it goes, and after an interruption restores it and carries on.

        With `keep_best_every`, the solver is scored on validation that often, and its networks end as they were best.
        """
        checkpoint.require_saveable(state)
        if keep_best_every and self._validate is None:
            raise UsageError("keep_best_every reads validation answers. Declare supervision = 'answers' to use it.")
        self._finish()
        loop = _Loop(self._folder / f"checkpoint-{len(self._loops)}.pt", state)
        self._loops.append(loop)
        if loop.path.exists():
            saved = checkpoint.restore(loop.path, state, self.device)
            loop.done, loop.finished, loop.best = saved["done"], saved["finished"], saved["best"]
            self._curve, self._zero = saved["curve"], perf_counter() - saved["seconds"]
            self._cpu_zero = process_time() - saved.get("cpu_seconds", saved["seconds"])
            self._paths.clear()
            self._paths.update(saved.get("paths", {}))
            if saved.get("step_flops") is not None:
                loop.step_flops = Counter(saved["step_flops"])
            say("using the trained weights" if loop.finished else f"resuming at step {loop.done:,}")
        return iter(()) if loop.finished else self._iterate(loop, count, keep_best_every)

    def log(self, **values: Tensor | float) -> None:
        """Shows their means in the progress line and keeps them as curves, without waiting for the device."""
        for name, value in values.items():
            total, count = self._logged.get(name, (0.0, 0))
            self._logged[name] = total + (value.detach() if isinstance(value, Tensor) else value), count + 1

    def _iterate(self, loop: _Loop, count: int, keep_best_every: int) -> Iterator[int]:
        read = saved = perf_counter()
        with progress("training", count, loop.done) as update:
            for step in range(loop.done, count):
                loop.done = step + 1  # now, since the solver may break out of this step
                if loop.step_flops is None:
                    loop.step_flops = self._counting.enter_context(flops.counting())
                yield step
                self._stop_counting()
                if keep_best_every and (loop.done % keep_best_every == 0 or loop.done == count):
                    self._keep_if_best(loop)
                if perf_counter() - read >= min(READ_SECONDS, self._interval):
                    update(loop.done, self._read())
                    read = perf_counter()
                    if read - saved >= self._interval:
                        self._save(loop)
                        saved = perf_counter()
        self._finish()

    def _stop_counting(self) -> None:
        self._counting.close()

    def _read(self) -> str:
        means = {name: float(total) / count for name, (total, count) in self._logged.items()}
        self._logged = {}
        for name, mean in means.items():
            if not math.isfinite(mean):
                raise UsageError(f"training diverged: {name} is {mean} by step {self._steps():,}. Try a lower lr.")
        if means:
            self._curve.append({**means, "step": self._steps()})
        return "  ".join(f"{name} {mean:.4g}" for name, mean in means.items())

    def _keep_if_best(self, loop: _Loop) -> None:
        assert self._validate is not None
        self._read()  # so that divergence is reported as such
        with self._paused():
            score = self._validate()
        self._curve.append({"validation": abs(score), "step": self._steps()})
        if loop.best is None or score >= loop.best[0]:
            loop.best = score, {name: tensor.clone() for name, tensor in loop.networks.state_dict().items()}

    def _finish(self) -> None:
        """Saves the last loop as finished, also if the solver broke out of it."""
        self._stop_counting()
        if self._loops and not (loop := self._loops[-1]).finished:
            self._read()
            if loop.best is not None:
                loop.networks.load_state_dict(loop.best[1])
            loop.finished, loop.best = True, None
            self._save(loop)

    def _save(self, loop: _Loop) -> None:
        facts: dict[str, Any] = {"done": loop.done, "finished": loop.finished, "best": loop.best, "curve": self._curve}
        facts["step_flops"] = None if loop.step_flops is None else dict(loop.step_flops)
        facts["cpu_seconds"] = self._cpu_seconds()
        facts["paths"] = dict(self._paths)
        with self._paused() as seconds:
            checkpoint.save(loop.path, loop.state, self.device, seconds=seconds, **facts)

    def _steps(self) -> int:
        return sum(loop.done for loop in self._loops)

    def _flops(self) -> Counter[str]:
        """By number type. Every step of a loop is taken to cost what its first did."""
        total: Counter[str] = Counter()
        for loop in self._loops:
            total.update({name: count * loop.done for name, count in (loop.step_flops or {}).items()})
        return total

    def _cpu_seconds(self) -> float:
        return process_time() - self._cpu_zero

    def _seconds(self) -> float:
        if self.device.type != "cpu":
            torch.accelerator.synchronize(self.device)
        return perf_counter() - self._zero

    @contextmanager
    def _paused(self) -> Iterator[float]:
        seconds = self._seconds()
        cpu_seconds = self._cpu_seconds()
        yield seconds
        self._zero = perf_counter() - seconds
        self._cpu_zero = process_time() - cpu_seconds
