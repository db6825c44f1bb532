"""Each reward, on small fields and against plain sums over a scripted battle."""

import math

import numpy as np
import pytest

import strada
from strada.battle.battles import Battles
from strada.battle.board import distances
from strada.battle.setup import prepare
from strada.envs import rewards
from strada.envs.rewards import comrades, damage, exchange, garrison, objectives, order, sector
from strada.players.scripted import SCRIPTED
from strada.players.turns import give_orders
from strada.rules.codes import UNIT
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.load import load_scenario
from strada.training import register_reward
from tests.field import Field, column, foot


def in_a_turn(reward, field):
    before = field.battles.copy()
    return reward(before, field.play().battles, ATTACKER)


def test_an_objective_rewards_the_unit_that_took_it_and_its_brigade():
    field = Field(column("A*", "B", "x", "X"), 1, rules={"objectives": {"turns_to_take": 1}})
    earned = in_a_turn(objectives, field)[0]
    assert [earned[field.number[name]] for name in ("A", "A Brigade", "B")] == [1, 1, 0]


def test_the_exchange_favours_whoever_deals_more_than_he_takes():
    field = Field(column("A", ".", "X"), 50, X=foot("column")).order("X", "defend", shape="column")
    earned = in_a_turn(exchange, field)
    assert earned[:, field.number["A"]].mean() > 0
    assert np.allclose(earned[:, field.number["A"]], -earned[:, field.number["X"]], atol=1e-6)


@pytest.mark.parametrize("posture", ["attack", "defend"])
def test_a_unit_gains_by_closing_on_its_brigades_place(posture):
    def earned(row):
        field = Field(column(*"...A.....xX", width=1), 1).order("A Brigade", posture, (0, 8))
        return in_a_turn(order, field.order("A", posture, (0, row)))[0, field.number["A"]]

    assert earned(8) > earned(3) == 0 > earned(0)


def test_a_wait_gains_by_resting():
    def earned(posture):
        field = Field(column("A", "x", "X", width=1), 1, A=foot(fatigue=500))
        field.order("A Brigade", "wait").order("A", posture)
        return in_a_turn(order, field)[0, field.number["A"]]

    assert earned("wait") > 0 > earned("extreme_defend")


@pytest.fixture(scope="module")
def turns():
    battles, played = Battles(prepare(load_scenario("borodino")), [1, 2]), []
    while not battles.finished:
        give_orders(battles, SCRIPTED, SCRIPTED)
        before = battles.copy()
        battles.resolve()
        played.append((before, battles.copy()))
    return played


def test_comrades_is_the_superiors_exchange_and_damage_leaves_out_the_losses(turns):
    for before, after in turns:
        own, units = exchange(before, after, ATTACKER), after.setup.units
        superiors = after.setup.board.roster["parent"][units]
        shared = comrades(before, after, ATTACKER)[:, units]
        np.testing.assert_allclose(shared, own[:, superiors], atol=1e-6)
        harmed = after.state.forces["taken"] > 0
        assert ((damage(before, after, ATTACKER) > own + 1e-7) == harmed).all()


def test_a_garrison_shares_its_objective_so_that_crowding_onto_it_gains_nothing(turns):
    board, seen = turns[0][1].setup.board, set()
    shares = board.objectives["points"] / board.objectives["points"].sum()
    units = board.roster["level"] == UNIT
    for before, after in turns:
        pay, hexes = garrison(before, after, DEFENDER), after.state.forces["hex"]
        assert not pay[units & ~np.isin(hexes, board.objectives["hex"])].any()
        np.testing.assert_allclose(pay[:, :2].sum(axis=1), pay[:, units].sum(axis=1), atol=1e-6)
        for at, share in zip(board.objectives["hex"], shares, strict=True):
            seen |= set(((pay * units * (hexes == at)).sum(axis=1) / share).round(4))
    assert seen == {0, 1}


def test_sector_pays_by_the_superiors_place_wherever_the_unit_has_gone(turns):
    board, captures = turns[0][1].setup.board, 0
    for before, after in turns:
        pay = sector(before, after, DEFENDER)[0]
        lost = (before.state.flags["holder"] - after.state.flags["holder"])[0]
        captures += lost.any()
        for unit in after.setup.recipients(3, DEFENDER):
            place = before.state.forces["place"][0, board.roster["parent"][unit]]
            expected = sum(
                -change * goal["points"] / 1200 * math.exp(-((away / 5) ** 2))
                for change, goal in zip(lost, board.objectives, strict=True)
                for away in [distances(board.hexes, place, goal["hex"])]
            )
            assert pay[unit] == pytest.approx(expected, abs=1e-6)
    assert captures


@pytest.fixture
def own_rewards(monkeypatch):
    monkeypatch.setattr(rewards, "REWARDS", dict(rewards.REWARDS))


def first_rewards(reward, **options):
    env = strada.batch_env("skirmish", 2, reward=reward, **options)
    step = env.reset(seed=0)
    while not step.turn:
        step = env.step(np.zeros(len(step.agent), int))
    return {agent: step.rewards[:, index].tolist() for index, agent in enumerate(env.roles)}


@pytest.mark.usefixtures("own_rewards")
def test_each_echelon_and_side_gets_its_own_mix_of_registered_rewards():
    register_reward("Side Number", lambda before, after, side: np.full(len(after), side + 1))
    mixes = {"army": {"side_number": 2}, "corps": "side number"}
    earned = first_rewards(mixes, agents=["army", "corps"])
    assert [earned[f"{who}_0"] for who in ("attacker_army", "defender_army", "defender_corps")] == [
        [2, 2],
        [4, 4],
        [2, 2],
    ]


@pytest.mark.usefixtures("own_rewards")
@pytest.mark.parametrize(
    ("amount", "message"), [([np.nan, 0], "NaN or infinity"), ([[0, 0]], r"\(battles, forces\)")]
)
def test_a_faulty_reward_of_the_users_is_named_with_its_fault(amount, message):
    register_reward("mine", lambda *_: amount)
    with pytest.raises(strada.StradaError, match=f"'mine'.*{message}"):
        first_rewards("mine")
