"""A window encoder that starts each group's windows on its panels' parts: cells whose ink comes and goes together."""

import torch
from torch import Tensor, nn

from .alike import membership
from .histograms import CELLS
from .looks import GROUP_PACE, GroupedWindows
from .windows import Masks, squares

ROUNDS = 4  # of fitting the Gaussians and sorting the looks again
LEAST_VARIANCE = 2e-5  # of a look, in any direction
TOGETHER = 0.4  # the correlation at which a cell is half within a part
SHARPNESS = 14  # logits for each unit of correlation


def covariance(points: Tensor) -> Tensor:
    gaps = points - points.mean(0)
    return gaps.T @ gaps / len(points)


def parts(ink: Tensor, count: int) -> Tensor:
    """(panels, CELLS**2) -> (count, CELLS**2) logits of windows.

    Each holds the cells that correlate with one seed: the cell with the most variance that earlier seeds leave.
    """
    whole = covariance(ink)
    deviations = whole.diagonal().sqrt() + 0.3  # a cell that never changes correlates with nothing
    correlations = whole / deviations / deviations[:, None]
    left = whole
    found = [correlations[:0]]
    for _ in range(count):
        seed = left.diagonal().argmax(0, keepdim=True)
        found.append(correlations[seed])
        left = left - left[seed].T @ left[seed] / (left.diagonal()[seed] + 1e-3)
    return in_reading_order((SHARPNESS * (torch.cat(found) - TOGETHER)).clamp(-6, 6))


def in_reading_order(logits: Tensor) -> Tensor:
    """So groups with the same parts number them alike, and share what the heads learn of each."""
    cell = torch.arange(CELLS**2, device=logits.device)
    position = 3.7 * (cell // CELLS) + cell % CELLS  # down counts for more than across
    weights = logits.sigmoid().square()
    return logits[(weights @ position / weights.sum(1)).argsort(stable=True)]


class PartWindows(GroupedWindows):
    """Half of the windows are centred, and half are parts.

    Parts need groups that are not mixed. So each group is a Gaussian, which knows how its looks vary, where k-means
    knows only their mean. Each group also scales and shifts its windows' features, or the heads, tuned to large
    shapes, seldom learn the size of small ones.
    """

    whitening: Tensor
    log_volumes: Tensor

    def __init__(self, places: int, width: int, groups: int) -> None:
        super().__init__(places, width, groups)
        self.centred = places - places // 2
        logits = 2 * squares(places)  # sharper, so that a small one leaves out what surrounds it
        logits[self.centred :] = 0  # each group's moves give the parts
        self.windows = Masks(logits)
        self.gains = nn.Parameter(torch.zeros(groups, places, width))
        self.shifts = nn.Parameter(torch.zeros(groups, places, width))
        self.register_buffer("whitening", torch.eye(CELLS**2).repeat(groups, 1, 1))
        self.register_buffer("log_volumes", torch.zeros(groups))

    def in_group(self, histograms: Tensor, group: Tensor) -> Tensor:
        features = super().in_group(histograms, group)
        gains = 1 + GROUP_PACE * self.gains.index_select(0, group)
        shifts = GROUP_PACE * self.shifts.index_select(0, group)
        return features * gains[:, None] + shifts[:, None]

    def find_groups(self, looks: Tensor) -> Tensor:
        group = super().find_groups(looks)
        eye = torch.eye(CELLS**2, device=looks.device)
        for _ in range(ROUNDS):
            for number, members in enumerate(membership(group, len(self.centres))):
                shares = members / members.sum().clamp(min=1)
                self.centres[number] = shares @ looks
                gaps = looks - self.centres[number]
                root, _ = torch.linalg.cholesky_ex(shares * gaps.T @ gaps + LEAST_VARIANCE * eye)
                self.whitening[number] = torch.linalg.solve_triangular(root, eye, upper=False).T
                self.log_volumes[number] = 2 * root.diagonal().log().sum()
            group = torch.cat([self.nearest(some) for some in looks.split(1024)])
        return group

    def nearest(self, looks: Tensor) -> Tensor:
        gaps = ((looks - self.centres[:, None]) @ self.whitening).float()
        return (gaps.square().sum(2) + self.log_volumes[:, None]).argmin(0)

    def find_parts(self, group: int, histograms: Tensor) -> None:
        """From the first two rows of some of the group's problems, and their mirror images."""
        ink = histograms[:, :6, -1].flatten(0, 1).float()
        both = torch.cat([ink, ink.flip(-1)]).flatten(1)
        self.moves.detach()[group, self.centred :] = parts(both, self.places - self.centred) / Masks.PACE
