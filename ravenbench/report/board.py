"""Rows to lines, and lines to ranked tables."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from ..plugins.registry import discover
from ..plugins.specs import SUPERVISION
from ..results import files
from ..results.remarks import disagreement, leaks, remarks
from ..results.row import Result, kind_of
from ..system.errors import UsageError, require
from . import published
from .line import Line
from .published import Published
from .scope import contest_of, is_like_the_papers, one_for_each_seed, scope_of, setting_of
from .view import view

Item = TypeVar("Item")
Source = TypeVar("Source")


@dataclass(frozen=True)
class Contest:
    """The lines that answered the same problems on the same terms."""

    tables: list[list[Line]]  # one for each supervision, from best to worst
    references: list[Line]

    @property
    def lines(self) -> list[Line]:
        return [*(line for table in self.tables for line in table), *self.references]

    @property
    def first(self) -> Result:
        return self.lines[0].first

    @property
    def on_request(self) -> bool:
        """A user's own row brings the shipped rows on the same problems with it."""
        return all(line.on_request for line in self.lines)


@dataclass(frozen=True)
class Board:
    contests: list[Contest]
    published: list[Published]
    faults: list[str]  # a line for each file that could not be read

    @property
    def tasks(self) -> list[str]:
        names = {contest.first.task for contest in self.contests} | {figure.task for figure in self.published}
        known = list(view().tasks)
        return sorted(names, key=lambda name: (known.index(name) if name in known else -1, name))

    @property
    def lines(self) -> list[Line]:
        return [line for contest in self.contests for line in contest.lines]

    def of(self, task: str) -> "Board":
        contests = [contest for contest in self.contests if contest.first.task == task]
        return Board(contests, [figure for figure in self.published if figure.task == task], self.faults)


def load_board(folder: Path | None, task: str | None, split: str = "test", runs: Path = Path("runs")) -> Board:
    """Scores on validation lie in `runs`, and have no published figures."""
    require("split", split, ["test", "val"])
    faults: list[str] = []
    paths = files.row_paths(folder) if split == "test" else files.validation_paths(runs)
    rows = {row.id: row for row in _readable(files.read, paths, faults)}.values()
    figures = _published(folder, faults) if split == "test" else []
    known = {row.task for row in rows} | {figure.task for figure in figures}
    if task is not None and task not in known:
        require("task", task, sorted(known | set(discover().tasks)))
    wanted = (row for row in rows if task in (None, row.task))
    contests = [_contest(alike, figures, faults) for alike in grouped(wanted, contest_of)]
    contests.sort(key=lambda contest: _order(contest.first))
    return Board(contests, [figure for figure in figures if task in (None, figure.task)], faults)


def level_of(supervision: str) -> int:
    return [*SUPERVISION, supervision].index(supervision)


def grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _contest(rows: list[Result], figures: list[Published], faults: list[str]) -> Contest:
    lines = [line for seeds in grouped(rows, setting_of) for line in _lines(seeds)]
    lines.sort(key=lambda line: line.score, reverse=lines[0].measure.higher_is_better)
    lines.sort(key=lambda line: line.reference)
    levels = grouped(lines, lambda line: line.first.supervision)
    for level in levels:
        _rank(level)
        _test_against_the_best(level, faults)
    _remark_on(lines)
    _set_against(lines, figures)
    levels.sort(key=lambda level: level_of(level[0].first.supervision))
    tables = [[line for line in level if not line.reference] for level in levels]
    return Contest([table for table in tables if table], [line for line in lines if line.reference])


def _lines(seeds: list[Result]) -> list[Line]:
    """One. But two files that were scored under one name and seed are two results, and neither may hide the other."""
    chosen = one_for_each_seed(seeds)
    if seeds[0].provenance.get("outside") and len(chosen) < len(seeds):
        return [Line([row]) for row in seeds]
    return [Line(chosen)]


def _readable(read: Callable[[Source], Item], sources: Iterable[Source], faults: list[str]) -> list[Item]:
    """What `read` gives for each source. One that it refuses adds a line to `faults`, and hides no other."""
    items = []
    for source in sources:
        try:
            items.append(read(source))
        except UsageError as error:
            faults.append(str(error))
    return items


def _published(folder: Path | None, faults: list[str]) -> list[Published]:
    """The shipped figures and the user's. In a clone these are the same file, so copies are dropped."""
    paths = [root / published.FILE for root in (files.SHIPPED, folder or Path("leaderboard"))]
    different = {path.read_bytes(): path for path in paths if path.is_file()}
    lists = _readable(published.read, different.values(), faults)
    figures: dict[str, Published] = {}
    for figure in (figure for each in lists for figure in each):
        figures.setdefault(repr((figure.method, figure.task, figure.metrics, figure.regime)), figure)
    return list(figures.values())


def _order(row: Result) -> tuple[str, bool, str, str]:
    """Full runs come first."""
    return row.task, row.data["source"] != "generated", scope_of(row), row.data["fingerprint"]


def _rank(lines: list[Line]) -> None:
    ranks: dict[tuple[bool, float], int] = {}
    for place, line in enumerate(lines, 1):
        line.rank = ranks.setdefault((line.reference, line.score), place)


def _test_against_the_best(lines: list[Line], faults: list[str]) -> None:
    """Gives each line its interval too. A line that its predictions do not bear out is never the best."""
    measure = lines[0].measure
    every = [_scores(line, faults) for line in lines]
    best = None
    for line, scores in zip(lines, every):
        if len(line.rows) == 1:
            line.interval = tuple(line.first.metrics[f"{measure.name}_ci"])
        elif scores is not None:
            line.interval = measure.interval_over_seeds(scores)
        if scores is not None and not line.remarks and not line.reference:
            line.like_best = best is None or measure.difference(scores, best).p >= 0.05
            best = scores if best is None else best


def _scores(line: Line, faults: list[str]) -> np.ndarray | None:
    """(seeds, problems). Where a row's predictions cannot be read or give other figures, the line gets a remark."""

    def read(row: Result) -> np.ndarray:
        predictions = files.read_predictions(row, kind_of(row).figure_arrays)
        scores = files.scores_in(predictions, row)
        if fault := disagreement(row, predictions):
            line.remarks.append(fault)
        return scores

    scores = _readable(read, line.rows, faults)
    if len(scores) < len(line.rows):
        line.remarks.append("its predictions cannot be read")
        return None
    return np.stack(scores)


def _remark_on(lines: list[Line]) -> None:
    baseline = kind_of(lines[0].first).baseline
    to_beat = next((line.score for line in lines if baseline and line.first.solver == baseline.solver), None)
    for line in lines:
        found = [remark for row in line.rows for remark in (leaks(row) if line.reference else remarks(row, to_beat))]
        line.remarks = list(dict.fromkeys(line.remarks + found))


def _set_against(lines: list[Line], figures: list[Published]) -> None:
    row = lines[0].first
    fitting = [each for each in figures if each.task == row.task and row.metric in each.metrics and not each.regime]
    first_listed = {figure.solver: figure for figure in reversed(fitting)}
    for line in lines:
        if is_like_the_papers(line.first):
            line.published = first_listed.get(line.first.solver)
