"""How strong one player is against another.

Battles are lopsided, so they play pairs: A attacks B, then B attacks A, on the same seed.
"""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.results import DRAW
from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.evaluation import statistics
from strada.evaluation.matches import Outcomes, Series, play_series
from strada.evaluation.statistics import Interval
from strada.players.player import Player
from strada.players.seeds import evaluation_seeds
from strada.progress import Progress
from strada.resources import check_writable
from strada.rules.terms import ATTACKER, DEFENDER

PAIRS, MOST_PAIRS = 200, 1_000_000


@dataclass(frozen=True)
class Record:
    """A's games on one side. A battle has one score, the attacker's, and this is its mean."""

    wins: int
    draws: int
    losses: int
    score: float
    own_losses: float
    enemy_losses: float
    broke: float = 0.0  # the share of games in which its army quit the field
    enemy_broke: float = 0.0
    exited: float = 0.0  # the share of its men who left

    @classmethod
    def of(cls, games: Outcomes, side: int) -> "Record":
        lead = (games["result"] - DRAW) * (1 if side == ATTACKER else -1)
        losses, broke = games["losses"].mean(axis=0), games["broke"].mean(axis=0)
        return cls(
            wins=int((lead > 0).sum()),
            draws=int((lead == 0).sum()),
            losses=int((lead < 0).sum()),
            score=float(games["score"].mean()),
            own_losses=float(losses[side]),
            enemy_losses=float(losses[1 - side]),
            broke=float(broke[side]),
            enemy_broke=float(broke[1 - side]),
            exited=float(games["exited"][:, side].mean()),
        )


@dataclass(frozen=True, eq=False)
class Evaluation:
    scenario: str
    a: str
    b: str
    seeds: Sequence[int]
    a_attacking: Outcomes
    b_attacking: Outcomes

    @property
    def margins(self) -> NDArray[np.float64]:
        return np.asarray(self.a_attacking["score"] - self.b_attacking["score"], np.float64)

    @property
    def win_rate(self) -> Interval:
        return statistics.share_interval(statistics.pair_points(self.margins))

    @property
    def margin(self) -> Interval:
        return statistics.mean_interval(self.margins)

    @property
    def p_value(self) -> float:
        return statistics.p_value(self.margins)

    @property
    def as_attacker(self) -> Record:
        return Record.of(self.a_attacking, ATTACKER)

    @property
    def as_defender(self) -> Record:
        return Record.of(self.b_attacking, DEFENDER)

    def to_json(self) -> dict[str, Any]:
        halves = (self.a_attacking, self.b_attacking)
        scores = zip(self.seeds, *(games["score"].tolist() for games in halves), strict=True)
        return {
            "scenario": self.scenario,
            "a": self.a,
            "b": self.b,
            "pairs": len(self.seeds),
            "win_rate": asdict(self.win_rate),
            "margin": asdict(self.margin),
            "p_value": self.p_value,
            "as_attacker": asdict(self.as_attacker),
            "as_defender": asdict(self.as_defender),
            "scores": [{"seed": seed, "a": a, "b": b} for seed, a, b in scores],
            "unit_turns": sum(int(games["unit_turns"].sum()) for games in halves),
        }

    def summary(self) -> str:
        rate, margin, pairs = self.win_rate, self.margin, len(self.seeds)
        return (
            f"{self.a} against {self.b} on {self.scenario}, {pairs} pair{'s' * (pairs != 1)}\n"
            f"Win rate {rate.mean:.1%} (95% interval {rate.low:.1%} to {rate.high:.1%})\n"
            f"Margin {margin.mean:+.0f} points ({margin.low:+.0f} to {margin.high:+.0f}), "
            f"p = {self.p_value:.2g}"
        )


def evaluate(
    setup: Setup,
    a: Player,
    b: Player,
    pairs: int = PAIRS,
    seed: int = 0,
    *,
    replays: Path | None = None,
    workers: int | None = None,
    address: str | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """``workers`` is how many cores to use here, all by default. It never changes the result."""
    halves = paired_series(setup, a, b, pairs, seed, replays)
    played = play_series(halves, paired=True, workers=workers, address=address, progress=progress)
    return Evaluation(setup.scenario.name, a.name, b.name, halves[0].seeds, *played)


def paired_series(
    setup: Setup, a: Player, b: Player, pairs: int, seed: int, replays: Path | None
) -> list[Series]:
    seeds = pair_seeds(seed, pairs)
    title = [setup.scenario.name, a.name, "v", b.name, f"seed{seed}"]
    return [
        Series(setup, a, b, seeds, _replay_paths(replays, title, pairs, "a")),
        Series(setup, b, a, seeds, _replay_paths(replays, title, pairs, "b")),
    ]


def pair_seeds(seed: int, pairs: int) -> list[int]:
    if not 1 <= pairs <= MOST_PAIRS:
        raise StradaError(f"Cannot play {pairs} pairs. Ask for 1 to {MOST_PAIRS:,}.")
    return evaluation_seeds(seed, pairs)


def _replay_paths(folder: Path | None, title: list[str], pairs: int, attacker: str) -> list[Path]:
    """Named after the match, so that one folder can gather the games of many."""
    if folder is None:
        return []
    stem = "-".join(re.sub(r"\W+", "_", part.lower())[-30:].strip("_") for part in title)
    paths = [folder / f"{stem}-{pair:04}{attacker}.json.gz" for pair in range(pairs)]
    check_writable(paths[0])
    return paths
