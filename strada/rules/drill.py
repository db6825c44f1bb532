"""The shape and facing that a unit takes, by its order or by itself."""

from strada.jit import inlined, kernel
from strada.rules.battle import Battle
from strada.rules.codes import (
    ATTACK,
    DEFEND,
    EXTREME_ATTACK,
    FOR_SQUARE,
    NONE,
    STEADY,
    WAIT,
)
from strada.rules.fog import sees
from strada.rules.geometry import direction_of, distance, faces, heading
from strada.rules.stacks import held_by
from strada.rules.traits import in_square

MARCHING_PACE = 0.5  # a slower shape is for standing in


@inlined
def adopt(b: Battle, unit: int, shape: int) -> None:
    force = b.forces[unit]
    if force.shape != shape:
        force.shape = shape
        force.points -= b.shapes[shape].change


@inlined
def threatened_by_horse(b: Battle, unit: int) -> bool:
    """Cavalry is near, the ground is open, and no other enemy is there to punish a square."""
    force = b.forces[unit]
    if force.horse_range > b.rules.drill.square or not b.hexes[force.hex].open:
        return False
    return bool(force.horse_range <= force.range or force.range > 2)


@inlined
def goes_straight_in(b: Battle, unit: int) -> bool:
    """It does not stop to deploy and fire."""
    posture = b.forces[unit].posture
    return bool(posture == EXTREME_ATTACK or (posture == ATTACK and b.roster[unit].charges))


@kernel
def _fighting_shape(b: Battle, unit: int, enemy_range: int, arrived: bool) -> int:
    force, entry = b.forces[unit], b.roster[unit]
    if goes_straight_in(b, unit):
        return int(entry.assault_shape)
    squares = entry.square_shape != NONE and threatened_by_horse(b, unit)
    if squares and (force.cohesion == STEADY or in_square(b, unit)):
        return int(entry.square_shape)
    if force.posture == WAIT:
        return int(entry.march_shape)
    if enemy_range > b.rules.drill.deploy and not (arrived and force.posture >= DEFEND):
        return int(entry.march_shape)
    skirmishes = entry.skirmish_shape != NONE and enemy_range > 1
    return int(entry.skirmish_shape if skirmishes else entry.fire_shape)


@kernel
def _battery_shape(b: Battle, unit: int, enemy_range: int, arrived: bool) -> int:
    force, entry, drill = b.forces[unit], b.roster[unit], b.rules.drill
    if force.posture == WAIT:
        return int(force.shape if arrived and enemy_range >= drill.keep_away else entry.march_shape)
    action = drill.unlimber if force.posture == ATTACK else drill.unlimber_close
    return int(entry.fire_shape if arrived or enemy_range <= action else entry.march_shape)


@kernel
def take_shape(b: Battle, unit: int, enemy_range: int, arrived: bool) -> None:
    """A person's unit marches to its place before it takes a shape that is for standing in."""
    force = b.forces[unit]
    ordered = force.ordered_shape
    marches = force.by_person and not arrived and enemy_range > 1
    if marches and ordered != NONE and b.shapes[ordered].pace < MARCHING_PACE:
        ordered = b.roster[unit].march_shape if b.roster[unit].battery else NONE
    if ordered != NONE and (b.shapes[ordered].purpose != FOR_SQUARE or b.hexes[force.hex].open):
        adopt(b, unit, ordered)
    elif b.roster[unit].battery:
        adopt(b, unit, _battery_shape(b, unit, enemy_range, arrived))
    else:
        adopt(b, unit, _fighting_shape(b, unit, enemy_range, arrived))


@kernel
def face_the_enemy(b: Battle, unit: int, enemy_hex: int) -> None:
    """A unit with an enemy next to its front is pinned, and cannot turn to meet another."""
    force = b.forces[unit]
    if enemy_hex != NONE and distance(b, force.hex, enemy_hex) == 1:
        for direction in range(6):
            beside = b.hexes[force.hex].next[direction]
            if held_by(b, beside, 1 - b.roster[unit].side) and faces(b, force, beside):
                return
    if force.ordered_facing != NONE:
        force.facing = force.ordered_facing
    elif enemy_hex != NONE and enemy_hex != force.hex:
        force.facing = direction_of(b, heading(b, force.hex, enemy_hex))


@kernel
def goes_into_action(b: Battle, unit: int) -> bool:
    """A battery that a person sends against an enemy in range fires from where it stands.

    It stays in action when he has gone, until it gets another order.
    """
    force, entry = b.forces[unit], b.roster[unit]
    shape = entry.fire_shape if force.ordered_shape == NONE else force.ordered_shape
    if not entry.battery or force.posture in (EXTREME_ATTACK, WAIT) or b.shapes[shape].fire == 0:
        return False
    in_range = 0 < distance(b, force.hex, force.place) <= b.types[entry.type].range
    has_target = force.bombards or held_by(b, force.place, 1 - entry.side)
    force.bombards = in_range and has_target and sees(b, force.hex, force.place)
    if force.bombards:
        adopt(b, unit, shape)
        face_the_enemy(b, unit, force.place)
        if force.range > 1 and not faces(b, force, force.place):
            force.facing = direction_of(b, heading(b, force.hex, force.place))
    return bool(force.bombards)
