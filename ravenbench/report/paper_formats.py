"""A paper's table as LaTeX with its BibTeX, as Markdown, or as CSV."""

import re
from collections.abc import Callable

from ..results.files import SHIPPED
from ..scoring.measures import Measure
from . import markup, published
from .grids import Block, Entry, Grid
from .view import view

BOLD = "The best of each block is in bold."
# Article and its kin define \section. So by itself the file is a document, and within a paper it is just the table.
ALONE_BEGIN = (
    r"\ifdefined\section\def\ravenbenchend{}\else\documentclass{article}\usepackage{booktabs,graphicx}"
    r"\def\ravenbenchend{\bibliographystyle{plain}\bibliography{%s}\end{document}}\begin{document}\fi"
)


def heading(measure: Measure) -> str:
    return view().headings.get(measure.name, measure.heading)


def notes(grid: Grid) -> list[str]:
    return [*published.explained(entry.marks for block in grid.blocks for entry in block.entries), *grid.notes]


def _cells(block: Block, entry: Entry, text: Callable[[str], str], bold: str) -> list[str]:
    written = [text(cell.text()) if cell else "" for cell in entry.cells]
    return [bold.format(each) if block.is_best(entry, column) else each for column, each in enumerate(written)]


def _keys(cite: str) -> list[str]:
    """A user's may hold anything, and only what BibTeX allows in a key goes into the LaTeX."""
    return [key.strip() for key in cite.split(",") if re.fullmatch(r"[A-Za-z0-9:./_+-]+", key.strip())]


def _cited(cite: str) -> str:
    return rf"~\cite{{{','.join(_keys(cite))}}}" if _keys(cite) else ""


def _task_cite(task: str) -> str:
    return view().tasks.get(task, {}).get("cite", "")


def as_bibtex(grid: Grid, task: str) -> str:
    cites = [_task_cite(task), *(entry.cite for block in grid.blocks for entry in block.entries), "ravenbench"]
    wanted = {key for cite in cites for key in _keys(cite)}
    entries = (SHIPPED / "references.bib").read_text("utf-8").strip().split("\n\n")
    return "\n\n".join(entry for entry in entries if re.split("[{,]", entry)[1] in wanted)


def as_latex(grid: Grid, task: str) -> str:
    text = markup.latex
    name = re.sub(r"[^A-Za-z0-9-]", "-", task)
    body = []
    for block in grid.blocks:
        title = rf"\multicolumn{{{len(grid.columns) + 2}}}{{l}}{{\emph{{Supervision: {text(block.heading)}}}}} \\"
        body += [r"\midrule", title]
        for entry in block.entries:
            marks = rf"\textsuperscript{{{text(entry.marks)}}}" if entry.marks else ""
            first = [text(entry.name) + _cited(entry.cite) + marks, _origin(entry)]
            body.append(markup.latex_row([*first, *_cells(block, entry, text, r"\textbf{{{}}}")]))
    caption = f"{text(grid.title)}{_cited(_task_cite(task))}. {text(grid.caption)} {BOLD}"
    caption = rf"\caption{{{caption} Measured with ravenbench~\cite{{ravenbench}}.}}\label{{tab:{name}{grid.suffix}}}"
    head = markup.latex_row(["Method", "", *(text(heading(column)) for column in grid.columns)])
    bibliography = f"ravenbench-{name}{grid.suffix}"
    return "\n".join(
        [
            rf"% Compiles by itself. To \input it in a paper, load booktabs and graphicx, and add {bibliography}",
            r"% to \bibliography. LaTeX writes that file from the entries at the end.",
            ALONE_BEGIN % bibliography,
            *markup.latex_table(caption, "ll" + "c" * len(grid.columns), head, body[1:], map(text, notes(grid))),
            rf"\begin{{filecontents*}}[overwrite]{{{bibliography}.bib}}",
            as_bibtex(grid, task),
            r"\end{filecontents*}",
            r"\ravenbenchend",
        ]
    )


def _origin(entry: Entry) -> str:
    return "published" if entry.published else "measured"


def as_markdown(grid: Grid, task: str) -> str:
    text = markup.markdown
    headers = ["Method", "Supervision", "Figure", *(text(heading(column)) for column in grid.columns)]
    rows = [
        [
            text(entry.name) + (f"<sup>{entry.marks}</sup>" if entry.marks else ""),
            text(block.heading),
            _origin(entry),
            *_cells(block, entry, text, "**{}**"),
        ]
        for block in grid.blocks
        for entry in block.entries
    ]
    caption = text(f"{grid.title}. {grid.caption} {BOLD}")
    return "\n\n".join([markup.markdown_table(headers, rows), caption, *map(text, notes(grid))])


def as_csv(grid: Grid, task: str) -> str:
    """A number in each cell, so a spread or a drop has a column of its own."""
    meanings = dict(note.split(" ", 1) for note in notes(grid))
    records = []
    for block in grid.blocks:
        for entry in block.entries:
            record: dict[str, object] = {"method": entry.name, "supervision": block.heading, "figure": _origin(entry)}
            record["notes"] = " ".join(meanings[mark] for mark in entry.marks if mark in meanings)
            for column, cell in zip(grid.columns, entry.cells):
                values = {"": cell.value, "_std": cell.spread, "_drop": cell.drop} if cell else {}
                record |= {column.name + end: column.shown(value) for end, value in values.items() if value is not None}
            records.append(record)
    names = [column.name + end for column in grid.columns for end in ("", "_std", "_drop")]
    headers = ["method", "supervision", "figure", *(name for name in names if any(name in each for each in records))]
    headers.append("notes")
    return markup.as_csv([headers, *([record.get(name) for name in headers] for record in records)])


FORMATS = {"latex": as_latex, "markdown": as_markdown, "csv": as_csv, "bibtex": as_bibtex}
