"""The strengths in a melee. Commanders weigh an assault with the same code that resolves it."""

from strada.hexmap.costs import BARRED
from strada.jit import inlined, kernel
from strada.rules import events
from strada.rules.battle import Battle
from strada.rules.codes import NONE
from strada.rules.condition import condition_modifiers, effectiveness, is_led
from strada.rules.geometry import direction_of, distance, faces, heading
from strada.rules.stacks import largest_in, load
from strada.rules.traits import in_square, is_mounted, ready_to_charge, target_modifiers


@inlined
def can_assault(b: Battle, unit: int, direction: int) -> bool:
    force = b.forces[unit]
    way_open = b.hexes[force.hex].cost[b.roster[unit].arm, direction] != BARRED
    return bool(way_open and b.shapes[force.shape].assault > 0)


@inlined
def charges(b: Battle, unit: int, at: int) -> bool:
    """A charge needs steady horse, open ground, and a run at the enemy."""
    force = b.forces[unit]
    if not (ready_to_charge(b, unit) and b.hexes[at].open):
        return False
    return bool(force.steps > 0 or distance(b, force.hex, at) > 1)


@kernel
def assault_strength(b: Battle, unit: int, at: int) -> tuple[float, int]:
    """A unit's strength against a hex, as if it came straight on, and the modifiers in it."""
    force, rules, there = b.forces[unit], b.rules.melee, b.hexes[at]
    defender = largest_in(b, at)
    value = force.men * b.types[b.roster[unit].type].melee * effectiveness(b, unit)
    value *= b.shapes[force.shape].assault * (1 - there.cover)
    modifiers = condition_modifiers(b, unit) | (events.IN_COVER if there.cover > 0 else 0)
    modifiers |= target_modifiers(b, defender)
    obstacle = there.hexside_cover[direction_of(b, heading(b, at, force.hex))]
    if obstacle:
        value *= 1 - obstacle / 100
        modifiers |= events.OBSTACLE
    if there.level > b.hexes[force.hex].level:
        value *= 1 - b.rules.uphill.cover
        modifiers |= events.UPHILL
    if not faces(b, b.forces[defender], force.hex):
        value *= rules.flank
        modifiers |= events.FLANK
    if rules.frontage < 1 and load(b, force.hex) > rules.frontage and not is_mounted(b, unit):
        value *= rules.frontage / load(b, force.hex)
        modifiers |= events.CROWDED
    if is_led(b, unit):
        value *= rules.leader
        modifiers |= events.LED
    if charges(b, unit, at):
        value *= rules.charge
    return value, modifiers


@kernel
def defence_strength(b: Battle, at: int, origin: int, by_horse: bool) -> float:
    total = 0.0
    unit = b.top[at]
    while unit != NONE:
        force, shape = b.forces[unit], b.shapes[b.forces[unit].shape]
        value = force.men * b.types[b.roster[unit].type].melee * effectiveness(b, unit)
        in_open = b.hexes[at].open or in_square(b, unit)
        value *= shape.against_horse if by_horse and in_open else shape.defence
        if by_horse and in_open and ready_to_charge(b, unit) and faces(b, force, origin):
            value *= b.rules.melee.countercharge
        total += value
        unit = force.stacked_on
    return max(total, 1.0)


@kernel
def odds_alone(b: Battle, unit: int, at: int) -> float:
    by_horse = is_mounted(b, unit)
    return assault_strength(b, unit, at)[0] / defence_strength(b, at, b.forces[unit].hex, by_horse)
