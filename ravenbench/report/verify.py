"""Scoring rows again, from their stored predictions and the task's data."""

import re
from collections.abc import Iterator, Sequence
from math import isclose
from pathlib import Path

from ..results import files
from ..results.row import Result
from ..scoring.kind import measured
from ..scoring.measures import Measure
from ..system.errors import UsageError
from .stored import Sources


def verify(
    names: Sequence[str], leaderboard: Path | None, data: Path | None, plugin: Path | None
) -> Iterator[tuple[str, str | None]]:
    """Each row's name, and its fault if it has one."""
    sources = Sources(data, plugin)
    paths = [files.locate(name, leaderboard) for name in names] or files.row_paths(leaderboard)
    if not paths:
        raise UsageError(f"there are no rows in {leaderboard or 'leaderboard'}. They lie in a folder for each task.")
    for path in paths:
        try:
            fault = _fault(files.read(path), sources)
        except UsageError as error:
            fault = str(error)
        yield f"{path.parent.name}/{path.stem}", fault


def _fault(row: Result, sources: Sources) -> str | None:
    assert row.path is not None
    task, data, problems = sources.scored(row)
    predictions = files.read_predictions(row)
    if fault := task.kind.stored_fault(predictions, data, task.shape, problems):
        return fault
    scored = task.kind.metrics(predictions, data, problems)
    for metric in task.metrics:
        if metric.name in row.metrics:
            measure, values = measured(metric, predictions, data, problems)
            scored |= measure.entries(values)
    # Only what the row claims is checked, so that a metric which is newer than the row does not fail it.
    for name, claimed in row.metrics.items():
        if not _same(task.kind.measure(name), claimed, scored.get(name)):
            figures = "" if isinstance(claimed, dict) else f": {claimed} against {scored.get(name)}"
            return f"its {name} is not what its predictions give{figures}."
    if re.fullmatch(r".+-[0-9a-f]{10}", row.path.stem) and row.path.stem != row.id:
        return f"its settings were edited: they give the id {row.id}."
    return None


def _same(measure: Measure, claimed: object, scored: object) -> bool:
    if measure.form == "score" and isinstance(claimed, float) and isinstance(scored, float):
        return isclose(claimed, scored, abs_tol=5e-4)  # these pass through BLAS, whose rounding varies by machine
    return claimed == scored
