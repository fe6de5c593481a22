"""Times training steps on one core, with whichever ravenbench is imported: this one or a released one.

Each line of input is a JSON object of `name`, `settings` and `eager`. Each line of output has `seconds` and `flops`.
"""

import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from time import process_time
from unittest.mock import patch

import torch
from torch.utils.flop_counter import FlopCounterMode

import ravenbench

RELEASED = (Path(ravenbench.__file__).parent / "runspec.py").exists()
if RELEASED:
    from ravenbench.runspec import Request, resolve

    from ravenbench import Run as Trainer
    from ravenbench import protocol, splits
else:
    from ravenbench.data import splits
    from ravenbench.pipeline import protocol
    from ravenbench.pipeline.request import Request, resolve
    from ravenbench.training.trainer import Trainer

WARM = 2
TIMED = 5
PROBLEMS = 32  # so few that they are all drawn before the clock starts


class Measured(BaseException):
    pass


class Timed(Trainer):
    def steps(self, count, /, *others, **state):
        with FlopCounterMode(display=False) as counter:
            yield 0
        yield from range(WARM)
        times = []
        for step in range(TIMED):
            began = process_time()
            yield step
            times.append(process_time() - began)
        raise Measured({"seconds": min(times), "flops": counter.get_total_flops()})


def measure(name, settings, eager):
    task = "polygon-paint" if name == "gpvae" else "iraven-select"
    spec = resolve(Request(name, task, "default", settings=settings, device="cpu"))
    data = splits.load(spec.task, None) if RELEASED else spec.task.load()
    whole = splits.choose(data)
    few = splits.Splits(whole.train[:PROBLEMS], whole.val[:1], whole.val[:1], 1)
    with ExitStack() as stack:
        if eager:  # only ever asked of the released code, whose layers are PyTorch's own
            stack.enter_context(patch("ravenbench.fast.has_bf16", lambda _: False))
            stack.enter_context(patch("torch.channels_last", torch.contiguous_format))
        try:
            protocol.fit(spec, data, few, Path(stack.enter_context(tempfile.TemporaryDirectory())), Timed)
        except Measured as measured:
            return measured.args[0]


torch.set_num_threads(1)
for line in sys.stdin:
    print(json.dumps(measure(**json.loads(line))), flush=True)
