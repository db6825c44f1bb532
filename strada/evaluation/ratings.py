"""Bradley-Terry ratings from pairs of games."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import special

from strada.evaluation.statistics import NORMAL_QUANTILE, Interval

# Elo's scale: a lead of 400 points is odds of 10 to 1.
POINTS_PER_LOGIT = 400 / math.log(10)


def bradley_terry(points: Mapping[tuple[int, int], NDArray[np.float64]]) -> list[Interval]:
    """Ratings that average 0, by player number.

    ``points[a, b]`` is what ``a`` took from ``b`` on each seed; all matches share the seeds.
    """
    players = 1 + max(max(match) for match in points)
    taken = np.array(list(points.values()))
    versus = np.array([np.eye(players)[a] - np.eye(players)[b] for a, b in points])
    # One imagined tie in each match keeps a player who never loses at a finite rating.
    wins, games = taken.sum(axis=1) + 0.5, taken.shape[1] + 1

    strength = np.zeros(players)
    for _ in range(100):
        expected = special.expit(versus @ strength)
        information = versus.T * (games * expected * (1 - expected)) @ versus
        # Only differences are known, and the pseudo-inverse holds the average at 0.
        covariance = np.linalg.pinv(information, rcond=1e-12, hermitian=True)
        step = covariance @ versus.T @ (wins - games * expected)
        strength += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break

    # Shared seeds can make matches err together, which the model's own variance would miss.
    pull_of_each_seed = covariance @ versus.T @ (taken - taken.mean(axis=1, keepdims=True))
    variance = np.maximum(np.diag(covariance), (pull_of_each_seed**2).sum(axis=1))
    return [
        Interval.around(POINTS_PER_LOGIT * mean, POINTS_PER_LOGIT * NORMAL_QUANTILE * error)
        for mean, error in zip(strength, np.sqrt(variance), strict=True)
    ]
