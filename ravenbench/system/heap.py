"""Keeping freed memory for the next step.

glibc hands each large tensor back to the system, and the next step then faults every page in again. On a CPU that can
take longer than the step's arithmetic.
"""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

# From malloc.h.
M_TRIM_THRESHOLD = -1
M_MMAP_MAX = -4

NEVER = -1
USUAL_MMAP_MAX = 65_536
USUAL_TRIM_THRESHOLD = 64 * 2**20  # where glibc's own sliding threshold ends up
_inside = False


@contextmanager
def reused() -> Iterator[None]:
    global _inside
    if _inside or platform.libc_ver()[0] != "glibc":
        yield
        return
    _inside = True
    libc = ctypes.CDLL(None)
    libc.mallopt(M_MMAP_MAX, 0)
    libc.mallopt(M_TRIM_THRESHOLD, NEVER)
    try:
        yield
    finally:
        _inside = False
        libc.mallopt(M_MMAP_MAX, USUAL_MMAP_MAX)
        libc.mallopt(M_TRIM_THRESHOLD, USUAL_TRIM_THRESHOLD)
        libc.malloc_trim(0)
