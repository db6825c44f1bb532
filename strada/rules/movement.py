"""The movement phase: both sides march together, in impulses, in an order set by the dice."""

from strada.hexmap.costs import BARRED
from strada.jit import inlined, kernel
from strada.rules import events
from strada.rules.battle import Battle, units
from strada.rules.codes import (
    ATTACK,
    DEFEND,
    DISORDERED,
    FOR_MARCH,
    NONE,
    OUT_OF_SIGHT,
    PRESENT,
    ROUTED,
    WAIT,
)
from strada.rules.dice import enqueue
from strada.rules.drill import face_the_enemy, goes_into_action, goes_straight_in, take_shape
from strada.rules.exits import leave_if_sent
from strada.rules.fog import mark_units, nearest_in_view, prefetch_view
from strada.rules.geometry import direction_of, distance, heading
from strada.rules.routes import prefetch_route
from strada.rules.stacks import has_room, in_zone_of_control, power_in
from strada.rules.steps import next_step, relocate, step_away
from strada.rules.traits import purpose_of

_MOST_STEPS = 100


@inlined
def _goal(b: Battle, unit: int) -> int:
    return int(b.footing[b.roster[unit].arm, b.forces[unit].place])


@inlined
def _foe_hex(b: Battle, unit: int) -> int:
    foe = b.forces[unit].foe
    return NONE if foe == NONE else int(b.forces[foe].start_hex)


@inlined
def _allowance(b: Battle, unit: int) -> float:
    force = b.forces[unit]
    pace = b.shapes[force.shape].pace
    if force.cohesion == DISORDERED:
        pace *= b.rules.condition.disordered
    return float(b.types[b.roster[unit].type].allowance * pace)


@inlined
def _gives_way(b: Battle, unit: int) -> bool:
    force = b.forces[unit]
    if force.posture != DEFEND or force.range > 1 or force.cohesion != DISORDERED:
        return False
    odds = b.rules.drill.give_way_odds
    return bool(power_in(b, _foe_hex(b, unit)) > odds * power_in(b, force.hex))


@inlined
def _bars(b: Battle, unit: int, goal: int) -> bool:
    """The next hex is the goal, and there is no room in it. Across a river, the way goes on."""
    arm, at = b.roster[unit].arm, b.forces[unit].hex
    direction = direction_of(b, heading(b, at, goal))
    return bool(not has_room(b, unit, goal) and b.hexes[at].cost[arm, direction] != BARRED)


@inlined
def _is_posted(b: Battle, unit: int) -> bool:
    """At its place. A person's unit also takes its shape beside a place that is full."""
    force, goal = b.forces[unit], _goal(b, unit)
    beside = force.by_person and force.ordered_shape != NONE and distance(b, force.hex, goal) == 1
    return bool(force.hex == goal or (beside and _bars(b, unit, goal)))


@kernel
def _wants_to_move(b: Battle, unit: int) -> bool:
    force = b.forces[unit]
    if force.cohesion == ROUTED:
        return bool(force.range < b.rules.drill.flee)
    if len(b.exits) and leave_if_sent(b, unit):
        return False
    if force.by_person and goes_into_action(b, unit):
        return False
    arrived = _is_posted(b, unit)
    take_shape(b, unit, force.range, arrived)
    face_the_enemy(b, unit, _foe_hex(b, unit))
    if b.shapes[force.shape].pace == 0:
        return False
    shies = force.posture == WAIT and force.range < b.rules.drill.keep_away
    return bool(not arrived or shies or _gives_way(b, unit))


@kernel
def _draw_back(b: Battle, unit: int, threat: int) -> bool:
    cost = step_away(b, unit, threat)
    b.forces[unit].points -= cost
    b.forces[unit].steps += cost > 0
    return bool(cost > 0 and b.forces[unit].steps < _MOST_STEPS)


@kernel
def _step(b: Battle, unit: int) -> bool:
    """Takes one step, and says whether the unit means to take more this turn."""
    force, entry, drill = b.forces[unit], b.roster[unit], b.rules.drill
    threat, goal = _foe_hex(b, unit), _goal(b, unit)
    gap = OUT_OF_SIGHT if threat == NONE else distance(b, force.hex, threat)
    if force.cohesion == ROUTED:
        return bool(gap < drill.flee and _draw_back(b, unit, threat))
    if force.posture == WAIT and gap < drill.keep_away:
        return _draw_back(b, unit, threat)
    if force.steps == 0 and _gives_way(b, unit):
        _draw_back(b, unit, threat)
        return False
    if force.hex == goal or (distance(b, force.hex, goal) == 1 and _bars(b, unit, goal)):
        return False

    engaged = force.steps == 0 and in_zone_of_control(b, force.hex, 1 - entry.side)
    to, direction, cost = next_step(b, unit, goal, engaged)
    if to == NONE:
        return False
    closing = OUT_OF_SIGHT if threat == NONE else distance(b, to, threat)
    if force.posture == WAIT and closing < drill.keep_away:
        return False
    if force.posture == DEFEND and closing == 1 and gap > 1 and to != goal:
        return False
    if force.steps == 0 and 1 < abs(direction - force.facing) < 5:
        cost += int(b.rules.movement.turning)
    relocate(b, unit, to)
    prefetch_view(b, to)
    force.facing = direction
    force.points -= cost
    force.steps += 1

    if to == goal and len(b.exits):
        leave_if_sent(b, unit)
    if to == goal or force.steps >= _MOST_STEPS or in_zone_of_control(b, to, 1 - entry.side):
        return False
    if force.ordered_shape == NONE and closing < gap:
        if entry.battery:
            action = drill.unlimber if force.posture == ATTACK else drill.unlimber_close
            return bool(closing > action)
        deploys = (
            purpose_of(b, unit) == FOR_MARCH and b.shapes[entry.fire_shape].purpose != FOR_MARCH
        )
        if deploys and not goes_straight_in(b, unit):
            return bool(closing >= drill.deploy)
    return True


@kernel
def _halt(b: Battle, unit: int) -> None:
    force = b.forces[unit]
    events.note(b, events.MOVE, unit)
    if force.cohesion == ROUTED or (force.by_person and goes_into_action(b, unit)):
        return
    watch = b.rules.drill.unlimber if b.roster[unit].battery else b.rules.drill.deploy
    enemy = nearest_in_view(b, 1 - b.roster[unit].side, force.hex, int(watch), force.range <= watch)
    enemy_range = OUT_OF_SIGHT if enemy == NONE else distance(b, force.hex, enemy)
    take_shape(b, unit, enemy_range, _is_posted(b, unit))
    face_the_enemy(b, unit, _foe_hex(b, unit) if enemy == NONE else enemy)


@kernel
def move_all(b: Battle) -> None:
    """A step may overdraw a unit's points. It then starts the next turn that much short."""
    count = 0
    for unit in units(b):
        if b.forces[unit].status == PRESENT and _wants_to_move(b, unit):
            count = enqueue(b, count, unit)

    for spot in range(count):
        unit = b.queue[spot]
        prefetch_route(b, b.roster[unit].arm, b.forces[unit].hex, _goal(b, unit))

    impulses = int(b.rules.movement.impulses)
    for _ in range(impulses):
        marching = 0
        for spot in range(count):
            unit = b.queue[spot]
            force = b.forces[unit]
            force.points += _allowance(b, unit) / impulses
            going = True
            while going and force.points > 1e-3:
                going = _step(b, unit)
            if going:
                b.queue[marching] = unit
                marching += 1
            else:
                force.points = 0
        count = marching

    for side in range(2):
        mark_units(b, side, False)
    for unit in units(b):
        force = b.forces[unit]
        if force.steps:
            _halt(b, unit)
        if not force.steps and force.hex == _goal(b, unit):
            force.points = 0
        force.points = min(max(force.points, -b.types[b.roster[unit].type].allowance), 0.0)
