"""A playtest: which games it takes, and all that they showed."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from strada.battle.battles import Battles
from strada.battle.replay import Replay
from strada.battle.setup import Setup
from strada.evaluation.matches import BATCH, Series, run_batches
from strada.evaluation.recording import record
from strada.lab.playtest.comparison import Comparison, compare
from strada.lab.playtest.game_log import GameLog, log_batch
from strada.lab.playtest.panel import MOST_GAMES, MOST_SEARCHED_GAMES, SEARCHED_AT_ONCE, Panel
from strada.players.plan import Planner
from strada.players.plan_search import Plan
from strada.players.player import Player
from strada.players.scripted import SCRIPTED
from strada.progress import Progress

_FORCES_IN_A_BATCH = 20_000  # each needs room for its events


@dataclass(frozen=True)
class PanelResult:
    """One of the panel on one side, against the script."""

    player: str
    side: int
    games: GameLog
    plan: Plan | None = None  # the timetable that it followed


@dataclass(frozen=True)
class Playtest:
    setup: Setup
    players: tuple[Player, Player]
    games: GameLog  # between those two
    panel_results: tuple[PanelResult, ...] = ()
    comparison: Comparison | None = None

    @property
    def logs(self) -> list[GameLog]:
        """Every game of this scenario, once."""
        return list(dict.fromkeys([self.games, *(entry.games for entry in self.panel_results)]))

    def notable_games(self) -> dict[str, int]:
        """Their numbers, by the attacker's score."""
        ranked = np.argsort(self.games.outcomes["score"], kind="stable").tolist()
        if len(ranked) == 1:
            return {"only": 0}
        return {"typical": ranked[len(ranked) // 2], "best": ranked[-1], "worst": ranked[0]}

    def replays(self) -> dict[str, Replay]:
        """The notable games, played again for the record."""
        notable = self.notable_games()
        seeds = self.games.seeds[list(notable.values())]
        battles = Battles(self.setup, seeds, events=True, threads=None)
        return dict(zip(notable, record(battles, *self.players), strict=True))


def playtest(
    setup: Setup,
    attacker: Player,
    defender: Player,
    seeds: Sequence[int],
    panel: Panel,
    other: Setup | None = None,
    *,
    workers: int | None = None,
    address: str | None = None,
    progress: Progress | None = None,
) -> Playtest:
    """The named players get all the seeds, here and on ``other``; the panel gets the first few."""
    named = _series(setup, attacker, defender, seeds)
    matches = {_key(named): named}
    seats = []
    for player in panel.players:
        few = seeds[: MOST_SEARCHED_GAMES if _searches(player) else MOST_GAMES]
        both = _series(setup, player, SCRIPTED, few), _series(setup, SCRIPTED, player, few)
        for side, series in enumerate(both):
            matches.setdefault(_key(series), series)
            seats.append((player, side, _key(series)))
    compared = [_series(other, attacker, defender, seeds)] if other else []

    all_series = [*matches.values(), *compared]
    parts: list[list[GameLog]] = [[] for _ in all_series]
    with closing(run_batches(log_batch, all_series, workers, address, progress)) as results:
        for number, _, part in results:
            parts[number].append(part)
    logs = list(map(GameLog.joined, parts))

    played = dict(zip(matches, logs, strict=False))
    panel_results = tuple(
        PanelResult(player.name, side, played[key], _plan_of(player, setup, side))
        for player, side, key in seats
    )
    found = Playtest(setup, (attacker, defender), logs[0], panel_results)
    if other is None:
        return found
    change = compare(other.scenario, logs[-1], setup.scenario, logs[0])
    return replace(found, comparison=change)


def _series(setup: Setup, attacker: Player, defender: Player, seeds: Sequence[int]) -> Series:
    size = min(BATCH, max(_FORCES_IN_A_BATCH // len(setup.forces), 1))
    if _searches(attacker) or _searches(defender):
        size = min(size, SEARCHED_AT_ONCE)
    return Series(setup, attacker, defender, seeds, batch_size=size)


def _key(series: Series) -> tuple[str, str]:
    return series.attacker.name, series.defender.name


def _searches(player: Player) -> bool:
    return player.name.partition("@")[0] == "search"


def _plan_of(player: Player, setup: Setup, side: int) -> Plan | None:
    return player.plan(setup, side) if isinstance(player, Planner) else None
