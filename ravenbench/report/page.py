"""The board as one HTML file that needs nothing else."""

import io
from base64 import b64encode
from contextlib import suppress

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from ..data.task import Predictions
from ..results import files
from ..results.row import kind_of, shape_of
from ..system.errors import UsageError, printable
from . import charts
from .board import Board, Line
from .sheets import LEGEND, Sheet, label, sheets

DETAILED = 12  # lines of each table, from the top, that get a heat map, curves and paintings


def page(board: Board) -> str:
    loader = PackageLoader("ravenbench", "templates")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters |= {"label": lambda line: printable(label(line)), "text": printable}
    tasks = {task: [_shown(sheet) for sheet in sheets(board, task)] for task in board.tasks}
    return environment.get_template("leaderboard.html").render(tasks=tasks, faults=board.faults, legend=LEGEND)


def _shown(sheet: Sheet) -> dict[str, object]:
    shown: dict[str, object] = {"sheet": sheet, "cards": [_card(line) for line in sheet.lines[:DETAILED]]}
    if len(sheet.lines) > 1:
        scores = [line.score for line in sheet.lines]
        y = charts.PERCENT if sheet.lines[0].measure.form == "percent" else charts.decades(scores, 1e-6)
        shown["axes"] = charts.decades([line.seconds for line in sheet.lines], 1), y
    return shown


def _card(line: Line) -> dict[str, object]:
    """Curves and paintings are those of the first seed."""
    stored: Predictions = {}
    with suppress(UsageError):  # the board has named it already
        stored = files.read_predictions(line.first)
    curves = [
        {"name": name.removeprefix("curve_"), "points": charts.curve(points), "first": points[0], "last": points[-1]}
        for name, points in stored.items()
        if name.startswith("curve_") and points.shape[1:] == (2,) and len(points) > 1
    ]
    grid = charts.by_rule(line)
    attributes = list(dict.fromkeys(attribute for cells in grid.values() for attribute in cells))
    paintings = [_data_url(each) for each in kind_of(line.first).artist.thumbnails(shape_of(line.first), stored)]
    return {"line": line, "grid": grid, "attributes": attributes, "curves": curves, "paintings": paintings}


def _data_url(picture: Image.Image) -> str:
    buffer = io.BytesIO()
    picture.convert("P", palette=Image.Palette.ADAPTIVE, colors=32).save(buffer, "PNG")
    return f"data:image/png;base64,{b64encode(buffer.getvalue()).decode()}"
