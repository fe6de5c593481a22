"""HriNet, later named SRAN: Hu et al. 2021, "Stratified Rule-Aware Network for Abstract Visual Reasoning".

A pair of rows gets a rule embedding from its panels, its rows and the pair as a whole, each through its own ResNet.
The best candidate's row, paired with row 1 and with row 2, gives embeddings most like that of rows 1 and 2.

This follows the released SRAN, with its rule logits present but not trained. Panels are area averages, where the
authors resize bilinearly. The checkpoint that is best on validation is kept; the authors give no rule.

`quick` and `cpu` use the light network, which departs as follows.
- The encoder in `shared/windows.py` reads each panel once. In place of the three ResNets, a layer mixes the features of
  one, three or six panels at each place, and another reads all the places.
- Its gates are narrower, with no dropout and no rule logits. It trains with Muon, and the last checkpoint is scored.
"""

from dataclasses import dataclass
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder

from .shared.checked import RivalConfig
from .shared.layers import mlp, on_images, resnet
from .shared.places import FEATURES, EncoderKind, dense, light_encoder, on_vectors
from .shared.recipe import LIGHT, fast_step, light_step, rows_swapped
from .shared.rows import ten_rows

RULE_LOGITS = 9


def both_orders(rows: Tensor) -> Tensor:
    """(n, 10, k, ...) -> (n, 2, 17, 2k, ...): rows 1 and 2, then each of them with each completion."""
    first = torch.cat([rows[:, :1], rows[:, :2].repeat_interleave(8, 1)], 1)
    second = torch.cat([rows[:, 1:2], rows[:, 2:], rows[:, 2:]], 1)
    return torch.stack([torch.cat([first, second], 2), torch.cat([second, first], 2)], 1)


def likeness(rules: Tensor) -> Tensor:
    """(n, 17, d) embeddings of the pairs -> (n, 8) scores."""
    return (rules[:, 1:] * rules[:, :1]).sum(2).view(-1, 2, 8).sum(1)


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
        return likeness(self.rule(pairs)[..., :-RULE_LOGITS].float())


class Level(nn.Module):
    """(..., panels, places, FEATURES) -> (..., width)."""

    def __init__(self, panels: int, places: int, width: int) -> None:
        super().__init__()
        self.each_place = dense(panels * FEATURES, 32)
        self.all_places = dense(places * 32, width)

    def forward(self, x: Tensor) -> Tensor:
        return on_vectors(self.all_places, on_vectors(self.each_place, x.transpose(-3, -2).flatten(-2)).flatten(-2))


class LightNetwork(nn.Module):
    def __init__(self, kind: EncoderKind, size: int, d: int = 96) -> None:
        super().__init__()
        self.encoder = light_encoder(kind, size)
        self.panel, self.row, self.pair = (Level(panels, self.encoder.places, d) for panels in (1, 3, 6))
        self.panels_gate = mlp(3 * d, 3 * d, d).append(nn.ReLU())
        self.rows_gate = mlp(4 * d, 2 * d, d).append(nn.ReLU())
        self.rule = mlp(2 * d, 2 * d, d, d)

    def forward(self, panels: Tensor) -> Tensor:
        x = self.encoder(panels)
        rows = ten_rows(x)
        from_panels = self.panels_gate(ten_rows(self.panel(x[:, :, None])).flatten(2))
        row_vectors = torch.cat([from_panels, self.row(rows)], 2)
        pairs = torch.cat([self.rows_gate(both_orders(row_vectors)), self.pair(both_orders(rows))], 3).sum(1)
        return likeness(self.rule(pairs).float())


class HriNet(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(RivalConfig):
        steps: int = 8_000  # optimiser steps
        batch: int = 48  # problems a step
        size: int = 64  # pixels a side, which panels are resized to
        network: Literal["paper", "light"] = "paper"  # light is made for a CPU
        width: int = 64  # channels of each ResNet's first stage
        lr: float = 4e-4  # the learning rate, at its peak
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 1_000  # keep the best weights on validation, scored this often; 0 keeps the last
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = "convolutions"  # the light network's

        paper_only = ("width",)

    presets = {
        "quick": LIGHT | {"steps": 1_000, "validate_every": 0},
        "cpu": LIGHT | {"steps": 5_000, "validate_every": 0},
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
        config = self.config
        self.net = LightNetwork(config.encoder, config.size) if config.network == "light" else Network(config.width)

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        step = (light_step if config.network == "light" else fast_step)(self.net, self.loss, config)
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            batch = train.sample(config.batch)  # each candidate is scored by itself, so their order needs no shuffling
            run.log(loss=step(rows_swapped(config.inputs(batch)), batch.target))

    def loss(self, panels: Tensor, target: Tensor) -> Tensor:
        return F.cross_entropy(self.net(panels), target)

    def predict(self, problems: Problems) -> Tensor:
        return self.net(self.config.inputs(problems))
