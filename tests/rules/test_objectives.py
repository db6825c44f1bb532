import numpy as np
import pytest

from strada.rules.codes import ROUTED
from strada.rules.terms import ATTACKER, DEFENDER
from tests.field import Field, column, foot, guns, horse

STAY = {"objectives": {"turns_to_take": 2}, "morale": {"rally": 0}}
LANE = column("A", "*", ".", "x", "X", width=1)


def holder(field):
    return field.battles.position(0).holders[0]


@pytest.mark.parametrize("unit", [foot(), horse()], ids=["foot", "horse"])
def test_an_objective_is_taken_after_a_stay_and_kept_after_leaving(unit):
    field = Field(LANE, 1, A=unit, rules=STAY).order("A", "attack", (0, 1))
    assert holder(field.play()) == DEFENDER
    assert holder(field.play()) == ATTACKER
    assert field.events("capture", "A")[0].value == 100
    assert field.order("A", "attack", (0, 2)).play(3).battles.score == 100


def test_leaving_early_forfeits_the_claim():
    field = Field(LANE, 1, rules=STAY)
    for row in (1, 2, 1):
        field.order("A", "attack", (0, row)).play()
        assert field.at("A", (0, row))
    assert holder(field) == DEFENDER


def test_guns_and_fugitives_take_nothing():
    picture = column("A*", "x", "X", width=1)
    battery, fugitives = Field(picture, 1, A=guns(), rules=STAY), Field(picture, 1, rules=STAY)
    fugitives["A"]["cohesion"] = ROUTED
    assert holder(battery.play(4)) == holder(fugitives.play(4)) == DEFENDER


def test_the_defender_retakes_an_objective():
    field = Field(column("X*", "x", "A", width=1), 1, holder="attacker", rules=STAY)
    assert field.battles.score == 100
    assert field.play(2).battles.score == 0


def test_losses_are_scored_by_type():
    rules = {"types": {"infantry": {"points": 1}, "cavalry": {"points": 3}}}
    field = Field(column("A", ".", "X", ".", "."), 50, A=horse(), rules=rules)
    field.order("A", "extreme_attack", "X").play()
    assert field.lost("A").any()
    assert np.allclose(field.battles.score, field.lost("X") - 3 * field.lost("A"))


def test_the_battle_ends_after_its_turns_and_then_nothing_moves():
    field = Field(LANE, 1, turns=2)
    assert not field.play().battles.finished
    assert field.play().battles.finished
    field.order("A", "attack", (0, 2)).play()
    assert (field.battles.turn, field.hexes("A")) == (2, [(0, 0)])


def test_an_army_that_alone_remains_holds_the_field():
    field = Field(column("A", "X", ".", "*"), 20, A=foot(men=1800), X=guns(guns=1))
    battles = field.order("A", "extreme_attack", "X").play(3).battles
    assert battles.finished
    assert (battles.score > 100 - field.lost("A")).all()
    assert holder(field) == ATTACKER


@pytest.mark.parametrize(("lowest", "result"), [(101, 0), (100, 1), (99, 2), (98, 3), (97, 4)])
def test_each_result_begins_at_its_level(lowest, result):
    names = ("minor_defeat", "draw", "minor_victory", "major_victory")
    victory = {name: lowest + step for step, name in enumerate(names)}
    assert Field(LANE, 1, holder="attacker", victory=victory).battles.results == result
