"""Morale checks, rout and its spread, and rallying."""

from strada.jit import inlined, kernel
from strada.rules import dice, events
from strada.rules.battle import Battle, units
from strada.rules.casualties import lose_men
from strada.rules.codes import DISORDERED, NONE, PRESENT, ROUTED, STEADY
from strada.rules.condition import morale, tire
from strada.rules.fog import mark_again
from strada.rules.geometry import walk
from strada.rules.steps import step_away


@inlined
def disorder(b: Battle, unit: int) -> None:
    if b.forces[unit].cohesion == STEADY:
        b.forces[unit].cohesion = DISORDERED
        events.note(b, events.DISORDER, unit)


@kernel
def _spread_panic(b: Battle, routed: int) -> None:
    at, side = b.forces[routed].hex, b.roster[routed].side
    for direction in range(7):
        unit = b.top[at if direction == 6 else b.hexes[at].next[direction]]
        while unit != NONE and b.roster[unit].side == side:
            if dice.roll(b, unit, dice.PANIC) < b.rules.morale.panic:
                b.forces[unit].shaken = True
            unit = b.forces[unit].stacked_on


@kernel
def rout(b: Battle, unit: int) -> None:
    force, arm = b.forces[unit], b.roster[unit].arm
    force.cohesion, force.assault = ROUTED, NONE
    force.shape = b.roster[unit].march_shape
    tire(b, unit, b.rules.fatigue.per_rout)
    events.note(b, events.ROUT, unit)
    _spread_panic(b, unit)
    threat = walk(b, force.hex, 2 * force.facing, 1, arm)
    left = force.hex
    for _ in range(int(b.rules.morale.flight)):
        step_away(b, unit, threat)
    mark_again(b, b.roster[unit].side, left)
    mark_again(b, b.roster[unit].side, force.hex)


@kernel
def take_losses(b: Battle, phase: int) -> None:
    """Applies the phase's hits to both sides at once, then the checks that they force."""
    rules, count = b.rules.morale, 0
    for unit in units(b):
        force = b.forces[unit]
        hits, force.hits = force.hits, 0
        if force.status != PRESENT or not (hits or force.shaken):
            continue
        nerve = max(rules.nerve, force.men * rules.nerve_per_man)
        tested = force.shaken or dice.roll(b, unit, dice.NERVE + phase) * (hits + nerve) < hits
        force.shaken = False
        lose_men(b, unit, hits, phase)
        if tested and force.status == PRESENT and force.cohesion != ROUTED:
            count = dice.enqueue(b, count, unit)
    for spot in range(count):
        unit = b.queue[spot]
        if dice.die(b, unit, dice.MORALE + phase) > morale(b, unit):
            rout(b, unit)
        else:
            disorder(b, unit)


@kernel
def recover(b: Battle, unit: int, in_peace: bool) -> None:
    force, rules = b.forces[unit], b.rules.morale
    if force.fought or (
        force.cohesion == ROUTED and (force.harmed or force.range < rules.rally_range)
    ):
        return
    per_point = rules.rally if force.cohesion == ROUTED else rules.reform
    chance = per_point * max(morale(b, unit), 1.0) * (rules.resting if in_peace else 1.0)
    if dice.roll(b, unit, dice.RECOVERY) < chance:
        if force.cohesion == ROUTED:
            events.note(b, events.RALLY, unit)
        force.cohesion -= 1
