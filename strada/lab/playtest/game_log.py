"""Playing games while noting what a designer wants to know of them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.board import distances
from strada.battle.results import DRAW, is_victory
from strada.battle.setup import Setup
from strada.command.reasons import IN_RESERVE, RETURN
from strada.evaluation.matches import Outcomes, Series, outcomes_of
from strada.evaluation.statistics import Interval, share_interval
from strada.lab.playtest.invariants import Breach, breaches
from strada.lab.playtest.score_check import counted_after, ways_out
from strada.players.turns import play_turn
from strada.rules.codes import AWAITED, NONE, PRESENT, ROUTED, WAIT
from strada.rules.events import EventKind
from strada.rules.records import State
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.clock import MINUTES_PER_TURN
from strada.scenario.model import Scenario

REACH = 2  # hexes from an objective at which troops threaten it: a musket's range
_BLOWS = (EventKind.DEFENSIVE_FIRE, EventKind.FIRE, EventKind.ASSAULT, EventKind.CHARGE)


@dataclass(frozen=True, eq=False)
class GameLog:
    """Games between two players. Turn 0 is the deployment; a game that ends early stands still."""

    players: tuple[str, str]
    seeds: NDArray[np.uint64]
    outcomes: Outcomes
    turns: NDArray[np.int64]  # [game], played
    quit_on: NDArray[np.int64]  # [game]: the turn after which an army quit the field, or 0
    scores: NDArray[np.float64]  # [game, turn]
    holders: NDArray[np.int8]  # [game, turn, objective]
    reached: NDArray[np.bool_]  # [game, side, objective]: unrouted troops came near in time
    fought: NDArray[np.bool_]  # [game, formation]: it fired a shot or was in a melee
    men_fought: NDArray[np.int32]  # [game, side]: of the units that did, at full strength
    in_reserve: NDArray[np.bool_]  # [game, formation]: for most of the turns before an army quit
    men_lost: NDArray[np.int32]  # [game, formation]
    men_arrived: NDArray[np.int32]  # [game, force], at full strength
    men_kept_out: NDArray[np.int32]  # [game, formation]: see ``_kept_out``
    men_exited: NDArray[np.int32]  # [game, turn, exit], so far
    steps: NDArray[np.int16]  # [game, formation]: those of its plan that ended
    blows: NDArray[np.float64]  # [hex]: the volleys and assaults that it received, in all games
    fallen: NDArray[np.float64]  # [side, hex]: men lost, by where their unit ended the turn
    breaches: tuple[Breach, ...]  # the first of each rule in each game

    def __len__(self) -> int:
        return len(self.seeds)

    @property
    def contested(self) -> NDArray[np.bool_]:
        """By game and objective."""
        return np.asarray(self.reached.all(axis=1))

    def exited_share(self, scenario: Scenario, side: int) -> NDArray[np.float64]:
        """By game, of the men that the side brought onto the map."""
        own = [each.side == side for each in scenario.exits]
        return np.asarray(self.men_exited[:, -1] @ own / self.men_arrived[:, side].clip(min=1))

    def fought_share(self, side: int) -> NDArray[np.float64]:
        """By game, of the men that the side brought onto the map."""
        return np.asarray(self.men_fought[:, side] / self.men_arrived[:, side].clip(min=1))

    def losses_an_hour(self, side: int) -> NDArray[np.float64]:
        """By game, over the hours that it lasted."""
        hours = self.turns.clip(min=1) * MINUTES_PER_TURN / 60
        return np.asarray(self.outcomes["losses"][:, side] / hours)

    def wins(self, side: int) -> NDArray[np.bool_]:
        return is_victory(self.outcomes["result"], side)

    def win_rate(self, side: int) -> Interval:
        return share_interval(self.wins(side))

    @property
    def draw_rate(self) -> Interval:
        return share_interval(self.outcomes["result"] == DRAW)

    @classmethod
    def joined(cls, parts: Sequence["GameLog"]) -> "GameLog":
        of_all_games = ("players", "blows", "fallen", "breaches")
        by_game = [field.name for field in fields(cls) if field.name not in of_all_games]
        return cls(
            players=parts[0].players,
            **{name: np.concatenate([getattr(part, name) for part in parts]) for name in by_game},
            blows=np.sum([part.blows for part in parts], axis=0),
            fallen=np.sum([part.fallen for part in parts], axis=0),
            breaches=tuple(breach for part in parts for breach in part.breaches),
        )


def decided_on(scenario: Scenario, games: GameLog) -> NDArray[np.int64]:
    """By game, the last turn on which the winner or an objective's holder changed, or men left.

    A game in which an army quit the field was decided then.
    """
    leader = np.sign(np.searchsorted(scenario.victory, games.scores, side="right") - DRAW)
    changed = (np.diff(leader) != 0) | np.diff(games.holders, axis=1).any(axis=2)
    changed |= np.diff(games.men_exited, axis=1).any(axis=2)
    last_change = (changed * np.arange(1, scenario.turns + 1)).max(axis=1)
    return np.asarray(np.where(games.quit_on, games.quit_on, last_change), np.int64)


def decided_by(scenario: Scenario, games: GameLog, percent: int) -> int:
    """The turn by which that many of the games are decided."""
    return int(np.percentile(decided_on(scenario, games), percent, method="inverted_cdf"))


def log_batch(batch: Series, threads: int) -> GameLog:
    setup = batch.setup
    battles = Battles(setup, batch.seeds, events=True, threads=threads)
    logger = _Logger(battles)
    for _ in range(setup.scenario.turns):
        before = _without_events(battles.state)
        if not battles.finished:
            play_turn(battles, batch.attacker, batch.defender)
            logger.note_fighting(before)
        logger.note_position(before)
    lost = setup.board.roster["men"] - battles.state.forces["men"]
    men = setup.board.roster["men"][setup.units]
    arrived = men * (logger.units["status"] != AWAITED)
    return GameLog(
        players=(batch.attacker.name, batch.defender.name),
        seeds=battles.seeds,
        outcomes=outcomes_of(battles),
        turns=battles.state.tallies["turn"].astype(np.int64),
        quit_on=battles.state.tallies["quit_on"].max(axis=1),
        men_fought=_by_formation(setup, men * logger.fought)[:, [ATTACKER, DEFENDER]],
        in_reserve=logger.reserve_lead > 0,
        scores=np.stack(logger.scores, axis=1),
        holders=np.stack(logger.holders, axis=1),
        reached=logger.reached,
        fought=_by_formation(setup, logger.fought) > 0,
        men_lost=_by_formation(setup, lost[:, setup.units]),
        men_arrived=np.hstack([_by_formation(setup, arrived), arrived], dtype=np.int32),
        men_kept_out=_by_formation(setup, men * _kept_out(battles)),
        men_exited=np.stack(logger.exited, axis=1),
        steps=battles.state.forces["step"][:, : setup.units.start].astype(np.int16),
        blows=logger.blows,
        fallen=logger.fallen,
        breaches=tuple(logger.breaches.values()),
    )


class _Logger:
    def __init__(self, battles: Battles) -> None:
        self.battles, setup = battles, battles.setup
        self.units = battles.state.forces[:, setup.units]  # a view, which follows the games
        self.sides = setup.board.roster["side"][setup.units]
        self.scores: list[NDArray[np.float64]] = []
        self.holders: list[NDArray[np.int8]] = []
        self.exited: list[NDArray[np.int32]] = []
        self.fought = np.zeros(self.units.shape, np.bool_)
        # The turns that each formation spent in reserve, less those that it did not.
        self.reserve_lead = np.zeros((len(battles), setup.units.start), np.int32)
        self.blows = np.zeros(len(setup.board.hexes))
        self.fallen = np.zeros((2, len(setup.board.hexes)))
        self.breaches: dict[tuple[str, int], Breach] = {}
        self._near = _near_objectives(setup)
        self.reached = np.zeros((len(battles), 2, len(setup.board.objectives)), np.bool_)
        self.note_position(_without_events(battles.state))

    def note_position(self, before: State) -> None:
        setup = self.battles.setup
        exits, left = setup.board.exits, self.units["men"] * self.units["exited"]
        way_out = ways_out(setup, self.battles.state)
        by = (way_out[..., None] == exits["hex"]) & (self.sides[:, None] == exits["side"])
        self.exited.append((left[..., None] * by).sum(axis=1, dtype=np.int32))
        self.scores.append(self.battles.score)
        self.holders.append(self.battles.state.flags["holder"].copy())
        able = (self.units["status"] == PRESENT) & (self.units["cohesion"] != ROUTED)
        near = self._near.take(self.units["hex"], axis=0, mode="clip") & able[..., None]
        near &= (before.tallies["turn"][:, None] < counted_after(setup.scenario))[:, None]
        for side in (ATTACKER, DEFENDER):
            self.reached[:, side] |= near[:, self.sides == side].any(axis=1)
        for breach in breaches(before, self.battles):
            self.breaches.setdefault((breach.rule, breach.seed), breach)

    def note_fighting(self, before: State) -> None:
        self.fought |= self.units["fired"] | self.units["fought"]
        if self.battles.setup.board.frames["has_will"][0]:  # only then does keeping fresh pay
            self._note_reserves(before)
        lost = before.forces["men"][:, self.battles.setup.units] - self.units["men"]
        game, unit = np.nonzero(lost > 0)
        np.add.at(self.fallen, (self.sides[unit], self.units["hex"][game, unit]), lost[game, unit])

        counts = self.battles.state.tallies["events"]
        events = self.battles.state.events[:, : counts.max()]
        struck = (np.arange(counts.max()) < counts[:, None]) & np.isin(events["kind"], _BLOWS)
        self.blows += np.bincount(events["hex"][struck], minlength=len(self.blows))

    def _note_reserves(self, before: State) -> None:
        formations = before.forces[:, : self.battles.setup.units.start]
        held = (formations["posture"] == WAIT) | np.isin(formations["reason"], (IN_RESERVE, RETURN))
        undecided = ~(before.tallies["over"] | before.tallies["quit_on"].any(axis=1))
        counted = (formations["status"] == PRESENT) & undecided[:, None]
        self.reserve_lead += counted * np.where(held, 1, -1)


def _kept_out(battles: Battles) -> NDArray[np.bool_]:
    """By game and unit: it has left, it was never called or needed, or a plan has it wait."""
    forces, roster = battles.state.forces, battles.setup.board.roster
    waiting = (forces["bound_by"] != NONE) & (forces["posture"] == WAIT)
    for number, parent in enumerate(roster["parent"].tolist()):
        if parent != NONE:
            waiting[:, number] |= waiting[:, parent]
    too_late = battles.broke.any(axis=1, keepdims=True) & (roster["arrives"] > 0)
    uncalled = (forces["status"] == AWAITED) & (roster["arrival"] != NONE) | too_late
    return np.asarray(waiting | uncalled | forces["exited"])[:, battles.setup.units]


def _without_events(state: State) -> State:
    return state._replace(events=state.events[:, :0]).select(np.arange(len(state.tallies)))


def _near_objectives(setup: Setup) -> NDArray[np.bool_]:
    """By hex and objective."""
    hexes, places = setup.board.hexes, setup.board.objectives["hex"]
    return np.asarray(distances(hexes, np.arange(len(hexes))[:, None], places) <= REACH)


def _by_formation(setup: Setup, by_unit: NDArray[np.generic]) -> NDArray[np.int32]:
    totals = np.zeros((len(by_unit), len(setup.forces)), np.int32)
    totals[:, setup.units] = by_unit
    roster = setup.board.roster
    for number in reversed(range(setup.units.start)):
        totals[:, number] = totals[:, roster["first"][number] : roster["end"][number]].sum(axis=1)
    return totals[:, : setup.units.start].copy()
