"""A few made-up problems of each kind, so that a check needs no data."""

import numpy as np

from ..data import Data, digests

SPLIT = np.repeat([0, 1, 2], [16, 8, 8])


def stand_in(kind: str) -> Data:
    """Grey blocks, with labels of the shapes that the RAVEN tasks have."""
    chance, count = np.random.default_rng(0), len(SPLIT)
    panels, side = (16, 160) if kind == "select" else (9, 64)
    pixels = chance.integers(256, size=(count, panels, 4, 4), dtype=np.uint8).repeat(side // 4, 2).repeat(side // 4, 3)
    if kind == "paint":
        return Data(pixels=pixels, split=SPLIT, digests=digests(pixels))
    return Data(
        pixels=pixels,
        split=SPLIT,
        digests=digests(pixels),
        target=chance.integers(8, size=count),
        configuration=np.zeros(count, np.uint8),
        configurations=("center",),
        rules=chance.integers(2, size=(count, 8, 9), dtype=np.uint8),
        symbols=chance.integers(1, 6, size=(count, 16, 9, 4), dtype=np.uint8),
    )
