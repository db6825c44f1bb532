"""One battle's whole state as plain data, by field name, so that it outlives the record layout."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

import numpy as np

from strada.battle.battles import Battles
from strada.battle.setup import Setup
from strada.command.reasons import NO_REASON, REASONS
from strada.errors import StradaError
from strada.rules.codes import NONE, UNKNOWN_TURN, Ammunition, Status
from strada.rules.records import Records
from strada.rules.terms import Cohesion, Posture, Spirit

SavedState = dict[str, dict[str, list[Any]]]

TABLES = ("forces", "wagons", "flags", "tallies")
_TERMS: dict[str, type[IntEnum]] = {
    "status": Status,
    "cohesion": Cohesion,
    "ammunition": Ammunition,
    "spirit": Spirit,
    **dict.fromkeys(("posture", "sent_posture"), Posture),
}
_MEMORIES = "memories"
_LARGEST = 1e18  # so that even a product of two fits a float32
_SHAPES = ("shape", "ordered_shape", "sent_shape")


def save_state(battles: Battles) -> SavedState:
    """Of the first battle."""
    saved = {}
    for table in TABLES:
        records = np.atleast_1d(getattr(battles.state, table)[0])
        saved[table] = {
            name: _spelled(battles.setup, name, records[name]) for name in records.dtype.names or ()
        }
    if battles.memories.tables:
        saved[_MEMORIES] = {key: own[0].tolist() for key, own in battles.memories.tables.items()}
    return saved


def restore_state(setup: Setup, saved: Mapping[str, Mapping[str, list[Any]]]) -> Battles:
    """A field that the save lacks keeps its opening value, and one now unknown is dropped."""
    battles = Battles(setup, [0], events=True)
    for table in TABLES:
        records = getattr(battles.state, table).reshape(-1)
        for name in set(saved.get(table, ())) & set(records.dtype.names):
            try:
                column = np.array(_coded(setup, name, saved[table][name]), records[name].dtype)
                records[name] = column.reshape(records[name].shape)
            except (KeyError, ValueError, TypeError, OverflowError, AttributeError, StradaError):
                raise StradaError(f"{table}.{name} cannot be read") from None
        check_references(setup, table, records)
    for key, vectors in saved.get(_MEMORIES, {}).items():
        try:
            battles.memories.tables[key] = np.array([vectors], np.float32)
        except (ValueError, TypeError, OverflowError):
            raise StradaError("a commander's memory cannot be read") from None
    battles.state.tallies["events"] = 0
    return battles


def _spelled(setup: Setup, name: str, column: Records) -> list[Any]:
    if name in _SHAPES:
        return [setup.shape_name(number) for number in column.tolist()]
    if name == "reason":
        return [REASONS[code] for code in column.tolist()]
    if name not in _TERMS:
        return list(column.tolist())
    words = {term.value: term.name.lower() for term in _TERMS[name]}
    return [words.get(code) for code in column.tolist()]


def _coded(setup: Setup, name: str, column: list[Any]) -> list[Any]:
    if name in _SHAPES:
        return [setup.shape_number(word) for word in column]
    if name == "reason":  # another release may word them otherwise
        return [REASONS.index(words) if words in REASONS else NO_REASON for words in column]
    if name not in _TERMS:
        return column
    return [NONE if word is None else _TERMS[name][word.upper()] for word in column]


def check_references(setup: Setup, table: str, records: Records) -> None:
    """Kernels index with these unchecked."""
    hexes, forces = len(setup.board.hexes), len(setup.forces)
    spans = {
        **dict.fromkeys(("hex", "place", "sent_place", "seen_hex", "start_hex"), (0, hexes)),
        **dict.fromkeys(("foe", "taker", "bound_by"), (NONE, forces)),
        **dict.fromkeys(("ordered_facing", "sent_facing", "assault"), (NONE, 6)),
        **dict.fromkeys(("holder", "claimant"), (NONE, 2)),
        **{name: (0, len(_TERMS[name])) for name in _TERMS},
        **dict.fromkeys(("ordered_shape", "sent_shape"), (NONE, len(setup.shapes))),
        "shape": (0, len(setup.shapes)),
        "formation": (0, forces),
        "facing": (0, 6),
        "reason": (0, len(REASONS)),
        **dict.fromkeys(("turn", "quit_on"), (0, setup.scenario.turns + 1)),
    }
    for name in set(spans) & set(records.dtype.names or ()):
        least, end = spans[name]
        if ((records[name] < least) | (records[name] >= end)).any():
            raise StradaError(f"{table}.{name} does not fit the scenario")
    for name in records.dtype.names or ():
        if records[name].dtype.kind == "f" and not (abs(records[name]) < _LARGEST).all():
            raise StradaError(f"{table}.{name} holds an impossible number")
    if table == "forces":
        roster, records = setup.board.roster, records.reshape(-1, forces)
        binds = np.take_along_axis(records["step"] < roster["steps"], records["bound_by"], axis=1)
        if not (
            ((records["step"] >= 0) & (records["step"] <= roster["steps"])).all()
            and binds[(records["bound_by"] != NONE) & (records["status"] == Status.PRESENT)].all()
            and (records["due"][:, roster["arrival"] == NONE] != UNKNOWN_TURN).all()
        ):
            raise StradaError("the forces do not fit the scenario's plans")
