"""A picture of a task's problems, or of a run's answers."""

import io
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from . import disk, metrics, results, splits
from .data import Data
from .errors import UsageError, require
from .pictures import above, beside, grid, titled
from .registry import discover
from .report.stored import Sources
from .results import Result

ACROSS = 4


def show(
    what: str, output: Path | None, data: Path | None, leaderboard: Path | None, runs: Path, plugin: Path | None
) -> Path:
    if output and output.suffix.lower() != ".png":
        raise UsageError(f"the picture is a PNG, so --output must end in .png, not {output.name}.")
    registry = discover(plugin)
    if what.endswith(("-select", "-paint")) and not Path(what).exists():
        require("task", what, registry.tasks)
    if what in registry.tasks:
        picture, default = _problems(splits.load(registry.task(what), data)), runs / f"{what}.png"
    else:
        row = results.find(what, leaderboard, runs)
        picture, default = _run(row, data, runs, plugin), runs / row.id / "show.png"
    buffer = io.BytesIO()
    ImageOps.expand(picture, 16, "white").save(buffer, "PNG", optimize=True)
    disk.write(output or default, buffer.getvalue())
    return output or default


def _problems(data: Data) -> Image.Image:
    """From the training split, and from each configuration in turn."""
    train = np.flatnonzero(data.split == 0)
    groups = [train[mask] for mask in metrics.configurations(data, train).values()] or [train]
    chosen = [group[turn] for turn in range(2 * ACROSS) for group in groups if turn < len(group)][: 2 * ACROSS]
    rows = [beside([_problem(data, each) for each in chosen[at : at + ACROSS]]) for at in range(0, len(chosen), ACROSS)]
    return titled("Training problems" + "; the answer is in green" * (data.target is not None), above(rows))


def _problem(data: Data, problem: int, choice: int | None = None) -> Image.Image:
    panels = data.pixels[np.array([problem]), :][0]
    if data.target is None:
        return grid(panels, 3)
    if panels.shape[-1] > 100:
        panels = np.stack([np.asarray(Image.fromarray(panel).reduce(2)) for panel in panels])
    marks = ({} if choice is None else {choice: "wrong"}) | {int(data.target[problem]): "right"}
    picture = above([grid(panels[:8], 3), grid(panels[8:], 4, marks)], 8)
    return picture if data.configuration is None else titled(data.configurations[data.configuration[problem]], picture)


def _run(row: Result, path: Path | None, runs: Path, plugin: Path | None) -> Image.Image:
    from .trained import recall

    kept = recall(row, runs)
    path, plugin = (given or (kept[key] and Path(kept[key])) for given, key in ((path, "data"), (plugin, "plugin")))
    # Answers are stored, so a plugin's file is needed only for a task that it defines.
    data, problems = Sources(path, plugin if plugin and plugin.exists() else None).scored(row)
    if data.target is None:
        from .paintings import paintings

        return paintings(row, data, problems, runs, plugin)
    choices, parts = results.read_predictions(row)["choice"], []
    right = choices == data.target[problems]
    for title, mask in (("Right", right), ("Wrong: its choice is in red, and the answer in green", ~right)):
        if places := np.flatnonzero(mask)[:ACROSS].tolist():
            parts.append(titled(title, beside([_problem(data, problems[at], int(choices[at])) for at in places])))
    return titled(f"{row.id} on {row.task}", above(parts))
