"""Losses, and what they do to fatigue, leaders and the score."""

from strada.jit import inlined, kernel
from strada.rules import dice, events
from strada.rules.battle import Battle
from strada.rules.codes import GONE, NONE
from strada.rules.condition import tire
from strada.rules.fog import mark_again
from strada.rules.stacks import lift


@inlined
def points_for(b: Battle, unit: int, men: float) -> float:
    return float(men * b.types[b.roster[unit].type].points)


@inlined
def whole_men(b: Battle, unit: int, phase: int, men: float) -> int:
    """Rounds up or down by the dice, so that light fire still tells in the end."""
    return int(min(men + dice.roll(b, unit, dice.ROUNDING + phase), 1e6))


@inlined
def _take_off(b: Battle, unit: int, men: int) -> None:
    force, side = b.forces[unit], b.roster[unit].side
    force.men -= men
    force.harmed = True
    force.taken += points_for(b, unit, men)
    b.tally.men_lost[side] += men
    b.tally.points_lost[side] += points_for(b, unit, men)


@kernel
def destroy(b: Battle, unit: int) -> None:
    force = b.forces[unit]
    events.report(b, events.DESTROYED, unit, NONE, force.hex, force.men, 0.0, 0)
    _take_off(b, unit, force.men)
    lift(b, unit)
    mark_again(b, b.roster[unit].side, force.hex)
    force.status, force.power, force.seen_power, force.seen_men = GONE, 0.0, 0.0, 0


@kernel
def lose_men(b: Battle, unit: int, men: int, phase: int) -> None:
    force, entry, rules = b.forces[unit], b.roster[unit], b.rules.fatigue
    men = min(men, force.men)
    if men == 0:
        return
    _take_off(b, unit, men)
    if force.men == 0 or force.men < b.rules.condition.least_men * entry.men:
        destroy(b, unit)
        return
    per_man = dice.between(b, unit, dice.TIRING + phase, rules.per_loss_least, rules.per_loss_most)
    tire(b, unit, men * per_man * rules.typical_men / entry.men)
    brigade = b.forces[entry.parent]
    exposed = brigade.hex == force.hex and brigade.leader_back <= b.tally.turn
    if exposed and dice.roll(b, unit, dice.LEADER + phase) < b.rules.command.leader_hit:
        brigade.leader_back = b.tally.turn + 1 + int(b.rules.command.leader_replaced)
        events.note(b, events.LEADER_HIT, entry.parent)
