"""Layers that several published networks share."""

from collections import OrderedDict
from itertools import pairwise

import torch
from torch import Tensor, nn

from .convolutions import Conv2d


def conv_bn(before: int, after: int, kernel: int = 3, stride: int = 1, eps: float = 1e-5) -> nn.Sequential:
    convolution = Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after, eps))


def conv_bn_relu(before: int, after: int, kernel: int = 3, stride: int = 1, eps: float = 1e-5) -> nn.Sequential:
    return conv_bn(before, after, kernel, stride, eps).append(nn.ReLU(True))


def mlp(*widths: int, in_place: bool = False) -> nn.Sequential:
    """ReLU on the hidden layers only. `in_place` is faster on an input with two axes, and slower on any other."""
    layers = [layer for pair in pairwise(widths) for layer in (nn.Linear(*pair), nn.ReLU(in_place))]
    return nn.Sequential(*layers[:-1])


class BasicBlock(nn.Module):
    """ResNet's, with torchvision's names for its layers. A stride of 2 doubles the width."""

    def __init__(self, before: int, stride: int = 1) -> None:
        super().__init__()
        after = stride * before
        self.conv1, self.bn1 = conv_bn(before, after, 3, stride)
        self.conv2, self.bn2 = conv_bn(after, after)
        self.downsample = nn.Identity() if stride == 1 else conv_bn(before, after, 1, stride)

    def forward(self, x: Tensor) -> Tensor:
        branch = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_()))
        return (branch + self.downsample(x)).relu_()


def halving_block(before: int) -> nn.Module:
    """ResNet's basic block, to half the side and twice the width."""
    return BasicBlock(before, 2)


def kaiming(net: nn.Module) -> nn.Module:
    for layer in net.modules():
        if isinstance(layer, nn.Conv2d):
            nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
    return net


def resnet(channels: int = 3, width: int = 64) -> nn.Module:
    """A ResNet-18 that ends at its 8 * width features. Its keys are torchvision's, so that published weights load."""
    layers: dict[str, nn.Module] = dict(zip(("conv1", "bn1", "relu"), conv_bn_relu(channels, width, 7, 2)))
    layers["maxpool"] = nn.MaxPool2d(3, 2, 1)
    for stage, after in enumerate((width, 2 * width, 4 * width, 8 * width), 1):
        first = BasicBlock(width) if stage == 1 else halving_block(after // 2)
        layers[f"layer{stage}"] = nn.Sequential(first, BasicBlock(after))
    return kaiming(nn.Sequential(OrderedDict(layers, avgpool=nn.AdaptiveAvgPool2d(1), flatten=nn.Flatten())))


def as_input(pixels: Tensor) -> Tensor:
    """uint8 in the type that the first layer will compute in. Both types hold 0 to 255 exactly."""
    return pixels.bfloat16() if pixels.is_cpu and torch.is_autocast_enabled("cpu") else pixels.float()


def on_images(net: nn.Module, images: Tensor) -> Tensor:
    """Applies `net` to (..., channels, h, w) with any number of leading axes."""
    flat = images.flatten(0, -4)
    # `contiguous` would leave a single channel's strides as they are, and the whole network in the slower layout.
    flat = flat[:, 0, :, :, None].movedim(3, 1) if flat.shape[1] == 1 else flat.to(memory_format=torch.channels_last)
    return net(flat).unflatten(0, images.shape[:-3])
