"""The beta-VAE of Higgins et al. 2017, as the GP-VAE paper's disentanglement baseline.

It has that model's encoder and decoder, and trains on single panels. So it knows nothing of rules: to have a row at
all, it paints by decoding the mean code of the visible panels. The paper gives no settings for it, so this is a
reconstruction with the GP-VAE's own. The paper trained it on `--train-size 50000`.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ravenbench import PaintSolver, Problems, Run

from .panel_vae import Decoder, divergence, draw, gaussian, posterior, require_side, surprise
from .recipe import fast_step


class BetaVae(PaintSolver):
    @dataclass
    class Config:
        steps: int = 30_000
        batch: int = 256  # single panels
        latents: int = 5
        beta: float = 30.0
        lr: float = 1e-3
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        compile: bool = True

    presets = {
        "quick": {"steps": 900, "batch": 32, "lr": 2e-3},
        "paper": {"steps": 360_000, "lr": 1e-4, "decay": False},
    }

    def fit(self, train: Problems, run: Run) -> None:
        require_side(train)
        config = self.config
        self.encoder, self.decoder = posterior(config.latents), Decoder(config.latents)
        net = nn.ModuleList([self.encoder, self.decoder]).to(run.device)
        step = fast_step(net, self.loss, config, clip=10.0)
        for _ in run.steps(config.steps, net=net, step=step):
            place = torch.randint(9, (config.batch, 1, 1, 1), device=run.device)
            run.log(loss=step(train.sample(config.batch).panels().take_along_dim(place, 1) / 255))

    def loss(self, panels: Tensor) -> Tensor:
        code = gaussian(self.encoder(panels))
        return (surprise(panels, self.decoder(draw(*code))) + self.config.beta * divergence(*code)).mean()

    def paint(self, panels: Tensor, hidden: Tensor) -> Tensor:
        visible = ~hidden[..., None]
        return self.decode((self.encode(panels) * visible).sum(1) / visible.sum(1))[:, None].expand_as(panels)

    def encode(self, panels: Tensor) -> Tensor:
        return gaussian(self.encoder(panels))[0]

    def decode(self, codes: Tensor) -> Tensor:
        return self.decoder(codes)
