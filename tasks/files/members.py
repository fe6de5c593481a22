"""The files in a folder, a zip or a tar, read in place. Nothing is extracted, so an archive can write nowhere."""

import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from ravenbench import UsageError

DAMAGE = (OSError, EOFError, zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, RuntimeError)


class Member(NamedTuple):
    name: str  # as the user would find it: the --data path, then the path within
    size: int
    opener: Callable[[Any], IO[bytes] | None]
    handle: Any

    def open(self) -> IO[bytes]:
        if (file := self.opener(self.handle)) is None:
            raise OSError("it is not a plain file")
        return file


def files_under(folder: Path) -> Iterator[Path]:
    """Follows links, as labs often link the folders of a shared copy, but enters each folder once."""

    def refuse(error: OSError) -> None:
        raise error

    entered = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        entered.add(Path(parent).resolve())
        folders[:] = sorted(name for name in folders if Path(parent, name).resolve() not in entered)
        yield from (Path(parent, name) for name in sorted(names))


@contextmanager
def members(path: Path) -> Iterator[Iterator[Member]]:
    """In the order in which they are cheapest to read. An archive's kind comes from its content, not its name."""
    if path.is_dir():
        yield (Member(file.as_posix(), file.stat().st_size, _open, str(file)) for file in files_under(path))
    elif path.suffix in (".npz", ".xml", ".parquet"):
        raise UsageError(f"{path} is one file of a data set. Give --data the folder that holds them all.")
    elif tarfile.is_tarfile(path):  # first, since a plain tar of .npz files also looks like a zip
        with tarfile.open(path) as tar:
            yield (Member(f"{path}/{info.name}", info.size, tar.extractfile, info) for info in _whole(tar))
    elif zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            files = (info for info in archive.infolist() if not info.is_dir())
            yield (Member(f"{path}/{info.filename}", info.file_size, archive.open, info) for info in files)
    else:
        raise UsageError(f"{path} is not a folder, a zip or a tar, or is cut short. Download it again.")


def _open(name: str) -> IO[bytes]:
    return Path(name).open("rb")


def _whole(tar: tarfile.TarFile) -> Iterator[tarfile.TarInfo]:
    yield from (info for info in tar if not info.isdir())
    # tarfile takes a cut between two members for the end. A whole tar goes on with blocks of zeros.
    assert tar.fileobj is not None
    tar.fileobj.seek(tar.offset)
    if tar.fileobj.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise EOFError("it ends before its last file")
