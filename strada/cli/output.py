"""What commands print: results on standard output, everything else on standard error."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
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


def _write(text: str, stream: TextIO) -> None:
    """Names from a user's file can neither steer the terminal nor fail to encode."""
    plain = _CONTROL_CHARACTER.sub("?", text)
    encoding = stream.encoding or "utf-8"
    print(plain.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def say(text: str) -> None:
    """A result, for people."""
    _write(text, sys.stdout)


def tell(text: str) -> None:
    """Progress, a warning or an error."""
    _write(text, sys.stderr)


def counter(things: str, seconds_apart: float = 5.0) -> Callable[[int, int], None]:
    """Tells how many are done, now and then, so that a short job says nothing."""
    last = time.monotonic()

    def count(done: int, total: int) -> None:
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
