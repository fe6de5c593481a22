"""Drawing as batched look-ups, for a GPU. It gives the same pixels as `draw`."""

import numpy as np
import torch
from torch import Tensor

from .draw import DIVIDERS, SIDE, SLOTS, draw_line, sprite
from .layout import GREYS, SHAPE_SLOTS

KEY = (len(SLOTS), 9, 6, 6, 8)  # configuration, slot, type, size, angle


class SpriteTable:
    """Every sprite that a data set uses, on a whole panel: about 0.6 GB for all seven configurations."""

    def __init__(self, symbols: np.ndarray, configurations: np.ndarray, device: torch.device) -> None:
        kind, size, colour, angle = np.moveaxis(symbols[:, :, :SHAPE_SLOTS], -1, 0)
        keys = np.ravel_multi_index((configurations[:, None, None], np.arange(9), kind, size, angle), KEY) * (kind > 0)
        used = np.union1d(np.flatnonzero(np.bincount(keys.ravel())), [0])  # entry 0 stays empty
        table = np.zeros((2, len(used), SIDE, SIDE), np.int16)
        for entry, (configuration, slot, *levels) in enumerate(
            np.transpose(np.unravel_index(used[1:], KEY)).tolist(), 1
        ):
            box, edge, fill = sprite(SLOTS[configuration][slot], *levels)
            table[0, entry][box] = edge
            table[1, entry][box] = fill
        lines = np.zeros((len(SLOTS), 1, SIDE, SIDE), np.uint8)
        for configuration, line in DIVIDERS.items():
            lines[configuration, 0][line] = 255

        self.edge, self.fill = torch.from_numpy(table).to(device)
        self.lines = torch.from_numpy(lines).to(device)
        filled = symbols[:, :, SHAPE_SLOTS:, 0] > 0
        self.mesh = torch.tensor(filled, device=device)
        self.mesh_lines = [
            torch.tensor(draw_line(np.zeros((SIDE, SIDE), np.uint8), line), device=device)
            for line in range(filled.shape[2])
        ]
        self.entries = torch.tensor(np.searchsorted(used, keys), dtype=torch.int32, device=device)
        self.darkness = torch.tensor((255 - np.array(GREYS, np.int32))[colour], device=device)
        self.configurations = torch.tensor(configurations.astype(np.int64), device=device)

    def draw(self, problems: Tensor, panels: slice) -> Tensor:
        entries = self.entries[problems, panels]
        darkness = self.darkness[problems, panels]
        ink = torch.zeros(*entries.shape[:2], SIDE, SIDE, dtype=torch.uint8, device=problems.device)
        for slot in range(9):
            edge = self.edge[entries[..., slot]]
            fill = self.fill[entries[..., slot]]
            stamp = ((255 * edge.int() + darkness[..., slot, None, None] * fill + 512) >> 10).to(torch.uint8)
            ink = torch.where(stamp > 0, stamp, ink)
        for filled, line in zip(self.mesh[problems, panels].unbind(2), self.mesh_lines):
            ink |= filled[..., None, None] * line
        return ~(ink | self.lines[self.configurations[problems]])
