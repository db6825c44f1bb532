"""The one kind of error that is the user's to fix, and wording that many readers of files share."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any


class StradaError(ValueError):
    """Bad input. The message names the cause and the likely fix; commands exit with 2."""


def unknown(kind: str, name: str, known: Iterable[str], ending: str) -> StradaError:
    hint = "".join(f" Did you mean '{close}'?" for close in get_close_matches(name, list(known), 1))
    return StradaError(f"Unknown {kind} '{name}'.{hint} Choose from {', '.join(known)}{ending}")


def newer_format(number: object, newest: int) -> str:
    return f"This is format {number}, and this Strada reads up to {newest}. Upgrade Strada."


def first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    """Of pydantic's ``errors()``. A key may be the user's, and of any length."""
    where = ".".join(str(part)[:40] for part in faults[0]["loc"])
    what = str(faults[0]["msg"]).removeprefix("Value error, ").removesuffix(".")
    return f"{where}: {what}" if where else what
