"""The latent-GP VAE: Shi, Li and Xue 2021, "Raven's Progressive Matrices Completion with Latent Gaussian Process
Priors".

Each latent's nine values are a Gaussian process over the grid. Its kernel is learned, on latents that belong to the
rows and the columns. The paper only ever predicts the last panel; conditioning on other sets paints any of them.

As in the authors' release, a predicted latent's variance serves as its standard deviation. It paints from sampled
latents, as it trained: the means alone paint far worse. `paper` keeps the checkpoint with the best validation MSE,
where the authors go by the validation loss.

The other presets use the light network. It keeps the latents, the processes and the likelihood, and departs as follows.
- The encoder, the decoder and the kernels' networks are smaller, and the axis encoder shares the encoder's features.
- It predicts three random panels of a matrix, not the last, and reconstructs three, not eight.
- A predicted code has no KL term. A further term draws it towards the code that the encoder gives the true panel.
- The KL terms weigh less, and it trains with Muon.
"""

from dataclasses import dataclass, field
from typing import Literal

import torch
from torch import Tensor

from ravenbench import PaintSolver, Problems, Run, Shape, builder

from .shared.checked import CheckedConfig
from .shared.latent_gp import AXIS, LightNetwork, PaperNetwork
from .shared.panel_vae import kl_divergence, mean_and_deviation, negative_log_likelihood, reparameterize, require_side
from .shared.recipe import fast_step, optimizer

TURNS = 3  # the light network predicts this many panels of a matrix, one at a time, and reconstructs as many


class GpVae(PaintSolver):
    shape = Shape(3, 3, candidates=0)
    painted = "sample"

    @dataclass
    class Config(CheckedConfig):
        steps: int = 12_000  # optimiser steps
        batch: int = 16  # matrices a step
        latents: int = 5  # values in the code of a panel
        beta: float = 1.0  # the weight of the axis latents' KL
        gamma: float = 10.0  # the weight of the panel latents' KL
        jitter: float = 1e-4  # added to each kernel's diagonal
        # each has its own loss
        network: Literal["paper", "light"] = field(default="light", metadata={"before": "paper"})
        match: float = 300.0  # the light loss's weight on a predicted code's distance from the encoded one
        lr: float = 3e-3  # the learning rate, at its peak
        muon: bool = field(default=True, metadata={"before": False})  # train with Muon; else with Adam
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 0  # keep the best weights on validation, scored this often; 0 keeps the last
        compile: bool = True  # use torch.compile, on CUDA

        def __post_init__(self) -> None:
            super().__post_init__()
            if self.jitter <= 0:
                raise ValueError("jitter must be above 0, since the kernels are often singular.")

    presets = {
        "quick": {"steps": 1_500},
        "cpu": {"steps": 3_000},
        "paper": {
            "steps": 40_000,
            "batch": 256,
            "beta": 30.0,
            "gamma": 30.0,
            "network": "paper",
            "lr": 1e-4,
            "muon": False,
            "decay": False,
            "validate_every": 200,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        network = LightNetwork if self.config.network == "light" else PaperNetwork
        self.net: LightNetwork | PaperNetwork = network(self.config.latents, self.config.jitter)

    def fit(self, train: Problems, run: Run) -> None:
        require_side(train)
        config = self.config
        step = fast_step(self.net, self.loss, config, clip=10.0, optimizer=optimizer(config.muon))
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            run.log(loss=step(train.sample(config.batch).panels()))

    def loss(self, panels: Tensor) -> Tensor:
        if isinstance(self.net, LightNetwork):
            return self.light_loss(self.net, panels / 255)
        return self.paper_loss(self.net, panels / 255)

    def paper_loss(self, net: PaperNetwork, panels: Tensor) -> Tensor:
        last = torch.arange(9, device=panels.device)[None] == 8
        codes, panel_kl, axis_kl = net(panels[:, :8], last)
        each_panel = negative_log_likelihood(panels, net.decoder(codes)) + self.config.gamma * panel_kl
        return each_panel.mean() + self.config.beta * axis_kl.mean()

    def light_loss(self, net: LightNetwork, panels: Tensor) -> Tensor:
        config = self.config
        device = panels.device
        mean, deviation, seen = net.read(panels)
        codes = reparameterize(mean, deviation)

        # The first TURNS of these places are predicted, each from the other eight. The rest are reconstructed.
        matrix = torch.arange(len(panels), device=device).repeat(2 * TURNS)
        place = torch.rand(9, len(panels), device=device).argsort(0)[: 2 * TURNS].flatten()
        asked, _ = matrix.chunk(2)
        hole, shown = place.chunk(2)
        hidden = hole[:, None] == torch.arange(9, device=device)
        means, deviations, axis_kl = net.predict(codes[asked], seen[asked], hidden)
        turn = torch.arange(len(hole), device=device)
        predicted = means[turn, hole]

        decoded = net.decoder(torch.cat([reparameterize(predicted, deviations[turn, hole]), codes[asked, shown]]))
        distance = (predicted - mean[asked, hole].detach()).square().sum(-1)
        return (
            negative_log_likelihood(panels[matrix, place], decoded).mean()
            + config.gamma * kl_divergence(mean, deviation).mean()
            + config.beta * axis_kl.mean()
            + config.match * distance.mean()
        )

    def paint(self, panels: Tensor, hidden: Tensor) -> Tensor:
        if isinstance(self.net, LightNetwork):
            mean, deviation, seen = self.net.read(panels)
            mean, deviation, _ = self.net.predict(reparameterize(mean, deviation), seen, hidden)
            codes = reparameterize(mean, deviation)
        else:
            codes = self.net(panels, hidden)[0]
        return panels.index_put((hidden,), self.decode(codes[hidden]))

    def encode(self, panels: Tensor) -> Tensor:
        return mean_and_deviation(self.net.encoder(panels))[0]

    def decode(self, codes: Tensor) -> Tensor:
        return self.net.decoder(codes)

    def sample(self, count: int, side: int) -> Tensor:
        """New matrices from the prior. On a side other than 3, the axis latents run evenly between two draws."""
        device = next(self.net.parameters()).device
        axes = torch.randn(count, 2, self.config.latents, 3, AXIS, device=device)
        if side != 3:
            axes = axes[..., :1, :].lerp(axes[..., 1:2, :], torch.linspace(0, 1, side, device=device)[:, None])
        scales, directions = torch.linalg.eigh(self.net.kernels(axes).cpu().double())  # works on a singular kernel
        codes = directions @ (scales.clamp(min=0).sqrt() * torch.randn_like(scales))[..., None]
        return self.decode(codes[..., 0].mT.float().to(device))
