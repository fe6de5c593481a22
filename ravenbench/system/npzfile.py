"""Reading a versioned .npz file that may be damaged, or that someone else may have written."""

import io
import zipfile
from collections.abc import Collection
from pathlib import Path

import numpy as np

from .errors import UsageError, first_line
from .formats import Content, Format

MAX_BYTES = 100_000_000


def read(path: Path, format: Format, names: Collection[str] | None = None) -> dict[str, np.ndarray]:
    """All its arrays, or those of `names` that are there."""
    content: Content = {}
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it holds over {MAX_BYTES // 10**6} MB")
            for member in archive.namelist():
                name = member.removesuffix(".npy")
                if names is None or name in names or name == "format":
                    # Read whole, since only then is its checksum tested.
                    content[name] = np.lib.format.read_array(io.BytesIO(archive.read(member)), allow_pickle=False)
        content["format"] = content["format"].item()
    except Exception as error:  # a flipped bit can raise almost any kind
        cause = getattr(error, "strerror", None) or first_line(error)
        raise UsageError(f"cannot read the {format.name} in {path}: {cause}.") from None
    return {name: array for name, array in format.upgraded(content, path).items() if name != "format"}
