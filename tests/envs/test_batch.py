import numpy as np
import pytest

import strada


def returns(env, seed=0, action=0):
    step = env.reset(seed=seed)
    total = np.zeros_like(step.rewards)
    while not step.done:
        step = env.step(np.full(len(step.agent), action))
        total += step.rewards
    return total, step


def test_the_score_reward_sums_to_the_score_gained_from_each_sides_view():
    env = strada.batch_env("skirmish", battles=4, agents=["army"])
    opening = env.reset(seed=0).score
    total, last = returns(env, action=4 * 5 + 1)
    gained = (last.score - opening) / 200
    assert gained.any()
    assert total[:, 0] == pytest.approx(gained, abs=1e-5)
    assert total[:, -1] == pytest.approx(-gained, abs=1e-5)


def test_opponent_and_allies_fill_the_other_seats():
    def score(**players):
        env = strada.batch_env("skirmish", 16, agents=["army"], side="attacker", **players)
        return returns(env, action=4 * 5 + 1)[1].score.mean()

    assert score(opponent="idle") > score()
    assert score(opponent="idle") > score(opponent="idle", allies="idle")


def test_a_masked_action_gives_no_order(relief):
    env = strada.batch_env(relief, agents=["army", "corps"], side="defender")
    step = env.reset(seed=0)
    forbidden = np.argmin(step.action_mask[1])
    assert not step.action_mask[1, forbidden]
    with pytest.warns(UserWarning, match="mask"):
        env.step([21, forbidden])
    orders = {each.name: each.order for each in env.running().position(0).formations}
    assert orders["Garrison"] is None
    assert orders["Picket"] is not None


@pytest.mark.parametrize("echelon", ["army", "corps", "division", "brigade"])
def test_nothing_seen_changes_when_an_unseen_enemy_does(relief, echelon):
    def views(garrison):
        path = relief.with_name("altered.yaml")
        path.write_text(relief.read_text().replace("at: [13, 3]\n", garrison))
        env = strada.batch_env(path, agents=[echelon], side="attacker")
        steps = [env.reset(seed=0)]
        steps.append(env.step(np.full(len(steps[0].agent), 3)))
        return [(s.observation.tolist(), s.action_mask.tolist()) for s in steps], env.state()

    seen, truth = views("at: [13, 3]\n")
    seen_after, truth_after = views("at: [12, 5]\n      fatigue: 500\n      quality: 2\n")
    assert not np.array_equal(truth, truth_after)
    assert seen == seen_after


def test_each_battle_can_have_its_own_seed():
    env = strada.batch_env("skirmish", battles=3, agents=["army"])
    first, second, third = returns(env, seed=[4, 9, 4], action=21)[1].score
    assert first == third != second


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"agents": ["armies"]}, "Did you mean 'army'"),
        ({"agents": []}, "at least one echelon"),
        ({"side": "green"}, "blue, red, attacker, defender"),
        ({"opponent": "rush"}, "give them a side"),
        ({"side": "attacker", "opponent": "scriptd"}, "Did you mean 'scripted'"),
        ({"reward": {"glory": 1}}, "score, objectives, order, exchange"),
        ({"reward": {"score": "high"}}, "Give weights"),
        ({"reward": {"score": float("nan")}}, "Give weights"),
        ({"battles": 1e3}, "whole number"),
        ({"battles": 0}, "at least 1"),
    ],
)
def test_bad_options_get_a_message(options, message):
    with pytest.raises(strada.StradaError, match=message):
        strada.batch_env("skirmish", **options)


def test_a_wrong_number_of_actions_is_refused():
    env = strada.batch_env("skirmish", battles=2, agents=["army"])
    env.reset(seed=0)
    with pytest.raises(strada.StradaError, match="Expected 8 actions"):
        env.step([0])
