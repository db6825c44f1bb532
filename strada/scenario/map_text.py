"""Ground as the ``map`` section of a scenario."""

from collections import defaultdict
from typing import Any

import numpy as np

from strada import hexgrid
from strada.ground.map import Ground, Hexside
from strada.hexgrid import Direction, Hex
from strada.scenario import courses
from strada.scenario.battlefield import FEATURES
from strada.scenario.courses import HexsideOf
from strada.scenario.map_rows import elevation_rows, terrain_rows

_LONGEST_LEG = 8


def ground_to_document(ground: Ground) -> dict[str, Any]:
    """Plain data from which the same ground is built again."""
    section: dict[str, Any] = {"terrain": terrain_rows(ground.terrain)}
    if ground.elevation.any():
        section["elevation"] = elevation_rows(ground.elevation)
    if ground.elevation.any() or ground.metres_per_level != Ground.metres_per_level:
        section["metres_per_level"] = float(ground.metres_per_level)
    if ground.places:
        section["places"] = {name: [int(c), int(r)] for name, (c, r) in ground.places.items()}
    for key, feature in FEATURES.items():
        found = np.argwhere(ground.hexsides & feature.value).tolist()
        sides = dict.fromkeys(sorted(((column, row), side) for row, column, side in found))
        entries = _roads(sides, ground) if feature is Hexside.ROAD else []
        if entries := entries + _hex_by_hex(sides):
            section[key] = entries
    return section


def _across(side: HexsideOf) -> HexsideOf:
    return hexgrid.neighbour(*side), hexgrid.opposite(side[1])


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
                sides.pop(_across((at, direction)), None)
    return sorted(entries, key=lambda entry: entry["at"])
