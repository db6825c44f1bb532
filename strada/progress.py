"""Progress on standard error: live bars on a terminal, and plain lines anywhere else."""

import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, TextIO

if TYPE_CHECKING:
    import rich.progress

SECONDS_BETWEEN_LINES = 5.0
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_lock = threading.RLock()  # a compilation may add its row from any thread


class Progress(Protocol):
    """Hears how much of a job is done, and a note such as "win rate against scripted 62%"."""

    def __call__(self, done: int, total: int, note: str = "", /) -> None: ...


def printable(text: str, stream: TextIO) -> str:
    """Names from a user's file can neither steer the terminal nor fail to encode."""
    encoding = stream.encoding or "utf-8"
    return _CONTROL_CHARACTER.sub("?", text).encode(encoding, "replace").decode(encoding)


def tell(text: str) -> None:
    """Progress, a warning or an error. While a bar is live, rich prints it above the bar."""
    with _lock:
        sys.stderr.write(printable(text, sys.stderr) + "\n")
        sys.stderr.flush()


@contextmanager
def progress_bar(
    stage: str, unit: str = "games", write: Callable[[str], None] | None = None
) -> Iterator[Progress]:
    """Plain lines go to ``write`` if it is given, and are so rare that a short job says nothing.

    The pace is measured from the first report, so a job may start part-way.
    """
    first: tuple[float, int] | None = None
    last_line = time.monotonic()

    def facts(done: int, total: int) -> str:
        nonlocal first
        now, count = time.monotonic(), f"{done:,} of {total:,} {unit}"
        if first is None or done <= first[1]:
            first = now, done
        began, done_then = first
        if not done_then < done < total:
            return count
        return f"{count}, {_clock((now - began) / (done - done_then) * (total - done))} left"

    def print_line(done: int, total: int, note: str = "") -> None:
        nonlocal last_line
        line = f"{stage}: {facts(done, total)}" + (f", {note}" if note else "")
        if done < total and time.monotonic() - last_line >= SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            (write or tell)(_one_line(line))

    def draw(done: int, total: int, note: str = "") -> None:
        update(completed=done, total=total, facts=facts(done, total), note=_one_line(note))

    if write or not _on_terminal():
        yield print_line
    else:
        with _live_row(stage) as update:
            yield draw


@contextmanager
def spinner(text: str) -> Iterator[None]:
    """For a job of unknown length: the time so far on a terminal, and one line anywhere else."""
    if _on_terminal():
        with _live_row(text):
            yield
    else:
        tell(text)
        yield


def _on_terminal() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def _one_line(text: str) -> str:
    return " ".join(printable(text, sys.stderr).split())


def _clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


@contextmanager
def _live_row(title: str) -> Iterator[Callable[..., None]]:
    """All rows share one display, which is live for as long as it has any."""
    with _lock:
        display = _display()
        task = display.add_task(_one_line(title), total=None, facts="", note="")
        display.start()
        display.console.show_cursor()  # or a killed process would leave it hidden
    try:
        yield lambda **fields: display.update(task, **fields)
    finally:
        with _lock:
            display.remove_task(task)
            if not display.tasks:
                display.stop()
                _display.cache_clear()


@cache
def _display() -> "rich.progress.Progress":
    from rich.columns import Columns
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn
    from rich.table import Table
    from rich.text import Text

    console = Console(stderr=True, force_terminal=True)
    wheel, bar = SpinnerColumn("line" if console.options.ascii_only else "dots"), BarColumn(20)

    class Display(Progress):
        def get_renderables(self) -> Iterator[Any]:
            for task in self.tasks:
                rows = Table.grid(padding=(0, 1))
                elapsed = f" {_clock(task.elapsed or 0)}" if task.total is None else ""
                rows.add_row(wheel(task), Text(task.description + elapsed))
                if task.total is not None:
                    rows.add_row("", Columns([bar(task), Text(task.fields["facts"])]))
                if task.fields["note"]:
                    rows.add_row("", Text(task.fields["note"]))
                yield rows

    # Results that are piped elsewhere must not be drawn onto the terminal.
    return Display(console=console, transient=True, redirect_stdout=sys.stdout.isatty())
