"""The geometry of the page's charts. Places run from 0 to 1, and the template draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from statistics import fmean

import numpy as np

from .board import Line


@dataclass(frozen=True)
class Axis:
    ticks: list[float]
    log: bool

    def place(self, value: float) -> float:
        if self.log:
            return log10(max(value, self.ticks[0]) / self.ticks[0]) / log10(self.ticks[-1] / self.ticks[0])
        return value / self.ticks[-1]


PERCENT = Axis([0, 25, 50, 75, 100], log=False)


def decades(values: Sequence[float], least: float) -> Axis:
    low = floor(log10(max(min(values), least)))
    high = ceil(log10(max(*values, least)))
    return Axis([10.0**power for power in range(low, max(high, low + 1) + 1)], log=True)


def curve(points: np.ndarray) -> str:
    """(n, 2) steps and values -> an SVG polyline that fills 100 x 100."""
    scaled = 100 * (points - points.min(0)) / np.maximum(np.ptp(points, axis=0), 1e-30)
    return " ".join(f"{x:.1f},{100 - y:.1f}" for x, y in scaled.tolist())


def by_rule(line: Line) -> dict[str, dict[str, float]]:
    """Accuracy for each rule and attribute, as the mean of the seeds."""
    grid: dict[str, dict[str, float]] = {}
    for group in line.first.metrics.get("by_rule", {}):
        rule, _, attribute = str(group).partition("/")
        values = [row.metrics["by_rule"][group][0] for row in line.rows if group in row.metrics.get("by_rule", {})]
        grid.setdefault(rule, {})[attribute] = fmean(values)
    return grid
