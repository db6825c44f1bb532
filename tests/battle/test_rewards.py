import numpy as np
import pytest

from strada.battle.battles import REWARDS, Battles
from strada.command.doctrine import doctrine
from strada.rules.terms import ATTACKER, DEFENDER
from tests.field import Field, column, foot

SCORE, OBJECTIVES, ORDER, EXCHANGE = map(
    REWARDS.index, ("score", "objectives", "order", "exchange")
)


def test_score_rewards_are_opposite_and_add_up_to_the_score(shipped):
    battles = Battles(shipped("skirmish"), np.arange(4))
    opening, total = battles.score, 0
    for _ in range(battles.setup.scenario.turns + 1):
        for side in (ATTACKER, DEFENDER):
            battles.command(side, doctrine("scripted"))
        battles.resolve()
        total += battles.rewards()[..., SCORE]
    points = sum(objective.points for objective in battles.setup.scenario.objectives)
    signs = [1 if force.side == ATTACKER else -1 for force in battles.setup.forces]
    assert np.allclose(total, np.outer(battles.score - opening, signs) / points, atol=1e-5)


def test_an_objective_rewards_the_unit_that_took_it_and_its_brigade():
    field = Field(column("A*", "B", "x", "X"), 1, rules={"objectives": {"turns_to_take": 1}})
    earned = field.play().battles.rewards()[0, :, OBJECTIVES]
    assert [earned[field.number[name]] for name in ("A", "A Brigade", "B")] == [1, 1, 0]


def test_the_exchange_favours_whoever_deals_more_than_he_takes():
    field = Field(column("A", ".", "X"), 50, X=foot("column")).order("X", "defend", shape="column")
    earned = field.play().battles.rewards()[..., EXCHANGE]
    assert earned[:, field.number["A"]].mean() > 0
    assert np.allclose(earned[:, field.number["A"]], -earned[:, field.number["X"]], atol=1e-6)


@pytest.mark.parametrize("posture", ["attack", "defend"])
def test_a_unit_gains_by_closing_on_its_brigades_place(posture):
    def earned(row):
        field = Field(column(*"...A.....xX", width=1), 1).order("A Brigade", posture, (0, 8))
        return field.order("A", posture, (0, row)).play().battles.rewards()[0, field.number["A"]]

    assert earned(8)[ORDER] > earned(3)[ORDER] == 0 > earned(0)[ORDER]


def test_a_wait_gains_by_resting():
    def earned(posture):
        field = Field(column("A", "x", "X", width=1), 1, A=foot(fatigue=500))
        field.order("A Brigade", "wait").order("A", posture).play()
        return field.battles.rewards()[0, field.number["A"], ORDER]

    assert earned("wait") > 0 > earned("extreme_defend")
