"""The collector's rows, checked by playing its games again in the plainest way."""

import copy
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
import torch

from strada.battle.battles import Battles
from strada.envs.battle_mix import WrittenBattle, setup_of
from strada.envs.rewards import REWARDS, RewardMix
from strada.players.learned.player import Commanders
from strada.players.scripted import SCRIPTED
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.load import load_scenario
from strada.training.rllib.double_dqn import TransitionCollector
from strada.training.rllib.module import module_spec
from strada.training.rllib.sarsa import SarsaCollector
from strada.training.rollout.collector import DaggerSettings, RolloutTask, TrainablePolicy
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.matchups import Matchup, draw_matchups
from strada.training.run.initial_state import policy_spec
from strada.training.run.recipe_file import read_recipe

MIX = {"score": 1, "objectives": 0.5, "order": 0.3, "exchange": 0.2}
SPECS = {echelon: policy_spec(read_recipe("default")[0], echelon) for echelon in Echelon}


@pytest.fixture(scope="module")
def modules():
    torch.manual_seed(0)
    modules = module_spec(SPECS).build()
    for module in modules.values():
        torch.nn.init.normal_(module.critic[-1].weight)
    return modules


@pytest.fixture(scope="module")
def massacre():
    """A skirmish in which the defenders are so few that they are wiped out, and some come late."""
    document = copy.deepcopy(dict(load_scenario("classic/skirmish").document))
    for corps in document["defender"]["corps"]:
        for division in corps["divisions"]:
            for unit in division["brigades"][0]["units"]:
                unit.update({"men": 60} if "men" in unit else {"guns": 1})
    document["defender"]["corps"][1]["divisions"][1]["arrives"] = 3
    return WrittenBattle.of(document)


def task(battle, side, dagger=None, seeds=range(24), **learning):
    settings = Hyperparameters(**{"discount": 0.9, "gae_lambda": 0.7} | learning)
    policies = {e: TrainablePolicy(SPECS[e], RewardMix.of(MIX), settings, True) for e in Echelon}
    return RolloutTask(Matchup(battle, side, SCRIPTED, seeds), Commanders("", {}), policies, dagger)


def replay(played, result):
    """Gives who got each order and when, each turn's rewards, and when forces fell."""
    side = played.matchup.side
    battles = Battles(setup_of(played.matchup.battle), played.matchup.seeds)
    orders, rewards_by_turn, falls = {echelon: [] for echelon in Echelon}, [], set()
    while not battles.finished:
        for echelon in Echelon:
            asked, start = battles.decisions(echelon, side), len(orders[echelon])
            battles.give(asked, result.echelons[echelon].rows["actions"][start:][: len(asked)])
            orders[echelon] += [
                (battles.turn, *who) for who in zip(asked.battle, asked.force, strict=True)
            ]
            SCRIPTED.command(battles, echelon, 1 - side)
        gone, before = battles.eliminated, battles.copy()
        battles.resolve()
        earned = {name: REWARDS[name](before, battles, side).reshape(len(gone), -1) for name in MIX}
        rewards_by_turn.append(
            sum(MIX[name] * earned[name] for name in MIX) * ~before.over[:, None]
        )
        if (battles.eliminated & ~gone)[:, battles.setup.recipients(Echelon.BRIGADE, side)].any():
            falls.add(battles.turn)
    return orders, np.array(rewards_by_turn), falls


def test_rewards_and_advantages_match_a_plain_replay_through_eliminations(modules, massacre):
    played = task(massacre, DEFENDER)
    result = played.run(modules)
    orders, rewards_by_turn, falls = replay(played, result)
    assert len(rewards_by_turn) in falls and len(falls) > 3  # some fall on the very last turn

    for echelon, experience in result.echelons.items():
        rows, careers = experience.rows, defaultdict(list)
        assert len(rows["actions"]) == len(orders[echelon]) == experience.decisions
        for row, (turn, *who) in enumerate(orders[echelon]):
            careers[tuple(who)].append((row, turn))
        batch = {name: torch.from_numpy(column) for name, column in rows.items()}
        values = modules[echelon.name.lower()].compute_values(batch).detach().numpy()
        rewards, advantages = np.zeros((2, len(values)))
        for (battle, force), career in careers.items():
            until, later = len(rewards_by_turn), 0
            for row, turn in reversed(career):
                earned = rewards_by_turn[turn:until, battle, force]
                rewards[row] = earned.sum()
                target = earned @ 0.9 ** np.arange(len(earned)) + 0.9 ** len(earned) * later
                advantages[row] = target - values[row]
                until, later = turn, values[row] + 0.7 * advantages[row]
        np.testing.assert_allclose(rows["rewards"], rewards, atol=1e-4)
        alike = defaultdict(list)
        for row, (turn, _, force) in enumerate(orders[echelon]):
            alike[turn, force].append(row)
        for group in alike.values():
            own = advantages[group]
            beyond_others = own - (own.sum() - own) / (len(own) + 3)
            np.testing.assert_allclose(rows["advantages"][group], beyond_others, atol=1e-4)
        np.testing.assert_allclose(rows["value_targets"], advantages + values, atol=1e-4)
        assert experience.trajectories == len(careers)
        assert experience.total_reward == pytest.approx(rewards.sum(), abs=1e-2)


def test_transitions_lead_to_the_same_recipients_next_order(modules, massacre):
    played = replace(task(massacre, DEFENDER, seeds=range(6)), collector=TransitionCollector)
    result = played.run(modules)
    orders, rewards_by_turn, _ = replay(played, result)
    for echelon, experience in result.echelons.items():
        rows, later = experience.rows, {}
        for row, (turn, battle, force) in reversed(list(enumerate(orders[echelon]))):
            following, until = later.get((battle, force), (None, len(rewards_by_turn)))
            earned = rewards_by_turn[turn:until, battle, force] @ 0.9 ** np.arange(until - turn)
            assert rows["rewards"][row] == pytest.approx(earned, abs=1e-4)
            assert rows["n_step"][row] == until - turn
            assert rows["terminateds"][row] == (following is None)
            if following is not None:
                np.testing.assert_equal(rows["next_context"][row], rows["context"][following])
            later[battle, force] = row, turn


def test_sarsa_looks_ahead_to_the_value_of_the_order_that_was_really_given(modules, massacre):
    played = task(massacre, ATTACKER, seeds=range(4), gae_lambda=0, epsilon=0.5)
    played = replace(played, collector=SarsaCollector)
    result = played.run(modules)
    orders, rewards_by_turn, _ = replay(played, result)
    rows, later = result.echelons[Echelon.ARMY].rows, {}
    assert 0.3 < np.mean(rows["actions"] != rows["action_dist_inputs"].argmax(axis=1)) < 0.7
    for row, (turn, battle, force) in reversed(list(enumerate(orders[Echelon.ARMY]))):
        value, until = later.get((battle, force), (0, len(rewards_by_turn)))
        earned = rewards_by_turn[turn:until, battle, force] @ 0.9 ** np.arange(until - turn)
        target = earned + 0.9 ** (until - turn) * value
        assert rows["value_targets"][row] == pytest.approx(target, abs=1e-4)
        later[battle, force] = 0.1 * rows["action_dist_inputs"][row, rows["actions"][row]], turn


def test_only_legal_orders_are_given_and_no_mask_is_empty(modules, massacre):
    noisy = DaggerSettings(SCRIPTED, teacher_plays=False, random_action_rate=0.5)
    for experience in task(massacre, ATTACKER, noisy, range(4)).run(modules).echelons.values():
        rows = experience.rows
        for chosen in ("actions", "labels"):
            assert rows["action_mask"][np.arange(experience.decisions), rows[chosen]].all()
        assert (rows["actions"] != rows["labels"]).any()


def test_a_share_of_the_decisions_is_recorded(modules, massacre):
    brigade = task(massacre, ATTACKER, explore=0.25).run(modules).echelons[Echelon.BRIGADE]
    assert len(brigade.rows["actions"]) / brigade.decisions == pytest.approx(0.25, abs=0.03)


def test_the_actor_never_sees_the_critics_view(modules, massacre):
    rows = task(massacre, ATTACKER, seeds=[1]).run(modules).echelons[Echelon.ARMY].rows
    batch = {name: torch.from_numpy(column) for name, column in rows.items()}
    changed, army = batch | {"truth": batch["truth"] + 1}, modules["army"]
    logits = [army.forward_train(each)["action_dist_inputs"] for each in (batch, changed)]
    assert torch.equal(*logits)
    assert not torch.equal(army.compute_values(batch), army.compute_values(changed))


def test_each_batch_has_its_own_seeds_and_none_is_one_that_evaluation_uses(massacre):
    def seeds(*key):
        matchups = draw_matchups([(massacre, 1)], [(SCRIPTED, 1)], 20, 8, key)
        assert [each.side for each in matchups] == [ATTACKER, DEFENDER] * 3
        return [seed for each in matchups[::2] for seed in each.seeds]

    assert seeds(0, 1) == seeds(0, 1)
    every = seeds(0, 1) + seeds(0, 2) + seeds(1, 1)
    assert len(set(every)) == 60 and min(every) >= 2**40
