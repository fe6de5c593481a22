"""Who sees what: `fit` gets train and validation under the solver's supervision, and scoring gets no labels."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from . import evaluate, heap, paths, precision
from .checkpoint import seed_everything
from .data import Data, Pixels
from .errors import UsageError
from .problems import Problems
from .resize import resize
from .runspec import RunSpec
from .solver import Solver, builder_of, networks
from .splits import QUICK, Splits
from .store import Store
from .training import Run

EXAMPLES = 4  # paintings that are kept with a row
# Only torch's CUDA allocator raises OutOfMemoryError. The driver, mps, cuBLAS, cuDNN and the CPU say it in words.
OUT_OF_MEMORY = ("out of memory", "_ALLOC_FAILED", "_ALLOCATION_FAILED", "can't allocate memory")


@dataclass(frozen=True)
class Completed:
    """Selection problems as a painter trains on them: the context, then the right candidate."""

    pixels: Pixels
    target: np.ndarray

    @property
    def shape(self) -> tuple[int, ...]:
        side = min(evaluate.PAINTER_SIZE, self.pixels.shape[-1])
        return len(self.target), 9, side, side

    def __getitem__(self, key: tuple[np.ndarray, slice]) -> np.ndarray:
        problems, which = key
        panels = np.array(self.pixels[problems, :])
        panels[:, 8] = panels[np.arange(len(panels)), 8 + self.target[problems].astype(int)]
        return resize(torch.from_numpy(panels[:, :9][:, which]), self.shape[-1]).numpy()


def new_solver(spec: RunSpec) -> Solver:
    """Seeded and untrained. If it has a builder, its networks are made and on the device."""
    seed_everything(spec.request.seed)
    solver = spec.cls()
    solver.config = deepcopy(spec.config)
    if method := builder_of(spec.cls):
        getattr(solver, method)()
        with _memory_explained(spec):
            networks(solver).to(spec.device)
    return solver


def fit(spec: RunSpec, data: Data, splits: Splits, folder: Path, lent: type[Run] = Run) -> tuple[Solver, Run]:
    """Trains a new solver, going on from any checkpoints in `folder`."""
    shown = data
    if spec.adapted:
        assert data.target is not None
        shown = replace(data, pixels=Completed(data.pixels, data.target))
    store = Store(shown, np.concatenate([splits.train, splits.val]), spec.device, keep=True)
    given = Problems(store, torch.arange(len(store.problems), device=spec.device), spec.supervision)
    kind = spec.task.spec.kind

    def validate() -> float:
        predictions = predict(spec, solver, data, splits.val[: QUICK[kind]], encode=False)
        return 100 * float(predictions["correct"].mean()) if kind == "select" else -float(predictions["errors"].mean())

    solver = new_solver(spec)
    may_validate = kind == "paint" or spec.supervision != "none"
    run = lent(spec.request.seed, given[len(splits.train) :], folder, validate if may_validate else None)
    with _solving(spec), precision.using(spec.precision), paths.counted_in(run._paths):
        try:
            solver.fit(given[: len(splits.train)], run)
        finally:
            run._stop_counting()
        run._finish()
    return solver, run


def to_score(spec: RunSpec, data: Data, problems: np.ndarray) -> Problems:
    index = torch.arange(len(problems), device=spec.device)
    return Problems(Store(data, problems, spec.device), index, spec.supervision, scored=True)


def predict(
    spec: RunSpec, solver: Solver, data: Data, problems: np.ndarray, encode: bool = True
) -> evaluate.Predictions:
    seed, asked = spec.request.seed, to_score(spec, data, problems)
    with _solving(spec):
        if spec.task.spec.kind == "select":
            assert data.target is not None
            predictions = evaluate.choices(solver, asked, seed)
            return predictions | {"correct": predictions["choice"] == data.target[problems]}
        predictions = evaluate.errors(solver, asked, seed) | evaluate.examples(solver, asked[:EXAMPLES], seed)
        if encode and data.probe is not None and hasattr(solver, "encode"):
            predictions |= evaluate.codes(solver, data.probe, spec.device, seed)
        return predictions


@contextmanager
def _tuned_cpu() -> Iterator[None]:
    with heap.reused(), precision.without_denormals():
        yield


@contextmanager
def _solving(spec: RunSpec) -> Iterator[None]:
    with _memory_explained(spec), _tuned_cpu() if spec.device.type == "cpu" else nullcontext():
        yield


@contextmanager
def _memory_explained(spec: RunSpec) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if not isinstance(error, torch.OutOfMemoryError) and not any(words in str(error) for words in OUT_OF_MEMORY):
            raise
        batch = getattr(spec.config, "batch", None)
        lower = f"--set batch={max(batch // 2, 1)}" if isinstance(batch, int) else "the solver's batch size"
        raise UsageError(f"{spec.device} ran out of memory. Lower the batch: {lower}.") from None
