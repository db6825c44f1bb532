"""The players that search, under rules in which a corps takes time to act and an army may quit."""

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.players.names import load_player
from strada.players.plan_search import Plan, follow
from strada.players.playouts import finish_turn_by_script
from strada.players.remote.messages import Order
from strada.players.remote.orders import checked_orders
from strada.players.scripted import SCRIPTED
from strada.players.search import army_options
from strada.players.turns import play_out
from strada.rules.terms import ATTACKER, DEFENDER, Echelon, Posture
from strada.scenario.load import scenario_from_document
from tests.lopsided import lopsided, lopsided_replay, slow_to_start


@pytest.fixture(scope="module")
def setup():
    return prepare(scenario_from_document(slow_to_start()))


@pytest.mark.parametrize("side", [ATTACKER, DEFENDER])
def test_every_option_of_the_search_is_open_to_its_corps(setup, side):
    battles = Battles(setup, range(2))
    offered = 0
    for _ in range(4):
        asked = battles.decisions(Echelon.ARMY, side, every_turn=True)
        if len(asked):
            options = army_options(battles, asked, 24, np.unique(asked.battle))
            assert np.take_along_axis(asked.mask, options, axis=1).all()
            offered += len(asked)
        battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine, turns=3)
    assert offered > 4


def test_the_search_plays_on_after_an_army_quits():
    battles = Battles(lopsided(), [0])
    play_out(battles, load_player("search"), load_player("search"))
    assert battles.finished and battles.broke.any()


def test_a_plan_does_not_put_off_its_own_orders(setup):
    corps, goal = setup.recipients(Echelon.ARMY, ATTACKER), setup.board.objectives["hex"][0]
    plan = Plan(np.array([0]), np.tile([Posture.ATTACK, goal], (1, len(corps), 1)))
    battles = Battles(setup, [0])
    free = battles.decisions(Echelon.ARMY, ATTACKER, every_turn=True).force
    for turn in range(4):
        follow(battles, ATTACKER, [plan], np.zeros(1, np.intp))
        assert (battles.state.forces["place"][0, free] == goal).all() or turn < 3
        assert (battles.state.forces["courier_due"][0, free] > 0).any() or turn
        finish_turn_by_script(battles, ATTACKER)


def test_an_order_over_http_to_a_broken_corps_is_dropped():
    battles = Battles(lopsided(), [0])
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine, lopsided_replay().positions[-1].quit_on[1])
    corps = int(lopsided().recipients(Echelon.ARMY, DEFENDER)[0])
    order = Order(battle=0, force=corps, posture="attack", hex=(1, 1))
    assert checked_orders(battles, Echelon.ARMY, DEFENDER, [order]).size == 0
