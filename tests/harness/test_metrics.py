"""Each figure, on a case whose value someone else established."""

from itertools import product

import numpy as np
import pytest
import torch
from scipy import stats

from ravenbench import Data
from ravenbench.data.resize import resize
from ravenbench.scoring.paint.disentanglement import factor_vae_score, sap_score
from ravenbench.scoring.paint.kind import PAINT
from ravenbench.scoring.select.kind import SELECT

CONCEPTS = np.array(list(product(np.linspace(0, 1, 12), repeat=3)))


@pytest.mark.parametrize(
    ("right", "count", "interval"), [(81, 263, [25.53, 36.62]), (15, 148, [6.24, 16.05]), (0, 20, [0, 16.11])]
)
def test_the_interval_of_an_accuracy_is_wilsons(right, count, interval):
    """The examples of Newcombe 1998, table II."""
    assert SELECT.headline.estimate(np.arange(count) < right)[1:] == interval


def test_the_interval_of_an_mse_is_students_over_problems():
    errors = np.random.default_rng(0).exponential(0.01, (50, 9))
    stored = {"errors": errors, "several": errors[:, 0], "row": errors[:, 1]}
    scored = PAINT.metrics(stored, Data(pixels=None, split=None), np.arange(50))
    assert scored["mse_ci"] == pytest.approx(stats.ttest_1samp(errors.mean(1), 0).confidence_interval(), rel=1e-3)


@pytest.mark.parametrize("codes", [CONCEPTS, -3 * CONCEPTS[:, [2, 0, 1]], np.pad(CONCEPTS, ((0, 0), (2, 0)))])
def test_a_perfect_code_scores_one_however_it_is_permuted(codes):
    assert factor_vae_score(codes, CONCEPTS) == 1
    assert sap_score(codes, CONCEPTS) == pytest.approx(1)


def test_an_entangled_code_scores_at_chance():
    codes = CONCEPTS.sum(1, keepdims=True) + np.random.default_rng(0).normal(0, 0.1, CONCEPTS.shape)
    assert factor_vae_score(codes, CONCEPTS) == pytest.approx(1 / 3, abs=0.06)
    assert sap_score(codes, CONCEPTS) == pytest.approx(0, abs=0.02)


def test_a_collapsed_code_scores_nothing():
    assert factor_vae_score(0 * CONCEPTS, CONCEPTS) == sap_score(0 * CONCEPTS, CONCEPTS) == 0


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
@pytest.mark.parametrize("size", [80, 48, 64, 20, 224])
def test_resizing_is_the_exact_area_average(size, device):
    panel = np.random.default_rng(size).integers(256, size=(160, 160), dtype=np.uint8)
    fine = np.lcm(160, size)
    sums = panel.repeat(fine // 160, 0).repeat(fine // 160, 1).reshape(size, fine // size, size, -1).sum((1, 3))
    expected = np.floor(sums / (fine // size) ** 2 + 0.5)
    assert np.array_equal(resize(torch.tensor(panel[None], device=device), size)[0].cpu(), expected)
