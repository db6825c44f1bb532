"""Naming a hex as an officer would."""

from functools import lru_cache

from strada.analysis.words import compass_point
from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.scenario.model import Scenario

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
