"""Writing a large array to the cache a problem at a time, with none of it held in memory."""

import shutil
from math import prod
from pathlib import Path
from typing import IO

import numpy as np

from ravenbench import UsageError


def spool(path: Path, shape: tuple[int, ...]) -> IO[bytes]:
    """An open `.npy` file that awaits the bytes of a uint8 array, if the disk has room for them."""
    needed = prod(shape)
    free = shutil.disk_usage(path.parent).free
    if needed > free:
        raise UsageError(
            f"this data needs {needed / 1e9:.3g} GB in {path.parents[1]}, which has {free / 1e9:.3g} GB free. "
            "Free some space, or set RAVENBENCH_CACHE to another folder."
        )
    file = path.open("wb")
    np.lib.format.write_array_header_1_0(file, {"descr": "|u1", "fortran_order": False, "shape": shape})
    return file
