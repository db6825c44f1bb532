"""What commands print: results on standard output, everything else on standard error."""

import json
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO

from strada.progress import Progress, printable
from strada.progress import tell as tell

_reserved: list[TextIO] = []


@contextmanager
def reserved_for_json() -> Iterator[None]:
    """Whatever a library prints goes to standard error; only ``print_json`` gets through."""
    _reserved.append(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved.pop()


def print_json(result: Mapping[str, Any]) -> None:
    stream = _reserved[-1] if _reserved else sys.stdout
    print(json.dumps(result, allow_nan=False), file=stream, flush=True)


def say(text: str) -> None:
    """A result, for people."""
    print(printable(text, sys.stdout), flush=True)


def counter(things: str, seconds_apart: float = 5.0) -> Progress:
    """Tells how many are done, now and then, so that a short job says nothing."""
    last = time.monotonic()

    def count(done: int, total: int, note: str = "") -> None:
        nonlocal last
        if done < total and time.monotonic() - last >= seconds_apart:
            last = time.monotonic()
            tell(f"{done:,} of {total:,} {things}")

    return count


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first column is flush left, and the others flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )
