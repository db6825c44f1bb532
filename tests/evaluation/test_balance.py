import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.evaluation.balance import balance, balance_of_scores
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document


def test_each_side_gets_two_fifths_of_the_games():
    found = balance_of_scores(np.arange(0.0, 1000, 10))
    assert list(found.victory.values()) == [95, 395, 595, 895]
    assert (found.attacker_wins, found.defender_wins, found.fair) == (40, 40, True)


def test_games_that_all_end_alike_are_draws():
    found = balance_of_scores(np.full(20, 35.0))
    assert (found.attacker_wins, found.defender_wins, found.fair) == (0, 0, False)


@settings(derandomize=True)
@given(st.lists(st.integers(-5, 5), min_size=1))
def test_levels_rise_however_many_scores_are_equal(scores):
    levels = list(balance_of_scores(np.array(scores, float)).victory.values())
    assert levels == sorted(set(levels))


def test_the_levels_hold_on_other_seeds():
    document = generate(1, (24, 18), 24, "attack", ruleset="classic")
    document["victory"] = balance(prepare(scenario_from_document(document))).victory
    battles = Battles(prepare(scenario_from_document(document)), np.arange(100))
    battles.play(doctrine("scripted"), doctrine("scripted"))
    assert min((battles.results > 2).sum(), (battles.results < 2).sum()) >= 25
