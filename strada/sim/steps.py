"""Single steps: along a route, or away from a threat."""

from strada.ground.costs import BARRED
from strada.jit import inlined, kernel
from strada.sim.battle import Battle
from strada.sim.codes import IN_LINE, LINE, NONE, SQUARE
from strada.sim.geometry import distance, turned
from strada.sim.routes import UNREACHED, cost_from, window_towards
from strada.sim.stacks import has_room, held_by, in_zone_of_control, lift, put

_CLOSE = 2  # hexes from its goal within which a blocked unit stops looking for a way round
_SIDESTEP = 2  # movement points that a way round may add
_NEAR_ENEMY = 5


@inlined
def gait_of(b: Battle, unit: int) -> int:
    """The arms are numbered as their gaits."""
    shape = b.forces[unit].shape
    return IN_LINE if shape == LINE or shape == SQUARE else int(b.roster[unit].arm)


@inlined
def relocate(b: Battle, unit: int, to: int) -> None:
    b.forces[unit].came_from = b.forces[unit].hex
    lift(b, unit)
    put(b, unit, to)


@kernel
def _beyond_friends(b: Battle, unit: int, window: int, crowded: int) -> int:
    """The direction in which to pass on through a hex that friends fill."""
    gait, least, best = b.roster[unit].arm, cost_from(b, window, crowded), NONE
    for direction in range(6):
        beyond = b.hexes[crowded].next[direction]
        if b.hexes[crowded].cost[gait, direction] != BARRED:
            onward = cost_from(b, window, beyond)
            if onward < least and has_room(b, unit, beyond):
                least, best = onward, direction
    return best


@kernel
def next_step(b: Battle, unit: int, goal: int, engaged: bool) -> tuple[int, int, int]:
    """The next hex towards the goal or ``NONE``, the direction and the cost.

    An engaged unit, one in a zone of control, cannot step straight into another.
    """
    force, side, gait = b.forces[unit], b.roster[unit].side, b.roster[unit].arm
    here = b.hexes[force.hex]
    window = window_towards(b, gait, force.hex, goal)
    if window == NONE:
        return NONE, 0, 0
    remaining = cost_from(b, window, force.hex)
    slack = _SIDESTEP if distance(b, force.hex, goal) > _CLOSE and not engaged else -1
    crowding = b.rules.movement.crowding if force.range <= _NEAR_ENEMY else 0.0
    best, least, crowded = NONE, 2.0 * UNREACHED, NONE
    for turn in range(6):
        direction = turned(b, force.facing, turn)
        if here.cost[gait, direction] == BARRED:
            continue
        beyond = here.next[direction]
        onward = cost_from(b, window, beyond)
        if onward > remaining + slack or (onward >= remaining and beyond == force.came_from):
            continue
        total = float(here.cost[gait, direction] + onward)
        if b.top[beyond] != NONE:
            if not has_room(b, unit, beyond):
                if onward < remaining and held_by(b, beyond, side):
                    crowded = direction
                continue
            total += crowding if beyond != goal else 0.0
        if total < least and not (engaged and in_zone_of_control(b, beyond, 1 - side)):
            best, least = direction, total

    pace = gait_of(b, unit)
    stuck = best == NONE or cost_from(b, window, here.next[best]) >= remaining
    if stuck and crowded != NONE and not engaged:
        through = here.next[crowded]
        onwards = _beyond_friends(b, unit, window, through)
        if onwards != NONE and not in_zone_of_control(b, through, 1 - side):
            cost = int(here.cost[gait, crowded]) + int(b.hexes[through].cost[gait, onwards])
            return int(b.hexes[through].next[onwards]), onwards, cost
    if best == NONE:
        return NONE, 0, 0
    if here.cost[pace, best] == BARRED:
        pace = gait
    return int(here.next[best]), best, int(here.cost[pace, best])


@kernel
def step_away(b: Battle, unit: int, threat: int) -> int:
    """Moves one hex back from a threat, through friends if it must. Gives the cost, or 0."""
    force, side, gait = b.forces[unit], b.roster[unit].side, b.roster[unit].arm
    here, gap = b.hexes[force.hex], distance(b, force.hex, threat)
    best, best_cost, merit = NONE, 0, -1000.0
    for turn in range(6):
        direction = turned(b, force.facing, turn)
        cost, to = int(here.cost[gait, direction]), here.next[direction]
        if cost == BARRED or distance(b, to, threat) < gap or held_by(b, to, 1 - side):
            continue
        if not has_room(b, unit, to):
            if b.hexes[to].cost[gait, direction] == BARRED:
                continue
            cost += b.hexes[to].cost[gait, direction]
            to = b.hexes[to].next[direction]
            if not has_room(b, unit, to):
                continue
        # Friends standing in a zone of control keep the way open.
        if gap <= 2 and b.top[to] == NONE and in_zone_of_control(b, to, 1 - side):
            continue
        worth = min(distance(b, to, threat) - gap, 1) - 0.05 * cost - (to == force.came_from)
        if worth > merit:
            best, best_cost, merit = to, cost, worth
    if best != NONE:
        relocate(b, unit, best)
    return best_cost
