"""The shipped weights still win under their rules. scripts/benchmarks/learned.py has the rest."""

import pytest

from strada.battle.setup import prepare
from strada.evaluation.paired import evaluate
from strada.players.names import load_player
from strada.resources import data_folder
from strada.rules.terms import Echelon
from strada.scenario.load import load_scenario


@pytest.mark.parametrize(
    ("name", "scenario"),
    [
        ("learned", "shevardino"),
        ("learned", "classic/borodino"),
        ("learned:army-only", "classic/borodino"),
    ],
)
def test_they_beat_the_script(name, scenario):
    setup = prepare(load_scenario(scenario))
    assert evaluate(setup, load_player(name), load_player("scripted"), 32).win_rate.low > 0.5


def test_under_the_classic_rules_learned_is_the_first_releases(shipped):
    def margins(name, scenario):
        return list(evaluate(shipped(scenario), load_player(name), load_player("rush"), 2).margins)

    assert margins("learned", "classic/skirmish") == margins("learned:v1", "classic/skirmish")
    assert margins("learned", "skirmish") != margins("learned:v1", "skirmish")


def test_they_are_small_and_fill_the_seats_that_their_names_promise():
    assert set(load_player("learned:army-only").seats) == {Echelon.ARMY}
    assert set(load_player("learned").seats) == set(Echelon)
    assert (
        sum(path.stat().st_size for path in (data_folder("policies") / "learned").iterdir()) < 5e6
    )
