"""The time that training has taken, without checkpoints and validation, and across interruptions."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter, process_time
from typing import NamedTuple

import torch


class Elapsed(NamedTuple):
    seconds: float
    cpu_seconds: float


class Clock:
    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.set(Elapsed(0, 0))

    def set(self, elapsed: Elapsed) -> None:
        self._zero = perf_counter() - elapsed.seconds
        self._cpu_zero = process_time() - elapsed.cpu_seconds

    def read(self) -> Elapsed:
        """It waits for the device to finish what it was given."""
        if self.device.type != "cpu":
            torch.accelerator.synchronize(self.device)
        return Elapsed(perf_counter() - self._zero, process_time() - self._cpu_zero)

    @contextmanager
    def paused(self) -> Iterator[Elapsed]:
        elapsed = self.read()
        yield elapsed
        self.set(elapsed)
