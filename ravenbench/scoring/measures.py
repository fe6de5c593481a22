"""One figure of a row: its direction, how it is written, its interval and its paired test."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from math import hypot, sqrt
from typing import Any, Literal

import numpy as np

from . import paired

Metrics = dict[str, Any]  # a row's: numbers, intervals, and tables of them
Form = Literal["percent", "error", "score", "number"]
FORMATS: dict[Form, str] = {"percent": ".1f", "error": ".2e", "score": ".3f", "number": ".4g"}


@dataclass(frozen=True)
class Measure:
    """A `percent` is the share of problems that are true. Any other form is a mean of numbers."""

    name: str
    form: Form
    higher_is_better: bool = True
    title: str = ""  # for a table's heading, if the name will not do

    @property
    def heading(self) -> str:
        return self.title or self.name

    @property
    def scale(self) -> int:
        return 100 if self.form == "percent" else 1

    @property
    def direction(self) -> str:
        unit = " in percent" if self.form == "percent" else ""
        return f"{self.heading}{unit}, {'higher' if self.higher_is_better else 'lower'} is better"

    def shown(self, value: float) -> float:
        """As every report rounds it: once, with halves away from zero, and never up to perfect."""
        if self.form == "number":
            return rounded(value)
        written = Decimal(f"{value:.12g}")  # so that a mean of exactly a half is not lost to binary fractions
        if self.form == "error":
            return float(Context(3, ROUND_HALF_UP).create_decimal(written))
        unit, perfect = ("0.1", 100) if self.form == "percent" else ("0.001", 1)
        result = written.quantize(Decimal(unit), ROUND_HALF_UP, Context(400))
        if result == perfect and value < perfect:
            result -= Decimal(unit)
        return float(result) + 0.0  # which turns -0.0 into 0.0

    def text(self, value: float) -> str:
        return format(self.shown(value), FORMATS[self.form]).replace("e-0", "e-")

    def signed(self, value: float) -> str:
        return f"+{self.text(value)}" if self.shown(value) >= 0 else self.text(value)

    def with_spread(self, value: float | None, spread: float | None = None) -> str:
        if value is None:
            return ""
        return self.text(value) if spread is None else f"{self.text(value)} ± {self.text(spread)}"

    def bracketed(self, interval: Sequence[float]) -> str:
        return f"[{self.text(interval[0])}, {self.text(interval[1])}]"

    def beats(self, value: float, other: float) -> bool:
        return value > other if self.higher_is_better else value < other

    def stored(self, mean: float) -> float:
        """The mean of a value for each problem, as a row holds it."""
        return round(100 * float(mean), 2) if self.form == "percent" else rounded(mean)

    def estimate(self, values: np.ndarray) -> list[float]:
        """From a value for each problem: the figure, and the two ends of its 95% interval."""
        if self.form == "percent":
            return [self.stored(share) for share in (values.mean(), *wilson(int(values.sum()), len(values)))]
        mean = values.astype(float).mean()
        half = student_half_width(values.astype(float))
        low = max(mean - half, 0) if self.form == "error" else mean - half
        return [rounded(value) for value in (mean, low, mean + half)]

    def entries(self, values: np.ndarray, name: str = "") -> Metrics:
        """The same, as a row holds it."""
        name = name or self.name
        figure, *interval = self.estimate(values)
        return {name: figure, f"{name}_ci": interval}

    def difference(self, a: np.ndarray, b: np.ndarray) -> paired.Difference:
        """The paired test of two (seeds, problems) arrays, in this measure's units."""
        value, low, high, p, test = paired.difference(a, b)
        return paired.Difference(self.scale * value, self.scale * low, self.scale * high, p, test)

    def unpaired_difference(self, a: np.ndarray, b: np.ndarray) -> list[float]:
        """Of the means over different problems, with Newcombe's interval, which is made from the interval of each."""
        mean_a, low_a, high_a = self.estimate(a)
        mean_b, low_b, high_b = self.estimate(b)
        gap = mean_a - mean_b
        ends = gap - hypot(mean_a - low_a, high_b - mean_b), gap + hypot(high_a - mean_a, mean_b - low_b)
        return [self.stored(value / self.scale) + 0.0 for value in (gap, *ends)]

    def interval_over_seeds(self, values: np.ndarray) -> tuple[float, float]:
        """Of the mean of a (seeds, problems) array."""
        ends = paired.bootstrap(values, np.zeros_like(values[:1]))
        high = self.scale * ends.high
        return max(self.scale * ends.low, 0), min(high, 100) if self.form == "percent" else high


def wilson(right: int, count: int) -> tuple[float, float]:
    from scipy.stats import binomtest  # here, since showing a leaderboard must not wait for SciPy

    return tuple(binomtest(right, count).proportion_ci(method="wilson"))


def student_half_width(values: np.ndarray) -> float:
    from scipy.stats import t

    count = len(values)
    return t.ppf(0.975, count - 1) * values.std(ddof=1) / sqrt(count) if count > 1 else 1.0


def rounded(value: float) -> float:
    return float(f"{value:.4g}")
