"""How two versions of a scenario differ, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from strada.hexmap.ground import Ground, Hexside
from strada.rules.terms import SIDE_NAMES
from strada.scenario.model import Objective, Scenario, Side

_MOST_RULES = 8


def edits(old: Scenario, new: Scenario) -> Iterator[str]:
    if old.turns != new.turns:
        yield f"Turns: from {old.turns} to {new.turns}."
    if old.victory != new.victory:
        yield f"Victory levels: from {list(old.victory)} to {list(new.victory)}."
    for key, before, after in zip(SIDE_NAMES, old.sides, new.sides, strict=True):
        yield from _army(before, after, old.document.get(key) != new.document.get(key))
    yield from _objectives(*({each.name: each for each in s.objectives} for s in (old, new)))
    yield from _map(old.ground, new.ground)
    if old.ruleset != new.ruleset:
        yield f"The rule set: from {old.ruleset} to {new.ruleset}."
    rules = list(_rules(old.rules, new.rules))
    yield from rules[:_MOST_RULES]
    if len(rules) > _MOST_RULES:
        yield f"{len(rules) - _MOST_RULES} more rules."
    if old.analysis != new.analysis:
        yield "The settings of the terrain analysis."


def _army(old: Side, new: Side, rewritten: bool) -> Iterator[str]:
    before, after = _strength(old), _strength(new)
    if before != after:
        yield f"{new.name}: from {before} to {after}."
    elif old.army != new.army and not rewritten:
        # Deployment follows the ground and faces the enemy, so it shifts when they do.
        yield f"{new.name}: not edited, but it forms up differently because of the other edits."
    elif old.army != new.army:
        yield f"{new.name}: the same numbers, with other places, qualities, names or orders."


def _strength(side: Side) -> str:
    units = side.army.all_units()
    men, guns = sum(unit.men for unit in units), sum(unit.guns for unit in units)
    return f"{men:,} men and {guns:,} guns in {len(units):,} units"


def _objectives(old: Mapping[str, Objective], new: Mapping[str, Objective]) -> Iterator[str]:
    for name in {**old, **new}:
        if name not in old or name not in new:
            yield f"{name}: {'now' if name in new else 'no longer'} an objective."
            continue
        before, after = old[name], new[name]
        if before.points != after.points:
            yield f"{name}: from {before.points:,} to {after.points:,} points."
        if before.hex != after.hex:
            yield f"{name}: moved from {list(before.hex)} to {list(after.hex)}."
        if before.holder != after.holder:
            yield f"{name}: another holder at the start."


def _map(old: Ground, new: Ground) -> Iterator[str]:
    if old.metres_per_level != new.metres_per_level:
        yield f"A level: from {old.metres_per_level:g} to {new.metres_per_level:g} metres."
    if old.terrain.shape != new.terrain.shape:
        yield f"The map: from {old.width}x{old.height} to {new.width}x{new.height} hexes."
        return
    # By name, since adding a row renumbers the others.
    before, after = (np.array(each.terrain_names)[each.terrain] for each in (old, new))
    differ = (before != after) | (old.elevation != new.elevation)
    unnamed = {"road": Hexside.ROAD.value, "river": Hexside.RIVER.value}
    for name in {*unnamed, *old.hexside_flags, *new.hexside_flags}:
        was, now = (
            g.hexsides & {**unnamed, **g.hexside_flags}.get(name, 0) != 0 for g in (old, new)
        )
        differ |= (was != now).any(axis=2)
    if count := int(differ.sum()):
        yield f"The map: {count:,} {'hex differs' if count == 1 else 'hexes differ'}."


def _rules(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> Iterator[str]:
    yield from (f"The rule {path}{key}: removed." for key in old if key not in new)
    for key, value in new.items():
        if key not in old:
            yield f"The rule {path}{key}: added."
        elif isinstance(value, Mapping):
            yield from _rules(old[key], value, f"{path}{key}.")
        elif value != old[key]:
            yield f"The rule {path}{key}: from {old[key]} to {value}."
