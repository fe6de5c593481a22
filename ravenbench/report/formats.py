"""The board in each format. Whatever a name or a note holds, it stays text."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from ..scoring.kind import all_kinds
from ..system.errors import printable
from .board import Board
from .scope import scope_of
from .sheets import LEGEND, Sheet, sheets
from .summary import table

LATEX = {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}",
    "<": r"\textless{}", ">": r"\textgreater{}", "±": r"$\pm$",
    **{c: f"\\{c}" for c in "&%$#_{}"},
    **{c: f"{{{c}}}" for c in "[]*`"},  # after a row's end, they would be read as its options
}  # fmt: skip


def _sheets(board: Board) -> Iterator[Sheet]:
    return (sheet for task in board.tasks for sheet in sheets(board, task))


def as_table(board: Board) -> str:
    parts = [
        "\n".join([printable(sheet.title), table(sheet.cells, sheet.headers, "simple"), *map(printable, sheet.notes)])
        for sheet in _sheets(board)
    ]
    return "\n\n".join([*parts, LEGEND if parts else "There are no rows yet. `ravenbench run` writes one."])


def as_markdown(board: Board) -> str:
    def text(words: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~$#]", r"\\\g<0>", printable(words))

    parts = []
    for sheet in _sheets(board):
        rows = [f"| {' | '.join(map(text, cells))} |" for cells in (sheet.headers, *sheet.cells)]
        parts += [f"### {text(sheet.title)}", "\n".join([rows[0], "|---" * len(sheet.headers) + "|", *rows[1:]])]
        if sheet.notes:
            parts.append("\n".join(f"- {text(note)}" for note in sheet.notes))
    return "\n\n".join([*parts, text(LEGEND)])


def as_latex(board: Board) -> str:
    def text(words: str) -> str:
        return printable(words).translate(str.maketrans(LATEX))

    parts = [r"% Needs \usepackage{booktabs,graphicx}."]
    for sheet in _sheets(board):
        head, *body = (" & ".join(map(text, cells)) + r" \\" for cells in (sheet.headers, *sheet.cells))
        parts += [
            r"\begin{table}[htbp]",
            r"\centering",
            rf"\caption{{{text(sheet.title)}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{'l' * len(sheet.headers)}}}",
            r"\toprule",
            head,
            r"\midrule",
            *body,
            r"\bottomrule",
            r"\end{tabular}",
            "}",
            r"\par\smallskip\raggedright\footnotesize",
            *(rf"{text(note)}\par" for note in ([*sheet.notes, LEGEND] if sheet.lines else sheet.notes)),
            r"\end{table}",
            "",
        ]
    return "\n".join(parts).rstrip()


def measured(board: Board) -> Iterator[dict[str, Any]]:
    for line in (line for lines in board.tables for line in lines):
        row = line.first
        low, high = line.interval or (None, None)
        yield {
            "task": row.task,
            "solver": row.solver,
            "variant": line.variant,
            "supervision": row.supervision,
            "preset": row.preset,
            "scope": scope_of(row),
            "fingerprint": row.data["fingerprint"],
            "rank": line.rank,
            "like_best": line.like_best,
            "metric": row.metric,
            "score": line.score,
            "spread": line.spread,
            "low": low,
            "high": high,
            "seeds": len(line.rows),
            "published": line.published,
            "vs_published": None if line.published is None else round(line.score - line.published, 10),
            "train": row.data["train"],
            "test": row.data["test"],
            "train_seconds": line.seconds,
            "device": line.device,
            "parameters": row.cost["parameters"],
            "ids": [each.id for each in line.rows],
            "config": row.config,
            "remarks": line.remarks,
            "metrics": {name: mean for name in row.metrics if (mean := line.mean(name)) is not None},
        }


def as_json(board: Board) -> str:
    figures = [asdict(figure) for figure in board.published]
    return json.dumps({"format": 1, "measured": list(measured(board)), "published": figures, "faults": board.faults})


def as_csv(board: Board) -> str:
    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = printable(value)
        return f"'{text}" if text.lstrip()[:1] in tuple("=+-@") else text  # or a spreadsheet would run it

    records = []
    for line in measured(board):
        extras = {
            "ids": " ".join(line["ids"]),
            "config": json.dumps(line["config"]),
            "remarks": "; ".join(line["remarks"]),
        }
        records.append(({"kind": "measured", **line, **extras}, line["metrics"]))
    for figure in board.published:
        metric = next((kind.headline.name for kind in all_kinds() if kind.headline.name in figure.metrics), None)
        score = {
            "metric": metric,
            "score": figure.metrics.get(metric or ""),
            "spread": figure.metrics.get(f"{metric}_std"),
        }
        records.append(({"kind": "published", **asdict(figure), **score}, figure.metrics))
    columns = [key for key in dict.fromkeys(key for facts, _ in records for key in facts) if key != "metrics"]
    metrics = list(dict.fromkeys(key for _, values in records for key in values))
    output = io.StringIO()
    rows = ([*map(facts.get, columns), *map(values.get, metrics)] for facts, values in records)
    csv.writer(output, lineterminator="\n").writerows(map(cell, row) for row in (columns + metrics, *rows))
    return output.getvalue().rstrip("\n")


def as_html(board: Board) -> str:
    from .page import page

    return page(board)


FORMATS: dict[str, Callable[[Board], str]] = {
    "table": as_table, "markdown": as_markdown, "csv": as_csv, "latex": as_latex, "json": as_json, "html": as_html,
}  # fmt: skip
