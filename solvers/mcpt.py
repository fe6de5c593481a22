"""MCPT: multi-label classification with a pseudo target, arXiv 2002.01646.

Rows 1 and 2 always obey the rules, and seven of the eight completions do not. A row classifier learns that fixed
target, and picks the completion that looks most like a given row. The right answer is trained as a negative, so longer
training can hurt; and rows 1 and 2 play no part in the choice.

This is a reconstruction, since no code was published: NCD's recipe without its two additions, and PRD's input size,
normalisation, batch and frozen BatchNorm. timm's ImageNet weights stand in for torchvision's.

`quick` trains BatchNorm, which needs a batch of about 32 or more: in a smaller one, its statistics give away which rows
share their first two panels, and the network learns that instead.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder, load_weights

from .shared.checked import CheckedConfig
from .shared.recipe import fast_step
from .shared.rows import IMAGENET, RowEncoder, ten_rows


class Mcpt(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(CheckedConfig):
        steps: int = 8_000  # optimiser steps
        batch: int = 64  # problems a step
        size: int = 96  # pixels a side, which panels are resized to
        lr: float = 2e-4  # the learning rate, at its peak
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        weights: str = IMAGENET  # a Hugging Face name, a .safetensors file, or none
        freeze_norm: bool = True  # BatchNorm keeps its pretrained statistics
        compile: bool = True  # use torch.compile, on CUDA

    presets = {
        "quick": {
            "steps": 600,
            "batch": 32,
            "size": 32,
            "lr": 1e-3,
            "freeze_norm": False,
        },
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
        self.net = nn.Sequential(RowEncoder(self.config.freeze_norm), nn.Dropout(0.5), nn.Linear(512, 1), nn.Flatten())

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        load_weights(self.net.get_submodule("0.resnet"), config.weights)
        step = fast_step(self.net, self.loss, config)
        for _ in run.steps(config.steps, net=self.net, step=step):
            run.log(loss=step(train.sample(config.batch).panels(config.size)))

    def loss(self, panels: Tensor) -> Tensor:
        logits = self.net(ten_rows(panels)).float()
        given = torch.arange(10, device=panels.device) < 2
        return F.binary_cross_entropy_with_logits(logits, given.float().expand_as(logits))

    def predict(self, problems: Problems) -> Tensor:
        return self.net(ten_rows(problems.panels(self.config.size)))[:, 2:]
