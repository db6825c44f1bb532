import runpy

import numpy as np
import pytest

import strada
from strada.battle.battles import Battles
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out
from strada.rules.terms import ATTACKER, DEFENDER, SIDE_NAMES
from tests.battle.test_fog import tampered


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
        ({"reward": {"glory": 1}}, "score, will, objectives, order, exchange"),
        ({"reward": {"score": "high", "order": 1}}, "Give weights"),
        ({"reward": {"score": "high"}}, "Give weights"),
        ({"reward": {"corp": "score"}}, "Did you mean 'corps'"),
        ({"encoding": {"army": "x"}, "agents": "corps"}, "Choose from candidates"),
        ({"encoding": "classic"}, "Leave the brigade out"),
        ({"agents": 3}, "Choose from army"),
        ({"threads": "all"}, "whole number"),
        ({"reward": {"score": float("nan")}}, "Give weights"),
        ({"reward": {"sectr": 1}}, "Did you mean 'sector'.*garrison"),
        ({"reward": {"corps": {"glory": 1}}}, "'glory' is not a reward"),
        ({"ask": "always"}, "Choose from turn, review"),
        ({"terminate": "never"}, "Choose from recipient, battle"),
        ({"encoding": "papers"}, "Choose from candidates, advised, classic"),
        ({"expert": "scriptd"}, "Did you mean 'scripted'.*Choose from idle"),
        ({"expert": True}, "Choose from idle"),
        ({"privileged": "no"}, "Choose from True, False"),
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


def play(env, step, choose=lambda step: step.expert):
    steps = [step]
    while not steps[-1].done:
        steps.append(env.step(choose(steps[-1])))
    return steps


def at_random(seed):
    rng = np.random.default_rng(seed)
    return lambda step: (rng.random(step.action_mask.shape) * step.action_mask).argmax(axis=1)


@pytest.mark.parametrize("ask", ["turn", "review"])
@pytest.mark.parametrize(
    ("expert", "battle"),
    [("scripted:bold", "skirmish"), ("learned", "classic/skirmish"), ("rush@army", "skirmish")],
)
def test_following_the_expert_plays_the_experts_own_games(expert, battle, ask):
    env = strada.batch_env(battle, 6, side="defender", expert=expert, ask=ask)
    battles = Battles(env.setup, range(6))
    play_out(battles, SCRIPTED, load_player(expert))
    assert play(env, env.reset(seed=0))[-1].score.tolist() == battles.score.tolist()


def test_a_review_asks_the_army_every_third_turn():
    env = strada.batch_env("skirmish", agents="army", ask="review", expert="scripted")
    asked = [step.turn for step in play(env, env.reset(seed=0)) if len(step.agent)]
    assert asked == list(range(0, env.setup.scenario.turns, 3))


def test_the_observation_is_the_context_and_then_the_candidates():
    env = strada.batch_env("skirmish", 2, agents="corps")
    step, names = env.reset(seed=0), env.feature_names("corps")
    assert step.expert is None and step.privileged is None
    context, features = step.context.shape[1], step.candidates.shape[2]
    assert names[context + 4 * features].startswith("candidate_4.")
    np.testing.assert_equal(step.observation[:, :context], step.context)
    np.testing.assert_equal(
        step.observation[:, context + 4 * features :][:, :features], step.candidates[:, 4]
    )


def test_the_classic_encoding_describes_zones_in_place_of_candidates():
    env = strada.batch_env("skirmish", agents=["army", "corps"], encoding={"army": "classic"})
    step = env.reset(seed=0)
    assert step.observation.shape[1] == len(env.feature_names("army")) == step.context.shape[1]
    assert "zone_0_own_strength" in set(env.feature_names("army")) - set(env.feature_names("corps"))


def test_the_privileged_observation_sees_through_the_fog_from_each_rows_side(relief):
    def seen(text):
        path = relief.with_name("tired.yaml")
        path.write_text(relief.read_text().replace("scatter: 1", text))
        env = strada.batch_env(path, agents="army", privileged=True)
        step = env.reset(seed=0)
        columns = dict(zip(env.privileged_names(), step.privileged.T, strict=True))
        sides = [env.roles[env.possible_agents[agent]].side for agent in step.agent]
        assert columns["attacker"].tolist() == [side == "attacker" for side in sides]
        return columns["enemy_fatigue"][0]

    assert seen("fatigue: 500") > seen("fatigue: 0") == 0


def test_an_agent_that_ends_with_the_battle_is_rewarded_after_its_recipient_falls(relief):
    def pickets(terminate):
        env = strada.batch_env(relief, 8, agents="army", side="defender", terminate=terminate)
        steps = play(env, env.reset(seed=0), lambda step: np.full(len(step.agent), 9))
        lost = (steps[0].score - steps[-1].score) / 100
        return steps[-2].terminated[:, 0], sum(step.rewards[:, 0] for step in steps), lost

    fallen, earned, lost = pickets("recipient")
    assert fallen.any() and earned != pytest.approx(lost, abs=1e-5)
    fallen, earned, lost = pickets("battle")
    assert not fallen.any() and earned == pytest.approx(lost, abs=1e-5)


def test_each_reset_draws_a_battle_from_the_list_by_its_weight(relief):
    small = {"generated": {"width": 20, "height": 14, "units": 20}, "weight": 0.25}
    env = strada.batch_env([{"scenario": "skirmish", "weight": 3}, relief, small], 2, agents="army")

    def drawn(seed):
        step = env.reset(seed=seed)
        assert step.rewards.shape == (2, len(env.possible_agents))
        return env.scenario_name

    names = [drawn(seed) for seed in range(40)]
    assert names.count("Skirmish") > 2 * names.count("Relief") > 0 and len(set(names)) > 2
    generated = next(seed for seed, name in enumerate(names) if name not in ("Skirmish", "Relief"))
    assert drawn(generated) == names[generated]
    assert play(env, env.reset(seed=generated), at_random(0))[-1].turn == env.setup.scenario.turns


@pytest.mark.parametrize(
    ("battles", "message"),
    [
        ([], "List scenarios"),
        (["skirmish", "skirmsh"], "Did you mean 'skirmish'"),
        ([{"generated": {"unit": 20}}], "keys are width, height, units, kinds"),
        ([{"scenario": "skirmish", "weight": 0}], "weight"),
        ([3], "List scenarios"),
    ],
)
def test_a_bad_list_of_battles_gets_a_message(battles, message):
    with pytest.raises(strada.StradaError, match=message):
        strada.batch_env(battles)


def test_a_clone_given_the_same_actions_ends_with_the_same_scores_and_steps_on_its_own():
    env = strada.batch_env("skirmish", 4, side="attacker", reward="sector", privileged=True)
    step, choose = env.reset(seed=3), at_random(0)
    for _ in range(10):
        step = env.step(choose(step))
    twin, other = env.clone(), env.clone()
    elsewhere = play(other, step, at_random(2))
    ours, theirs = play(env, step, at_random(1)), play(twin, step, at_random(1))
    for name in ("score", "rewards", "privileged", "observation"):
        np.testing.assert_equal(*([getattr(s, name) for s in each] for each in (ours, theirs)))
    assert elsewhere[-1].score.tolist() != ours[-1].score.tolist()


@pytest.mark.parametrize("side", [ATTACKER, DEFENDER])
def test_a_guess_does_not_depend_on_where_unseen_enemies_are(side):
    env = strada.batch_env(
        "quatre-bras", 2, agents=["army", "corps"], side=SIDE_NAMES[side], privileged=True
    )
    step, choose = env.reset(seed=0), at_random(0)
    for _ in range(5):
        step = env.step(choose(step))
    altered, truth = env.clone(), env.state()
    altered.running().state = tampered(env.running(), side).state
    assert not np.array_equal(truth, altered.state())

    def outcome(world):
        steps = play(world, step, at_random(1))[1:]
        return [each.privileged.tolist() for each in steps], steps[-1].score.tolist()

    assert (
        outcome(env.guess(seed=1)) == outcome(altered.guess(seed=1)) != outcome(env.guess(seed=2))
    )
    np.testing.assert_equal(env.state(), truth)


def test_a_guess_needs_one_side():
    env = strada.batch_env("skirmish")
    env.reset(seed=0)
    with pytest.raises(strada.StradaError, match="attacker or defender"):
        env.guess(seed=1)


def test_pettingzoo_gives_the_expert_in_the_info_and_refuses_a_list_of_battles():
    batch = strada.batch_env("skirmish", agents="army", expert="rush", privileged=True)
    env = strada.parallel_env("skirmish", agents="army", expert="rush", privileged=True)
    step, (_, infos) = batch.reset(seed=0), env.reset(seed=0)
    for name in ("expert", "privileged"):
        np.testing.assert_equal([info[name] for info in infos.values()], getattr(step, name))
    with pytest.raises(strada.StradaError, match="batch_env"):
        strada.env(["skirmish"])


def test_the_example_of_ppo_clones_the_script_and_improves_on_the_clone(pytestconfig):
    path = pytestconfig.rootpath / "examples" / "own_ppo.py"
    assert len(path.read_text().splitlines()) < 100
    scores = runpy.run_path(str(path))["main"]("skirmish", games=64, rounds=4, updates=20)
    assert scores["ppo"] > scores["clone"] == pytest.approx(scores["script"], abs=30)
