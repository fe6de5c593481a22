"""Rel-Base: Spratley, Ehinger and Miller 2020, "A Closer Look at Generalisation in RAVEN".

Each panel is encoded alone. The eight context vectors and a candidate's are stacked as the nine channels of one signal,
which residual convolutions score, each stack by itself.

The checkpoint that is best on validation is kept, where the authors report the best on test.

`quick` and `cpu` use the light network, which departs as follows.
- Its encoder is the shared one in `shared/windows.py`, which gives 66 values a panel in place of 400.
- Its convolutions have size 1, with ReLU, no BatchNorm and no dropout. It pools once, by the mean.
- Each training problem gains eight wrong candidates: the panels of its batch that are nearest to its answer.
- It trains with Muon, on problems that may be mirrored or have rows 1 and 2 swapped. The last checkpoint is scored.
"""

from dataclasses import dataclass
from typing import Literal

import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder

from .shared.checked import RivalConfig
from .shared.layers import mlp, on_images
from .shared.places import EncoderKind, ValueNetwork, comparing, stacks
from .shared.pooling import Pool1d
from .shared.recipe import LIGHT, fast_step, light_step, varied
from .shared.units import Summed, block_2d, unit_1d


def block_1d(before: int, middle: int, after: int) -> nn.Module:
    branch = nn.Sequential(unit_1d(before, middle, nn.ELU, 0.1), unit_1d(middle, after, nn.ELU, 0.1))
    return Summed([branch, nn.Conv1d(before, after, 1, bias=False)])


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.Sequential(block_2d(1, 64, 64, nn.ELU, 0.1), block_2d(64, 64, 16, nn.ELU, 0.1), nn.Flatten())
        self.reasoner = nn.Sequential(block_1d(9, 64, 128), nn.MaxPool1d(6, 4, 1), block_1d(128, 128, 64), Pool1d(16))
        hidden = nn.Linear(1024, 512), nn.ELU(), nn.BatchNorm1d(512), nn.Dropout(0.5)
        self.head = nn.Sequential(nn.Flatten(), *hidden, nn.Linear(512, 1))

    def forward(self, panels: Tensor) -> Tensor:
        vectors = on_images(self.encoder, 1 - panels[:, :, None] / 255)
        return self.head(self.reasoner(stacks(vectors).flatten(0, 1))).view(-1, 8)


class LightNetwork(ValueNetwork):
    """Channels come last, so that a convolution of size 1 is a linear layer."""

    def __init__(self, kind: EncoderKind, size: int) -> None:
        super().__init__(kind, size)
        branch = nn.Sequential(comparing(9, 64), nn.ReLU(True), nn.Linear(64, 32), nn.ReLU(True))
        self.first = Summed([branch, nn.Linear(9, 32, bias=False)])
        self.second = Summed([mlp(32, 48, 8, in_place=True), nn.Linear(32, 8, bias=False)])
        self.head = mlp(4 * self.attributes.count, 64, 1)

    def reason(self, values: Tensor) -> Tensor:
        pooled = self.first(values.flatten(0, 1)).view(-1, 2, 32).mean(1)
        return self.head(self.second(pooled).view(len(values), -1))


class RelBase(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(RivalConfig):
        steps: int = 12_000  # optimiser steps
        batch: int = 64  # problems a step
        size: int = 80  # pixels a side, which panels are resized to
        network: Literal["paper", "light"] = "paper"  # light is made for a CPU
        lr: float = 1e-3  # the learning rate, at its peak
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 1_000  # keep the best weights on validation, scored this often; 0 keeps the last
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = "convolutions"  # the light network's

    presets = {
        "quick": LIGHT | {"steps": 1_200, "validate_every": 0},
        "cpu": LIGHT | {"steps": 9_000, "validate_every": 0},
        "paper": {
            "steps": 329_400,
            "batch": 32,
            "lr": 3e-4,
            "decay": False,
            "validate_every": 6_560,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        self.net = LightNetwork(self.config.encoder, self.config.size) if self.config.network == "light" else Network()

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        light = config.network == "light"
        step = light_step(self.net, self.loss, config) if light else fast_step(self.net, self.loss, config)
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            batch = train.sample(config.batch)
            panels = config.inputs(batch)
            run.log(loss=step(varied(panels) if light else panels, batch.target))

    def loss(self, panels: Tensor, target: Tensor) -> Tensor:
        scores = self.net(panels, target) if self.config.network == "light" else self.net(panels)
        return F.cross_entropy(scores.float(), target)

    def predict(self, problems: Problems) -> Tensor:
        return self.net(self.config.inputs(problems))
