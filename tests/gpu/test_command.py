"""`.ci/gpu`, rehearsed on the CPU."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from ravenbench.results import files


@pytest.fixture
def command(root):
    return lambda *words: subprocess.run([sys.executable, root / ".ci/gpu", *words], capture_output=True, text=True)


@pytest.mark.skipif(torch.cuda.is_available(), reason="it would run the cuda tests")
@pytest.mark.slow
def test_it_keeps_what_it_has_and_goes_on(command, monkeypatch):
    monkeypatch.setenv("RAVENBENCH_TEST_CACHE", os.environ["RAVENBENCH_CACHE"])
    assert command().stderr.startswith("error: torch")

    cut = command("--rehearse", "--output=out", "--minutes=0.35")
    assert cut.returncode == 1 and "cuda tests: stopped" in cut.stdout and "selftaught: not reached" in cut.stdout
    assert Path("out/report.txt").read_text() == cut.stdout

    whole = command("--rehearse", "--output=out", "--minutes=30")
    assert whole.returncode == 0, whole
    assert "times eager float32" in whole.stdout and "steps: 2 eager" in whole.stdout
    rows = [files.read(path) for path in Path("out/leaderboard").glob("*/*.yaml")]
    assert sorted(row.solver for row in rows) == ["gpvae", "prd", "selftaught", "vaegan"]

    again = command("--rehearse", "--output=out")
    assert (again.stdout, again.stderr) == (whole.stdout, "")
