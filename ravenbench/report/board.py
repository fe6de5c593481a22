"""Rows to lines, and lines to ranked tables."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, stdev
from typing import TypeVar

import numpy as np

from ..plugins.registry import discover
from ..plugins.specs import SUPERVISION
from ..results import files
from ..results.remarks import disagreement, remarks
from ..results.row import Result, kind_of
from ..scoring.measures import Measure
from ..system.errors import UsageError, require
from . import published
from .published import Published
from .scope import is_like_the_papers, one_for_each_seed, scope_of, setting_of, table_of

Item = TypeVar("Item")
Source = TypeVar("Source")


@dataclass
class Line:
    """The seeds of one setting."""

    rows: list[Result]
    variant: str = ""  # what tells it from the solver's other lines in its table
    rank: int = 0
    interval: tuple[float, float] | None = None
    like_best: bool = False  # it is the best, or a paired test cannot tell it from the best
    published: float | None = None
    remarks: list[str] = field(default_factory=list)  # reasons not to take its score as it stands

    @property
    def first(self) -> Result:
        return self.rows[0]

    @property
    def measure(self) -> Measure:
        return kind_of(self.first).headline

    @property
    def score(self) -> float:
        return fmean(row.metrics[self.measure.name] for row in self.rows)

    @property
    def spread(self) -> float | None:
        return stdev(row.metrics[self.measure.name] for row in self.rows) if len(self.rows) > 1 else None

    @property
    def seconds(self) -> float:
        return fmean(row.cost["train_seconds"] for row in self.rows)

    @property
    def device(self) -> str:
        return " / ".join(dict.fromkeys(row.cost["device"] for row in self.rows))

    def mean(self, metric: str) -> float | None:
        """None, unless every seed has a number for it."""
        if all(isinstance(row.metrics.get(metric), int | float) for row in self.rows):
            return fmean(row.metrics[metric] for row in self.rows)
        return None


@dataclass(frozen=True)
class Board:
    tables: list[list[Line]]  # each from best to worst
    published: list[Published]
    faults: list[str]  # a line for each file that could not be read

    @property
    def tasks(self) -> list[str]:
        return sorted({table[0].first.task for table in self.tables} | {figure.task for figure in self.published})


def load_board(folder: Path | None, task: str | None) -> Board:
    faults: list[str] = []
    rows = {row.id: row for row in _readable(files.read, files.row_paths(folder), faults)}.values()
    figures = _published(folder, faults)
    known = {row.task for row in rows} | {figure.task for figure in figures}
    if task is not None and task not in known:
        require("task", task, sorted(known | set(discover().tasks)))
    tables = []
    for alike in _grouped((row for row in rows if task in (None, row.task)), table_of):
        lines = [Line(one_for_each_seed(seeds)) for seeds in _grouped(alike, setting_of)]
        _rank(lines)
        _test_against_the_best(lines, faults)
        _remark_on(lines)
        _name_variants(lines)
        _set_against(lines, figures)
        tables.append(lines)
    tables.sort(key=lambda lines: _order(lines[0].first))
    return Board(tables, [figure for figure in figures if task in (None, figure.task)], faults)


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
    return list({repr(figure): figure for figures in lists for figure in figures}.values())


def _order(row: Result) -> tuple[str, bool, str, str, int]:
    """Full runs come first, and the least supervision."""
    level = [*SUPERVISION, row.supervision].index(row.supervision)
    return row.task, row.data["source"] != "generated", row.data["fingerprint"], scope_of(row), level


def _grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _rank(lines: list[Line]) -> None:
    lines.sort(key=lambda line: line.score, reverse=lines[0].measure.higher_is_better)
    ranks: dict[float, int] = {}
    for place, line in enumerate(lines, 1):
        line.rank = ranks.setdefault(line.score, place)


def _test_against_the_best(lines: list[Line], faults: list[str]) -> None:
    """Gives each line its interval too. A line that its predictions do not bear out is never the best."""
    measure = lines[0].measure
    every = [_scores(line, faults) for line in lines]
    best = next((scores for line, scores in zip(lines, every) if not line.remarks), None)
    for line, scores in zip(lines, every):
        if len(line.rows) == 1:
            line.interval = tuple(line.first.metrics[f"{measure.name}_ci"])
        elif scores is not None:
            line.interval = measure.interval_over_seeds(scores)
        if scores is not None and best is not None and not line.remarks:
            line.like_best = measure.difference(scores, best).p >= 0.05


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
        found = [remark for row in line.rows for remark in remarks(row, to_beat)]
        line.remarks = list(dict.fromkeys(line.remarks + found))


def _facts(row: Result) -> dict[str, object]:
    """What may tell two lines of one solver and preset apart."""
    code = row.provenance["source"][:6]
    if "trained_source" in row.provenance:
        code += f"+weights:{str(row.provenance['trained_source'])[:6]}"
    return {"precision": row.precision or "unrecorded"} | row.config | {"code": code}


def _name_variants(lines: list[Line]) -> None:
    for alike in _grouped(lines, lambda line: (line.first.solver, line.first.preset)):
        facts = [_facts(line.first) for line in alike]
        for key in dict.fromkeys(key for each in facts for key in each):
            values = [str(each.get(key)) for each in facts]
            [(commonest, count)] = Counter(values).most_common(1)
            has_majority = 2 * count > len(values)  # then only the departures from it are named
            for line, value in zip(alike, values):
                if value != commonest or not has_majority:
                    line.variant += f" {key}={value}"
    sizes_differ = len({line.first.data["train"] for line in lines}) > 1
    for line in lines:
        if sizes_differ:
            line.variant += f" train={line.first.data['train']}"
        line.variant = line.variant.strip()


def _set_against(lines: list[Line], figures: list[Published]) -> None:
    row = lines[0].first
    if not is_like_the_papers(row):
        return
    fitting = [figure for figure in figures if figure.task == row.task and row.metric in figure.metrics]
    first_listed = {figure.solver: figure.metrics[row.metric] for figure in reversed(fitting)}
    for line in lines:
        line.published = first_listed.get(line.first.solver)
