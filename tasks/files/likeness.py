"""What small copies of a problem's panels show: whether an XML file describes it, and which data set it is from."""

import cv2
import numpy as np

from ..raven.draw import draw

SIDE = 8


def thumbnails(panels: np.ndarray) -> np.ndarray:
    return np.stack([cv2.resize(panel, (SIDE, SIDE), interpolation=cv2.INTER_AREA) for panel in panels])


def thumbnails_of_symbols(symbols: np.ndarray, configuration: np.ndarray) -> np.ndarray:
    return thumbnails(draw(symbols[None], configuration[None])[0])


def same_problem(first: np.ndarray, second: np.ndarray, side: int) -> bool:
    """Two problems differ by 9 grey levels or more. The limit is above what resizing to `side` by any filter adds."""
    return bool(np.abs(first.astype(int) - second).mean() <= max(2.5, 400 / side))


def most_typical(small: np.ndarray) -> int:
    """The candidate that is nearest to the other seven."""
    candidates = small[8:].reshape(8, -1).astype(int)
    return int(np.abs(candidates[:, None] - candidates).sum((1, 2)).argmin())
