"""Some problems of a data set on one device: their labels, and their panels at any size."""

from math import prod

import numpy as np
import torch
from torch import Tensor

from ..system.memo import Memo
from .resize import resize
from .shape import Shape
from .task import Data

CPU_BYTES = 5.8e9  # the most drawn panels to keep in main memory
QUICK_CPU_BYTES = 2.9e9  # so that a first look fits a small laptop
GPU_SHARE = 0.4  # and the largest share of a GPU's free memory


class Store:
    """With `keep`, panels are drawn once and kept in memory, if there is room. The result is the same either way."""

    def __init__(
        self, data: Data, shape: Shape, problems: np.ndarray, device: torch.device, keep: bool = False
    ) -> None:
        self.data = data
        self.shape = shape
        self.device = device
        self.keep = keep
        self.cpu_bytes = CPU_BYTES
        self.memo = Memo()
        self.problems = problems
        self._problems = torch.tensor(problems, device=device)
        self._labels: dict[str, Tensor] = {}
        self._kept: dict[tuple[int, int], Tensor | None] = {}
        self._drawn: dict[tuple[int, int], Tensor] = {}

    def numbers(self, index: Tensor) -> np.ndarray:
        """The indices in `data` of the store's problems at `index`."""
        return self.problems[index.cpu().numpy()]

    def lacking(self, name: str) -> int:
        """How many of the problems lack a label that others have."""
        return int(self.data.unlabelled[name][self.problems].sum()) if name in self.data.unlabelled else 0

    def label(self, name: str) -> Tensor | None:
        if name not in self._labels and (values := getattr(self.data, name)) is not None and not self.lacking(name):
            label = torch.tensor(values[self.problems], device=self.device)
            self._labels[name] = label.long() if label.ndim == 1 else label
        return self._labels.get(name)

    def panels(self, index: Tensor, which: slice, size: int | None) -> Tensor:
        _, count, side, _ = self.data.pixels.shape
        size = size or side
        smallest = min(size, side)  # enlarging is cheap, and keeping it is not
        # The context is kept apart from the rest, since many solvers train on only one of the two.
        start, stop, _ = which.indices(count)
        context = self.shape.context
        parts = [part for part in ((0, context), (context, count)) if start < part[1] and part[0] < stop]
        panels = [self._part(index, *part, smallest) for part in parts]
        return resize(panels[0] if len(panels) == 1 else torch.cat(panels, 1), size)

    def _part(self, index: Tensor, start: int, stop: int, size: int) -> Tensor:
        key = start, size
        if key not in self._kept:
            self._kept[key] = self._reserve(start, stop, size)
        kept = self._kept[key]
        if kept is None:
            return self._draw(index, slice(start, stop), size)
        if self.device.type == "cpu":  # a CPU can ask what is missing at no cost, so it draws only what is used
            missing = index[~self._drawn[key][index]].unique()
            if len(missing):
                kept.index_copy_(0, missing, self._draw(missing, slice(start, stop), size))
                self._drawn[key][missing] = True
        return kept.index_select(0, index)

    def _reserve(self, start: int, stop: int, size: int) -> Tensor | None:
        shape = len(self.problems), stop - start, size, size
        if not self.keep:
            return None
        held = sum(kept.numel() for kept in self._kept.values() if kept is not None)
        if self.device.type == "cuda":
            free, _ = torch.cuda.mem_get_info(self.device)
            if held + prod(shape) < GPU_SHARE * (held + free):
                return self._draw(torch.arange(shape[0], device=self.device), slice(start, stop), size)
        if self.device.type == "cpu" and held + prod(shape) < self.cpu_bytes:
            self._drawn[start, size] = torch.zeros(shape[0], dtype=torch.bool)
            return torch.from_numpy(np.empty(shape, np.uint8))  # NumPy asks for huge pages, which fill sooner
        return None

    def _draw(self, index: Tensor, which: slice, size: int) -> Tensor:
        pixels = self.data.pixels
        cpu = self.device.type == "cpu"
        count = len(range(pixels.shape[1])[which])
        panels = torch.empty(len(index), count, size, size, dtype=torch.uint8, device=self.device)
        chunk = 4 if cpu else 256  # problems at a time: within a CPU's cache, or a few hundred MB of a GPU
        for start in range(0, len(index), chunk):
            problems = self._problems[index[start : start + chunk]]
            if hasattr(pixels, "on_device") and not cpu:
                drawn = pixels.on_device(problems, which)
            else:
                drawn = torch.from_numpy(np.ascontiguousarray(pixels[problems.cpu().numpy(), which])).to(self.device)
            panels[start : start + chunk] = resize(drawn, size)
        return panels
