"""Moving troops on the map, and from one formation to another."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.scenario.editing.map_edits import field_of
from strada.scenario.editing.source import Source
from strada.scenario.load import Reading
from strada.scenario.order_of_battle import UndeployedFormation, UndeployedUnit
from strada.scenario.problems import KeyPath
from strada.scenario.writer import LOWER_ECHELONS


def formations(reading: Reading) -> Iterator[UndeployedFormation]:
    """Nothing if an unreadable formation or unit was dropped, since later indices have shifted."""
    shifted = any(
        isinstance(path[-1], int) and path[-2] in LOWER_ECHELONS
        for path in reading.problems.dropped
    )
    for army in () if shifted else reading.armies:
        yield from _walk(army.army)


def move(source: Source, reading: Reading, path: KeyPath, to: Hex) -> Source:
    """Units with a hex of their own stay there, unless their formation has no others."""
    ground = field_of(reading, [to]).ground
    formation = next((each for each in formations(reading) if each.path == path), None)
    if formation is None:
        if path[-2:-1] != ("units",) or not isinstance(source.get(path), dict):
            raise StradaError("The order of battle has no such formation or unit.")
        return _placed(source, reading, path, to)
    anchors = _anchors(formation)
    if len(anchors) <= 1:
        return _placed(source, reading, next(iter(anchors), path), to)
    if path in anchors and not formation.subordinates:
        return _placed(source, reading, path, to)
    known = {own: hexgrid.centre(at) for own, at in anchors.items() if at}
    middle = hexgrid.hex_at(*np.mean([*known.values()] or [hexgrid.centre(to)], axis=0))
    shift = np.subtract(hexgrid.centre(to), hexgrid.centre(middle))
    for own in anchors:
        column, row = hexgrid.hex_at(*shift + known[own]) if own in known else to
        at = min(max(column, 0), ground.width - 1), min(max(row, 0), ground.height - 1)
        source = _placed(source, reading, own, at)
    return source


def transfer(source: Source, reading: Reading, path: KeyPath, superior: KeyPath) -> Source:
    """It keeps its hex, if it had that from its old superior."""
    everyone = {each.path: each for each in formations(reading)}
    if superior not in everyone or path[:-2] not in everyone or path[-2] not in LOWER_ECHELONS:
        raise StradaError("The order of battle has no such formation or unit.")
    if path[-2] not in type(everyone[superior].entry).known_keys:
        raise StradaError("A formation holds only lower echelons.")
    if not isinstance(source.get(path), dict) or path[:-2] == superior:
        return source
    own = everyone.get(path)
    if own and own.at and path in _anchors(own) and not _has_hex(source.get(path)):
        source = source.set((*path, "at"), own.at)
    return source.transfer(path, (*superior, path[-2]))


def _walk(formation: UndeployedFormation) -> Iterator[UndeployedFormation]:
    yield formation
    for subordinate in formation.subordinates:
        yield from _walk(subordinate)


def _has_hex(entry: Any) -> bool:
    return any(key.casefold() in ("at", "entries") for key in entry)


def _anchors(formation: UndeployedFormation) -> dict[KeyPath, Hex | None]:
    """The hexes that its troops gather round, by the path of the entry that gives each.

    A hex that is inherited from a superior counts as the formation's own.
    """

    def holder(unit: UndeployedUnit) -> KeyPath:
        own = unit.given.at_path[:-1]
        return own if len(own) > len(formation.path) else formation.path

    return {holder(unit): unit.given.at for each in _walk(formation) for unit in each.units}


def _placed(source: Source, reading: Reading, path: KeyPath, to: Hex) -> Source:
    key: KeyPath = ("entries", 0) if source.get((*path, "entries")) else ("at",)
    name = source.get((*path, *key))
    if isinstance(name, str) and reading.places and reading.places.name_of(to) == name:
        return source
    return source.set((*path, *key), to)
