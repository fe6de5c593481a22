"""Local histograms of a panel: a fixed first layer, which a run computes once for each panel and then keeps."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

CELLS = 12  # a side
DIRECTIONS = 12  # of edges, in half a turn
SHADES = 8  # of flat parts, white aside
CHANNELS = DIRECTIONS + SHADES + 1  # the last is the area that has any ink
WHITE = 2 * DIRECTIONS + 2  # the first bin after those of a full turn
FLAT = 1 / 6  # the steepest slope that is no edge, where a step from white to black is 1
FAINT = 30  # a pixel with less ink than this counts in part


def histograms(panels: Tensor) -> Tensor:
    """uint8 (..., size, size) -> uint8 (..., CHANNELS, CELLS, CELLS). Every size gives about the same values."""
    size = panels.shape[-1]
    ink = (~panels.flatten(0, -3)).float()
    x, y = slopes(ink)
    slope = (x * x).addcmul_(y, y).add_(1e-12).sqrt_()  # the root of zero is slow
    is_edge = slope.sub(FLAT).sign_().relu_()
    direction = torch.atan2(y, x).add_(math.pi).mul_(DIRECTIONS / math.pi)
    shade = ink.mul(SHADES / 255).add_(WHITE)
    zoom = 80 / size  # the weights fill a byte at 80 pixels
    weight = slope.mul(-5 * zoom**2 / FLAT).add_(5 * zoom**2).lerp_(slope.mul_(10 * zoom), is_edge)

    cell = (2 * torch.arange(size, device=ink.device) + 1) * CELLS // (2 * size)
    sums = binned(shade.lerp_(direction, is_edge), weight, CELLS * cell[:, None] + cell)
    directions = sums[:, :DIRECTIONS] + sums[:, DIRECTIONS : 2 * DIRECTIONS]
    directions[:, 0] += sums[:, 2 * DIRECTIONS]  # a full turn
    area = ink.clamp_(max=FAINT)
    for _ in range(2):
        area = area.new_zeros(len(area), CELLS, area.shape[2]).index_add_(1, cell, area).mT
    parts = directions, sums[:, WHITE + 1 : -1], area[:, None] * (5 * zoom**2 / FAINT)
    return torch.cat(parts, 1).round_().clamp_(max=255).byte().unflatten(0, panels.shape[:-2])


def slopes(ink: Tensor) -> tuple[Tensor, Tensor]:
    """Across and down, by Scharr's filter, which is nearly the same in every direction."""
    padded = F.pad(ink, (1, 1, 1, 1)).div_(16 * 255)
    across = padded[:, :, 2:] - padded[:, :, :-2]
    down = padded[:, 2:] - padded[:, :-2]
    x = (across[:, 2:] + across[:, :-2]).mul_(3).add_(across[:, 1:-1], alpha=10)
    y = (down[:, :, 2:] + down[:, :, :-2]).mul_(3).add_(down[:, :, 1:-1], alpha=10)
    return x, y


def binned(position: Tensor, weight: Tensor, cell: Tensor) -> Tensor:
    """(n, bins, CELLS, CELLS): each pixel's weight, shared between the two bins on either side of its position."""
    lower = position.floor()
    index = torch.add(cell.float(), lower, alpha=CELLS**2).long().flatten(1)
    upper_share = position.sub_(lower).mul_(weight)
    sums = weight.new_zeros(len(weight), (WHITE + SHADES + 2) * CELLS**2)
    sums.scatter_add_(1, index, weight.sub_(upper_share).flatten(1))
    sums[:, CELLS**2 :].scatter_add_(1, index, upper_share.flatten(1))
    return sums.unflatten(1, (-1, CELLS, CELLS))
