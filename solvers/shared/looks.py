"""Groups of problems that look alike, found with no labels, and a window encoder with windows for each group."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .alike import settled
from .histograms import CELLS
from .windows import HIDDEN, Masks, WindowEncoder

GROUP_PACE = 3  # a group is in few batches, so its own weights must move faster


def look(histograms: Tensor) -> Tensor:
    """(n, CELLS**2), of length 1: where the first two rows have ink. A problem and its mirror image look the same."""
    ink = histograms[:, :6, -1].float().sum(1)
    return F.normalize((ink + ink.flip(-1)).flatten(1))


def far_apart(points: Tensor, count: int) -> Tensor:
    """Some of the points, as k-means++ draws them."""
    chosen = []
    gaps = torch.full_like(points[:, 0], 1e3)
    for _ in range(count):
        chosen.append(points[torch.multinomial(gaps + 1e-12, 1)])
        gaps = gaps.minimum((points - chosen[-1]).square().sum(1))
    return torch.cat(chosen)


class GroupedWindows(WindowEncoder):
    """Each group moves the shared windows in its own way. All other weights are shared."""

    centres: Tensor

    def __init__(self, places: int, width: int, groups: int) -> None:
        super().__init__(places, width)
        self.register_buffer("centres", torch.zeros(groups, CELLS**2))
        self.moves = nn.Parameter(torch.zeros(groups, places, CELLS**2))
        self.own_place = nn.Parameter(torch.zeros(groups, places, HIDDEN))

    def find_groups(self, looks: Tensor) -> Tensor:
        """Places the centres among the training problems' looks, and gives the group of each."""
        self.centres[:] = settled(looks, far_apart(looks, len(self.centres)))[0]
        return self.nearest(looks)

    def nearest(self, looks: Tensor) -> Tensor:
        return (looks[:, None] - self.centres).square().sum(2).argmin(1)  # no matrix product, which autocast rounds

    def group(self, histograms: Tensor) -> Tensor:
        return self.nearest(look(histograms))

    def forward(self, histograms: Tensor) -> Tensor:
        return self.in_group(histograms, self.group(histograms))

    def in_group(self, histograms: Tensor, group: Tensor) -> Tensor:
        windows = self.windows(Masks.PACE * self.moves.index_select(0, group))
        return self.seen_through(histograms, windows, self.place + GROUP_PACE * self.own_place.index_select(0, group))
