from collections import Counter

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare, refit
from strada.lab.advice.changes import variants
from strada.players.scripted import SCRIPTED
from strada.scenario.generator import generate
from strada.scenario.load import load_scenario, scenario_from_document


def played(setup):
    battles = Battles(setup, range(3))
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine)
    return battles


@pytest.mark.parametrize("side", [0, 1])
def test_each_change_does_just_what_it_says_and_can_be_played(side):
    setup = prepare(load_scenario("skirmish"))
    before = setup.scenario.sides[side].army.all_units()
    found = variants(setup, side)
    assert len(found) == 6 + 2 * len({unit.type for unit in before})
    for variant in found:
        sides, kind = variant.setup.scenario.sides, variant.change.type
        after = sides[side].army.all_units()
        counts = Counter(unit.type for unit in before)
        counts[kind] += {"add": 1, "remove": -1, "upgrade": 0}[variant.change.verb]
        assert Counter(unit.type for unit in after) == +counts
        assert sides[1 - side] == setup.scenario.sides[1 - side]
        if variant.change.verb == "upgrade":
            assert [u.quality for u in after] == [u.quality + (u.type == kind) for u in before]
        fielded = played(variant.setup).state.tallies["men_fielded"][:, side]
        assert (fielded == sum(unit.men for unit in after)).all()


def test_the_same_armies_refitted_play_the_same_games():
    setup = prepare(load_scenario("skirmish"))
    np.testing.assert_array_equal(
        played(refit(setup, setup.scenario.sides)).score, played(setup).score
    )


def test_an_army_keeps_its_last_unit():
    setup = prepare(scenario_from_document(generate(0, (10, 10), units=2, ruleset="classic")))
    verbs = {variant.change.verb for variant in variants(setup, 0)}
    assert "add" in verbs and "remove" not in verbs
