"""The same networks on one core: under this code, under release 4661bdc, and in plain eager PyTorch."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean, median

import torch

from ravenbench.training.precision import has_bf16

TIMER = Path(__file__).with_name("time_steps.py")
ROUNDS = 3
# That release's quick presets, as changes to its default preset.
NETWORKS = {
    "prd": {"batch": 32, "size": 48, "weights": "none"},
    "gpvae": {"batch": 8},
    "selftaught": {"batch": 32, "strides": [4, 3, 2], "widths": [16, 32, 64], "width": 96, "blocks": 2, "values": 32},
    "scl": {"batch": 32, "size": 48, "validate_every": 0},
}
# What today's default preset needs besides, to be the same network with the same optimiser.
AS_RELEASED = {
    "prd": {"network": "resnet"},
    "gpvae": {"network": "paper", "muon": False},
    "selftaught": {"encoder": "convolutions", "depth": 4, "free": True, "whole": False, "groups": 16},
}


def timer(command):
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(process, name, eager=False, **settings):
    question = {"name": name, "settings": NETWORKS[name] | settings, "eager": eager}
    print(json.dumps(question), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def matmul_peak(seconds):
    """FLOP/s of one core, in the precision that a run takes by default."""
    matrix = torch.randn(1024, 1024).to(torch.bfloat16 if has_bf16(torch.device("cpu")) else torch.float32)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    best = seconds(lambda: matrix @ matrix, rounds=30)
    torch.set_num_threads(threads)
    return 2 * len(matrix) ** 3 / best


def test_training_is_one_and_a_half_times_as_fast_as_released(released_python, seconds, report):
    peak = matmul_peak(seconds)
    report("matmul peak in GFLOP/s", peak / 1e9)
    gains = []
    with timer([sys.executable, TIMER]) as current, timer([*released_python, TIMER.read_text()]) as released:
        for name, settings in NETWORKS.items():
            # They take turns, since a shared machine's speed drifts.
            same = AS_RELEASED.get(name, {})
            rounds = [
                (ask(current, name, **same), ask(released, name), ask(released, name, eager=True))
                for _ in range(ROUNDS)
            ]
            gains.append(median(old["seconds"] / new["seconds"] for new, old, _ in rounds))
            best = min(new["seconds"] for new, _, _ in rounds)
            plain_flops = rounds[0][2]["flops"]
            report(f"{name}, problems a second", settings["batch"] / best)
            report(f"{name}, times released", gains[-1])
            report(f"{name}, times eager", median(eager["seconds"] / new["seconds"] for new, _, eager in rounds))
            report(f"{name}, share of the peak", plain_flops / best / peak)
    assert report("geometric mean, times released", geometric_mean(gains)) >= 1.5
