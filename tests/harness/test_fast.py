"""FastStep against a plain loop."""

from copy import deepcopy

import pytest
import torch
from torch import nn

from ravenbench import FastStep, warm_decay

CUDA = pytest.mark.cuda


@pytest.mark.parametrize(
    ("device", "compiled"),
    [("cpu", False), pytest.param("cuda", False, marks=CUDA), pytest.param("cuda", True, marks=CUDA)],
)
def test_it_takes_the_steps_of_a_plain_loop(device, compiled, monkeypatch):
    monkeypatch.setattr("ravenbench.training.precision.has_bf16", lambda _: False)
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    torch.manual_seed(0)
    plain = nn.Sequential(nn.Conv2d(1, 4, 3), nn.Tanh(), nn.Conv2d(4, 2, 3)).to(device)
    fast = deepcopy(plain)
    schedule = warm_decay(12)
    optimizer = torch.optim.AdamW(plain.parameters(), weight_decay=0.1)
    step = FastStep(
        fast,
        lambda x: fast(x).square().mean(),
        lr=0.01,
        weight_decay=0.1,
        schedule=schedule,
        clip=0.1,
        compile=compiled,
    )
    for index, x in enumerate(torch.randn(12, 5, 1, 8, 8, device=device)):
        optimizer.param_groups[0]["lr"] = 0.01 * schedule(index)
        optimizer.zero_grad()
        (loss := plain(x).square().mean()).backward()
        nn.utils.clip_grad_norm_(plain.parameters(), 0.1)
        optimizer.step()
        assert step(x).item() == pytest.approx(loss.item(), rel=1e-3)
    torch.testing.assert_close(fast.state_dict(), plain.state_dict(), rtol=1e-3, atol=1e-4)


@CUDA
def test_a_run_on_cuda_learns(run):
    assert run("learner", "toy-select", device="cuda").metrics["accuracy"] > 90
