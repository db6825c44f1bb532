import pytest

from scripts.million_games import check_battle


@pytest.mark.parametrize("seed", range(6))
def test_random_plans_break_no_invariant(seed):
    breaches, men_lost = check_battle(seed, games=12)
    assert breaches == [] and men_lost > 0
