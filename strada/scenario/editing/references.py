"""Keeping the rest of a file true after an edit."""

from collections.abc import Iterator
from typing import Any

from strada.hexmap.hexgrid import Hex
from strada.scenario.editing.source import Source
from strada.scenario.formats import FORMAT, needs_format
from strada.scenario.load import Reading
from strada.scenario.places import NOWHERE
from strada.scenario.problems import KeyPath, folded, keyword
from strada.scenario.rule_sets import CLASSIC

_HEX_KEYS = {"at", "lost", "taken", "retreat", "entries", "along", "pin", "ban"}
_HEX_KEYS |= {"roads", "bridges", "fords"}
_SIDE_KEYS = {"holder", "for", "side"}


def follow_names(source: Source, before: Reading, after: Reading) -> Source:
    """What referred to a renamed place or side takes its new name, and to a removed one its hex."""
    if not (before.places and after.places and before.field and after.field):
        return source
    old, new = (
        {key: entry for key, entry in places.named.items() if entry[1] != NOWHERE}
        for places in (before.places, after.places)
    )
    renamed = {at: name for key, (name, at) in new.items() if key not in old}
    places: dict[str, Hex | str] = {
        key: renamed.get(at, at) for key, (_, at) in old.items() if key not in new
    }
    pairs = zip(before.field.sides, after.field.sides, strict=True)
    sides = {folded(one.name): other.name for one, other in pairs if one.name != other.name}
    for path, key, text in list(_texts(source.data, (), "")):
        if key in _HEX_KEYS and text in places:
            source = source.set(path, places[text])
        elif key in _SIDE_KEYS and text in sides and path[0] != "map":
            source = source.set(path, sides[text])
        elif path[0] == "objectives" and key == "name" and text in places:
            at = (*path[:-1], "at")
            source = source if source.get(at) else source.set(at, places[text])
    return source


def raise_format(source: Source, before: Reading, after: Reading) -> Source:
    """A format 1 file that is given a later key moves on, under the rules that it had."""

    def needs_it(reading: Reading) -> bool:
        return any(needs_format("", FORMAT) in each.text for each in reading.problems.errors)

    if needs_it(after) and not needs_it(before):
        source = source.set(("format",), FORMAT)
        return source.set(("ruleset",), source.get(("ruleset",)) or CLASSIC)
    return source


def _texts(data: Any, path: KeyPath, key: str) -> Iterator[tuple[KeyPath, str, str]]:
    """Each single value, folded, with the nearest key above it."""
    if isinstance(data, dict):
        for own, value in data.items():
            if keyword(own) not in ("places", "rules"):
                yield from _texts(value, (*path, own), keyword(own))
    elif isinstance(data, list):
        if not all(isinstance(value, int) for value in data):  # a hex
            for index, value in enumerate(data):
                yield from _texts(value, (*path, index), key)
    else:
        yield path, key, folded(" ".join(str(data).split()))
