"""Rows to lines, and lines to ranked tables."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, TypeVar

import numpy as np

from .. import results
from ..errors import UsageError, require
from ..results import Result
from ..specs import SUPERVISION
from . import paired, published
from .published import Published

Item = TypeVar("Item")


@dataclass
class Line:
    """The seeds of one setting."""

    rows: list[Result]
    variant: str = ""  # what tells it from the solver's other lines in its table
    rank: int = 0
    interval: tuple[float, float] | None = None
    like_best: bool = False  # it is the best, or a paired test cannot tell it from the best
    published: float | None = None

    @property
    def first(self) -> Result:
        return self.rows[0]

    @property
    def score(self) -> float:
        return fmean(row.metrics[row.metric] for row in self.rows)

    @property
    def spread(self) -> float | None:
        return stdev(row.metrics[row.metric] for row in self.rows) if len(self.rows) > 1 else None

    @property
    def seconds(self) -> float:
        return fmean(row.cost["train_seconds"] for row in self.rows)

    @property
    def device(self) -> str:
        return " / ".join(dict.fromkeys(row.cost["device"] for row in self.rows))

    def mean(self, metric: str) -> float | None:
        values: list[Any] = [row.metrics.get(metric) for row in self.rows]
        return fmean(values) if all(isinstance(value, int | float) for value in values) else None


@dataclass(frozen=True)
class Board:
    tables: list[list[Line]]  # each from best to worst
    published: list[Published]
    faults: list[str]  # a line for each file that could not be read

    @property
    def tasks(self) -> list[str]:
        return sorted({table[0].first.task for table in self.tables} | {figure.task for figure in self.published})


def transferred_from(row: Result) -> dict[str, Any] | None:
    """Where its weights were trained, unless that was on the task and data that it is scored on."""
    origin = row.data.get("trained_on")
    if not origin:
        return None
    same_data = origin.get("source") == row.data["source"] and "fingerprint" not in origin
    return None if origin.get("task") == row.task and same_data else origin


def scope_of(row: Result) -> str:
    """What sets a row apart from full runs, in words. Rows are ranked only with others of the same scope."""
    data, parts = row.data, []
    if origin := transferred_from(row):
        copy = "" if origin.get("source") == "generated" else f" ({origin.get('source')})"
        parts.append(f"weights from {origin.get('task')}{copy}")
    for key, words in (("train_on", "trained on"), ("test_on", "tested on")):
        parts += [f"{words} {' + '.join(map(str, data[key]))}"] if data.get(key) else []
    if data["test"] != data["test_total"]:
        parts.append(f"{data['test']:,} of {data['test_total']:,} problems")
    return ", ".join(parts + ["validation"] * ("split" in data))


def setting_of(row: Result) -> tuple[str, ...]:
    """The same for rows that differ only in their seed."""
    data = {key: value for key, value in row.data.items() if key not in ("source", "trained_on")}
    source = row.provenance["source"]
    code = source, str(row.provenance.get("trained_source", source)), row.provenance["backend"], str(row.precision)
    return *_table_of(row), row.solver, row.preset, json.dumps([row.config, data], sort_keys=True), *code


def load_board(folder: Path | None, task: str | None) -> Board:
    faults: list[str] = []

    def tried(read: Callable[[Any], Item], sources: Iterable[Any]) -> list[Item]:
        items = []
        for source in sources:
            try:
                items.append(read(source))
            except UsageError as error:
                faults.append(str(error))
        return items

    rows = {row.id: row for row in tried(results.read, results.row_paths(folder))}.values()
    files = [root / published.FILE for root in (results.SHIPPED, folder or Path("leaderboard"))]
    lists = tried(published.read, {file.read_bytes(): file for file in files if file.is_file()}.values())
    figures = list({repr(figure): figure for each in lists for figure in each}.values())
    known = {row.task for row in rows} | {figure.task for figure in figures}
    if task is not None and task not in known:
        from ..registry import discover

        require("task", task, sorted(known | set(discover().tasks)))
    tables = []
    for alike in _grouped((row for row in rows if task in (None, row.task)), _table_of):
        lines = [Line(one_for_each_seed(seeds)) for seeds in _grouped(alike, setting_of)]
        _rank(lines)
        _test(lines, [tried(results.read_scores, line.rows) for line in lines])
        _name_variants(lines)
        _set_against(lines, figures)
        tables.append(lines)
    tables.sort(key=lambda lines: _place(lines[0].first))
    return Board(tables, [figure for figure in figures if task in (None, figure.task)], faults)


def one_for_each_seed(rows: list[Result]) -> list[Result]:
    """The same weights, scored a second time with --from-run, are no second seed."""
    chosen: dict[int, Result] = {}
    for row in sorted(rows, key=lambda row: (row.seed, "trained_on" in row.data)):
        chosen.setdefault(row.seed, row)
    return list(chosen.values())


def _table_of(row: Result) -> tuple[str, ...]:
    return row.task, row.data["fingerprint"], row.supervision, row.metric, scope_of(row), str(row.data["test"])


def _place(row: Result) -> tuple[Any, ...]:
    """Full runs come first, and the least supervision."""
    level = [*SUPERVISION, row.supervision].index(row.supervision)
    return row.task, row.data["source"] != "generated", row.data["fingerprint"], scope_of(row), level


def _grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _rank(lines: list[Line]) -> None:
    lines.sort(key=lambda line: line.score, reverse=lines[0].first.metric == "accuracy")
    ranks: dict[float, int] = {}
    for place, line in enumerate(lines, 1):
        line.rank = ranks.setdefault(line.score, place)


def _test(lines: list[Line], scores: list[list[np.ndarray]]) -> None:
    """A line that lacks any of its predictions gets no mark."""
    whole = [np.stack(each) if len(each) == len(line.rows) else None for line, each in zip(lines, scores)]
    metric, best = lines[0].first.metric, whole[0]
    for line, own in zip(lines, whole):
        if len(line.rows) == 1:
            line.interval = tuple(line.first.metrics[f"{metric}_ci"])
        elif own is not None:
            ends, scale = paired.bootstrap(own, np.zeros_like(own[:1])), 100 if metric == "accuracy" else 1
            line.interval = max(scale * ends.low, 0), min(scale * ends.high, 100)
        line.like_best = own is not None and best is not None and paired.difference(own, best).p >= 0.05


def _facts(row: Result) -> dict[str, Any]:
    """What may tell two lines of one solver and preset apart."""
    code = row.provenance["source"][:6]
    if "trained_source" in row.provenance:
        code += f"+weights:{str(row.provenance['trained_source'])[:6]}"
    return {"precision": row.precision or "unrecorded"} | row.config | {"code": code}


def _name_variants(lines: list[Line]) -> None:
    sizes = {line.first.data["train"] for line in lines}
    for alike in _grouped(lines, lambda line: (line.first.solver, line.first.preset)):
        facts = [_facts(line.first) for line in alike]
        for key in dict.fromkeys(key for each in facts for key in each):
            values = [str(each.get(key)) for each in facts]
            [(commonest, count)] = Counter(values).most_common(1)
            clear = 2 * count > len(values)  # then only the departures from it are named
            for line, value in zip(alike, values):
                line.variant += f" {key}={value}" * (not clear or value != commonest)
    for line in lines:
        line.variant = (line.variant + f" train={line.first.data['train']}" * (len(sizes) > 1)).strip()


def _set_against(lines: list[Line], figures: list[Published]) -> None:
    row = lines[0].first
    if not (row.data.get("train_on") or row.data.get("test_on") or transferred_from(row)):
        fitting = [figure for figure in figures if figure.task == row.task and row.metric in figure.metrics]
        firsts = {figure.solver: figure.metrics[row.metric] for figure in reversed(fitting)}
        for line in lines:
            line.published = firsts.get(line.first.solver)
