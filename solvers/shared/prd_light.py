"""PRD's light network, which is made so that a fake pair costs almost nothing.

Panels are read one at a time, and a relation is linear in its three panels' attributes. So a batch is encoded once,
however many rows are put together from it.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .layers import as_input, mlp
from .patches import TILE, PatchLayer, tiles

LEAST_SIZE = 6 * TILE  # which leaves a map of one place
WIDTH = 96
DEPTH = 4  # values in an attribute
FIRST_BLENDS = [[1, -1, 0], [0, 1, -1], [1, 0, -1], [1, 1, 1]]  # a row's differences and its sum; they are then learnt
FLOOR = 0.02  # the discriminator's constant unit, which bounds what one attribute can hold against a pair


class Attributes(nn.Module):
    """uint8 (n, panels, size, size) -> (places, attributes, n, panels, DEPTH)."""

    def __init__(self, size: int, attributes: int) -> None:
        super().__init__()
        self.tiles = nn.Linear(2 * TILE * TILE, 48)
        nn.init.normal_(self.tiles.weight, std=2 / TILE)
        first = PatchLayer(size // TILE, 48, 64, kernel=2, stride=2)
        second = PatchLayer(first.side, 64, WIDTH, kernel=3, stride=1)
        self.patches = nn.Sequential(first, second)
        self.place = nn.Parameter(torch.zeros(1, second.side**2 + 2, WIDTH))
        self.block = nn.Sequential(nn.LayerNorm(WIDTH), mlp(WIDTH, WIDTH, WIDTH))
        self.norm = nn.LayerNorm(WIDTH)
        self.read = nn.Linear(WIDTH, attributes * DEPTH)
        self.read.weight.detach().mul_(0.5)

    def forward(self, panels: Tensor, greys: Tensor | float = 1.0) -> Tensor:
        """It sees each panel's ink and its silhouette. With `greys` 0, it sees the silhouette alone."""
        ink = tiles(~panels.flatten(0, 1))
        silhouette = 8 * ink.clamp(max=31)
        of_ink, of_silhouette = (self.tiles.weight / 255).chunk(2, 1)
        both = as_input(torch.cat([ink, silhouette], 2)).flatten(0, 1)
        x = F.linear(both, torch.cat([greys * of_ink, of_silhouette], 1), self.tiles.bias).relu_()
        x = self.patches(x.unflatten(0, ink.shape[:2]))
        # Two more places, for what belongs to no one place, such as a count.
        x = torch.cat([x, x.amax(1, keepdim=True), 2 * x.mean(1, keepdim=True)], 1) + self.place.to(x.dtype)
        values = self.read(self.norm(x + self.block(x))).float()
        return values.view(*panels.shape[:2], x.shape[1], -1, DEPTH).permute(2, 3, 0, 1, 4).contiguous()


class LightDiscriminator(nn.Module):
    """A relation is (blends, places, attributes, DEPTH): a few weighted sums of the row's three panels.

    At each place, a small MLP reads the absolute difference of two relations. Its first layer has a unit for each blend
    of each attribute: exp(bias - the sum of its squared inputs). Its second has one for each attribute: the log of the
    sum of those units. Its output weighs them. So two rows match if, in every attribute, they agree in some blend.
    """

    def __init__(self, size: int, attributes: int) -> None:
        super().__init__()
        self.attributes = Attributes(size, attributes)
        self.blends = nn.Parameter(0.7 * torch.tensor(FIRST_BLENDS).flatten())  # flat, so that Muon leaves it to Adam
        self.bias = nn.Parameter(torch.zeros(len(FIRST_BLENDS)))
        self.output = nn.Parameter(torch.ones(attributes))

    def part(self, values: Tensor, position: int) -> Tensor:
        """What panels add to a relation from that position in its row: (..., DEPTH) -> (blends, ..., DEPTH)."""
        return self.blends.view(-1, 3)[:, position].view(-1, *[1] * values.ndim) * values

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        """Every relation against every other: (blends, places, attributes, n, i or j, DEPTH) -> (places, n, i, j)."""
        # bias - |first - second|^2 as one matrix product, so that the differences of all pairs are never stored.
        offset = self.bias.view(-1, 1, 1, 1, 1, 1) - first.square().sum(-1, keepdim=True)
        length = second.square().sum(-1, keepdim=True)
        left = torch.cat([2 * first, offset, torch.ones_like(offset)], -1)
        right = torch.cat([second, torch.ones_like(length), -length], -1)
        with torch.autocast("cuda" if first.is_cuda else "cpu", enabled=False):
            return (SoftOr.apply(left, right) * self.output.view(-1, 1, 1, 1)).sum(1)


class SoftOr(torch.autograd.Function):
    """log(FLOOR + the sum over the first axis of exp(left @ right.mT)), holding one large tensor in place of four."""

    @staticmethod
    def forward(ctx: Any, left: Tensor, right: Tensor) -> Tensor:
        units = (left @ right.mT).clamp_(min=-40).exp_()  # any lower is denormal further on, which is slow
        total = units.sum(0).add_(FLOOR)
        ctx.save_for_backward(left, right, units, total)
        return total.log()

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor]:
        left, right, units, total = ctx.saved_tensors
        weighted = units * (gradient / total)
        return (right.mT.contiguous() @ weighted.mT).mT, (left.mT @ weighted).mT
