"""Many battles in lockstep, with arrays in and out. One step is one echelon."""

import math
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.battle.battles import REWARDS, Battles
from strada.battle.decisions import ACTIONS, Decisions
from strada.battle.setup import prepare
from strada.envs import observations
from strada.envs.roles import cast_agents, chosen_echelons, chosen_sides
from strada.errors import StradaError
from strada.players.names import load_player
from strada.players.player import Player
from strada.players.rows import rows_of
from strada.players.seeds import practice_seeds
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.load import load_scenario


@dataclass(frozen=True, eq=False)
class Step:
    """A row for each order that is wanted now, and what the last step brought every agent."""

    turn: int
    echelon: str
    battle: NDArray[np.intp]  # [row]
    agent: NDArray[np.intp]  # [row], an index into possible_agents
    observation: NDArray[np.float32]  # [row, feature]
    action_mask: NDArray[np.bool_]  # [row, action]
    rewards: NDArray[np.float32]  # [battle, agent]
    terminated: NDArray[np.bool_]  # [battle, agent]; once true, it stays true
    score: NDArray[np.float64]  # [battle], the attacker's

    @property
    def done(self) -> bool:
        return bool(self.terminated.all())


class BatchEnv:
    """``battles`` battles of one scenario, for trainers that work on arrays.

    ``agents`` names the echelons that are agents and ``side`` their side; by default, all of
    them. The players ``allies`` and ``opponent`` fill the other seats of that side and the other
    side. ``reward`` gives the weight of each kind of reward.
    """

    def __init__(
        self,
        scenario: str | Path,
        battles: int = 1,
        *,
        agents: str | Iterable[str] | None = None,
        side: str | None = None,
        opponent: str | Path | Player = "scripted",
        allies: str | Path | Player = "scripted",
        reward: Mapping[str, float] | None = None,
        threads: int | None = None,
    ) -> None:
        if not isinstance(battles, int | np.integer) or battles < 1:
            raise StradaError(f"Cannot run {battles!r} battles. Give a whole number, at least 1.")
        self.setup = prepare(load_scenario(str(scenario)))
        self._echelons = chosen_echelons(agents)
        self._sides = chosen_sides(side, self.setup.scenario)
        if len(self._sides) == 2 and opponent != "scripted":
            raise StradaError("The agents hold both sides. To meet an opponent, give them a side.")
        self._opponent, self._allies = _as_player(opponent), _as_player(allies)
        self._weights = _weights({"score": 1.0} if reward is None else reward)
        self._size, self._threads = battles, threads

        self.roles, self._forces = cast_agents(self.setup, self._echelons, self._sides)
        self.possible_agents = list(self.roles)
        self._agent_of_force = np.full(len(self.setup.forces), -1)
        self._agent_of_force[self._forces] = np.arange(len(self._forces))

        self._root_seed, self._episode = int(np.random.default_rng().integers(2**63)), 0
        self._battles: Battles | None = None
        self._asked: list[Decisions] = []

    def feature_names(self, echelon: str = "army") -> list[str]:
        """The name of each column of that echelon's observations."""
        return observations.feature_names(chosen_echelons([echelon])[0])

    def reset(self, seed: int | Sequence[int] | None = None) -> Step:
        """Battle ``i`` takes ``seed + i``, or ``seed[i]``. Later unseeded resets follow from it."""
        self._battles = Battles(self.setup, self._seeds(seed), threads=self._threads)
        self._terminated = np.zeros((self._size, len(self._forces)), bool)
        return self._advance(first=0)

    def step(self, actions: ArrayLike) -> Step:
        """One action for each row of the last ``Step``. A masked one leaves the order standing."""
        battles = self.running()
        if self._terminated.all():
            raise StradaError("Every battle is over. Call reset() to start again.")
        rows = [len(asked.force) for asked in self._asked]
        parts = np.split(checked_actions(actions, sum(rows)), np.cumsum(rows)[:-1])
        legal = [
            asked.mask[np.arange(len(part)), part]
            for asked, part in zip(self._asked, parts, strict=True)
        ]
        if not all(each.all() for each in legal):
            warnings.warn("Ignoring an action that the action mask forbids.", stacklevel=1)
        for asked, part, kept in zip(self._asked, parts, legal, strict=True):
            battles.give(asked if kept.all() else rows_of(asked, kept), part[kept])
        return self._advance(first=self._asked[0].echelon + 1)

    def state(self) -> NDArray[np.float32]:
        """The unfogged position of each battle, as ``[battle, feature]``."""
        return self.running().unfogged()

    def running(self) -> Battles:
        if self._battles is None:
            raise StradaError("The environment has not started. Call reset() first.")
        return self._battles

    def _seeds(self, seed: int | Sequence[int] | None) -> list[int]:
        if seed is None:
            self._episode += 1
            return practice_seeds(self._root_seed, self._episode, count=self._size)
        given = [int(each) for each in np.ravel(seed)]
        seeds = list(range(given[0], given[0] + self._size)) if np.ndim(seed) == 0 else given
        if len(seeds) != self._size or min(seeds) < 0:
            raise StradaError(f"Give one seed, or one for each of {self._size} battles, from 0 up.")
        self._root_seed, self._episode = seeds[0], 0
        return [each % 2**63 for each in seeds]

    def _advance(self, first: int) -> Step:
        """Plays on from that echelon, until it is the agents' turn again."""
        battles, rewards = self.running(), np.zeros(self._terminated.shape, np.float32)
        echelon = next((each for each in self._echelons if each >= first), None)
        if echelon is None:
            self._fill_seats(range(first, len(Echelon)))
            battles.resolve()
            earned = battles.rewards()[:, self._forces] * self._weights
            rewards = np.where(self._terminated, rewards, earned.sum(axis=2))
            ended = battles.eliminated[:, self._forces] | battles.over[:, None]
            self._terminated = self._terminated | ended
            first, echelon = 0, self._echelons[0]
        self._fill_seats(range(first, echelon + 1))
        self._asked = [battles.decisions(echelon, side, every_turn=True) for side in self._sides]
        return Step(
            turn=battles.turn,
            echelon=echelon.name.lower(),
            battle=np.concatenate([asked.battle for asked in self._asked], dtype=np.intp),
            agent=self._agent_of_force[np.concatenate([asked.force for asked in self._asked])],
            observation=observations.flattened(self._asked),
            action_mask=np.concatenate([asked.mask for asked in self._asked]),
            rewards=rewards,
            terminated=self._terminated.copy(),
            score=np.array(battles.score, np.float64),
        )

    def _fill_seats(self, echelons: Iterable[int]) -> None:
        battles = self.running()
        if battles.finished:
            return
        for echelon in map(Echelon, echelons):
            for side in (ATTACKER, DEFENDER):
                if side not in self._sides:
                    self._opponent.command(battles, echelon, side)
                elif echelon not in self._echelons:
                    self._allies.command(battles, echelon, side)


def checked_actions(actions: ArrayLike, rows: int) -> NDArray[np.int64]:
    given = np.asarray(actions)
    if given.shape != (rows,):
        raise StradaError(f"Expected {rows} actions, one for each row, but got {given.shape}.")
    if rows and (given.dtype.kind not in "iu" or given.min() < 0 or given.max() >= ACTIONS):
        raise StradaError(f"An action is a whole number from 0 to {ACTIONS - 1}; got {given}.")
    return given.astype(np.int64)


def _as_player(player: str | Path | Player) -> Player:
    return load_player(str(player)) if isinstance(player, str | Path) else player


def _weights(reward: Mapping[str, float]) -> NDArray[np.float32]:
    if (
        not isinstance(reward, Mapping)
        or not reward
        or set(reward) - set(REWARDS)
        or not all(isinstance(each, Real) and math.isfinite(each) for each in reward.values())
    ):
        raise StradaError(
            f"Cannot pay the reward {reward!r}. Give weights to some of {', '.join(REWARDS)}, "
            "as in {'score': 1.0, 'order': 0.2}."
        )
    return np.array([reward.get(kind, 0.0) for kind in REWARDS], np.float32)
