"""Single steps: along a route, or away from a threat."""

from numba.cpython.unsafe.numbers import trailing_zeros

from strada.hexmap.costs import BARRED
from strada.jit import inlined, kernel
from strada.rules.battle import Battle
from strada.rules.codes import NONE
from strada.rules.geometry import distance, heading, reach_along, turned
from strada.rules.routes import QUARTERS, UNREACHED, cost_from, look_onward, window_towards
from strada.rules.stacks import has_room, held_by, in_zone_of_control, lift, put

_CLOSE = 2  # hexes from its goal within which a blocked unit stops looking for a way round
_SIDESTEP = 2 * QUARTERS  # what a way round may add
_NEAR_ENEMY = 8
_HOMING = 0.6  # how much a step towards the army's own rear is worth, against one from the threat


@inlined
def relocate(b: Battle, unit: int, to: int) -> None:
    b.forces[unit].came_from = b.forces[unit].hex
    lift(b, unit)
    put(b, unit, to)


@kernel
def _beyond_friends(b: Battle, unit: int, window: int, crowded: int) -> int:
    """The direction in which to pass on through a hex that friends fill."""
    gait, least, best = b.roster[unit].arm, cost_from(b, window, crowded), NONE
    for turn in range(6):
        direction = turned(b, 0, turn)
        beyond = b.hexes[crowded].next[direction]
        if b.hexes[crowded].cost[gait, direction] != BARRED:
            onward = cost_from(b, window, beyond)
            if onward < least and has_room(b, unit, beyond):
                least, best = onward, direction
    return best


@inlined
def _best_direction(b: Battle, unit: int) -> int:
    """On an empty map. Ties go to the unit's facing, or the nearest to it on one side."""
    force, gait = b.forces[unit], b.roster[unit].arm
    here, least = b.hexes[force.hex], 1 << 40
    for turn in range(6):
        direction = turned(b, force.facing, turn)
        total = here.effort[gait, direction] + b.onward[direction]
        total += UNREACHED * (here.cost[gait, direction] == BARRED)
        least = min(least, total << 6 | turn << 3 | direction)
    return least & 7


@kernel
def _way_round(b: Battle, unit: int, goal: int, window: int, engaged: bool) -> tuple[int, int]:
    """The best direction that is open, and the best that only friends block; or ``NONE``."""
    force, side, gait = b.forces[unit], b.roster[unit].side, b.roster[unit].arm
    here, remaining = b.hexes[force.hex], cost_from(b, window, force.hex)
    slack = _SIDESTEP if distance(b, force.hex, goal) > _CLOSE and not engaged else -1
    crowding = b.rules.movement.crowding * QUARTERS * (force.range <= _NEAR_ENEMY)
    best, least, crowded, turns = NONE, 2.0 * UNREACHED, NONE, 0
    for turn in range(6):  # without branches, which no processor could predict here
        direction = turned(b, force.facing, turn)
        most = remaining + (-1 if here.next[direction] == force.came_from else slack)
        turns |= int((b.onward[direction] <= most) & (here.cost[gait, direction] != BARRED)) << turn
    while turns:
        direction = turned(b, force.facing, trailing_zeros(turns))
        turns &= turns - 1
        beyond, onward = here.next[direction], b.onward[direction]
        total = float(here.effort[gait, direction] + onward)
        if b.top[beyond] != NONE:
            if not has_room(b, unit, beyond):
                if onward < remaining and held_by(b, beyond, side):
                    crowded = direction
                continue
            total += crowding if beyond != goal else 0.0
        if total < least and not (engaged and in_zone_of_control(b, beyond, 1 - side)):
            best, least = direction, total
    gains = best != NONE and b.onward[best] < remaining
    return best, NONE if gains or engaged else crowded


@kernel
def next_step(b: Battle, unit: int, goal: int, engaged: bool) -> tuple[int, int, int]:
    """The next hex towards the goal or ``NONE``, the direction and the cost.

    An engaged unit, one in a zone of control, cannot step straight into another.
    """
    force, gait = b.forces[unit], b.roster[unit].arm
    here = b.hexes[force.hex]
    window = window_towards(b, gait, force.hex, goal)
    if window == NONE:
        return NONE, 0, 0
    look_onward(b, window, force.hex)
    best = _best_direction(b, unit)
    if engaged or b.top[here.next[best]] != NONE or here.next[best] == force.came_from:
        best, crowded = _way_round(b, unit, goal, window, engaged)
        if crowded != NONE:
            through = here.next[crowded]
            onwards = _beyond_friends(b, unit, window, through)
            if onwards != NONE and not in_zone_of_control(b, through, 1 - b.roster[unit].side):
                cost = here.cost[gait, crowded] + b.hexes[through].cost[gait, onwards]
                return int(b.hexes[through].next[onwards]), onwards, int(cost)
    if best == NONE:
        return NONE, 0, 0
    cost = here.cost[b.shapes[force.shape].gait, best]
    return int(here.next[best]), best, int(here.cost[gait, best] if cost == BARRED else cost)


@kernel
def step_away(b: Battle, unit: int, threat: int) -> int:
    """Moves one hex back from a threat, through friends if it must. Gives the cost, or 0."""
    force, side, gait = b.forces[unit], b.roster[unit].side, b.roster[unit].arm
    here, gap = b.hexes[force.hex], distance(b, force.hex, threat)
    best, best_cost, merit, turns = NONE, 0, -1000.0, 0
    home = (
        heading(b, b.frame.retreat[side], force.hex) if b.frame.has_will else b.roster[side].front
    )
    for turn in range(6):
        direction = turned(b, force.facing, turn)
        to = here.next[direction]
        away = distance(b, to, threat) >= gap + ((to == force.came_from) & (force.steps != 0))
        free = (here.cost[gait, direction] != BARRED) & (not held_by(b, to, 1 - side))
        turns |= int(away & free) << turn
    while turns:
        direction = turned(b, force.facing, trailing_zeros(turns))
        turns &= turns - 1
        cost, to = int(here.cost[gait, direction]), here.next[direction]
        if not has_room(b, unit, to):
            if b.hexes[to].cost[gait, direction] == BARRED:
                continue
            cost += b.hexes[to].cost[gait, direction]
            to = b.hexes[to].next[direction]
            if not has_room(b, unit, to):
                continue
        # Friends standing in a zone of control keep the way open.
        if b.top[to] == NONE and in_zone_of_control(b, to, 1 - side):
            continue
        worth = min(distance(b, to, threat) - gap, 1) - 0.05 * cost - (to == force.came_from)
        worth -= _HOMING * reach_along(b, force.hex, to, home)
        if worth > merit:
            best, best_cost, merit = to, cost, worth
    if best != NONE:
        relocate(b, unit, best)
    return best_cost
