"""Rows of a problem as images, and the ResNet that several solvers read them with."""

import torch
from torch import Tensor, nn

from .layers import on_images, resnet

IMAGENET = "timm/resnet18.a1_in1k"


def ten_rows(panels: Tensor) -> Tensor:
    """(n, 16, ...) -> (n, 10, 3, ...): the two given rows, then the third completed by each candidate."""
    started = panels[:, None, 6:8].expand(-1, 8, *[-1] * (panels.ndim - 1))
    return torch.cat([panels[:, :6].unflatten(1, (2, 3)), torch.cat([started, panels[:, 8:, None]], 2)], 1)


class RowEncoder(nn.Module):
    """uint8 (..., 3, h, w) rows, a panel in each colour channel -> (..., 512)."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, freeze_norm: bool) -> None:
        super().__init__()
        self.resnet = resnet()
        self.freeze_norm = freeze_norm
        self.register_buffer("mean", 255 * torch.tensor([0.485, 0.456, 0.406])[:, None, None])
        self.register_buffer("deviation", 255 * torch.tensor([0.229, 0.224, 0.225])[:, None, None])
        self.train()

    def train(self, mode: bool = True) -> "RowEncoder":
        super().train(mode)
        self.resnet.train(mode and not self.freeze_norm)  # BatchNorm keeps its statistics; its scale and shift learn
        return self

    def forward(self, rows: Tensor) -> Tensor:
        return on_images(self.resnet, (rows - self.mean) / self.deviation)
