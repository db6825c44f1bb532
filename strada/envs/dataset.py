"""Games as Parquet files for offline learning: one file an echelon, and one row an order."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow.parquet import ParquetWriter

from strada import __version__
from strada.battle.setup import Setup
from strada.envs.batch import BatchEnv
from strada.envs.battle_mix import BattleMix, battle_from, setup_of, weighted_choice
from strada.envs.expert import with_random_actions
from strada.players.player import Player
from strada.players.seeds import practice_seeds, rng_for
from strada.players.step import Step
from strada.progress import Progress
from strada.resources import drafted_together
from strada.rules.terms import SIDE_NAMES, Echelon

FORMAT = 1
Columns = dict[str, NDArray[Any]]

_ORDERS_AT_ONCE = 20_000  # at most; a batch's rows are held until its games end
_GAMES_AT_ONCE = 16


@dataclass(frozen=True)
class Dataset:
    """``options`` are the batch environment's. ``random_rate`` of the actions are random."""

    battles: BattleMix
    player: Player
    opponent: Player
    echelons: Sequence[Echelon]
    sides: Sequence[int]
    games: int
    seed: int
    random_rate: float
    options: Mapping[str, Any]

    def write(self, paths: Mapping[str, Path], progress: Progress) -> dict[str, int]:
        """Gives the number of rows written to each echelon's path."""
        counts, writers, done = dict.fromkeys(paths, 0), {}, 0
        progress(done, self.games)
        with drafted_together(paths.values()) as files, ExitStack() as stack:
            drafts = dict(zip(paths, files, strict=True))
            for env, seeds in self._batches():
                for echelon, columns in self._play(env, seeds).items():
                    columns["game"] += done
                    table = pa.table({name: _arrow(own) for name, own in columns.items()})
                    if echelon not in writers:
                        schema = table.schema.with_metadata(self._metadata(env, echelon))
                        writer = ParquetWriter(
                            drafts[echelon], schema, compression="zstd", write_page_checksum=True
                        )
                        writers[echelon] = stack.enter_context(writer)
                    writers[echelon].write_table(table)
                    counts[echelon] += len(table)
                progress(done := done + len(seeds), self.games)
        return counts

    def _batches(self) -> Iterator[tuple[BatchEnv, list[int]]]:
        """Each battle that is drawn is played from every side, on the same seeds."""
        left = self.games
        while left:
            (map_seed,) = practice_seeds("dataset", self.seed, left, "map", count=1)
            source = weighted_choice(self.battles, rng_for(map_seed))
            setup = setup_of(battle_from(source, map_seed))
            room = _ORDERS_AT_ONCE // (len(setup.forces) * setup.scenario.turns // 2)
            count = min(max(room, 1), _GAMES_AT_ONCE, math.ceil(left / len(self.sides)))
            seeds = practice_seeds("dataset", self.seed, left, count=count)
            for side in self.sides:
                if own := seeds[:left]:
                    yield self._environment(setup, side, len(own)), own
                    left -= len(own)

    def _environment(self, setup: Setup, side: int, games: int) -> BatchEnv:
        return BatchEnv(
            setup,
            games,
            agents=[echelon.name for echelon in self.echelons],
            side=SIDE_NAMES[side],
            opponent=self.opponent,
            allies=self.player,
            expert=self.player,
            terminate="battle",
            **self.options,
        )

    def _play(self, env: BatchEnv, seeds: list[int]) -> dict[str, Columns]:
        step, rng = env.reset(seeds), rng_for("dataset", seeds[0], env.possible_agents[0])
        earned = np.zeros(step.rewards.shape)
        parts: dict[str, list[Columns]] = {echelon.name.lower(): [] for echelon in self.echelons}
        while not step.done:
            assert step.expert is not None
            actions = with_random_actions(step.expert, step.action_mask, self.random_rate, rng)
            parts[step.echelon].append(_decisions(step, actions, earned))
            step = env.step(actions)
            earned += step.rewards
        return {
            echelon: _trajectories(own, env, seeds, earned, step) for echelon, own in parts.items()
        }

    def _metadata(self, env: BatchEnv, echelon: str) -> dict[str, str]:
        shapes = env.observed_shapes(echelon)
        about = {
            "format": FORMAT,
            "strada": __version__,
            "echelon": echelon,
            "player": self.player.name,
            "opponent": self.opponent.name,
            "seed": self.seed,
            "random_rate": self.random_rate,
            **{name: self.options[name] for name in ("ask", "reward")},
            "feature_names": env.feature_names(echelon),
            "shapes": shapes,
            "channel_names": {name: env.channel_names(name) for name in shapes},
        }
        return {"strada": json.dumps(about)}


def _decisions(step: Step, actions: NDArray[np.int64], earned: NDArray[np.float64]) -> Columns:
    assert step.expert is not None
    return {
        "game": step.battle,
        "agent": step.agent,
        "turn": np.full(len(actions), step.turn),
        "observation": step.observation,
        **step.observed,
        "action_mask": step.action_mask,
        "action": actions,
        "expert": step.expert,
        "earned": earned[step.battle, step.agent],
    }


def _trajectories(
    parts: list[Columns], env: BatchEnv, seeds: list[int], earned: NDArray[np.float64], end: Step
) -> Columns:
    """Sorted by game, agent and turn, so that the next row is the agent's next order."""
    rows = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    order = np.lexsort((rows["turn"], rows["agent"], rows["game"]))
    rows = {name: column[order] for name, column in rows.items()}
    game, agent, before = rows.pop("game"), rows.pop("agent"), rows.pop("earned")
    last = (np.diff(game, append=-1) != 0) | (np.diff(agent, append=-1) != 0)
    at_end = earned[game, agent]
    roles = list(env.roles.values())
    return {
        "game": game,
        "scenario": np.full(len(game), env.scenario_name),
        "seed": np.array(seeds)[game],
        "side": np.full(len(game), roles[0].side),
        "agent": np.array(env.possible_agents)[agent],
        "recipient": np.array([role.recipient for role in roles])[agent],
        **rows,
        "reward": (np.where(last, at_end, np.roll(before, -1)) - before).astype(np.float32),
        "return": (at_end - before).astype(np.float32),
        "terminated": last,
        "score": end.score[game],
    }


def _arrow(column: NDArray[Any]) -> Any:
    if column.ndim == 1:
        return pa.array(column)
    return pa.FixedSizeListArray.from_arrays(pa.array(column.ravel()), math.prod(column.shape[1:]))
