"""PRD: Quek, Wang and Jamnik 2020, "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices".

Rows 1 and 2 always share their rules, so a network can learn with no answers whether two rows do. It then picks the
candidate whose row best matches those two.

`paper` is the published recipe, but for three things: timm's ImageNet weights stand in for torchvision's, a step's real
and fake pairs come from the same problems, and the last checkpoint is scored, not the mean of five. `default` keeps the
model and the kinds of pair. It has smaller panels, trains BatchNorm, and has two fake pairs for each real one.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import Problems, Run, SelectSolver, builder, load_weights

from .recipe import fast_step
from .rows import IMAGENET, RowEncoder, ten_rows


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
    n, device = len(panels), panels.device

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


class Prd(SelectSolver):
    @dataclass
    class Config:
        steps: int = 16_000
        batch: int = 256  # problems a step
        size: int = 80  # pixels a side
        lr: float = 2e-3
        weight_decay: float = 0.05
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        weights: str = IMAGENET  # a Hugging Face name, a .safetensors file, or none
        freeze_norm: bool = False  # BatchNorm keeps its pretrained statistics
        both_fakes: bool = True  # each real pair has both kinds of fake; else one kind, for half the batch each
        compile: bool = True

    presets = {
        "quick": {"steps": 700, "batch": 32, "size": 48, "lr": 1e-3},
        "paper": {
            "steps": 350_000,
            "batch": 32,
            "size": 224,
            "lr": 2e-4,
            "weight_decay": 0.0,
            "decay": False,
            "freeze_norm": True,
            "both_fakes": False,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        self.net = Discriminator(self.config.freeze_norm)

    def fit(self, train: Problems, run: Run) -> None:
        config, problems = self.config, train + run.validation  # with no answers to read, both are for training
        load_weights(self.net.relation.resnet, config.weights)
        step = fast_step(self.net, self.loss, config, weight_decay=config.weight_decay)
        for _ in run.steps(config.steps, net=self.net, step=step):
            run.log(loss=step(training_rows(problems.sample(config.batch).panels(config.size))))

    def loss(self, rows: Tensor) -> Tensor:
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

    def predict(self, problems: Problems) -> Tensor:
        relations = self.net.relation(ten_rows(problems.panels(self.config.size)))
        given, completed = relations[:, None, :2], relations[:, 2:, None]
        # The paper averages probabilities, not logits, so one confident row cannot outvote the other.
        return self.net(given, completed).sigmoid().mean(2)
