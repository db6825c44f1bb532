"""Listing those who are asked for an order, with their candidates and the features of both."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from strada.command.actions import place_of, shape_of, survey
from strada.command.picture import draw_up
from strada.command.places import CANDIDATES
from strada.jit import entry, kernel
from strada.observation.candidates import (
    Work,
    Workspace,
    describe_candidates,
    forget_hexes,
    look_up,
)
from strada.observation.context import describe_recipient, describe_superior
from strada.observation.feature_layout import CANDIDATE
from strada.rules.battle import LISTING, TERRAIN, Battle, Scratch, current, forces_of
from strada.rules.bundle import bundle
from strada.rules.codes import NONE, POSTURES
from strada.rules.couriers import takes_orders, up_for_review
from strada.rules.dice import shake
from strada.rules.prefetch import prefetch
from strada.rules.records import Board, Records, State

_FEATURES, _FLOATS_IN_A_LINE = CANDIDATE.itemsize // 4, 16


class Described(NamedTuple):
    """Each has a row for every decision. The kernel reads the first two, and writes the rest."""

    battle: NDArray[np.int64]
    force: NDArray[np.int64]
    context: Records
    candidates: Records
    floats: NDArray[np.float32]  # the same memory
    places: NDArray[np.int32]
    shapes: NDArray[np.int8]
    mask: NDArray[np.bool_]


@entry
def list_recipients(
    board: Board,
    state: State,
    echelon: int,
    sides: NDArray[np.int64],
    every_turn: bool,
    rows: NDArray[np.int64],
) -> int:
    """Fills ``rows`` with their battles and their forces, a side at a time, and counts them."""
    count = 0
    for side in sides:
        for number in range(len(state.tallies)):
            b = bundle((board, current(board, state, number)))
            for force in forces_of(b, echelon + 1, side):
                due = every_turn or up_for_review(b, force)
                if due and takes_orders(b, force) and not b.tally.over:
                    rows[0, count], rows[1, count] = number, force
                    count += 1
    return count


@kernel
def _describe(b: Battle, w: Work, out: Any, row: int, front: int) -> None:
    recipient = out.force[row]
    for slot in range(CANDIDATES):
        for line in range(0, _FEATURES, _FLOATS_IN_A_LINE):  # or each write would wait for memory
            prefetch(out.floats, (row * CANDIDATES + slot) * _FEATURES + line)
        at = out.places[row, slot] = place_of(b, recipient, slot, front)
        out.shapes[row, slot] = shape_of(b, recipient, slot)
        for posture in range(POSTURES):
            out.mask[row, slot * POSTURES + posture] = at != NONE
    look_up(b, w, recipient, out.places, row)
    out.context[row] = w.contexts[1]
    describe_recipient(b, recipient, front, out.context[row])
    describe_candidates(b, w, recipient, front, out.places, out.candidates, row)


@kernel
def _describe_side(b: Battle, w: Work, out: Any, first: int, end: int) -> int:
    """Describes the rows of one side in one battle, and gives the row after them."""
    side, superior, front = b.roster[out.force[first]].side, NONE, 0
    shake(b)
    draw_up(b, side)
    forget_hexes(w)
    for row in range(first, end):
        listed = b.roster[out.force[row]]
        if out.battle[row] != out.battle[first] or listed.side != side:
            return row
        if listed.parent != superior:
            superior = listed.parent
            front, w.contexts[1] = survey(b, superior), w.contexts[0]
            describe_superior(b, superior, w.contexts[1])
        _describe(b, w, out, row, front)
    return end


@entry
def describe_decisions(
    board: Board,
    state: State,
    scratch: Scratch,
    workspace: Workspace,
    first: int,
    end: int,
    listing: int,
    described: Described,
) -> None:
    w, out = bundle((workspace,)), bundle((described,))
    while first < end:
        b = bundle((board, scratch, current(board, state, described.battle[first])))
        b.viewpoint[LISTING], b.viewpoint[TERRAIN] = listing and b.rules.script.general, 0
        first = _describe_side(b, w, out, first, end)
