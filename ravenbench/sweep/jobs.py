"""Requests to jobs: each is checked, and knows where its row will be."""

from dataclasses import dataclass, replace
from pathlib import Path

import torch

from .. import precision, runner, settings, splits
from ..data import Data
from ..errors import UsageError, require
from ..runspec import Request, RunSpec, require_seed, resolve


@dataclass(frozen=True)
class Job:
    request: Request
    rows: dict[str, Path]  # by id: one, or one for each precision that the job's node may turn out to have
    command: str

    @property
    def id(self) -> str:
        finished = [name for name, path in self.rows.items() if path.exists()]
        return next(iter(finished or self.rows))

    @property
    def row(self) -> Path:
        return self.rows[self.id]


def plan(requests: list[Request], gpu: bool, leaderboard: Path, runs: Path, remote: bool = False) -> list[Job]:
    """`gpu` says whether the jobs will have one, which a cluster's login node cannot tell from its own."""
    for request in requests:
        require_seed(request.seed)
        require("device", request.device or "cpu", ["cpu", "mps", *["cuda"] * gpu])
    # Seeds change nothing that is checked, so each setting is resolved once. Names come first, since data is slow.
    unseeded = {repr(replace(request, seed=0)): request for request in requests}
    specs = {key: _resolved(request, gpu) for key, request in unseeded.items()}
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
        paths = {}
        for number_type in _precisions(spec, remote):
            row = replace(rows[key], seed=request.seed, precision=number_type)
            row = runner.as_begun(row, spec, leaderboard, runs)
            paths[row.id] = runner.row_path(row, leaderboard, runs)
        jobs[tuple(paths)] = Job(spec.request, paths, spec.command())
    return list(jobs.values())


def _precisions(spec: RunSpec, remote: bool) -> list[str]:
    asked = settings.precision(spec.cls, spec.preset, spec.request.settings)
    if remote and asked == "auto":
        return ["bfloat16", "float32"]
    return [precision.resolve(asked, spec.device)]


def _resolved(request: Request, gpu: bool) -> RunSpec:
    device = request.device or ("cuda" if gpu else "cpu")
    request = replace(request, device=device, preset=request.preset or ("default" if device == "cuda" else "quick"))
    try:
        return replace(resolve(replace(request, device="cpu")), request=request, device=torch.device(device))
    except UsageError as error:
        raise UsageError(f"{request.solver} on {request.task}: {error}") from None
