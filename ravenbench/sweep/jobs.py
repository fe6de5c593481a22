"""Requests to jobs: each is checked, and knows where its row will be."""

from dataclasses import dataclass, replace
from pathlib import Path

import torch

from .. import runner, splits
from ..data import Data
from ..errors import UsageError, require
from ..runspec import Request, RunSpec, require_seed, resolve


@dataclass(frozen=True)
class Job:
    request: Request
    id: str
    row: Path
    command: str


def plan(requests: list[Request], gpu: bool, leaderboard: Path, runs: Path) -> list[Job]:
    """`gpu` says whether the jobs will have one, which a cluster's login node cannot tell from its own."""
    for request in requests:
        require_seed(request.seed)
        require("device", request.device or "cpu", ["cpu", "mps", *["cuda"] * gpu])
    # Seeds change nothing that is checked, so each setting is resolved once. Names come first, since data is slow.
    settings = {repr(replace(request, seed=0)): request for request in requests}
    specs = {key: _resolved(request, gpu) for key, request in settings.items()}
    loaded: dict[tuple[str, object], Data] = {}
    rows = {}
    for key, spec in specs.items():
        if (source := (spec.request.task, spec.request.data)) not in loaded:
            loaded[source] = splits.load(spec.task, spec.request.data)
        on_cpu = replace(spec, device=torch.device("cpu"))
        row = runner.unscored_row(on_cpu, loaded[source], runner.splits_for(spec, loaded[source]))
        rows[key] = replace(row, provenance=row.provenance | {"backend": spec.device.type})
    jobs = {}
    for request in requests:
        key = repr(replace(request, seed=0))
        spec = replace(specs[key], request=replace(specs[key].request, seed=request.seed))
        row = replace(rows[key], seed=request.seed)
        jobs[row.id] = Job(spec.request, row.id, runner.row_path(row, leaderboard, runs), spec.command())
    return list(jobs.values())


def _resolved(request: Request, gpu: bool) -> RunSpec:
    device = request.device or ("cuda" if gpu else "cpu")
    request = replace(request, device=device, preset=request.preset or ("default" if device == "cuda" else "quick"))
    try:
        return replace(resolve(replace(request, device="cpu")), request=request, device=torch.device(device))
    except UsageError as error:
        raise UsageError(f"{request.solver} on {request.task}: {error}") from None
