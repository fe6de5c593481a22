"""Scoring rows again, from their stored predictions and the task's data."""

import re
from collections.abc import Iterator, Sequence
from math import isclose
from pathlib import Path
from typing import Any

import numpy as np

from .. import metrics, results
from ..errors import UsageError
from ..results import Result
from .stored import Sources


def verify(
    names: Sequence[str], leaderboard: Path | None, data: Path | None, plugin: Path | None
) -> Iterator[tuple[str, str | None]]:
    """Each row's name, and its fault if it has one."""
    sources = Sources(data, plugin)
    paths = [results.locate(name, leaderboard) for name in names] or results.row_paths(leaderboard)
    if not paths:
        raise UsageError(f"there are no rows in {leaderboard or 'leaderboard'}. They lie in a folder for each task.")
    for path in paths:
        try:
            fault = _fault(results.read(path), sources)
        except UsageError as error:
            fault = str(error)
        yield f"{path.parent.name}/{path.stem}", fault


def _fault(row: Result, sources: Sources) -> str | None:
    assert row.path is not None
    data, problems = sources.scored(row)
    stored, count = results.read_predictions(row), len(problems)
    shapes: dict[str, tuple[int, ...]] = {"choice": (count,), "correct": (count,)}
    if data.target is None:
        shapes = {"errors": (count, 9), "several": (count,), "row": (count,)}
        if "codes" in stored and data.probe is not None:
            shapes["codes"] = (len(data.probe.concepts), *stored["codes"].shape[-1:])
    for name, shape in shapes.items():
        if name not in stored or stored[name].shape != shape or stored[name].dtype.kind not in "buif":
            return f"its predictions have no `{name}` with numbers of shape {shape}."
    if data.target is not None and not np.array_equal(stored["correct"], stored["choice"] == data.target[problems]):
        return "its stored choices are not right where it says they are."
    scored = metrics.score({name: stored[name] for name in shapes}, data, problems)
    for name in scored | row.metrics:
        if not _same(name, row.metrics.get(name), scored.get(name)):
            figures = "" if name == "by_rule" else f": {row.metrics.get(name)} against {scored.get(name)}"
            return f"its {name} is not what its predictions give{figures}."
    if re.fullmatch(r".+-[0-9a-f]{10}", row.path.stem) and row.path.stem != row.id:
        return f"its settings were edited: they give the id {row.id}."
    return None


def _same(name: str, claimed: Any, scored: Any) -> bool:
    if name.endswith("_score") and isinstance(claimed, float) and scored is not None:
        return isclose(claimed, scored, abs_tol=5e-4)  # these pass through BLAS, whose rounding varies by machine
    return bool(claimed == scored)
