"""Any task as a torch Dataset, for people who keep their own training loop."""

from pathlib import Path

import torch

from . import splits
from .errors import require
from .problems import Problems
from .registry import discover
from .specs import SUPERVISION
from .store import Store


def dataset(
    task: str,
    split: str = "train",
    *,
    supervision: str = "none",
    size: int | None = None,
    data: str | Path | None = None,
    train_size: int | None = None,
    plugin: str | Path | None = None,
) -> torch.utils.data.Dataset:
    """Items are dicts: `panels`, and the labels that a solver with this supervision gets. Test items have none."""
    require("split", split, splits.SPLITS)
    require("supervision", supervision, SUPERVISION)
    loaded = splits.load(discover(plugin).task(task), data)
    chosen = splits.choose(loaded, train_size=train_size)
    problems = {"train": chosen.train, "val": chosen.val, "test": chosen.scored}[split]
    store = Store(loaded, problems, torch.device("cpu"))
    return Problems(store, torch.arange(len(problems)), supervision, scored=split == "test").dataset(size)
