import numpy as np
import pytest

from strada.command.doctrine import doctrine
from strada.rules.codes import ROUTED
from strada.rules.terms import ATTACKER, Echelon, Posture
from tests.field import STEADFAST, Field, column, foot, guns

COMMAND = {"brigade_radius": 4, "courier_speed": 5, "leadership_step": 0, "leaderless": 0.5}


def outpost(distance):
    """B stands some way from its brigade's leader, who is with the far larger A."""
    picture = column("A", *"." * (distance - 1), "B", "x", "X", width=1)
    field = Field(
        picture, 1, brigades=["AB"], A=foot(men=1800), B=foot(men=50), rules={"command": COMMAND}
    )
    return field.order("B", "defend")


def turns_until_obeyed(field):
    field.order("B", "wait")
    turns = 0
    while field["B"]["posture"] != Posture.WAIT and turns < 9:
        field.play()
        turns += 1
    return turns


@pytest.mark.parametrize(("distance", "turns"), [(4, 0), (5, 1), (8, 1), (10, 2), (15, 3)])
def test_an_order_beyond_the_command_radius_goes_by_courier(distance, turns):
    field = outpost(distance)
    assert turns_until_obeyed(field) == turns
    assert len(field.events("order_delivered", "B")) == (turns > 0)


def test_the_first_order_was_given_before_the_battle():
    assert outpost(15)["B"]["ordered_on"] == 0


def test_a_brigade_without_its_leader_has_a_shorter_reach():
    field = outpost(3)
    field["AB Brigade"]["leader_back"] = 5
    assert turns_until_obeyed(field) == 1


def test_repeating_the_standing_order_recalls_the_courier():
    field = outpost(10).order("B", "wait").order("B", "defend").play(4)
    assert field["B"]["posture"] == Posture.DEFEND


def test_nobody_is_asked_about_a_unit_that_is_routed_or_awaits_a_courier():
    def asked(field):
        rows = field.battles.decisions(Echelon.BRIGADE, ATTACKER, every_turn=True)
        return field.number["B"] in rows.force

    routed = outpost(10)
    routed["B"]["cohesion"] = ROUTED
    assert asked(outpost(10))
    assert not asked(outpost(10).order("B", "wait"))
    assert not asked(routed)


def test_a_leader_under_fire_is_hit_and_later_replaced():
    rules = STEADFAST | {"command": {"leader_hit": 1, "leader_replaced": 2}}
    field = Field(column("A", ".", ".", "X"), 1, A=guns(guns=14), rules=rules)
    hit_on = [turn for turn in range(7) if field.play().events("leader_hit", "X Brigade")]
    assert hit_on == [0, 3, 6]


def test_orders_are_reviewed_by_period_or_when_those_from_above_change():
    rules = {"command": {"army_review": 3, "corps_review": 100}}
    battles = Field("A . x x X", 1, rules=rules).battles
    asked = []
    for turn in range(7):
        army = battles.decisions(Echelon.ARMY, ATTACKER)
        battles.give(army, np.full(len(army), Posture.WAIT if turn < 6 else Posture.DEFEND))
        asked.append((len(army), len(battles.decisions(Echelon.CORPS, ATTACKER))))
        battles.command(ATTACKER, doctrine("idle"), first=Echelon.CORPS)
        battles.resolve()
    assert asked == [(1, 1), (0, 0), (0, 0), (1, 0), (0, 0), (0, 0), (1, 1)]
