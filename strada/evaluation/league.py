"""Every player against every other, on one scenario or several, and their ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.evaluation.matches import Series, play_series
from strada.evaluation.paired import pair_seeds
from strada.evaluation.ratings import bradley_terry
from strada.evaluation.statistics import Interval, pair_points, share_interval
from strada.players.player import Player
from strada.progress import Progress


@dataclass(frozen=True, eq=False)
class League:
    scenarios: Sequence[str]
    players: Sequence[str]
    # What the first of two players took from the second, as [scenario, pair].
    points: Mapping[tuple[int, int], NDArray[np.float64]]

    def standings(self) -> list[tuple[int, Interval]]:
        """Each player's number and rating, best first."""
        ratings = bradley_terry({match: taken.ravel() for match, taken in self.points.items()})
        return sorted(enumerate(ratings), key=lambda standing: -round(standing[1].mean, 6))

    def win_rate(self, a: int, b: int) -> Interval:
        return share_interval(self.points[a, b] if a < b else 1 - self.points[b, a])

    def to_json(self) -> dict[str, Any]:
        names = self.players
        return {
            "scenarios": list(self.scenarios),
            "pairs": self.points[0, 1].shape[1],
            "ratings": [
                {"player": names[player], "rating": asdict(rating)}
                for player, rating in self.standings()
            ],
            "matches": [
                {"a": names[a], "b": names[b], "win_rate": asdict(self.win_rate(a, b))}
                for a, b in self.points
            ],
        }


def play_league(
    setups: Sequence[Setup],
    players: Mapping[str, Player],
    pairs: int,
    seed: int = 0,
    *,
    address: str | None = None,
    progress: Progress | None = None,
) -> League:
    """Each match is ``pairs`` pairs on each scenario, on the seeds that ``evaluate`` would use."""
    if len(players) < 2:
        raise StradaError("A league needs at least two different players.")
    seeds, entrants = pair_seeds(seed, pairs), list(players.values())
    matches = list(combinations(range(len(players)), 2))
    all_series = [
        Series(setup, entrants[attacker], entrants[defender], seeds)
        for a, b in matches
        for setup in setups
        for attacker, defender in ((a, b), (b, a))
    ]
    played = play_series(all_series, paired=True, address=address, progress=progress)
    scores = np.array([games["score"] for games in played]).reshape(len(matches), -1, 2, pairs)
    points = pair_points(scores[:, :, 0] - scores[:, :, 1])
    scenarios = [setup.scenario.name for setup in setups]
    return League(scenarios, list(players), dict(zip(matches, points, strict=True)))
