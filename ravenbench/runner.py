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

from . import devices, disk, metrics, protocol, provenance, results, splits, trained
from .data import Data
from .progress import say
from .results import Result
from .runspec import Request, RunSpec, resolve
from .settings import recorded
from .solver import networks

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
        solver, task, preset, seed, settings or {}, data, train_size, train_on, test_on, split, device, plugin
    )
    return execute(request, Path(leaderboard), Path(runs), from_run)


def execute(request: Request, leaderboard: Path, runs: Path, from_run: str | Path | None = None) -> Result:
    source = None
    if from_run is not None:
        source = trained.Trained(
            results.find(from_run, leaderboard if leaderboard.is_dir() else None, runs), runs, request
        )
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
        solver, training = source.restore() if source else protocol.fit(spec, data, chosen, folder)
        train_seconds, began = training._seconds(), perf_counter()
        disk.write(folder / "curve.json", json.dumps({"format": 1, "points": training._curve}).encode())
        predictions = protocol.predict(spec, solver, data, chosen.scored)
        cost = row.cost | {
            "train_seconds": round(train_seconds, 1),
            "eval_seconds": round(perf_counter() - began, 1),
            "steps": training._steps(),
            "parameters": sum(parameter.numel() for parameter in networks(solver).parameters()),
            "peak_memory_mb": devices.peak_memory_mb(spec.device),
        }
        painted = getattr(solver, "painted", None) if spec.adapted or "errors" in predictions else None
        row = replace(
            row, metrics=metrics.score(predictions, data, chosen.scored), cost=cost, painted=painted, path=path
        )
        results.write(row, path, predictions | _curves(training._curve))
    return row


def splits_for(spec: RunSpec, data: Data) -> splits.Splits:
    request, limit = spec.request, splits.limit(spec.preset, spec.task.spec.kind)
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
    return Result(
        solver=spec.solver.spec.name,
        task=request.task,
        supervision=spec.supervision if source is None or spec.adapted else source.supervision,
        preset=spec.preset,
        seed=request.seed,
        config=recorded(spec.config),
        data=described,
        metrics={},
        cost={"device": devices.describe(spec.device)},
        provenance={
            "command": spec.command(source.id if source else None),
            "ravenbench": version("ravenbench"),
            "plugin": spec.solver.plugin,
            "source": provenance.source_hash(spec.cls),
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
