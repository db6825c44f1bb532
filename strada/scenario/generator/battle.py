"""A whole scenario from a seed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from strada.errors import StradaError
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario import schema
from strada.scenario.formats import FIRST_FORMAT, FORMAT
from strada.scenario.generator import sizes
from strada.scenario.generator.armies import (
    Formation,
    brigades_of,
    raise_army,
    raise_classic_army,
    set_odds,
    strength,
)
from strada.scenario.generator.field import KINDS, SIDES, Battlefield, Kind
from strada.scenario.generator.front import find_front
from strada.scenario.generator.landscape import invent_battlefield
from strada.scenario.generator.line_of_battle import draw_up, line_of_retreat
from strada.scenario.generator.objectives import choose_objectives
from strada.scenario.generator.positions import Frontage, draw_up_classic
from strada.scenario.map_text import ground_to_document
from strada.scenario.problems import quoted, suggestion
from strada.scenario.rule_sets import CLASSIC, DEFAULT, rule_set_name

SHORTEST_SIDE = 8
FEWEST_UNITS = 2
LOWEST_ODDS, HIGHEST_ODDS = 0.25, 4

# Each choice has its own generator, so that asking for more units leaves the map as it was.
_KIND, _SIZE, _LAND, _UNITS, _BATTLE = range(5)
_ODDS: dict[Kind, tuple[float, float]] = {  # the attacker's men for each of the defender's
    "attack": (1.1, 1.5),
    "meeting": (0.95, 1.05),
    "river": (1.1, 1.5),
    "defile": (1.1, 1.5),
}
_CLASSIC_ODDS = _ODDS | {"attack": (1.05, 1.4)}  # in units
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
    odds: float | None = None,
    ruleset: str = DEFAULT,
    is_real: bool = False,
) -> dict[str, Any]:
    """A scenario document, without victory levels. The seed chooses whatever is not given.

    ``units`` counts both sides. On a given ``ground``, the attacker comes from the first of the
    ``starts`` and the defender from the second. ``odds`` are the attacker's men for each of the
    defender's. Under the ``classic`` rules a battle is smaller, and in format 1. On ground that
    ``is_real``, objectives are named after its own places.
    """
    if units is not None and not FEWEST_UNITS <= units <= schema.MOST_UNITS:
        raise StradaError(
            f"A battle has {FEWEST_UNITS} to {schema.MOST_UNITS:,} units, not {units:,}."
        )
    if odds is not None and not LOWEST_ODDS <= odds <= HIGHEST_ODDS:
        raise StradaError(
            f"The odds are {LOWEST_ODDS} to {HIGHEST_ODDS} attackers for each defender, "
            f"not {odds:g}."
        )
    ruleset = rule_set_name(ruleset)
    classic = ruleset == CLASSIC
    if ground is None and size is None:
        units = units or _usual_units(seed, classic)
        field = generate_battlefield(seed, _size_for(seed, units, classic), kind, None, ruleset)
    elif ground is None:
        field = generate_battlefield(seed, size, kind, None, ruleset)
    elif size is not None:
        raise StradaError("A map has a size of its own. Give either a map or a size.")
    else:
        chosen = _kind(seed, kind, classic, ("attack", "meeting"), " on a given map")
        most = units or _usual_units(seed, classic)
        field = find_front(_rng(seed, _LAND), ground, chosen, starts or {}, most or 0)
        field = replace(field, is_real=is_real)
        if most and not units:
            units = min(most, sizes.units_for(_rng(seed, _UNITS), field, classic))
    units = units or sizes.units_for(_rng(seed, _UNITS), field, classic)
    return _battle(_rng(seed, _BATTLE), field, units, odds, ruleset)


def generate_battlefield(
    seed: int,
    size: tuple[int, int] | None = None,
    kind: str | None = None,
    crossings: int | None = None,
    ruleset: str = DEFAULT,
) -> Battlefield:
    """The map that ``generate`` uses, with the crossings and streams that were laid."""
    classic = rule_set_name(ruleset) == CLASSIC
    width, height = size or _size_for(seed, _usual_units(seed, classic), classic)
    if not (min(width, height) >= SHORTEST_SIDE and max(width, height) <= schema.LONGEST_SIDE):
        raise StradaError(
            f"Each side of a generated map is {SHORTEST_SIDE} to {schema.LONGEST_SIDE} hexes, "
            f"so it cannot be {width}x{height}."
        )
    chosen = _kind(seed, kind, classic)
    return invent_battlefield(_rng(seed, _LAND), (width, height), chosen, crossings, classic)


def _rng(seed: int, purpose: int) -> np.random.Generator:
    if seed < 0:
        raise StradaError(f"A seed is 0 or more, not {seed}.")
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(purpose,)))


def _kind(
    seed: int, asked: str | None, classic: bool, kinds: tuple[Kind, ...] = KINDS, where: str = ""
) -> Kind:
    if asked is None:
        # The first kind is the attack. Repeating it makes half of all battles attacks.
        choices = kinds if classic else kinds + kinds[:1] * (len(kinds) - 2)
        return choices[_rng(seed, _KIND).integers(len(choices))]
    for kind in kinds:
        if kind == asked.casefold():
            return kind
    raise StradaError(f"{quoted(asked)} is not a kind of battle{where}. {suggestion(asked, kinds)}")


def _usual_units(seed: int, classic: bool) -> int | None:
    """A classic battle has as many as suit its map."""
    return None if classic else int(_rng(seed, _UNITS).integers(*sizes.ARMY_SIZED, endpoint=True))


def _size_for(seed: int, units: int | None, classic: bool) -> tuple[int, int]:
    return (sizes.classic_size_for if classic else sizes.size_for)(_rng(seed, _SIZE), units or 0)


def _battle(
    rng: np.random.Generator, field: Battlefield, units: int, odds: float | None, ruleset: str
) -> dict[str, Any]:
    classic = ruleset == CLASSIC
    usual = rng.uniform(*(_CLASSIC_ODDS if classic else _ODDS)[field.kind])
    defenders = min(max(1, round(units / (1 + (odds or usual)))), units - 1)
    raise_one = raise_classic_army if classic else raise_army
    armies = [raise_one(rng, count) for count in (units - defenders, defenders)]
    if odds or not classic:
        set_odds(armies, odds or usual)
    if classic:
        frontage = Frontage.classic(field, units)
        for side, army in enumerate(armies):
            draw_up_classic(rng, field, frontage, army, side)
    else:
        draw_up(rng, field, armies[ATTACKER], ATTACKER)
        # The objectives lie along the defender's line.
        frontage = draw_up(rng, field, armies[DEFENDER], DEFENDER)
    men, guns = ([strength(army, of) for army in armies] for of in ("men", "guns"))
    points = sum(men) * rng.uniform(0.015, 0.025)
    objectives = choose_objectives(rng, field, frontage, points, classic)
    prize = max(objectives, key=lambda objective: objective["points"])["name"]
    tasks = [f"{task} {prize} matters most." for task in _TASKS[field.kind]]
    if classic:
        setting: dict[str, Any] = {"turns": int(rng.integers(16, 21)) + 3 * bool(field.crossings)}
    else:
        start = f"{rng.integers(7, 11):02}:{rng.choice((0, 30)):02}"
        setting = {"ruleset": ruleset, "start": start, "turns": sizes.turns_for(rng, units)}
    attacker, defender = (
        _side(field, side, tasks[side], army, classic) for side, army in enumerate(armies)
    )
    return {
        "format": FIRST_FORMAT if classic else FORMAT,
        "name": _TITLES[field.kind].format(prize[:80]),
        "description": f"An invented battle: Blue's {men[0]:,} men and {guns[0]} guns "
        f"against Red's {men[1]:,} men and {guns[1]} guns.",
        **setting,
        "map": ground_to_document(field.ground),
        "objectives": objectives,
        "attacker": attacker,
        "defender": defender,
    }


def _side(
    field: Battlefield, side: int, briefing: str, army: list[Formation], classic: bool
) -> Formation:
    for brigade in (brigade for corps in army for brigade in brigades_of(corps)):
        brigade["units"] = brigade.pop("units")  # a file reads best with the long key last
    retreat = {} if classic else {"retreat": line_of_retreat(field, side)}
    return {"name": SIDES[side], "briefing": briefing, **retreat, "scatter": 1, "corps": army}
