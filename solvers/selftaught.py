"""Self-taught, this project's own selector. It learns from pixels alone, with no answers.

Rows 1 and 2 are two solved examples. Given one and the first two panels of the other, the network predicts the panel
that is left, at each place of a feature map by itself, so that one easy feature cannot win for the whole panel.
Late in training it also learns from the candidates, with its own vote as the label. A candidate's score never depends
on the other candidates. docs/methods.md measures what each part is worth.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import FastStep, Problems, Run, SelectSolver, warm_decay

from .layers import each
from .muon import Muon

GIVEN = [[0, 1, 2, 3, 4, 5], [3, 4, 5, 0, 1, 2]]  # five panels to read, then the one to predict
BACKWARDS = [[2, 1, 0, 5, 4, 3], [5, 4, 3, 2, 1, 0]]
ASKED = [[0, 1, 2, 6, 7], [3, 4, 5, 6, 7]]


def residual_branch(width: int) -> nn.Module:
    return nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))


class Encoder(nn.Module):
    """uint8 (n, panels, size, size) -> (n, panels, places, width)."""

    def __init__(self, size: int, patch: int, widths: tuple[int, ...]) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for before, after, stride in zip((1, *widths), widths, (patch, *[2] * len(widths))):
            # Kernels of stride + 2 keep each place centred on its part of the panel.
            layers += [
                nn.Conv2d(before, after, stride + 2, stride, 1, bias=False),
                nn.BatchNorm2d(after),
                nn.ReLU(True),
            ]
            size //= stride
        self.convolutions, self.places = nn.Sequential(*layers), size**2
        self.place = nn.Parameter(torch.zeros(1, self.places, widths[-1]))
        self.mlp, self.norm = residual_branch(widths[-1]), nn.LayerNorm(widths[-1])

    def forward(self, panels: Tensor) -> Tensor:
        x = each(self.convolutions, (255 - panels[:, :, None]) / 255).flatten(3).mT + self.place
        return self.norm(x + self.mlp(x))


class Predictor(nn.Module):
    """(..., 5, places, features) -> (..., places, values): what the sixth panel should hold."""

    def __init__(self, places: int, features: int, width: int, blocks: int, values: int) -> None:
        super().__init__()
        self.read = nn.Linear(5 * features, width)
        self.blocks = nn.ModuleList(residual_branch(width) for _ in range(blocks))
        self.mixes = nn.Parameter(torch.zeros(blocks, places, places))
        self.write = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, values))

    def forward(self, five: Tensor) -> Tensor:
        x = self.read(five.transpose(-3, -2).flatten(-2))
        for block, mix in zip(self.blocks, self.mixes):
            x = x + block(x)
            x = x + mix @ x
        x = self.write(x)
        return x / x.shape[-1] ** 0.5


def alike_groups(problems: Problems, count: int) -> Tensor:
    """(count, n) membership, by k-means on where each context has ink. Alike problems make hard negatives."""
    ink = torch.cat([(part.context(20) < 250).float().mean(1).flatten(1) for part in problems.batches(256)])
    centres = ink[torch.randint(len(ink), (count,), device=ink.device)]
    for _ in range(10):
        members = F.one_hot(torch.cdist(ink, centres).argmin(1), count).T.float()
        centres = members @ ink / members.sum(1, keepdim=True).clamp(min=1)
    return members


class SelfTaught(SelectSolver):
    @dataclass
    class Config:
        steps: int = 20_000
        batch: int = 256
        size: int = 80
        patch: int = 4  # the first convolution's stride; each later one halves the map
        widths: tuple[int, ...] = (48, 96, 128)  # of the encoder
        width: int = 256  # of the predictor
        blocks: int = 3
        values: int = 64  # predicted at each place
        lr: float = 4e-3
        weight_decay: float = 0.05
        muon: bool = True  # else AdamW
        per_place: float = 1.0  # the weight of the loss on each place alone
        backwards: bool = True  # also learn from rows read right to left
        groups: int = 16  # a batch comes from two of this many groups of alike problems
        self_training: float = 0.3  # the last share of the steps, which also learns from the candidates
        compile: bool = True

    presets = {
        "quick": {"steps": 3000, "batch": 32, "widths": (16, 32, 64), "width": 96, "blocks": 2, "values": 32},
    }

    def fit(self, train: Problems, run: Run) -> None:
        config, problems, features = self.config, train + run.validation, self.config.widths[-1]
        self.encoder = Encoder(config.size, config.patch, config.widths)
        self.predictor = Predictor(self.encoder.places, features, config.width, config.blocks, config.values)
        self.key = nn.Sequential(nn.Linear(features, config.values), nn.LayerNorm(config.values))
        net = nn.ModuleList([self.encoder, self.predictor, self.key]).to(run.device)
        self.given = torch.tensor(GIVEN + BACKWARDS * config.backwards, device=run.device)
        self.asked = torch.tensor(ASKED, device=run.device)
        members = alike_groups(problems, config.groups) if config.groups > 1 else torch.ones(1, len(problems))
        members = members.to(run.device)
        group, sizes, order = members.argmax(0), members.sum(1).long(), members.argmax(0).argsort(stable=True)
        starts = sizes.cumsum(0) - sizes

        def alike() -> Problems:
            two = group[torch.randint(len(group), (2,), device=run.device)].repeat(config.batch)[: config.batch]
            return problems[order[starts[two] + torch.randint(2**31, two.shape, device=run.device) % sizes[two]]]

        step = FastStep(
            net, self.loss, lr=config.lr, weight_decay=config.weight_decay, schedule=warm_decay(config.steps), clip=1.0,
            optimizer=Muon if config.muon else torch.optim.AdamW, compile=config.compile,
        )  # fmt: skip
        for index in run.steps(config.steps, net=net, step=step):
            early = index < config.steps * (1 - config.self_training)
            panels = alike().context(config.size)[:, :6] if early else alike().panels(config.size)
            mirrored = torch.rand(len(panels), 1, 1, 1, device=run.device) < 0.5
            run.log(loss=step(torch.where(mirrored, panels.flip(-1), panels)))

    def loss(self, panels: Tensor) -> Tensor:
        features = self.encoder(panels)
        keys, (n, count) = self.key(features), panels.shape[:2]
        queries = self.predictor(features[:, self.given[:, :5]])
        # Each prediction must find its panel among all in the batch: (places, predictions, panels).
        logits = (queries.flatten(0, 1).transpose(0, 1) @ keys.flatten(0, 1).permute(1, 2, 0)).float()
        right = (count * torch.arange(n, device=panels.device)[:, None] + self.given[:, 5]).flatten()
        loss = F.cross_entropy(logits.sum(0) / len(logits) ** 0.5, right)
        loss = loss + self.config.per_place * F.cross_entropy(logits.flatten(0, 1), right.repeat(len(logits)))
        if count == 16:
            views = self.views(features, keys).float()
            vote = (2 * views.sum(1, keepdim=True)).softmax(-1).detach()
            loss = loss - (vote * views.log_softmax(-1)).sum(-1).mean()
        return loss

    def views(self, features: Tensor, keys: Tensor) -> Tensor:
        """(n, 2, 8): each candidate's score, going by row 1 and going by row 2."""
        queries = self.predictor(features[:, self.asked])
        return queries.flatten(2) @ keys[:, 8:].flatten(2).mT / self.encoder.places**0.5

    def predict(self, problems: Problems) -> Tensor:
        features = self.encoder(problems.panels(self.config.size))
        return self.views(features, self.key(features)).sum(1)
