from itertools import combinations

import numpy as np
import pytest

from strada.evaluation.ratings import bradley_terry

TRUTH = np.array([250, 50, -100, -200])


def league(uniform):
    """``uniform`` gives each match's uniform samples."""
    return {
        (a, b): (uniform() < 1 / (1 + 10 ** ((TRUTH[b] - TRUTH[a]) / 400))).astype(float)
        for a, b in combinations(range(len(TRUTH)), 2)
    }


def test_many_games_recover_the_true_ratings():
    rng = np.random.default_rng(0)
    ratings = bradley_terry(league(lambda: rng.random(20_000)))
    assert [each.mean for each in ratings] == pytest.approx(TRUTH, abs=5)


@pytest.mark.parametrize("shared_seeds", [False, True])
def test_intervals_cover_the_truth(shared_seeds):
    rng, covered = np.random.default_rng(1), []
    for _ in range(200):
        shared = rng.random(100)
        ratings = bradley_terry(league(shared.copy if shared_seeds else lambda: rng.random(100)))
        covered.append([r.low <= true <= r.high for r, true in zip(ratings, TRUTH, strict=True)])
    assert np.mean(covered, axis=0).min() > 0.9


def test_players_who_always_win_get_finite_ratings_in_order():
    ratings = bradley_terry(dict.fromkeys(combinations(range(6), 2), np.ones(1000)))
    means = [each.mean for each in ratings]
    assert means == sorted(set(means), reverse=True)
    assert sum(means) == pytest.approx(0, abs=1e-6)
    assert all(-np.inf < each.low < each.high < np.inf for each in ratings)


def test_players_who_always_tie_are_level_but_not_certainly():
    first, second = bradley_terry({(0, 1): np.full(10, 0.5)})
    assert first == second
    assert first.low < first.mean == 0 < first.high
