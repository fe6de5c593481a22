"""Which problems a row's stored predictions are about."""

from pathlib import Path

import numpy as np

from .. import splits
from ..data import Data
from ..errors import UsageError
from ..registry import discover
from ..results import Result


class Sources:
    """The data behind rows, loaded once for each task. `path` is the user's copy, for rows that were run on one."""

    def __init__(self, path: Path | None, plugin: Path | None) -> None:
        self.path, self.registry = path, discover(plugin)
        self._loaded: dict[tuple[str, Path | None], tuple[Data, str]] = {}

    def scored(self, row: Result) -> tuple[Data, np.ndarray]:
        """The row's data, and the problems in it that its predictions answer, in their order."""
        own = row.data["source"] != "generated"
        if own and self.path is None:
            raise UsageError(f"{row.id} was run on a copy named {row.data['source']}. Give its place with --data.")
        key = row.task, self.path if own else None
        if key not in self._loaded:
            data = splits.load(self.registry.task(row.task), key[1])
            self._loaded[key] = data, splits.fingerprint(data)
        data, fingerprint = self._loaded[key]
        if row.data["fingerprint"] != fingerprint:
            raise UsageError(
                f"{row.id} has the fingerprint {row.data['fingerprint']}, but the data's is {fingerprint}."
            )
        limit = int(row.data["test"])
        chosen = splits.choose(
            data, split=row.data.get("split", "test"), test_on=row.data.get("test_on", ()), limit=limit
        )
        if (len(chosen.scored), chosen.available) != (row.data["test"], row.data["test_total"]):
            raise UsageError(f"{row.id} should be scored on {len(chosen.scored):,} of {chosen.available:,} problems.")
        return data, chosen.scored
