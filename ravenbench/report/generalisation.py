"""Rows with something held out, side by side: solvers by regimes, and training by test configurations."""

from dataclasses import replace

from ..results.row import parts_of
from . import published
from .board import grouped, level_of
from .grids import Block, Cell, Entry, Grid, measured_cell, published_entry
from .line import Line
from .published import Published
from .scope import held_out, scope_of


def by_regime(lines: list[Line]) -> list[Grid]:
    lines = [line for line in lines if held_out(line.first) and not line.reference]
    return [_regimes(alike) for alike in grouped(lines, lambda line: _terms(line, "held_out"))]


def by_source(lines: list[Line], figures: list[Published]) -> list[Grid]:
    lines = [line for line in lines if line.first.data.get("train_on") and not line.reference]
    return [_sources(alike, figures) for alike in grouped(lines, lambda line: _terms(line, "train_on"))]


def _terms(line: Line, but: str) -> str:
    """What the lines of one matrix share. Regimes have test sets of different sizes, so the total is left out."""
    data = line.first.data
    sample = "the whole test set" if data["test"] == data["test_total"] else f"{data['test']:,} test problems"
    copy = "" if data["source"] == "generated" else "your own copy"
    return ", ".join(filter(None, [scope_of(line.first, but=(but, "sample")), sample, copy]))


def _regimes(lines: list[Line]) -> Grid:
    headline = lines[0].measure
    # A column's name, and where its figures are: the regime, the metric and its drop.
    places = {}
    for line in sorted(lines, key=lambda line: held_out(line.first)):
        regime = held_out(line.first)
        places[regime] = regime, headline.name, "drop"
        for part in parts_of(line.first):
            if f"{part}_drop" in line.first.metrics:
                places[f"{regime}, {part}"] = regime, part, f"{part}_drop"

    def entries(alike: list[Line]) -> list[Entry]:
        """One, unless two versions of the solver have run on a regime."""
        by_name = {held_out(each[0].first): each for each in grouped(alike, lambda line: held_out(line.first))}
        found = []
        for turn in range(max(map(len, by_name.values()))):
            chosen = {regime: each[turn] for regime, each in by_name.items() if turn < len(each)}
            cells = [
                measured_cell(chosen[regime], replace(headline, name=metric), drop) if regime in chosen else None
                for regime, metric, drop in places.values()
            ]
            found.append(_entry(_title(alike[0]), cells, list(chosen.values())))
        return found

    blocks = [
        Block(level[0].first.supervision, [entry for alike in grouped(level, _name) for entry in entries(alike)])
        for level in _levels(lines)
    ]
    caption = f"Out-of-distribution {headline.direction}. In brackets, the drop from the score in distribution."
    title = f"{lines[0].first.task}, solvers by what is held out: {_terms(lines[0], 'held_out')}"
    columns = [replace(headline, name=name) for name in places]
    return Grid(title, caption, columns, blocks, _notes(lines), all(line.on_request for line in lines), "-regimes")


def _sources(lines: list[Line], figures: list[Published]) -> Grid:
    headline = lines[0].measure
    parts = list(dict.fromkeys(part for line in lines for part in parts_of(line.first)))
    columns = [headline, *(replace(headline, name=part) for part in parts)]

    def order(line: Line) -> tuple[object, ...]:
        return _name(line), [[*parts, name].index(name) for name in line.first.data["train_on"]]

    blocks = []
    for level in _levels(lines):
        supervision = level[0].first.supervision
        entries = [
            _entry(
                f"{_title(line)}, from {' + '.join(map(str, line.first.data['train_on']))}",
                [measured_cell(line, column) for column in columns],
                [line],
            )
            for line in sorted(level, key=order)
        ]
        plain = [line.first for line in level if not scope_of(line.first, but=("train_on", "sample"))]
        for source in dict.fromkeys("+".join(map(str, row.data["train_on"])) for row in plain):
            for figure in published.rivals(figures, supervision, headline, f"from-{source}"):
                entries.append(published_entry(figure, columns, f"{figure.method}, published, from {source}"))
        blocks.append(Block(supervision, entries))
    caption = f"Each line is trained on one source, and scored on each configuration: {headline.direction}."
    title = f"{lines[0].first.task}, training by test configurations: {_terms(lines[0], 'train_on')}"
    return Grid(title, caption, columns, blocks, _notes(lines), all(line.on_request for line in lines), "-sources")


def _name(line: Line) -> tuple[str, str]:
    return line.label, line.first.preset


def _title(line: Line) -> str:
    return line.name or f"{line.label} ({line.first.preset})"


def _levels(lines: list[Line]) -> list[list[Line]]:
    ordered = sorted(lines, key=lambda line: level_of(line.first.supervision))
    return grouped(ordered, lambda line: line.first.supervision)


def _entry(name: str, cells: list[Cell | None], lines: list[Line]) -> Entry:
    doubtful = any(line.remarks for line in lines)
    return Entry(name, cells, "!" if doubtful else "", may_win=not doubtful)


def _notes(lines: list[Line]) -> list[str]:
    return [f"! {line.label} ({line.ids}): {remark}." for line in lines for remark in line.remarks]
