"""The encoder and decoder of single 64 x 64 panels that the GP-VAE and the beta-VAE share."""

from itertools import pairwise
from math import exp

import torch
from torch import Tensor, nn

from ravenbench import Problems, UsageError

from .layers import each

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
            convolution = nn.Conv2d(before, after, 4, 2, padding=int(index < 4))
            self.layers.extend([convolution, nn.BatchNorm2d(after), nn.ReLU(True)])

    def forward(self, panels: Tensor) -> Tensor:
        return each(self.layers, panels.unsqueeze(-3)).flatten(-3)


class Decoder(nn.Module):
    """(..., latents) -> (..., 64, 64)."""

    def __init__(self, latents: int) -> None:
        super().__init__()
        halves = [nn.ConvTranspose2d(before, after, 4, 2, 1) for before, after in pairwise((64, 32, 32, 32, 1))]
        self.layers = nn.Sequential()
        for layer in (nn.ConvTranspose2d(latents, 256, 1), nn.ConvTranspose2d(256, 64, 4), *halves[:-1]):
            self.layers.extend([layer, nn.BatchNorm2d(layer.out_channels), nn.ReLU(True)])
        self.layers.append(halves[-1])

    def forward(self, codes: Tensor) -> Tensor:
        return each(self.layers, codes[..., None, None]).squeeze(-3).float().sigmoid()


def posterior(latents: int) -> nn.Module:
    """(..., 64, 64) -> (..., 2 * latents), for `gaussian`."""
    return nn.Sequential(Encoder(32, 32, 64, 128, 256), nn.Linear(256, 2 * latents))


def gaussian(output: Tensor) -> tuple[Tensor, Tensor]:
    """A layer's output as mean and standard deviation."""
    mean, log_deviation = output.float().chunk(2, -1)
    return mean, log_deviation.clamp(-12, 4).exp()


def draw(mean: Tensor, deviation: Tensor) -> Tensor:
    return mean + deviation * torch.randn_like(mean)


def divergence(mean: Tensor, deviation: Tensor) -> Tensor:
    """KL to N(0, I), summed over the last axis."""
    return ((mean.square() + deviation.square() - 1) / 2 - deviation.log()).sum(-1)


def surprise(panels: Tensor, decoded: Tensor) -> Tensor:
    """Each panel's negative log likelihood, but for a constant."""
    return (panels - decoded).square().sum((-2, -1)) / (2 * PIXEL_VARIANCE)
