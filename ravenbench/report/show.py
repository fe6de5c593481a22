"""A picture of a task's problems, or of a run's answers."""

import io
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from ..data import splits
from ..data.choice import ChosenTask
from ..plugins.files import Plugins
from ..plugins.registry import discover
from ..plugins.specs import KINDS
from ..results import files
from ..results.row import Result
from ..system import disk
from ..system.errors import UsageError, require
from ..system.pictures import ACROSS, above, beside, titled
from .stored import Sources


def show(
    what: str,
    output: Path | None,
    data: Path | None,
    leaderboard: Path | None,
    runs: Path,
    plugin: Plugins,
    task_settings: Mapping[str, object],
) -> Path:
    if output and output.suffix.lower() != ".png":
        raise UsageError(f"the picture is a PNG, so --output must end in .png, not {output.name}.")
    registry = discover(plugin)
    if any(what.endswith(f"-{kind}") for kind in KINDS) and not Path(what).exists():
        require("task", what, registry.tasks)
    if what in registry.tasks:
        picture = _problems(ChosenTask(registry.task(what), data, task_settings))
        output = output or runs / f"{what}.png"
    else:
        if task_settings:
            raise UsageError("a run is shown with the task settings that it had. Leave out --task-set.")
        row = files.find(what, leaderboard, runs)
        picture = _run(row, data, runs, plugin)
        output = output or runs / row.id / "show.png"
    buffer = io.BytesIO()
    ImageOps.expand(picture, 16, "white").save(buffer, "PNG", optimize=True)
    disk.write(output, buffer.getvalue())
    return output


def _problems(task: ChosenTask) -> Image.Image:
    """From the training split if there is one, and from each configuration in turn."""
    data = task.load()
    artist = task.kind.artist
    count = 2 * ACROSS
    split = data.split.min()
    problems = np.flatnonzero(data.split == split)
    groups = [problems[mask] for mask in splits.configurations(data, problems).values()] or [problems]
    chosen = [group[turn] for turn in range(count) for group in groups if turn < len(group)][:count]
    pictures = [artist.problem(data, task.shape, problem) for problem in chosen]
    rows = [beside(pictures[start : start + ACROSS]) for start in range(0, len(pictures), ACROSS)]
    return titled(f"{('Training', 'Validation', 'Test')[split]} problems{artist.legend}", above(rows))


def _run(row: Result, path: Path | None, runs: Path, plugin: Plugins) -> Image.Image:
    from ..pipeline.trained import TrainedRun, read_saved_request  # here, since showing a task needs no torch

    saved = read_saved_request(row, runs)
    plugin = plugin or [path for path in saved.plugins if path.exists()]
    # Answers are stored, so a plugin's file is needed only for a task that it defines.
    sources = Sources(path or saved.data, plugin)
    task, data, problems = sources.scored(row)
    picture = task.kind.artist.run(
        data,
        task.shape,
        problems,
        files.read_predictions(row),
        lambda: TrainedRun(row, runs, row.solver, "cpu", plugin).restore(),
        row.seed,
    )
    return titled(f"{row.id} on {row.task}", picture)
