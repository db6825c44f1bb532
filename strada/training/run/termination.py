"""SIGTERM, which a scheduler sends some time before it kills a job."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Terminated(SystemExit):
    def __init__(self) -> None:
        super().__init__(128 + signal.SIGTERM)


def terminate() -> None:
    raise Terminated


@contextmanager
def on_sigterm(answer: Callable[[], None]) -> Iterator[None]:
    """Ray takes the signal when it starts, to dump its stack and abort, so take it after that."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda *_: answer())
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
