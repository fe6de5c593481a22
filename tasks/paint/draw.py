"""Concepts to pixels, exactly as the published generator draws them: at twice the size, then reduced."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np
from PIL import Image, ImageDraw

SIDE = 64


def polygon(pen: ImageDraw.ImageDraw, grey: float, size: float, rotation: float) -> None:
    turns = [pi / 2 + 2 * pi * (rotation + corner / 3) for corner in range(3)]
    corners = [(int(64 + 64 * size * cos(turn)), int(64 - 64 * size * sin(turn))) for turn in turns]
    pen.polygon(corners, fill=int(255 * grey), outline=255)
    pen.line([*corners, corners[0]], fill=0, width=3, joint="curve")


def circle(pen: ImageDraw.ImageDraw, start: float, sweep: float) -> None:
    box = (19.2, 19.2, 108.8, 108.8)
    pen.pieslice(box, start, start + sweep, fill=102, outline=0)
    pen.pieslice(box, start + sweep, start + 360, outline=0)


def draw(figure: Callable[..., None], concepts: np.ndarray) -> np.ndarray:
    """(..., k) concepts -> uint8 (..., 64, 64)."""
    panels = np.empty((*concepts.shape[:-1], SIDE, SIDE), np.uint8)
    for panel, values in zip(panels.reshape(-1, SIDE, SIDE), concepts.reshape(-1, concepts.shape[-1]).tolist()):
        image = Image.new("L", (2 * SIDE, 2 * SIDE), 255)
        figure(ImageDraw.Draw(image), *values)
        panel[:] = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BILINEAR))
    return panels


@dataclass(frozen=True)
class Drawn:
    """A data set of concepts that draws its panels when asked."""

    figure: Callable[..., None]
    concepts: np.ndarray

    @property
    def shape(self) -> tuple[int, ...]:
        return *self.concepts.shape[:2], SIDE, SIDE

    def __getitem__(self, key: tuple[np.ndarray, slice]) -> np.ndarray:
        return draw(self.figure, self.concepts[key])
