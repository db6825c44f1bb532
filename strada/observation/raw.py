"""The planes, units and places around a recipient, as its side sees them.

All three share a frame: axial coordinates centred on the recipient, turned so that the hexside
which its army faced on deploying is ahead.
"""

import math

import numpy as np
from numpy.typing import NDArray

from strada.command.picture import is_ours, is_wanted, remembered, worth
from strada.hexmap.costs import BARRED
from strada.hexmap.hexgrid import COLUMN_PITCH
from strada.jit import entry, inlined, kernel
from strada.observation.raw_layout import CELL_HEXES, CHANNELS, RADIUS, SIDE
from strada.rules.battle import Battle, Scratch, current, forces_of
from strada.rules.bundle import bundle
from strada.rules.codes import DISORDERED, NONE, ON_FOOT, PRESENT, ROUTED, STEADY, UNIT
from strada.rules.geometry import distance
from strada.rules.records import Board, Record, Records, State

Planes = NDArray[np.float32]

(
    _ON_MAP,
    _HEIGHT,
    _COVER,
    _OPEN,
    _GOING,
    _BARRED,
    _OURS,
    _WANTED,
    _EXIT,
    _STANDING_PLACE,
    _SUPERIORS_PLACE,
    _OWN,
) = range(12)
_OWN_SHAKEN, _OWN_COMMAND, _ENEMY, _ENEMY_SHAKEN, _ENEMY_REMEMBERED = map(
    CHANNELS["planes"].index,
    ("own_shaken", "own_command", "enemy_infantry", "enemy_shaken", "enemy_remembered"),
)
# One step in each direction, in axial coordinates, and once more round so as to need no modulus.
_ACROSS = (0, 1, 1, 0, -1, -1) * 2
_ALONG = (-1, -1, 0, 1, 1, 0) * 2
_UNIT_BITS = 16


@inlined
def _facing(b: Battle, recipient: int) -> int:
    return int(b.roster[b.roster[recipient].side].front // 2)


@inlined
def _cell_hexes(b: Battle, recipient: int) -> int:
    return int(CELL_HEXES[b.roster[recipient].level - 1])


@kernel
def _offset(b: Battle, recipient: int, at: int) -> tuple[int, int]:
    """From the recipient, in its frame: across to the right, and along to the rear."""
    here, there = b.spots[b.forces[recipient].hex], b.spots[at]
    across, along, back = there.column - here.column, there.slant - here.slant, 6
    back -= _facing(b, recipient)
    return (
        across * _ACROSS[back + 2] + along * _ACROSS[back + 3],
        across * _ALONG[back + 2] + along * _ALONG[back + 3],
    )


@kernel
def _cell(b: Battle, recipient: int, at: int) -> tuple[int, int]:
    """Its row and column, which may lie outside the planes."""
    across, along = _offset(b, recipient, at)
    size = _cell_hexes(b, recipient)
    return (along + size // 2) // size + RADIUS, (across + size // 2) // size + RADIUS


@kernel
def _locate(b: Battle, recipient: int, at: int, row: Record) -> None:
    across, along = _offset(b, recipient, at)
    scale = RADIUS * _cell_hexes(b, recipient)
    row.present = 1
    row.ahead, row.right = -(along + across / 2) / scale, across * COLUMN_PITCH / scale


@inlined
def _in_sight(b: Battle, enemy: int) -> bool:
    return bool(b.forces[enemy].status == PRESENT and b.forces[enemy].seen_on == b.tally.turn)


@inlined
def _commands(b: Battle, force: int, unit: int) -> bool:
    return bool(b.roster[force].first_unit <= unit < b.roster[force].end_unit)


@inlined
def _height(b: Battle, recipient: int, at: int) -> float:
    return float((b.hexes[at].level - b.hexes[b.forces[recipient].hex].level) / 3)


@kernel
def _draw_ground(b: Battle, recipient: int, planes: Planes) -> None:
    here, size = b.spots[b.forces[recipient].hex], _cell_hexes(b, recipient)
    facing, share, first = _facing(b, recipient), 1 / (size * size), -RADIUS * size - size // 2
    for down in range(SIDE * size):
        for over in range(SIDE * size):
            along, across = first + down, first + over
            column = here.column + across * _ACROSS[facing + 2] + along * _ACROSS[facing + 3]
            slant = here.slant + across * _ALONG[facing + 2] + along * _ALONG[facing + 3]
            row = slant + (column >> 1)
            if not (0 <= column < b.frame.width and 0 <= row < b.frame.height):
                continue
            at, y, x = row * b.frame.width + column, down // size, over // size
            there, going, barred = b.hexes[at], 0.0, 0
            for direction in range(6):
                cost = there.cost[ON_FOOT, direction]
                barred += cost == BARRED
                going += 0 if cost == BARRED else 1 / cost
            planes[_ON_MAP, y, x] += share
            planes[_HEIGHT, y, x] += share * _height(b, recipient, at)
            planes[_COVER, y, x] += share * 2 * there.cover
            planes[_OPEN, y, x] += share * there.open
            planes[_GOING, y, x] += share * going / 3
            planes[_BARRED, y, x] += share * barred / 6


@kernel
def _add(b: Battle, recipient: int, planes: Planes, channel: int, at: int, amount: float) -> None:
    y, x = _cell(b, recipient, at)
    if 0 <= y < SIDE and 0 <= x < SIDE:
        planes[channel, y, x] += amount


@kernel
def _draw_stakes(b: Battle, recipient: int, planes: Planes) -> None:
    side = b.roster[recipient].side
    for number in range(len(b.objectives)):
        at = b.objectives[number].hex
        _add(b, recipient, planes, _OURS, at, 2 * worth(b, at) * is_ours(b, at, side))
        _add(b, recipient, planes, _WANTED, at, 2 * worth(b, at) * is_wanted(b, at, side))
    for number in range(len(b.exits)):
        way_out = b.exits[number]
        _add(b, recipient, planes, _EXIT, way_out.hex, 1.0 if way_out.side == side else -1.0)
    _add(b, recipient, planes, _STANDING_PLACE, b.forces[recipient].place, 1.0)
    _add(b, recipient, planes, _SUPERIORS_PLACE, b.forces[b.roster[recipient].parent].place, 1.0)


@kernel
def _draw_troops(b: Battle, recipient: int, planes: Planes) -> None:
    side, scale = b.roster[recipient].side, 1 / (b.forces[recipient].power + 1e-6)
    for unit in forces_of(b, UNIT, side):
        force = b.forces[unit]
        if force.status == PRESENT:
            power = force.power * scale
            _add(b, recipient, planes, _OWN + b.roster[unit].arm, force.hex, power)
            if force.cohesion != STEADY:
                _add(b, recipient, planes, _OWN_SHAKEN, force.hex, power)
            if _commands(b, recipient, unit):
                _add(b, recipient, planes, _OWN_COMMAND, force.hex, power)
    for unit in forces_of(b, UNIT, 1 - side):
        at, power = b.forces[unit].seen_hex, remembered(b, unit) * scale
        if _in_sight(b, unit):
            _add(b, recipient, planes, _ENEMY + b.roster[unit].arm, at, power)
            if b.forces[unit].cohesion != STEADY:
                _add(b, recipient, planes, _ENEMY_SHAKEN, at, power)
        elif power > 0:
            _add(b, recipient, planes, _ENEMY_REMEMBERED, at, power)
    for channel in range(_OWN, len(planes)):
        for y in range(SIDE):
            for x in range(SIDE):
                planes[channel, y, x] *= 2 / (planes[channel, y, x] + 1)


@kernel
def _describe_unit(b: Battle, recipient: int, unit: int, row: Record) -> None:
    force, listed = b.forces[unit], b.roster[unit]
    own = listed.side == b.roster[recipient].side
    at, men = (force.hex, force.men) if own else (force.seen_hex, force.seen_men)
    power = force.power if own else force.seen_power
    _locate(b, recipient, at, row)
    row.distance = distance(b, b.forces[recipient].hex, at) / (RADIUS * _cell_hexes(b, recipient))
    row.height, row.cover = _height(b, recipient, at), 2 * b.hexes[at].cover
    row.power, row.strength = math.log10(power + 1) - 2, men / listed.men
    row.arm[listed.arm] = 1
    if own:
        row.own, row.in_command = 1, _commands(b, recipient, unit)
        row.under_superior = _commands(b, b.roster[recipient].parent, unit)
        row.posture[force.posture] = 1
    elif not _in_sight(b, unit):
        row.age = (b.tally.turn - force.seen_on) / b.rules.fog.memory
        return
    row.in_sight = 1
    row.shape[b.shapes[force.shape].likeness] = 1
    turned = force.facing + 6 - _facing(b, recipient)
    row.facing_ahead = -(_ALONG[turned] + _ACROSS[turned] / 2)
    row.facing_right = _ACROSS[turned] * COLUMN_PITCH
    row.disordered, row.routed = force.cohesion == DISORDERED, force.cohesion == ROUTED
    row.fatigue, row.ammunition = force.fatigue / b.rules.fatigue.most, force.ammunition / 2


@kernel
def _rank_known(b: Battle, recipient: int, side: int) -> int:
    """Lists in ``found`` a side's known units, each as its distance and then its number."""
    count, own = 0, side == b.roster[recipient].side
    for unit in forces_of(b, UNIT, side):
        force = b.forces[unit]
        if force.status == PRESENT if own else _in_sight(b, unit) or remembered(b, unit) > 0:
            away = distance(b, b.forces[recipient].hex, force.hex if own else force.seen_hex)
            b.found[count] = (away + (unit != recipient)) << _UNIT_BITS | unit
            count += 1
    return count


@entry
def describe_surroundings(
    board: Board,
    state: State,
    scratch: Scratch,
    first: int,
    end: int,
    rows: NDArray[np.int64],
    candidates: NDArray[np.int32],
    planes: Planes,
    units: Records,
    places: Records,
) -> None:
    """Each of ``rows`` is a battle and a force. An output is all zeros, or empty if unwanted."""
    for row in range(first, end):
        b, recipient = bundle((board, scratch, current(board, state, rows[row, 0]))), rows[row, 1]
        if len(planes):
            _draw_ground(b, recipient, planes[row])
            _draw_stakes(b, recipient, planes[row])
            _draw_troops(b, recipient, planes[row])
        for half in range(2 if len(units) else 0):
            count = _rank_known(b, recipient, b.roster[recipient].side ^ half)
            nearest, room = np.sort(scratch.found[:count]), units.shape[1] // 2
            for rank in range(min(count, room)):
                unit = nearest[rank] & (1 << _UNIT_BITS) - 1
                _describe_unit(b, recipient, unit, units[row, half * room + rank])
        for slot in range(places.shape[1] if len(places) else 0):
            at, place = candidates[row, slot], places[row, slot]
            if at != NONE:
                _locate(b, recipient, at, place)
                y, x = _cell(b, recipient, at)
                place.plane_row = min(max(y, 0), SIDE - 1)
                place.plane_column = min(max(x, 0), SIDE - 1)
                place.column, place.row = b.spots[at].column, b.spots[at].row
