"""Making sure that Ctrl-C ends a command promptly."""

import os
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from strada.progress import tell

INTERRUPTED = 128 + signal.SIGINT
_SECONDS_TO_CLEAR_UP = 1.5
_hints: list[str] = []


@contextmanager
def hint_after_ctrl_c(text: str) -> Iterator[None]:
    """It is told even if the process is ended before the block has unwound."""
    _hints.append(text)
    try:
        yield
    except KeyboardInterrupt:
        tell(text)
        raise
    finally:
        _hints.pop()


def end_soon_after_ctrl_c() -> None:
    """Python hears of it only between two bytecodes, and then waits for its threads.

    A search or a compilation may go on for minutes, so the process is ended from another thread.
    That loses nothing, since files are written whole or not at all, and Ray has its watchdog.
    """
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach(), warn_on_full_buffer=False)

    def watch() -> None:
        while signal.SIGINT not in heard.recv(64):
            pass
        time.sleep(_SECONDS_TO_CLEAR_UP)
        with suppress(OSError):  # Ctrl-C also ends the program at the other end of a pipe
            tell("\n".join([*_hints, "Interrupted."]))
        os._exit(INTERRUPTED)

    threading.Thread(target=watch, daemon=True).start()
