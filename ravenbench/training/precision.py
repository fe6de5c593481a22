"""The number type of a run's matrix products: a setting that every solver has, whether or not its Config names it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import torch

from ..system.errors import require

CHOICES = ("auto", "float32", "bfloat16")
_of_the_run: ContextVar[str] = ContextVar("precision", default="auto")


def has_bf16(device: torch.device) -> bool:
    """In hardware. Where it is emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def resolve(asked: str, device: torch.device) -> str:
    require("precision", asked, CHOICES)
    if asked == "auto":
        return "bfloat16" if has_bf16(device) else "float32"
    return asked


def current(device: torch.device) -> str:
    """That of the run in progress. Outside a run, the fastest that `device` has."""
    return resolve(_of_the_run.get(), device)


@contextmanager
def using(precision: str) -> Iterator[None]:
    token = _of_the_run.set(precision)
    try:
        yield
    finally:
        _of_the_run.reset(token)


@contextmanager
def without_denormals() -> Iterator[None]:
    """The momentum of an unused weight decays to a denormal number, and some CPUs are many times slower on those."""
    flushed_before = torch.tensor(1e-30, dtype=torch.float32, device="cpu").mul(1e-10).item() == 0
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(flushed_before)
