"""SSLvMB: "Mental bootstrapping enables human-level concept learning in self-supervised deep models",
doi 10.1126/sciadv.aea7202.

The eight context panels are a valid part of a matrix, so a network can learn with no answers to tell them from spoilt
copies. A completed matrix is then cut back to eight panels, the candidate among them, and scored the same way.

The last checkpoint is scored, where the authors take the best of 100 epochs by test accuracy. Panels are area averages,
and BatchNorm sees the whole batch, not a quarter.

`quick` and `cpu` use the light network, which departs as follows.
- Its encoder is the shared one in `shared/windows.py`, which gives each panel 66 values. One MLP reads the eight
  instances of each value at once, so it needs no column view. There is no dropout.
- Each candidate overwrites a place of its own, drawn for each problem. The loss is a softmax over the ten samples.
- It trains with Muon, and rows 1 and 2 are swapped in half the problems.
"""

from dataclasses import dataclass
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, Shape, builder

from .predrnet import encoder, head
from .shared.checked import RivalConfig
from .shared.layers import conv_bn, conv_bn_relu, kaiming, mlp, on_images
from .shared.places import Attributes, EncoderKind, comparing
from .shared.recipe import LIGHT, fast_step, light_step, mirrored, varied

# Eight panels by rows, then eight by columns. In the two test views, 8 is the candidate.
TRAINING = [0, 1, 2, 3, 4, 5, 6, 7, 0, 3, 6, 1, 4, 7, 2, 5]
TESTS = [[3, 4, 5, 6, 7, 8, 0, 1, 1, 4, 7, 2, 5, 8, 0, 3], [0, 1, 2, 6, 7, 8, 3, 4, 0, 3, 6, 2, 5, 8, 1, 4]]


class Block(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.branch = nn.Sequential(conv_bn_relu(width, width), conv_bn_relu(width, width), nn.Dropout(dropout))
        self.shortcut = conv_bn(width, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.branch(x) + self.shortcut(x)


class Network(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.encoder = nn.Sequential(kaiming(encoder(width, dropout, last_stride=1)), conv_bn(4 * width, 2 * width, 1))
        self.reasoner = nn.Sequential(*(Block(2 * width, dropout) for _ in range(3)), head(0.5))

    def forward(self, panels: Tensor, samples: Tensor) -> Tensor:
        """A logit for each row of the (k, 16) `samples`, which name panels: (n, k)."""
        x = on_images(self.encoder, panels[:, :, None] / 127.5 - 1).flatten(3).mT  # (n, 16, places, channels)
        return on_images(self.reasoner, x[:, samples].movedim(4, 2))[..., 0]


class LightNetwork(nn.Module):
    def __init__(self, kind: EncoderKind, size: int) -> None:
        super().__init__()
        self.encoder = Attributes(kind, size)
        self.reasoner = nn.Sequential(comparing(8, 64), nn.ReLU(True), mlp(64, 48, 4, in_place=True))
        self.head = mlp(4 * self.encoder.count, 64, 1)

    def forward(self, panels: Tensor, samples: Tensor) -> Tensor:
        """`samples` is (k, 16), or (n, k, 8) for each problem to have its own."""
        x = self.encoder(panels)
        which = samples[..., :8] + 16 * torch.arange(len(x), device=x.device)[:, None, None]
        values = x.flatten(0, 1).index_select(0, which.flatten()).unflatten(0, which.shape)
        return self.head(self.reasoner(values.mT.reshape(-1, 8)).view(*which.shape[:2], -1))[..., 0]


def own_samples(count: int, device: torch.device) -> Tensor:
    """(count, 10, 8): as `training_samples`, with every draw made afresh."""
    context = torch.arange(8, device=device)
    spoilt = torch.where(context == torch.randint(8, (count, 8, 1), device=device), 8 + context[:, None], context)
    return torch.cat([context.expand(count, 1, 8), spoilt, torch.randint(8, (count, 1, 8), device=device)], 1)


def training_samples(device: torch.device) -> Tensor:
    """(10, 8): the context; then one place overwritten by each candidate; then a draw with replacement."""
    context = torch.arange(8, device=device)
    spoilt = torch.where(context == torch.randint(8, (), device=device), 8 + context[:, None], context)
    return torch.cat([context[None], spoilt, torch.randint(8, (1, 8), device=device)])


class Sslvmb(SelectSolver):
    shape = Shape(3, 3, candidates=8)

    @dataclass
    class Config(RivalConfig):
        steps: int = 13_000  # optimiser steps
        batch: int = 48  # problems a step
        size: int = 64  # pixels a side, which panels are resized to
        network: Literal["paper", "light"] = "paper"  # light is made for a CPU
        width: int = 32  # channels of the first stage; the blocks have twice as many
        dropout: float = 0.1  # the chance that a unit of a stage or a block is dropped
        lr: float = 3e-3  # the learning rate, at its peak
        weight_decay: float = 1e-5  # an L2 term in the gradient; decoupled from it in the light network
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        compile: bool = True  # use torch.compile, on CUDA
        encoder: EncoderKind = "convolutions"  # the light network's

        paper_only = ("width", "dropout")

    presets = {
        "quick": LIGHT | {"steps": 1_200, "weight_decay": 0.1},
        "cpu": LIGHT | {"steps": 24_000, "weight_decay": 0.1},
        "paper": {
            "steps": 32_800,
            "batch": 128,
            "size": 96,
            "lr": 1e-3,
            "decay": False,
            "precision": "bfloat16",
        },
    }

    @builder
    def build(self) -> None:
        config = self.config
        if config.network == "light":
            self.net: nn.Module = LightNetwork(config.encoder, config.size)
        else:
            self.net = Network(config.width, config.dropout)

    def fit(self, train: Problems, run: Run) -> None:
        config = self.config
        view = torch.tensor(TRAINING, device=run.device)
        light = config.network == "light"
        if light:
            step = light_step(self.net, self.loss, config, config.weight_decay)
        else:
            step = fast_step(self.net, self.loss, config, weight_decay=config.weight_decay, optimizer=torch.optim.Adam)
        for _ in run.steps(config.steps, net=self.net, step=step):
            panels = config.inputs(train.sample(config.batch))
            if light:
                run.log(loss=step(varied(panels), own_samples(config.batch, run.device)))
            else:
                run.log(loss=step(mirrored(panels), training_samples(run.device)[:, view]))

    def loss(self, panels: Tensor, samples: Tensor) -> Tensor:
        logits = self.net(panels, samples).float()
        if self.config.network == "light":
            return -logits.log_softmax(1)[:, 0].mean()
        intact = torch.arange(10, device=panels.device) == 0
        return F.binary_cross_entropy_with_logits(logits, intact.float().expand_as(logits))

    def predict(self, problems: Problems) -> Tensor:
        views = torch.tensor(TESTS, device=problems.device)
        samples = views + (views == 8) * torch.arange(8, device=problems.device)[:, None, None]
        return self.net(self.config.inputs(problems), samples.flatten(0, 1)).view(-1, 8, 2).sum(2)
