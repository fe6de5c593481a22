"""Writing so that a crash or a full disk leaves the old file or the new one, never a part."""

import glob
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from .errors import UsageError
from .progress import say


@contextmanager
def writing(path: Path, remedy: str = "Free some space, or choose another place.") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror or error}. {remedy}") from error


def expanded(path: str | Path) -> Path:
    """With `~` as the home folder. Unlike Path.expanduser, it leaves the name of an unknown user as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _new_partial(path: Path) -> Path:
    """Where to write `path` until it is whole. What a killed process left there is removed."""
    for left in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.partial"):
        if left.is_dir():
            shutil.rmtree(left, ignore_errors=True)
        else:
            left.unlink(missing_ok=True)
    return path.with_name(f".{path.name}.{os.getpid()}.partial")


def write(path: Path, content: bytes) -> None:
    with writing(path):
        partial = _new_partial(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """A place to fill, which becomes `folder` only when it is whole. Nothing of the user's is overwritten."""
    target = folder.resolve()
    with writing(folder):
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise UsageError(f"{folder} exists and is not an empty folder. Choose a new name, or remove it.")
        partial = _new_partial(target)
        partial.mkdir(parents=True)
        try:
            yield partial
            target.mkdir(exist_ok=True)  # it may be the working directory, so it is filled, not replaced
            for child in partial.iterdir():
                shutil.move(child, target)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def require_writable(folder: Path, flag: str) -> None:
    with writing(folder, f"Choose another folder with {flag}."):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"0")


@contextmanager
def locked(path: Path, waiting_for: str) -> Iterator[None]:
    """The system drops the lock when its process dies, so a killed run blocks nobody."""
    from filelock import FileLock, Timeout

    lock = FileLock(path)
    with writing(path):
        try:
            lock.acquire(timeout=0)
        except Timeout:
            say(f"waiting for another process that is {waiting_for}")
            lock.acquire()
    try:
        yield
    finally:
        lock.release()
