"""A saved match: a folder with its settings, its scenario, each turn and the pending orders.

A turn counts once its file is there, so a server that is killed at any moment leaves a whole save.
The fields below are the stored keys, among which ``desk`` holds the pending orders.
"""

import gzip
import json
import shutil
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, cast

from pydantic import BaseModel, ValidationError

from strada.battle.replay import MOST_BYTES, Turn
from strada.battle.saved_state import SavedState
from strada.errors import StradaError
from strada.resources import is_intact, with_checksum, write_atomically
from strada.web.pending_orders import PendingOrders
from strada.web.plans import PlanNews
from strada.web.requests import Number

FORMAT = 1

Content = TypeVar("Content")


@dataclass(frozen=True)
class MatchSettings:
    battle: str  # the scenario's name
    turns: int
    sides: tuple[str, str]
    side: Literal[0, 1]
    seat: int | None  # None for an onlooker
    seat_name: str
    allies: str
    opponent: str
    seed: Number


@dataclass(frozen=True)
class SavedTurn:
    """Turn 0 holds the opening position."""

    turn: Turn
    state: SavedState
    desk: PendingOrders  # as the next turn begins
    merit: dict[str, float]  # the points that the seat's troops have dealt, taken and captured
    plan_news: tuple[PlanNews, ...] = ()


@dataclass(frozen=True)
class TurnInProgress:
    turn: int
    desk: PendingOrders
    result: int | None


class _File(BaseModel, Generic[Content], allow_inf_nan=False):
    format: int
    content: Content


# Pydantic would otherwise build these classes again after each garbage collection.
_FILES: dict[Any, type[_File[Any]]] = {
    MatchSettings: _File[MatchSettings],
    SavedTurn: _File[SavedTurn],
    TurnInProgress: _File[TurnInProgress],
    dict[str, Any]: _File[dict[str, Any]],
}


class Save:
    def __init__(self, folder: Path) -> None:
        self.folder, self.replay_path = folder, folder / "replay.json.gz"

    @property
    def exists(self) -> bool:
        return (self.folder / "match.json").is_file()

    @property
    def turn(self) -> int:
        return len(list(self.folder.glob("turn-[0-9][0-9][0-9].json.gz"))) - 1

    def begin(self, settings: MatchSettings, scenario: dict[str, Any], opening: SavedTurn) -> None:
        try:
            self._write("scenario.json.gz", dict[str, Any], scenario)
            self.write_turn(0, opening)
            self.write_in_progress(TurnInProgress(0, opening.desk, None))
            self._write("match.json", MatchSettings, settings)
        except OSError:
            shutil.rmtree(self.folder, ignore_errors=True)
            raise

    def write_turn(self, number: int, saved: SavedTurn) -> None:
        self._write(f"turn-{number:03}.json.gz", SavedTurn, saved)

    def write_in_progress(self, in_progress: TurnInProgress) -> None:
        self._write("progress.json", TurnInProgress, in_progress)

    def settings(self) -> MatchSettings:
        return self._read("match.json", MatchSettings)

    def scenario(self) -> dict[str, Any]:
        return self._read("scenario.json.gz", dict[str, Any])

    def saved_turns(self) -> list[SavedTurn]:
        numbers = range(max(self.turn, 0) + 1)
        return [self._read(f"turn-{number:03}.json.gz", SavedTurn) for number in numbers]

    def in_progress(self) -> TurnInProgress:
        return self._read("progress.json", TurnInProgress)

    def damaged(self, how: str) -> StradaError:
        return StradaError(f"The saved game in {self.folder} is damaged ({how}).")

    def _write(self, name: str, kind: type[Content], content: Content) -> None:
        file = _FILES[kind](format=FORMAT, content=content)
        text, path = file.model_dump_json(), self.folder / name
        if name.endswith(".gz"):
            write_atomically(path, gzip.compress(text.encode(), compresslevel=1, mtime=0))
        else:
            write_atomically(path, json.dumps(with_checksum(json.loads(text))))

    def _read(self, name: str, kind: type[Content]) -> Content:
        try:
            with (gzip.open if name.endswith(".gz") else open)(self.folder / name, "rb") as file:
                data = json.loads(file.read(MOST_BYTES))
        except (OSError, EOFError, zlib.error, ValueError, RecursionError):
            raise self.damaged(f"{name} is missing, cut short or corrupt") from None
        number = data.get("format") if isinstance(data, dict) else None
        if isinstance(number, int) and number > FORMAT:
            raise StradaError(
                f"The saved game in {self.folder} has format {number}, and this Strada reads up "
                f"to {FORMAT}. Upgrade Strada to open it."
            )
        try:
            content = _FILES[kind].model_validate(data).content
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, (name, *first["loc"][1:])))
            raise self.damaged(f"{where}: {first['msg']}") from None
        if not is_intact(data):
            raise self.damaged(f"{name} does not match its checksum")
        return cast(Content, content)
