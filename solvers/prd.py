"""PRD: Quek, Wang and Jamnik 2020, "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices".

Rows 1 and 2 always share their rules, so a network can learn with no answers whether two rows do. It then picks the
candidate whose row best matches those two.

`paper` is the published recipe, but for three things: timm's ImageNet weights stand in for torchvision's, a step's real
and fake pairs come from the same problems, and the last checkpoint is scored, not the mean of five.

The other presets use the light network. One network still takes a row to a relation, an MLP still judges the absolute
difference of two relations, and it still trains on real and fake pairs with no answers. It departs as follows.
- The network is small and not pretrained. It reads each panel by itself, as ink and as a silhouette, and a relation
  is a few learnt weighted sums of the three panels' features at each place of a map.
- The MLP is shared by the places, and their logits are summed. Its two hidden layers are sparse, with fixed weights.
- A real pair has many fakes, and the loss is a softmax over them, both for the whole map and at each place.
- Cat-A rows come from problems that look alike. A Cat-B row ends in another row's panel, and is not shuffled. No
  candidate is seen in training.
- Half the batches are mirrored, a third of the early ones are silhouettes alone, and it trains with Muon.
- A candidate's score is the sum of its two logits, not the mean of their probabilities.
"""

from dataclasses import dataclass, field
from math import ceil
from typing import Any, Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder, load_weights

from .shared.alike import alike_sampler
from .shared.checked import CheckedConfig
from .shared.muon import Muon
from .shared.patches import TILE
from .shared.prd_light import LEAST_SIZE, LightDiscriminator
from .shared.recipe import fast_step
from .shared.rows import IMAGENET, RowEncoder, ten_rows

GROUPS = 16  # of alike problems, for the light network


class Discriminator(nn.Module):
    def __init__(self, freeze_norm: bool) -> None:
        super().__init__()
        self.relation = RowEncoder(freeze_norm)
        self.head = nn.Sequential(nn.Dropout(0.5), nn.Linear(512, 128), nn.LeakyReLU(), nn.Linear(128, 1))

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        """The logit that two (..., 512) relations are the same."""
        return self.head((first - second).abs())[..., 0]


def training_rows(panels: Tensor) -> Tensor:
    """(n, 16, h, w) -> (n, 3, 3, h, w): the given rows A and B in random order, and a Cat-B row against the rules."""
    n = len(panels)
    device = panels.device

    def below(limit: int) -> Tensor:
        return torch.randint(limit, (n, 1), device=device)

    three = torch.arange(3, device=device)
    a = 3 * below(2) + three
    b = (a + 3) % 6
    third_row_and_b = torch.cat([(6 + three[:2]).expand(n, 2), b.gather(1, below(3))], 1)
    b_and_candidate = torch.cat([b[:, :2], 8 + below(8)], 1)
    broken = torch.where(below(2) == 0, third_row_and_b, b_and_candidate)
    shuffled = broken.gather(1, torch.rand(n, 3, device=device).argsort(1))
    return panels[torch.arange(n, device=device)[:, None, None], torch.stack([a, b, shuffled], 1)]


def pick_real(logits: Tensor, real: Tensor) -> Tensor:
    """Cross-entropy of (places, groups, rows, pairs) logits on each row's real pair: as a whole, and at each place."""
    places, groups = logits.shape[:2]
    whole = F.cross_entropy(logits.sum(0).flatten(0, 1) / places**0.5, real.repeat(groups))
    return whole + F.cross_entropy(logits.flatten(0, 2), real.repeat(places * groups))


class Prd(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(CheckedConfig):
        steps: int = 40_000  # optimiser steps
        batch: int = 32  # problems a step
        size: int = 80  # pixels a side
        lr: float = 4e-3  # the learning rate, at its peak
        weight_decay: float = 0.05  # decoupled from the gradient
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        # auto is light, unless there are weights to load
        network: Literal["resnet", "light", "auto"] = field(default="auto", metadata={"before": "resnet"})
        attributes: int = 6  # values that the light network learns at each place of its map
        weights: str = "none"  # a Hugging Face name, a .safetensors file, or none
        freeze_norm: bool = False  # BatchNorm keeps its pretrained statistics, in the ResNet
        both_fakes: bool = True  # the ResNet's real pairs each have both kinds of fake; else one kind each
        compile: bool = True  # use torch.compile, on CUDA

        def __post_init__(self) -> None:
            super().__post_init__()
            if self.network == "auto":
                self.network = "light" if self.weights == "none" else "resnet"
            if self.network == "light":
                if self.weights != "none" or self.attributes < 1:
                    raise ValueError("the light network needs weights=none, and at least one attribute.")
                self.size = max(ceil(self.size / TILE) * TILE, LEAST_SIZE)  # whole tiles
                self.batch += self.batch % 2  # two groups

    presets = {
        "quick": {"steps": 3_000},
        "cpu": {"steps": 12_000},
        "paper": {
            "steps": 350_000,
            "batch": 32,
            "size": 224,
            "lr": 2e-4,
            "weight_decay": 0.0,
            "decay": False,
            "weights": IMAGENET,
            "freeze_norm": True,
            "both_fakes": False,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        config = self.config
        if config.network == "light":
            self.net: Any = LightDiscriminator(config.size, config.attributes)
        else:
            self.net = Discriminator(config.freeze_norm)

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        problems = train + run.validation  # with no answers to read, both are for training
        if isinstance(self.net, LightDiscriminator):
            self.fit_light(problems, run)
            return
        load_weights(self.net.relation.resnet, config.weights)
        step = fast_step(self.net, self.resnet_loss, config, weight_decay=config.weight_decay)
        for _ in run.steps(config.steps, net=self.net, step=step):
            run.log(loss=step(training_rows(problems.sample(config.batch).panels(config.size))))

    def resnet_loss(self, rows: Tensor) -> Tensor:
        if self.config.both_fakes:
            a, b, broken = self.net.relation(rows).unbind(1)
            fake = self.net(a, torch.stack([b.roll(1, 0), broken]))  # Cat-A, another problem's row; and Cat-B
        else:
            half = len(rows) // 2
            others = torch.cat([rows[:, 1].roll(1, 0)[:half], rows[half:, 2]])
            a, b, other = self.net.relation(torch.stack([rows[:, 0], rows[:, 1], others], 1)).unbind(1)
            fake = self.net(a, other)
        # Binary cross-entropy, with real and fake pairs weighing the same.
        return (F.softplus(-self.net(a, b).float()).mean() + F.softplus(fake.float()).mean()) / 2

    def fit_light(self, problems: Problems, run: Run) -> None:
        config = self.config
        alike = alike_sampler(problems, GROUPS, config.size)
        step = fast_step(self.net, self.light_loss, config, weight_decay=config.weight_decay, clip=1.0, optimizer=Muon)
        for index in run.steps(config.steps, net=self.net, step=step):
            panels = alike(config.batch).context(config.size)[:, :6]
            panels = torch.cat([panels[0::2], panels[1::2]])  # one group, then the other
            # Greys tell most pairs apart, and shapes are then never learnt. So some early steps hide them.
            greys = index % 3 > 0 or index > 0.7 * config.steps
            run.log(loss=step(panels.flip(-1) if index % 2 else panels, greys))

    def light_loss(self, panels: Tensor, greys: Tensor) -> Tensor:
        net = self.net
        values = net.attributes(panels, greys)
        # (places, attributes, 2 groups, rows, 3, depth), in which rows 2i and 2i + 1 are a real pair.
        rows = values.view(*values.shape[:2], 2, -1, 3, values.shape[-1])
        row = torch.arange(rows.shape[3], device=panels.device)
        partner = row ^ 1
        started = net.part(rows[..., 0, :], 0) + net.part(rows[..., 1, :], 1)
        relations = started + net.part(rows[..., 2, :], 2)

        # Cat-A: against the rows of the group's other problems.
        other_rows = net(relations, relations).masked_fill(row[:, None] == row, -1e4)
        # Cat-B: against the row itself, ended by the last or middle panel of any row. Only their difference counts, so
        # the row's first two panels can move to its partner's side.
        endings = torch.cat([rows[..., 2, :], rows[..., ::2, 1, :]], 3)
        other_endings = net(relations.index_select(4, partner) - started, net.part(endings, 2))
        return pick_real(other_rows, partner) + pick_real(other_endings, row)

    def predict(self, problems: Problems) -> Tensor:
        panels = problems.panels(self.config.size)
        if isinstance(self.net, LightDiscriminator):
            values = self.net.attributes(panels)
            rows = ten_rows(values.flatten(0, 2)).unflatten(0, values.shape[:3])
            relations = torch.stack([self.net.part(rows[..., place, :], place) for place in range(3)]).sum(0)
            return self.net(relations[..., :2, :], relations[..., 2:, :]).sum((0, 2))
        relations = self.net.relation(ten_rows(panels))
        given = relations[:, None, :2]
        completed = relations[:, 2:, None]
        # The paper averages probabilities, not logits, so one confident row cannot outvote the other.
        return self.net(given, completed).sigmoid().mean(2)
