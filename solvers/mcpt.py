"""MCPT: multi-label classification with a pseudo target, arXiv 2002.01646.

Rows 1 and 2 always obey the rules, and seven of the eight completions do not. A row classifier learns that fixed
target, and picks the completion that looks most like a given row. The right answer is trained as a negative, so longer
training can hurt; and rows 1 and 2 play no part in the choice.

This is a reconstruction, since no code was published: NCD's recipe without its two additions, and PRD's input size,
normalisation, batch and frozen BatchNorm. timm's ImageNet weights stand in for torchvision's.

`quick` and `cpu` use the light network, which departs as follows.
- It is not pretrained, and loads no `weights`. The encoder in `shared/windows.py` gives each panel 66 values. One MLP
  reads each value's three instances in a row, and another reads all that it finds. There is no dropout.
- It trains with Muon.
"""

from dataclasses import dataclass
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder, load_weights

from .shared.checked import RivalConfig
from .shared.layers import mlp
from .shared.places import Attributes, EncoderKind, comparing
from .shared.recipe import LIGHT, fast_step, light_step
from .shared.rows import IMAGENET, RowEncoder, ten_rows


class LightNetwork(nn.Module):
    """uint8 (n, 16, size, size) -> (n, 10): a logit for each row."""

    def __init__(self, kind: EncoderKind, size: int) -> None:
        super().__init__()
        self.encoder = Attributes(kind, size)
        self.each_value = nn.Sequential(comparing(3, 32), nn.ReLU(True), mlp(32, 32, 4, in_place=True))
        self.head = mlp(4 * self.encoder.count, 64, 1)

    def forward(self, panels: Tensor) -> Tensor:
        found = self.each_value(ten_rows(self.encoder(panels)).mT.reshape(-1, 3))
        return self.head(found.view(len(panels), 10, -1))[..., 0]


class Mcpt(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(RivalConfig):
        steps: int = 8_000  # optimiser steps
        batch: int = 64  # problems a step
        size: int = 96  # pixels a side, which panels are resized to
        network: Literal["paper", "light"] = "paper"  # light is made for a CPU
        lr: float = 2e-4  # the learning rate, at its peak
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        weights: str = IMAGENET  # the ResNet's: a Hugging Face name, a .safetensors file, or none
        freeze_norm: bool = True  # BatchNorm keeps its pretrained statistics
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = "convolutions"  # the light network's

        paper_only = ("weights", "freeze_norm")

    presets = {
        "quick": LIGHT | {"steps": 1_200},
        "cpu": LIGHT | {"steps": 20_000},
        "paper": {
            "steps": 26_250,
            "batch": 32,
            "size": 224,
            "decay": False,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        config = self.config
        if config.network == "light":
            self.net: nn.Module = LightNetwork(config.encoder, config.size)
        else:
            self.net = nn.Sequential(RowEncoder(config.freeze_norm), nn.Dropout(0.5), nn.Linear(512, 1), nn.Flatten())

    def logits(self, panels: Tensor) -> Tensor:
        return self.net(panels if self.config.network == "light" else ten_rows(panels))

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        if config.network == "light":
            step = light_step(self.net, self.loss, config)
        else:
            load_weights(self.net.get_submodule("0.resnet"), config.weights)
            step = fast_step(self.net, self.loss, config)
        for _ in run.steps(config.steps, net=self.net, step=step):
            run.log(loss=step(config.inputs(train.sample(config.batch))))

    def loss(self, panels: Tensor) -> Tensor:
        logits = self.logits(panels).float()
        given = torch.arange(10, device=panels.device) < 2
        return F.binary_cross_entropy_with_logits(logits, given.float().expand_as(logits))

    def predict(self, problems: Problems) -> Tensor:
        return self.logits(self.config.inputs(problems))[:, 2:]
