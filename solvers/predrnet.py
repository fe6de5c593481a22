"""PredRNet: Yang et al. 2023, "Neural Prediction Errors enable Analogical Visual Reasoning in Human Standard
Intelligence Tests".

Each block predicts the ninth panel's features from the other eight and passes on the error. After three blocks an MLP
scores each completed matrix by itself.

Panels are area averages, where the authors take the nearest pixel. BatchNorm sees the whole batch, where theirs sees a
quarter on each of four GPUs.

`quick` and `cpu` use the light network, which departs as follows.
- The encoder in `shared/windows.py` stands for its encoder and reducer, and gives a map of 66 positions and 1 channel.
- A block's branch is an MLP over the nine cells at one position, where the paper convolves over cells and positions.
  It has no dropout, and its shortcut is the identity. The head does not pool.
- The loss is the cross-entropy over the candidates' scores.
- Each training problem gains eight wrong candidates: the panels of its batch that are nearest to its answer.
- It trains with Muon, on problems that may be mirrored or have rows 1 and 2 swapped. The last checkpoint is scored.
"""

from dataclasses import dataclass
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder

from .shared.checked import RivalConfig
from .shared.layers import conv_bn, conv_bn_relu, on_images
from .shared.places import EncoderKind, ValueNetwork, comparing, dense, stacks
from .shared.pooling import Pool1d
from .shared.recipe import LIGHT, fast_step, light_step, mirrored, one_hot, varied


class Stage(nn.Module):
    def __init__(self, before: int, after: int, stride: int, dropout: float) -> None:
        super().__init__()
        convolutions = (
            conv_bn_relu(before, after, stride=stride),
            conv_bn_relu(after, after),
            conv_bn_relu(after, after),
        )
        self.branch = nn.Sequential(*convolutions, nn.Dropout(dropout))
        self.shortcut = nn.Sequential(nn.AvgPool2d(stride, ceil_mode=True), conv_bn(before, after, 1))

    def forward(self, x: Tensor) -> Tensor:
        return self.branch(x) + self.shortcut(x)


def encoder(width: int, dropout: float, last_stride: int = 2) -> nn.Module:
    """One channel -> 4 * width."""
    strides = 2, 2, 2, last_stride
    return nn.Sequential(*(Stage(i * width or 1, (i + 1) * width, stride, dropout) for i, stride in enumerate(strides)))


def head(dropout: float) -> nn.Module:
    """(n, channels, slots, places) -> (n, 1). The pool runs over the flattened vector, so the axes' order matters."""
    pool = nn.Flatten(), Pool1d(1024)
    hidden = nn.Linear(1024, 256, bias=False), nn.BatchNorm1d(256), nn.ReLU(), nn.Dropout(dropout)
    return nn.Sequential(*pool, *hidden, nn.Linear(256, 1))


class Block(nn.Module):
    """On (n, width, 9, places)."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.predict = nn.Sequential(nn.Conv2d(width, width, (8, 1), bias=False), nn.BatchNorm2d(width), nn.ReLU())
        self.branch = nn.Sequential(conv_bn_relu(width, 4 * width), conv_bn_relu(4 * width, width), nn.Dropout(dropout))
        self.shortcut = conv_bn(width, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        context, ninth = x.split(8, 2)
        return self.branch(torch.cat([context, ninth.relu() - self.predict(context)], 2)) + self.shortcut(x)


class Network(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.encoder = encoder(width, dropout)
        blocks = (Block(width, dropout) for _ in range(3))
        self.reasoner = nn.Sequential(conv_bn(4 * width, width, 1), *blocks, head(dropout))

    def forward(self, panels: Tensor) -> Tensor:
        x = on_images(self.encoder, panels[:, :, None] / 127.5 - 1)
        # The reducer sees each panel once. After the copies below, its BatchNorm would count the context eight times.
        reducer, *layers = self.reasoner
        x = on_images(reducer, x).flatten(3).mT  # (n, 16, places, channels)
        x = stacks(x).movedim(4, 2).flatten(0, 1).contiguous(memory_format=torch.channels_last)
        for layer in layers:
            x = layer(x)
        return x.view(-1, 8)


class LightBlock(nn.Module):
    """On (positions, 9)."""

    def __init__(self) -> None:
        super().__init__()
        self.predict = nn.Linear(8, 1)
        self.branch = nn.Sequential(comparing(9, 48), nn.ReLU(True), nn.Linear(48, 9))

    def forward(self, x: Tensor) -> Tensor:
        context, ninth = x.split(8, 1)
        return x + self.branch(torch.cat([context, ninth - self.predict(context)], 1))


class LightNetwork(ValueNetwork):
    def __init__(self, kind: EncoderKind, size: int) -> None:
        super().__init__(kind, size)
        self.blocks = nn.Sequential(*(LightBlock() for _ in range(3)))
        self.head = nn.Sequential(dense(9 * self.attributes.count, 64), nn.Linear(64, 1))

    def reason(self, values: Tensor) -> Tensor:
        return self.head(self.blocks(values.flatten(0, 1)).view(len(values), -1))


class PredRNet(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(RivalConfig):
        steps: int = 10_000  # optimiser steps
        batch: int = 96  # problems a step
        size: int = 80  # pixels a side, which panels are resized to
        network: Literal["paper", "light"] = "paper"  # light is made for a CPU
        width: int = 32  # channels of the first stage and of the blocks
        dropout: float = 0.1  # the chance that a unit is dropped
        lr: float = 3e-3  # the learning rate, at its peak
        weight_decay: float = 1e-5  # an L2 term in the gradient; decoupled from it in the light network
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 1_000  # keep the best weights on validation, scored this often; 0 keeps the last
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = "convolutions"  # the light network's

        paper_only = ("width", "dropout")

    presets = {
        "quick": LIGHT | {"steps": 1_200, "validate_every": 0, "weight_decay": 0.1},
        "cpu": LIGHT | {"steps": 10_000, "validate_every": 0, "weight_decay": 0.1},
        "paper": {
            "steps": 32_800,
            "batch": 128,
            "lr": 1e-3,
            "decay": False,
            "validate_every": 328,
            "precision": "bfloat16",
        },
    }

    @builder
    def build(self) -> None:
        config = self.config
        if config.network == "light":
            self.net: nn.Module = LightNetwork(config.encoder, config.size)
        else:
            self.net = Network(config.width, config.dropout)

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        light = config.network == "light"
        if light:
            step = light_step(self.net, self.loss, config, config.weight_decay)
        else:
            step = fast_step(self.net, self.loss, config, weight_decay=config.weight_decay, optimizer=torch.optim.Adam)
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            batch = train.sample(config.batch)
            panels = config.inputs(batch)
            run.log(loss=step(varied(panels) if light else mirrored(panels), batch.target))

    def loss(self, panels: Tensor, target: Tensor) -> Tensor:
        if self.config.network == "light":
            return F.cross_entropy(self.net(panels, target).float(), target)
        return F.binary_cross_entropy_with_logits(self.net(panels).float(), one_hot(target))

    def predict(self, problems: Problems) -> Tensor:
        return self.net(self.config.inputs(problems))
