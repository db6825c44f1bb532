"""A whole scenario from a seed."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from strada.errors import StradaError
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.scenario import schema
from strada.scenario.formats import FIRST_FORMAT
from strada.scenario.generator.armies import Formation, brigades_of, raise_army, strength
from strada.scenario.generator.field import KINDS, Battlefield, Kind
from strada.scenario.generator.front import find_front
from strada.scenario.generator.landscape import invent_battlefield
from strada.scenario.generator.objectives import choose_objectives
from strada.scenario.generator.positions import Frontage, draw_up
from strada.scenario.map_text import ground_to_document
from strada.scenario.problems import quoted, suggestion

SHORTEST_SIDE = 8
FEWEST_UNITS = 2

# Each choice has its own generator, so that asking for more units leaves the map as it was.
_KIND, _SIZE, _LAND, _UNITS, _BATTLE = range(5)
_ODDS: dict[Kind, tuple[float, float]] = {  # the attacker's units to each of the defender's
    "attack": (1.05, 1.4),
    "meeting": (0.95, 1.05),
    "river": (1.1, 1.5),
    "defile": (1.1, 1.5),
}
_TITLES = {
    "attack": "Assault on {}",
    "meeting": "Encounter at {}",
    "river": "Crossing near {}",
    "defile": "Defile near {}",
}
_TASKS = {
    "attack": ("The enemy stands on the defensive. Break his line.", "Hold your position."),
    "meeting": ("The enemy is marching for the same ground. Be there first.",) * 2,
    "river": ("Force the river, and push on beyond it.", "Keep the enemy from your bank."),
    "defile": ("Force a way through, and push on beyond it.", "Keep the enemy in the defiles."),
}


def generate(
    seed: int,
    size: tuple[int, int] | None = None,
    units: int | None = None,
    kind: str | None = None,
    ground: Ground | None = None,
    starts: Mapping[int, Hex] | None = None,
) -> dict[str, Any]:
    """A scenario document, without victory levels. The seed chooses whatever is not given.

    ``units`` counts both sides. On a given ``ground``, the attacker comes from the first of the
    ``starts`` and the defender from the second.
    """
    if units is not None and not FEWEST_UNITS <= units <= schema.MOST_UNITS:
        raise StradaError(
            f"A battle has {FEWEST_UNITS} to {schema.MOST_UNITS:,} units, not {units:,}."
        )
    if ground is None:
        field = generate_battlefield(seed, size or _size_for(seed, units), kind)
    elif size is not None:
        raise StradaError("A map has a size of its own. Give either a map or a size.")
    else:
        chosen = _kind(seed, kind, ("attack", "meeting"), " on a given map")
        field = find_front(_rng(seed, _LAND), ground, chosen, starts or {}, units or 0)
    return _battle(_rng(seed, _BATTLE), field, units or _units_for(seed, field))


def generate_battlefield(
    seed: int,
    size: tuple[int, int] | None = None,
    kind: str | None = None,
    crossings: int | None = None,
) -> Battlefield:
    """The map that ``generate`` uses, with the truth about its crossings and streams."""
    width, height = size or _size_for(seed, None)
    if not (min(width, height) >= SHORTEST_SIDE and max(width, height) <= schema.LONGEST_SIDE):
        raise StradaError(
            f"Each side of a generated map is {SHORTEST_SIDE} to {schema.LONGEST_SIDE} hexes, "
            f"so it cannot be {width}x{height}."
        )
    return invent_battlefield(_rng(seed, _LAND), (width, height), _kind(seed, kind), crossings)


def _rng(seed: int, purpose: int) -> np.random.Generator:
    if seed < 0:
        raise StradaError(f"A seed is 0 or more, not {seed}.")
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(purpose,)))


def _kind(seed: int, asked: str | None, kinds: tuple[Kind, ...] = KINDS, where: str = "") -> Kind:
    if asked is None:
        return kinds[_rng(seed, _KIND).integers(len(kinds))]
    for kind in kinds:
        if kind == asked.casefold():
            return kind
    raise StradaError(f"{quoted(asked)} is not a kind of battle{where}. {suggestion(asked, kinds)}")


def _size_for(seed: int, units: int | None) -> tuple[int, int]:
    rng = _rng(seed, _SIZE)
    area = max(rng.uniform(650, 1150), 13 * (units or 0))
    width = min(round(math.sqrt(area * rng.uniform(1.2, 1.8))), schema.LONGEST_SIDE)
    return width, min(round(area / width), schema.LONGEST_SIDE)


def _units_for(seed: int, field: Battlefield) -> int:
    room = int(field.room.sum())
    crowding = _rng(seed, _UNITS).uniform(11, 18) * max(1, math.sqrt(room / 2500))
    return max(round(room / crowding), min(room // 5, 16))


def _battle(rng: np.random.Generator, field: Battlefield, units: int) -> dict[str, Any]:
    defenders = max(1, round(units / (1 + rng.uniform(*_ODDS[field.kind]))))
    armies = [raise_army(rng, count) for count in (units - defenders, defenders)]
    frontage = Frontage.choose(field, units)
    for side, army in enumerate(armies):
        draw_up(rng, field, frontage, army, side)
    men, guns = ([strength(army, of) for army in armies] for of in ("men", "guns"))
    objectives = choose_objectives(rng, field, frontage, sum(men) * rng.uniform(0.015, 0.025))
    prize = max(objectives, key=lambda objective: objective["points"])["name"]
    tasks = [f"{task} {prize} matters most." for task in _TASKS[field.kind]]
    return {
        "format": FIRST_FORMAT,
        "name": _TITLES[field.kind].format(prize[:80]),
        "description": f"An invented battle: Blue's {men[0]:,} men and {guns[0]} guns "
        f"against Red's {men[1]:,} men and {guns[1]} guns.",
        "turns": int(rng.integers(16, 21)) + 3 * bool(field.crossings),
        "map": ground_to_document(field.ground),
        "objectives": objectives,
        "attacker": _side("Blue", tasks[0], armies[0]),
        "defender": _side("Red", tasks[1], armies[1]),
    }


def _side(name: str, briefing: str, army: list[Formation]) -> Formation:
    for brigade in (brigade for corps in army for brigade in brigades_of(corps)):
        brigade["units"] = brigade.pop("units")  # a file reads best with the long key last
    return {"name": name, "briefing": briefing, "scatter": 1, "corps": army}
