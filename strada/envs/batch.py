"""Many battles in lockstep, with arrays in and out. Everything that learns does so from here."""

import copy
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import ACTIONS, BOTH, Decisions
from strada.battle.setup import Setup, prepare
from strada.envs.battle_mix import (
    battle_from,
    is_one_scenario,
    read_battle_mix,
    setup_of,
    weighted_choice,
)
from strada.envs.expert import expert_actions
from strada.envs.observations import (
    PRIVILEGED_FEATURES,
    feature_names,
    privileged_observation,
)
from strada.envs.options import by_echelon, chosen, chosen_sides, switch, whole_number
from strada.envs.rewards import RewardMix, turn_rewards
from strada.errors import StradaError
from strada.observation.raw_layout import CHANNELS, shape_of_row
from strada.players.learned.classic import CLASSIC, ENCODINGS, encoding_named
from strada.players.learned.encoding import Encoding
from strada.players.names import load_player
from strada.players.player import Player
from strada.players.python import PythonPlayer
from strada.players.seats import chosen_echelons
from strada.players.seeds import practice_seeds, rng_for
from strada.players.step import Step, observation_names
from strada.rules.terms import ATTACKER, DEFENDER, SIDE_NAMES, Echelon
from strada.scenario.load import load_scenario

Commanding = str | Path | Player | Callable[[Step], Any]


@dataclass(frozen=True)
class Role:
    side: str
    echelon: str
    recipient: str  # the formation or unit that this agent gives orders to


class BatchEnv:
    """``battles`` games at once, in which one step is one echelon's orders.

    ``scenario`` is one battle, or a list from which each reset draws one. docs/environment.md
    explains the options.
    """

    def __init__(
        self,
        scenario: str | Path | Setup | Sequence[Any] | Mapping[str, Any],
        battles: int = 1,
        *,
        agents: str | Iterable[str] | None = None,
        side: str | None = None,
        opponent: Commanding = "scripted",
        allies: Commanding = "scripted",
        reward: str | Sequence[str] | Mapping[str, Any] | None = None,
        ask: str = "turn",
        terminate: str = "recipient",
        encoding: str | Mapping[str, str | Encoding] = "candidates",
        observe: str | Iterable[str] | Mapping[str, Any] = (),
        expert: Commanding | None = None,
        privileged: bool = False,
        threads: int | None = None,
    ) -> None:
        self._size = whole_number("battles", battles, 1)
        self._wants_privileged = switch("privileged", privileged)
        self._threads = whole_number("threads", threads or 0, 0)
        self._every_turn = chosen("ask", ask, ["turn", "review"]) == "turn"
        self._ends_with_recipient = (
            chosen("terminate", terminate, ["recipient", "battle"]) == "recipient"
        )
        self._echelons = chosen_echelons(agents)
        self._rewards = {e: RewardMix.of(own) for e, own in by_echelon(reward, "score").items()}
        self._observe = {e: observation_names(own) for e, own in by_echelon(observe, ()).items()}
        self._opponent, self._allies = _as_player(opponent), _as_player(allies)
        self._expert = None if expert is None else _as_player(expert)

        if is_one_scenario(scenario):
            scenario = prepare(load_scenario(str(scenario)))
        if isinstance(scenario, Setup):
            self._mix, setup = None, scenario
        else:
            self._mix = read_battle_mix(scenario)
            setup = setup_of(battle_from(self._mix[0][0], seed=0))
        self._sides = chosen_sides(side, None if self._mix else setup.scenario)
        if len(self._sides) == 2 and opponent != "scripted":
            raise StradaError("The agents hold both sides. To meet an opponent, give them a side.")
        self._encodings = {
            echelon: _as_encoding(own, setup, echelon, echelon in self._echelons)
            for echelon, own in by_echelon(encoding, "candidates").items()
        }
        self._list_agents(setup)
        self._root_seed: int | None = None
        self._episode = 0
        self._battles: Battles | None = None

    def feature_names(self, echelon: str = "army") -> list[str]:
        """The name of each column of that echelon's observations."""
        (own,) = chosen_echelons([echelon])
        return feature_names(self._encodings[own], own)

    def channel_names(self, observation: str) -> list[str]:
        """The name of each channel of the ``planes``, the ``units`` or the ``places``."""
        return list(CHANNELS[chosen("observation", observation, list(CHANNELS))])

    def observed_shapes(self, echelon: str = "army") -> dict[str, tuple[int, ...]]:
        """The shape of one row of each observation that was asked for by name."""
        (own,) = chosen_echelons([echelon])
        return {name: shape_of_row(name, own) for name in self._observe[own]}

    def privileged_names(self) -> list[str]:
        return list(PRIVILEGED_FEATURES)

    def reset(self, seed: int | Sequence[int] | None = None) -> Step:
        """Battle ``i`` takes ``seed + i``, or ``seed[i]``. Later unseeded resets follow from it."""
        seeds = self._seeds(seed)
        if self._mix:
            source = weighted_choice(self._mix, rng_for("battle", seeds[0]))
            (map_seed,) = practice_seeds("map", seeds[0], count=1)
            self._list_agents(setup_of(battle_from(source, map_seed)))
        self._battles = Battles(self.setup, seeds, threads=self._threads)
        self._terminated = np.zeros((self._size, len(self._forces)), bool)
        self._privileged: dict[int, NDArray[np.float32]] = {}  # by side, for this turn
        return self._advance(first=0)

    def step(self, actions: ArrayLike) -> Step:
        """One action for each row of the last ``Step``. A masked one leaves the order standing."""
        battles = self.running()
        if self._terminated.all():
            raise StradaError("Every battle is over. Call reset() to start again.")
        asked, given = self.asked, checked_actions(actions, len(self.asked))
        legal = asked.mask[np.arange(len(asked)), given]
        if not legal.all():
            warnings.warn("Ignoring an action that the action mask forbids.", stacklevel=1)
            asked, given = asked.select(legal), given[legal]
        battles.give(asked, given)
        return self._advance(first=asked.echelon + 1)

    def clone(self) -> "BatchEnv":
        """A copy, dice included, that awaits the same actions and then steps on its own."""
        twin = copy.copy(self)
        twin._battles = self.running().copy()
        return twin

    def guess(self, seed: int = 0) -> "BatchEnv":
        """A clone with other dice, and a guess in place of all that the agents cannot see."""
        battles = self.running()
        if len(self._sides) == 2:
            raise StradaError(
                "The agents hold both sides, so nothing is hidden from them all. "
                "To guess, give them a side: attacker or defender."
            )
        seeds = practice_seeds("guess", whole_number("seed", seed, 0), count=self._size)
        (side,) = self._sides
        world = copy.copy(self)
        world._battles, world._privileged = battles.guess(side, seeds), {}
        # The guess drops the enemy's orders, this turn's among them.
        world._fill_seats(range(self.asked.echelon + 1), [1 - side])
        return world

    def state(self) -> NDArray[np.float32]:
        """The unfogged position of each battle, as ``[battle, feature]``."""
        return self.running().unfogged()

    def running(self) -> Battles:
        if self._battles is None:
            raise StradaError("The environment has not started. Call reset() first.")
        return self._battles

    def _list_agents(self, setup: Setup) -> None:
        """One for each recipient of orders, in the order that they act."""
        self.setup, self.scenario_name = setup, setup.scenario.name
        self.roles: dict[str, Role] = {}
        forces = []
        for echelon in self._echelons:
            for side in self._sides:
                for index, force in enumerate(setup.recipients(echelon, side).tolist()):
                    role = Role(SIDE_NAMES[side], echelon.name.lower(), setup.forces[force].name)
                    self.roles[f"{role.side}_{role.echelon}_{index}"] = role
                    forces.append(force)
        self.possible_agents, self._forces = list(self.roles), np.array(forces)
        self._agent_of_force = np.full(len(setup.forces), -1)
        self._agent_of_force[forces] = np.arange(len(forces))

    def _seeds(self, seed: int | Sequence[int] | None) -> list[int]:
        if seed is None:
            if self._root_seed is None:  # drawn late, so that copies play different battles
                self._root_seed = int(np.random.default_rng().integers(2**63))
            self._episode += 1
            return practice_seeds(self._root_seed, self._episode, count=self._size)
        try:
            given = [int(each) for each in np.ravel(seed)]
        except (TypeError, ValueError):
            raise StradaError(f"Cannot use seed={seed!r}. Give a whole number from 0 up.") from None
        seeds = list(range(given[0], given[0] + self._size)) if np.ndim(seed) == 0 else given
        if len(seeds) != self._size or min(seeds) < 0:
            raise StradaError(f"Give one seed, or one for each of {self._size} battles, from 0 up.")
        self._root_seed, self._episode = seeds[0], 0
        return [each % 2**63 for each in seeds]

    def _advance(self, first: int) -> Step:
        """Plays on from that echelon, until it is the agents' turn again."""
        rewards = np.zeros(self._terminated.shape, np.float32)
        echelon = next((each for each in self._echelons if each >= first), None)
        if echelon is None:
            self._fill_seats(range(first, len(Echelon)))
            self._resolve(rewards)
            first, echelon = 0, self._echelons[0]
        self._fill_seats(range(first, echelon + 1))
        return self._ask(echelon, rewards)

    def _fill_seats(
        self, echelons: Iterable[int], sides: Iterable[int] = (ATTACKER, DEFENDER)
    ) -> None:
        battles = self.running()
        if battles.finished:
            return
        for echelon in map(Echelon, echelons):
            for side in sides:
                if side not in self._sides:
                    self._opponent.command(battles, echelon, side)
                elif echelon not in self._echelons:
                    self._allies.command(battles, echelon, side)

    def _resolve(self, rewards: NDArray[np.float32]) -> None:
        battles, before = self.running(), self.running().copy()
        battles.resolve()
        mixes = [self._rewards[echelon] for echelon in self._echelons]
        for side in self._sides:
            earned = turn_rewards(mixes, before, battles, side)
            for echelon, own in zip(self._echelons, earned, strict=True):
                forces = self.setup.recipients(echelon, side)
                rewards[:, self._agent_of_force[forces]] = own[:, forces]
        rewards[self._terminated] = 0
        ended = battles.over[:, None] | (
            battles.eliminated[:, self._forces] & self._ends_with_recipient
        )
        self._terminated, self._privileged = self._terminated | ended, {}

    def _ask(self, echelon: Echelon, rewards: NDArray[np.float32]) -> Step:
        battles, expert, encoding = self.running(), self._expert, self._encodings[echelon]
        side = BOTH if len(self._sides) == 2 else self._sides[0]
        asked = self.asked = encoding.ask(battles, echelon, side, self._every_turn)

        def by_side(column: Callable[[Decisions], Any]) -> Any:
            return np.concatenate(list(map(column, asked.by_side(self.setup.board.roster))))

        listing = encoding.candidate_listing
        return Step(
            turn=battles.turn,
            echelon=echelon.name.lower(),
            battle=asked.battle.copy(),
            agent=self._agent_of_force[asked.force],
            context=asked.context,
            candidates=asked.candidates,
            action_mask=asked.mask.copy(),
            expert=by_side(partial(expert_actions, expert, battles, listing)) if expert else None,
            privileged=by_side(self._privileged_rows) if self._wants_privileged else None,
            rewards=rewards,
            terminated=self._terminated.copy(),
            score=battles.score,
            **battles.observe(asked, self._observe[echelon]),
        )

    def _privileged_rows(self, asked: Decisions) -> NDArray[np.float32]:
        if not len(asked):
            return np.empty((0, len(PRIVILEGED_FEATURES)), np.float32)
        if asked.side not in self._privileged:
            self._privileged[asked.side] = privileged_observation(self.running(), asked.side)
        return self._privileged[asked.side][asked.battle]


def checked_actions(actions: ArrayLike, rows: int) -> NDArray[np.int64]:
    given = np.asarray(actions)
    if given.shape != (rows,):
        raise StradaError(f"Expected {rows} actions, one for each row, but got {given.shape}.")
    if rows and (given.dtype.kind not in "iu" or given.min() < 0 or given.max() >= ACTIONS):
        raise StradaError(f"An action is a whole number from 0 to {ACTIONS - 1}; got {given}.")
    return given.astype(np.int64)


def _as_player(player: object) -> Player:
    if isinstance(player, Player):
        return player
    if callable(player):
        return PythonPlayer.of(getattr(player, "__name__", type(player).__name__), player)
    return load_player(str(player))


def _as_encoding(encoding: object, setup: Setup, echelon: Echelon, is_used: bool) -> Encoding:
    if isinstance(encoding, Encoding):
        return encoding
    name = chosen("encoding", encoding, ENCODINGS)
    if is_used and name == CLASSIC and echelon == Echelon.BRIGADE:
        raise StradaError(
            "The classic encoding stops above the brigade. Leave the brigade out of 'agents', or "
            "name the echelons, as in encoding={'army': 'classic'}."
        )
    return encoding_named(name, setup, echelon) if is_used else Encoding()
