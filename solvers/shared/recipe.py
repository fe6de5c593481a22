"""What the published recipes have in common: the optimiser's settings, and their augmentations."""

from collections.abc import Callable
from typing import Any, Protocol

import torch
from torch import Tensor, nn

from ravenbench import FastStep, warm_decay

from .muon import Muon

# What the rivals' presets for a CPU start from.
LIGHT = {"network": "light", "encoder": "windows", "batch": 48, "size": 80, "lr": 6e-3}


class Schedule(Protocol):
    steps: int
    lr: float
    decay: bool
    compile: bool


def fast_step(net: nn.Module, loss: Callable[..., Tensor], config: Schedule, **others: Any) -> FastStep:
    schedule = warm_decay(config.steps) if config.decay else None
    return FastStep(net, loss, lr=config.lr, schedule=schedule, compile=config.compile, **others)


def light_step(net: nn.Module, loss: Callable[..., Tensor], config: Schedule, weight_decay: float = 0.1) -> FastStep:
    return fast_step(net, loss, config, weight_decay=weight_decay, clip=1.0, optimizer=Muon)


def optimizer(muon: bool) -> type[torch.optim.Adam]:
    return Muon if muon else torch.optim.AdamW


def coin(like: Tensor) -> Tensor:
    """One toss for each entry of the first axis, shaped to broadcast against `like`."""
    return torch.rand(len(like), *[1] * (like.ndim - 1), device=like.device) < 0.5


def mirrored(panels: Tensor) -> Tensor:
    """Flips all the panels of half the problems, left to right."""
    return torch.where(coin(panels), panels.flip(-1), panels)


def rows_swapped(panels: Tensor) -> Tensor:
    """Swaps rows 1 and 2 in the first half of the problems, in place."""
    half = len(panels) // 2
    panels[:half, :6] = panels[:half, :6].roll(3, 1)
    return panels


def varied(panels: Tensor) -> Tensor:
    """Also mirrors every second problem, in place."""
    panels[::2] = panels[::2].flip(-1)
    return rows_swapped(panels)


def shuffled(candidates: Tensor, target: Tensor) -> tuple[Tensor, Tensor]:
    """(n, 8, h, w) candidates in a new order, and where their answers went."""
    order = torch.rand(len(candidates), 8, device=candidates.device).argsort(1)
    return candidates.take_along_dim(order[..., None, None], 1), (order == target[:, None]).int().argmax(1)


def one_hot(target: Tensor) -> Tensor:
    return (target[:, None] == torch.arange(8, device=target.device)).float()
