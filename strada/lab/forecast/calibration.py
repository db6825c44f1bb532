"""The fit of players' win rates to a bot's: a straight line between their log-odds."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from strada.evaluation.statistics import Interval

# One row for each side of each scenario that has recorded games.
POINT = np.dtype(
    [("scenario", "i8"), ("side", "i8"), ("games", "i8"), ("rate", "f8"), ("bot", "f8")]
)
Points = NDArray[Any]
Floats = NDArray[np.float64]

# A normal prior on the intercept, the slope and the side's effect: players are like the bot.
_PRIOR_MEAN, _PRIOR_DEVIATION = np.array([0.0, 1.0, 0.0]), np.array([2.0, 1.0, 1.0])
# Each scenario has quirks of its own, so no number of games on one says more than this many.
_MOST_EFFECTIVE_GAMES = 50
_LEAST_RATE = 0.01  # keeps the log-odds finite


@dataclass(frozen=True, eq=False)
class Calibration:
    line: Floats
    misses: Floats  # of each point, by a line fitted without its scenario
    weights: Floats

    @property
    def error(self) -> float:
        return float(np.average(abs(self.misses), weights=self.weights))

    def forecast(self, bot: float, side: int) -> Interval:
        rate = float(special.expit(_terms(np.array([bot]), np.array([side])) @ self.line)[0])
        spread = np.sqrt(np.average(self.misses**2, weights=self.weights))
        half_width = float(special.stdtrit(len(self.misses) - 1, 0.975) * spread)
        return Interval(rate, max(rate - half_width, 0.0), min(rate + half_width, 1.0))


def calibrate(points: Points) -> Calibration:
    misses = np.zeros(len(points))
    for scenario in np.unique(points["scenario"]):
        out = points["scenario"] == scenario
        terms = _terms(points["bot"][out], points["side"][out])
        misses[out] = special.expit(terms @ _line(points[~out])) - points["rate"][out]
    return Calibration(_line(points), misses, _weights(points))


def _line(points: Points) -> Floats:
    terms, weights, rates = _terms(points["bot"], points["side"]), _weights(points), points["rate"]

    def loss_and_gradient(line: Floats) -> tuple[float, Floats]:
        """The loss is the negative log posterior."""
        logits, z = terms @ line, (line - _PRIOR_MEAN) / _PRIOR_DEVIATION
        loss = weights @ (np.logaddexp(0, logits) - rates * logits) + z @ z / 2
        gradient = (weights * (special.expit(logits) - rates)) @ terms + z / _PRIOR_DEVIATION
        return loss, gradient

    return np.asarray(optimize.minimize(loss_and_gradient, _PRIOR_MEAN, jac=True).x)


def _terms(bot: Floats, side: NDArray[Any]) -> Floats:
    logits = special.logit(np.clip(bot, _LEAST_RATE, 1 - _LEAST_RATE))
    return np.column_stack([np.ones(len(bot)), logits, side - 0.5])


def _weights(points: Points) -> Floats:
    return np.asarray(1 / (1 / points["games"] + 1 / _MOST_EFFECTIVE_GAMES))
