"""A whole battle on file, as gzipped JSON that refers to no other file.

It holds what happened, not just the seed and the orders, so it outlives changes to the rules.
"""

import gzip
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

from strada.battle.events import Event
from strada.battle.forces import number_forces
from strada.battle.position import Position
from strada.battle.replay_orders import GivenOrder
from strada.errors import StradaError, first_fault
from strada.resources import write_atomically
from strada.rules.codes import NONE
from strada.scenario.load import scenario_from_document
from strada.scenario.model import Scenario

FORMAT = 1
MOST_BYTES = 256 * 2**20  # unpacked; a game of Borodino takes about 2 MB
PERSON = "person"  # the name of the player of a side on which a person has a seat
_KIND = "strada replay"
_GZIP = b"\x1f\x8b"


@dataclass(frozen=True)
class Turn:
    orders: tuple[GivenOrder, ...]  # those that changed
    events: tuple[Event, ...]
    position: Position  # unfogged, at the turn's end


@dataclass(frozen=True, eq=False)
class Replay:
    scenario: Scenario
    players: tuple[str, str]  # attacker, defender
    seed: int
    result: int  # from 0, the attacker's major defeat, to 4, his major victory
    opening: Position
    turns: tuple[Turn, ...]

    @property
    def positions(self) -> list[Position]:
        return [self.opening, *(turn.position for turn in self.turns)]

    @property
    def score(self) -> float:
        return self.positions[-1].score


class Heading(BaseModel):
    """Who played what, and how it ended."""

    kind: Literal["strada replay"]
    format: Literal[1]
    scenario: dict[str, Any]
    players: tuple[str, str]
    seed: int
    result: int = Field(ge=0, le=4)


class _Stored(Heading, allow_inf_nan=False):
    opening: Position
    turns: tuple[Turn, ...]


_Part = TypeVar("_Part", bound=Heading)


def encode_replay(replay: Replay) -> bytes:
    parts = vars(replay) | {"kind": _KIND, "format": FORMAT, "scenario": replay.scenario.document}
    text = _Stored.model_validate(parts).model_dump_json()
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def write_replay(replay: Replay, path: Path) -> None:
    write_atomically(path, encode_replay(replay))


def read_heading(path: Path) -> Heading:
    """Several times quicker than reading the whole."""
    return _read(path, Heading)


def _read(path: Path, part: type[_Part]) -> _Part:
    data = _unpacked(path)
    if not isinstance(data, dict) or data.get("kind") != _KIND:
        raise _not_a_replay(path)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise StradaError(
            f"{path} is a replay of format {data['format']}, and this Strada reads up to "
            f"{FORMAT}. Upgrade Strada to open it."
        )
    try:
        return part.model_validate(data)
    except ValidationError as error:
        raise _damaged(path, first_fault(error.errors())) from error


def read_replay(path: Path) -> Replay:
    stored = _read(path, _Stored)
    try:
        scenario = scenario_from_document(stored.scenario)
        check_turns([Turn((), (), stored.opening), *stored.turns], scenario)
    except StradaError as error:
        raise _damaged(path, str(error)) from error
    return Replay(
        scenario, stored.players, stored.seed, stored.result, stored.opening, stored.turns
    )


def check_turns(turns: Iterable[Turn], scenario: Scenario) -> None:
    """The first is the opening."""
    forces = len(number_forces(scenario))
    for number, turn in enumerate(turns):
        if turn.position.turn != number:
            raise StradaError(f"turn {turn.position.turn} stands in the place of turn {number}")
        if not (_fits(turn.position, scenario) and _names_what_exists(turn, scenario, forces)):
            raise StradaError(f"turn {number} does not fit its scenario")


def _unpacked(path: Path) -> Any:
    """Browsers and archive tools often unpack a download, so plain JSON opens too."""
    with path.open("rb") as file:
        packed = file.peek(2).startswith(_GZIP)
        try:
            text = (gzip.GzipFile(fileobj=file) if packed else file).read(MOST_BYTES + 1)
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise _damaged(path, "it is cut short or corrupt") from error
    if len(text) > MOST_BYTES:
        raise StradaError(f"{path} unpacks to more than {MOST_BYTES >> 20} MB, a replay's limit.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if _KIND.encode() in text[:100] or _GZIP.startswith(text):
            raise _damaged(path, "it is cut short or corrupt") from error
        raise _not_a_replay(path) from error


def _fits(position: Position, scenario: Scenario) -> bool:
    pieces: list[Any] = [*position.units, *position.formations, *position.wagons]
    types, shapes = scenario.rules["types"], scenario.rules["formations"]
    return (
        len(position.holders) == len(scenario.objectives)
        and set(position.holders) <= {-1, 0, 1}
        and all(0 <= turn <= max(position.turn, 0) for turn in position.quit_on)
        and all(unit.type in types and unit.shape in shapes for unit in position.units)
        and all(scenario.ground.contains(each.hex) and each.side in (0, 1) for each in pieces)
    )


def _names_what_exists(turn: Turn, scenario: Scenario, forces: int) -> bool:
    pieces: list[Any] = [*turn.position.units, *turn.position.formations]
    numbers = {each.force for each in (*turn.orders, *pieces)}
    numbers |= {number for e in turn.events for number in (e.actor, e.target) if number is not None}
    hexes = {order.place for order in turn.orders}
    hexes |= {at for event in turn.events for at in (event.origin, event.hex)}
    return numbers <= set(range(NONE, forces)) and all(map(scenario.ground.contains, hexes))


def _not_a_replay(path: Path) -> StradaError:
    return StradaError(
        f"{path} is not a replay. Make one with 'strada eval --replays DIR' or 'strada play'."
    )


def _damaged(path: Path, how: str) -> StradaError:
    return StradaError(f"{path} is a damaged replay ({how}). Copy or record it again.")
