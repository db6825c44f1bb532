from collections import Counter, defaultdict

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test, state_test

import strada

CASTS = [{}, {"agents": ["army"], "side": "attacker"}, {"agents": "corps,brigade", "side": "Red"}]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def choose(observation, mask):
    """A policy that any change in what it sees would throw off."""
    legal = np.flatnonzero(mask)
    return legal[observation.view(np.uint32).sum(dtype=np.uint64) % np.uint64(len(legal))]


def play_aec(env, seed):
    decisions, returns = [], defaultdict(float)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, reward, terminated, _, info = env.last()
        returns[agent] += reward
        action = None if terminated else choose(seen["observation"], seen["action_mask"])
        decisions += [] if terminated else [(info["turn"], agent, action)]
        env.step(action)
    return decisions, dict(returns), env.state().tolist()


def play_parallel(env, seed):
    decisions, returns = [], defaultdict(float)
    seen, infos = env.reset(seed=seed)
    while env.agents:
        actions = {a: choose(seen[a]["observation"], seen[a]["action_mask"]) for a in env.agents}
        decisions += [(infos[a]["turn"], a, actions[a]) for a in actions if infos[a]["deciding"]]
        seen, rewards, _, _, infos = env.step(actions)
        for agent, reward in rewards.items():
            returns[agent] += reward
    return decisions, dict(returns), env.state().tolist()


def play_batch(env, seed, battle):
    decisions, returns = [], np.zeros(len(env.possible_agents))
    step = env.reset(seed=seed)
    while not step.done:
        actions = list(map(choose, step.observation, step.action_mask))
        for row in np.flatnonzero(step.battle == battle):
            decisions.append((step.turn, env.possible_agents[step.agent[row]], actions[row]))
        step = env.step(actions)
        returns += step.rewards[battle]
    by_agent = dict(zip(env.possible_agents, returns, strict=True))
    return decisions, by_agent, env.state()[battle].tolist()


@pytest.mark.parametrize("cast", CASTS)
def test_pettingzoo_accepts_both(scenario, cast):
    api_test(strada.env(scenario, **cast), num_cycles=20)
    parallel_api_test(strada.parallel_env(scenario, **cast))


@pytest.mark.filterwarnings("ignore:Ignoring an action")
def test_pettingzoo_finds_them_deterministic(scenario):
    seed_test(lambda: strada.env(scenario))
    parallel_seed_test(lambda: strada.parallel_env(scenario))


def test_pettingzoo_accepts_the_state(relief):
    state_test(strada.env(relief), strada.parallel_env(relief), num_cycles=1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("cast", [*CASTS, {"side": "defender", "opponent": "random"}])
def test_all_three_play_identical_games(scenario, cast):
    options = {"reward": {"score": 1, "order": 0.5, "exchange": 0.5}, **cast}
    game = play_aec(strada.env(scenario, **options), seed=7)
    assert any(game[1].values())
    assert play_parallel(strada.parallel_env(scenario, **options), seed=7) == game
    assert play_batch(strada.batch_env(scenario, battles=3, **options), seed=5, battle=2) == game


def test_seed_zero_is_a_seed_and_later_episodes_follow_from_it():
    env = strada.env("skirmish", agents=["army"])
    episodes = [play_aec(env, seed) for seed in (0, None, 0, None, 1, None)]
    assert episodes[:2] == episodes[2:4]
    assert len({str(episode) for episode in episodes}) == 4


def test_unseeded_environments_play_different_games():
    first, second = (play_aec(strada.env("skirmish", agents=["army"]), None) for _ in range(2))
    assert first != second


def test_each_agent_ends_once_and_is_never_seen_again(relief):
    env, ended, first_asked, last_steps = strada.parallel_env(relief), {}, {}, Counter()
    seen, infos = env.reset(seed=0)
    assert env.agents == env.possible_agents
    while env.agents:
        for agent in env.agents:
            assert seen[agent]["action_mask"].sum() >= (5 if infos[agent]["deciding"] else 1)
            if infos[agent]["deciding"]:
                first_asked.setdefault(env.roles[agent].recipient, infos[agent]["turn"])
        seen, rewards, terminated, truncated, infos = env.step(dict.fromkeys(env.agents, 3))
        assert seen.keys() == rewards.keys() == terminated.keys() == truncated.keys()
        assert not seen.keys() & ended.keys()
        ended |= {agent: infos[agent]["turn"] for agent in seen if terminated[agent]}
        last_steps.update(agent for agent in seen if terminated[agent] or truncated[agent])
    assert last_steps == dict.fromkeys(env.possible_agents, 1)
    by_name = {env.roles[agent].recipient: turn for agent, turn in ended.items()}
    assert by_name["Sentries"] == by_name["Picket"] < by_name["Reserve"] == 6
    assert (first_asked["Garrison"], first_asked["Reserve"], first_asked["Dragoons"]) == (0, 2, 2)


def test_an_eliminated_agent_gets_one_last_step_in_the_aec_environment(relief):
    env, last_steps = strada.env(relief), {}
    env.reset(seed=0)
    for agent in env.agent_iter():
        assert agent not in last_steps
        seen, _, terminated, _, info = env.last()
        assert env.observation_space(agent).contains(seen)
        if terminated:
            last_steps[agent] = info["turn"]
        env.step(None if terminated else 3)
    assert set(last_steps) == set(env.possible_agents)
    assert last_steps["defender_army_0"] < last_steps["defender_army_2"] == 6


def test_a_victory_before_the_last_turn_ends_every_agent(relief, tmp_path):
    text = relief.read_text()
    (tmp_path / "picket.yaml").write_text(text[: text.index("    - name: Garrison")])
    env = strada.parallel_env(tmp_path / "picket.yaml", side="attacker")
    env.reset(seed=0)
    while env.agents:
        _, rewards, terminated, _, infos = env.step(dict.fromkeys(env.agents, 0))
    assert terminated == dict.fromkeys(env.possible_agents, True)
    assert infos["attacker_army_0"]["turn"] < 6
    assert rewards["attacker_army_0"] > 0


def test_the_army_at_borodino_orders_three_corps():
    env = strada.env("borodino", agents=["army"], side="attacker", opponent="scripted")
    assert env.possible_agents == ["attacker_army_0", "attacker_army_1", "attacker_army_2"]
    decisions, returns, _ = play_aec(env, seed=0)
    assert {turn for turn, _, _ in decisions} == set(range(decisions[-1][0] + 1))
    assert len(set(returns.values())) == 1


def test_features_are_named():
    env = strada.env("skirmish")
    env.reset(seed=0)
    seen = dict(zip(env.feature_names("army"), env.last()[0]["observation"], strict=True))
    assert len(seen) == len(env.feature_names("brigade"))
    assert seen["attacker"] == seen["time_left"] == seen["candidate_1.kind_here"] == 1
    assert seen["candidate_1.kind_rear"] == 0


def test_render_modes(relief, capsys):
    envs = {mode: strada.env(relief, render_mode=mode) for mode in ("rgb_array", "ansi", "human")}
    for env in envs.values():
        env.reset(seed=0)
    picture = envs["rgb_array"].render()
    assert (picture.dtype, picture.shape[2]) == (np.uint8, 3)
    assert picture.std() > 10
    assert capsys.readouterr().out == envs["ansi"].render() + "\n"


@pytest.mark.parametrize("action", [80, -1, 1.5, None, "3", [1, 2]])
def test_what_is_no_action_is_refused_and_changes_nothing(relief, action):
    env = strada.env(relief)
    env.reset(seed=0)
    with pytest.raises(strada.StradaError, match="action"):
        env.step(action)
    assert env.agent_selection == "attacker_army_0"


def test_a_missing_action_is_named(relief):
    env = strada.parallel_env(relief)
    env.reset(seed=0)
    with pytest.raises(strada.StradaError, match="defender_army_0"):
        env.step({"attacker_army_0": 0})


@pytest.mark.parametrize("make", [strada.env, strada.parallel_env, strada.batch_env])
def test_stepping_before_reset_says_so(relief, make):
    with pytest.raises(strada.StradaError, match=r"reset\(\)"):
        make(relief).step({})
