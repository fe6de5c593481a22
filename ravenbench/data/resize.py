"""Area averages that are exact, and so the same on every device."""

from functools import cache
from math import gcd

import cv2
import torch
from torch import Tensor


def resize(panels: Tensor, size: int) -> Tensor:
    """uint8 (..., side, side) -> uint8 (..., size, size), with halves rounded up."""
    side = panels.shape[-1]
    if size == side:
        return panels
    if side == 2 * size and panels.is_cpu and panels.numel():  # the same values, fifty times sooner
        halved = cv2.resize(panels.reshape(-1, side).numpy(), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return torch.from_numpy(halved).view(*panels.shape[:-2], size, size)
    weights = _overlaps(side, size, panels.device)
    block = weights.shape[1]
    # Whole numbers throughout, and below 2**24 for sides up to 256, so float32 loses nothing.
    with torch.autocast("cuda" if panels.is_cuda else "cpu", enabled=False):
        rows = weights @ panels.reshape(-1, block, side).float()
        sums = (rows.view(-1, block) @ weights.T).int()
    return ((sums + block**2 // 2) // block**2).to(torch.uint8).view(*panels.shape[:-2], size, size)


@cache
def _overlaps(side: int, size: int, device: torch.device) -> Tensor:
    """How much of each old pixel lies in each new one, within the block after which the pattern repeats."""
    old = side // gcd(side, size)
    new = size // gcd(side, size)
    ticks = torch.arange(old * new)
    overlaps = torch.zeros(new, old).index_put_((ticks // old, ticks // new), torch.ones(1), accumulate=True)
    return overlaps.to(device)
