"""What commands print: results on standard output, everything else on standard error."""

import json
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, TextIO

from strada.progress import printable
from strada.progress import tell as tell

_reserved: list[TextIO] = []


@contextmanager
def standard_streams() -> Iterator[None]:
    """Keeps a closed or full stream from causing a traceback, or Python's own exit code 120."""
    sys.stdout, sys.stderr = sys.stdout or _nowhere(), sys.stderr or _nowhere()
    try:
        yield
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:  # it keeps what it could not write, and would try again at exit
                with _nowhere() as nowhere:
                    os.dup2(nowhere.fileno(), stream.fileno())


def _nowhere() -> TextIO:
    return Path(os.devnull).open("w")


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
