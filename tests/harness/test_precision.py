import pytest
import torch

from ravenbench.training import precision


def denormal():
    return torch.tensor(1e-30).mul(1e-10).item()


def test_denormals_are_flushed_inside_and_kept_outside():
    if not torch.set_flush_denormal(False):
        pytest.skip("this CPU cannot flush them")
    with precision.without_denormals():
        with precision.without_denormals():  # as when training validates
            assert denormal() == 0
        assert denormal() == 0
    assert denormal() > 0
