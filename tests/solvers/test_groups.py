"""Groups of alike problems: how they are found, and how often each is drawn."""

import pytest
import torch
from ravenbench_solvers.selftaught import SelfTaught
from ravenbench_solvers.shared.alike import Doubts, from_two_groups
from ravenbench_solvers.shared.histograms import histograms
from ravenbench_solvers.shared.looks import GroupedWindows, look
from ravenbench_tasks.raven import candidates
from ravenbench_tasks.raven.draw import draw
from ravenbench_tasks.raven.generate import problems

from ravenbench.data.resize import resize

RECORDS = problems(candidates.i_raven, range(2))
CELLS = histograms(resize(torch.from_numpy(draw(RECORDS["symbols"], RECORDS["configuration"])), 80))


@pytest.fixture
def encoder():
    torch.manual_seed(0)
    encoder = GroupedWindows(places=4, width=16, groups=5)
    encoder.find_groups(look(CELLS))
    return encoder


def test_a_group_is_set_by_the_first_two_rows_alone(encoder):
    groups = encoder.group(CELLS)
    assert len(groups.unique()) == 5
    assert torch.equal(encoder.group(torch.cat([CELLS[:, :6], CELLS[:, 6:].flip(0)], 1)), groups)


def test_a_mirror_image_is_in_the_same_group(encoder):
    assert torch.equal(encoder.group(CELLS.flip(-1)), encoder.group(CELLS))


def test_a_group_moves_only_its_own_windows(encoder):
    before = encoder(CELLS)
    encoder.moves.detach()[2] += 0.1
    changed = (encoder(CELLS) != before).flatten(1).any(1)
    assert torch.equal(changed, encoder.group(CELLS) == 2)


def test_more_groups_than_looks_leaves_some_empty():
    encoder = GroupedWindows(places=4, width=16, groups=5)
    assert len(encoder.find_groups(look(CELLS[[0, 0, 1]])).unique()) == 2
    assert encoder(CELLS).isfinite().all()


def test_a_doubt_follows_its_own_groups_losses():
    doubts = Doubts(groups=3, power=1.0)
    for _ in range(300):
        doubts.record(torch.tensor([0, 2, 0, 2]), torch.tensor([1.0, 0.0, 3.0, 0.0]))
    doubts.record(torch.tensor([0]), torch.tensor([torch.nan]))  # as from an overflow in float16
    assert doubts.mean.tolist() == pytest.approx([2, 0.3, 0], abs=1e-4)
    assert doubts.weights().min() > 0


def test_a_group_is_drawn_by_its_size_times_its_weight():
    torch.manual_seed(0)
    group = torch.tensor([0, 0, 0, 2])
    sample = from_two_groups(torch.arange(4), group, 3, lambda: torch.tensor([1.0, 100.0, 9.0]))
    batches = torch.stack([group[sample(6)] for _ in range(1000)])
    assert torch.equal(batches[:, :4], batches[:, 2:])  # two groups take turns
    assert (batches == 2).float().mean() == pytest.approx(0.75, abs=0.03)


@pytest.mark.parametrize(("alone", "judged"), [(0.0, 1), (0.5, 2), (1.0, 4)])
def test_only_the_first_windows_are_judged_alone(alone, judged):
    torch.manual_seed(0)
    queries, keys = torch.randn(4, 4, 4, 3), torch.randn(4, 6, 4, 3, requires_grad=True)

    def loss(per_place):
        solver = SelfTaught()
        solver.config = SelfTaught.Config(windows=4, alone=alone, per_place=per_place)
        solver.build()
        solver.match = lambda *_: (queries, keys)
        return solver.loss(CELLS[:4, :6])

    (gradient,) = torch.autograd.grad(loss(1.0) - loss(0.0), keys)
    assert (gradient.abs().amax((0, 1, 3)) > 1e-5).tolist() == [window < judged for window in range(4)]
