"""SIGTERM, which a scheduler sends some time before it kills a job."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Terminated(SystemExit):
    def __init__(self) -> None:
        super().__init__(128 + signal.SIGTERM)


def _terminate() -> None:
    raise Terminated


def sigterm_restorer() -> Callable[[], object]:
    """Gives a function that puts back the present handler. Only the main thread can set one."""
    present = signal.getsignal(signal.SIGTERM)
    if present is None or threading.current_thread() is not threading.main_thread():
        return lambda: None
    return lambda: signal.signal(signal.SIGTERM, present)


@contextmanager
def on_sigterm(answer: Callable[[], None] = _terminate) -> Iterator[None]:
    restore, heard = sigterm_restorer(), False

    def hear(*_: object) -> None:
        nonlocal heard
        heard = True
        answer()

    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, hear)
    try:
        yield
    except SystemExit as stop:
        # Ray turns an exit from within its waits into code 1. While it starts, it exits with 15.
        if heard or stop.code == signal.SIGTERM:
            raise Terminated from None
        raise
    finally:
        restore()
