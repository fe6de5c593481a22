"""Self-taught, this project's own selector. It learns from pixels alone, with no answers.

Rows 1 and 2 are two solved examples. Given one and the first two panels of the other, the network predicts the panel
that is left, at each place of a feature map by itself, so that one easy feature cannot win for the whole panel.
Late in training it also learns from the candidates, with its own vote as the label. A candidate's score never depends
on the other candidates. docs/methods.md measures what each part is worth.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import prod
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import FastStep, Problems, Run, SelectSolver, Shape, builder, warm_decay

from .shared.alike import alike_sampler
from .shared.checked import CheckedConfig
from .shared.histograms import histograms
from .shared.muon import Muon
from .shared.places import Encoder, EncoderKind
from .shared.windows import WindowEncoder

GIVEN = [[0, 1, 2, 3, 4, 5], [3, 4, 5, 0, 1, 2]]  # five panels to read, then the one to predict
BACKWARDS = [[2, 1, 0, 5, 4, 3], [5, 4, 3, 2, 1, 0]]
ASKED = [[0, 1, 2, 6, 7], [3, 4, 5, 6, 7]]
SMALL = {"strides": (4, 3, 2), "widths": (16, 32, 64), "width": 64, "blocks": 1, "values": 16, "free": False}


# Both heads turn (n, panels, places, features) into a key for each panel and a query for each five that `which` names.
# At each place, query times key says how well the panel would follow those five.


class FreeHead(nn.Module):
    """An MLP that reads the five panels' features, and may predict anything."""

    def __init__(self, places: int, features: int, width: int, blocks: int, values: int) -> None:
        super().__init__()
        self.read = nn.Linear(5 * features, width)
        self.opens = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 2 * width)) for _ in range(blocks)
        )
        self.closes = nn.ModuleList(nn.Linear(width, width) for _ in range(blocks))
        self.mixes = nn.Parameter(torch.zeros(blocks, places, places))
        self.write = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, values))
        self.keys = nn.Sequential(nn.Linear(features, values), nn.LayerNorm(values))

    def forward(self, features: Tensor, which: Tensor) -> tuple[Tensor, Tensor]:
        # Places lead, so that mixing them is one matrix product: (places, n, queries, width).
        x = self.read(features.movedim(2, 0).index_select(2, which.flatten()).unflatten(2, which.shape).flatten(-2))
        for opened, close, mix in zip(self.opens, self.closes, self.mixes):
            gate, value = opened(x).chunk(2, -1)
            x = x + close(F.silu(gate) * value)
            x = x + (mix @ x.flatten(1)).view_as(x)
        queries = self.write(x).movedim(0, 2)
        return queries / queries.shape[-1] ** 0.5, self.keys(features)


class BlendHead(nn.Module):
    """Predicts each of a few learned attributes as a weighted sum of its five known values.

    The weights come from the distances among those values, never the values themselves. So what it learns of one
    attribute or place holds for all.
    """

    pairs: Tensor

    def __init__(self, features: int, attributes: int, depth: int, width: int) -> None:
        super().__init__()
        eye = torch.eye(5)
        self.register_buffer("pairs", torch.cat([eye, eye[torch.combinations(torch.arange(5))].diff(dim=1)[:, 0]]).T)
        self.attributes = nn.Sequential(nn.Linear(features, attributes * depth), nn.Unflatten(-1, (attributes, depth)))
        self.read = nn.Linear(15, width)
        self.write = nn.Linear(width, 6)
        self.own = nn.Linear(width, width)
        self.pooled = nn.Linear(width, width)

    def forward(self, features: Tensor, which: Tensor) -> tuple[Tensor, Tensor]:
        values = self.attributes(features).float()
        # The short axes lead and the long one is last, where a CPU works on many values at once.
        by_panel = values.permute(1, 4, 0, 2, 3).contiguous()
        five = by_panel.index_select(0, which.T.flatten()).unflatten(0, which.T.shape)  # (5, queries, depth, n, ...)
        gaps = (self.pairs.T @ five.flatten(1)).float().unflatten(1, five.shape[1:])
        distances = ((gaps * gaps).sum(2) + 1e-3).sqrt()
        x = self.read(distances.flatten(1).T).relu_().view(*distances.shape[1:], -1)  # (queries, n, places, ...)
        x = self.write((self.own(x) + self.pooled(x.mean(2, keepdim=True))).relu_()).float()
        x = x.movedim(-1, 0).contiguous()
        mean = (five * x[:5, :, None]).sum(0).permute(2, 0, 3, 4, 1)  # (n, queries, places, attributes, depth)
        precision = F.softplus(x[5] - 2).transpose(0, 1)[..., None]
        # Their product is -precision * |value - mean|^2, but for a term that all panels share.
        queries = torch.cat([(2 * precision * mean).flatten(-2), -precision[..., 0]], -1)
        return queries, torch.cat([values.flatten(-2), values.square().sum(-1)], -1)


class SelfTaught(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(CheckedConfig):
        steps: int = 20_000  # optimiser steps
        batch: int = 128  # problems a step
        size: int = 80  # pixels a side, which panels are resized to
        strides: tuple[int, ...] = (4, 2, 2)  # strides of the encoder's convolutions
        widths: tuple[int, ...] = (48, 96, 128)  # channels of the encoder's convolutions
        pooled: bool = True  # two more places: the maximum and the mean of the map
        free: bool = True  # use the free head
        width: int = 256  # units in each layer of the free head
        blocks: int = 3  # residual blocks in the free head
        values: int = 64  # length of the free head's queries and keys
        blend: bool = True  # use the blend head
        attributes: int = 8  # attributes that the blend head learns at each place
        lr: float = 4e-3  # the learning rate, at its peak
        weight_decay: float = 0.05  # decoupled from the gradient
        muon: bool = True  # train with Muon; else with AdamW
        per_place: float = 0.3  # the weight of the loss on each place alone
        backwards: bool = True  # also learn from rows read right to left
        groups: int = 16  # a batch comes from two of this many groups of alike problems
        self_training: float = 0.5  # the last share of the steps, which also learns from the candidates
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = field(default="windows", metadata={"before": "convolutions"})  # how panels are read
        windows: int = 12  # places of the window encoder
        depth: int = field(default=2, metadata={"before": 4})  # numbers in each of the blend head's attributes

        def __post_init__(self) -> None:
            super().__post_init__()
            if (
                not (self.free or self.blend)
                or len(self.strides) != len(self.widths)
                or not 0 <= self.self_training <= 1
            ):
                raise ValueError("it needs a head, a width for each stride, and self_training from 0 to 1.")
            if self.size < prod(self.strides):
                raise ValueError(f"size must be at least {prod(self.strides)}, the product of the strides.")

    presets = {
        "quick": {"steps": 4_000, "batch": 32, **SMALL},
        "cpu": {"steps": 20_000, "batch": 32, **SMALL},
    }

    @builder
    def build(self) -> None:
        config = self.config
        features = config.widths[-1]
        if config.encoder == "windows":
            encoder: Encoder | WindowEncoder = WindowEncoder(config.windows, features)
        else:
            encoder = Encoder(config.size, config.strides, config.widths, config.pooled)
        heads = nn.ModuleList()
        if config.free:
            heads.append(FreeHead(encoder.places, features, config.width, config.blocks, config.values))
        if config.blend:
            heads.append(BlendHead(features, config.attributes, config.depth, width=48))
        self.net: Any = nn.ModuleList([encoder, heads])
        orders = GIVEN + BACKWARDS if config.backwards else GIVEN
        self.net.register_buffer("given", torch.tensor(orders), persistent=False)
        self.net.register_buffer("asked", torch.tensor(ASKED), persistent=False)

    @property
    def encoder(self) -> Encoder | WindowEncoder:
        return self.net[0]

    @property
    def heads(self) -> nn.ModuleList:
        return self.net[1]

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        alike = alike_sampler(train + run.validation, max(config.groups, 1), config.size, config.encoder == "windows")

        late = round(config.steps * config.self_training)
        carried = None
        for count, with_candidates in ((config.steps - late, False), (late, True)):
            step = FastStep(  # one for each stage, since their inputs differ in shape
                self.net,
                self.loss,
                lr=config.lr,
                weight_decay=config.weight_decay,
                schedule=warm_decay(config.steps),
                clip=1.0,
                optimizer=Muon if config.muon else torch.optim.AdamW,
                compile=config.compile,
            )
            if carried:
                step.load_state_dict(carried)
            for _ in run.steps(count, net=self.net, step=step):
                batch = alike(config.batch)
                panels = self.read(batch.panels) if with_candidates else self.read(batch.context)[:, :6]
                half = len(panels) // 2
                run.log(loss=step(torch.cat([panels[:half].flip(-1), panels[half:]])))
            carried = step.state_dict()

    def read(self, panels: Callable[..., Tensor]) -> Tensor:
        return panels(self.config.size, through=histograms if self.config.encoder == "windows" else None)

    def loss(self, panels: Tensor) -> Tensor:
        features = self.encoder(panels)
        (n, count) = panels.shape[:2]
        queries, keys = self.match(features, self.net.given[:, :5])
        # Each prediction must find its panel among all in the batch: (places, predictions, panels).
        logits = (queries.flatten(0, 1).transpose(0, 1) @ keys.flatten(0, 1).permute(1, 2, 0)).float()
        right = (count * torch.arange(n, device=panels.device)[:, None] + self.net.given[:, 5]).flatten()
        loss = F.cross_entropy(logits.sum(0) / len(logits) ** 0.5, right)
        loss = loss + self.config.per_place * F.cross_entropy(logits.flatten(0, 1), right.repeat(len(logits)))
        if count == 16:
            views = self.views(features).float()
            vote = (2 * views.sum(1, keepdim=True)).softmax(-1).detach()
            loss = loss - (vote * views.log_softmax(-1)).sum(-1).mean()
        return loss

    def match(self, features: Tensor, which: Tensor) -> tuple[Tensor, Tensor]:
        queries, keys = zip(*[head(features, which) for head in self.heads])
        return torch.cat(queries, -1), torch.cat(keys, -1)

    def views(self, features: Tensor) -> Tensor:
        """(n, 2, 8): each candidate's score, going by row 1 and going by row 2."""
        queries, keys = self.match(features, self.net.asked)
        return queries.flatten(2) @ keys[:, 8:].flatten(2).mT / self.encoder.places**0.5

    def predict(self, problems: Problems) -> Tensor:
        return self.views(self.encoder(self.read(problems.panels))).sum(1)
