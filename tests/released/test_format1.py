"""What commit 4661bdc stored still opens. format1/ is its output, with one path made relative."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import ravenbench
from ravenbench import UsageError, results

RUNS = ["stages-01b5d348b7", "selftaught-978c29e718", "cellcast-369f0e65b1"]


@pytest.fixture(autouse=True)
def stored():
    shutil.copytree(Path(__file__).parent / "format1", ".", dirs_exist_ok=True)


def test_its_rows_verify_under_the_same_ids(cli):
    outcome = cli("verify --leaderboard leaderboard")
    assert (outcome.status, outcome.out.count("ok ")) == (0, 3)
    lines = json.loads(cli("leaderboard --leaderboard leaderboard --format json").out)["measured"]
    assert sorted(line["ids"][0] for line in lines) == sorted(RUNS)


@pytest.mark.parametrize("name", RUNS)
def test_its_weights_give_the_same_answers(name):
    old = results.find(name, Path("leaderboard"))
    new = ravenbench.run(old.solver, old.task, from_run=name, test_size=100, device="cpu")
    before, after = results.read_predictions(old), results.read_predictions(new)
    if old.metric == "accuracy":
        assert (before["choice"][:100] == after["choice"]).sum() >= 99  # another CPU may round a near tie differently
    else:
        np.testing.assert_allclose(after["errors"], before["errors"][:100], rtol=1e-3)


def test_its_finished_run_is_not_trained_again():
    row = ravenbench.run("stages", "iraven-select", seed=1, train_size=200, plugin="stages.py", device="cpu")
    assert (row.id, row.format) == (RUNS[0], 1)


@pytest.mark.parametrize("name", RUNS[:2])
@pytest.mark.parametrize("stage", [0, 1])
def test_a_missing_stage_is_an_error_and_is_not_trained(name, stage):
    missing = Path("runs", name, f"checkpoint-{stage}.pt")
    missing.unlink()
    with pytest.raises(UsageError, match="missing"):
        ravenbench.load(name, device="cpu")
    assert not missing.exists()
