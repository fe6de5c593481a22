"""The version of every stored file, and the one chain of upgrades that each is read through.

To change a format, add a function to its `upgrades`. That raises its version, and every older file still opens.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .errors import UsageError

Content = dict[str, Any]


@dataclass(frozen=True)
class Format:
    name: str
    upgrades: tuple[Callable[[Content], Content], ...] = ()  # the first takes version 1 to version 2, and so on

    @property
    def newest(self) -> int:
        return 1 + len(self.upgrades)

    def upgraded(self, content: object, path: Path) -> Content:
        """`content`, as read from `path`, in the newest form. Its `format` still says how it was stored."""
        version = content.get("format") if isinstance(content, dict) else None
        if not isinstance(content, dict) or type(version) is not int or version < 1:
            raise UsageError(f"{path} is not whole: it has no `format`. Restore it, or remove it and run again.")
        if version > self.newest:
            raise UsageError(f"{path} has format {version}, from a newer ravenbench. Upgrade to read it.")
        for upgrade in self.upgrades[version - 1 :]:
            content = upgrade(content)
        return content


def _row_gains_precision(row: Content) -> Content:
    return {"precision": None} | row


def _checkpoint_gains_costs(checkpoint: Content) -> Content:
    return {"cpu_seconds": checkpoint["seconds"], "step_flops": None, "paths": {}} | checkpoint


def _request_has_several_plugins(request: Content) -> Content:
    return {"plugins": [request["plugin"]] if request["plugin"] else []} | request


ROW = Format("row", (_row_gains_precision,))
PREDICTIONS = Format("predictions")
TRAINED_ON = Format("list of problems")
CHECKPOINT = Format("checkpoint", (_checkpoint_gains_costs,))
WEIGHTS = Format("file of weights")
CURVE = Format("curve")
REQUEST = Format("request", (_request_has_several_plugins,))
ANSWERS = Format("answers so far")
REPLY = Format("reply")
