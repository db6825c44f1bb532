"""The places to which a corps, division or brigade can be sent."""

from strada.jit import inlined, kernel
from strada.rules.battle import TERRAIN, Battle
from strada.rules.codes import ARMY, CORPS, NONE, ON_FOOT
from strada.rules.geometry import BACK, LEFT, RIGHT, distance, heading, reach_along, walk
from strada.rules.objectives import is_open

CANDIDATES = 16

# The first four depend on the recipient. The army's others are all key locations.
STANDING, HERE, REAR, ENEMY_SEEN, PLACE, LEFT_WING, RIGHT_WING, SUPPORT, SIDE_OBJECTIVE = range(9)
FIRST_LOCATION = SIDE_OBJECTIVE + 2
ARMY_PLACES = CANDIDATES - PLACE
NEAR_PLACES = CANDIDATES - FIRST_LOCATION

# Hexes, for a corps and for a division.
_WING, _DEPTH, _OBJECTIVE_REACH = (4, 2), (4, 3), (20, 8)
_WITHDRAWAL = 4


@kernel
def list_side_objectives(b: Battle, place: int, reach: int) -> None:
    first, second, first_away, second_away = NONE, NONE, reach + 1, reach + 1
    for number in range(len(b.objectives)):
        at = b.objectives[number].hex
        away = distance(b, place, at)
        if not is_open(b, number):
            continue
        if 0 < away < first_away:
            first, second, first_away, second_away = at, first, away, first_away
        elif 0 < away < second_away:
            second, second_away = at, away
    b.slots[SIDE_OBJECTIVE], b.slots[SIDE_OBJECTIVE + 1] = first, second


@kernel
def list_shared_places(b: Battle, superior: int, front: int) -> None:
    """Fills the ``slots`` that are the same for all his subordinates."""
    level, place = b.roster[superior].level, b.forces[superior].place
    if level == ARMY:
        for rank in range(ARMY_PLACES):
            b.slots[PLACE + rank] = b.army_places[0, b.viewpoint[TERRAIN], rank]
        return
    scale = level - CORPS
    b.slots[PLACE] = place
    b.slots[LEFT_WING] = walk(b, place, front + LEFT, _WING[scale], ON_FOOT)
    b.slots[RIGHT_WING] = walk(b, place, front + RIGHT, _WING[scale], ON_FOOT)
    b.slots[SUPPORT] = walk(b, place, front + BACK, _DEPTH[scale], ON_FOOT)
    list_side_objectives(b, place, _OBJECTIVE_REACH[scale])
    for rank in range(NEAR_PLACES):
        b.slots[FIRST_LOCATION + rank] = b.places_near[b.viewpoint[TERRAIN], scale, place, rank]


@inlined
def foe_hex(b: Battle, force: int) -> int:
    foe = b.forces[force].foe
    return NONE if foe == NONE else int(b.forces[foe].hex)


@kernel
def exit_behind(b: Battle, force: int) -> int:
    """The hex of the side's nearest exit that does not lie ahead of the force, if there is one."""
    at, side, best = b.forces[force].hex, b.roster[force].side, NONE
    for number in range(len(b.exits)):
        way_out = b.exits[number].hex
        ahead = reach_along(b, at, way_out, b.roster[side].front) > distance(b, at, way_out) / 2
        nearer = best == NONE or distance(b, at, way_out) < distance(b, at, best)
        if b.exits[number].side == side and nearer and not ahead:
            best = way_out
    return best


@kernel
def rear_of(b: Battle, force: int, front: int) -> int:
    """For a battery that is an exit, if there is one, so that the guns can be sent away first."""
    if b.roster[force].battery and len(b.exits) and exit_behind(b, force) != NONE:
        return exit_behind(b, force)
    at, enemy = b.forces[force].hex, foe_hex(b, force)
    danger = front if enemy == NONE else heading(b, at, enemy)
    return walk(b, at, danger + BACK, _WITHDRAWAL, ON_FOOT)


@kernel
def formation_place(b: Battle, formation: int, slot: int, front: int) -> int:
    if slot >= PLACE:
        return int(b.slots[slot])
    if slot == REAR:
        return rear_of(b, formation, front)
    if slot == ENEMY_SEEN:
        return foe_hex(b, formation)
    return int(b.forces[formation].place if slot == STANDING else b.forces[formation].hex)
