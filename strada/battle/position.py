"""One battle at one moment, as plain data for pictures and replays.

In JSON every term is spelled out, so a stored position does not depend on the engine's codes.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import (
    AfterValidator,
    BeforeValidator,
    GetPydanticSchema,
    PlainSerializer,
    TypeAdapter,
)

from strada.battle.setup import Setup
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.codes import NEVER, NONE, PRESENT, UNIT, Ammunition
from strada.rules.records import Record, State
from strada.rules.terms import Cohesion, Posture, Spirit
from strada.rules.troops import CLASSIC_SHAPES
from strada.scenario.model import Unit


def _term(terms: type[IntEnum]) -> BeforeValidator:
    return BeforeValidator(lambda name: terms.__members__.get(str(name).upper(), name))


_SPELLED = PlainSerializer(lambda term: term.name.lower())


class RowName(str):
    """The name of a type or a shape. Like every other term of a position, it has a ``name``."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return str(self)


_NAMED = GetPydanticSchema(
    lambda _, schema_of: schema_of(
        Annotated[str, AfterValidator(lambda name: RowName(name.lower()))]
    )
)


@dataclass(frozen=True)
class StandingOrder:
    posture: Annotated[Posture, _term(Posture), _SPELLED]
    place: Hex


@dataclass(frozen=True)
class Binding:
    """Why a force takes no orders."""

    formation: int  # the force whose plan binds it: itself, or one above it
    step: int  # from 0


@dataclass(frozen=True)
class UnitPosition:
    force: int
    name: str
    side: int
    parent: int
    type: Annotated[RowName, _NAMED]
    hex: Hex
    men: int
    full_strength: int
    guns: int
    shape: Annotated[RowName, _NAMED]
    facing: Annotated[Direction, _term(Direction), _SPELLED]
    cohesion: Annotated[Cohesion, _term(Cohesion), _SPELLED]
    fatigue: int
    ammunition: Annotated[Ammunition, _term(Ammunition), _SPELLED]
    seen: bool  # by the other side
    order: StandingOrder | None  # None for an enemy's unit, and before the first order
    bound_by: Binding | None = None


@dataclass(frozen=True)
class FormationPosition:
    force: int
    name: str
    side: int
    parent: int
    level: int  # 0 for an army, down to 3 for a brigade
    hex: Hex  # its leader's
    men: int
    order: StandingOrder | None
    bound_by: Binding | None = None
    # Under rules in which nothing spends a formation, it has neither a spirit nor a will.
    spirit: Annotated[Spirit, _term(Spirit), _SPELLED] | None = None
    will: float | None = None  # from 1, untouched, down to 0
    rearguard: bool = False


@dataclass(frozen=True)
class WagonPosition:
    side: int
    hex: Hex
    loads: int


@dataclass(frozen=True)
class Position:
    """Only what is on the map is listed. A side's own view lists only the enemy units it sees."""

    turn: int  # turns resolved
    score: float
    holders: tuple[int, ...]  # of the scenario's objectives
    units: tuple[UnitPosition, ...]
    formations: tuple[FormationPosition, ...]
    wagons: tuple[WagonPosition, ...]
    exited: tuple[int, int] = (0, 0)  # each side's men who have left by an exit
    quit_on: tuple[int, int] = (0, 0)  # the turn after which each army quit the field, or 0

    def to_json(self) -> Any:
        return _POSITION.dump_python(self, mode="json")


_POSITION = TypeAdapter(Position)


def read_position(setup: Setup, state: State, battle: int, side: int | None) -> Position:
    ground, tally = setup.scenario.ground, state.tallies[battle]
    units, formations, has_will = [], [], setup.board.frames["has_will"][0]
    for number, (force, record) in enumerate(zip(setup.forces, state.forces[battle], strict=True)):
        own, seen = side in (None, force.side), bool(record["seen_on"] == tally["turn"])
        if record["status"] != PRESENT or not (own or seen):
            continue
        order = None
        if own and record["ordered_on"] != NEVER:
            order = StandingOrder(Posture(record["posture"]), ground.hex(record["place"]))
        binding, by = None, int(record["bound_by"])
        if own and by != NONE:
            binding = Binding(by, int(state.forces["step"][battle, by]))
        who, at = (number, force.name, force.side, force.parent), ground.hex(record["hex"])
        if isinstance(force.source, Unit):
            units.append(_unit(who, at, force.source, record, setup.shapes, seen, order, binding))
        else:
            formation = FormationPosition(*who, force.level, at, int(record["men"]), order, binding)
            formations.append(_with_will(formation, record) if own and has_will else formation)
    wagons = [
        WagonPosition(owner, ground.hex(wagon["hex"]), int(wagon["loads"]))
        for wagon in state.wagons[battle]
        if wagon["status"] == PRESENT
        and side in (None, owner := setup.forces[wagon["formation"]].side)
    ]
    holders = tuple(state.flags["holder"][battle].tolist())
    turn, score, exited = int(tally["turn"]), float(tally["score"]), tally["men_exited"].tolist()
    pieces = tuple(units), tuple(formations), tuple(wagons)
    return Position(turn, score, holders, *pieces, (*exited,), (*tally["quit_on"].tolist(),))


def _with_will(formation: FormationPosition, record: Record) -> FormationPosition:
    spirit, will = Spirit(record["spirit"]), round(float(record["will"]), 3)
    return replace(formation, spirit=spirit, will=will, rearguard=bool(record["rearguard"]))


def _unit(
    who: tuple[int, str, int, int],
    at: Hex,
    unit: Unit,
    record: Record,
    shapes: tuple[str, ...],
    seen: bool,
    order: StandingOrder | None,
    bound_by: Binding | None,
) -> UnitPosition:
    men = int(record["men"])
    return UnitPosition(
        *who,
        type=RowName(unit.type),
        hex=at,
        men=men,
        full_strength=unit.men,
        guns=-(-unit.guns * men // unit.men),
        shape=RowName(shapes[record["shape"]]),
        facing=Direction(record["facing"]),
        cohesion=Cohesion(record["cohesion"]),
        fatigue=round(float(record["fatigue"])),
        ammunition=Ammunition(record["ammunition"]),
        seen=seen,
        order=order,
        bound_by=bound_by,
    )


def unfogged(setup: Setup, state: State) -> NDArray[np.float32]:
    """By battle: time, score, each objective's holder, then nine numbers for each unit."""
    scenario, board = setup.scenario, setup.board
    units = state.forces[:, board.roster["level"] == UNIT]
    present = units["status"] == PRESENT
    per_unit = [
        present,
        board.hexes["column"][units["hex"]] / scenario.ground.width,
        board.hexes["row"][units["hex"]] / scenario.ground.height,
        units["men"] / board.roster["men"][setup.units],
        units["fatigue"] / scenario.rules["fatigue"]["most"],
        board.shapes["likeness"][units["shape"]] / (len(CLASSIC_SHAPES) - 1),
        units["facing"] / 5,
        units["cohesion"] / 2,
        units["ammunition"] / 2,
    ]
    parts = [
        state.tallies["turn"][:, None] / scenario.turns,
        state.tallies["score"][:, None] / board.frames["points"][0],
        state.flags["holder"],
        (np.stack(per_unit, axis=-1) * present[..., None]).reshape(len(units), -1),
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32, casting="unsafe")
