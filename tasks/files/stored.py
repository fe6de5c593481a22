"""Imported pixels in the cache. They are too many to check at once, so each problem is checked when first used."""

import zlib
from pathlib import Path

import numpy as np

from ravenbench import UsageError


def checksum(panels: np.ndarray) -> np.ndarray:
    return np.array(zlib.crc32(np.ascontiguousarray(panels).data), np.uint32)


class StoredPixels:
    """Pixels lie in the order in which they were read. `order` gives each problem's place among them."""

    def __init__(self, stored: np.ndarray, checksums: np.ndarray, order: np.ndarray) -> None:
        self.stored = stored
        self.checksums = checksums  # of each problem
        self.order = order
        self.checked = np.zeros(len(order), bool)

    @property
    def shape(self) -> tuple[int, ...]:
        return len(self.order), *self.stored.shape[1:]

    def only(self, problems: np.ndarray) -> "StoredPixels":
        return StoredPixels(self.stored, self.checksums[problems], self.order[problems])

    def __getitem__(self, key: tuple[np.ndarray, slice]) -> np.ndarray:
        problems, which = key
        for problem in problems[~self.checked[problems]]:
            if checksum(self.stored[self.order[problem]]) != self.checksums[problem]:
                assert isinstance(self.stored, np.memmap) and self.stored.filename
                Path(self.stored.filename).touch()  # which has the cache built again
                raise UsageError(f"the cache in {self.stored.filename} is damaged. Run again, and it is rebuilt.")
            self.checked[problem] = True
        return self.stored[self.order[problems], which]
