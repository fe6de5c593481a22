"""The two kinds of solver."""

from dataclasses import dataclass
from typing import Any, ClassVar

from torch import Tensor, nn

from .errors import UsageError
from .problems import Problems
from .training import Run


class Solver:
    """Settings live in a nested dataclass named Config. Its defaults are the `default` preset."""

    presets: ClassVar[dict[str, dict[str, Any]]] = {}  # what each other preset changes
    config: Any

    @dataclass
    class Config:
        pass

    def fit(self, train: Problems, run: Run) -> None:
        """Builds the networks and trains them. A solver that does not learn can leave it out."""


class SelectSolver(Solver):
    def predict(self, problems: Problems) -> Tensor:
        """(n, 8) scores for the candidates. The highest is the solver's choice."""
        raise UsageError(f"{type(self).__name__} needs a method predict(self, problems) that returns (n, 8) scores.")


class PaintSolver(Solver):
    """May also have `encode(panels)`, `decode(codes)` and `sample(count, side)`, for more metrics and pictures."""

    painted: str = "mean"  # or "sample", if `paint` draws from a distribution

    def paint(self, panels: Tensor, hidden: Tensor) -> Tensor:
        """(n, 9, h, w) panels in [0, 1], zero where the (n, 9) mask is true -> all nine. Only the hidden count."""
        raise UsageError(f"{type(self).__name__} needs a method paint(self, panels, hidden).")


def kinds_of(cls: type) -> tuple[str, ...]:
    kinds = tuple(kind for kind, base in (("select", SelectSolver), ("paint", PaintSolver)) if issubclass(cls, base))
    if not kinds:
        raise UsageError(f"{cls.__name__} is not a solver. Subclass ravenbench.SelectSolver or PaintSolver.")
    return kinds


def networks(solver: Solver) -> nn.ModuleList:
    return nn.ModuleList(value for value in vars(solver).values() if isinstance(value, nn.Module))
