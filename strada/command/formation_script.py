"""The classic script's corps and divisions: a centre, wings, detachments and a reserve."""

from strada.command.general.staff import assign, is_free
from strada.command.picture import (
    AROUND,
    CLOSE,
    ENEMY,
    FRIENDS,
    NEAR,
    is_ours,
    is_wanted,
    total,
)
from strada.command.places import (
    HERE,
    LEFT_WING,
    PLACE,
    REAR,
    RIGHT_WING,
    SIDE_OBJECTIVE,
    STANDING,
    SUPPORT,
)
from strada.command.reasons import NO_REASON
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import (
    ATTACK,
    CORPS,
    DEFEND,
    EXTREME_ATTACK,
    INFANTRY,
    NONE,
    POSTURES,
    PRESENT,
    WAIT,
)
from strada.rules.geometry import BACK, LEFT, RIGHT, distance, reach_along
from strada.rules.records import Record

_GARRISON_REACH = 2.0  # hexes: who stands this near an objective has first call on it
_FOR_A_RESERVE = 3
_SAFE_RANGE = 5
_STORMING_DISTANCE = 3


@inlined
def _assign(b: Battle, member: int, posture: int, slot: int) -> None:
    assign(b, member, posture, slot, NO_REASON)


@kernel
def _nearest_free(b: Battle, superior: int, at: int) -> int:
    """Infantry is preferred for holding ground, and so is whoever is on his way there."""
    best, least = NONE, 1e9
    for member in subordinates(b, superior):
        force = b.forces[member]
        if is_free(b, member):
            away = distance(b, force.hex, at) + 8 * (1 - b.roster[member].arms[INFANTRY])
            away += 4 * force.disorder - 2 * (force.place == at)
            if away < least:
                best, least = member, away
    return best


@kernel
def _posture_at(b: Battle, superior: int, member: int, at: int, doctrine: Record) -> int:
    side, posture = b.roster[superior].side, b.forces[superior].posture
    if is_ours(b, at, side):
        return max(posture, DEFEND)
    if posture >= DEFEND:
        return ATTACK if is_wanted(b, at, side) else int(posture)
    close = distance(b, b.forces[member].hex, at) <= _STORMING_DISTANCE
    if (
        close
        and total(b, FRIENDS, at, CLOSE) > doctrine.overwhelming * total(b, ENEMY, at, CLOSE) > 1
    ):
        return EXTREME_ATTACK
    return int(posture)


@kernel
def _pull_out_the_spent(b: Battle, superior: int, doctrine: Record) -> int:
    """Gives the number that remain to be ordered."""
    first, posture, free = b.roster[superior].first, b.forces[superior].posture, 0
    desperate = posture == EXTREME_ATTACK or posture > DEFEND
    for member in subordinates(b, superior):
        force = b.forces[member]
        resting = force.posture == WAIT and force.fatigue > doctrine.rested
        worn = (
            force.power < doctrine.spent * b.roster[member].power
            and force.fatigue > doctrine.rested
        )
        b.choices[member - first] = NONE
        if force.status != PRESENT or force.bound_by != NONE:
            _assign(b, member, WAIT, HERE)
        elif not desperate and (resting or worn or force.fatigue > doctrine.tired):
            safe = STANDING if force.posture == WAIT else HERE
            _assign(b, member, WAIT, REAR if force.range < _SAFE_RANGE else safe)
        else:
            free += 1
    return free


@kernel
def _detach(b: Battle, superior: int, slot: int, reach: float, doctrine: Record) -> bool:
    """Sends someone to guard, or to seize, an objective beside the ordered place."""
    at, side = b.slots[slot], b.roster[superior].side
    member = NONE if at == NONE else _nearest_free(b, superior, at)
    if member == NONE:
        return False
    for other in subordinates(b, superior):
        if b.choices[other - b.roster[superior].first] // POSTURES == slot:
            return False
    force = b.forces[member]
    away = distance(b, force.hex, at)
    if away > reach:
        return False
    others = total(b, FRIENDS, at, CLOSE) - (force.power if away <= 3 else 0.0)
    if is_ours(b, at, side):
        threat = total(b, ENEMY, at, AROUND)
        early = (
            b.forces[superior].posture >= DEFEND and away <= 2 and 3 * b.tally.turn < b.frame.turns
        )
        needed = others < doctrine.guard * force.power and (threat > 0.2 * force.power or early)
    else:
        needed = others < force.power and total(b, ENEMY, at, CLOSE) < doctrine.detach * force.power
    if needed:
        _assign(b, member, _posture_at(b, superior, member, at, doctrine), slot)
    return bool(needed)


@kernel
def _keeps_reserve(b: Battle, superior: int, doctrine: Record) -> bool:
    force = b.forces[superior]
    if force.posture == EXTREME_ATTACK or force.posture > DEFEND:
        return False
    if force.posture == ATTACK:
        return bool(b.tally.turn < doctrine.reserve * b.frame.turns and force.disorder < 0.3)
    enemy, friends = total(b, ENEMY, force.place, NEAR), total(b, FRIENDS, force.place, NEAR)
    return bool(enemy < doctrine.pressure * friends and force.disorder < 0.3)


@kernel
def _farthest_free(b: Battle, superior: int, hours: int) -> int:
    best, most, place = NONE, -1e9, b.forces[superior].place
    for member in subordinates(b, superior):
        if is_free(b, member) and reach_along(b, place, b.forces[member].hex, hours) > most:
            best, most = member, reach_along(b, place, b.forces[member].hex, hours)
    return best


@kernel
def _order_wing(b: Battle, superior: int, member: int, slot: int, doctrine: Record) -> None:
    """A wing closes on a place still to be taken, or on one that is hard pressed."""
    force, above = b.forces[member], b.forces[superior]
    place = above.place
    abreast = distance(b, force.hex, b.slots[slot]) <= doctrine.abreast or force.place == place
    if is_wanted(b, place, b.roster[superior].side):
        slot = PLACE if abreast or above.posture != ATTACK else slot
    elif above.posture >= DEFEND and force.range > 2:
        enemy, friends = total(b, ENEMY, place, NEAR), total(b, FRIENDS, place, CLOSE)
        slot = PLACE if enemy > doctrine.close_up * friends else slot
    _assign(b, member, _posture_at(b, superior, member, b.slots[slot], doctrine), slot)


@kernel
def order_formations(b: Battle, superior: int, front: int, doctrine: Record) -> None:
    """Leaves an action for each subordinate in ``choices``."""
    place, posture = b.forces[superior].place, b.forces[superior].posture
    free = _pull_out_the_spent(b, superior, doctrine)
    fit = free
    wait = posture == WAIT
    for slot in range(SIDE_OBJECTIVE, SIDE_OBJECTIVE + 2):
        free -= free > 1 and not wait and _detach(b, superior, slot, _GARRISON_REACH, doctrine)
    centre = _nearest_free(b, superior, place)
    if centre == NONE:
        return
    _assign(b, centre, WAIT if wait else _posture_at(b, superior, centre, place, doctrine), PLACE)
    free -= 1
    reach = doctrine.detach_reach * (2 if b.roster[superior].level == CORPS else 1)
    for slot in range(SIDE_OBJECTIVE, SIDE_OBJECTIVE + 2):
        free -= not wait and _detach(b, superior, slot, reach, doctrine)
    if free and fit >= _FOR_A_RESERVE and _keeps_reserve(b, superior, doctrine):
        _assign(b, _farthest_free(b, superior, front + BACK), WAIT, SUPPORT)
        free -= 1

    taken = 0
    for _ in range(free):
        rightmost = _farthest_free(b, superior, front + RIGHT)
        leftmost = _farthest_free(b, superior, front + LEFT)
        to_right = reach_along(b, place, b.forces[rightmost].hex, front + RIGHT)
        to_left = -reach_along(b, place, b.forces[leftmost].hex, front + RIGHT)
        right = taken < 0 if taken else to_right + 1e-3 * b.tally.tie_break > to_left
        taken += 1 if right else -1
        member, slot = (rightmost, RIGHT_WING) if right else (leftmost, LEFT_WING)
        if wait:
            _assign(b, member, WAIT, slot)
        else:
            _order_wing(b, superior, member, slot, doctrine)
