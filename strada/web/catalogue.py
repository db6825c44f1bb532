"""The battles and players that a server offers. A request can only choose among them."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from strada.battle.forces import number_forces
from strada.battle.setup import Setup, prepare
from strada.errors import StradaError
from strada.evaluation.balance import balance
from strada.players.names import load_player
from strada.players.player import Player
from strada.scenario.load import (
    find_scenario,
    load_scenario,
    scenario_from_document,
    shipped_scenarios,
)
from strada.scenario.model import Scenario, Unit
from strada.web.refusal import NotFound, Refusal
from strada.web.requests import NewBattle
from strada.web.viewer.battlefield import describe_battlefield, describe_force

_SIZES = {"small": ((22, 16), 30), "medium": ((34, 22), 80), "large": ((48, 32), 170)}
_MOST_GENERATED = 16
_OWN = "own"


@dataclass(frozen=True)
class Opponent:
    name: str  # as a player
    title: str
    about: str
    grade: int = 0  # from 1; 0 where it has not been measured


# Weakest first. ``docs/playing.md`` has the league that ranks them.
GRADED = (
    Opponent("random", "Recruit", "Orders at random. Learn the controls here.", 1),
    Opponent("rush", "Hothead", "Throws everything at the richest objective.", 2),
    Opponent("random@army", "Ditherer", "Good officers, under a chief with no plan.", 3),
    Opponent("scripted", "Veteran", "Fights by the book, and keeps a reserve.", 4),
    Opponent(
        "learned",
        "Marshal",
        "A chain of command that has learned where to depart from the book.",
        5,
    ),
)


class Catalogue:
    def __init__(
        self,
        scenario: str | None,
        against: str | None,
        staff: str,
        predict: Callable[[Setup], Any],
        playtest: Callable[[Setup, str], str],
    ) -> None:
        """``playtest`` gives the page of a report on a battle, which it calls by the name given."""
        self._predict, self._playtest = predict, lru_cache(maxsize=2)(playtest)
        self._playtesting = Lock()
        self._file: Path | None = None  # of the person's own battle
        self._edition = 0  # of that file
        shipped = [(name, load_scenario(name)) for name in shipped_scenarios()]
        self._battles = dict(sorted(shipped, key=lambda entry: entry[1].unit_count))
        self._generated: OrderedDict[str, Scenario] = OrderedDict()
        self.first_battle = self._admit(scenario) if scenario else "borodino"

        self.staff, self.first_opponent = staff, against or "scripted"
        self._opponents = {each.name: each for each in GRADED}
        self._players: dict[str, Player] = {}
        for name in (self.first_opponent, staff):
            if name not in self._opponents:
                self._players[name] = load_player(name)
                self._opponents[name] = Opponent(name, name, "Named on the command line.")

    def battle(self, name: str) -> Scenario:
        if scenario := self._battles.get(name) or self._generated.get(name):
            return scenario
        known = ", ".join([*self._battles, *self._generated])
        raise NotFound(f"There is no battle {name[:60]!r}. Choose from {known}.")

    def latest(self, name: str) -> Scenario:
        """The person's own battle is read again, since he may have edited it."""
        if name == _OWN and self._file:
            try:
                scenario = load_scenario(self._file)
            except StradaError as error:
                raise Refusal(str(error)) from None
            if scenario.document != self._battles[_OWN].document:
                self._battles[_OWN], self._edition = scenario, self._edition + 1
        return self.battle(name)

    def report(self, name: str) -> str:
        setup, source = setup_of(self.latest(name)), self._file if name == _OWN else name
        with self._playtesting:
            return self._playtest(setup, str(source))

    def forecast(self, name: str) -> dict[str, Any]:
        prediction = self._predict(setup_of(self.battle(name)))
        return {key: getattr(prediction, key) for key in ("score", "error", "result", "cautions")}

    def player(self, name: str) -> Player:
        """Each is loaded when first needed, so that the server starts at once."""
        if name not in self._opponents:
            raise NotFound(
                f"This server has no player {name[:200]!r}. Choose from "
                f"{', '.join(self._opponents)}, or start 'strada play' with --against that name."
            )
        if name not in self._players:
            self._players[name] = load_player(name)
        return self._players[name]

    def generate(self, request: NewBattle) -> dict[str, Any]:
        from strada.scenario.generator import generate  # slow to import

        seed = secrets.randbelow(10**6) if request.seed is None else request.seed
        document = generate(seed, *_SIZES[request.size], request.kind)
        document["victory"] = balance(prepare(scenario_from_document(document))).victory
        name = f"{request.size}-{request.kind or 'battle'}-{seed}"
        self._generated[name] = scenario_from_document(document)
        if len(self._generated) > _MOST_GENERATED:
            self._generated.popitem(last=False)
        return _describe(name, self._generated[name])

    def describe(self) -> dict[str, Any]:
        own = self._describe_file() if self._file else {}
        battles = (self._battles | self._generated).items()
        return {
            "battles": [_describe(*each) | (own if each[0] == _OWN else {}) for each in battles],
            "opponents": list(map(asdict, self._opponents.values())),
            "battle": self.first_battle,
            "opponent": self.first_opponent,
            "staff": self.staff,
        }

    def _describe_file(self) -> dict[str, Any]:
        """With an ``error``, the rest describes the last version that could be read."""
        error = None
        try:
            self.latest(_OWN)
        except Refusal as refusal:
            error = str(refusal)
        return {"file": str(self._file), "edition": self._edition, "error": error}

    def _admit(self, name_or_path: str) -> str:
        path = find_scenario(name_or_path)
        for name in self._battles:
            if find_scenario(name).resolve() == path.resolve():
                return name
        self._file, self._battles = path, {_OWN: load_scenario(path)} | self._battles
        return _OWN


@lru_cache(maxsize=4)
def setup_of(scenario: Scenario) -> Setup:
    return prepare(scenario)


def describe_battle(scenario: Scenario) -> dict[str, Any]:
    forces = []
    for number, force in enumerate(number_forces(scenario)):
        post = {"hex": force.source.hex} if isinstance(force.source, Unit) else {}
        forces.append(describe_force(scenario.rules, number, force) | post)
    briefings = [side.briefing for side in scenario.sides]
    return describe_battlefield(scenario) | {"briefings": briefings, "forces": forces}


def _describe(name: str, scenario: Scenario) -> dict[str, Any]:
    return {
        "id": name,
        "name": scenario.name,
        "width": scenario.ground.width,
        "height": scenario.ground.height,
        "turns": scenario.turns,
        "units": scenario.unit_count,
        "sides": [side.name for side in scenario.sides],
    }
