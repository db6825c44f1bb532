"""The local rewards, against plain sums over a scripted battle."""

import math

import numpy as np
import pytest

from strada.battle.battles import REWARDS, Battles
from strada.battle.board import distances
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.players.scripted import SCRIPTED
from strada.players.turns import give_orders
from strada.rules.codes import UNIT
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.load import load_scenario
from strada.training.local_rewards import comrades, damage, garrison, sector
from strada.training.rewards import Mix


@pytest.fixture(scope="module")
def turns():
    battles, played = Battles(prepare(load_scenario("borodino")), [1, 2]), []
    while not battles.finished:
        give_orders(battles, SCRIPTED, SCRIPTED)
        before = battles.copy()
        battles.resolve()
        played.append((before, battles.copy(), battles.rewards()))
    return played


def test_comrades_is_the_superiors_exchange_and_damage_leaves_out_the_losses(turns):
    for before, after, built_in in turns:
        exchange, units = built_in[..., REWARDS.index("exchange")], after.setup.units
        superiors = after.setup.board.roster["parent"][units]
        shared = comrades(before, after, ATTACKER)[:, units]
        np.testing.assert_allclose(shared, exchange[:, superiors], atol=1e-6)
        harmed = after.state.forces["taken"] > 0
        assert ((damage(before, after, ATTACKER) > exchange + 1e-7) == harmed).all()


def test_a_garrison_shares_its_objective_so_that_crowding_onto_it_gains_nothing(turns):
    board, seen = turns[0][1].setup.board, set()
    shares = board.objectives["points"] / board.objectives["points"].sum()
    units = board.roster["level"] == UNIT
    for before, after, _ in turns:
        pay, hexes = garrison(before, after, DEFENDER), after.state.forces["hex"]
        assert not pay[units & ~np.isin(hexes, board.objectives["hex"])].any()
        np.testing.assert_allclose(pay[:, :2].sum(axis=1), pay[:, units].sum(axis=1), atol=1e-6)
        for at, share in zip(board.objectives["hex"], shares, strict=True):
            seen |= set(((pay * units * (hexes == at)).sum(axis=1) / share).round(4))
    assert seen == {0, 1}


def test_sector_pays_by_the_superiors_place_wherever_the_unit_has_gone(turns):
    board, captures = turns[0][1].setup.board, 0
    for before, after, _ in turns:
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


@pytest.mark.parametrize(
    ("amount", "message"), [([np.nan], "NaN or infinity"), ([[0, 0]], r"\(battles, forces\)")]
)
def test_a_faulty_reward_of_the_users_is_named_with_its_fault(amount, message):
    mix = Mix((0,), (("mine", 1, lambda *_: amount),))
    with pytest.raises(StradaError, match=f"'mine'.*{message}"):
        mix.pay(np.zeros((1, 3, 1), np.float32), None, None, 0)
