"""Batches of problems that look alike, found with no labels."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from ravenbench import Problems

from .pooling import pool2d


def alike_sampler(problems: Problems, groups: int, size: int) -> Callable[[int], Problems]:
    """Batches from two groups of a k-means on where each context has ink. Alike problems make hard negatives.

    The two groups take turns in a batch.
    """
    ink = torch.empty(len(problems), 16 * 16, device=problems.device)  # a list of parts would fragment the heap
    for rows, part in zip(ink.split(256), problems.batches(256)):
        rows[:] = pool2d((part.context(size) < 250).sum(1, dtype=torch.uint8).float(), 16).flatten(1)
    _, group = settled(ink, ink[torch.randint(len(ink), (groups,), device=ink.device)])
    return from_two_groups(problems, group, groups)


def membership(group: Tensor, groups: int) -> Tensor:
    """bool (groups, n): whether each item is in each group."""
    return group == torch.arange(groups, device=group.device)[:, None]


def settled(points: Tensor, centres: Tensor) -> tuple[Tensor, Tensor]:
    """The centres after ten rounds of k-means, and each point's group."""
    for _ in range(10):
        group = torch.cdist(points, centres).argmin(1)
        members = membership(group, len(centres)).float()
        centres = members @ points / members.sum(1, keepdim=True).clamp(min=1)
    return centres, group


def from_two_groups(
    problems: Problems, group: Tensor, groups: int, weights: Callable[[], Tensor] | None = None
) -> Callable[[int], Problems]:
    """Each group is drawn in proportion to its size, times its weight of the moment."""
    device = group.device
    sizes = membership(group, groups).sum(1)
    order = group.argsort(stable=True)
    starts = sizes.cumsum(0) - sizes

    def sample(count: int) -> Problems:
        if weights:
            two = torch.multinomial(sizes * weights(), 2, replacement=True)
        else:
            two = group[torch.randint(len(group), (2,), device=device)]
        chosen = two.repeat(count)[:count]
        return problems[order[starts[chosen] + torch.randint(2**31, (count,), device=device) % sizes[chosen]]]

    return sample


class Doubts(nn.Module):
    """A running mean of a loss in each group, so that training can dwell on the groups that are not yet solved."""

    mean: Tensor

    def __init__(self, groups: int, power: float) -> None:
        super().__init__()
        self.power = power
        self.register_buffer("mean", torch.full((groups,), 0.3))

    def record(self, group: Tensor, losses: Tensor) -> None:
        members = membership(group, len(self.mean)).float()
        gaps = losses.detach() - self.mean[:, None]
        self.mean += 0.05 * (members * gaps.nan_to_num(0, 0, 0)).sum(1) / members.sum(1).clamp(min=1)

    def weights(self) -> Tensor:
        return (self.mean + 0.02) ** self.power  # a solved group is still drawn, or it would be forgotten
