"""The matches that a server keeps: all on disk, and the latest few also in memory."""

import re
import secrets
import shutil
from collections import OrderedDict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock

from strada.errors import StradaError
from strada.web.catalogue import Catalogue, setup_of
from strada.web.match import Match, check_seat
from strada.web.refusal import NotFound, Refusal
from strada.web.requests import NewMatch
from strada.web.saves import MatchSettings, Save

_ID = re.compile(r"[0-9a-f]{12}")
_MOST_OPEN = 4


class MatchStore:
    def __init__(self, folder: Path, catalogue: Catalogue) -> None:
        self._folder, self._catalogue = folder, catalogue
        self._open: OrderedDict[str, Match] = OrderedDict()
        # Held from checking a revision to saving the change, against other servers on the folder.
        self.lock = FileLock(folder / ".lock")

    def begin(self, request: NewMatch) -> Match:
        catalogue = self._catalogue
        scenario = catalogue.latest(request.battle)
        side: Literal[0, 1] = 0 if request.side == "attacker" else 1
        if request.watch and request.seat is not None:
            raise Refusal("An onlooker takes no seat. Give either 'watch' or 'seat'.")
        setup, seat = setup_of(scenario), side if request.seat is None else request.seat
        check_seat(setup, side, seat)
        allies = request.allies or catalogue.staff
        opponent = request.opponent or catalogue.first_opponent
        for name in (allies, opponent):
            catalogue.player(name)
        settings = MatchSettings(
            battle=scenario.name,
            turns=scenario.turns,
            sides=(scenario.sides[0].name, scenario.sides[1].name),
            side=side,
            seat=None if request.watch else seat,
            seat_name=setup.forces[seat].name,
            allies=allies,
            opponent=opponent,
            seed=secrets.randbelow(2**31) if request.seed is None else request.seed,
        )
        save = Save(self._folder / secrets.token_hex(6))
        return self._hold(Match.begin(save, settings, setup, catalogue.player))

    def match(self, name: str) -> Match:
        """Another server on the same folder may have played on, so the disk has the last word."""
        save, match = self._save(name), self._open.get(name)
        if match is None or not _is_as_saved(match, save):
            match = Match.resume(save, self._catalogue.player)
        return self._hold(match)

    def discard(self, name: str) -> None:
        shutil.rmtree(self._save(name).folder)
        self._open.pop(name, None)

    def summaries(self) -> list[dict[str, Any]]:
        """The latest first."""
        saves = [Save(each) for each in self._folder.glob("*") if _ID.fullmatch(each.name)]
        entries = [_summary(save) for save in saves if save.exists]
        return sorted(entries, key=lambda entry: entry["saved"], reverse=True)

    def _save(self, name: str) -> Save:
        if not _ID.fullmatch(name) or not (save := Save(self._folder / name)).exists:
            raise NotFound("There is no such match.")
        return save

    def _hold(self, match: Match) -> Match:
        self._open[match.save.folder.name] = match
        self._open.move_to_end(match.save.folder.name)
        if len(self._open) > _MOST_OPEN:
            self._open.popitem(last=False)
        return match


def _is_as_saved(match: Match, save: Save) -> bool:
    return save.turn == match.battles.turn and save.in_progress().desk == match.pending


def _summary(save: Save) -> dict[str, Any]:
    saved = datetime.fromtimestamp(save.folder.stat().st_mtime, UTC)
    entry = {"id": save.folder.name, "saved": saved.isoformat(timespec="milliseconds")}
    try:
        settings = {name: value for name, value in vars(save.settings()).items() if name != "seed"}
        return entry | settings | {"turn": save.turn, "result": save.in_progress().result}
    except StradaError as error:
        return entry | {"error": str(error)}
