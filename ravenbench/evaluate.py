"""Asking a trained solver for its answers, under the protocol."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import combinations
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .data import Probe
from .errors import UsageError
from .problems import Problems
from .progress import progress
from .solver import Solver, networks

PAINTER_SIZE = 64  # a painter that selects sees panels no larger than this
Predictions = dict[str, np.ndarray]


@contextmanager
def answering(solver: Solver, device: torch.device, seed: int) -> Iterator[None]:
    """No gradients, networks in evaluation mode, and random draws that neither depend on training nor disturb it."""
    nets = networks(solver)
    modes = [(module, module.training) for module in nets.modules()]
    nets.eval()
    others = [] if device.type == "cpu" else [device]
    with torch.no_grad(), torch.random.fork_rng(others, device_type=device.type if others else "cuda"):
        torch.manual_seed(seed)
        try:
            yield
        finally:
            for module, training in modes:
                module.training = training


def checked(output: Any, shape: tuple[int, ...], method: str) -> Tensor:
    if not isinstance(output, Tensor):
        raise UsageError(f"{method} must return a torch.Tensor of shape {shape}, not a {type(output).__name__}.")
    if output.shape != shape:
        raise UsageError(f"{method} must return shape {shape}, not {tuple(output.shape)}.")
    if output.isnan().any():
        raise UsageError(f"{method} returned NaN. Look for a division by zero, or train with a lower lr.")
    return output


def scores(solver: Any, problems: Problems) -> Tensor:
    """(n, 8). A painter paints the last panel, and each candidate scores by how near it is to the painting."""
    if hasattr(solver, "predict"):
        return checked(solver.predict(problems), (len(problems), 8), "predict")
    panels = problems.panels(min(PAINTER_SIZE, problems._store.data.pixels.shape[-1])) / 255
    return -(paint(solver, panels[:, :9], last_hidden(panels))[:, 8:] - panels[:, 8:]).square().mean((2, 3))


def paint(solver: Any, panels: Tensor, hidden: Tensor) -> Tensor:
    """The only way that a painter is called: on a copy, with the hidden panels blanked."""
    given = panels.masked_fill(hidden[..., None, None], 0)
    painted = checked(solver.paint(given, hidden.clone()), tuple(panels.shape), "paint")
    if not painted.is_floating_point():
        raise UsageError(f"paint must return floats from 0 to 1, not {painted.dtype}.")
    painted = torch.where(hidden[..., None, None], painted.to(panels), panels)
    if painted.isinf().any():
        raise UsageError("paint returned infinite values, where floats from 0 to 1 are expected.")
    return painted


def choices(solver: Solver, problems: Problems, seed: int) -> Predictions:
    every = _in_batches(solver, problems, seed, lambda part, _: scores(solver, part))
    luck = torch.rand(every.shape, generator=torch.Generator().manual_seed(seed + 1), dtype=torch.float64)
    best = every == every.max(1, keepdim=True).values
    choice = torch.where(best, luck, -1).argmax(1).numpy().astype(np.uint8)
    return {"choice": choice, "scores": every.float().numpy()}


def errors(solver: Solver, problems: Problems, seed: int) -> Predictions:
    """Mean squared errors: with each panel hidden alone, with three hidden, and with a row hidden."""
    single = torch.eye(9, dtype=torch.bool, device=problems.device)
    several = torch.stack([single[list(three)].any(0) for three in combinations(range(9), 3)])
    rows = single.view(3, 3, 9).any(1)

    def measure(part: Problems, places: Tensor) -> Tensor:
        panels = part.panels() / 255
        masks = [*single[:, None].expand(9, len(part), 9), several[places % len(several)], rows[places % 3]]
        squared = ((paint(solver, panels, hidden) - panels).square().mean((2, 3)) for hidden in masks)
        return torch.stack([error.sum(1) / hidden.sum(1) for error, hidden in zip(squared, masks)], 1)

    every = _in_batches(solver, problems, seed, measure).numpy()
    return {"errors": every[:, :9], "several": every[:, 9], "row": every[:, 10]}


def examples(solver: Solver, problems: Problems, seed: int) -> Predictions:
    """uint8 (n, 10, side, side), for reports to show: nine true panels, then the painting of the last."""
    panels = problems.panels()
    with answering(solver, problems.device, seed):
        painted = paint(solver, panels / 255, last_hidden(panels))[:, 8:]
    return {"examples": torch.cat([panels, (255 * painted.clamp(0, 1)).round().byte()], 1).cpu().numpy()}


def last_hidden(panels: Tensor) -> Tensor:
    return (torch.arange(9, device=panels.device) == 8).expand(len(panels), 9)


def encode(solver: Any, panels: Tensor) -> Tensor:
    code = solver.encode(panels)
    return checked(code, (len(panels), code.shape[-1] if isinstance(code, Tensor) and code.ndim else 1), "encode")


def codes(solver: Any, probe: Probe, device: torch.device, seed: int) -> Predictions:
    parts = []
    with answering(solver, device, seed):
        for start in range(0, len(probe.concepts), 256):
            panels = torch.tensor(probe.draw(probe.concepts[start : start + 256]), device=device) / 255
            parts.append(encode(solver, panels).half().cpu())
    if not (every := torch.cat(parts)).isfinite().all():
        raise UsageError("encode returned values beyond 65,504, which cannot be stored. Scale them down.")
    return {"codes": every.numpy()}


def batch_size(solver: Solver) -> int:
    batch = getattr(solver.config, "batch", None)
    return max(batch, 2) if isinstance(batch, int) else 256


def _in_batches(solver: Solver, problems: Problems, seed: int, ask: Callable[[Problems, Tensor], Tensor]) -> Tensor:
    """Asks in shuffled order, in batches that fit wherever training's did, and answers in the order of `problems`."""
    order = torch.randperm(len(problems), generator=torch.Generator().manual_seed(seed))
    parts = []
    with answering(solver, problems.device, seed), progress("scoring", len(problems)) as update:
        for places in order.to(problems.device).split(batch_size(solver)):
            parts.append(ask(problems[places], places).cpu())
            update(min(len(parts) * len(parts[0]), len(problems)), "")
    return torch.cat(parts)[order.argsort()]
