"""CoPINet: Zhang et al. 2019, "Learning Perceptual Inference by Contrasting".

Each completed matrix is encoded by order-free sums over its rows and columns, and what the eight candidates share is
subtracted. A side branch infers a soft rule that conditions the subtraction. Comparing candidates also finds RAVEN's
bias towards the most typical one.

Panels are area averages, where the authors use Pillow's default filter. The checkpoint that is best on validation is
kept; the authors give no rule.

`quick` and `cpu` use the light network, which departs as follows.
- Both branches share one stem, the encoder in `shared/windows.py`, and every convolution after it has size 1.
- What is subtracted starts as the mean of the candidates' codes, and has no BatchNorm. Blocks keep their width, and the
  head reads all the places, where the paper pools them.
- The loss is the cross-entropy over the eight scores.
- It trains with Muon, on problems that may be mirrored or have rows 1 and 2 swapped. The last checkpoint is scored.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder

from .shared.checked import RivalConfig
from .shared.layers import conv_bn, conv_bn_relu, halving_block, kaiming, mlp, on_images
from .shared.places import FEATURES, EncoderKind, dense, light_encoder, on_vectors
from .shared.recipe import LIGHT, fast_step, light_step, one_hot, varied


def stem(width: int) -> nn.Module:
    return conv_bn_relu(1, width, 7, 2).append(nn.MaxPool2d(3, 2, 1))


def line_codes(x: Tensor, row: Callable[[Tensor], Tensor], column: Callable[[Tensor], Tensor]) -> Tensor:
    """(n, 8 + k, ...) panels' features -> (n, k, ...): a code for each candidate; with none, one for the context."""
    total = x.new_zeros(())
    across = x[:, :6].unflatten(1, (2, 3)).sum(2), x[:, 6:7] + x[:, 7:8]
    down = x[:, 0:2] + x[:, 3:5] + x[:, 6:8], x[:, 2:3] + x[:, 5:6]
    for encode, (whole, started) in ((row, across), (column, down)):
        lines = encode(torch.cat([whole, started + x[:, 8:]], 1))
        total = total + lines[:, :2].sum(1, keepdim=True) + (lines[:, 2:] if x.shape[1] > 8 else 0)
    return total


class Lines(nn.Module):
    """Encodes rows and columns, each as the sum of its three panels."""

    def __init__(self, width: int, eps: float) -> None:
        super().__init__()
        self.stem = stem(width)
        self.row = conv_bn_relu(width, width, eps=eps)
        self.column = conv_bn_relu(width, width, eps=eps)

    def forward(self, panels: Tensor) -> Tensor:
        return line_codes(on_images(self.stem, panels), partial(on_images, self.row), partial(on_images, self.column))


class Contrasts(nn.Module):
    """(n, 8, width, h, w) codes and two (n, rule) vectors -> (n, 8) scores."""

    def __init__(self, width: int, rule: int) -> None:
        super().__init__()
        self.shared = nn.ModuleList(conv_bn(each_width + rule, each_width) for each_width in (width, 2 * width))
        self.blocks = nn.ModuleList(halving_block(each_width) for each_width in (width, 2 * width))
        self.head = mlp(4 * width, 4 * width, 1)

    def forward(self, codes: Tensor, rules: list[Tensor], centred: bool = False) -> Tensor:
        for stage, (shared, block, rule) in enumerate(zip(self.shared, self.blocks, rules)):
            # Centred codes sum to rounding error, which BatchNorm would blow up into noise.
            total = torch.zeros_like(codes[:, 0]) if centred and stage == 0 else codes.sum(1)
            tiled = rule[..., None, None].expand(-1, -1, *codes.shape[-2:])
            codes = on_images(block, codes - shared(torch.cat([total, tiled], 1))[:, None])
        return self.head(codes.mean((3, 4)))[..., 0]


class Network(nn.Module):
    def __init__(self, width: int, eps: float) -> None:
        super().__init__()
        self.perception = Lines(width, eps)
        self.inference = Lines(width, eps)
        self.rule_logits = nn.Linear(width, 60)
        self.rule_basis = nn.Linear(6, width, bias=False)
        self.rule_vectors = nn.ModuleList(mlp(width, width, width) for _ in range(2))
        self.contrasts = Contrasts(width, width)
        kaiming(self)

    def forward(self, panels: Tensor) -> Tensor:
        panels = panels[:, :, None].float()
        logits = self.rule_logits(self.inference(panels[:, :8]).mean((1, 3, 4)))
        rule = self.rule_basis(logits.view(-1, 10, 6).softmax(2)).sum(1)
        return self.contrasts(self.perception(panels), [vector(rule) for vector in self.rule_vectors])


class LightNetwork(nn.Module):
    def __init__(self, kind: EncoderKind, size: int, width: int) -> None:
        super().__init__()
        self.stem = light_encoder(kind, size)
        self.perception = nn.ModuleList(dense(FEATURES, width) for _ in range(2))  # rows, then columns
        self.inference = nn.ModuleList(dense(FEATURES, width) for _ in range(2))
        self.rule = nn.Sequential(nn.Linear(width, 60), nn.Unflatten(1, (10, 6)), nn.Softmax(2), nn.Linear(6, width))
        self.rule_vectors = nn.ModuleList(mlp(width, width, width) for _ in range(2))
        self.shared = nn.ParameterList(torch.eye(width) for _ in range(2))
        self.blocks = nn.ModuleList(nn.Sequential(dense(width, width), nn.Linear(width, width)) for _ in range(2))
        self.head = mlp(self.stem.places * width, 128, 1)

    def forward(self, panels: Tensor) -> Tensor:
        x = self.stem(panels)
        context = line_codes(x[:, :8], *(partial(on_vectors, net) for net in self.inference))
        rule = self.rule(context.mean((1, 2))).mean(1)
        codes = line_codes(x, *(partial(on_vectors, net) for net in self.perception))
        for shared, vector, block in zip(self.shared, self.rule_vectors, self.blocks):
            codes = codes - (F.linear(codes.mean(1), shared) + vector(rule)[:, None])[:, None]
            codes = (codes + on_vectors(block, codes)).relu()
        return self.head(codes.flatten(2))[..., 0]


class CoPiNet(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(RivalConfig):
        steps: int = 16_000  # optimiser steps
        batch: int = 128  # problems a step
        size: int = 80  # pixels a side, which panels are resized to
        network: Literal["paper", "light"] = "paper"  # light is made for a CPU
        width: int = 64  # channels of the first convolution
        eps: float = 64.0  # of the row and column BatchNorms, as in the authors' code
        lr: float = 2e-3  # the learning rate, at its peak
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 2_000  # keep the best weights on validation, scored this often; 0 keeps the last
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = "convolutions"  # the light network's

        paper_only = ("eps",)

    presets = {
        "quick": LIGHT | {"steps": 1_200, "width": 32, "validate_every": 0},
        "cpu": LIGHT | {"steps": 3_000, "width": 32, "validate_every": 0},
        "paper": {
            "steps": 262_500,
            "batch": 32,
            "lr": 1e-3,
            "decay": False,
            "validate_every": 1_312,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        config = self.config
        if config.network == "light":
            self.net: nn.Module = LightNetwork(config.encoder, config.size, config.width)
        else:
            self.net = Network(config.width, config.eps)

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        light = config.network == "light"
        step = light_step(self.net, self.loss, config) if light else fast_step(self.net, self.loss, config)
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            batch = train.sample(config.batch)
            panels = config.inputs(batch)
            run.log(loss=step(varied(panels) if light else panels, batch.target))

    def loss(self, panels: Tensor, target: Tensor) -> Tensor:
        scores = self.net(panels).float()
        if self.config.network == "light":
            return F.cross_entropy(scores, target)
        return F.binary_cross_entropy_with_logits(scores, one_hot(target))

    def predict(self, problems: Problems) -> Tensor:
        return self.net(self.config.inputs(problems))
