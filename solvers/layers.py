"""Layers that several published networks share."""

from collections import OrderedDict
from itertools import pairwise

import torch
from torch import Tensor, nn
from torchvision.models.resnet import BasicBlock


def cb(before: int, after: int, kernel: int = 3, stride: int = 1, eps: float = 1e-5) -> nn.Sequential:
    """A convolution and BatchNorm."""
    convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after, eps))


def cbr(before: int, after: int, kernel: int = 3, stride: int = 1, eps: float = 1e-5) -> nn.Sequential:
    return cb(before, after, kernel, stride, eps).append(nn.ReLU(True))


def mlp(*widths: int) -> nn.Sequential:
    """ReLU on the hidden layers only."""
    return nn.Sequential(*[layer for pair in pairwise(widths) for layer in (nn.Linear(*pair), nn.ReLU())][:-1])


def halving_block(before: int) -> nn.Module:
    """ResNet's basic block, to half the side and twice the width."""
    return BasicBlock(before, 2 * before, 2, cb(before, 2 * before, 1, 2))


def kaiming(net: nn.Module) -> nn.Module:
    for layer in net.modules():
        if isinstance(layer, nn.Conv2d):
            nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
    return net


def resnet(channels: int = 3, width: int = 64) -> nn.Module:
    """A ResNet-18 that ends at its 8 * width features. Its keys are torchvision's, so that published weights load."""
    layers: dict[str, nn.Module] = dict(zip(("conv1", "bn1", "relu"), cbr(channels, width, 7, 2)))
    layers["maxpool"] = nn.MaxPool2d(3, 2, 1)
    for stage, after in enumerate((width, 2 * width, 4 * width, 8 * width), 1):
        first = BasicBlock(width, width) if stage == 1 else halving_block(after // 2)
        layers[f"layer{stage}"] = nn.Sequential(first, BasicBlock(after, after))
    return kaiming(nn.Sequential(OrderedDict(layers, avgpool=nn.AdaptiveAvgPool2d(1), flatten=nn.Flatten())))


def each(net: nn.Module, images: Tensor) -> Tensor:
    """Applies `net` to (..., channels, h, w) with any number of leading axes."""
    # `contiguous` would leave a single channel's strides as they are, and the whole network in the slower layout.
    return net(images.flatten(0, -4).to(memory_format=torch.channels_last)).unflatten(0, images.shape[:-3])
