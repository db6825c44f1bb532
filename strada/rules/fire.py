"""Musketry and gunfire."""

from strada.jit import inlined, kernel
from strada.rules import dice, events
from strada.rules.battle import Battle, units
from strada.rules.casualties import points_for, whole_men
from strada.rules.codes import (
    LOW_AMMUNITION,
    NO_AMMUNITION,
    NONE,
    PRESENT,
    ROUTED,
    WAIT,
)
from strada.rules.condition import condition_modifiers, effectiveness
from strada.rules.fog import find_in_view, nearest_in_view, sees
from strada.rules.geometry import direction_of, distance, faces, heading
from strada.rules.stacks import held_by, load, man_in
from strada.rules.traits import is_on_foot, target_modifiers


@inlined
def can_fire(b: Battle, unit: int) -> bool:
    force = b.forces[unit]
    armed = b.shapes[force.shape].fire > 0 and force.ammunition != NO_AMMUNITION
    return bool(armed and force.cohesion != ROUTED)


@kernel
def fire_value(b: Battle, unit: int, target: int) -> tuple[float, int]:
    """The strength of one unit's fire at another, and the modifiers in it."""
    force, victim, rules = b.forces[unit], b.forces[target], b.rules.fire
    kind, mark = b.types[b.roster[unit].type], b.shapes[victim.shape]
    there = b.hexes[victim.hex]
    value = force.men * kind.fire * b.shapes[force.shape].fire * effectiveness(b, unit)
    value /= 1 + kind.falloff * (distance(b, force.hex, victim.hex) - 1)
    value *= (mark.gunfire if b.roster[unit].battery else mark.musketry) * (1 - there.cover)
    modifiers = condition_modifiers(b, unit) | (events.IN_COVER if there.cover > 0 else 0)
    modifiers |= target_modifiers(b, target)
    if there.walled:
        wall = there.fire_cover[direction_of(b, heading(b, victim.hex, force.hex))]
        value *= 1 - wall / 100
        modifiers |= events.WALL_OR_HEDGE if wall else 0
    if is_on_foot(b, unit) and load(b, force.hex) > rules.frontage:
        value *= rules.frontage / load(b, force.hex)
        modifiers |= events.CROWDED
    if force.steps:
        value *= kind.fire_on_move
        modifiers |= events.MOVED
    if force.ammunition == LOW_AMMUNITION:
        value *= rules.low_ammunition
        modifiers |= events.SHORT_OF_AMMUNITION
    if there.level > b.hexes[force.hex].level:
        value *= 1 - b.rules.uphill.cover
        modifiers |= events.UPHILL
    if not faces(b, victim, force.hex):
        value *= rules.enfilade
        modifiers |= events.FLANK
    stacked = b.top[victim.hex] != target or victim.stacked_on != NONE
    if stacked and load(b, victim.hex) > rules.frontage:
        value *= rules.dense
        modifiers |= events.DENSE_TARGET
    return value, modifiers


@kernel
def shoot(b: Battle, unit: int, target: int, share: float, phase: int) -> None:
    """The hits wait on the target until the phase ends, so both sides fire at full strength."""
    force, victim, rules = b.forces[unit], b.forces[target], b.rules.fire
    value, modifiers = fire_value(b, unit, target)
    value *= share
    if value == 0:
        return
    per_thousand = dice.between(b, unit, dice.SHOT + phase, rules.least, rules.most)
    men = min(whole_men(b, unit, phase, value * per_thousand / 1000), victim.men - victim.hits)
    victim.hits += men
    if men and modifiers & events.FLANK:
        victim.enfiladed = True
    force.dealt += points_for(b, target, men)
    force.fired = True
    kind = events.FIRE if phase == dice.OFFENSIVE_FIRE else events.DEFENSIVE_FIRE
    events.report(b, kind, unit, target, victim.hex, men, value, modifiers)
    if dice.roll(b, unit, dice.CARTRIDGES + phase) < b.rules.supply.running_low:
        force.ammunition += 1
        events.note(b, events.AMMUNITION_LOW, unit)


@kernel
def _aim(b: Battle, unit: int, reach: int) -> int:
    """An enemy hex in sight, in range and to the front: the ordered place, or else the nearest."""
    force, enemy = b.forces[unit], 1 - b.roster[unit].side
    ordered = held_by(b, force.place, enemy) and distance(b, force.hex, force.place) <= reach
    if ordered and sees(b, force.hex, force.place) and faces(b, force, force.place):
        return int(force.place)
    best = nearest_in_view(b, enemy, force.hex, reach, force.range <= reach)
    if best == NONE or faces(b, force, best):
        return best
    best, least = NONE, reach + 1
    for spot in range(find_in_view(b, enemy, force.hex, reach)):
        at = b.found[spot]
        if distance(b, force.hex, at) < least and faces(b, force, at):
            best, least = at, distance(b, force.hex, at)
    return best


@kernel
def fire_all(b: Battle, phase: int) -> None:
    """Units that stood their ground under orders to do so fire first; all others after."""
    for unit in units(b):
        force, entry = b.forces[unit], b.roster[unit]
        defensive = force.steps == 0 and force.posture >= WAIT
        if force.status != PRESENT or defensive != (phase == dice.DEFENSIVE_FIRE):
            continue
        if not can_fire(b, unit):
            continue
        reach = int(b.types[entry.type].range)
        if force.posture == WAIT:
            reach = min(reach, int(b.rules.drill.keep_away) - 1)
        at = _aim(b, unit, reach)
        if at != NONE:
            shoot(b, unit, man_in(b, at, dice.roll(b, unit, dice.VICTIM)), 1.0, phase)
