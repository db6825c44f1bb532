import numpy as np
import pytest

import strada
from strada.battle.saved_state import restore_state, save_state
from strada.rules.terms import ATTACKER, DEFENDER, Posture
from tests.plain import happenings, named, plain, turns_of

WAITS = 'plan: [{posture: wait, until: "14:30"}]'
RESERVES = ("1/Guards", "2/Guards", "Guns")


def hexes(battles):
    return [named(battles, name).hex for name in RESERVES]


@pytest.mark.parametrize("player", ["scripted", "learned", "search", "random", "plan", "rush"])
def test_a_corps_that_plans_to_wait_stays_where_it_is_under_any_player(player):
    played = turns_of(plain(reserve=WAITS), "idle", player)
    assert all(hexes(each) == hexes(played[0]) for each in played[:11])
    assert [bool(named(each, "Guns").bound_by) for each in played[9:11]] == [True, False]
    assert [turn for turn, _ in happenings(played, "released")] == [10]
    if player in ("random", "rush"):
        assert hexes(played[11]) != hexes(played[0])


def test_nobody_is_asked_about_it_until_it_is_released_and_then_at_once(tmp_path):
    (path := tmp_path / "plain.yaml").write_text(plain(reserve=WAITS))
    env = strada.batch_env(path, side="defender", opponent="idle", ask="review")
    step, first = env.reset(seed=0), {}
    while not step.done:
        for agent in step.agent:
            first.setdefault(env.roles[env.possible_agents[agent]].recipient, step.turn)
        step = env.step(np.zeros(len(step.agent), int))
    assert [first[name] for name in ("Garrison", "Reserve", "First", "Guns")] == [0, 10, 10, 10]


def test_a_direct_order_does_not_move_it_either():
    battles = turns_of(plain(reserve=WAITS), "idle")[2]
    battles.order(DEFENDER, 0, named(battles, "Guns").force, Posture.ATTACK, 0)
    assert named(battles, "Guns").order.posture == Posture.WAIT


def test_each_step_is_its_order_and_its_own_commander_carries_it_out():
    plan = "plan: [{posture: wait, until: 2}, {posture: defend, at: Ridge}]"
    played = turns_of(plain(reserve=plan), "idle", "random@army")
    orders = [named(each, "Reserve").order for each in played]
    assert [order.posture for order in orders] == [Posture.WAIT] * 2 + [Posture.DEFEND] * 15
    assert {order.place for order in orders[2:]} == {(22, 5)}
    assert (22, 5) in hexes(played[-1]) and not named(played[-1], "First").bound_by


def test_a_subordinates_own_plan_comes_first():
    text = plain(
        "name: First,", "name: First, plan: [{posture: attack, at: Ridge}],", reserve=WAITS
    )
    played = turns_of(text, "idle")
    assert hexes(played[6])[2] == hexes(played[0])[2] and (22, 5) in hexes(played[6])


@pytest.mark.parametrize("until", ["{lost: Village}", '{time: "15:45", lost: Village}'])
def test_a_step_ends_when_an_objective_is_lost(until):
    played = turns_of(plain(reserve=f"plan: [{{posture: wait, until: {until}}}]"))
    (fall, _), *_ = happenings(played, "capture")
    assert [turn for turn, _ in happenings(played, "released")] == [fall] != [15]


def test_a_step_ends_when_a_place_is_taken_or_the_enemy_is_near():
    plan = "plan: [{posture: attack, at: Ridge, until: {taken: Ridge}}, {posture: wait, until: {enemy_within: 6}}]"  # noqa: E501
    van = "name: Van\n      plan: [{posture: wait, until: 4}, {posture: attack, at: Ridge}]"
    played = turns_of(plain("name: Van", van, reserve=plan))
    (taken,) = [t for t, event in happenings(played, "next_step") if event.actor_name == "Reserve"]
    on_ridge = [(22, 5) in hexes(each)[:2] for each in played[: taken + 1]]
    assert on_ridge.index(True) == taken
    ((released, _),) = happenings(played, "released")
    own = [named(played[0], name).force for name in RESERVES]
    assert [each.state.forces["range"][0, own].min() <= 6 for each in played].index(
        True
    ) == released


def test_the_enemy_is_not_shown_a_plan_and_a_save_keeps_it():
    battles = turns_of(plain("at: [4, 5]", "at: [20, 9]", reserve=WAITS), "idle")[3]
    seen = [unit for unit in battles.position(0, ATTACKER).units if unit.name in RESERVES]
    assert seen and not any(unit.bound_by for unit in seen)
    saved = save_state(battles)
    assert restore_state(battles.setup, saved).position(0) == battles.position(0)
    saved["forces"]["step"][named(battles, "Reserve").force] = 9
    with pytest.raises(strada.StradaError, match="plans"):
        restore_state(battles.setup, saved)
