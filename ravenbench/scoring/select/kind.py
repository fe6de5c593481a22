"""Selection: what is stored, and the figures that come from it."""

from dataclasses import replace

import numpy as np

from ...data import splits
from ...data.shape import Shape
from ...data.task import Data, Predictions
from ...system.errors import UsageError
from ..kind import Kind, grey_blocks, missing_array
from ..measures import Measure, Metrics


class Select(Kind):
    name = "select"
    headline = Measure("accuracy", "percent")
    metric_names = ("accuracy", "by_rule")
    per_problem_array = "correct"
    figure_arrays = ("correct",)
    quick_size = 2000
    validation_reads_answers = True
    adapts = ("paint",)
    example = ("iraven-select", "answers")
    solver_class = "ravenbench:SelectSolver"
    asker_class = "ravenbench.scoring.select.asker:SelectAsker"
    artist_class = "ravenbench.scoring.select.artist:SelectArtist"

    def shape(self, declared: Shape) -> Shape:
        if declared.candidates < 2:
            raise UsageError(f"a selection task needs at least two candidates, not {declared.candidates}.")
        return declared

    def per_problem(self, stored: np.ndarray) -> np.ndarray | None:
        return stored if stored.ndim == 1 and stored.dtype == bool else None

    def plain_figures(self, predictions: Predictions) -> dict[str, float]:
        return {"accuracy": predictions["correct"].mean()}

    def stored_fault(self, predictions: Predictions, data: Data, shape: Shape, problems: np.ndarray) -> str | None:
        assert data.target is not None
        if fault := missing_array(predictions, {"choice": problems.shape, "correct": problems.shape}):
            return fault
        correct = predictions["correct"]
        if correct.dtype != bool or not np.array_equal(correct, predictions["choice"] == data.target[problems]):
            return "its stored choices are not right where it says they are."
        return None

    def own_metrics(self, predictions: Predictions, data: Data, problems: np.ndarray) -> Metrics:
        correct = predictions["correct"]
        metrics = self.headline.entries(correct)
        for name, mask in splits.configurations(data, problems).items():
            metrics |= self.headline.entries(correct[mask], name)
        if groups := splits.groups(data, problems):
            metrics["by_rule"] = {name: self.headline.estimate(correct[mask]) for name, mask in groups.items()}
        return metrics

    def stand_in(self, shape: Shape) -> Data:
        """With labels of the shapes that the RAVEN tasks have."""
        chance = np.random.default_rng(0)
        data = grey_blocks(chance, shape.panels, side=160)
        count = len(data.split)
        return replace(
            data,
            target=chance.integers(shape.candidates, size=count),
            configuration=np.zeros(count, np.uint8),
            configurations=("center",),
            rules=chance.integers(2, size=(count, 8, 9), dtype=np.uint8),
            symbols=chance.integers(1, 6, size=(count, shape.panels, 9, 4), dtype=np.uint8),
        )


SELECT = Select()
