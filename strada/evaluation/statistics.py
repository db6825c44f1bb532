"""Intervals and a test for paired games. Every interval is at 95%."""

import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

NORMAL_QUANTILE = float(special.ndtri(0.975))
# One normal observation x has its mean within 9.68 |x| of it at least 95% of the time.
_SINGLE_OBSERVATION = 9.68
_RESAMPLES = 2000


@dataclass(frozen=True)
class Interval:
    mean: float
    low: float
    high: float

    @classmethod
    def around(cls, mean: float, reach: float) -> "Interval":
        return cls(float(mean), float(mean - reach), float(mean + reach))


def pair_points(margins: ArrayLike) -> NDArray[np.float64]:
    """1 for a pair won, a half for a tie and 0 for a pair lost."""
    return np.asarray((np.sign(margins) + 1) / 2, np.float64)


def share_interval(points: ArrayLike) -> Interval:
    """Wilson's interval, which keeps a width at 0% and 100%. Ties only make it cautious."""
    points = np.asarray(points, np.float64)
    share, pull = float(points.mean()), NORMAL_QUANTILE**2 / points.size
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    # At 0% and 100%, rounding could leave the share just outside.
    return Interval(share, min(max(middle - reach, 0), share), max(min(middle + reach, 1), share))


def mean_interval(margins: ArrayLike) -> Interval:
    """Student's interval, wherever the margins show some spread."""
    margins = np.asarray(margins, np.float64)
    mean, count = float(margins.mean()), margins.size
    if count == 1:
        return Interval.around(mean, _SINGLE_OBSERVATION * abs(mean))
    if np.ptp(margins) == 0:
        # This share of pairs could go the other way and still not have turned up.
        unseen = 1 - 0.025 ** (1 / count)
        return Interval.around(mean, 2 * abs(mean) * unseen)
    return Interval.around(mean, special.stdtrit(count - 1, 0.975) * _standard_error(margins))


def iqm_of_means(points: NDArray[np.float64]) -> Interval:
    """The interquartile mean of the battles' means, given ``[battle, pair]``."""
    return _stratified(points, lambda drawn: drawn.mean(axis=-1))


def iqm_of_runs(rates: NDArray[np.float64]) -> Interval:
    """That of all of ``[battle, run]``, as Agarwal and others (2021) report it."""
    return _stratified(rates, lambda drawn: drawn.reshape(*drawn.shape[:-2], -1))


def _stratified(
    table: NDArray[np.float64], scores: Callable[[NDArray[np.float64]], NDArray[np.float64]]
) -> Interval:
    """A percentile bootstrap that resamples within each row, so every battle stays in."""
    from scipy import stats  # slow to import

    def iqm(*rows: NDArray[np.float64], axis: int = -1) -> NDArray[np.float64]:
        return np.asarray(stats.trim_mean(scores(np.stack(rows, axis=-2)), 0.25, axis=axis))

    middle = float(iqm(*table))
    if table.shape[1] < 2:
        return Interval(middle, 0, 1)
    options = {"n_resamples": _RESAMPLES, "batch": 100, "method": "percentile"}
    with warnings.catch_warnings(action="ignore"):  # of rows with no spread
        found = stats.bootstrap(tuple(table), iqm, rng=np.random.default_rng(0), **options)
    low, high = map(float, found.confidence_interval)
    return Interval(middle, min(low, middle), max(high, middle))


def p_value(margins: ArrayLike) -> float:
    """The two-sided paired t-test, but never surer than so many coins all falling alike."""
    margins = np.asarray(margins, np.float64)
    coins = min(1.0, 2.0 ** (1 - int(np.count_nonzero(margins))))
    if np.ptp(margins) == 0:
        return coins
    t = abs(margins.mean()) / _standard_error(margins)
    return max(coins, float(2 * special.stdtr(margins.size - 1, -t)))


def holm(p_values: ArrayLike) -> list[float]:
    """Adjusted so that several tests together raise a false alarm no more often than one."""
    chances = np.asarray(p_values, np.float64)
    order = np.argsort(chances)
    adjusted = np.empty_like(chances)
    adjusted[order] = np.maximum.accumulate(chances[order] * np.arange(len(order), 0, -1))
    return [float(chance) for chance in adjusted.clip(max=1)]


def _standard_error(margins: NDArray[np.float64]) -> float:
    return float(margins.std(ddof=1)) / math.sqrt(margins.size)
