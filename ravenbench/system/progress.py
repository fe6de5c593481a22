"""Progress on stderr: a bar on a terminal, plain lines in a log."""

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from datetime import timedelta
from time import monotonic

from .errors import printable

LOG_SECONDS = 15


def say(text: object) -> None:
    print(printable(text), file=sys.stderr, flush=True)


@contextmanager
def stdout_to_stderr(wanted: bool = True) -> Iterator[None]:
    """So that what a plugin prints, or a process that it starts, stays out of output that a program will read."""
    if not wanted:
        yield
        return
    sys.stdout.flush()
    stdout = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(stdout, 1)
        os.close(stdout)


@contextmanager
def progress(label: str, total: int, start: int = 0) -> Iterator[Callable[[int, str], None]]:
    """Gives a function to call with the number done and any detail."""
    state = random.getstate()  # importing rich draws from it, which would set a first run apart from a second
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    random.setstate(state)
    began = logged = monotonic()
    terminal = sys.stderr.isatty()
    columns = TextColumn(printable(label), markup=False), BarColumn(20), TextColumn("{task.description}", markup=False)
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task("", total=total, completed=start)

    def update(done: int, detail: str) -> None:
        nonlocal logged
        now = monotonic()
        rate = max(done - start, 1) / max(now - began, 1e-6)
        left = timedelta(seconds=round((total - done) / rate))
        text = "  ".join(filter(None, [f"{done:,}/{total:,}", detail, f"{rate:,.1f}/s", f"{left} left"]))
        if terminal:
            bar.update(task, completed=done, description=printable(text))
        elif now - logged >= LOG_SECONDS:
            logged = now
            say(f"{label}  {text}")

    if terminal:
        with bar:
            yield update
    else:
        yield update
