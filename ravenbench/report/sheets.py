"""The board as titled tables of plain text. Each format only escapes and lays them out."""

from dataclasses import dataclass, field

from .board import Board, Line, scope_of
from .published import Published
from .summary import figure, signed

LEGEND = (
    "* The best line, and those that a paired test cannot tell from it (p of 0.05 or more). "
    "± is the standard deviation over seeds. Published figures are not ranked."
)
SCORES = {"factor_vae_score": "FactorVAE", "sap_score": "SAP"}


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
    row, metric = lines[0].first, lines[0].first.metric
    scores = {key: name for key, name in SCORES.items() if any(line.mean(key) is not None for line in lines)}

    def cells(line: Line) -> list[str]:
        return [
            f"{line.rank}{'*' * line.like_best}",
            label(line),
            line.first.preset,
            _with_spread(line.score, line.spread, metric),
            " to ".join(figure(end, metric) for end in line.interval or ()),
            *(_with_spread(line.mean(key), None, key) for key in scores),
            str(len(line.rows)),
            "" if line.published is None else signed(line.score - line.published, metric),
            f"{line.seconds:,.0f} s",
            line.device,
            f"{line.first.cost['parameters']:,}",
            ",".join(each.id[-10:-4] for each in line.rows),
        ]

    data = f"data {row.data['fingerprint'][:8]} ({row.data['source']})"
    title = f"{row.task}, supervision {row.supervision}: {scope_of(row) or 'the whole test set'}, {data}"
    headers = ["rank", "solver", "preset", metric, "95% interval", *scores.values(), "seeds", "vs paper", "training"]
    return Sheet(title, [*headers, "device", "parameters", "id"], [cells(line) for line in lines], lines=lines)


def _published(task: str, figures: list[Published]) -> Sheet:
    names = {"accuracy": "accuracy", "mse": "mse", **SCORES}
    shown = [key for key in names if any(key in each.metrics for each in figures)]
    figures = sorted(figures, key=lambda each: (each.supervision != "none", each.supervision, each.method.lower()))
    notes: dict[str, int] = {}

    def cells(each: Published) -> list[str]:
        values = [_with_spread(each.metrics.get(key), each.metrics.get(f"{key}_std"), key) for key in shown]
        marks = [notes.setdefault(text, len(notes) + 1) for text in (each.source, each.note) if text]
        return [each.method, each.supervision, *values, " ".join(f"({mark})" for mark in marks)]

    headers = ["method", "supervision", *(names[key] for key in shown), "source and caveat"]
    rows = [cells(each) for each in figures]
    return Sheet(f"{task}, published", headers, rows, [f"({mark}) {text}" for text, mark in notes.items()])


def _with_spread(value: float | None, spread: float | None, metric: str) -> str:
    if value is None:
        return ""
    return figure(value, metric) + ("" if spread is None else f" ± {figure(spread, metric)}")
