"""SCL, the Scattering Compositional Learner: Wu et al. 2020, arXiv 2007.04212.

Features are cut into groups, and one small network is applied to every group: first to extract attributes, then to
test relations. The sharing forces each relation to work for any attribute.

One model is trained on all configurations; the published 95.0 may have had one for each.

`quick` and `cpu` use the light network, which departs as follows.
- Its encoder is the shared one in `shared/windows.py`, whose eleven windows are the groups. Each gives 6 attributes in
  place of 8, and BatchNorm standardises them, with no residual block.
- One MLP with four outputs stands for the five relations, with no softmax over them. It starts from differences.
- Each training problem gains eight wrong candidates: the panels of its batch that are nearest to its answer.
- It trains with Muon, on problems that may be mirrored or have rows 1 and 2 swapped. The last checkpoint is scored.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder

from .shared.checked import RivalConfig
from .shared.convolutions import Conv2d
from .shared.layers import as_input, mlp, on_images
from .shared.places import EncoderKind, ValueNetwork, comparing, stacks
from .shared.recipe import LIGHT, fast_step, light_step, varied


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.branch = nn.Sequential()
        for _ in range(2):
            linear = nn.Linear(width, width)
            nn.init.normal_(linear.weight, std=0.005)
            self.branch.extend([nn.LayerNorm(width), nn.ReLU(), linear])

    def forward(self, x: Tensor) -> Tensor:
        # LayerNorm of a single value is its bias, so then the branch is one constant for all of `x`.
        return x + self.branch(x.new_zeros(1) if x.shape[-1] == 1 else x)


class Network(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.objects = nn.Sequential()
        for before, after in pairwise((1, 16, 16, 32, 32)):
            self.objects.extend([Conv2d(before, after, 3, 2, 1), nn.BatchNorm2d(after), nn.ReLU(True)])
            size = (size + 1) // 2
        self.spatial = nn.Linear(size**2, 80)
        self.attribute = mlp(256, 128, 8).append(Residual(8))
        self.attributes = Residual(80)
        self.relations = nn.ModuleList(mlp(9, 64, 32, 1, in_place=True).append(Residual(1)) for _ in range(5))
        self.head = mlp(400, 128, 1)

    def forward(self, panels: Tensor) -> Tensor:
        maps = self.spatial(on_images(self.objects, as_input(panels[:, :, None])).flatten(3))  # (n, 16, 32, 80)
        groups = maps.unflatten(3, (10, 8)).transpose(2, 3).flatten(3)  # ten groups, each with all 32 channels
        x = self.attributes(self.attribute(groups).flatten(2))
        values = stacks(x).mT.reshape(-1, 9)
        # The five relations lead, since a softmax over a short last axis is slow.
        relations = torch.stack([relation(values)[:, 0] for relation in self.relations]).softmax(0)
        return self.head(relations.T.reshape(len(x), 8, -1))[..., 0]


class LightNetwork(ValueNetwork):
    def __init__(self, kind: EncoderKind, size: int) -> None:
        super().__init__(kind, size)
        self.relations = nn.Sequential(comparing(9, 64), nn.ReLU(True), mlp(64, 48, 4, in_place=True))
        self.head = mlp(4 * self.attributes.count, 64, 1)

    def reason(self, values: Tensor) -> Tensor:
        return self.head(self.relations(values.flatten(0, 1)).view(len(values), -1))


class Scl(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(RivalConfig):
        steps: int = 24_000  # optimiser steps
        batch: int = 256  # problems a step
        size: int = 80  # pixels a side, which panels are resized to
        network: Literal["paper", "light"] = "paper"  # light is made for a CPU
        lr: float = 5e-3  # the learning rate, at its peak
        weight_decay: float = 0.01  # decoupled from the gradient
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 2_000  # keep the best weights on validation, scored this often; 0 keeps the last
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = "convolutions"  # the light network's

    presets = {
        "quick": LIGHT | {"steps": 1_200, "validate_every": 0, "weight_decay": 0.1},
        "cpu": LIGHT | {"steps": 8_000, "validate_every": 0, "weight_decay": 0.1},
        "paper": {
            "steps": 65_600,
            "batch": 128,
            "size": 160,
            "decay": False,
            "validate_every": 328,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        size = self.config.size
        self.net = LightNetwork(self.config.encoder, size) if self.config.network == "light" else Network(size)

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        light = config.network == "light"
        step = (light_step if light else fast_step)(self.net, self.loss, config, weight_decay=config.weight_decay)
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            batch = train.sample(config.batch)
            panels = config.inputs(batch)
            run.log(loss=step(varied(panels) if light else panels, batch.target))

    def loss(self, panels: Tensor, target: Tensor) -> Tensor:
        scores = self.net(panels, target) if self.config.network == "light" else self.net(panels)
        return F.cross_entropy(scores.float(), target)

    def predict(self, problems: Problems) -> Tensor:
        return self.net(self.config.inputs(problems))
