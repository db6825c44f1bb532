"""Other people's wrappers and trainers, with public names alone."""

import runpy
from pathlib import Path

import numpy as np
import pytest
import supersuit
import torch
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from torchrl.envs import PettingZooWrapper

import strada
from strada import StradaError
from strada.cli import main

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
RAW = ["planes", "units", "places"]


def weights(model):
    return torch.cat([each.detach().flatten() for each in model.parameters()])


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"echelon": "brigade", "side": "both", "observe": RAW, "render_mode": "ansi"},
        {"echelon": "corps", "observe": "places", "flat": True, "ask": "review"},
    ],
    ids=str,
)
def test_gymnasium_accepts_the_gym_env(options):
    check_env(strada.gym_env("skirmish", **options))


@pytest.mark.parametrize(
    "options", [{"flat": True}, {"observe": RAW}, {"flat": True, "observe": RAW}], ids=str
)
def test_pettingzoo_accepts_the_new_forms(relief, options):
    parallel_api_test(strada.parallel_env(relief, **options), num_cycles=40)
    parallel_seed_test(lambda: strada.parallel_env(relief, **options), num_cycles=10)
    api_test(strada.env(relief, **options), num_cycles=10)


def test_the_gym_env_plays_the_batch_environments_battle(scenario):
    options = {"side": "defender", "expert": "scripted", "ask": "review"}
    batch = strada.batch_env(scenario, agents="brigade", terminate="battle", **options)
    env = strada.gym_env(scenario, "brigade", **options)
    step, (seen, info) = batch.reset(5), env.reset(seed=5)
    opening, total = step.score[0], 0
    while not step.done:
        for row, action in enumerate(step.expert):
            assert np.array_equal(seen, step.observation[row]) and info["expert"] == action
            assert np.array_equal(env.action_masks(), step.action_mask[row])
            seen, reward, over, _, info = env.step(action)
            total += reward
        step = batch.step(step.expert)
    assert over and info["score"] == step.score[0]
    assert total == pytest.approx((opening - info["score"]) / batch.setup.scenario.points, abs=1e-5)
    with pytest.raises(StradaError, match="reset"):
        env.step(0)


@pytest.mark.filterwarnings("error:Ignoring an action")
def test_maskable_ppo_trains_on_the_gym_env():
    env = strada.gym_env("skirmish", echelon="army")
    model = MaskablePPO("MlpPolicy", env, n_steps=64, batch_size=32, n_epochs=1, seed=0)
    before = weights(model.policy)
    model.learn(192)
    assert model.ep_info_buffer and not torch.equal(before, weights(model.policy))


def test_the_example_trains_outside_and_then_plays_as_a_python_player(tmp_path, monkeypatch):
    example = Path(__file__).parents[2] / "examples" / "maskable_ppo.py"
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(example))["main"]("skirmish", steps=1)
    assert main(["eval", "borodino", f"python:{example}:act", "random", "--pairs", "2"]) == 0


@pytest.mark.parametrize("deaths", [False, True])
def test_ppo_trains_on_a_supersuit_vector(relief, deaths):
    env = strada.parallel_env(relief, flat=True, **({"terminate": "recipient"} if deaths else {}))
    env = supersuit.pad_action_space_v0(supersuit.pad_observations_v0(env))
    env = supersuit.pettingzoo_env_to_vec_env_v1(supersuit.black_death_v3(env) if deaths else env)
    vector = supersuit.concat_vec_envs_v1(env, 2, base_class="stable_baselines3")
    model = PPO("MlpPolicy", vector, n_steps=32, batch_size=32 * vector.num_envs, n_epochs=1)
    before = weights(model.policy)
    model.learn(64 * vector.num_envs)
    assert not torch.equal(before, weights(model.policy))
    assert model.rollout_buffer.episode_starts.any(axis=0).all(), "every agent's battle ended"


def test_copies_of_an_environment_play_different_battles():
    env = supersuit.pettingzoo_env_to_vec_env_v1(strada.parallel_env("skirmish", flat=True))
    copies = supersuit.concat_vec_envs_v1(env, 2)
    copies.reset()
    one, other = (each.par_env._batch.running().seeds for each in copies.vec_envs)
    assert one != other


@pytest.mark.filterwarnings("error:Ignoring an action")
@pytest.mark.parametrize("flat", [False, True])
def test_torchrl_trains_through_the_death_of_an_agent(relief, flat):
    env = strada.parallel_env(
        relief, agents="army", side="defender", flat=flat, terminate="recipient"
    )
    wrapped = PettingZooWrapper(env, use_mask=True, done_on_any=False, seed=0)
    group, network = "defender_army", torch.nn.Linear(len(env.feature_names()), 80)
    key = (group, "observation") if flat else (group, "observation", "observation")
    optimizer, before = torch.optim.SGD(network.parameters(), 0.1), weights(network)

    def orders(data):
        logits = network(data[key]).masked_fill(~data[group, "action_mask"], -1e9)
        return torch.distributions.Categorical(logits=logits)

    deaths = 0
    torch.manual_seed(0)
    for _ in range(4):
        game = wrapped.rollout(99, lambda td: td.set((group, "action"), orders(td).sample()))
        alive, rewards = game[group, "mask"], game["next", group, "reward"][..., 0]
        assert game["next", "done"][-1]
        deaths += int((~alive[-1]).sum())
        optimizer.zero_grad()
        (-orders(game).log_prob(game[group, "action"]) * alive * rewards.sum(0)).sum().backward()
        optimizer.step()
    assert deaths and not torch.equal(before, weights(network))


@pytest.mark.parametrize(
    ("make", "methods"),
    [
        (strada.env, "step:0 observe:attacker_army_0 last agent_iter state render"),
        (strada.parallel_env, "step:{} observe:attacker_army_0 state render"),
        (lambda name: strada.parallel_env(name, flat=True, render_mode="ansi"), "step:{} render"),
        (strada.gym_env, "step:0 action_masks state render"),
        (strada.batch_env, "step:0 state clone guess"),
    ],
)
def test_every_method_that_is_used_too_early_says_to_reset(make, methods):
    env = make("skirmish")
    for name, *arguments in (method.split(":") for method in methods.split()):
        with pytest.raises(StradaError, match=r"reset\(\)"):
            getattr(env, name)(*({"0": 0, "{}": {}}.get(each, each) for each in arguments))
