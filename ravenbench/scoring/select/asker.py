"""Asking a solver to select. A painter paints the missing panel, and the nearest candidate is its choice."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ...data.problems import Problems
from ...data.resize import resize
from ...data.shape import Shape
from ...data.task import Data, Pixels, Predictions
from ...plugins.solver import Solver
from ..asking import checked, in_batches
from ..kind import Asker
from ..paint.asker import last_hidden, paint

PAINTER_SIZE = 64  # a painter that selects sees panels no larger than this


class SelectAsker(Asker):
    def answer(self, solver: Any, problems: Problems) -> Tensor:
        """(n, candidates) scores."""
        shape = problems.shape
        if hasattr(solver, "predict"):
            return checked(solver.predict(problems), (len(problems), shape.candidates), "predict")
        side = problems[:0].panels().shape[-1]
        panels = problems.panels(min(PAINTER_SIZE, side)) / 255
        matrices = panels[:, : shape.cells]  # the first candidate stands in the hole, and is blanked
        painting = paint(solver, matrices, last_hidden(matrices))[:, -1:]
        return -(painting - panels[:, shape.context :]).square().mean((2, 3))

    def predict(self, solver: Solver, problems: Problems, target: np.ndarray | None, seed: int) -> Predictions:
        scores = in_batches(solver, problems, seed, lambda batch, _: self.answer(solver, batch))
        tie_breaks = torch.rand(scores.shape, generator=torch.Generator().manual_seed(seed + 1), dtype=torch.float64)
        best = scores == scores.max(1, keepdim=True).values
        choice = torch.where(best, tie_breaks, -1).argmax(1).numpy().astype(np.uint8)
        return {"choice": choice, "scores": scores.float().numpy(), "correct": choice == target}

    def adapt(self, data: Data, shape: Shape) -> tuple[Data, Shape]:
        assert data.target is not None
        return replace(data, pixels=Completed(data.pixels, data.target, shape.cells)), replace(shape, candidates=0)


@dataclass(frozen=True)
class Completed:
    """Selection problems as whole matrices: the context, then the right candidate."""

    pixels: Pixels
    target: np.ndarray
    cells: int

    @property
    def shape(self) -> tuple[int, ...]:
        side = min(PAINTER_SIZE, self.pixels.shape[-1])
        return len(self.target), self.cells, side, side

    def __getitem__(self, key: tuple[np.ndarray, slice]) -> np.ndarray:
        problems, which = key
        last = self.cells - 1
        panels = np.array(self.pixels[problems, :])
        panels[:, last] = panels[np.arange(len(panels)), last + self.target[problems].astype(int)]
        return resize(torch.from_numpy(panels[:, : self.cells][:, which]), self.shape[-1]).numpy()
