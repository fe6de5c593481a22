"""The latent-GP VAE: Shi, Li and Xue 2021, "Raven's Progressive Matrices Completion with Latent Gaussian Process
Priors".

Each latent's nine values are a Gaussian process over the grid. Its kernel is learned, on latents that belong to the
rows and the columns. Training only ever predicts the last panel; conditioning on other sets paints any of them.

As in the authors' release, a predicted latent's variance serves as its standard deviation. It paints from sampled
latents, as it trained: the means alone paint far worse. `paper` keeps the checkpoint with the best validation MSE,
where the authors go by the validation loss.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ravenbench import PaintSolver, Problems, Run, builder

from .layers import mlp
from .panel_vae import Decoder, Encoder, divergence, draw, gaussian, posterior, require_side, surprise
from .recipe import fast_step

AXIS = 4  # values in a row's or a column's latent


def conditional(kernel: Tensor, values: Tensor, visible: Tensor, jitter: float) -> tuple[Tensor, Tensor]:
    """The mean and variance at every point of (..., m, m) processes, given the (..., m) values where `visible`.

    Gaussian elimination, a point at a time. Unlike a Cholesky solve it never waits for the device, and the jitter keeps
    every pivot positive when the kernel is singular.
    """
    mean = torch.zeros_like(values)
    for point in range(values.shape[-1]):
        at = slice(point, point + 1)
        gain = visible[..., at] * kernel[..., point] / (kernel[..., point, at].clamp(min=0) + jitter)
        mean = mean + gain * (values[..., at] - mean[..., at])
        kernel = kernel - gain[..., None] * kernel[..., at, :]
    return mean, kernel.diagonal(dim1=-2, dim2=-1)


class Network(nn.Module):
    def __init__(self, latents: int, jitter: float) -> None:
        super().__init__()
        self.latents, self.jitter = latents, jitter
        self.encoder, self.decoder = posterior(latents), Decoder(latents)
        self.axis_encoder = Encoder(32, 32, 32, 64, 64)
        self.axes = nn.ModuleList(mlp(8 * 64, 128, 2 * latents * 3 * AXIS) for _ in ("rows", "columns"))
        self.features = nn.ModuleList(mlp(2 * AXIS, 32, 64, 64, 64, 8).append(nn.Tanh()) for _ in range(latents))

    def kernels(self, axes: Tensor) -> Tensor:
        """(n, 2, latents, side, 4) latents of rows and columns -> (n, latents, side^2, side^2)."""
        rows, columns = torch.broadcast_tensors(axes[:, 0, :, :, None], axes[:, 1, :, None])
        places = torch.cat([rows, columns], -1).flatten(2, 3)
        # Near-singular kernels need more than bf16.
        with torch.autocast("cuda" if axes.is_cuda else "cpu", enabled=False):
            x = torch.stack([net(places[:, latent]) for latent, net in enumerate(self.features)], 1)
        x = x * (0.95 + 0.1 * torch.rand_like(x))
        return (-(x[..., None, :] - x[..., None, :, :]).square().sum(-1) / 2).exp()

    def forward(self, panels: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Sampled (n, 9, latents) codes, their (n, 9) divergences and the axes' (n,). `panels` may omit the ninth."""
        ninth = 0, 0, 0, 9 - panels.shape[1]
        mean, deviation = gaussian(F.pad(self.encoder(panels), ninth))
        seen = self.axis_encoder(panels[:, :8]).flatten(1)
        axes = gaussian(torch.stack([net(seen) for net in self.axes], 1))
        kernels, codes = self.kernels(draw(*axes).view(-1, 2, self.latents, 3, AXIS)), draw(mean, deviation)
        predicted, variance = conditional(kernels, codes.mT, ~hidden[:, None], self.jitter)
        hidden = hidden[..., None]
        mean, deviation = predicted.mT.where(hidden, mean), variance.mT.clamp(min=1e-5).where(hidden, deviation)
        return draw(mean, deviation).where(hidden, codes), divergence(mean, deviation), divergence(*axes).sum(1)


class GpVae(PaintSolver):
    painted = "sample"

    @dataclass
    class Config:
        steps: int = 16_000
        batch: int = 128
        latents: int = 5
        beta: float = 30.0  # the weight of the axis latents' KL
        gamma: float = 30.0  # and of the panels'
        jitter: float = 1e-4
        lr: float = 1e-3
        decay: bool = True  # warm the rate up and let it fall; else it is constant
        validate_every: int = 0  # steps; 0 keeps the last checkpoint
        compile: bool = True

        def __post_init__(self) -> None:
            if self.jitter <= 0:
                raise ValueError("jitter must be above 0, since the kernels are often singular.")

    presets = {
        "quick": {"steps": 1_000, "batch": 8},
        "paper": {
            "steps": 40_000,
            "batch": 256,
            "lr": 1e-4,
            "decay": False,
            "validate_every": 200,
            "precision": "float32",
        },
    }

    @builder
    def build(self) -> None:
        self.net = Network(self.config.latents, self.config.jitter)

    def fit(self, train: Problems, run: Run) -> None:
        require_side(train)
        config = self.config
        step = fast_step(self.net, self.loss, config, clip=10.0)
        for _ in run.steps(config.steps, keep_best_every=config.validate_every, net=self.net, step=step):
            run.log(loss=step(train.sample(config.batch).panels()))

    def loss(self, panels: Tensor) -> Tensor:
        panels, last = panels / 255, torch.arange(9, device=panels.device)[None] == 8
        codes, panel_kl, axis_kl = self.net(panels[:, :8], last)
        each_panel = surprise(panels, self.net.decoder(codes)) + self.config.gamma * panel_kl
        return each_panel.mean() + self.config.beta * axis_kl.mean()

    def paint(self, panels: Tensor, hidden: Tensor) -> Tensor:
        return panels.index_put((hidden,), self.decode(self.net(panels, hidden)[0][hidden]))

    def encode(self, panels: Tensor) -> Tensor:
        return gaussian(self.net.encoder(panels))[0]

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
