"""Naming a hex as an officer would."""

import math
from functools import lru_cache

from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.scenario.model import Scenario

_COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
_FARTHEST = 9  # hexes from a place that still gives its name


@lru_cache(maxsize=4096)
def whereabouts(scenario: Scenario, at: Hex) -> str:
    """Such as "at Utitsa" or "west of Utitsa"."""
    places = {each.name: each.hex for each in scenario.objectives} | scenario.ground.places
    places |= {each.name: each.hex for each in scenario.exits}
    name = min(places, key=lambda name: hexgrid.distance(places[name], at))
    away = hexgrid.distance(places[name], at)
    if away > _FARTHEST:
        return f"at {list(at)}"
    if away <= 1:
        return f"{'beside' if away else 'at'} {name}"
    return f"{compass_point(places[name], at)} of {name}"


def compass_point(origin: Hex, target: Hex) -> str:
    (x0, y0), (x1, y1) = hexgrid.centre(origin), hexgrid.centre(target)
    return _COMPASS[round(math.atan2(x1 - x0, y0 - y1) / (math.pi / 4)) % 8]
