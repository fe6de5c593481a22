"""Arrays that are slow to make and can always be made again."""

import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np

from .disk import locked, writing

FORMAT = 1


def cached(name: str, key: str, build: Callable[[Path], None]) -> dict[str, np.ndarray]:
    """The `.npy` files that `build` saves in the folder it is given, memory-mapped, by name.

    `build` runs again when `key` changes or a file has been touched, and its output replaces the old.
    """
    home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "ravenbench"
    root = Path(os.environ.get("RAVENBENCH_CACHE") or home).expanduser()
    folder = root / name
    partial = root / f"{name}.partial"
    if not _intact(folder, key):
        with writing(root, "Free some space, or set RAVENBENCH_CACHE to another folder."):
            root.mkdir(parents=True, exist_ok=True)
            with locked(root / f"{name}.lock", f"preparing {name}"):
                if not _intact(folder, key):
                    _rebuild(folder, partial, key, build)
    return {file.stem: np.load(file, mmap_mode="r") for file in folder.glob("*.npy")}


def _rebuild(folder: Path, partial: Path, key: str, build: Callable[[Path], None]) -> None:
    for stale in (folder, partial):
        shutil.rmtree(stale, ignore_errors=True)
    partial.mkdir()
    try:
        build(partial)
        for file in partial.glob("*.npy"):
            with file.open("rb+") as opened:
                os.fsync(opened.fileno())
        (partial / "manifest.json").write_bytes(_manifest(partial, key))
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _manifest(folder: Path, key: str) -> bytes:
    # Size and time, since a checksum of 29 GB would take longer than many runs.
    files = {file.name: [file.stat().st_size, file.stat().st_mtime_ns] for file in sorted(folder.glob("*.npy"))}
    return json.dumps({"format": FORMAT, "key": key, "files": files}).encode()


def _intact(folder: Path, key: str) -> bool:
    try:
        return (folder / "manifest.json").read_bytes() == _manifest(folder, key)
    except OSError:
        return False
