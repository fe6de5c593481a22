"""Batches of problems that look alike, found with no labels."""

from collections.abc import Callable

import torch

from ravenbench import Problems

from .histograms import CELLS, histograms
from .pooling import pool2d


def alike_sampler(problems: Problems, groups: int, size: int, counted: bool = False) -> Callable[[int], Problems]:
    """Batches from two groups of a k-means on where each context has ink. Alike problems make hard negatives.

    The two groups take turns in a batch. With `counted` it reads the histograms, so that the run keeps no pixels.
    """
    side = CELLS if counted else 16
    ink = torch.empty(len(problems), side**2, device=problems.device)  # a list of parts would fragment the heap
    for rows, part in zip(ink.split(256), problems.batches(256)):
        if counted:
            rows[:] = (part.context(size, through=histograms)[:, :, -1] > 0).sum(1).flatten(1)
        else:
            rows[:] = pool2d((part.context(size) < 250).sum(1, dtype=torch.uint8).float(), side).flatten(1)
    centres = ink[torch.randint(len(ink), (groups,), device=ink.device)]
    for _ in range(10):
        group = torch.cdist(ink, centres).argmin(1)
        members = (group == torch.arange(groups, device=ink.device)[:, None]).float()
        centres = members @ ink / members.sum(1, keepdim=True).clamp(min=1)
    sizes = members.sum(1).long()
    order = group.argsort(stable=True)
    starts = sizes.cumsum(0) - sizes

    def sample(count: int) -> Problems:
        chosen = group[torch.randint(len(group), (2,), device=ink.device)].repeat(count)[:count]
        return problems[order[starts[chosen] + torch.randint(2**31, (count,), device=ink.device) % sizes[chosen]]]

    return sample
