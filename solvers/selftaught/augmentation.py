"""The distortions that a share of the training problems get: blur, noise, and a change of scale and place."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor


class Distortion(NamedTuple):
    blurs: int = 0  # passes of a binomial filter
    noise: float = 0  # its standard deviation, in grey levels
    scale: float = 1
    shift: float = 0  # the most that each panel moves each way, as a share of its side

    def __call__(self, panels: Tensor) -> Tensor:
        """uint8 (n, panels, size, size) -> the same."""
        if self == Distortion():
            return panels
        pixels = panels.float()
        if self.shift:
            pixels = moved(pixels, self.scale, self.shift)
        if self.noise:
            pixels = pixels + self.noise * torch.randn_like(pixels)
        for _ in range(self.blurs):
            pixels = blurred(pixels)
        return pixels.clamp(0, 255).round().byte()


DISTORTIONS = (
    Distortion(blurs=1),
    Distortion(noise=12),
    Distortion(blurs=1, noise=16, scale=0.97, shift=0.01),
    Distortion(scale=0.93, shift=0.03),
    Distortion(noise=5, scale=0.9, shift=0.045),
    Distortion(scale=0.87, shift=0.04),
)


def moved(pixels: Tensor, scale: float, shift: float) -> Tensor:
    images = pixels.flatten(0, 1)[:, None]
    offsets = 2 * shift * (2 * torch.rand(len(images), 2, 1, 1, device=images.device) - 1)
    # One grid serves them all, since affine_grid is slower than the sampling.
    grid = F.affine_grid(torch.eye(2, 3, device=images.device)[None], [1, *images.shape[1:]], align_corners=False)
    grids = (grid.movedim(3, 1).contiguous() + offsets).div_(scale).movedim(1, 3)
    return F.grid_sample(images, grids, padding_mode="border", align_corners=False).view_as(pixels)


def blurred(pixels: Tensor) -> Tensor:
    padded = F.pad(pixels, (1, 1, 1, 1), "replicate")
    rows = padded[..., :-2] + 2 * padded[..., 1:-1] + padded[..., 2:]
    return (rows[..., :-2, :] + 2 * rows[..., 1:-1, :] + rows[..., 2:, :]) / 16
