"""Laying panels out as a picture."""

from collections.abc import Mapping, Sequence
from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .errors import printable

FRAMES = {"right": "#1a9850", "wrong": "#d73027", "painted": "#2f7ed8"}
LINE = 2  # pixels between panels
ACROSS = 4  # problems side by side


def grid(panels: np.ndarray, columns: int, marks: Mapping[int, str] | None = None) -> Image.Image:
    """uint8 (n, side, side) in rows of `columns`. `marks` gives some of them a frame from FRAMES."""
    pitch = panels.shape[-1] + LINE
    picture = Image.new("RGB", (columns * pitch + LINE, ceil(len(panels) / columns) * pitch + LINE), "#bbb")
    corners = [(LINE + index % columns * pitch, LINE + index // columns * pitch) for index in range(len(panels))]
    for panel, corner in zip(panels, corners):
        picture.paste(Image.fromarray(panel), corner)
    for index, mark in (marks or {}).items():
        x, y = corners[index]
        ImageDraw.Draw(picture).rectangle((x - LINE, y - LINE, x + pitch - 1, y + pitch - 1), None, FRAMES[mark], 4)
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


def titled(title: str, picture: Image.Image) -> Image.Image:
    font = ImageFont.load_default(16)
    title = printable(title)
    heading = Image.new("RGB", (int(font.getlength(title)) + 1, 22), "white")
    ImageDraw.Draw(heading).text((0, 0), title, "black", font)
    return above([heading, picture], 2)
