"""Playing many games, on this machine's cores or on a Ray cluster."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strada.arena.recording import record
from strada.commanders.player import Player
from strada.commanders.turns import give_orders, play_out
from strada.game.battles import Battles
from strada.game.replay import encode_replay
from strada.game.setup import Setup
from strada.resources import write_atomically

# A network's arithmetic can round differently in another batch, so batches never depend on
# how many workers there are.
BATCH = 64

# ``score`` and ``result`` are the attacker's, and ``losses`` each side's share of its men.
OUTCOME = np.dtype([("score", "f8"), ("result", "i8"), ("losses", "f8", 2), ("unit_turns", "i8")])
Outcomes = NDArray[np.void]
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Series:
    """One game for each seed, with the same two players in the same roles."""

    setup: Setup
    attacker: Player
    defender: Player
    seeds: Sequence[int]
    replay_paths: Sequence[Path] = ()  # one for each seed, or none

    def batches(self) -> Iterator["Series"]:
        for start in range(0, len(self.seeds), BATCH):
            part = slice(start, start + BATCH)
            yield replace(self, seeds=self.seeds[part], replay_paths=self.replay_paths[part])


@dataclass(frozen=True)
class Played:
    outcomes: Outcomes
    replays: list[bytes] = field(default_factory=list)


def play_series(
    all_series: Sequence[Series],
    *,
    workers: int | None = None,
    address: str | None = None,
    progress: Progress | None = None,
) -> list[Outcomes]:
    """The outcome of every game, by series. ``progress`` hears of games played and to play."""
    for series in all_series:
        # One round of orders lets a player make its plan, or fail, once and on this machine.
        rehearsal = Battles(series.setup, series.seeds[:1], threads=workers)
        give_orders(rehearsal, series.attacker, series.defender)
    batches = [batch for series in all_series for batch in series.batches()]
    if address is None:
        results = (play_batch(batch, workers) for batch in batches)
    else:
        from strada.arena.fan_out import play_on_cluster  # it imports Ray

        results = play_on_cluster(batches, address)

    sizes = [len(series.seeds) for series in all_series]
    outcomes: list[Outcomes] = []
    with closing(results):
        for batch, played in zip(batches, results, strict=True):
            for path, replay in zip(batch.replay_paths, played.replays, strict=True):
                write_atomically(path, replay)
            outcomes.append(played.outcomes)
            if progress:
                progress(sum(map(len, outcomes)), sum(sizes))
    return np.split(np.concatenate(outcomes), np.cumsum(sizes)[:-1])


def play_batch(batch: Series, threads: int | None) -> Played:
    battles = Battles(batch.setup, batch.seeds, events=bool(batch.replay_paths), threads=threads)
    replays = []
    if batch.replay_paths:
        replays = [encode_replay(each) for each in record(battles, batch.attacker, batch.defender)]
    else:
        play_out(battles, batch.attacker, batch.defender)
    outcomes = np.empty(len(batch.seeds), OUTCOME)
    outcomes["score"], outcomes["result"] = battles.score, battles.results
    outcomes["losses"], outcomes["unit_turns"] = battles.losses, battles.unit_turns
    return Played(outcomes, replays)
