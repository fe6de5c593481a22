"""Some problems of a data set on one device: their labels, and their panels at any size."""

import numpy as np
import torch
from torch import Tensor

from .data import Data
from .resize import resize

CPU_BYTES = 2.1e9  # the most drawn panels to keep in main memory
GPU_SHARE = 0.4  # and the largest share of a GPU's free memory


class Store:
    """With `keep`, panels are drawn once and kept, if they fit. Nothing depends on whether they do."""

    def __init__(self, data: Data, problems: np.ndarray, device: torch.device, keep: bool = False) -> None:
        self.data, self.device, self.keep = data, device, keep
        self.problems = problems
        self._problems = torch.tensor(problems, device=device)
        self._labels: dict[str, Tensor] = {}
        self._kept: dict[int, Tensor | None] = {}
        self._drawn: dict[int, Tensor] = {}

    def numbers(self, index: Tensor) -> np.ndarray:
        """Where those problems stand in the data."""
        return self.problems[index.cpu().numpy()]

    def label(self, name: str) -> Tensor | None:
        if name not in self._labels and (values := getattr(self.data, name)) is not None:
            label = torch.tensor(values[self.problems], device=self.device)
            self._labels[name] = label.long() if label.ndim == 1 else label
        return self._labels.get(name)

    def panels(self, index: Tensor, which: slice, size: int | None) -> Tensor:
        side = self.data.pixels.shape[-1]
        size = size or side
        smallest = min(size, side)  # enlarging is cheap, and keeping it is not
        if smallest not in self._kept:
            self._kept[smallest] = self._reserve(smallest)
        kept = self._kept[smallest]
        if kept is None:
            return self._draw(index, which, size)
        if self.device.type == "cpu":  # a CPU can ask what is missing at no cost, so it draws only what is used
            missing = index[~self._drawn[smallest][index]].unique()
            kept[missing], self._drawn[smallest][missing] = self._draw(missing, slice(None), smallest), True
        return resize(kept[index, which], size)

    def _reserve(self, size: int) -> Tensor | None:
        shape = len(self.problems), self.data.pixels.shape[1], size, size
        if not self.keep:
            return None
        if self.device.type == "cuda" and np.prod(shape) < GPU_SHARE * torch.cuda.mem_get_info(self.device)[0]:
            return self._draw(torch.arange(shape[0], device=self.device), slice(None), size)
        if self.device.type == "cpu" and np.prod(shape) < CPU_BYTES:
            self._drawn[size] = torch.zeros(shape[0], dtype=torch.bool)
            return torch.empty(shape, dtype=torch.uint8)
        return None

    def _draw(self, index: Tensor, which: slice, size: int) -> Tensor:
        pixels, cpu = self.data.pixels, self.device.type == "cpu"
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
