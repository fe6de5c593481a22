"""A speed target is a ratio to a baseline that is timed in the same run, so that it holds on any machine."""

import subprocess
import sys
from time import perf_counter

import pytest
import torch

FIGURES = []


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("against their baselines")
    for line in FIGURES:
        terminalreporter.write_line(line)


@pytest.fixture
def report(request):
    def note(name, value):
        FIGURES.append(f"{request.node.name}: {name} {value:,.3f}")
        return value

    return note


@pytest.fixture(scope="session")
def seconds():
    def best(call, rounds=3):
        def once():
            began = perf_counter()
            call()
            if torch.cuda.is_available():
                torch.cuda.synchronize()
            return perf_counter() - began

        return min(once() for _ in range(rounds))

    return best


@pytest.fixture(scope="session")
def python():
    return lambda *words: subprocess.run([sys.executable, *map(str, words)], check=True, capture_output=True).stdout


@pytest.fixture(scope="session")
def importing_torch(seconds, python):
    """A unit of this machine's speed."""
    return seconds(lambda: python("-c", "import torch"))
