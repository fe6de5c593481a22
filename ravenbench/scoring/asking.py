"""Asking a trained solver for its answers, under the protocol. This part is the same for every kind of task."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

import torch
from torch import Tensor, nn
from torch.nn.modules.module import register_module_forward_pre_hook

from ..data.problems import Problems
from ..plugins.networks import networks
from ..plugins.solver import Solver
from ..system.errors import UsageError
from ..system.progress import progress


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


@contextmanager
def evaluation_mode_required(solver: Solver) -> Iterator[None]:
    """Of the layers that the harness cannot find, and so cannot switch. One that it has switched may switch back."""
    known = set(networks(solver).modules())

    def look(module: nn.Module, _: object) -> None:
        drops = "Dropout" in type(module).__name__ and getattr(module, "p", 1) > 0
        if module.training and module not in known and (drops or getattr(module, "track_running_stats", False)):
            raise UsageError(
                f"a {type(module).__name__} is in training mode while the solver answers. "
                "Keep its network in an attribute of the solver, or call .eval() on it."
            )

    with register_module_forward_pre_hook(look):
        yield


def checked(output: object, shape: tuple[int, ...], method: str) -> Tensor:
    if not isinstance(output, Tensor):
        raise UsageError(f"{method} must return a torch.Tensor of shape {shape}, not a {type(output).__name__}.")
    if output.shape != shape:
        raise UsageError(f"{method} must return shape {shape}, not {tuple(output.shape)}.")
    if output.isnan().any():
        raise UsageError(f"{method} returned NaN. Look for a division by zero, or train with a lower lr.")
    return output


def batch_size(solver: Solver) -> int:
    """The training batch, so that scoring fits wherever training did."""
    batch = getattr(solver.config, "batch", None)
    return max(batch, 2) if isinstance(batch, int) else 256


def in_batches(solver: Solver, problems: Problems, seed: int, ask: Callable[[Problems, Tensor], Tensor]) -> Tensor:
    """Asks in shuffled order, and answers in the order of `problems`. `ask` gets a batch and its places in that."""
    order = torch.randperm(len(problems), generator=torch.Generator().manual_seed(seed))
    parts: list[Tensor] = []
    done = 0
    with answering(solver, problems.device, seed), progress("scoring", len(problems)) as update:
        for places in order.to(problems.device).split(batch_size(solver)):
            with nullcontext() if parts else evaluation_mode_required(solver):
                parts.append(ask(problems[places], places).cpu())
            done += len(places)
            update(done, "")
    return torch.cat(parts)[order.argsort()]
