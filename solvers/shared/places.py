"""The small encoders of the light networks, and layers to reason with."""

from typing import Literal

import torch
from torch import Tensor, nn

from .convolutions import Conv2d
from .layers import as_input, on_images
from .windows import WindowEncoder

EncoderKind = Literal["convolutions", "windows"]

LEAST_SIZE = 24  # of a light network's panels: the product of its strides
FEATURES = 64  # at each of its places
NEAR = 8  # further wrong candidates in training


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


class Encoder(nn.Module):
    """uint8 (n, panels, size, size) -> (n, panels, places, width)."""

    def __init__(self, size: int, strides: tuple[int, ...], widths: tuple[int, ...], pooled: bool) -> None:
        super().__init__()
        self.convolutions = nn.Sequential()
        width = widths[-1]
        for before, after, stride in zip((1, *widths), widths, strides):
            # Kernels of stride + 2 keep each place centred on its part of the panel.
            convolution = Conv2d(before, after, stride + 2, stride, 1, bias=False)
            self.convolutions.extend([convolution, nn.BatchNorm2d(after), nn.ReLU(True)])
            size //= stride
        self.pooled = pooled
        self.places = size**2 + 2 * pooled
        self.place = nn.Parameter(torch.zeros(1, self.places, width))
        self.mlp = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
        self.norm = nn.LayerNorm(width)

    def forward(self, panels: Tensor) -> Tensor:
        x = on_images(self.convolutions, as_input(~panels[:, :, None])).flatten(3).mT
        if self.pooled:
            x = torch.cat([x, x.amax(2, keepdim=True), 2 * x.mean(2, keepdim=True)], 2)
        x = x + self.place
        return self.norm(x + self.mlp(x))


def light_encoder(kind: EncoderKind, size: int) -> Encoder | WindowEncoder:
    """Eleven places: windows; or, at 80 pixels, a 3 x 3 map with its maximum and its mean."""
    if kind == "windows":
        return WindowEncoder(11, FEATURES)
    return Encoder(size, strides=(4, 3, 2), widths=(16, 32, FEATURES), pooled=True)


class Attributes(nn.Module):
    """Panels -> (n, panels, count): six standardised values from each place."""

    def __init__(self, kind: EncoderKind, size: int) -> None:
        super().__init__()
        self.encoder = light_encoder(kind, size)
        self.count = 6 * self.encoder.places
        self.read = nn.Linear(FEATURES, 6, bias=False)
        self.norm = nn.BatchNorm1d(self.count)

    def forward(self, panels: Tensor) -> Tensor:
        return on_vectors(self.norm, self.read(self.encoder(panels)).flatten(2))


class ValueNetwork(nn.Module):
    """Scores each candidate from the panels' attributes. A subclass has the reasoning."""

    def __init__(self, kind: EncoderKind, size: int) -> None:
        super().__init__()
        self.attributes = Attributes(kind, size)

    def reason(self, values: Tensor) -> Tensor:
        """(matrices, attributes, 9) -> (matrices, 1)."""
        raise NotImplementedError

    def forward(self, panels: Tensor, target: Tensor | None = None) -> Tensor:
        """(n, 8) scores. With `target`, NEAR further wrong candidates follow those."""
        x = self.attributes(panels)
        if target is not None:
            x = torch.cat([x, nearest_to_answers(x, target)], 1)
        return self.reason(stacks(x).mT.flatten(0, 1).contiguous()).view(len(x), -1)


def nearest_to_answers(x: Tensor, target: Tensor) -> Tensor:
    """(n, 16, k) -> (n, NEAR, k): the batch's panels that are most like each answer, but for its own candidates.

    They differ from it in what the network cannot see yet, and they change from step to step, so are not memorised.
    """
    every = x.flatten(0, 1)
    problem = torch.arange(len(x), device=x.device)
    panel = torch.arange(len(every), device=x.device)
    values = every.detach().float()
    answers = values.index_select(0, 16 * problem + 8 + target)
    nearness = 2 * (answers @ values.T).float() - values.square().sum(1)
    own = (panel // 16 == problem[:, None]) & (panel % 16 >= 8)
    nearest = nearness.masked_fill(own, -torch.inf).topk(NEAR).indices
    return every.index_select(0, nearest.flatten()).unflatten(0, nearest.shape)


def stacks(vectors: Tensor) -> Tensor:
    """(n, 8 + k, ...) -> (n, k, 9, ...): the context, completed by each candidate."""
    context = vectors[:, None, :8].expand(-1, vectors.shape[1] - 8, *[-1] * (vectors.ndim - 1))
    return torch.cat([context, vectors[:, 8:, None]], 2)
