"""Who sees what: `fit` gets train and validation under the solver's supervision, and scoring gets no labels."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch

from ..data.problems import Problems, all_of
from ..data.splits import Splits
from ..data.store import QUICK_CPU_BYTES, Store
from ..data.task import Data, Predictions
from ..plugins.networks import networks
from ..plugins.solver import Solver, builder_of
from ..system import heap
from ..system.errors import UsageError
from ..system.memo import Memo
from ..training import paths, precision
from ..training.checkpoint import seed_everything
from ..training.run import run_backed_by
from ..training.trainer import Trainer
from .request import RunSpec

REPLIES = "replies"  # a folder among the runs, which they all share
# Only torch's CUDA allocator raises OutOfMemoryError. The driver, mps, cuBLAS, cuDNN and the CPU say it in words.
OUT_OF_MEMORY = (
    "out of memory",
    "_ALLOC_FAILED",
    "_ALLOCATION_FAILED",
    "can't allocate memory",
    "size calculation overflowed",
)


def new_solver(spec: RunSpec) -> Solver:
    """Seeded and untrained. If it has a builder, its networks are made and on the device."""
    seed_everything(spec.seed)
    solver = spec.cls()
    solver.config = deepcopy(spec.config)
    if method := builder_of(spec.cls):
        with _blamed_on_settings(spec):
            getattr(solver, method)()
            networks(solver).to(spec.device)
    return solver


def fit(
    spec: RunSpec, data: Data, splits: Splits, folder: Path, trainer_class: type[Trainer] = Trainer
) -> tuple[Solver, Trainer]:
    """Trains a new solver, going on from any checkpoints in `folder`."""
    kind = spec.task.kind
    shown, shape = kind.asker.adapt(data, spec.task.shape) if spec.adapted else (data, spec.task.shape)
    store = Store(shown, shape, np.concatenate([splits.train, splits.val]), spec.device, keep=True)
    if spec.preset == "quick":
        store.cpu_bytes = QUICK_CPU_BYTES
    given = all_of(store, spec.supervision)
    train = given[: len(splits.train)]
    validation = given[len(splits.train) :]
    solver = new_solver(spec)

    def validate() -> float:
        predictions = predict(spec, solver, data, splits.val[: kind.quick_size], extras=False)
        score = kind.headline.scale * float(predictions[kind.per_problem_array].mean())
        return score if kind.headline.higher_is_better else -score

    may_validate = spec.supervision != "none" or not kind.validation_reads_answers
    trainer = trainer_class(folder.absolute(), spec.device, validate if may_validate else None)
    with _solving(spec), precision.using(spec.precision), paths.counted_in(trainer.paths):
        try:
            solver.fit(train, run_backed_by(trainer, spec.seed, validation))
        finally:
            trainer.stop_counting_flops()
        trainer.finish()
    return solver, trainer


def to_score(spec: RunSpec, data: Data, problems: np.ndarray, replies: Path | None = None) -> Problems:
    store = Store(data, spec.task.shape, problems, spec.device)
    store.memo = Memo(replies)
    return all_of(store, spec.supervision, scored=True)


def predict(
    spec: RunSpec, solver: Solver, data: Data, problems: np.ndarray, extras: bool = True, saved: Path | None = None
) -> Predictions:
    """`saved` is a file in the run's folder, for the answers so far. Replies are kept beside that folder."""
    asker = spec.task.kind.asker
    asked = to_score(spec, data, problems, saved.parents[1] / REPLIES if saved else None)
    with _solving(spec):
        predictions = asker.predict(solver, asked, spec.seed, saved)
        if extras:
            predictions |= asker.extras(solver, asked, data, spec.seed)
    return asker.judged(predictions, None if data.target is None else data.target[problems])


@contextmanager
def _solving(spec: RunSpec) -> Iterator[None]:
    with _blamed_on_settings(spec), ExitStack() as tuned:
        if spec.device.type == "cpu":
            tuned.enter_context(heap.reused())
            tuned.enter_context(precision.without_denormals())
        yield


@contextmanager
def _blamed_on_settings(spec: RunSpec) -> Iterator[None]:
    """Turns the errors that a setting causes into one line that names it."""
    try:
        yield
    except ValueError as error:
        if "more than 1 value per channel" not in str(error) or getattr(spec.config, "batch", None) != 1:
            raise
        raise UsageError("BatchNorm cannot train on a single value. Raise the batch: --set batch=2.") from None
    except (RuntimeError, MemoryError) as error:
        named = isinstance(error, torch.OutOfMemoryError | MemoryError)
        if not named and not any(words in str(error) for words in OUT_OF_MEMORY):
            raise
        batch = getattr(spec.config, "batch", None)
        lower = f"--set batch={max(batch // 2, 1)}" if isinstance(batch, int) else "the solver's batch size"
        changed = [name for name in spec.changed if name not in ("batch", "steps", "lr", "precision")]
        others = f"; or else {', '.join(changed)}" if changed else ""
        raise UsageError(f"{spec.device} ran out of memory. Lower the batch: {lower}{others}.") from None
