from itertools import pairwise

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.lab.playtest.invariants import RULES, breaches
from strada.rules.codes import AWAITED
from strada.rules.terms import ATTACKER
from strada.rules.troops import CLASSIC_SHAPES
from strada.scenario.load import scenario_from_text
from tests.plain import turns_of
from tests.withdrawal import LEAVING

# A word of the rule, who breaks it, and how: the table, the field and its new value.
SABOTAGE = [
    ("on the map", "Hussars", "forces", "hex", 10_000),
    ("open to its arm", "1st Battery", "forces", "hex", 6 * 16 + 7),  # a marsh
    ("Enemies", "Hussars", "forces", "hex", "Jägers"),
    ("stacking", "Hussars", "forces", "men", 601),
    ("gains men", "Hussars", "forces", "men", 401),
    ("has none", "Hussars", "forces", "men", 0),
    ("returns", "Hussars", "forces", "status", AWAITED),
    ("Fatigue", "Hussars", "forces", "fatigue", np.nan),
    ("shapes", "Hussars", "forces", "shape", CLASSIC_SHAPES.index("square")),
    ("add up", "Blue", "tallies", "men_lost", (1, 0)),
    ("passes", "Aldham", "flags", "holder", ATTACKER),
    ("an exit of", "Hussars", "forces", "exited", True),
    ("plan's order", "Left Wing", "forces", "bound_by", 0),
    ("score", "Blue", "tallies", "score", 7),
]


@pytest.fixture(scope="module")
def setup(skirmish):
    return prepare(scenario_from_text(skirmish()))


@pytest.mark.parametrize(("word", "culprit", "table", "field", "value"), SABOTAGE)
def test_a_breach_names_its_rule_its_game_and_its_culprit(
    setup, word, culprit, table, field, value
):
    numbers = {force.name: number for number, force in enumerate(setup.forces)}
    battles = Battles(setup, [5, 6, 7])
    before = battles.copy().state
    assert list(breaches(before, battles)) == []
    column = getattr(battles.state, table)[field]
    if isinstance(value, str):
        value = column[1, numbers[value]]
    column[(1, numbers[culprit]) if table == "forces" else 1] = value
    (breach,) = [each for each in breaches(before, battles) if word in each.rule]
    assert (breach.seed, breach.culprit) == (6, culprit)


@pytest.mark.parametrize(
    ("word", "turn", "table", "field", "index", "change"),
    [
        ("score", 5, "flags", "earned", 1, 10),
        ("score", 16, "tallies", "exit_points", 1, 3),
        ("counted", 5, "flags", "holder", 0, -1),
        ("add up", 16, "tallies", "men_exited", 1, -1),
        ("plan's order", 1, "forces", "posture", 5, 1),
        ("plan's order", 3, "forces", "place", 5, 1),
    ],
)
def test_plans_exits_and_timed_objectives_are_checked(word, turn, table, field, index, change):
    """The score is made to agree with the sabotage, so only a separate reckoning can tell."""
    played = turns_of(LEAVING, defender="idle@army")
    assert played[-1].exited.any()
    assert not [b for old, new in pairwise(played) for b in breaches(old.state, new)]
    battles = played[turn]
    getattr(battles.state, table)[field][0, index] += change
    battles.state.tallies["score"] += {"earned": change / 2, "exit_points": -change}.get(field, 0)
    assert any(word in breach.rule for breach in breaches(played[turn - 1].state, battles))


def test_every_rule_is_sabotaged():
    assert all(any(word in rule for word, *_ in SABOTAGE) for rule in RULES)
