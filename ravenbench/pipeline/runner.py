"""One run, from names to a row. `_execute` is the whole flow."""

import json
from collections.abc import Mapping, Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
import torch

from ..data.splits import Splits, choose, in_distribution
from ..data.task import Data, Predictions
from ..plugins.files import Plugins
from ..plugins.networks import networks, parameter_count
from ..plugins.solver import Solver
from ..results import files
from ..results.rescoring import rescoring_fault
from ..results.row import Result
from ..scoring.kind import IN_DISTRIBUTION_PREFIX
from ..system import devices, disk, formats
from ..system.errors import UsageError, no_quiet_exit
from ..system.progress import say
from ..training import weights
from ..training.trainer import checkpoint_seconds
from . import overlap, protocol, rows, saved, trained
from .request import Request, RunSpec, resolve


def run(
    solver: str | type,
    task: str,
    *,
    preset: str | None = None,
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
    data: str | Path | None = None,
    train_size: int | None = None,
    train_on: Sequence[str] = (),
    test_on: Sequence[str] = (),
    split: str = "test",
    test_size: int | str | None = None,
    from_run: str | Path | None = None,
    device: str | None = None,
    leaderboard: str | Path = "leaderboard",
    runs: str | Path = "runs",
    plugin: Plugins = None,
    task_settings: Mapping[str, Any] | None = None,
) -> Result:
    """Trains `solver` (a name or a class) on `task`, scores it once, and writes and returns its row.

    The arguments are the flags of `ravenbench run`. The same call resumes an unfinished run or returns a finished one.
    """
    request = Request(
        solver=solver,
        task=task,
        preset=preset,
        seed=seed,
        settings=settings or {},
        task_settings=task_settings or {},
        data=data,
        train_size=train_size,
        train_on=_names(train_on),
        test_on=_names(test_on),
        split=split,
        test_size=test_size,
        device=device,
        plugin=plugin,
    )
    return execute(request, Path(leaderboard), Path(runs), from_run)


def _names(given: Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else sorted(set(given))


def execute(request: Request, leaderboard: Path, runs: Path, from_run: str | Path | None = None) -> Result:
    # A plugin may change the working directory, or call sys.exit.
    with chdir(Path.cwd()), no_quiet_exit():
        row = _execute(request, leaderboard.absolute(), runs.absolute(), from_run)
    return replace(row, path=rows.path_of(row, leaderboard, runs))


def _execute(request: Request, leaderboard: Path, runs: Path, from_run: str | Path | None) -> Result:
    source = None if from_run is None else _source(request, from_run, leaderboard, runs)
    spec = resolve(request) if source is None else source.resolve(request)
    if source is None and request.preset is None and spec.preset == "quick":
        say("not on a CUDA device, so the preset is quick: a short training, scored on part of the test set")
    checkpoint_seconds()  # a bad value is refused now, before any data is made
    disk.require_writable(runs, "--runs")
    if spec.selection.split == "test":
        disk.require_writable(leaderboard / spec.task.name, "--leaderboard")

    data, splits = prepared(spec, spec.task.load())
    seen = overlap.seen(data, splits) if source is None else source.seen()
    row = rows.unscored(spec, data, splits, seen)
    row = rows.as_begun(row, rows.earlier_forms(row, spec, data, splits), leaderboard, runs)
    folder = runs / row.id
    path = rows.path_of(row, leaderboard, runs)
    disk.require_writable(folder, "--runs")
    with disk.locked(folder / "lock", f"running {row.id}"):
        if finished := _finished(path, spec, data, splits):
            say(f"{row.id} is already finished. Another --seed or setting starts a new run.")
            return finished
        _begin(spec, row, folder)
        if source is None:
            solver, row, curves = _train(spec, data, splits, row, folder)
        else:
            solver = source.restore()
            curves = {}
        row, predictions = _score(spec, solver, data, splits, row, folder)
        files.write(row, path, predictions | curves)
        for answers_so_far in folder.glob("answers-*.pt"):
            answers_so_far.unlink()
    return row


def prepared(spec: RunSpec, data: Data) -> tuple[Data, Splits]:
    """The run's problems, and the data with a digest for each of them."""
    splits = choose(data, spec.selection)
    return spec.task.with_digests(data, np.concatenate([splits.train, splits.val, splits.scored])), splits


def _finished(path: Path, spec: RunSpec, data: Data, splits: Splits) -> Result | None:
    """The row at `path`, if it is whole, and is what its predictions give on today's data and metrics."""
    if not path.exists():
        return None
    try:
        row = files.read_whole(path)
        fault = rescoring_fault(row, spec.task, data, splits.scored)
        if missing := [metric.name for metric in spec.task.metrics if metric.name not in row.metrics]:
            fault = f"it lacks {missing[0]}."
    except UsageError as error:
        fault = str(error)
    if fault is None:
        return row
    say(f"warning: the stored row of {path.stem} is set aside, and made again: {fault}")
    with disk.writing(path):
        for file in (path, path.with_suffix(".npz")):
            if file.exists():
                file.replace(file.with_name(f"{file.name}.replaced"))
    return None


def _source(request: Request, name: str | Path, leaderboard: Path, runs: Path) -> trained.TrainedRun:
    row, *others = trained.find_seeds([str(name)], [request.seed], leaderboard, runs)
    if others:
        raise UsageError("ravenbench.run returns one row. Call it once for each run in from_run.")
    return trained.TrainedRun(row, runs, request.solver, request.device, request.plugin)


def _begin(spec: RunSpec, row: Result, folder: Path) -> None:
    counts = f"{row.data['train']:,} to train on, {row.data['test']:,} to score"
    say(f"{row.id}: {row.task}, preset {row.preset}, seed {row.seed}, {counts}, on {devices.describe(spec.device)}")
    if spec.device.type == "cuda":
        torch.cuda.reset_peak_memory_stats(spec.device)
    saved.save_request(spec, folder)


def _train(spec: RunSpec, data: Data, splits: Splits, row: Result, folder: Path) -> tuple[Solver, Result, Predictions]:
    """The trained solver, the row with its cost, and the curves that go beside it."""
    overlap.save(folder, overlap.seen(data, splits))
    solver, trainer = protocol.fit(spec, data, splits, folder)
    row = replace(row, cost=row.cost | rows.training_cost(trainer))
    disk.write(folder / "curve.json", json.dumps({"format": formats.CURVE.newest, "points": trainer.curve}).encode())
    untrained = spec.cls.fit is Solver.fit  # then its networks are pretrained ones, which need no second copy
    if networks(solver).state_dict() and not untrained:
        try:
            weights.write_run(folder / weights.OF_A_RUN, networks(solver))
        except (AttributeError, KeyError, RuntimeError, ValueError):
            # Only a solver with a builder depends on the file, and even that can load from its checkpoints.
            say(f"warning: the networks hold more than dense tensors, so there is no {weights.OF_A_RUN}.")
    return solver, row, rows.short_curves(trainer.curve)


def _score(
    spec: RunSpec, solver: Solver, data: Data, splits: Splits, row: Result, folder: Path
) -> tuple[Result, Predictions]:
    began = perf_counter()
    predictions = protocol.predict(spec, solver, data, splits.scored, saved=folder / "answers-0.pt")
    if len(familiar := in_distribution(data, splits.scored)):
        others = protocol.predict(spec, solver, data, familiar, extras=False, saved=folder / "answers-1.pt")
        predictions |= {IN_DISTRIBUTION_PREFIX + name: values for name, values in others.items()}
    cost = row.cost.copy()
    if tokens := spec.task.kind.cost(predictions).get("tokens"):
        cost["tokens"] = tokens
    cost["eval_seconds"] = round(perf_counter() - began, 1)
    cost["parameters"] = parameter_count(solver)
    cost.setdefault("peak_memory_mb", devices.peak_memory_mb(spec.device))
    paints = spec.adapted or spec.task.kind.records_painted
    row = replace(row, cost=cost, painted=getattr(solver, "painted", None) if paints else None)
    return rows.scored(row, spec.task, predictions, data, splits.scored), predictions
