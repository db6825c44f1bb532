"""The sampler's rows, checked by playing its games again in the plainest way."""

import copy
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
import torch

from strada.battle.battles import REWARDS, Battles
from strada.players.learned.player import Commanders
from strada.players.scripted import SCRIPTED
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.load import load_scenario
from strada.training.double_dqn import TransitionNotebook
from strada.training.fixtures import Fixture, Written, draw_fixtures, setup_of
from strada.training.module import module_spec
from strada.training.notebook import Pupil, Tuition
from strada.training.opening import blueprint_of
from strada.training.recipe import Learning
from strada.training.recipe_file import read_recipe
from strada.training.rewards import Mix
from strada.training.sampler import Exercise
from strada.training.sarsa import SarsaNotebook

MIX = {"score": 1, "objectives": 0.5, "order": 0.3, "exchange": 0.2}
BLUEPRINTS = {echelon: blueprint_of(read_recipe("default")[0], echelon) for echelon in Echelon}


@pytest.fixture(scope="module")
def modules():
    torch.manual_seed(0)
    modules = module_spec(BLUEPRINTS).build()
    for module in modules.values():
        torch.nn.init.normal_(module.critic[-1].weight)
    return modules


@pytest.fixture(scope="module")
def massacre():
    """A skirmish in which the defenders are so few that they are wiped out, and some come late."""
    document = copy.deepcopy(dict(load_scenario("skirmish").document))
    for corps in document["defender"]["corps"]:
        for division in corps["divisions"]:
            for unit in division["brigades"][0]["units"]:
                unit.update({"men": 60} if "men" in unit else {"guns": 1})
    document["defender"]["corps"][1]["divisions"][1]["arrives"] = 3
    return Written.of(document)


def exercise(battle, side, tuition=None, seeds=range(24), **learning):
    settings = Learning(**{"discount": 0.9, "gae_lambda": 0.7} | learning)
    pupils = {e: Pupil(BLUEPRINTS[e], Mix.of(MIX), settings, True) for e in Echelon}
    return Exercise(Fixture(battle, side, SCRIPTED, seeds), Commanders("", {}), pupils, tuition)


def replay(played, harvest):
    """Gives who got each order and when, each turn's pay, and the turns on which forces fell."""
    side = played.fixture.side
    battles = Battles(setup_of(played.fixture.battle), played.fixture.seeds)
    orders, pay, falls = {echelon: [] for echelon in Echelon}, [], set()
    while not battles.finished:
        for echelon in Echelon:
            asked, start = battles.decisions(echelon, side), len(orders[echelon])
            battles.give(asked, harvest.echelons[echelon].rows["actions"][start:][: len(asked)])
            orders[echelon] += [
                (battles.turn, *who) for who in zip(asked.battle, asked.force, strict=True)
            ]
            SCRIPTED.command(battles, echelon, 1 - side)
        gone = battles.eliminated
        battles.resolve()
        pay.append(sum(MIX[name] * battles.rewards()[..., i] for i, name in enumerate(REWARDS)))
        if (battles.eliminated & ~gone)[:, battles.setup.recipients(Echelon.BRIGADE, side)].any():
            falls.add(battles.turn)
    return orders, np.array(pay), falls


def test_rewards_and_advantages_match_a_plain_replay_through_eliminations(modules, massacre):
    played = exercise(massacre, DEFENDER)
    harvest = played.run(modules)
    orders, pay, falls = replay(played, harvest)
    assert len(pay) in falls and len(falls) > 3  # some fall on the very last turn

    for echelon, experience in harvest.echelons.items():
        rows, careers = experience.rows, defaultdict(list)
        assert len(rows["actions"]) == len(orders[echelon]) == experience.decisions
        for row, (turn, *who) in enumerate(orders[echelon]):
            careers[tuple(who)].append((row, turn))
        batch = {name: torch.from_numpy(column) for name, column in rows.items()}
        values = modules[echelon.name.lower()].compute_values(batch).detach().numpy()
        rewards, advantages = np.zeros((2, len(values)))
        for (battle, force), career in careers.items():
            until, later = len(pay), 0
            for row, turn in reversed(career):
                earned = pay[turn:until, battle, force]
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
        assert experience.recipients == len(careers)
        assert experience.pay == pytest.approx(rewards.sum(), abs=1e-2)


def test_transitions_lead_to_the_same_recipients_next_order(modules, massacre):
    played = replace(exercise(massacre, DEFENDER, seeds=range(6)), notebook=TransitionNotebook)
    harvest = played.run(modules)
    orders, pay, _ = replay(played, harvest)
    for echelon, experience in harvest.echelons.items():
        rows, later = experience.rows, {}
        for row, (turn, battle, force) in reversed(list(enumerate(orders[echelon]))):
            following, until = later.get((battle, force), (None, len(pay)))
            earned = pay[turn:until, battle, force] @ 0.9 ** np.arange(until - turn)
            assert rows["rewards"][row] == pytest.approx(earned, abs=1e-4)
            assert rows["n_step"][row] == until - turn
            assert rows["terminateds"][row] == (following is None)
            if following is not None:
                np.testing.assert_equal(rows["next_context"][row], rows["context"][following])
            later[battle, force] = row, turn


def test_sarsa_looks_ahead_to_the_value_of_the_order_that_was_really_given(modules, massacre):
    played = exercise(massacre, ATTACKER, seeds=range(4), gae_lambda=0, epsilon=0.5)
    played = replace(played, notebook=SarsaNotebook)
    harvest = played.run(modules)
    orders, pay, _ = replay(played, harvest)
    rows, later = harvest.echelons[Echelon.ARMY].rows, {}
    assert 0.3 < np.mean(rows["actions"] != rows["action_dist_inputs"].argmax(axis=1)) < 0.7
    for row, (turn, battle, force) in reversed(list(enumerate(orders[Echelon.ARMY]))):
        value, until = later.get((battle, force), (0, len(pay)))
        earned = pay[turn:until, battle, force] @ 0.9 ** np.arange(until - turn)
        target = earned + 0.9 ** (until - turn) * value
        assert rows["value_targets"][row] == pytest.approx(target, abs=1e-4)
        later[battle, force] = 0.1 * rows["action_dist_inputs"][row, rows["actions"][row]], turn


def test_only_legal_orders_are_given_and_no_mask_is_empty(modules, massacre):
    astray = Tuition(SCRIPTED, teacher_plays=False, stray=0.5)
    for experience in exercise(massacre, ATTACKER, astray, range(4)).run(modules).echelons.values():
        rows = experience.rows
        for chosen in ("actions", "labels"):
            assert rows["action_mask"][np.arange(experience.decisions), rows[chosen]].all()
        assert (rows["actions"] != rows["labels"]).any()


def test_a_share_of_the_decisions_is_recorded(modules, massacre):
    brigade = exercise(massacre, ATTACKER, explore=0.25).run(modules).echelons[Echelon.BRIGADE]
    assert len(brigade.rows["actions"]) / brigade.decisions == pytest.approx(0.25, abs=0.03)


def test_the_actor_never_sees_the_critics_view(modules, massacre):
    rows = exercise(massacre, ATTACKER, seeds=[1]).run(modules).echelons[Echelon.ARMY].rows
    batch = {name: torch.from_numpy(column) for name, column in rows.items()}
    changed, army = batch | {"truth": batch["truth"] + 1}, modules["army"]
    logits = [army.forward_train(each)["action_dist_inputs"] for each in (batch, changed)]
    assert torch.equal(*logits)
    assert not torch.equal(army.compute_values(batch), army.compute_values(changed))


def test_each_batch_has_its_own_seeds_and_none_is_one_that_evaluation_uses(massacre):
    def seeds(*key):
        fixtures = draw_fixtures([(massacre, 1)], [(SCRIPTED, 1)], 20, 8, key)
        assert [fixture.side for fixture in fixtures] == [ATTACKER, DEFENDER] * 3
        return [seed for fixture in fixtures[::2] for seed in fixture.seeds]

    assert seeds(0, 1) == seeds(0, 1)
    every = seeds(0, 1) + seeds(0, 2) + seeds(1, 1)
    assert len(set(every)) == 60 and min(every) >= 2**40
