"""The encoder and decoder of single 64 x 64 panels that the GP-VAE and the beta-VAE share."""

from itertools import pairwise
from math import exp

import torch
from torch import Tensor, nn

from ravenbench import Problems, UsageError

from .convolutions import Conv2d, ConvTranspose2d
from .layers import on_images
from .patches import PatchLayer

SIDE = 64
PIXEL_VARIANCE = exp(-4)


def require_side(problems: Problems) -> None:
    if (side := problems[0].panels().shape[-1]) != SIDE:
        raise UsageError(f"this solver paints panels of {SIDE} x {SIDE} pixels, and the data's are {side} x {side}.")


class Encoder(nn.Module):
    """(..., 64, 64) -> (..., widths[-1])."""

    def __init__(self, *widths: int) -> None:
        super().__init__()
        self.layers = nn.Sequential()
        for index, (before, after) in enumerate(pairwise((1, *widths))):
            convolution = Conv2d(before, after, 4, 2, padding=int(index < 4))
            self.layers.extend([convolution, nn.BatchNorm2d(after), nn.ReLU(True)])

    def forward(self, panels: Tensor) -> Tensor:
        return on_images(self.layers, panels.unsqueeze(-3)).flatten(-3)


class Decoder(nn.Module):
    """(..., latents) -> (..., 64, 64)."""

    def __init__(self, latents: int) -> None:
        super().__init__()
        halves = [ConvTranspose2d(before, after, 4, 2, 1) for before, after in pairwise((64, 32, 32, 32, 1))]
        self.layers = nn.Sequential()
        for layer in (ConvTranspose2d(latents, 256, 1), ConvTranspose2d(256, 64, 4), *halves[:-1]):
            self.layers.extend([layer, nn.BatchNorm2d(layer.out_channels), nn.ReLU(True)])
        self.layers.append(halves[-1])

    def forward(self, codes: Tensor) -> Tensor:
        return on_images(self.layers, codes[..., None, None]).squeeze(-3).float().sigmoid()


class LightEncoder(nn.Module):
    """(..., 64, 64) -> (..., width), from tiles of 8 x 8 pixels."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.tiles = nn.Sequential(nn.Linear(64, 32, bias=False), nn.BatchNorm1d(32), nn.ReLU(True))
        self.patches = PatchLayer(8, 32, 64, kernel=4, stride=2)
        self.whole = PatchLayer(3, 64, width, kernel=3, stride=1)

    def forward(self, panels: Tensor) -> Tensor:
        ink = (1 - panels).view(-1, 8, 8, 8, 8).transpose(2, 3).reshape(-1, 64)
        x = self.tiles(ink).view(-1, 64, 32)
        return self.whole(self.patches(x)).view(*panels.shape[:-2], -1)


class LightDecoder(nn.Module):
    """(..., latents) -> (..., 64, 64). It stops at a map of 8 x 8 places, and each place paints a tile."""

    def __init__(self, latents: int) -> None:
        super().__init__()
        self.layers = nn.Sequential()
        for before, after in pairwise((latents, 128, 128)):
            self.layers.extend([nn.Linear(before, after, bias=False), nn.BatchNorm1d(after), nn.ReLU(True)])
        self.layers.append(nn.Linear(128, 64 * 32, bias=False))
        self.tiles = nn.Sequential(nn.BatchNorm1d(32), nn.ReLU(True), nn.Linear(32, 64))

    def forward(self, codes: Tensor) -> Tensor:
        tiles = self.tiles(self.layers(codes.reshape(-1, codes.shape[-1])).view(-1, 32))
        logits = tiles.view(-1, 8, 8, 8, 8).transpose(2, 3).reshape(*codes.shape[:-1], SIDE, SIDE)
        return (logits.float() + 2).sigmoid()  # so it starts near white


def posterior(latents: int) -> nn.Module:
    """(..., 64, 64) -> (..., 2 * latents), for `mean_and_deviation`."""
    return nn.Sequential(Encoder(32, 32, 64, 128, 256), nn.Linear(256, 2 * latents))


def mean_and_deviation(output: Tensor) -> tuple[Tensor, Tensor]:
    """A layer's output as mean and standard deviation."""
    mean, log_deviation = output.float().chunk(2, -1)
    return mean, log_deviation.clamp(-12, 4).exp()


def reparameterize(mean: Tensor, deviation: Tensor) -> Tensor:
    """A sample of the Gaussian, through which gradients flow."""
    return mean + deviation * torch.randn_like(mean)


def kl_divergence(mean: Tensor, deviation: Tensor) -> Tensor:
    """KL to N(0, I), summed over the last axis."""
    return ((mean.square() + deviation.square() - 1) / 2 - deviation.log()).sum(-1)


def negative_log_likelihood(panels: Tensor, decoded: Tensor) -> Tensor:
    """Of each panel, under Gaussian noise on its pixels, and up to a constant."""
    return (panels - decoded).square().sum((-2, -1)) / (2 * PIXEL_VARIANCE)
