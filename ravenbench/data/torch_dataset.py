"""Any task as a torch Dataset, for people who keep their own training loop."""

from collections.abc import Mapping
from pathlib import Path

import torch

from ..plugins.files import Plugins
from ..plugins.registry import discover
from ..plugins.specs import SUPERVISION
from ..system.errors import UsageError, require
from . import splits
from .choice import ChosenTask
from .problems import all_of
from .store import Store


def dataset(
    task: str,
    split: str = "train",
    *,
    supervision: str = "none",
    size: int | None = None,
    data: str | Path | None = None,
    train_size: int | None = None,
    plugin: Plugins = None,
    task_settings: Mapping[str, object] | None = None,
) -> torch.utils.data.Dataset:
    """Items are dicts: `panels`, and the labels that a solver with this supervision gets. Test items have none."""
    require("split", split, splits.SPLITS)
    require("supervision", supervision, SUPERVISION)
    path = None if data is None else Path(data)
    chosen_task = ChosenTask(discover(plugin).task(task), path, task_settings or {})
    loaded = chosen_task.load()
    chosen = splits.choose(loaded, splits.Selection(train_size=train_size, trains=False, scores=split == "test"))
    problems = {"train": chosen.train, "val": chosen.val, "test": chosen.scored}[split]
    if not len(problems):
        raise UsageError(f"this data has no {split} split.")
    store = Store(loaded, chosen_task.shape, problems, torch.device("cpu"))
    return all_of(store, supervision, scored=split == "test").dataset(size)
