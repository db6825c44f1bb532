"""Keeping a stage only if it did not hurt: old and new commanders play the very same games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.evaluation import statistics
from strada.players.learned.commander import Choice
from strada.players.learned.player import Commanders
from strada.training.fixtures import Fixture
from strada.training.sampler import Match

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Verdict:
    kept: bool
    choice: Choice
    before: Scores  # each pair's margin, as a share of the objectives' points
    after: Scores

    def to_json(self) -> dict[str, Any]:
        def win_rate(margins: Scores) -> dict[str, float]:
            return asdict(statistics.share_interval(statistics.pair_points(margins)))

        return {
            "pairs": len(self.after),
            "win_rate_before": win_rate(self.before),
            "win_rate_after": win_rate(self.after),
            "gain": asdict(statistics.mean_interval(self.after - self.before)),
        }


def hold_trial(
    play: Callable[[Sequence[Match]], list[Scores]],
    fixtures: Sequence[Fixture],
    incumbent: Commanders,
    challengers: Mapping[Choice, Commanders],
    tolerance: float,
) -> Verdict:
    """The best challenger is kept unless it trails by more than ``tolerance`` standard errors."""
    teams = [incumbent, *challengers.values()]
    scores = play([Match(fixture, team) for team in teams for fixture in fixtures])
    before, *others = (
        _margins(scores[start : start + len(fixtures)])
        for start in range(0, len(scores), len(fixtures))
    )
    choice, after = max(zip(challengers, others, strict=True), key=lambda pair: pair[1].mean())
    gains = after - before
    error = gains.std(ddof=1) / np.sqrt(len(gains)) if len(gains) > 1 else 0
    return Verdict(bool(gains.mean() >= -tolerance * error), choice, before, after)


def margins_of(team: Commanders, fixtures: Sequence[Fixture]) -> Scores:
    return _margins([Match(fixture, team).run(None) for fixture in fixtures])


def _margins(scores: Sequence[Scores]) -> Scores:
    return np.concatenate(scores[0::2]) + np.concatenate(scores[1::2])
