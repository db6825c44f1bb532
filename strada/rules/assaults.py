"""Who assaults which hex, and the volley and the squares that meet them."""

from numba.cpython.unsafe.numbers import trailing_zeros

from strada.jit import inlined, kernel
from strada.rules import dice, events
from strada.rules.battle import Battle, units
from strada.rules.codes import (
    ATTACK,
    DEFEND,
    EXTREME_ATTACK,
    FOR_FIRE,
    FOR_MARCH,
    NONE,
    PRESENT,
    ROUTED,
    SPENT,
    STEADY,
)
from strada.rules.condition import morale
from strada.rules.fire import can_fire, shoot
from strada.rules.geometry import faces, turned
from strada.rules.odds import assault_strength, can_assault, charges, defence_strength, odds_alone
from strada.rules.stacks import next_to
from strada.rules.traits import is_mounted, purpose_of


@inlined
def target_of(b: Battle, unit: int) -> int:
    force = b.forces[unit]
    return NONE if force.assault == NONE else int(b.hexes[force.hex].next[force.assault])


@kernel
def gather_attackers(b: Battle, at: int, side: int) -> int:
    """Lists in ``found`` the units of a side that mean to assault a hex."""
    count, directions = 0, next_to(b, at, side)
    while directions:
        unit = b.top[b.hexes[at].next[trailing_zeros(directions)]]
        directions &= directions - 1
        while unit != NONE:
            if target_of(b, unit) == at:
                b.found[count] = unit
                count += 1
            unit = b.forces[unit].stacked_on
    return count


@kernel
def joint_strengths(b: Battle, at: int, count: int) -> tuple[float, float]:
    """Of the gathered attackers, and of the defence, which meets horse and foot in proportion."""
    attack, mounted = 1e-6, 0.0
    for spot in range(count):
        value = assault_strength(b, b.found[spot], at)[0]
        attack += value
        mounted += value * is_mounted(b, b.found[spot])
    origin, share = b.forces[b.found[0]].hex, mounted / attack
    defence = defence_strength(b, at, origin, False) * (1 - share)
    return attack, defence + (defence_strength(b, at, origin, True) * share if share else 0.0)


@kernel
def _choose_target(b: Battle, unit: int) -> int:
    """The ordered place if it is next to the unit's front, or else the easiest hex there."""
    force, enemy = b.forces[unit], 1 - b.roster[unit].side
    beside, choices = next_to(b, force.hex, enemy), 0
    only_one = beside & (beside - 1) == 0
    best, best_odds = NONE, 0.0
    for turn in range(6):
        choices |= (beside >> turned(b, force.facing, turn) & 1) << turn
    while choices:
        direction = turned(b, force.facing, trailing_zeros(choices))
        choices &= choices - 1
        at = b.hexes[force.hex].next[direction]
        if can_assault(b, unit, direction):
            if at == force.place:
                return direction
            if faces(b, force, at):
                odds = 1.0 if only_one else odds_alone(b, unit, at)
                if odds > best_odds:
                    best, best_odds = direction, odds
    return best


@inlined
def _willing(b: Battle, unit: int) -> bool:
    force = b.forces[unit]
    if force.status != PRESENT or not next_to(b, force.hex, 1 - b.roster[unit].side):
        return False
    if force.cohesion == ROUTED or force.spirit >= SPENT:
        return False
    if force.posture == ATTACK:  # infantry fires first: it must have begun the turn within range
        reach = b.types[b.roster[unit].type].range
        rides_in = is_mounted(b, unit) and not b.shapes[b.roster[unit].fire_shape].mounted
        return bool(reach == 0 or force.range <= reach or rides_in)
    return bool(force.posture == EXTREME_ATTACK or force.posture == DEFEND)


@kernel
def _meet_assault(b: Battle, at: int, attacker: int) -> None:
    unit = b.top[at]
    while unit != NONE:
        force = b.forces[unit]
        if not force.fought:
            force.fought = True
            square, purpose = b.roster[unit].square_shape, purpose_of(b, unit)
            formed = square != NONE and purpose in (FOR_MARCH, FOR_FIRE)
            if formed and force.cohesion == STEADY and charges(b, attacker, at):
                penalty = b.rules.melee.square_penalty * (2 if purpose == FOR_FIRE else 1)
                if dice.die(b, unit, dice.SQUARE_IN_TIME) <= morale(b, unit) - penalty:
                    force.shape = square
                    events.note(b, events.FORM_SQUARE, unit)
            if can_fire(b, unit) and faces(b, force, b.forces[attacker].hex):
                shoot(b, unit, attacker, b.rules.fire.at_assault, dice.CLOSING_FIRE)
        unit = force.stacked_on


@kernel
def _likes_the_odds(b: Battle, unit: int) -> bool:
    at, rules = target_of(b, unit), b.rules.melee
    attack, defence = joint_strengths(b, at, gather_attackers(b, at, b.roster[unit].side))
    needed = rules.fair_odds if b.forces[unit].posture == ATTACK else rules.counter_odds
    return bool(attack >= needed * defence)


@kernel
def declare_assaults(b: Battle) -> None:
    """Each unit judges the odds as if all its willing neighbours came with it."""
    count = 0
    for unit in units(b):
        if _willing(b, unit):
            b.forces[unit].assault = _choose_target(b, unit)
            if b.forces[unit].assault != NONE:
                count = dice.enqueue(b, count, unit)
    going = 0
    for spot in range(count):
        unit = b.queue[spot]
        if b.forces[unit].posture == EXTREME_ATTACK or _likes_the_odds(b, unit):
            b.queue[going] = unit
            going += 1
        else:
            b.forces[unit].assault = NONE
    for spot in range(going):
        _meet_assault(b, target_of(b, b.queue[spot]), b.queue[spot])
