"""The staff's picture: where a side's own power is, and the enemy's as last seen."""

from strada.jit import inlined, kernel
from strada.rules.battle import CELL, Battle, fill, forces_of
from strada.rules.codes import ATTACK, NONE, PRESENT, UNIT
from strada.rules.fog import mark_units
from strada.rules.geometry import distance, heading, heading_of, x_of, y_of
from strada.rules.objectives import is_open, stake
from strada.rules.stacks import stack_up

ENEMY, _ENEMY_X, _ENEMY_Y, FRIENDS = range(4)

# Cells to each side of a place, which is about 3, 5, 7 and 11 hexes.
CLOSE, NEAR, AROUND, WIDE = 1, 2, 3, 5


@inlined
def remembered(b: Battle, enemy: int) -> float:
    """An enemy unit's power as last seen, fading with time."""
    force = b.forces[enemy]
    fading = max(1 - (b.tally.turn - force.seen_on) / b.rules.fog.memory, 0.0)
    return float(force.seen_power * fading)


@kernel
def draw_up(b: Battle, side: int) -> None:
    stack_up(b, side)
    mark_units(b, 1 - side, True)
    sums = b.sums
    rows, columns = sums.shape[0], sums.shape[1]
    fill(sums, 0.0)
    for unit in forces_of(b, UNIT, side):
        force = b.forces[unit]
        if force.status == PRESENT:
            here = b.spots[force.hex]
            sums[here.row // CELL + 1, here.column // CELL + 1, FRIENDS] += force.power
    for unit in forces_of(b, UNIT, 1 - side):
        force = b.forces[unit]
        power = remembered(b, unit)
        if power > 0:
            row, column = (
                b.spots[force.seen_hex].row // CELL,
                b.spots[force.seen_hex].column // CELL,
            )
            sums[row + 1, column + 1, ENEMY] += power
            sums[row + 1, column + 1, _ENEMY_X] += power * x_of(b, force.seen_hex)
            sums[row + 1, column + 1, _ENEMY_Y] += power * y_of(b, force.seen_hex)
    for row in range(1, rows):
        enemy, x, y, friends = 0.0, 0.0, 0.0, 0.0
        for column in range(1, columns):
            enemy += sums[row, column, ENEMY]
            x += sums[row, column, _ENEMY_X]
            y += sums[row, column, _ENEMY_Y]
            friends += sums[row, column, FRIENDS]
            sums[row, column, ENEMY] = enemy + sums[row - 1, column, ENEMY]
            sums[row, column, _ENEMY_X] = x + sums[row - 1, column, _ENEMY_X]
            sums[row, column, _ENEMY_Y] = y + sums[row - 1, column, _ENEMY_Y]
            sums[row, column, FRIENDS] = friends + sums[row - 1, column, FRIENDS]


@kernel
def total(b: Battle, quantity: int, at: int, cells: int) -> float:
    sums = b.sums
    row, column = b.spots[at].row // CELL, b.spots[at].column // CELL
    top, bottom = max(row - cells, 0), min(row + cells + 1, sums.shape[0] - 1)
    left, right = max(column - cells, 0), min(column + cells + 1, sums.shape[1] - 1)
    whole = sums[bottom, right, quantity] - sums[top, right, quantity]
    return float(max(whole - sums[bottom, left, quantity] + sums[top, left, quantity], 0.0))


@inlined
def turns_left(b: Battle) -> int:
    return int(b.frame.turns - b.tally.turn)


@inlined
def turns_until_counted(b: Battle, at: int) -> int:
    number = b.hexes[at].objective
    return (
        turns_left(b)
        if number == NONE
        else min(turns_left(b), b.objectives[number].until - b.tally.turn)
    )


@inlined
def is_ours(b: Battle, at: int, side: int) -> bool:
    number = b.hexes[at].objective
    return bool(number != NONE and b.flags[number].holder == side and is_open(b, number))


@inlined
def is_wanted(b: Battle, at: int, side: int) -> bool:
    """It is an open objective that the side does not hold."""
    number = b.hexes[at].objective
    return bool(number != NONE and b.flags[number].holder != side and is_open(b, number))


@inlined
def worth(b: Battle, at: int) -> float:
    number = b.hexes[at].objective
    return 0.0 if number == NONE else float(stake(b, number) / b.frame.points)


@kernel
def front_of(b: Battle, formation: int) -> int:
    """The heading that a formation should face at its place: onward, or else at the enemy."""
    force = b.forces[formation]
    if force.posture <= ATTACK and distance(b, force.hex, force.place) > 2:
        return heading(b, force.hex, force.place)
    for cells in (AROUND, 2 * WIDE):
        enemy = total(b, ENEMY, force.place, cells)
        if enemy > 1:
            east = total(b, _ENEMY_X, force.place, cells) / enemy - x_of(b, force.place)
            south = total(b, _ENEMY_Y, force.place, cells) / enemy - y_of(b, force.place)
            if east * east + south * south > 1:
                return heading_of(east, south)
    return int(b.roster[formation].front)
