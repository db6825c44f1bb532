"""The candidate places of a general: posts in a line, positions, avenues and places of relief.

Under a rule set whose ``script.general`` is true, these replace the key locations of ``places``.
"""

from strada.command.picture import CLOSE, ENEMY, FRIENDS, is_wanted, total
from strada.command.places import (
    LEFT_WING,
    PLACE,
    RIGHT_WING,
    SUPPORT,
    foe_hex,
    list_side_objectives,
)
from strada.jit import inlined, kernel
from strada.rules.battle import TERRAIN, Battle, subordinates
from strada.rules.codes import ARMY, ATTACK, BROKEN, DEFEND, NONE, ON_FOOT, PRESENT, WAIT
from strada.rules.geometry import BACK, LEFT, RIGHT, distance, heading, reach_along, walk

# Each of these but the last depends on the recipient. The army's slots end with the same four.
FAR_LEFT, FAR_RIGHT, POSITION, STANDOFF, AVENUE, RELIEF = range(10, 16)
ARMY_GOALS = POSITION - PLACE

_STANDOFF = 7  # hexes from the enemy: within gunshot, and out of a fight
_WORTH_OF_COVER = 10  # hexes of detour that a wholly hidden avenue is worth
_IN_CONTACT = 4
_OUT_OF_THE_LINE = 100  # hexes added for one that waits, so that any other comes first


@inlined
def frontage(b: Battle, superior: int) -> int:
    """The hexes from one subordinate's post to the next."""
    entry = b.roster[superior]
    each = (entry.end_unit - entry.first_unit) / (entry.end - entry.first)
    return int(min(max(1.6 * each**0.5 + 0.5, 2.0), 9.0))


@inlined
def position_near(b: Battle, at: int, side: int) -> int:
    """Unless the enemy is there first."""
    post = b.positions[b.viewpoint[TERRAIN], side, at].best_near
    return int(at if total(b, ENEMY, post, CLOSE) > total(b, ENEMY, at, CLOSE) + 1 else post)


@inlined
def position_merit(b: Battle, at: int, side: int) -> float:
    return float(b.positions[b.viewpoint[TERRAIN], side, at].merit)


@kernel
def foremost(b: Battle, formation: int, origin: int, front: int) -> float:
    """How far its leading unit stands ahead of a hex."""
    most, entry = -1000.0, b.roster[formation]
    for unit in range(entry.first_unit, entry.end_unit):
        if b.forces[unit].status == PRESENT:
            most = max(most, reach_along(b, origin, b.forces[unit].hex, front))
    return most


@inlined
def steady_front(b: Battle, formation: int, front: int) -> int:
    """A formation turns only so far from its first front, and in defence only for good cause."""
    own = b.roster[formation].front
    turn = (front - own + 18) % 12 - 6
    attacks = b.forces[formation].posture <= ATTACK
    return int(own + (min(max(turn, -2), 2) if attacks or abs(turn) > 2 else 0) + 12) % 12


@kernel
def hardest_pressed(b: Battle, superior: int) -> int:
    """The subordinate in the line that most needs relief, and to whom nobody has been sent."""
    worst, least = NONE, 1e9
    for member in subordinates(b, superior):
        force = b.forces[member]
        enemy = total(b, ENEMY, force.place, CLOSE)
        in_contact = force.range <= _IN_CONTACT or (force.spirit == BROKEN and enemy > 1)
        if force.status != PRESENT or force.posture == WAIT or not in_contact:
            continue
        if reliever_of(b, member) == NONE:
            footing = force.will - 0.3 * enemy / (enemy + total(b, FRIENDS, force.place, CLOSE) + 1)
            if footing < least:
                worst, least = member, footing
    return worst


@kernel
def reliever_of(b: Battle, member: int) -> int:
    force = b.forces[member]
    for other in subordinates(b, b.roster[member].parent):
        peer = b.forces[other]
        posture, place = peer.posture, peer.place
        if peer.courier_due > b.tally.turn:
            posture, place = peer.sent_posture, peer.sent_place
        sent = posture != WAIT and distance(b, place, force.place) <= 1
        if peer.status == PRESENT and peer.will > force.will + 0.1 and sent:
            return other
    return NONE


@kernel
def _behind_the_line(b: Battle, superior: int, front: int, depth: int) -> int:
    """Behind its place, or in an attack behind whoever has come nearest to it.

    If all are waiting, it is where that one stands, or they would fall back behind each other.
    """
    above = b.forces[superior]
    at, least, all_wait = above.place, 1000, False
    for member in subordinates(b, superior):
        force = b.forces[member]
        away = distance(b, force.hex, above.place) + _OUT_OF_THE_LINE * (force.posture == WAIT)
        if above.posture <= ATTACK and force.status == PRESENT and away < least:
            at, least, all_wait = force.hex, away, away >= _OUT_OF_THE_LINE
    return walk(b, at, front + BACK, 0 if all_wait else depth, ON_FOOT)


@kernel
def list_posts(b: Battle, superior: int, front: int) -> None:
    """Fills the ``slots`` that are the same for all his subordinates."""
    above, side = b.forces[superior], b.roster[superior].side
    pressed = hardest_pressed(b, superior)
    b.slots[RELIEF] = NONE if pressed == NONE else b.forces[pressed].place
    if b.roster[superior].level == ARMY:
        for rank in range(ARMY_GOALS):
            b.slots[PLACE + rank] = b.army_places[1, b.viewpoint[TERRAIN], rank]
        return
    gap = frontage(b, superior)
    b.slots[PLACE] = above.place
    for slot, turn, hexes in (
        (LEFT_WING, LEFT, gap),
        (RIGHT_WING, RIGHT, gap),
        (FAR_LEFT, LEFT, 2 * gap),
        (FAR_RIGHT, RIGHT, 2 * gap),
    ):
        at = walk(b, above.place, front + turn, hexes, ON_FOOT)
        b.slots[slot] = position_near(b, at, side) if above.posture >= DEFEND else at
    b.slots[SUPPORT] = _behind_the_line(b, superior, front, 4 + gap // 2)
    list_side_objectives(b, above.place, 2 * gap)


@kernel
def _goal_of(b: Battle, formation: int) -> int:
    """The wanted objective that is nearest to its place, or else its superior's place."""
    force, entry = b.forces[formation], b.roster[formation]
    above = b.forces[entry.parent]
    best, least = above.place, 1000
    at = force.place if entry.level == ARMY + 1 else above.place
    for number in range(len(b.objectives)):
        goal = b.objectives[number].hex
        if is_wanted(b, goal, entry.side) and distance(b, at, goal) < least:
            best, least = goal, distance(b, at, goal)
    return int(best)


@kernel
def _avenue(b: Battle, formation: int) -> int:
    """The end of the best covered way to its goal, of those on this side of the goal."""
    at, goal, best = b.forces[formation].hex, _goal_of(b, formation), NONE
    front, least = b.roster[b.roster[formation].side].front, distance(b, at, goal) + 2.0
    for number in range(b.avenues.shape[1]):
        avenue = b.avenues[b.viewpoint[TERRAIN], number]
        if avenue.objective == goal and reach_along(b, avenue.hex, goal, front) > 0:
            way = distance(b, at, avenue.hex) + distance(b, avenue.hex, goal)
            if way - _WORTH_OF_COVER * avenue.concealment < least:
                best, least = avenue.hex, way - _WORTH_OF_COVER * avenue.concealment
    return best


@kernel
def _standoff(b: Battle, formation: int) -> int:
    at, side = b.forces[formation].hex, b.roster[formation].side
    enemy = foe_hex(b, formation)
    enemy = _goal_of(b, formation) if enemy == NONE else enemy
    front = b.roster[side].front
    ahead = reach_along(b, at, enemy, front)
    if 2 * ahead < distance(b, at, enemy):
        front, ahead = heading(b, at, enemy), float(distance(b, at, enemy))
    short = walk(b, at, front, max(int(ahead) - _STANDOFF, 0), ON_FOOT)
    post = position_near(b, short, side)
    return post if reach_along(b, short, post, front) < 1.5 else short


@kernel
def own_post(b: Battle, formation: int, slot: int) -> int:
    if slot == POSITION:
        return position_near(b, b.forces[formation].hex, b.roster[formation].side)
    return _standoff(b, formation) if slot == STANDOFF else _avenue(b, formation)
