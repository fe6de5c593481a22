"""The fast path: one training step that is tuned on CUDA and plain anywhere else."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor, nn

from . import precision
from .errors import UsageError

WARM_UP = 4  # steps before capture, for the count of FLOPs, the compiler, cuDNN's search and the optimiser's state


def warm_decay(steps: int) -> Callable[[int], float]:
    """A factor on the learning rate: up over the first 5% of `steps`, and down to nothing over the second half."""
    return lambda step: max(0.0, min((step + 1) / max(0.05 * steps, 1), 1.0, 2 * (steps - step) / max(steps, 1)))


class FastStep:
    """Calling it computes `loss(*inputs)`, updates `net`, and returns the loss.

    It runs in the run's `precision`. On CUDA it is also compiled, and replayed as one CUDA graph. So `loss`
    may not wait for the device (no `.item()`, no `if` on a tensor), inputs keep their shapes, and whatever changes
    between steps is an input.
    """

    def __init__(
        self,
        net: nn.Module,
        loss: Callable[..., Tensor],
        *,
        lr: float,
        weight_decay: float = 0.0,
        betas: tuple[float, float] = (0.9, 0.999),
        optimizer: type[torch.optim.Adam] = torch.optim.AdamW,
        schedule: Callable[[int], float] | None = None,
        clip: float | None = None,
        compile: bool = True,
    ) -> None:
        for parameter in net.parameters():
            if parameter.ndim == 4:
                parameter.data = parameter.data.to(memory_format=torch.channels_last)
        self._parameters = [parameter for parameter in net.parameters() if parameter.requires_grad]
        self._device = self._parameters[0].device
        self._cuda = self._device.type == "cuda"
        self._bf16 = precision.current(self._device) == "bfloat16"
        self._loss = torch.compile(loss, dynamic=False) if compile and self._cuda else loss
        self._lr, self._schedule, self._clip = lr, schedule, clip
        self._optimizer = optimizer(
            self._parameters,
            lr=torch.tensor(float(lr), device=self._device) if self._cuda else lr,  # a graph would freeze a float
            betas=betas,
            weight_decay=weight_decay,
            fused=self._device.type in ("cpu", "cuda"),
            capturable=self._cuda,
        )
        self._steps = self._warmed = 0
        self._graph: torch.cuda.CUDAGraph | None = None
        if self._cuda:
            torch.backends.cudnn.benchmark = True
            self._stream = torch.cuda.Stream(self._device)

    def __call__(self, *inputs: Tensor | float) -> Tensor:
        tensors = [x if isinstance(x, Tensor) else torch.full((), float(x), device=self._device) for x in inputs]
        lr = self._lr * (self._schedule(self._steps) if self._schedule else 1)
        self._steps += 1
        group = self._optimizer.param_groups[0]
        if not self._cuda:
            group["lr"] = lr
            return self._step(tensors)
        group["lr"].fill_(lr)
        return self._warm_up(tensors) if self._warmed < WARM_UP else self._replay(tensors)

    def _step(self, inputs: list[Tensor]) -> Tensor:
        self._optimizer.zero_grad(set_to_none=True)
        with torch.autocast(self._device.type, torch.bfloat16, cache_enabled=False) if self._bf16 else nullcontext():
            loss = self._loss(*inputs)
        loss.backward(inputs=self._parameters)  # another network in the loss, such as a critic, is left alone
        if self._clip is not None:
            nn.utils.clip_grad_norm_(self._parameters, self._clip)
        self._optimizer.step()
        return loss.detach()

    def _warm_up(self, inputs: list[Tensor]) -> Tensor:
        self._warmed += 1
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            loss = self._step(inputs)
        torch.cuda.current_stream().wait_stream(self._stream)
        return loss

    def _replay(self, inputs: list[Tensor]) -> Tensor:
        if self._graph is None:
            self._inputs = [tensor.clone() for tensor in inputs]
            self._optimizer.zero_grad(set_to_none=True)
            self._graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(self._graph, stream=self._stream):
                self._output = self._step(self._inputs)
        for held, tensor in zip(self._inputs, inputs, strict=True):
            if held.shape != tensor.shape:
                raise UsageError(f"a FastStep's inputs must keep their shapes: {held.shape} became {tensor.shape}.")
            held.copy_(tensor)
        self._graph.replay()
        return self._output.clone()

    def state_dict(self) -> dict[str, Any]:
        return {"steps": self._steps, "moments": self._optimizer.state_dict()["state"]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._steps, self._warmed, self._graph = state["steps"], 0, None
        self._optimizer.load_state_dict({**self._optimizer.state_dict(), "state": state["moments"]})
