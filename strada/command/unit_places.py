"""The places, some with a shape, to which a brigade can send a unit."""

from strada.command.places import ENEMY_SEEN, HERE, PLACE, REAR, STANDING, foe_hex, rear_of
from strada.command.posts import position_merit
from strada.hexmap.costs import BARRED
from strada.jit import inlined, kernel
from strada.rules.battle import LISTING, Battle, subordinates
from strada.rules.codes import (
    ATTACK,
    FOR_FIRE,
    NO_AMMUNITION,
    NONE,
    PRESENT,
    ROUTED,
    WAIT,
)
from strada.rules.fog import find_in_view
from strada.rules.geometry import (
    BACK,
    LEFT,
    RIGHT,
    direction_of,
    distance,
    faces,
    reach_along,
    turned,
    walk,
)
from strada.rules.objectives import is_open
from strada.rules.stacks import has_room, held_by, largest_in, power_in
from strada.rules.traits import is_mounted

(
    STATION,
    SECOND_LINE,
    OBJECTIVE,
    WEAK_ENEMY,
    ENEMY_FLANK,
    BEST_GROUND,
    IN_SQUARE,
    IN_LINE,
    VANTAGE,
) = range(PLACE + 1, PLACE + 10)

# A unit's entry in ``choices``, if not its file in the line, counted from the centre.
SPARE, UNFIT = 100, 101

_LINE_WITH_SPARE = 4
_OBJECTIVE_REACH = 6
_FLANK_REACH = 4
_SECOND_LINE_DEPTH = 2
_GUN_STANDOFF = 3
_LINE_BENDS = 3


@inlined
def _fit_for_the_line(b: Battle, unit: int) -> bool:
    force = b.forces[unit]
    if force.status != PRESENT or force.cohesion == ROUTED or b.roster[unit].battery:
        return False
    limit = b.rules.fatigue.medium if force.posture == WAIT else b.rules.fatigue.high
    return bool(force.fatigue < limit and force.ammunition != NO_AMMUNITION)


@kernel
def dress_line(b: Battle, brigade: int, front: int) -> None:
    """Gives each fit unit a file, in the order in which they now stand from left to right."""
    first, place, fit, last = b.roster[brigade].first, b.forces[brigade].place, 0, 0
    for unit in subordinates(b, brigade):
        b.choices[unit - first] = UNFIT
        if _fit_for_the_line(b, unit):
            b.choices[unit - first], fit, last = 0, fit + 1, unit - first
            lateral = reach_along(b, place, b.forces[unit].hex, front + RIGHT)
            b.weights[0, unit - first] = lateral + 1e-3 * (unit - first) * b.tally.tie_break
    if fit >= _LINE_WITH_SPARE:
        b.choices[last], fit = SPARE, fit - 1
    centre = (fit - int(b.tally.tie_break > 0)) // 2
    count = b.roster[brigade].end - first
    for member in range(count):
        if b.choices[member] < SPARE:
            file = -centre
            for other in range(count):
                file += b.choices[other] < SPARE and b.weights[0, other] < b.weights[0, member]
            b.choices[member] = file


@inlined
def file_of(b: Battle, unit: int) -> int:
    return int(b.choices[unit - b.roster[b.roster[unit].parent].first])


@inlined
def _ground_merit(b: Battle, unit: int, at: int, front: int) -> float:
    here, entry = b.hexes[at], b.roster[unit]
    cover = here.cover + (here.fire_cover[direction_of(b, front)] / 100 if here.walled else 0.0)
    if entry.battery:
        return float(here.outlook + 0.05 * here.level + 0.3 * cover)
    return float(
        here.open * 0.2 if b.shapes[entry.fire_shape].mounted else cover + 0.08 * here.level
    )


@kernel
def _best_ground(b: Battle, unit: int, centre: int, front: int) -> int:
    """The centre or a neighbour, if that is clearly better and no other unit stands in it."""
    best, merit = centre, _ground_merit(b, unit, centre, front) + 0.1
    for turn in range(6):
        direction = turned(b, 0, turn)
        beside = b.hexes[centre].next[direction]
        free = b.top[beside] == NONE or beside == b.forces[unit].hex
        reachable = b.hexes[centre].cost[b.roster[unit].arm, direction] != BARRED
        if free and reachable and _ground_merit(b, unit, beside, front) > merit:
            best, merit = beside, _ground_merit(b, unit, beside, front)
    return best


@kernel
def _on_the_position(b: Battle, unit: int, station: int, front: int) -> int:
    """The best hex just ahead of its station or just behind, so that the line stays whole."""
    entry, best, most = b.roster[unit], station, -1.0
    for steps in range(-_LINE_BENDS, _LINE_BENDS + 1):
        at = walk(b, station, front + BACK * (steps < 0), abs(steps), entry.arm)
        merit = max(position_merit(b, at, entry.side), b.hexes[at].cover) - 0.02 * abs(steps)
        if merit > most and not held_by(b, at, 1 - entry.side):
            best, most = at, merit
    return best


@kernel
def _station(b: Battle, unit: int, front: int, depth: int) -> int:
    brigade, file, gait = b.forces[b.roster[unit].parent], file_of(b, unit), b.roster[unit].arm
    at = walk(b, brigade.place, front + BACK, depth, gait)
    if file >= SPARE or file == 0:
        return at
    at = walk(b, at, front + (LEFT if file < 0 else RIGHT), abs(file), gait)
    if brigade.posture <= WAIT or depth:
        return at
    return (
        _on_the_position(b, unit, at, front)
        if b.viewpoint[LISTING]
        else _best_ground(b, unit, at, front)
    )


@kernel
def _weak_enemy(b: Battle, unit: int) -> int:
    force, reach = b.forces[unit], int(b.types[b.roster[unit].type].target_range)
    if force.range > reach:
        return NONE
    best, least = NONE, 1e18
    for spot in range(find_in_view(b, 1 - b.roster[unit].side, force.hex, reach)):
        at = b.found[spot]
        enemy = b.forces[largest_in(b, at)]
        strength = power_in(b, at) / (1.01 - b.hexes[at].cover) * (1 + distance(b, force.hex, at))
        if is_mounted(b, unit):
            strength *= b.shapes[enemy.shape].against_horse if b.hexes[at].open else 4.0
        if b.shapes[enemy.shape].abandoned or not faces(b, enemy, force.hex):
            strength *= 0.5
        if strength < least:
            best, least = at, strength
    return best


@kernel
def _enemy_flank(b: Battle, unit: int) -> int:
    force = b.forces[unit]
    if force.range > _FLANK_REACH:
        return NONE
    enemy = b.forces[force.foe]
    best, least = NONE, _FLANK_REACH + 1
    for turn in range(6):
        direction = turned(b, 0, turn)
        beside = b.hexes[enemy.hex].next[direction]
        if b.hexes[enemy.hex].cost[b.roster[unit].arm, direction] == BARRED:
            continue
        away = distance(b, force.hex, beside)
        if (
            away < least
            and not faces(b, enemy, beside)
            and (away == 0 or has_room(b, unit, beside))
        ):
            best, least = beside, away
    return best


@inlined
def objective_near(b: Battle, at: int) -> int:
    number = b.hexes[at].nearest_objective
    nearest: int = b.objectives[number].hex
    return nearest if distance(b, at, nearest) <= _OBJECTIVE_REACH and is_open(b, number) else NONE


@kernel
def _vantage(b: Battle, unit: int, front: int) -> int:
    """A battery's site, or the skirmish line ahead of the brigade."""
    entry = b.roster[unit]
    brigade = b.forces[entry.parent]
    if not entry.battery:
        if entry.skirmish_shape == NONE:
            return NONE
        return walk(b, _station(b, unit, front, 0), front, 1, entry.arm)
    contested = brigade.posture <= ATTACK and not held_by(b, brigade.place, entry.side)
    at = b.footing[entry.arm, brigade.place]
    at = walk(b, at, front + BACK, _GUN_STANDOFF if contested else 0, entry.arm)
    at = walk(
        b, at, front + (LEFT if (unit + (b.tally.tie_break > 0)) & 1 else RIGHT), 1, entry.arm
    )
    return _best_ground(b, unit, at, front)


@inlined
def _firing_line(b: Battle, unit: int) -> int:
    shape: int = b.roster[unit].fire_shape
    return shape if b.shapes[shape].purpose == FOR_FIRE else NONE


@kernel
def unit_place(b: Battle, unit: int, slot: int, front: int) -> int:
    """Call ``dress_line`` for its brigade first."""
    force, entry = b.forces[unit], b.roster[unit]
    if slot == STANDING:
        return int(force.place)
    if slot in (STATION, SECOND_LINE):
        return _station(b, unit, front, 0 if slot == STATION else _SECOND_LINE_DEPTH)
    if slot == HERE or (slot == IN_LINE and _firing_line(b, unit) != NONE):
        return int(force.hex)
    if slot == IN_SQUARE:
        return int(force.hex) if entry.square_shape != NONE and b.hexes[force.hex].open else NONE
    if slot == ENEMY_SEEN:
        return foe_hex(b, entry.parent if force.foe == NONE else unit)
    if slot == REAR:
        return rear_of(b, unit, front)
    if slot == PLACE:
        return int(b.forces[entry.parent].place)
    if slot == OBJECTIVE:
        return objective_near(b, force.hex)
    if slot == WEAK_ENEMY:
        return _weak_enemy(b, unit)
    if slot == ENEMY_FLANK:
        return _enemy_flank(b, unit)
    if slot == BEST_GROUND:
        return _best_ground(b, unit, force.hex, front)
    return _vantage(b, unit, front) if slot == VANTAGE else NONE


@inlined
def unit_shape(b: Battle, unit: int, slot: int) -> int:
    if slot == STANDING:
        return int(b.forces[unit].ordered_shape)
    if slot == IN_LINE:
        return _firing_line(b, unit)
    if slot == VANTAGE and not b.roster[unit].battery:
        return int(b.roster[unit].skirmish_shape)
    return int(b.roster[unit].square_shape) if slot == IN_SQUARE else NONE
