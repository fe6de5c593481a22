"""SIGTERM, which schedulers send before they kill."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


class Terminated(KeyboardInterrupt):
    """So that whatever cleans up after Ctrl-C does so after SIGTERM too."""


@contextmanager
def on_sigterm(action: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """Calls `action` in place of the present handler. The function that it gives passes a signal on to that one."""
    previous = signal.getsignal(signal.SIGTERM)
    if threading.current_thread() is not threading.main_thread() or previous is None:  # None: set outside Python
        yield lambda: None
        return
    owner = os.getpid()

    def handle(number: int, frame: FrameType | None) -> None:
        if os.getpid() == owner:
            action()
        else:  # a forked worker has no run to save
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTERM)

    def pass_on() -> None:
        signal.signal(signal.SIGTERM, previous)
        signal.raise_signal(signal.SIGTERM)
        signal.signal(signal.SIGTERM, handle)  # the previous handler chose to go on

    signal.signal(signal.SIGTERM, handle)
    try:
        yield pass_on
    finally:
        if signal.getsignal(signal.SIGTERM) is handle:
            signal.signal(signal.SIGTERM, previous)


@contextmanager
def sigterm_put_off() -> Iterator[Callable[[Callable[[], None]], None]]:
    """Gives a function to call where stopping is safe. If SIGTERM has come, it calls its argument and then stops.

    A second SIGTERM does not wait.
    """
    pending = False

    def note() -> None:
        nonlocal pending
        if pending:
            pending = False
            pass_on()
        pending = True

    def stop_here(save: Callable[[], None]) -> None:
        nonlocal pending
        if pending:
            save()
            pending = False
            pass_on()

    with on_sigterm(note) as pass_on:
        yield stop_here
        stop_here(lambda: None)
