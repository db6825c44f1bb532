import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from strada.evaluation.statistics import holm, mean_interval, p_value, pair_points, share_interval


def test_a_tie_counts_a_half():
    assert pair_points([30, 0, -1]).tolist() == [1, 0.5, 0]


@pytest.mark.parametrize("wins", [0, 1, 130, 200])
def test_the_share_interval_is_wilsons(wins):
    ours = share_interval([1] * wins + [0] * (200 - wins))
    theirs = stats.binomtest(wins, 200).proportion_ci(method="wilson")
    assert (ours.mean, ours.low, ours.high) == pytest.approx((wins / 200, *theirs))


def test_ordinary_margins_get_the_t_test():
    margins = np.random.default_rng(0).normal(30, 200, size=80)
    theirs, ours = stats.ttest_1samp(margins, 0), mean_interval(margins)
    assert p_value(margins) == pytest.approx(theirs.pvalue)
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs.confidence_interval()))


@pytest.mark.parametrize("pairs", [1, 5, 40])
def test_the_margin_interval_covers_the_truth(pairs):
    samples = np.random.default_rng(pairs).normal(100, 100, size=(2000, pairs))
    intervals = map(mean_interval, samples)
    assert np.mean([each.low <= 100 <= each.high for each in intervals]) > 0.935


def test_equal_scores_show_no_difference():
    assert p_value([0] * 50) == 1
    assert share_interval(pair_points([0] * 50)).mean == 0.5


@pytest.mark.parametrize(("pairs", "significant"), [(1, False), (2, False), (5, False), (6, True)])
def test_a_few_identical_margins_prove_little(pairs, significant):
    assert (p_value([300] * pairs) < 0.05) == significant
    assert (mean_interval([300] * pairs).low > 0) == significant


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.integers(-2000, 2000), min_size=1, max_size=30))
def test_every_figure_is_finite_and_ordered(margins):
    share, margin = share_interval(pair_points(margins)), mean_interval(margins)
    assert 0 <= share.low <= share.mean <= share.high <= 1
    assert share.low < share.high
    assert -np.inf < margin.low <= margin.mean <= margin.high < np.inf
    assert 0 < p_value(margins) <= 1


def test_holm_multiplies_the_smallest_most_and_keeps_their_order():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
