"""The shape and facing that a unit takes by itself, where its order names none."""

from strada.jit import inlined, kernel
from strada.rules.battle import Battle
from strada.rules.codes import (
    ARTILLERY,
    ATTACK,
    CAVALRY,
    COLUMN,
    DEFEND,
    EXTREME_ATTACK,
    LIGHT_INFANTRY,
    LIMBERED,
    LINE,
    MOUNTED,
    NONE,
    SKIRMISH,
    SQUARE,
    STEADY,
    UNLIMBERED,
    WAIT,
)
from strada.rules.geometry import direction_of, distance, faces, heading
from strada.rules.stacks import held_by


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


@kernel
def _infantry_shape(b: Battle, unit: int, enemy_range: int, arrived: bool) -> int:
    force = b.forces[unit]
    if force.posture == EXTREME_ATTACK:
        return COLUMN
    if threatened_by_horse(b, unit) and (force.cohesion == STEADY or force.shape == SQUARE):
        return SQUARE
    if force.posture == WAIT:
        return COLUMN
    if enemy_range > b.rules.drill.deploy and not (arrived and force.posture >= DEFEND):
        return COLUMN
    light = b.roster[unit].type == LIGHT_INFANTRY
    return SKIRMISH if light and enemy_range > 1 else LINE


@kernel
def _battery_shape(b: Battle, unit: int, enemy_range: int, arrived: bool) -> int:
    force, drill = b.forces[unit], b.rules.drill
    if force.posture == WAIT:
        return force.shape if arrived and enemy_range >= drill.keep_away else LIMBERED
    action = drill.unlimber if force.posture == ATTACK else drill.unlimber_close
    return UNLIMBERED if arrived or enemy_range <= action else LIMBERED


@kernel
def take_shape(b: Battle, unit: int, enemy_range: int, arrived: bool) -> None:
    force, arm = b.forces[unit], b.roster[unit].arm
    if force.ordered_shape != NONE and (force.ordered_shape != SQUARE or b.hexes[force.hex].open):
        shape = force.ordered_shape
    elif arm == CAVALRY:
        shape = MOUNTED
    elif arm == ARTILLERY:
        shape = _battery_shape(b, unit, enemy_range, arrived)
    else:
        shape = _infantry_shape(b, unit, enemy_range, arrived)
    adopt(b, unit, shape)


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
