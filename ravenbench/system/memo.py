"""Replies that were paid for, kept by what was asked. They outlive the run, and any edit to its solver."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from . import disk, formats

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Memo:
    folder: Path | None = None  # with none, nothing is kept

    def get(self, request: object, ask: Callable[[], Reply]) -> Reply:
        """Only a hash of `request` is stored."""
        if self.folder is None:
            return ask()
        key = hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
        path = self.folder / key[:2] / f"{key}.json"
        with suppress(FileNotFoundError, ValueError, KeyError):  # one that is damaged is asked for again
            return formats.REPLY.upgraded(json.loads(path.read_bytes()), path)["reply"]
        reply = ask()
        disk.write(path, json.dumps({"format": formats.REPLY.newest, "reply": reply}).encode())
        return reply
