"""All that the fast path asks of CUDA itself. `ravenbench check` puts stand-ins with the same methods in its place."""

import gc
from collections.abc import Callable
from typing import Protocol

import torch
from torch import Tensor

Step = Callable[[], Tensor]


class Graphs(Protocol):
    warm_up_steps: int

    def run(self, step: Step) -> Tensor:
        """Takes one step, outside any graph."""

    def capture(self, step: Step) -> Step:
        """Records `step` without taking it. Each call of the result takes it, on the same memory and with no Python."""


class CudaGraphs:
    warm_up_steps = 5  # the eager ones, then the compiler's and cuDNN's searches

    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.stream = torch.cuda.Stream(device)  # the default stream cannot be captured
        torch.backends.cudnn.benchmark = True

    def run(self, step: Step) -> Tensor:
        main = torch.cuda.current_stream(self.device)
        self.stream.wait_stream(main)
        try:
            with torch.cuda.device(self.device), torch.cuda.stream(self.stream):
                return step()
        finally:
            main.wait_stream(self.stream)

    def capture(self, step: Step) -> Step:
        gc.collect()  # an earlier graph that is freed during this capture would spoil it
        generator = torch.cuda.default_generators[self.device.index]
        spare = generator.clone_state()
        # If a capture fails, torch leaves its stream current. Ours is entered outside it, so that it is always left.
        with torch.cuda.device(self.device), torch.cuda.stream(self.stream):
            graph = torch.cuda.CUDAGraph()
            try:
                with torch.cuda.graph(graph, stream=self.stream):
                    output = step()
            except Exception:
                generator.graphsafe_set_state(spare)  # older torch leaves it capturing, and refuses every later draw
                raise

        def replay() -> Tensor:
            with torch.cuda.device(self.device):
                graph.replay()
            return output

        return replay
