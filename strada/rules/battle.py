"""One battle of a batch, as the kernels see it."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from strada.hexmap.sight import BAND_ROWS, VIEW_COLUMNS
from strada.jit import inlined
from strada.rules.codes import UNIT
from strada.rules.records import DRAFT_ORDER, Board, Record, Records, State

# ``bundle((board, scratch, current(...)))``: the fields of all three under one name.
Battle = Any

CELL = 2  # hexes along each side of a cell of the staff's picture
CAVALRY_BITS = 2  # added to a side, in ``Scratch.bits``
MAX_SUBORDINATES = 32
LISTING, TERRAIN = range(2)


class Scratch(NamedTuple):
    """Working space, rebuilt from the forces by whichever kernel needs it."""

    top: NDArray[np.int16]  # by hex: the first unit of its stack
    owner: NDArray[np.int8]  # by hex: the side of its stack
    bits: NDArray[np.uint64]  # [layer, word]: the hexes that each side occupies
    sums: NDArray[np.float64]  # [cell row, cell column, quantity]: running totals of power
    queue: NDArray[np.int16]  # units, in the order that the dice gave
    found: NDArray[np.int32]  # hexes
    onward: NDArray[np.int64]  # by direction: what remains of a route from the next hex
    slots: NDArray[np.int32]  # candidate places
    choices: NDArray[np.int32]  # by subordinate
    weights: NDArray[np.float64]  # [row, subordinate or candidate]
    viewpoint: NDArray[np.int64]  # which LISTING of candidates, and which version of the TERRAIN
    orders: Records  # by recipient: chosen, and not yet sent

    @classmethod
    def for_board(cls, board: Board) -> "Scratch":
        width, height = int(board.frames["width"][0]), int(board.frames["height"][0])
        return cls(
            top=np.empty(width * height, np.int16),
            owner=np.empty(width * height, np.int8),
            bits=np.empty((4, (height // BAND_ROWS + 3) * (width + VIEW_COLUMNS)), np.uint64),
            sums=np.empty((height // CELL + 2, width // CELL + 2, 4)),
            queue=np.empty(len(board.roster), np.int16),
            found=np.empty(max(VIEW_COLUMNS**2, len(board.roster)), np.int32),
            onward=np.empty(6, np.int64),
            slots=np.empty(16, np.int32),
            choices=np.empty(2 * MAX_SUBORDINATES, np.int32),
            weights=np.empty((MAX_SUBORDINATES + 32, MAX_SUBORDINATES)),
            viewpoint=np.zeros(2, np.int64),
            orders=np.empty(len(board.roster), DRAFT_ORDER),
        )


class Current(NamedTuple):
    frame: Record
    rules: Record
    forces: Records
    wagons: Records
    flags: Records
    tally: Record
    events: Records


@njit(inline="always")  # type: ignore[untyped-decorator]
def current(board: Board, state: State, number: int) -> Current:
    return Current(
        board.frames[0],
        board.rulebooks[0],
        state.forces[number],
        state.wagons[number],
        state.flags[number],
        state.tallies[number],
        state.events[number],
    )


@inlined
def units(b: Battle) -> range:
    return range(b.frame.first[UNIT, 0], b.frame.first[UNIT, 2])


@inlined
def forces_of(b: Battle, level: int, side: int) -> range:
    return range(b.frame.first[level, side], b.frame.first[level, side + 1])


@inlined
def subordinates(b: Battle, formation: int) -> range:
    return range(b.roster[formation].first, b.roster[formation].end)


@inlined
def fill(array: NDArray[Any], value: float) -> None:
    flat = array.flat
    for index in range(array.size):
        flat[index] = value
