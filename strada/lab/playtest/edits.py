"""How two versions of a scenario differ, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from strada.hexmap.ground import Ground, Hexside
from strada.rules.terms import NOBODY, SIDE_NAMES
from strada.scenario import wording
from strada.scenario.model import Objective, Scenario, Side

_MOST_RULES = 8


def edits(old: Scenario, new: Scenario) -> Iterator[str]:
    if old.turns != new.turns:
        yield f"Turns: from {old.turns} to {new.turns}."
    if old.start != new.start:
        yield f"The start: from {old.time_of(0) or 'no clock'} to {new.time_of(0) or 'no clock'}."
    if old.victory != new.victory:
        yield f"Victory levels: from {list(old.victory)} to {list(new.victory)}."
    for key, before, after in zip(SIDE_NAMES, old.sides, new.sides, strict=True):
        yield from _army(before, after, old.document.get(key) != new.document.get(key))
    yield from _objectives(*({each.name: each for each in s.objectives} for s in (old, new)))
    was, now = _terms(old), _terms(new)
    for name in {**was, **now}:
        if was.get(name) != now.get(name):
            yield f"{name}: was {was.get(name, 'none')}; now {now.get(name, 'none')}."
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


def _terms(scenario: Scenario) -> dict[str, str]:
    """Exits, plans, arrivals and the objectives that are more than their points, in words."""
    terms = {
        f"The terms of {each.name}": wording.objective_in_words(scenario, each)
        for each in scenario.objectives
        if each.points_per_turn or each.until is not None or each.only_for != NOBODY
    }
    for each in scenario.exits:
        words = f"{wording.exit_in_words(scenario, each)}, at {list(each.hex)}"
        terms[f"{each.name} ({SIDE_NAMES[each.side]}'s exit)"] = words
    for role, side in zip(SIDE_NAMES, scenario.sides, strict=True):
        for formation in side.army.walk():
            if formation.plan:
                plan = wording.plan_in_words(scenario, formation.plan)
                terms[f"The plan of {formation.name} ({role})"] = f"to {plan}"
        for late in wording.reinforcements(scenario, side.army):
            terms[f"The arrival of {late.name} ({role})"] = late.arrival
    return terms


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
