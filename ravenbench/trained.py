"""A finished run's solver, brought back from its checkpoints with no training."""

import json
from dataclasses import asdict, replace
from pathlib import Path

from . import disk, protocol, provenance, splits
from .errors import UsageError
from .results import Result
from .runspec import Request, RunSpec, resolve
from .solver import Solver
from .training import Run

FORMAT = 1


def remember(spec: RunSpec, folder: Path) -> None:
    """Keeps beside the checkpoints what a row leaves out: where the run's files are."""
    request = spec.request
    paths = {
        name: path and str(Path(path).resolve()) for name, path in (("data", request.data), ("plugin", request.plugin))
    }
    content = {"format": FORMAT, "settings": asdict(spec.config), **paths}
    disk.write(folder / "request.json", json.dumps(content, default=str).encode())


def recall(row: Result, runs: Path) -> dict:
    """What `remember` kept; for a run that was made elsewhere, only what its row says."""
    path = runs / row.id / "request.json"
    if not path.exists():
        return {"settings": row.config, "data": None, "plugin": None}
    try:
        return json.loads(path.read_bytes())
    except ValueError:
        raise UsageError(f"{path} is damaged. Remove it to fall back on what the row says.") from None


class Trained:
    def __init__(self, row: Result, runs: Path, request: Request) -> None:
        """`request` gives the solver, which may be a class, and the device."""
        if "trained_on" in row.data:
            raise UsageError(f"{row.id} has no weights of its own. Use {row.data['trained_on']['run']}.")
        self.row, self.folder, kept = row, runs / row.id, recall(row, runs)
        if row.cost.get("steps") and not (self.folder / "checkpoint-0.pt").exists():
            raise UsageError(f"the weights of {row.id} are not in {runs}. Give the folder that has them with --runs.")
        if row.cost["parameters"] and not row.cost.get("steps"):
            raise UsageError(f"{row.id} saved no weights, because its solver does not train through run.steps.")
        first = Request(
            request.solver, row.task, row.preset, row.seed, kept["settings"], kept["data"], row.data["train"]
        )
        first = replace(first, train_on=row.data.get("train_on", ()), split=row.data.get("split", "test"))
        self.spec = resolve(replace(first, device=request.device, plugin=request.plugin or kept["plugin"]))
        if self.spec.solver.spec.name != row.solver:
            raise UsageError(f"{row.id} is a run of {row.solver}, not of {self.spec.solver.spec.name}.")
        if provenance.source_hash(self.spec.cls) != row.provenance["source"]:
            raise UsageError(f"{row.solver} has been edited since {row.id}. Restore its code, or train it again.")

    def applied_to(self, request: Request) -> Request:
        """`request`, with all that training decided taken from this run."""
        first = self.spec.request
        differs = request.preset not in (None, first.preset) or request.seed not in (0, first.seed)
        if differs or request.settings or request.train_size or request.train_on:
            raise UsageError(
                "--from-run trains nothing. Leave out --preset, --seed, --set, --train-size and --train-on."
            )
        return replace(request, preset=first.preset, seed=first.seed, settings=first.settings, plugin=first.plugin)

    def restore(self) -> tuple[Solver, Run]:
        """Calls `fit` on the run's own data, so that all it computes outside `run.steps` is as it was."""
        first = self.spec.request
        data = splits.load(self.spec.task, first.data)
        if splits.fingerprint(data) != self.row.data["fingerprint"]:
            raise UsageError(f"the data that {self.row.id} was trained on has changed or moved.")
        chosen = splits.choose(data, split=first.split, train_size=first.train_size, train_on=first.train_on)
        return protocol.fit(self.spec, data, chosen, self.folder)
