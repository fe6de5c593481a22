"""HriNet, later named SRAN: Hu et al. 2021, "Stratified Rule-Aware Network for Abstract Visual Reasoning".

A pair of rows gets a rule embedding from its panels, its rows and the pair as a whole, each through its own ResNet.
The best candidate's row, paired with row 1 and with row 2, gives embeddings most like that of rows 1 and 2.

This follows the released SRAN, with its rule logits present but not trained. Panels are area averages, where the
authors resize bilinearly. The checkpoint that is best on validation is kept; the authors give no rule. `quick` has
narrower layers.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder

from .shared.checked import CheckedConfig
from .shared.layers import mlp, on_images, resnet
from .shared.recipe import coin, fast_step, shuffled
from .shared.rows import ten_rows

RULE_LOGITS = 9


def both_orders(rows: Tensor) -> Tensor:
    """(n, 10, k, ...) -> (n, 2, 17, 2k, ...): rows 1 and 2, then each of them with each completion."""
    first = torch.cat([rows[:, :1], rows[:, :2].repeat_interleave(8, 1)], 1)
    second = torch.cat([rows[:, 1:2], rows[:, 2:], rows[:, 2:]], 1)
    return torch.stack([torch.cat([first, second], 2), torch.cat([second, first], 2)], 1)


class Network(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        d = 8 * width
        self.panel, self.row, self.pair = (resnet(channels, width) for channels in (1, 3, 6))
        self.panels_gate = mlp(3 * d, 3 * d, d).append(nn.ReLU())
        self.rows_gate = mlp(4 * d, 4 * d, d).append(nn.ReLU())
        self.rule = nn.Sequential(mlp(2 * d, 2 * d, d, d), nn.ReLU(), nn.Dropout(0.5), nn.Linear(d, d + RULE_LOGITS))

    def forward(self, panels: Tensor) -> Tensor:
        panels = panels.float()
        rows = ten_rows(panels)
        from_panels = self.panels_gate(ten_rows(on_images(self.panel, panels[:, :, None])).flatten(2))
        row_vectors = torch.cat([from_panels, on_images(self.row, rows)], 2)
        pairs = torch.cat([self.rows_gate(both_orders(row_vectors)), on_images(self.pair, both_orders(rows))], 3).sum(1)
        rules = self.rule(pairs)[..., :-RULE_LOGITS].float()
        return (rules[:, 1:] * rules[:, :1]).sum(2).view(-1, 2, 8).sum(1)


class HriNet(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(CheckedConfig):
        steps: int = 8_000  # optimiser steps
        batch: int = 48  # problems a step
        size: int = 64  # pixels a side, which panels are resized to
        width: int = 64  # channels of each ResNet's first stage
        lr: float = 4e-4  # the learning rate, at its peak
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 1_000  # keep the best weights on validation, scored this often; 0 keeps the last
        compile: bool = True  # use torch.compile, on CUDA

    presets = {
        "quick": {
            "steps": 900,
            "batch": 16,
            "size": 32,
            "width": 8,
            "lr": 2e-3,
            "validate_every": 0,
        },
        "paper": {
            "steps": 262_500,
            "batch": 32,
            "size": 224,
            "lr": 1e-4,
            "decay": False,
            "validate_every": 1_312,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        self.net = Network(self.config.width)

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        step = fast_step(self.net, self.loss, config)
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            batch = train.sample(config.batch)
            given, started, candidates = batch.panels(config.size).split([6, 2, 8], 1)
            candidates, target = shuffled(candidates, batch.target)
            given = torch.where(coin(given), given.roll(3, 1), given)
            run.log(loss=step(torch.cat([given, started, candidates], 1), target))

    def loss(self, panels: Tensor, target: Tensor) -> Tensor:
        return F.cross_entropy(self.net(panels), target)

    def predict(self, problems: Problems) -> Tensor:
        return self.net(problems.panels(self.config.size))
