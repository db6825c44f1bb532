"""What one side witnessed of a recorded battle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from strada.battle.events import Event
from strada.battle.position import Position, UnitPosition
from strada.battle.setup import Setup
from strada.hexmap.sight import BAND_MARGIN, BAND_ROWS, MAX_SIGHT
from strada.rules.codes import NONE

_FIGHTING = {"fire", "defensive_fire", "assault", "charge", "carried", "repulsed", "melee_loss"}
_PLAIN_TO_SEE = {
    "form_square",
    "fall_back",
    "trapped",
    "disorder",
    "rout",
    "rally",
    "destroyed",
    "exit",
    "stragglers",
}
_NEWS_TO_ALL = {"capture", "wagon_lost"}


@dataclass(frozen=True)
class LastSeen:
    unit: UnitPosition  # as it was then
    turn: int


def fogged(position: Position, side: int) -> Position:
    units = (u for u in position.units if u.side == side or u.seen)
    return replace(
        position,
        units=tuple(u if u.side == side else replace(u, order=None, bound_by=None) for u in units),
        formations=tuple(each for each in position.formations if each.side == side),
        wagons=tuple(each for each in position.wagons if each.side == side),
    )


def field_of_view(setup: Setup, position: Position, side: int) -> NDArray[np.bool_]:
    """By ``[row, column]``: the hexes that some unit of the side sees."""
    ground = setup.scenario.ground
    return _seen_from(
        setup, frozenset(ground.number(u.hex) for u in position.units if u.side == side)
    )


@lru_cache(maxsize=16)  # a game asks again each turn about all the turns that it remembers
def _seen_from(setup: Setup, hexes: frozenset[int]) -> NDArray[np.bool_]:
    ground, posts = setup.scenario.ground, np.fromiter(hexes, np.intp)
    words = setup.board.views[posts].astype("<u8")[..., None].view(np.uint8)
    post, across, bit = np.nonzero(np.unpackbits(words, axis=-1, bitorder="little"))
    rows, columns = np.divmod(posts[post], ground.width)
    seen = np.zeros((ground.height, ground.width), np.bool_)
    seen[rows // BAND_ROWS * BAND_ROWS - BAND_MARGIN + bit, columns + across - MAX_SIGHT] = True
    seen.flags.writeable = False
    return seen


def last_seen(setup: Setup, positions: Sequence[Position], side: int) -> list[LastSeen]:
    """Enemies lately lost from sight, except where the hex has since been seen empty."""
    contacts: dict[int, LastSeen] = {}
    for position in positions[-1 - int(setup.scenario.rules["fog"]["memory"]) :]:
        in_view = field_of_view(setup, position, side)
        contacts = {f: c for f, c in contacts.items() if not in_view[c.unit.hex[::-1]]}
        for unit in position.units:
            if unit.side != side and unit.seen:
                contacts[unit.force] = LastSeen(unit, position.turn)
    lost = [each for each in contacts.values() if each.turn < positions[-1].turn]
    return [LastSeen(replace(each.unit, order=None, bound_by=None), each.turn) for each in lost]


def witnessed(
    setup: Setup, before: Position, after: Position, events: Sequence[Event], side: int
) -> Iterator[Event]:
    """All that its own troops did or suffered, and what the enemy did in their sight."""
    was_seen, is_seen = ({u.force for u in p.units if u.seen} for p in (before, after))
    in_view = field_of_view(setup, after, side)
    engaged = {at for e in events if e.kind in _FIGHTING for at in (e.origin, e.hex)}
    for event in events:
        watched = event.actor in is_seen and in_view[event.hex[1], event.hex[0]]
        gone_in_sight = event.kind == "exit" and in_view[event.hex[1], event.hex[0]]
        if setup.forces[event.actor].side == side:
            nameless = event.kind == "wagon_lost"
            yield replace(event, target=None, target_name="the enemy") if nameless else event
        elif event.kind in _FIGHTING or event.kind == "objective_counted":
            yield event
        elif event.kind == "quit":  # all see which way it goes, but not where its general stands
            home = setup.scenario.ground.hex(setup.board.frames["retreat"][0, 1 - side])
            yield replace(event, origin=home, hex=home)
        elif event.kind in _NEWS_TO_ALL:
            unknown = replace(event, actor=NONE, actor_name="The enemy", origin=event.hex)
            yield event if watched else unknown
        elif event.kind == "move":
            if watched and event.actor in was_seen:
                yield event
        elif event.kind in _PLAIN_TO_SEE and (watched or event.hex in engaged or gone_in_sight):
            yield event
