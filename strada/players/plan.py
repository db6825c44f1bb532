"""``plan``: fixed army orders, found once for each scenario and side and kept in the cache."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from strada.battle.battles import Battles
from strada.battle.setup import Setup
from strada.players.plan_search import GAMES, Plan, best_plan, follow
from strada.players.scripted import SCRIPTED
from strada.progress import tell
from strada.resources import is_intact, with_checksum, write_atomically
from strada.rules.terms import SIDE_NAMES, Echelon
from strada.scenario.model import Scenario

_FORMAT = 1
_PACKAGE = Path(__file__).parents[1]
_WHAT_PLAY_DEPENDS_ON = ("players", "battle", "scenario", "command", "rules", "analysis", "hexmap")


@dataclass(frozen=True)
class Planner:
    name: str = "plan"
    # Plans travel with the player, so that a remote worker does not search again.
    _plans: dict[str, Plan] = field(default_factory=dict)

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon == Echelon.ARMY:
            follow(battles, side, [self.plan(battles.setup, side)], np.zeros(len(battles), np.intp))
        else:
            SCRIPTED.command(battles, echelon, side)

    def plan(self, setup: Setup, side: int) -> Plan:
        key = f"{_scenario_digest(setup.scenario)}-{side}"
        if key not in self._plans:
            path = user_cache_path("strada") / "plans" / _engine_digest() / f"{key}.json"
            self._plans[key] = _read(path) or _search(setup, side, path)
        return self._plans[key]


def _read(path: Path) -> Plan | None:
    """A missing or damaged plan is simply searched for again."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] == _FORMAT and is_intact(stored):
            return Plan(np.array(stored["turns"], np.int64), np.array(stored["orders"], np.int64))
    except (OSError, ValueError, KeyError, TypeError):
        pass
    return None


def _search(setup: Setup, side: int, path: Path) -> Plan:
    role = SIDE_NAMES[side]
    tell(f"Planning as the {role}, in {GAMES:,} games; later runs reuse it.")
    plan = best_plan(setup, side)
    stored = {"format": _FORMAT, "turns": plan.turns.tolist(), "orders": plan.orders.tolist()}
    try:
        write_atomically(path, json.dumps(with_checksum(stored)))
    except OSError as error:
        tell(f"The plan could not be kept in {path.parent}: {error.strerror}.")
    return plan


@lru_cache(maxsize=16)
def _scenario_digest(scenario: Scenario) -> str:
    whole = json.dumps([scenario.document, scenario.rules], sort_keys=True, default=dict)
    return hashlib.sha256(whole.encode()).hexdigest()[:24]


@cache
def _engine_digest() -> str:
    sources = []
    for name in _WHAT_PLAY_DEPENDS_ON:
        sources += sorted([*(_PACKAGE / name).glob("*.py"), *(_PACKAGE / name).glob("*/*.py")])
        sources += sorted((_PACKAGE / name).glob("*.yaml"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
