"""The panel encoder of the rivals' light networks, and the layers that they reason with. All are matrix products.

A convolutional encoder spends a CPU's time on its first maps. This one reads a panel in tiles, so it has no large map.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .layers import as_input
from .patches import TILE

BLOCK = 2 * TILE  # pixels a side
PLACES = 10  # nine that start as a 3 x 3 grid, and one that starts as the whole panel


def dense(before: int, after: int) -> nn.Module:
    """On (n, before)."""
    return nn.Sequential(nn.Linear(before, after, bias=False), nn.BatchNorm1d(after), nn.ReLU(True))


def on_vectors(net: nn.Module, x: Tensor) -> Tensor:
    """Applies `net` to the last axis."""
    return net(x.flatten(0, -2)).unflatten(0, x.shape[:-1])


def comparing(values: int, units: int) -> nn.Linear:
    """A layer whose units each start near the difference of two of its inputs, which is what rules are made of."""
    layer = nn.Linear(values, units, bias=True)
    first, second = torch.eye(values)[torch.rand(units, values).argsort(1)[:, :2].T]
    layer.weight.detach().mul_(0.3).add_(0.7 * (first - second))
    layer.bias.detach().zero_()
    return layer


class PlaceEncoder(nn.Module):
    """uint8 (n, panels, size, size) -> (n, panels, PLACES, width). A place is a learnt weighted sum of blocks."""

    def __init__(self, size: int, width: int) -> None:
        super().__init__()
        self.tiles = nn.Parameter(0.25 * torch.randn(48, TILE * TILE))
        self.blocks = dense(4 * 48, 64)
        across = size // BLOCK
        blocks = torch.cartesian_prod(*[(torch.arange(across) + 0.5) / across] * 2)
        centres = torch.cartesian_prod(*[torch.tensor([0.22, 0.5, 0.78])] * 2)
        nearness = torch.exp(-(centres[:, None] - blocks).square().sum(2) / 0.06)
        weights = F.normalize(torch.cat([nearness, torch.ones(1, len(blocks))]))
        self.places = nn.Parameter(weights + 0.035 * torch.randn_like(weights))
        self.read = nn.Linear(64, width, bias=False)
        self.bias = nn.Parameter(torch.zeros(1, PLACES, width))

    def forward(self, panels: Tensor) -> Tensor:
        count = panels.shape[0] * panels.shape[1]
        across = panels.shape[-1] // BLOCK
        # Eight pixels move at a time, into an order that has the four tiles of each block together.
        lines = (~panels).contiguous().view(torch.int64).view(-1, 2, TILE, across, 2)
        ink = lines.permute(0, 3, 1, 4, 2).contiguous().view(torch.uint8).view(-1, TILE * TILE)
        x = F.linear(as_input(ink), self.tiles / 255).relu_()
        x = self.blocks(x.view(count * across**2, -1)).view(count, across**2, -1)
        x = self.read(torch.bmm(self.places.to(x.dtype).expand(count, -1, -1), x))
        return (x + self.bias.to(x.dtype)).relu_().unflatten(0, panels.shape[:2])


class Attributes(nn.Module):
    """uint8 (n, panels, size, size) -> (n, panels, PLACES * count): `count` standardised values from each place."""

    def __init__(self, size: int, count: int, width: int = 96) -> None:
        super().__init__()
        self.encoder = PlaceEncoder(size, width)
        self.read = nn.Linear(width, count, bias=False)
        self.norm = nn.BatchNorm1d(PLACES * count)

    def forward(self, panels: Tensor) -> Tensor:
        return on_vectors(self.norm, self.read(self.encoder(panels)).flatten(2))
