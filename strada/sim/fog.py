"""Who sees whom. Sight is symmetric, so a unit is seen exactly when it sees an enemy."""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from strada.ground.sight import BAND_MARGIN, BAND_ROWS, MAX_SIGHT
from strada.jit import inlined, kernel
from strada.sim.battle import CAVALRY_BITS, Battle, units
from strada.sim.codes import CAVALRY, INFANTRY, NONE, OUT_OF_SIGHT, PRESENT, STEADY
from strada.sim.condition import apparent_power
from strada.sim.geometry import distance, reach_along
from strada.sim.stacks import largest_in

_ONE = np.uint64(1)
_HORSE_WATCH = 7  # a turn's ride


@inlined
def _mark(b: Battle, layer: int, at: int) -> None:
    """A hex lies in its own band and in the margin of one other. Bands are stored from -1."""
    column, row = b.hexes[at].column + MAX_SIGHT, b.hexes[at].row + BAND_MARGIN
    band, bit = row // BAND_ROWS, row % BAND_ROWS
    b.bits[layer, band + 1, column] |= _ONE << np.uint64(bit)
    b.bits[layer, band, column] |= _ONE << np.uint64(bit + BAND_ROWS)


@kernel
def mark_units(b: Battle, only_seen: bool) -> None:
    for layer in range(b.bits.shape[0]):
        for band in range(b.bits.shape[1]):
            for column in range(b.bits.shape[2]):
                b.bits[layer, band, column] = 0
    for unit in units(b):
        force, entry = b.forces[unit], b.roster[unit]
        if force.status == PRESENT and (not only_seen or force.seen_on == b.tally.turn):
            _mark(b, entry.side, force.hex)
            if entry.arm == CAVALRY and force.cohesion == STEADY:
                _mark(b, CAVALRY_BITS + entry.side, force.hex)


@inlined
def _in_view(b: Battle, layer: int, at: int, across: int) -> np.uint64:
    here = b.hexes[at]
    marked: np.uint64 = b.bits[layer, here.row // BAND_ROWS + 1, here.column + MAX_SIGHT + across]
    return marked & np.uint64(b.views[at, MAX_SIGHT + across])


@inlined
def _lowest_hex(b: Battle, at: int, across: int, word: np.uint64) -> int:
    row = b.hexes[at].row // BAND_ROWS * BAND_ROWS - BAND_MARGIN + np.int64(trailing_zeros(word))
    return int(row * b.frame.width + b.hexes[at].column + across)


@kernel
def nearest_in_view(b: Battle, layer: int, at: int, radius: int, facing: int) -> int:
    """The nearest marked hex in sight, and to the front unless the facing is ``NONE``."""
    nearest, limit = NONE, min(radius, b.frame.sight) + 1
    across, hand = 0, b.tally.hand
    while abs(across) < limit:
        word = _in_view(b, layer, at, across)
        while word:
            seen = _lowest_hex(b, at, across, word)
            word &= word - _ONE
            away = distance(b, at, seen)
            if away < limit and (facing == NONE or reach_along(b, at, seen, 2 * facing) > -0.1):
                nearest, limit = seen, away
        across = -across if across * hand > 0 else hand - across
    return nearest


@kernel
def find_in_view(b: Battle, layer: int, at: int, radius: int) -> int:
    """Lists in ``found`` the marked hexes in sight, and gives their number."""
    count = 0
    radius = min(radius, MAX_SIGHT)
    for offset in range(-radius, radius + 1):
        across = offset * b.tally.hand
        word = _in_view(b, layer, at, across)
        while word:
            seen = _lowest_hex(b, at, across, word)
            word &= word - _ONE
            if distance(b, at, seen) <= radius:
                b.found[count] = seen
                count += 1
    return count


@kernel
def look_around(b: Battle) -> None:
    mark_units(b, False)
    for unit in units(b):
        force, entry = b.forces[unit], b.roster[unit]
        force.foe, force.range, force.horse_range = NONE, OUT_OF_SIGHT, OUT_OF_SIGHT
        if force.status != PRESENT:
            continue
        enemy = nearest_in_view(b, 1 - entry.side, force.hex, MAX_SIGHT, NONE)
        if enemy == NONE:
            continue
        force.foe, force.range = largest_in(b, enemy), distance(b, force.hex, enemy)
        force.seen_on, force.seen_hex, force.seen_men = b.tally.turn, force.hex, force.men
        force.seen_power = apparent_power(b, unit)
        if entry.arm == INFANTRY and force.range <= _HORSE_WATCH:
            horse = nearest_in_view(b, CAVALRY_BITS + 1 - entry.side, force.hex, _HORSE_WATCH, NONE)
            if horse != NONE:
                force.horse_range = distance(b, force.hex, horse)
