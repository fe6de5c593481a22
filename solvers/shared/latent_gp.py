"""The GP-VAE's networks: Gaussian processes over the grid, between an encoder and a decoder of single panels."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .layers import mlp
from .panel_vae import (
    Decoder,
    Encoder,
    LightDecoder,
    LightEncoder,
    kl_divergence,
    mean_and_deviation,
    posterior,
    reparameterize,
)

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


class Processes(nn.Module):
    """A process for each latent. `axes` infers the rows' and columns' latents, and `features` makes them a kernel."""

    encoder: nn.Module
    decoder: nn.Module

    def __init__(self, latents: int, jitter: float, seen: int, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.latents = latents
        self.jitter = jitter
        self.axes = nn.ModuleList(mlp(seen, 128, 2 * latents * 3 * AXIS) for _ in ("rows", "columns"))
        self.features = nn.ModuleList(mlp(2 * AXIS, *widths, 8).append(nn.Tanh()) for _ in range(latents))

    def kernels(self, axes: Tensor) -> Tensor:
        """(n, 2, latents, side, 4) latents of rows and columns -> (n, latents, side^2, side^2)."""
        rows, columns = torch.broadcast_tensors(axes[:, 0, :, :, None], axes[:, 1, :, None])
        places = torch.cat([rows, columns], -1).flatten(2, 3)
        # Near-singular kernels need more than bf16.
        with torch.autocast("cuda" if axes.is_cuda else "cpu", enabled=False):
            x = torch.stack([net(places[:, latent]) for latent, net in enumerate(self.features)], 1)
        x = x * (0.95 + 0.1 * torch.rand_like(x))
        return (-(x[..., None, :] - x[..., None, :, :]).square().sum(-1) / 2).exp()

    def sample_kernels(self, seen: Tensor) -> tuple[Tensor, Tensor]:
        """From (n, features) of the visible panels: kernels, and the (n,) KL of the axis latents behind them."""
        axes = mean_and_deviation(torch.stack([net(seen) for net in self.axes], 1))
        return self.kernels(reparameterize(*axes).view(-1, 2, self.latents, 3, AXIS)), kl_divergence(*axes).sum(1)

    def condition(self, kernels: Tensor, codes: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor]:
        """The (n, 9, latents) mean and deviation of the codes, given those that are not hidden."""
        mean, variance = conditional(kernels, codes.mT, ~hidden[:, None], self.jitter)
        return mean.mT, variance.mT.clamp(min=1e-5)


class PaperNetwork(Processes):
    def __init__(self, latents: int, jitter: float) -> None:
        super().__init__(latents, jitter, seen=8 * 64, widths=(32, 64, 64, 64))
        self.encoder = posterior(latents)
        self.decoder = Decoder(latents)
        self.axis_encoder = Encoder(32, 32, 32, 64, 64)

    def forward(self, panels: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Sampled (n, 9, latents) codes, their (n, 9) divergences and the axes' (n,). `panels` may omit the ninth."""
        ninth = 0, 0, 0, 9 - panels.shape[1]
        mean, deviation = mean_and_deviation(F.pad(self.encoder(panels), ninth))
        kernels, axis_kl = self.sample_kernels(self.axis_encoder(panels[:, :8]).flatten(1))
        codes = reparameterize(mean, deviation)
        predicted, spread = self.condition(kernels, codes, hidden)
        hidden = hidden[..., None]
        mean = predicted.where(hidden, mean)
        deviation = spread.where(hidden, deviation)
        return reparameterize(mean, deviation).where(hidden, codes), kl_divergence(mean, deviation), axis_kl


class LightNetwork(Processes):
    """Narrower, and each panel is read once: the axis encoder starts from the panel encoder's features."""

    encoder: nn.Sequential

    def __init__(self, latents: int, jitter: float) -> None:
        super().__init__(latents, jitter, seen=9 * 64, widths=(32, 32))
        self.encoder = nn.Sequential(LightEncoder(128), nn.Linear(128, 2 * latents))
        self.decoder = LightDecoder(latents)
        self.axis_encoder = nn.Sequential(nn.Linear(128, 64), nn.ReLU())
        self._start_informative()

    @torch.no_grad()
    def _start_informative(self) -> None:
        """Under PyTorch's initial weights all nine places look alike, and the processes stay at the context's mean."""
        for layer in self.features.modules():
            if isinstance(layer, nn.Linear):
                gain = 0.3 if layer.out_features == 8 else 1.0
                nn.init.kaiming_normal_(layer.weight).mul_(gain)
        for layer in self.axes.modules():
            if isinstance(layer, nn.Linear) and layer.in_features == 128:
                layer.bias[layer.out_features // 2 :] = -2  # the logarithms of the deviations

    def read(self, panels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For each panel by itself: its code's mean and deviation, and what the axis encoder sees of it."""
        features = self.encoder[0](panels)
        return *mean_and_deviation(self.encoder[1](features)), self.axis_encoder(features)

    def predict(self, codes: Tensor, seen: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The mean and deviation of the codes given the visible ones, and the axes' KL."""
        kernels, axis_kl = self.sample_kernels((seen * ~hidden[..., None]).flatten(1))
        return *self.condition(kernels, codes, hidden), axis_kl
