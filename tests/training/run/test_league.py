from collections import Counter

import numpy as np
import pytest

from strada.players.names import load_player
from strada.scenario.generator import BattleDistribution
from strada.training.rollout.matchups import Matchup, draw_matchups
from strada.training.run.league import League

RUSH, IDLE, SCRIPT = map(load_player, ("rush", "idle", "scripted"))


def meet(league, opponent, margins):
    """The learner's margin in each pair."""
    matchups = [Matchup(None, side, opponent, range(len(margins))) for side in (0, 1)]
    league.record(matchups, [np.array(margins, float), np.zeros(len(margins))])


def test_opponents_are_drawn_by_how_often_they_win_and_none_is_dropped():
    league = League({})
    meet(league, RUSH, [-1] * 180 + [1] * 60)
    meet(league, IDLE, [1] * 240)
    opponents = league.weighted([(RUSH, 1), (IDLE, 1), (SCRIPT, 2)])
    assert [weight for _, weight in opponents] == pytest.approx([0.75, 0.05, 1], abs=0.02)

    battles = [(BattleDistribution(), 1)]
    drawn = Counter(each.opponent for each in draw_matchups(battles, opponents, 400, 1, (0,)))
    assert 0 < drawn[IDLE] < drawn[RUSH] / 5


def test_old_results_fade():
    league = League({})
    for margin in (-1, 1):
        for _ in range(32):
            meet(league, RUSH, [margin] * 32)
    assert league.win_rate("rush") < 0.06
