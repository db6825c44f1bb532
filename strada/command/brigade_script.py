"""The scripted brigade commander: each unit's part in the brigade's order."""

from strada.command.actions import action
from strada.command.picture import is_ours
from strada.command.places import ENEMY_SEEN, HERE, PLACE, REAR, STANDING
from strada.command.unit_places import (
    ENEMY_FLANK,
    IN_SQUARE,
    OBJECTIVE,
    SECOND_LINE,
    SPARE,
    STATION,
    UNFIT,
    VANTAGE,
    WEAK_ENEMY,
    file_of,
    objective_near,
    unit_place,
)
from strada.command.withdrawal import guns_go_first, is_leaving
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import (
    ATTACK,
    DEFEND,
    EXTREME_ATTACK,
    EXTREME_DEFEND,
    FOR_FIRE,
    NO_AMMUNITION,
    NONE,
    STEADY,
    WAIT,
)
from strada.rules.drill import threatened_by_horse
from strada.rules.geometry import distance
from strada.rules.odds import odds_alone
from strada.rules.records import Record
from strada.rules.stacks import held_by
from strada.rules.traits import purpose_of

_SAFE_RANGE = 5
_OBJECTIVE_IN_CHARGE = 2  # hexes from the brigade's place
_OBJECTIVE_IN_PASSING = 3  # hexes from the unit
_LEASH = 4  # hexes from the brigade's place beyond which defenders do not chase


@inlined
def _rest(b: Battle, unit: int) -> int:
    force = b.forces[unit]
    if force.posture == WAIT and force.hex != force.place and force.range > 2:
        return action(WAIT, STANDING)
    return action(WAIT, REAR if force.range < _SAFE_RANGE else HERE)


@kernel
def _keeper_of(b: Battle, unit: int, objective: int) -> bool:
    """Whether this is the unit of its brigade that should stand on an objective."""
    force, entry = b.forces[unit], b.roster[unit]
    away, ours = distance(b, force.hex, objective), is_ours(b, objective, entry.side)
    in_charge = distance(b, b.forces[entry.parent].place, objective) <= _OBJECTIVE_IN_CHARGE
    in_passing = (
        not ours and away <= _OBJECTIVE_IN_PASSING and not held_by(b, objective, 1 - entry.side)
    )
    if not (in_charge or in_passing):
        return False
    holder = b.top[objective] if held_by(b, objective, entry.side) else NONE
    while holder != NONE:
        if b.roster[holder].holds_ground and b.forces[holder].posture != WAIT:
            return away == 0
        holder = b.forces[holder].stacked_on
    for other in subordinates(b, entry.parent):
        if file_of(b, other) != UNFIT and b.roster[other].holds_ground:
            lead = away - distance(b, b.forces[other].hex, objective)
            if lead > 0 or (lead == 0 and other < unit):
                return False
    return True


@kernel
def _battery(b: Battle, unit: int, posture: int, doctrine: Record) -> int:
    force = b.forces[unit]
    if force.ammunition == NO_AMMUNITION:  # its rear may be an exit, and its wagon is not there
        return action(WAIT, SECOND_LINE) if len(b.exits) else _rest(b, unit)
    if purpose_of(b, unit) == FOR_FIRE and force.range <= doctrine.gun_range:
        return action(EXTREME_DEFEND if posture == EXTREME_DEFEND else DEFEND, HERE)
    return action(max(posture, ATTACK), VANTAGE)


@kernel
def _good_target(b: Battle, unit: int, front: int, odds: float) -> bool:
    brigade = b.forces[b.roster[unit].parent]
    at = unit_place(b, unit, WEAK_ENEMY, front) if b.forces[unit].cohesion == STEADY else NONE
    if at == NONE or (brigade.posture >= DEFEND and distance(b, at, brigade.place) > _LEASH):
        return False
    return odds_alone(b, unit, at) >= odds


@kernel
def _squadron(b: Battle, unit: int, front: int, posture: int, doctrine: Record) -> int:
    """Cavalry charges what it can break, and otherwise keeps out of musket range."""
    force = b.forces[unit]
    if _good_target(b, unit, front, doctrine.charge_odds):
        return action(ATTACK, WEAK_ENEMY)
    if posture == EXTREME_ATTACK:
        return action(ATTACK, STATION)
    if force.range <= 2 and posture != EXTREME_DEFEND:
        return action(WAIT, REAR)
    # Sight is mutual. Without the memory, horse would shuttle in and out of view.
    in_touch = b.tally.turn - force.seen_on < b.rules.fog.memory
    return action(WAIT, SECOND_LINE if in_touch else STATION)


@kernel
def _attacking_battalion(b: Battle, unit: int, front: int, posture: int, doctrine: Record) -> int:
    force = b.forces[unit]
    if force.range > doctrine.engage:
        spare = doctrine.reserves and file_of(b, unit) == SPARE and posture == ATTACK
        return action(ATTACK, SECOND_LINE if spare else STATION)
    if _good_target(b, unit, front, doctrine.assault_odds):
        return action(EXTREME_ATTACK, WEAK_ENEMY)
    close = force.range <= min(b.types[b.roster[unit].type].target_range, 2.0)
    if posture == EXTREME_ATTACK and force.cohesion == STEADY and close:
        return action(EXTREME_ATTACK, WEAK_ENEMY)
    if force.cohesion != STEADY and force.range > doctrine.regroup:
        return action(DEFEND, HERE)
    pinned = force.range > 1 and b.forces[force.foe].range == 1
    flank = unit_place(b, unit, ENEMY_FLANK, front) if pinned else NONE
    if flank != NONE and distance(b, force.hex, flank) <= doctrine.flank:
        return action(ATTACK, ENEMY_FLANK)
    return action(ATTACK, ENEMY_SEEN)


@kernel
def _defending_battalion(b: Battle, unit: int, front: int, posture: int, doctrine: Record) -> int:
    force, brigade = b.forces[unit], b.forces[b.roster[unit].parent]
    if _good_target(b, unit, front, doctrine.counter_odds):
        return action(EXTREME_ATTACK, WEAK_ENEMY)
    posted = distance(b, force.hex, brigade.place) <= _LEASH - 1
    if (force.range <= 1 and (posted or not doctrine.disengage)) or (
        posted and force.range <= doctrine.stand
    ):
        return action(posture, HERE)
    if posted and force.range <= doctrine.support and brigade.range <= 1:
        return action(ATTACK, ENEMY_SEEN)
    spare = doctrine.reserves and file_of(b, unit) == SPARE and posture == DEFEND
    slot = SECOND_LINE if spare else STATION
    # Shuffling by a hex would cost the first volley.
    near_enough = distance(b, force.place, unit_place(b, unit, slot, front)) <= (
        force.range <= doctrine.settled
    )
    return action(DEFEND, STANDING if near_enough and force.posture >= DEFEND else slot)


@inlined
def _fights_mounted(b: Battle, unit: int, posture: int) -> bool:
    """Horsemen who can dismount do so to defend, and to attack too unless they can charge."""
    entry = b.roster[unit]
    if b.shapes[entry.fire_shape].mounted:
        return True
    return bool(entry.charges and b.shapes[entry.assault_shape].mounted and posture <= ATTACK)


@kernel
def order_unit(b: Battle, unit: int, front: int, doctrine: Record) -> int:
    force, entry = b.forces[unit], b.roster[unit]
    posture = b.forces[entry.parent].posture
    if len(b.exits):
        # Guns that only wait stay limbered, whoever is near.
        if is_leaving(b, entry.parent) and (posture >= WAIT or force.range > doctrine.engage):
            waits = entry.battery and force.hex != b.forces[entry.parent].place
            return action(WAIT if waits else min(max(posture, ATTACK), DEFEND), PLACE)
        if entry.battery and guns_go_first(b, unit, doctrine):
            return action(WAIT, REAR)
    if posture == WAIT:
        return action(WAIT, SECOND_LINE if entry.battery else STATION)
    if entry.battery:
        return _battery(b, unit, posture, doctrine)

    objective, rides = objective_near(b, force.hex), _fights_mounted(b, unit, posture)
    if file_of(b, unit) == UNFIT and objective != force.hex:
        return _rest(b, unit)
    if objective != NONE and entry.holds_ground and _keeper_of(b, unit, objective):
        if objective == force.hex:
            return action(EXTREME_DEFEND if force.range <= _SAFE_RANGE else DEFEND, OBJECTIVE)
        if not held_by(b, objective, 1 - entry.side):
            return action(ATTACK, OBJECTIVE)
        if not rides:
            return action(min(posture, ATTACK), OBJECTIVE)
    if rides:
        return _squadron(b, unit, front, posture, doctrine)
    squares = entry.square_shape != NONE and force.cohesion == STEADY
    if squares and force.horse_range <= 2 and threatened_by_horse(b, unit):
        return action(DEFEND, IN_SQUARE)
    if posture <= ATTACK:
        return _attacking_battalion(b, unit, front, posture, doctrine)
    return _defending_battalion(b, unit, front, posture, doctrine)
