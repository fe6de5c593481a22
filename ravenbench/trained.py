"""A finished run's solver, brought back with no training."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from torch import Tensor

from . import checkpoint, disk, protocol, provenance, results, settings, splits, weights
from .errors import UsageError
from .progress import say
from .registry import discover
from .results import Result
from .runspec import Request, RunSpec, resolve
from .solver import Solver, builder_of, networks
from .training import Run

FORMAT = 1


def load(
    run: str | Path,
    *,
    solver: type | None = None,
    device: str | None = None,
    leaderboard: str | Path = "leaderboard",
    runs: str | Path = "runs",
    plugin: str | Path | None = None,
) -> Any:
    """The trained solver of a finished run, in evaluation mode. `run` is its id, or the path of its row or folder.

    Give `solver` for a run that was made from a class, and `plugin` if its file has moved.
    """
    row = find(run, Path(leaderboard), Path(runs))
    request = Request(solver or row.solver, row.task, device=device, plugin=plugin)
    return Trained(row, Path(runs), request).restore()


def find(name: str | Path, leaderboard: Path, runs: Path) -> Result:
    return results.find(name, leaderboard if leaderboard.is_dir() else None, runs)


def find_seeds(names: Sequence[str], seeds: Sequence[int], leaderboard: Path, runs: Path) -> list[Result]:
    """The runs that --from-run names. With `seeds`, the runs that differ from those only in having these seeds."""
    each_name = [part for name in names for part in ([name] if Path(name).exists() else name.split(","))]
    rows = [find(name, leaderboard, runs) for name in each_name if name]
    if not rows:
        raise UsageError("--from-run needs the id of a run. `ravenbench leaderboard` shows them.")
    if list(seeds) not in ([], [0]):  # 0 is the default, so by itself it chooses nothing
        rows = [with_seed(row, seed, leaderboard, runs) for row in rows for seed in seeds]
    return list({row.id: row for row in rows}.values())


def with_seed(row: Result, seed: int, leaderboard: Path, runs: Path) -> Result:
    if seed == row.seed:
        return row
    try:
        return find(replace(row, seed=seed).id, leaderboard, runs)
    except UsageError:
        raise UsageError(f"no finished run is {row.id} with seed {seed}. Train it, or leave that seed out.") from None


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


class Replay(Run):
    """Lent to the `fit` of a solver that has no builder. Each loop is restored from its checkpoint, or is an error."""

    def _iterate(self, loop: Any, count: int, keep_best_every: int) -> Iterator[int]:
        raise UsageError(f"{loop.path} is missing or unfinished, and loading never trains. Restore it, or run again.")


class Trained:
    def __init__(self, row: Result, runs: Path, request: Request) -> None:
        """`request` gives the solver, which may be a class, and the device."""
        if "trained_on" in row.data:
            raise UsageError(f"{row.id} has no weights of its own. Use {row.data['trained_on']['run']}.")
        self.row = row
        self.folder = runs / row.id
        has_files = (self.folder / weights.OF_A_RUN).exists() or any(self.folder.glob("checkpoint-*.pt"))
        if row.cost.get("steps") and not has_files:
            raise UsageError(f"the weights of {row.id} are not in {runs}. Give the folder that has them with --runs.")

        kept = recall(row, runs)
        plugin = request.plugin or kept["plugin"]
        entry = discover(plugin).solver(request.solver)
        if entry.spec.name != row.solver:
            raise UsageError(f"{row.id} is a run of {row.solver}, not of {entry.spec.name}.")
        cls = entry.load()
        self.spec = resolve(
            Request(
                request.solver,
                row.task,
                row.preset,
                row.seed,
                settings.as_trained(cls, kept["settings"]),
                kept["data"],
                train_size=row.data["train"],
                train_on=row.data.get("train_on", ()),
                split=row.data.get("split", "test"),
                device=request.device,
                plugin=plugin,
            )
        )
        if provenance.source_hash(cls) != row.provenance["source"]:
            gone = kept["settings"].keys() - {field.name for field in fields(cls.Config)}
            dropped = f", and no longer has {', '.join(sorted(gone))}" if gone else ""
            say(f"warning: {row.solver} has been edited since {row.id}{dropped}. Its weights go into today's code.")

    def applied_to(self, request: Request) -> Request:
        """Copies this run's preset, seed and settings into `request`."""
        first = self.spec.request
        if request.preset not in (None, first.preset) or request.settings or request.train_size or request.train_on:
            raise UsageError("--from-run trains nothing. Leave out --preset, --set, --train-size and --train-on.")
        return replace(request, preset=first.preset, seed=first.seed, settings=first.settings, plugin=first.plugin)

    def restore(self) -> Solver:
        solver = self._built() or self._replayed()
        networks(solver).eval()
        return solver

    def _built(self) -> Solver | None:
        """From the settings and the weights alone, if the solver has a builder."""
        if builder_of(self.spec.cls) is None:
            return None
        solver = protocol.new_solver(self.spec)
        path = self.folder / weights.OF_A_RUN
        if path.exists():
            weights.fill(networks(solver), weights.read_run(path), self.row.id)
        elif state := self._last_checkpoint(solver):
            weights.fill(networks(solver), state, self.row.id)
        else:
            return None
        return solver

    def _last_checkpoint(self, solver: Solver) -> dict[str, Tensor]:
        """The weights of a run with no safetensors file, if its loops saved each network under its attribute's name."""
        count = len(list(self.folder.glob("checkpoint-*.pt")))
        saved = [checkpoint.read(self.folder / f"checkpoint-{index}.pt") for index in range(count)]
        if sum(each["done"] for each in saved if each["finished"]) != self.row.cost.get("steps"):
            raise UsageError(f"a checkpoint in {self.folder} is missing or unfinished. Restore it, or run again.")
        states = {name: state for each in saved for name, state in each["state"].items()}
        names = [name for name, _ in networks(solver).named_children()]
        if not all(name in states for name in names):
            return {}
        return {f"{name}.{key}": tensor for name in names for key, tensor in states[name].items()}

    def _replayed(self) -> Solver:
        """Calls `fit` on the run's own data, so that all it computes outside `run.steps` is as it was."""
        row = self.row
        if row.cost["parameters"] and not row.cost.get("steps"):
            raise UsageError(f"{row.id} cannot be loaded: its solver has no builder and does not use run.steps.")
        first = self.spec.request
        data = splits.load(self.spec.task, first.data)
        if splits.fingerprint(data) != row.data["fingerprint"]:
            raise UsageError(f"the data that {row.id} was trained on has changed or moved.")
        chosen = splits.choose(data, split=first.split, train_size=first.train_size, train_on=first.train_on)
        return protocol.fit(self.spec, data, chosen, self.folder, Replay)[0]
