"""Which battles are played, against whom, and on which seeds. All of it travels by value."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.envs.battle_mix import BattleMix, DrawnBattle, battle_from, setup_of, weighted_choice
from strada.players.player import Player
from strada.players.playouts import score_for
from strada.players.seeds import practice_seeds, rng_for
from strada.players.turns import play_out
from strada.rules.terms import ATTACKER, DEFENDER

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Matchup:
    """A batch of games on one side of one battle."""

    battle: DrawnBattle
    side: int
    opponent: Player
    seeds: Sequence[int]


@dataclass(frozen=True)
class EvaluationTask:
    """Games that are only scored."""

    matchup: Matchup
    player: Player

    def run(self, modules: Any = None) -> Scores:
        battles = Battles(setup_of(self.matchup.battle), self.matchup.seeds)
        players = (self.player, self.matchup.opponent)
        play_out(battles, *(players if self.matchup.side == ATTACKER else players[::-1]))
        return own_scores(battles, self.matchup.side)


def draw_matchups(
    battles: BattleMix,
    opponents: Sequence[tuple[Player, float]],
    pairs: int,
    batch: int,
    key: tuple[int | str, ...],
) -> list[Matchup]:
    """Twice ``pairs`` games: each matchup as attacker is followed by its twin as defender."""
    matchups = []
    for start in range(0, pairs, batch):
        rng = rng_for(*key, start)
        source, opponent = weighted_choice(battles, rng), weighted_choice(opponents, rng)
        seeds = practice_seeds(*key, start, "games", count=min(batch, pairs - start))
        battle = battle_from(source, seeds[0])
        matchups += [Matchup(battle, side, opponent, seeds) for side in (ATTACKER, DEFENDER)]
    return matchups


def own_scores(battles: Battles, side: int) -> Scores:
    """From the side's own view, as a share of what the objectives are worth."""
    return np.asarray(score_for(battles, side) / battles.setup.board.frames["points"][0])


def pair_margins(scores: Sequence[Scores]) -> Scores:
    """The two scores of each pair added up, given the scores of ``draw_matchups`` in its order."""
    return np.concatenate(scores[0::2]) + np.concatenate(scores[1::2])
