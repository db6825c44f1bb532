"""Rest, ammunition, and the wagons that trail their formations."""

from strada.hexmap.costs import BARRED
from strada.jit import kernel
from strada.rules import events
from strada.rules.battle import Battle, units
from strada.rules.codes import (
    AWAITED,
    EXTREME_ATTACK,
    EXTREME_DEFEND,
    FULL_AMMUNITION,
    GONE,
    NONE,
    ON_FOOT,
    ON_WHEELS,
    PRESENT,
    ROUTED,
    STEADY,
    WAIT,
)
from strada.rules.condition import tire
from strada.rules.exits import wagon_leaves, wagons_exit
from strada.rules.geometry import BACK, distance, heading, walk
from strada.rules.morale import recover
from strada.rules.records import Record
from strada.rules.routes import cost_from, window_towards
from strada.rules.stacks import held_by, in_zone_of_control


@kernel
def _free_step(b: Battle, gait: int, origin: int, goal: int, side: int) -> int:
    """The direction of the next step that the enemy neither holds nor controls."""
    window = window_towards(b, gait, origin, goal)
    if window == NONE:
        return NONE
    best, least = NONE, cost_from(b, window, origin)
    for direction in range(6):
        beyond = b.hexes[origin].next[direction]
        if b.hexes[origin].cost[gait, direction] == BARRED or held_by(b, beyond, 1 - side):
            continue
        onward = cost_from(b, window, beyond)
        if onward < least and (
            held_by(b, beyond, side) or not in_zone_of_control(b, beyond, 1 - side)
        ):
            best, least = direction, onward
    return best


@kernel
def _resupply(b: Battle, unit: int) -> None:
    force, side, reach = b.forces[unit], b.roster[unit].side, int(b.rules.supply.reach)
    for number in range(len(b.wagons)):
        wagon = b.wagons[number]
        stocked = wagon.status == PRESENT and wagon.loads > 0
        if not stocked or b.roster[wagon.formation].side != side:
            continue
        if distance(b, wagon.hex, force.hex) > reach:
            continue
        at = wagon.hex
        for _ in range(reach):
            direction = NONE if at == force.hex else _free_step(b, ON_FOOT, at, force.hex, side)
            if direction == NONE:
                break
            at = b.hexes[at].next[direction]
        if at == force.hex:
            wagon.loads -= 1
            force.ammunition = FULL_AMMUNITION
            events.note(b, events.RESUPPLY, unit)
            return


@kernel
def _drive(b: Battle, wagon: Record, goal: int, near_enough: int) -> None:
    points = b.rules.supply.wagon_allowance
    while points > 0 and distance(b, wagon.hex, goal) > near_enough:
        direction = _free_step(b, ON_WHEELS, wagon.hex, goal, b.roster[wagon.formation].side)
        if direction == NONE:
            break
        points -= b.hexes[wagon.hex].cost[ON_WHEELS, direction]
        wagon.hex = b.hexes[wagon.hex].next[direction]


@kernel
def move_wagons(b: Battle) -> None:
    """A wagon fills no room, and is lost to an enemy who enters its hex."""
    rules = b.rules.supply
    for number in range(len(b.wagons)):
        wagon = b.wagons[number]
        owner, side = b.forces[wagon.formation], b.roster[wagon.formation].side
        if wagon.status == AWAITED and wagon.escorted:
            if owner.status != PRESENT:
                continue
            wagon.hex = b.footing[ON_WHEELS, owner.hex]
        overrun = held_by(b, wagon.hex, 1 - side)
        if wagon.status == AWAITED and wagon.arrives <= b.tally.turn + 1 and not overrun:
            wagon.status = PRESENT
        elif wagon.status == PRESENT and overrun:
            wagon.status = GONE
            b.tally.points_lost[side] += rules.wagon_points
            taker = b.top[wagon.hex]
            events.report(b, events.WAGON_LOST, taker, wagon.formation, wagon.hex, 0, 0.0, 0)
        elif wagon.status == PRESENT:
            way_out = wagons_exit(b, wagon.formation)
            if way_out != NONE:
                _drive(b, wagon, b.exits[way_out].hex, 0)
                if wagon.hex == b.exits[way_out].hex:
                    wagon_leaves(b, number, way_out)
            elif owner.status == PRESENT:
                front = b.roster[wagon.formation].front
                if owner.foe != NONE:
                    front = heading(b, owner.hex, b.forces[owner.foe].hex)
                park = walk(b, owner.hex, front + BACK, int(rules.wagon_distance), ON_WHEELS)
                _drive(b, wagon, park, 1)


@kernel
def rest_and_resupply(b: Battle) -> None:
    rules = b.rules.fatigue
    for unit in units(b):
        force = b.forces[unit]
        if force.status != PRESENT:
            continue
        in_peace = not (force.steps or force.fired or force.fought or force.harmed)
        change = rules.per_hex * force.steps
        if force.range <= rules.contact_range:
            in_peace, change = False, change + rules.contact * (1 - b.hexes[force.hex].cover)
        if force.posture in (EXTREME_ATTACK, EXTREME_DEFEND) and force.cohesion != ROUTED:
            change += rules.extreme_posture
        elif in_peace:
            change -= rules.waiting_rest if force.posture == WAIT else rules.rest
        tire(b, unit, change)
        force.steps, force.enfiladed = 0, False
        if force.cohesion != STEADY:
            recover(b, unit, in_peace)
        if force.ammunition != FULL_AMMUNITION and force.cohesion != ROUTED:
            _resupply(b, unit)
