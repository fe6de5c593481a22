"""The board as titled tables of plain text. Each format only escapes and lays them out."""

from dataclasses import dataclass, field

from ..results.row import kind_of, task_measures
from ..scoring.kind import all_kinds
from ..scoring.measures import Measure
from .board import Board, Line
from .published import Published
from .scope import scope_of

LEGEND = (
    "* The best line, and those that a paired test cannot tell from it (p of 0.05 or more). "
    "± is the standard deviation over seeds. Published figures are not ranked."
)


@dataclass(frozen=True)
class Sheet:
    title: str
    headers: list[str]
    cells: list[list[str]]
    notes: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)  # one for each row of cells, unless they are published


def sheets(board: Board, task: str) -> list[Sheet]:
    figures = [each for each in board.published if each.task == task]
    measured = [_measured(lines) for lines in board.tables if lines[0].first.task == task]
    return measured + ([_published(task, figures)] if figures else [])


def label(line: Line) -> str:
    return f"{line.first.solver} {line.variant}".strip()


def _measured(lines: list[Line]) -> Sheet:
    row = lines[0].first
    headline = lines[0].measure
    known = dict.fromkeys([*kind_of(row).columns, *(each for line in lines for each in task_measures(line.first))])
    columns = [measure for measure in known if any(line.mean(measure.name) is not None for line in lines)]
    found = dict.fromkeys(remark for line in lines for remark in line.remarks)
    marks = {remark: f"!{number}" for number, remark in enumerate(found, 1)}

    def cells(line: Line) -> list[str]:
        return [
            f"{line.rank}*" if line.like_best else str(line.rank),
            " ".join([label(line), *(f"({marks[remark]})" for remark in line.remarks)]),
            line.first.preset,
            _with_spread(headline, line.score, line.spread),
            " to ".join(headline.text(end) for end in line.interval or ()),
            *(_with_spread(measure, line.mean(measure.name)) for measure in columns),
            str(len(line.rows)),
            "" if line.published is None else headline.signed(line.score - line.published),
            f"{line.seconds:,.0f} s",
            line.device,
            f"{line.first.cost['parameters']:,}",
            ",".join(each.id[-10:-4] for each in line.rows),
        ]

    data = f"data {row.data['fingerprint'][:8]} ({row.data['source']})"
    title = f"{row.task}, supervision {row.supervision}: {scope_of(row) or 'the whole test set'}, {data}"
    headers = ["rank", "solver", "preset", headline.heading, "95% interval"]
    headers += [measure.heading for measure in columns]
    headers += ["seeds", "vs paper", "training", "device", "parameters", "id"]
    notes = [f"({mark}) {remark[0].upper()}{remark[1:]}." for remark, mark in marks.items()]
    if departure := row.data.get("departure"):
        notes.append(f"This is not the published data set, so no line is set against a paper: {departure}.")
    return Sheet(title, headers, [cells(line) for line in lines], notes, lines)


def _published(task: str, figures: list[Published]) -> Sheet:
    known = [measure for kind in all_kinds() for measure in (kind.headline, *kind.columns)]
    columns = [measure for measure in known if any(measure.name in figure.metrics for figure in figures)]
    figures = sorted(figures, key=lambda each: (each.supervision != "none", each.supervision, each.method.lower()))
    footnotes: dict[str, int] = {}

    def cells(figure: Published) -> list[str]:
        metrics = figure.metrics
        values = [_with_spread(each, metrics.get(each.name), metrics.get(f"{each.name}_std")) for each in columns]
        marks = [footnotes.setdefault(text, len(footnotes) + 1) for text in (figure.source, figure.note) if text]
        return [figure.method, figure.supervision, *values, " ".join(f"({mark})" for mark in marks)]

    headers = ["method", "supervision", *(measure.heading for measure in columns), "source and caveat"]
    rows = [cells(figure) for figure in figures]
    return Sheet(f"{task}, published", headers, rows, [f"({mark}) {text}" for text, mark in footnotes.items()])


def _with_spread(measure: Measure, value: float | None, spread: float | None = None) -> str:
    if value is None:
        return ""
    return measure.text(value) if spread is None else f"{measure.text(value)} ± {measure.text(spread)}"
