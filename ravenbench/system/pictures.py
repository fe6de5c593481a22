"""Laying panels out as a picture."""

import textwrap
from collections.abc import Mapping, Sequence
from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .errors import printable

FRAMES = {"right": "#1a9850", "wrong": "#d73027", "painted": "#2f7ed8"}
LINE = 2  # pixels between panels
CAPTION = 20  # pixels under a panel, for a line of text
ACROSS = 4  # problems side by side


def grid(
    panels: np.ndarray, columns: int, marks: Mapping[int, str] | None = None, captions: Sequence[str] = ()
) -> Image.Image:
    """uint8 (n, side, side) in rows of `columns`. `marks` gives some of them a frame from FRAMES."""
    across = panels.shape[-1] + LINE
    down = across + (CAPTION if captions else 0)
    picture = Image.new("RGB", (columns * across + LINE, ceil(len(panels) / columns) * down + LINE), "#bbb")
    corners = [(LINE + index % columns * across, LINE + index // columns * down) for index in range(len(panels))]
    pen = ImageDraw.Draw(picture)
    for panel, corner in zip(panels, corners):
        picture.paste(Image.fromarray(panel), corner)
    for caption, (x, y) in zip(captions, corners):
        pen.text((x + 3, y + across), caption, "black", ImageFont.load_default(14))
    for index, mark in (marks or {}).items():
        x, y = corners[index]
        pen.rectangle((x - LINE, y - LINE, x + across - 1, y + across - 1), None, FRAMES[mark], 4)
    return picture


def beside(pictures: Sequence[Image.Image], gap: int = 20, bottom: bool = False) -> Image.Image:
    width = sum(each.width + gap for each in pictures) - gap
    height = max(each.height for each in pictures)
    whole = Image.new("RGB", (width, height), "white")
    x = 0
    for each in pictures:
        whole.paste(each, (x, height - each.height if bottom else 0))
        x += each.width + gap
    return whole


def above(pictures: Sequence[Image.Image], gap: int = 20) -> Image.Image:
    turned = [each.transpose(Image.Transpose.TRANSPOSE) for each in pictures]
    return beside(turned, gap).transpose(Image.Transpose.TRANSPOSE)


def titled(title: str, picture: Image.Image, width: int = 1000) -> Image.Image:
    """A title of more than `width` characters takes several lines."""
    font = ImageFont.load_default(16)
    lines = textwrap.wrap(printable(title), width) or [""]
    heading = Image.new("RGB", (int(max(map(font.getlength, lines))) + 1, 22 * len(lines)), "white")
    for index, line in enumerate(lines):
        ImageDraw.Draw(heading).text((0, 22 * index), line, "black", font)
    return above([heading, picture], 2)
