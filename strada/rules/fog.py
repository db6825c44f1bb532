"""Who sees whom. Sight is symmetric, so a unit is seen exactly when it sees an enemy.

Occupied hexes are kept as bits, laid out as the views of ``strada.hexmap.sight`` are.
"""

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from strada.hexmap.sight import BAND_MARGIN, BAND_ROWS, MAX_SIGHT, VIEW_COLUMNS
from strada.jit import inlined, kernel
from strada.rules.battle import CAVALRY_BITS, Battle, fill, forces_of, units
from strada.rules.codes import NONE, OUT_OF_SIGHT, PRESENT, UNIT
from strada.rules.condition import apparent_power
from strada.rules.geometry import distance
from strada.rules.prefetch import prefetch
from strada.rules.stacks import largest_in
from strada.rules.traits import is_on_foot, ready_to_charge

_ONE = np.uint64(1)


@inlined
def _mark(b: Battle, layer: int, at: int, present: bool) -> None:
    """A hex lies in its own band and in the margin of one other. Bands are stored from -1."""
    row, stride = b.spots[at].row + BAND_MARGIN, b.frame.width + VIEW_COLUMNS
    word = row // BAND_ROWS * stride + b.spots[at].column + MAX_SIGHT
    for half in range(2):
        bit = _ONE << np.uint64(row % BAND_ROWS + half * BAND_ROWS)
        old = b.bits[layer, word + (1 - half) * stride]
        b.bits[layer, word + (1 - half) * stride] = old | bit if present else old & ~bit


@kernel
def mark_units(b: Battle, side: int, only_seen: bool) -> None:
    for word in range(b.bits.shape[1]):
        b.bits[side, word] = 0
    for unit in forces_of(b, UNIT, side):
        force = b.forces[unit]
        if force.status == PRESENT and (not only_seen or force.seen_on == b.tally.turn):
            _mark(b, side, force.hex, True)


@kernel
def mark_again(b: Battle, side: int, at: int) -> None:
    """After a unit has left or entered the hex."""
    _mark(b, side, at, b.owner[at] == side)


@inlined
def prefetch_view(b: Battle, at: int) -> None:
    for column in (MAX_SIGHT - 4, MAX_SIGHT + 4):  # a cache line holds eight
        prefetch(b.views, at * VIEW_COLUMNS + column)


@inlined
def sees(b: Battle, at: int, target: int) -> bool:
    here, there = b.spots[at], b.spots[target]
    if distance(b, at, target) > MAX_SIGHT:
        return False
    bit = there.row - here.row // BAND_ROWS * BAND_ROWS + BAND_MARGIN
    return bool(b.views[at, MAX_SIGHT + there.column - here.column] >> np.uint64(bit) & _ONE)


@inlined
def _in_view(b: Battle, layer: int, at: int, across: int) -> np.uint64:
    here = b.spots[at]
    word = (here.row // BAND_ROWS + 1) * (b.frame.width + VIEW_COLUMNS) + here.column
    offset = np.uint64(MAX_SIGHT + across)
    return np.uint64(b.bits[layer, np.uint64(word) + offset] & b.views[at, offset])


@inlined
def _closest_in_column(b: Battle, layer: int, at: int, across: int) -> int:
    """Distance, then a bit for which way ties fall, then the hex's offset, packed for ``min``.

    There are no branches here: which columns hold units is too irregular to predict.
    """
    here, word, wide = b.spots[at], _in_view(b, layer, at, across), abs(across)
    # Rows from the hex's own to the top of the run that is ``wide`` steps away.
    top = min(0, -across) + ((here.column + across) >> 1) - (here.column >> 1)
    bit = np.uint64(here.row % BAND_ROWS + BAND_MARGIN + top)
    below = np.int64(trailing_zeros((word >> bit) | (_ONE << np.uint64(63))))
    above = np.int64(leading_zeros((word << (np.uint64(64) - bit)) | _ONE)) + 1
    lean = int(b.tally.tie_break > 0)
    column = (MAX_SIGHT + across * b.tally.tie_break) << 8
    down = max(int(below), wide) << 16 | lean << 15 | column | (top + below + 128)
    up = (wide + above) << 16 | (1 - lean) << 15 | column | (top - above + 128)
    return int(min(down, up))


@inlined
def _any_in_view(b: Battle, layer: int, at: int, radius: int) -> bool:
    """In the columns within the radius, however far up or down."""
    anything = np.uint64(0)
    for across in range(-radius, radius + 1):
        anything |= _in_view(b, layer, at, across)
    return bool(anything)


@kernel
def nearest_in_view(b: Battle, layer: int, at: int, radius: int, expected: bool) -> int:
    """The nearest marked hex in sight, or ``NONE``. ``expected`` only chooses the faster way."""
    radius = min(radius, b.frame.sight)
    if not expected and not _any_in_view(b, layer, at, radius):
        return NONE
    best, wide = _closest_in_column(b, layer, at, 0), 1
    while wide <= min(radius, (best >> 16) - 1):
        left, right = (
            _closest_in_column(b, layer, at, -wide),
            _closest_in_column(b, layer, at, wide),
        )
        best, wide = min(best, left, right), wide + 1
    if best >> 16 > radius:
        return NONE
    across = ((best >> 8 & 127) - MAX_SIGHT) * b.tally.tie_break
    return int(at + across + ((best & 255) - 128) * b.frame.width)


@kernel
def find_in_view(b: Battle, layer: int, at: int, radius: int) -> int:
    """Lists in ``found`` the marked hexes in sight, and gives their number."""
    count, radius, here = 0, min(radius, MAX_SIGHT), b.spots[at]
    own_bit = here.row % BAND_ROWS + BAND_MARGIN
    for offset in range(-radius, radius + 1):
        across = offset * b.tally.tie_break
        top = max(-radius, -radius - across) + ((here.column + across) >> 1) - (here.column >> 1)
        word = _in_view(b, layer, at, across) >> np.uint64(own_bit + top)
        word &= (_ONE << np.uint64(2 * radius + 1 - abs(across))) - _ONE
        while word:
            b.found[count] = at + across + (top + np.int64(trailing_zeros(word))) * b.frame.width
            word &= word - _ONE
            count += 1
    return count


@kernel
def _mark_everyone(b: Battle) -> None:
    fill(b.bits, 0)
    for unit in units(b):
        force, entry = b.forces[unit], b.roster[unit]
        if force.status == PRESENT:
            _mark(b, entry.side, force.hex, True)
            if ready_to_charge(b, unit):
                _mark(b, CAVALRY_BITS + entry.side, force.hex, True)


@kernel
def look_around(b: Battle) -> None:
    _mark_everyone(b)
    watch = int(max(b.rules.fog.horse_watch, b.rules.drill.square))
    for unit in units(b):
        force, entry = b.forces[unit], b.roster[unit]
        saw_one = force.foe != NONE
        force.foe, force.range, force.horse_range = NONE, OUT_OF_SIGHT, OUT_OF_SIGHT
        if force.status != PRESENT:
            continue
        if 0 <= force.stacked_on < unit:  # that unit has looked from here already
            foe = b.forces[force.stacked_on].foe
            enemy = NONE if foe == NONE else b.forces[foe].hex
        else:
            enemy = nearest_in_view(b, 1 - entry.side, force.hex, MAX_SIGHT, saw_one)
        if enemy == NONE:
            continue
        force.foe, force.range = largest_in(b, enemy), distance(b, force.hex, enemy)
        force.seen_on, force.seen_hex, force.seen_men = b.tally.turn, force.hex, force.men
        force.seen_power = apparent_power(b, unit)
        if force.range <= watch and is_on_foot(b, unit):
            horse = nearest_in_view(b, CAVALRY_BITS + 1 - entry.side, force.hex, watch, False)
            if horse != NONE:
                force.horse_range = distance(b, force.hex, horse)
