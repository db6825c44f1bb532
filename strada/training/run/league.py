"""A league: opponents are drawn by how often they win, as in AlphaStar (Vinyals et al., 2019)."""

from collections.abc import Sequence
from dataclasses import dataclass

from strada.evaluation.statistics import pair_points
from strada.players.player import Player
from strada.training.rollout.matchups import Matchup, Scores, pair_margins

_REMEMBERED_PAIRS = 256  # the learner changes, so older results fade
_PRIOR_PAIRS = 16  # a newcomer is taken to have won half of this many
_LEAST_WEIGHT = 0.05  # or an opponent that fell behind would never be met again


@dataclass(frozen=True)
class League:
    standings: dict[str, list[float]]  # by an opponent's name: the pairs that it won, and played

    def win_rate(self, name: str) -> float:
        """The opponent's, against the learner."""
        won, played = self.standings.get(name, (0, 0))
        return (won + _PRIOR_PAIRS / 2) / (played + _PRIOR_PAIRS)

    def weighted(self, opponents: Sequence[tuple[Player, float]]) -> list[tuple[Player, float]]:
        return [
            (player, weight * max(self.win_rate(player.name), _LEAST_WEIGHT))
            for player, weight in opponents
        ]

    def record(self, matchups: Sequence[Matchup], scores: Sequence[Scores]) -> None:
        """Of ``draw_matchups``, in its order."""
        for first in range(0, len(matchups), 2):
            name = matchups[first].opponent.name
            won = pair_points(-pair_margins(scores[first : first + 2]))
            old_won, old_played = self.standings.get(name, (0, 0))
            kept = min(max(_REMEMBERED_PAIRS - len(won), 0) / max(old_played, 1), 1)
            self.standings[name] = [kept * old_won + float(won.sum()), kept * old_played + len(won)]
