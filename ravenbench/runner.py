"""One run, from names to a row."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
import torch

from . import devices, disk, metrics, protocol, provenance, results, settings, splits, trained, weights
from .data import Data
from .errors import UsageError
from .progress import say
from .results import Result
from .runspec import Request, RunSpec, resolve
from .solver import Solver, networks
from .training import Run

CURVE_POINTS = 100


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
    plugin: str | Path | None = None,
) -> Result:
    """Trains `solver` (a name or a class) on `task`, scores it once, and writes and returns its row.

    The arguments are the flags of `ravenbench run`. The same call resumes an unfinished run or returns a finished one.
    """
    train_on, test_on = ([names] if isinstance(names, str) else sorted(set(names)) for names in (train_on, test_on))
    request = Request(
        solver,
        task,
        preset,
        seed,
        settings or {},
        data,
        train_size,
        train_on,
        test_on,
        split,
        device,
        plugin,
        test_size,
    )
    return execute(request, Path(leaderboard), Path(runs), from_run)


def execute(request: Request, leaderboard: Path, runs: Path, from_run: str | Path | None = None) -> Result:
    source = None
    if from_run is not None:
        [first, *others] = trained.find_seeds([str(from_run)], [request.seed], leaderboard, runs)
        if others:
            raise UsageError("ravenbench.run returns one row. Call it once for each run in from_run.")
        source = trained.Trained(first, runs, request)
        request = source.applied_to(request)
    spec = resolve(request)
    if request.preset is None and spec.preset == "quick":
        say("not on a CUDA device, so the preset is quick: a short training, scored on part of the test set")
    disk.require_writable(runs, "--runs")
    if request.split == "test":
        disk.require_writable(leaderboard / request.task, "--leaderboard")

    data = splits.load(spec.task, request.data)
    chosen = splits_for(spec, data)
    row = unscored_row(spec, data, chosen, source.row if source else None)
    row = as_begun(row, spec, leaderboard, runs)
    folder, path = runs / row.id, row_path(row, leaderboard, runs)
    disk.require_writable(folder, "--runs")
    with disk.locked(folder / "lock", f"running {row.id}"):
        if path.exists():
            say(f"{row.id} is already finished. Another --seed or setting starts a new run.")
            return results.read(path)
        counts = f"{row.data['train']:,} to train on, {row.data['test']:,} to score"
        say(f"{row.id}: {request.task}, preset {spec.preset}, seed {request.seed}, {counts}, on {row.cost['device']}")
        if spec.device.type == "cuda":
            torch.cuda.reset_peak_memory_stats(spec.device)
        trained.remember(spec, folder)
        if source:
            solver = source.restore()
            cost = {"device": row.cost["device"]} | source.row.cost
            curves = {}
        else:
            solver, training = protocol.fit(spec, data, chosen, folder)
            cost = row.cost | _training_cost(training)
            curves = _curves(training._curve)
            disk.write(folder / "curve.json", json.dumps({"format": 1, "points": training._curve}).encode())
            _keep_weights(solver, folder)
        began = perf_counter()
        predictions = protocol.predict(spec, solver, data, chosen.scored)
        cost["eval_seconds"] = round(perf_counter() - began, 1)
        cost["parameters"] = sum(parameter.numel() for parameter in networks(solver).parameters())
        cost.setdefault("peak_memory_mb", devices.peak_memory_mb(spec.device))
        painted = getattr(solver, "painted", None) if spec.adapted or "errors" in predictions else None
        row = replace(
            row, metrics=metrics.score(predictions, data, chosen.scored), cost=cost, painted=painted, path=path
        )
        results.write(row, path, predictions | curves)
    return row


def _training_cost(training: Run) -> dict[str, Any]:
    flops = training._flops()
    cost: dict[str, Any] = {
        "train_seconds": round(training._seconds(), 1),
        "cpu_seconds": round(training._cpu_seconds(), 1),
        "steps": training._steps(),
        "flops": flops.total(),
        "precision": flops.most_common(1)[0][0] if flops else None,
    }
    if training._paths:
        cost["paths"] = dict(training._paths.most_common())
    return cost


def _keep_weights(solver: Solver, folder: Path) -> None:
    if not networks(solver).state_dict():
        return
    try:
        weights.write_run(folder / weights.OF_A_RUN, networks(solver))
    except (AttributeError, KeyError, RuntimeError, ValueError):
        # Only a solver with a builder depends on the file, and even that can load from its checkpoints.
        say(f"warning: the networks hold more than dense tensors, so there is no {weights.OF_A_RUN}.")


def as_begun(row: Result, spec: RunSpec, leaderboard: Path, runs: Path) -> Result:
    """The run under its id of format 1, if it was begun under that, so that an upgrade repeats no work."""
    earlier = replace(row, format=1, precision=None)
    begun = (runs / earlier.id / "checkpoint-0.pt").exists() or row_path(earlier, leaderboard, runs).exists()
    chosen = settings.precision(spec.cls, spec.preset, spec.request.settings) != "auto"
    return earlier if begun and not chosen else row


def splits_for(spec: RunSpec, data: Data) -> splits.Splits:
    request, limit = spec.request, splits.limit(spec.preset, spec.task.spec.kind, spec.request.test_size)
    parts = {"train_on": request.train_on, "test_on": request.test_on}
    return splits.choose(data, split=request.split, train_size=request.train_size, limit=limit, **parts)


def row_path(row: Result, leaderboard: Path, runs: Path) -> Path:
    """A score on validation stays with its checkpoints, off the leaderboard."""
    if row.data.get("split") == "val":
        return runs / row.id / "validation.yaml"
    return leaderboard / row.task / f"{row.id}.yaml"


def unscored_row(spec: RunSpec, data: Data, chosen: splits.Splits, source: Result | None = None) -> Result:
    """All of a row that is known before the run, which is enough for its id."""
    request = spec.request
    described: dict[str, Any] = {
        "source": Path(request.data).resolve().name if request.data else "generated",
        "fingerprint": splits.fingerprint(data),
        "train": len(chosen.train),
        "val": len(chosen.val),
        "test": len(chosen.scored),
        "test_total": chosen.available,
        "train_fingerprint": splits.fingerprint(data, np.concatenate([chosen.train, chosen.val])),
    }
    described |= {name: list(getattr(request, name)) for name in ("train_on", "test_on") if getattr(request, name)}
    if request.split == "val":
        described["split"] = "val"
    if source:
        described |= {
            key: source.data[key] for key in ("train", "val", "train_fingerprint", "train_on") if key in source.data
        }
        described["trained_on"] = {"task": source.task, "source": source.data["source"], "run": source.id}
        if source.data["fingerprint"] != described["fingerprint"]:
            described["trained_on"]["fingerprint"] = source.data["fingerprint"]
    code = {"source": provenance.source_hash(spec.cls)}
    if source and source.provenance["source"] != code["source"]:
        code["trained_source"] = source.provenance["source"]
    return Result(
        solver=spec.solver.spec.name,
        task=request.task,
        supervision=spec.supervision if source is None or spec.adapted else source.supervision,
        preset=spec.preset,
        seed=request.seed,
        config=source.config if source else settings.recorded(spec.config),
        precision=source.precision if source else spec.precision,
        data=described,
        metrics={},
        cost={"device": devices.describe(spec.device)},
        provenance={
            "command": spec.command(source.id if source else None),
            "ravenbench": version("ravenbench"),
            "plugin": spec.solver.plugin,
            **code,
            "torch": str(torch.__version__),
            "backend": spec.device.type,
            "commit": provenance.commit(spec.cls),
            "date": datetime.now(UTC).date().isoformat(),
        },
    )


def _curves(points: list[dict[str, float]]) -> dict[str, np.ndarray]:
    """A short (step, value) copy of each logged curve, to travel with the row."""
    curves = {}
    for name in dict.fromkeys(name for point in points for name in point if name != "step"):
        curve = np.array([[point["step"], point[name]] for point in points if name in point], np.float32)
        spans = np.array_split(curve, min(len(curve), CURVE_POINTS))
        curves[f"curve_{name}"] = np.stack([span.mean(0) for span in spans])
    return curves
