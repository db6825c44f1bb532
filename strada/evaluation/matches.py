"""Playing many games, on this machine's cores or on a Ray cluster."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.replay import encode_replay
from strada.battle.results import is_victory
from strada.battle.setup import Setup
from strada.evaluation.recording import record
from strada.evaluation.statistics import pair_points
from strada.players.player import Player
from strada.players.turns import give_orders, play_out
from strada.progress import Progress
from strada.resources import available_cores, write_atomically
from strada.rules.terms import ATTACKER

# A network's arithmetic can round differently in another batch, so batches never depend on
# how many workers there are.
BATCH = 64

# ``score`` and ``result`` are the attacker's, and ``losses`` and ``exited`` each side's share of
# its men. ``broke`` says which army quit the field.
OUTCOME = np.dtype(
    [
        ("score", "f8"),
        ("result", "i8"),
        ("losses", "f8", 2),
        ("unit_turns", "i8"),
        ("broke", "?", 2),
        ("exited", "f8", 2),
    ]
)
Outcomes = NDArray[np.void]


class _HasOutcomes(Protocol):
    @property
    def outcomes(self) -> Outcomes: ...


Result = TypeVar("Result", bound=_HasOutcomes)


@dataclass(frozen=True)
class Series:
    """One game for each seed, with the same two players in the same roles."""

    setup: Setup
    attacker: Player
    defender: Player
    seeds: Sequence[int]
    replay_paths: Sequence[Path] = ()  # one for each seed, or none
    batch_size: int = BATCH

    def batches(self) -> Iterator["Series"]:
        for start in range(0, len(self.seeds), self.batch_size):
            part = slice(start, start + self.batch_size)
            yield replace(self, seeds=self.seeds[part], replay_paths=self.replay_paths[part])


@dataclass(frozen=True)
class Played:
    outcomes: Outcomes
    replays: list[bytes] = field(default_factory=list)


def play_series(
    all_series: Sequence[Series],
    *,
    paired: bool = False,
    workers: int | None = None,
    address: str | None = None,
    progress: Progress | None = None,
) -> list[Outcomes]:
    """The outcome of every game, by series."""
    outcomes: list[list[Outcomes]] = [[] for _ in all_series]
    results = run_batches(play_batch, all_series, workers, address, progress, paired)
    with closing(results):
        for number, batch, played in results:
            for path, replay in zip(batch.replay_paths, played.replays, strict=True):
                write_atomically(path, replay)
            outcomes[number].append(played.outcomes)
    return [np.concatenate(parts) for parts in outcomes]


def run_batches(
    job: Callable[[Series, int], Result],
    all_series: Sequence[Series],
    workers: int | None,
    address: str | None,
    progress: Progress | None,
    paired: bool = False,
) -> Generator[tuple[int, Series, Result], None, None]:
    """The number of a series, its next batch, and ``job(batch, threads)``.

    ``paired`` series come two by two, with the roles swapped. Their batches alternate, so that
    ``progress`` can hear the win rate in whole pairs.
    """
    for series in all_series:
        # One round of orders lets a player make its plan, or fail, once and on this machine.
        rehearsal = Battles(series.setup, series.seeds[:1], threads=workers)
        give_orders(rehearsal, series.attacker, series.defender)
    numbered = [(n, batch) for n, series in enumerate(all_series) for batch in series.batches()]
    if paired:
        halves = ([each for each in numbered if each[0] % 2 == half] for half in (0, 1))
        numbered = [each for pair in zip(*halves, strict=True) for each in pair]
    batches = [batch for _, batch in numbered]
    if address is None:
        results = _run_here(job, batches, workers or available_cores())
    else:
        from strada.evaluation.fan_out import run_on_cluster  # it imports Ray

        results = run_on_cluster(job, batches, address)

    done, total = 0, sum(len(batch.seeds) for batch in batches)
    win_rate, report = _RunningWinRate(paired), progress or (lambda *_: None)
    report(done, total)
    with closing(results):
        for (number, batch), result in zip(numbered, results, strict=True):
            yield number, batch, result
            done += len(batch.seeds)
            report(done, total, win_rate.after(number, batch, result.outcomes))


class _RunningWinRate:
    """That of the series, or of the two paired series, now being played."""

    def __init__(self, paired: bool) -> None:
        self._paired, self._note = paired, ""
        self._won, self._played = defaultdict[int, float](float), defaultdict[int, int](int)

    def after(self, number: int, batch: Series, games: Outcomes) -> str:
        if self._paired and number % 2 == 0:
            self._first_scores = games["score"]
            return self._note
        if self._paired:
            self._won[number] += pair_points(self._first_scores - games["score"]).sum()
            who = f"{batch.defender.name} against {batch.attacker.name}"
        else:
            self._won[number] += is_victory(games["result"], ATTACKER).sum()
            who = f"{batch.attacker.name} attacking {batch.defender.name}"
        self._played[number] += len(games)
        rate = self._won[number] / self._played[number]
        self._note = f"win rate of {who} {rate:.0%} on {batch.setup.scenario.name}"
        return self._note


def _run_here(
    job: Callable[[Series, int], Result], batches: Sequence[Series], cores: int
) -> Generator[Result, None, None]:
    """Batches side by side keep every core busy, even under a player that has only one thread."""
    # Recording is plain Python, and holds whole games in memory.
    at_once = 1 if any(batch.replay_paths for batch in batches) else min(cores, len(batches))
    if at_once <= 1:
        yield from (job(batch, cores) for batch in batches)
        return
    pool = ThreadPoolExecutor(at_once)
    try:
        yield from pool.map(lambda batch: job(batch, cores // at_once), batches)
    finally:
        pool.shutdown(cancel_futures=True)


def play_batch(batch: Series, threads: int | None) -> Played:
    battles = Battles(batch.setup, batch.seeds, events=bool(batch.replay_paths), threads=threads)
    replays = []
    if batch.replay_paths:
        replays = [encode_replay(each) for each in record(battles, batch.attacker, batch.defender)]
    else:
        play_out(battles, batch.attacker, batch.defender)
    return Played(outcomes_of(battles), replays)


def outcomes_of(battles: Battles) -> Outcomes:
    outcomes = np.empty(len(battles), OUTCOME)
    outcomes["score"], outcomes["result"] = battles.score, battles.results
    outcomes["losses"], outcomes["unit_turns"] = battles.losses, battles.unit_turns
    outcomes["broke"], outcomes["exited"] = battles.broke, battles.exited
    return outcomes
