"""Self-taught, this project's own selector. It learns from pixels alone, with no answers.

Rows 1 and 2 are two solved examples. Given one and the first two panels of the other, the network predicts the panel
that is left, as it shows through each of a few learned windows. Half of the windows are also judged alone, so that one
easy feature cannot win for the whole panel. Late in training it also learns from the candidates, with its own vote as
the label. A candidate's score never depends on the other candidates. docs/methods.md measures what each part is worth.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import prod
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import FastStep, Problems, Run, SelectSolver, Shape, builder, warm_decay

from .shared.alike import Doubts, alike_sampler, from_two_groups, membership
from .shared.checked import CheckedConfig
from .shared.heads import BlendHead, FreeHead, WholeHead
from .shared.histograms import CELLS, histograms
from .shared.looks import GroupedWindows, look
from .shared.muon import Muon
from .shared.parts import PartWindows
from .shared.places import Encoder, EncoderKind

GIVEN = [[0, 1, 2, 3, 4, 5], [3, 4, 5, 0, 1, 2]]  # five panels to read, then the one to predict
BACKWARDS = [[2, 1, 0, 5, 4, 3], [5, 4, 3, 2, 1, 0]]
ASKED = [[0, 1, 2, 6, 7], [3, 4, 5, 6, 7]]
SMALL = {"strides": (4, 3, 2), "widths": (16, 32, 64), "width": 64, "blocks": 1, "values": 16}


class SelfTaught(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(CheckedConfig):
        steps: int = 20_000  # optimiser steps
        batch: int = 128  # problems a step
        size: int = 80  # pixels a side, which panels are resized to
        strides: tuple[int, ...] = (4, 2, 2)  # with encoder=convolutions: their strides
        widths: tuple[int, ...] = (48, 96, 128)  # their channels; the last is also the features of a window
        pooled: bool = True  # with encoder=convolutions: two more places, the map's maximum and its mean
        free: bool = False  # use the free head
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
        groups: int = 12  # a batch comes from two of this many groups of alike problems
        self_training: float = 0.5  # the last share of the steps, which also learns from the candidates
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = field(default="windows", metadata={"before": "convolutions"})  # how panels are read
        windows: int = 18  # places of the window encoder
        depth: int = field(default=2, metadata={"before": 4})  # numbers in each of the blend head's attributes
        whole: bool = field(default=True, metadata={"before": False})  # use the whole head
        dwell: float = field(default=0.7, metadata={"before": 0.0})  # with windows: favour the groups in doubt
        alone: float = 0.5  # the share of the windows, centred ones first, that per_place applies to
        parts: bool = field(default=True, metadata={"before": False})  # start half of the windows on the panels' parts

        def __post_init__(self) -> None:
            super().__post_init__()
            if (
                not (self.free or self.blend or self.whole)
                or len(self.strides) != len(self.widths)
                or not 0 <= self.self_training <= 1
            ):
                raise ValueError("it needs a head, a width for each stride, and self_training from 0 to 1.")
            if not (0 <= self.dwell <= 4 and 0 <= self.alone <= 1):
                raise ValueError("dwell must be from 0 to 4, and alone from 0 to 1.")
            if self.size < prod(self.strides):
                raise ValueError(f"size must be at least {prod(self.strides)}, the product of the strides.")

    presets = {
        "quick": {"steps": 3_000, "batch": 32, **SMALL},
        "cpu": {"steps": 16_000, "batch": 64, **SMALL},
    }

    @builder
    def build(self) -> None:
        config = self.config
        features = config.widths[-1]
        groups = max(config.groups, 1)
        if config.encoder == "windows":
            windows = PartWindows if config.parts else GroupedWindows
            encoder: Encoder | GroupedWindows = windows(config.windows, features, groups)
        else:
            encoder = Encoder(config.size, config.strides, config.widths, config.pooled)
        heads = nn.ModuleList()
        if config.free:
            heads.append(FreeHead(encoder.places, features, config.width, config.blocks, config.values))
        if config.blend:
            heads.append(BlendHead(features, config.attributes, config.depth, width=48))
        if config.whole:
            heads.append(WholeHead(encoder.places, features, groups))
        self.net: Any = nn.ModuleList([encoder, heads])
        if config.encoder == "windows":
            self.net.append(Doubts(groups, config.dwell))
        orders = GIVEN + BACKWARDS if config.backwards else GIVEN
        self.net.register_buffer("given", torch.tensor(orders), persistent=False)
        self.net.register_buffer("asked", torch.tensor(ASKED), persistent=False)

    @property
    def encoder(self) -> Encoder | GroupedWindows:
        return self.net[0]

    @property
    def heads(self) -> nn.ModuleList:
        return self.net[1]

    @property
    def doubts(self) -> Doubts:
        return self.net[2]

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        alike = self.sampler(train + run.validation)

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

    def sampler(self, problems: Problems) -> Callable[[int], Problems]:
        groups = max(self.config.groups, 1)
        if isinstance(self.encoder, Encoder):
            return alike_sampler(problems, groups, self.config.size)
        looks = torch.empty(len(problems), CELLS**2, device=problems.device)
        for rows, part in zip(looks.split(256), problems.batches(256)):
            rows[:] = look(self.read(part.context))
        group = self.encoder.find_groups(looks)
        if isinstance(self.encoder, PartWindows):
            for number, members in enumerate(membership(group, groups)):
                some = torch.multinomial(members + 1e-12, 600, replacement=True)  # an empty group draws from all
                self.encoder.find_parts(number, self.read(problems[some].context))
        return from_two_groups(problems, group, groups, self.doubts.weights)

    def read(self, panels: Callable[..., Tensor]) -> Tensor:
        return panels(self.config.size, through=histograms if self.config.encoder == "windows" else None)

    def features(self, panels: Tensor) -> tuple[Tensor, Tensor]:
        """Those of each place, and each problem's group. The convolutions know of no groups."""
        if isinstance(self.encoder, Encoder):
            return self.encoder(panels), panels.new_zeros(len(panels), dtype=torch.long)
        group = self.encoder.group(panels)
        return self.encoder.in_group(panels, group), group

    def loss(self, panels: Tensor) -> Tensor:
        features, group = self.features(panels)
        (n, count) = panels.shape[:2]
        queries, keys = self.match(features, self.net.given[:, :5], group)
        # Each prediction must find its panel among all of its group in the batch, where two groups take turns.
        turns = 2 - n % 2
        queries, keys = (x.unflatten(0, (-1, turns)).permute(3, 1, 0, 2, 4).flatten(2, 3) for x in (queries, keys))
        logits = (queries @ keys.mT).float().flatten(1, 2)  # (places, predictions, panels)
        right = count * torch.arange(n // turns, device=panels.device)[:, None] + self.net.given[:, 5]
        right = right.flatten().repeat(turns)
        loss = F.cross_entropy(logits.sum(0) / len(logits) ** 0.5, right)
        if self.config.encoder == "windows":  # judged alone, every window moves to whatever is easiest to predict
            logits = logits[: max(round(self.config.alone * len(logits)), 1)]
        loss = loss + self.config.per_place * F.cross_entropy(logits.flatten(0, 1), right.repeat(len(logits)))
        if count == 16:
            views = self.views(features, group).float()
            vote = (2 * views.sum(1, keepdim=True)).softmax(-1).detach()
            doubt = -(vote * views.log_softmax(-1)).sum(-1)
            loss = loss + doubt.mean()
            if self.config.encoder == "windows":
                self.doubts.record(group, doubt.mean(1))
        return loss

    def match(self, features: Tensor, which: Tensor, group: Tensor) -> tuple[Tensor, Tensor]:
        queries, keys = zip(*[head(features, which, group) for head in self.heads])
        return torch.cat(queries, -1), torch.cat(keys, -1)

    def views(self, features: Tensor, group: Tensor) -> Tensor:
        """(n, 2, 8): each candidate's score, going by row 1 and going by row 2."""
        queries, keys = self.match(features, self.net.asked, group)
        return queries.flatten(2) @ keys[:, 8:].flatten(2).mT / self.encoder.places**0.5

    def predict(self, problems: Problems) -> Tensor:
        return self.views(*self.features(self.read(problems.panels))).sum(1)
