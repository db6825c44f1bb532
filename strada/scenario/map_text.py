"""Ground as the ``map`` section of a scenario."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, RulesTable
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.table import default_rules
from strada.scenario import courses
from strada.scenario.battlefield import hexside_features
from strada.scenario.courses import HexsideOf, across
from strada.scenario.map_rows import elevation_rows, terrain_rows

_LONGEST_LEG = 8
_SHORTEST_COURSE = 3


def ground_to_document(ground: Ground, rules: RulesTable | None = None) -> dict[str, Any]:
    """Plain data from which the same ground is built again, by default under ``classic``."""
    section: dict[str, Any] = {"terrain": terrain_rows(ground, rules or default_rules())}
    if ground.elevation.any():
        section["elevation"] = elevation_rows(ground.elevation)
    if ground.elevation.any() or ground.metres_per_level != Ground.metres_per_level:
        section["metres_per_level"] = float(ground.metres_per_level)
    if ground.places:
        section["places"] = {name: [int(c), int(r)] for name, (c, r) in ground.places.items()}
    for (*groups, key), feature in hexside_features(ground).items():
        found = np.argwhere(ground.hexsides & feature).tolist()
        sides = [((column, row), side) for row, column, side in found]
        if entries := entries_for(sides, feature, ground):
            (section.setdefault(groups[0], {}) if groups else section)[key] = entries
    return section


def entries_for(marked: Iterable[HexsideOf], feature: int, ground: Ground) -> list[Any]:
    """Items for a feature's list in the map, which lay it on just these hexsides."""
    both = (one for side in marked for one in (side, across(side)) if ground.contains(one[0]))
    sides, entries = dict.fromkeys(sorted(both)), []
    if feature == Hexside.ROAD:
        entries = _roads(sides, ground)
    elif feature not in (Hexside.BRIDGE, Hexside.FORD):
        entries = _banks(sides, ground)
    return entries + _hex_by_hex(sides)


def _roads(sides: dict[HexsideOf, None], ground: Ground) -> list[Any]:
    """Takes from ``sides`` all but the stubs that leave the map."""
    links: dict[Hex, list[Hex]] = defaultdict(list)
    for at, direction in list(sides):
        if ground.contains(beyond := hexgrid.neighbour(at, direction)):
            links[at].append(beyond)
            del sides[at, direction]
    roads = []
    # Starting from the loose ends gives the fewest roads.
    for start in sorted(links, key=lambda at: len(links[at]) % 2 == 0):
        while links[start]:
            hexes = [start]
            while links[hexes[-1]]:
                onward = links[hexes[-1]].pop()
                links[onward].remove(hexes[-1])
                hexes.append(onward)
            roads.append(_waypoints(hexes, ground))
    return roads


def _banks(sides: dict[HexsideOf, None], ground: Ground) -> list[Any]:
    """Takes from ``sides`` the long lines that can be written as running along a chain of hexes."""
    entries, tried = [], set()
    on_map = {side for side in sides if ground.contains(across(side)[0])}
    led_to = {following for side in on_map for following in _following(side)}
    for start in sorted(on_map, key=lambda side: (side in led_to, side)):
        hexes: list[Hex] = []
        side = start if start in sides else None
        while side in on_map and side not in tried:
            tried.add(side)
            if side[0] not in hexes[-1:]:
                hexes.append(side[0])
            side = next((one for one in _following(side) if one in sides), None)
        # A chain marks two sides of the hexes at its ends, which may be more than they have.
        for part in (hexes, hexes[1:], hexes[:-1], hexes[1:-1]):
            if len(part) < _SHORTEST_COURSE or part[0] == part[-1]:
                continue
            marked = list(courses.sides_beside(part, True, ground))
            if all(one in sides for one in marked):
                for one in marked:
                    sides.pop(one, None)
                    sides.pop(across(one), None)
                bank = courses.right_bank(part[0], part[-1])
                entries.append({"along": _waypoints(part, ground), "side": bank})
                break
    return entries


def _following(side: HexsideOf) -> tuple[HexsideOf, HexsideOf]:
    """The two hexsides by which a line can go on, keeping its hexes on the left."""
    at, direction = side
    return (at, (direction - 1) % 6), (
        hexgrid.neighbour(at, (direction - 1) % 6),
        (direction + 1) % 6,
    )


def _waypoints(hexes: list[Hex], ground: Ground) -> list[list[int]]:
    kept = [0]
    while (start := kept[-1]) < len(hexes) - 1:
        end = start + 1
        while end + 1 < min(len(hexes), start + _LONGEST_LEG + 1) and (
            courses.chain([hexes[start], hexes[end + 1]], ground) == hexes[start : end + 2]
        ):
            end += 1
        kept.append(end)
    return [list(hexes[index]) for index in kept]


def _hex_by_hex(sides: dict[HexsideOf, None]) -> list[Any]:
    by_hex: dict[Hex, list[int]] = defaultdict(list)
    for at, direction in sides:
        by_hex[at].append(direction)
    entries = []
    # A hexside is written once, under whichever of its hexes has more.
    for at in sorted(by_hex, key=lambda at: -len(by_hex[at])):
        if own := [direction for direction in by_hex[at] if (at, direction) in sides]:
            entries.append({"at": list(at), "sides": [Direction(side).name for side in own]})
            for direction in own:
                sides.pop(across((at, direction)), None)
    return sorted(entries, key=lambda entry: entry["at"])
