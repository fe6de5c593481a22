"""Each network can fit a small batch."""

from pathlib import Path

import numpy as np
import pytest
from ravenbench_tasks.paint.draw import draw as draw_concepts
from ravenbench_tasks.paint.task import POLYGON
from ravenbench_tasks.raven import candidates
from ravenbench_tasks.raven.draw import draw
from ravenbench_tasks.raven.generate import problems

from ravenbench import Data, protocol
from ravenbench.runspec import Request, resolve
from ravenbench.splits import Splits

FEW = np.arange(4)


def fitted(name, task, data, **changes):
    spec = resolve(Request(name, task, "quick", settings={"batch": len(FEW), **changes}, device="cpu"))
    solver, run = protocol.fit(spec, data, Splits(FEW, FEW, FEW, len(FEW)), Path(f"after-{changes['steps']}"))
    return protocol.predict(spec, solver, data, FEW), run


def raven():
    records = problems(candidates.i_raven, range(1))
    return Data(pixels=draw(records["symbols"], records["configuration"]), split=None, target=records["target"])


@pytest.mark.parametrize("name", ["copinet", "hrinet", "scl", "predrnet", "blind"])
def test_a_supervised_network_learns_four_answers(name):
    assert fitted(name, "iraven-select", raven(), steps=80)[0]["correct"].all()


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("prd", {}),
        ("prd", {"network": "resnet", "size": 32, "lr": 1e-3}),
        ("mcpt", {"weights": "none"}),
        ("sslvmb", {}),
        ("selftaught", {}),
    ],
)
def test_a_label_free_network_cuts_its_loss_by_a_third(name, changes, monkeypatch):
    monkeypatch.setattr("ravenbench.training.READ_SECONDS", 0)
    losses = [point["loss"] for point in fitted(name, "iraven-select", raven(), steps=50, **changes)[1]._curve]
    assert np.mean(losses[-10:]) < losses[0] * 2 / 3


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("gpvae", {"steps": 150}),  # it starts near white, which is already a fair painting
        ("gpvae", {"network": "paper", "muon": False, "lr": 1e-3}),
        ("vaegan", {}),
        ("betavae", {}),
        ("cellcast", {}),
    ],
)
def test_a_painter_halves_its_error(name, changes):
    concepts = np.stack([POLYGON.problem(False, 0, number)[0] for number in FEW.tolist()])
    data = Data(pixels=draw_concepts(POLYGON.draw, concepts), split=None)
    before = fitted(name, "polygon-paint", data, **changes | {"steps": 0})[0]["errors"].mean()
    after = fitted(name, "polygon-paint", data, **{"steps": 50} | changes)[0]["errors"].mean()
    assert after < before / 2
