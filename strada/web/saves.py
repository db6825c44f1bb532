"""A saved match: a folder with its terms, its scenario, a file for each turn, and the open orders.

A turn counts once its file is there, so a server that is killed at any moment leaves a whole save.
"""

import gzip
import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, cast

from pydantic import BaseModel, ValidationError

from strada.battle.replay import MOST_BYTES, Turn
from strada.battle.saved_state import SavedState
from strada.errors import StradaError
from strada.resources import write_atomically
from strada.web.desk import Desk

FORMAT = 1

Content = TypeVar("Content")


@dataclass(frozen=True)
class Terms:
    battle: str  # the scenario's name
    turns: int
    sides: tuple[str, str]
    side: Literal[0, 1]
    seat: int | None  # None for an onlooker
    seat_name: str
    allies: str
    opponent: str
    seed: int


@dataclass(frozen=True)
class Page:
    """Page 0 holds the opening position."""

    turn: Turn
    state: SavedState
    desk: Desk  # as the next turn begins
    merit: dict[str, float]  # the points that the seat's troops have dealt, taken and captured


@dataclass(frozen=True)
class Progress:
    turn: int
    desk: Desk
    result: int | None


class _File(BaseModel, Generic[Content]):
    format: int
    content: Content


# Pydantic would otherwise build these classes again after each garbage collection.
_FILES: dict[Any, type[_File[Any]]] = {
    Terms: _File[Terms],
    Page: _File[Page],
    Progress: _File[Progress],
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
        return len(list(self.folder.glob("turn-*.json.gz"))) - 1

    def begin(self, terms: Terms, scenario: dict[str, Any], opening: Page) -> None:
        self._write("scenario.json.gz", dict[str, Any], scenario)
        self.write_page(0, opening)
        self.write_progress(Progress(0, opening.desk, None))
        self._write("match.json", Terms, terms)

    def write_page(self, number: int, page: Page) -> None:
        self._write(f"turn-{number:03}.json.gz", Page, page)

    def write_progress(self, progress: Progress) -> None:
        self._write("progress.json", Progress, progress)

    def terms(self) -> Terms:
        return self._read("match.json", Terms)

    def scenario(self) -> dict[str, Any]:
        return self._read("scenario.json.gz", dict[str, Any])

    def pages(self) -> list[Page]:
        numbers = range(max(self.turn, 0) + 1)
        return [self._read(f"turn-{number:03}.json.gz", Page) for number in numbers]

    def progress(self) -> Progress:
        return self._read("progress.json", Progress)

    def damaged(self, how: str) -> StradaError:
        return StradaError(f"The saved game in {self.folder} is damaged ({how}).")

    def _write(self, name: str, kind: type[Content], content: Content) -> None:
        file = _FILES[kind](format=FORMAT, content=content)
        text = file.model_dump_json().encode()
        packed = gzip.compress(text, compresslevel=1, mtime=0) if name.endswith(".gz") else text
        write_atomically(self.folder / name, packed)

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
            return cast(Content, _FILES[kind].model_validate(data).content)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, (name, *first["loc"][1:])))
            raise self.damaged(f"{where}: {first['msg']}") from None
