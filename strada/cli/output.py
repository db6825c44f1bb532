"""What commands print: results on standard output, everything else on standard error."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO

from strada.progress import printable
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


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first column is flush left, and the others flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )
