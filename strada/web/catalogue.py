"""The battles and players that a server offers. A request can only choose among them."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from strada.battle.forces import number_forces
from strada.battle.setup import Setup, prepare
from strada.evaluation.balance import balance
from strada.players.names import load_player
from strada.players.player import Player
from strada.scenario.load import load_scenario, scenario_from_document, shipped_scenarios
from strada.scenario.model import Scenario, Unit
from strada.web.refusal import NotFound
from strada.web.requests import NewBattle
from strada.web.viewer.battlefield import describe_battlefield, describe_force

_SIZES = {"small": ((22, 16), 30), "medium": ((34, 22), 80), "large": ((48, 32), 170)}
_MOST_GENERATED = 16


@dataclass(frozen=True)
class Opponent:
    name: str  # as a player
    title: str
    about: str
    grade: int = 0  # from 1; 0 where it has not been measured


# Weakest first. ``docs/playing.md`` has the league that ranks them.
GRADED = (
    Opponent("random", "Recruit", "Orders at random. Learn the controls here.", 1),
    Opponent("random@army", "Ditherer", "Good officers, under a chief with no plan.", 2),
    Opponent("rush", "Hothead", "Throws everything at the richest objective.", 3),
    Opponent("scripted", "Veteran", "Fights by the book, and keeps a reserve.", 4),
    Opponent("learned", "Marshal", "A chain of command trained under the classic rules.", 5),
)


class Catalogue:
    def __init__(
        self, scenario: str | None, against: str | None, staff: str, predict: Callable[[Setup], Any]
    ) -> None:
        self._predict = predict
        shipped = [(name, load_scenario(name)) for name in shipped_scenarios()]
        self._battles = dict(sorted(shipped, key=lambda entry: entry[1].unit_count))
        self._generated: OrderedDict[str, Scenario] = OrderedDict()
        self.first_battle = self._admit(load_scenario(scenario)) if scenario else "borodino"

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

    def forecast(self, name: str) -> dict[str, Any]:
        prediction = self._predict(setup_of(self.battle(name)))
        return {key: getattr(prediction, key) for key in ("score", "error", "result", "cautions")}

    def player(self, name: str) -> Player:
        """Trained commanders are opened when first needed, since torch is slow to start."""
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
        return {
            "battles": [_describe(*each) for each in (self._battles | self._generated).items()],
            "opponents": list(map(asdict, self._opponents.values())),
            "battle": self.first_battle,
            "opponent": self.first_opponent,
            "staff": self.staff,
        }

    def _admit(self, scenario: Scenario) -> str:
        for name, shipped in self._battles.items():
            if shipped.document == scenario.document:
                return name
        self._battles = {"own": scenario} | self._battles
        return "own"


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
