from dataclasses import replace

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.evaluation.recording import record
from strada.lab.imitation.observation import FeatureNames
from strada.lab.imitation.reenactment import can_be_reenacted, moments
from strada.players.names import load_player
from strada.scenario.load import load_scenario


class Witness:
    name = "witness"

    def __init__(self):
        self.seen = []

    def command(self, battles, echelon, side):
        self.seen.append(battles.decisions(echelon, side, every_turn=True))
        load_player("scripted:bold").command(battles, echelon, side)


@pytest.fixture(scope="module")
def game():
    setup, witness = prepare(load_scenario("quatre-bras")), Witness()
    (replay,) = record(Battles(setup, [3], events=True), load_player("scripted"), witness)
    return setup, replay, witness.seen


def test_a_replay_shows_each_decision_as_its_player_saw_it(game):
    setup, replay, seen = game
    assert any(order.delay for turn in replay.turns for order in turn.orders)
    alike = []
    for (battles, echelon, _), live in zip(moments(setup, replay), seen, strict=True):
        again = battles.decisions(echelon, live.side, every_turn=True)
        np.testing.assert_array_equal(again.force, live.force)
        kept = np.isin(
            FeatureNames.current(echelon).context, FeatureNames.recorded(echelon).context
        )
        alike += list(
            (again.places == live.places).all(axis=1)
            & np.isclose(again.context, live.context, atol=0.01)[:, kept].all(axis=1)
            & np.isclose(again.candidates, live.candidates, atol=0.01).all(axis=(1, 2))
        )
    # A replay rounds fatigue, which now and then breaks a tie the other way.
    assert len(alike) > 500 and np.mean(alike) > 0.98


@pytest.mark.parametrize(
    "damage", [{"force": 9999}, {"place": (-1, 400)}, {"posture": "dance"}, {"delay": 10**9}]
)
def test_an_impossible_order_never_reaches_the_engine(game, damage):
    setup, replay, _ = game
    first, *later = replay.turns
    first = replace(first, orders=(replace(first.orders[0], **damage),))
    assert can_be_reenacted(setup, replay)
    assert not can_be_reenacted(setup, replace(replay, turns=(first, *later)))
