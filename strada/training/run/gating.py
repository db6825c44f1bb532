"""Keeping a stage only if it did not hurt: old and new commanders play the very same games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from strada.evaluation import statistics
from strada.players.learned.commander import Choice
from strada.players.learned.player import Commanders
from strada.training.rollout.matchups import EvaluationTask, Matchup, Scores, pair_margins


@dataclass(frozen=True)
class GatingResult:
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


def gating_match(
    play: Callable[[Sequence[EvaluationTask]], list[Scores]],
    matchups: Sequence[Matchup],
    incumbent: Commanders,
    challengers: Mapping[Choice, Commanders],
    tolerance: float,
) -> GatingResult:
    """The best challenger is kept unless it trails by more than ``tolerance`` standard errors."""
    players = [incumbent, *challengers.values()]
    scores = play([EvaluationTask(matchup, player) for player in players for matchup in matchups])
    before, *others = (
        pair_margins(scores[start : start + len(matchups)])
        for start in range(0, len(scores), len(matchups))
    )
    choice, after = max(zip(challengers, others, strict=True), key=lambda pair: pair[1].mean())
    gains = after - before
    error = gains.std(ddof=1) / np.sqrt(len(gains)) if len(gains) > 1 else 0
    return GatingResult(bool(gains.mean() >= -tolerance * error), choice, before, after)
