"""Learners that play their own games, and what they share."""

import os
import pickle
import tempfile
import threading
import time
from dataclasses import replace

import numpy as np
import pytest
import ray
import torch
from ray.rllib.algorithms.ppo.torch.ppo_torch_learner import PPOTorchLearner
from torch import distributed, nn

from strada.envs.battle_mix import read_battle_mix
from strada.envs.rewards import RewardMix
from strada.errors import StradaError
from strada.players.learned.network import CandidateScorer
from strada.players.learned.player import Commanders
from strada.players.scripted import SCRIPTED
from strada.rules.terms import Echelon
from strada.training import BattlePPO, register_algorithm, train
from strada.training.rllib import algorithm as algorithms
from strada.training.rllib import group
from strada.training.rllib.algorithm import Iteration
from strada.training.rllib.group import on_each, rendezvous
from strada.training.rllib.module import initial_learner_state
from strada.training.rllib.workers import WorkerSettings
from strada.training.rollout.collector import RolloutTask, TrainablePolicy
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.matchups import draw_matchups
from strada.training.run.initial_state import policy_spec
from strada.training.run.recipe_file import read_recipe
from strada.training.run.resources import WorkerRequest

pytestmark = pytest.mark.usefixtures("local_ray")

SMALL = {
    "battles": "skirmish",
    "games_per_update": 16,
    "games_per_batch": 4,
    "checkpoint_seconds": 0,
    "stages": [{"train": "army", "games": 48}],
    "trial": {"pairs": 0},
    "evaluation": {"pairs": 2},
}


def specs():
    class Untidy(CandidateScorer):
        """It has a layer that it never uses, and a running statistic."""

        def __init__(self, *sizes):
            super().__init__(*sizes)
            self.unused, self.seen = nn.Linear(3, 3), nn.Buffer(torch.zeros(1))

        def forward(self, context, candidates, present):
            self.seen.add_(context.sum() * self.training)
            return super().forward(context, candidates, present)

    usual = (policy_spec(read_recipe("default")[0], e) for e in (Echelon.ARMY, Echelon.BRIGADE))
    return {spec.echelon: replace(spec, architecture=Untidy) for spec in usual}


def made_up_rows(count):
    rng, spec = np.random.default_rng(0), specs()[Echelon.ARMY]
    rows = spec.sample_inputs(count) | {"truth": rng.random((count, 16), "f4")}
    rows["action_mask"][:, 60:] = False
    rows |= {name: rng.integers(60, size=count) for name in ("actions", "labels")}
    rows |= {name: rng.normal(size=count).astype("f4") for name in ("advantages", "value_targets")}
    rows["action_dist_inputs"] = np.zeros((count, 80), "f4")
    return rows | {"action_logp": rng.normal(-4, 0.3, count).astype("f4")}


def built(learners):
    workers = WorkerSettings(0, learners, cores_each=0.5)
    with rendezvous(0):
        algorithm = BattlePPO.configure(specs(), workers).build_algo()
    algorithm.set_learner_state(initial_learner_state(specs(), 0))
    return algorithm


@pytest.fixture(scope="module")
def two(local_ray, tmp_path_factory):
    """The last test that uses them ends them."""
    (folder := tmp_path_factory.mktemp("meeting") / "a folder #1").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(folder))
        algorithm = built(2)
    yield algorithm
    algorithm.stop()


def test_the_loss_is_rllibs_own():
    (learner,) = on_each(built(0).learner_group, lambda own: own)
    learner.set_hyperparameters("army", Hyperparameters(entropy=0.3, clip=0.1))
    batch = {name: torch.from_numpy(column) for name, column in made_up_rows(64).items()}
    outputs = learner.module["army"].forward_train(batch)
    given = {"module_id": "army", "config": learner.config, "batch": batch, "fwd_out": outputs}
    theirs = PPOTorchLearner.compute_loss_for_module(learner, **given)
    assert learner.compute_loss_for_module(**given).item() == pytest.approx(theirs.item(), rel=1e-5)


def test_two_learners_take_the_step_that_one_would(two):
    rows, learning = made_up_rows(100), Hyperparameters(epochs=1, imitation=0.1)

    def gradient(algorithm, bounds):
        def first_step(own):
            steps = []
            own.apply_gradients = steps.append
            share = {k: v[bounds[own.rank] : bounds[own.rank + 1]] for k, v in rows.items()}
            own.learn("army", [share] * bool(len(share["actions"])), learning, 0, shuffle=True)
            del own.apply_gradients
            return torch.cat([part.flatten() for part in steps[0].values()]).numpy()

        return on_each(algorithm.learner_group, first_step)

    (alone,) = gradient(built(0), [0, 100])
    for bounds in ([0, 20, 100], [0, 0, 100]):
        np.testing.assert_allclose(gradient(two, bounds), [alone, alone], atol=1e-6)


def test_no_decision_reaches_the_driver_and_the_learners_stay_the_same(two, monkeypatch):
    received, before = [], two.module_states(["brigade"])["brigade"]

    def watched(*arguments):
        received.append(on_each(*arguments))
        return received[-1]

    monkeypatch.setattr(algorithms, "on_each", watched)
    monkeypatch.setattr(group, "on_each", watched)
    matchups = draw_matchups(read_battle_mix(["skirmish"]), [(SCRIPTED, 1)], 8, 4, (0,))
    sizes, decisions = [], []
    for echelon, spec in specs().items():
        policy = TrainablePolicy(spec, RewardMix.of("score"), Hyperparameters(), False)
        tasks = [RolloutTask(each, Commanders("none", {}), {echelon: policy}) for each in matchups]
        two.next_iteration = Iteration(tasks, {echelon: Hyperparameters()})
        received.clear()
        decisions += two.train()["env_runners"]["num_module_steps_sampled"].values()
        sizes.append(len(pickle.dumps(received)))
    assert decisions[-1] > 5 * decisions[0] and sizes[1] < 1.5 * sizes[0]

    first, second = on_each(two.learner_group, lambda own: own.module["brigade"].get_state())
    np.testing.assert_equal(first, second)
    changed = {name for name, weights in first.items() if np.any(weights != before[name])}
    assert {"actor.traits.weight", "actor.seen"} < changed and "actor.unused.weight" not in changed


def test_a_learner_that_fails_does_not_leave_the_other_waiting(two):
    def one_fails(own):
        if own.rank:
            raise StradaError("A mistake of the user's.")
        own.summed(1)

    with pytest.raises(StradaError, match=r"^A mistake of the user's\.$"):
        on_each(two.learner_group, one_fails)
    two.stop()


def test_the_only_learner_has_no_process_group_and_its_loss_costs_nothing(tmp_path, learned):
    said, groups = [], []

    class Unlucky(BattlePPO):
        def training_step(self):
            groups.extend(on_each(self.learner_group, lambda _: distributed.is_initialized()))
            if len(groups) == 2:
                os.kill(*on_each(self.learner_group, lambda _: os.getpid()), 9)
            super().training_step()

    register_algorithm("unlucky", Unlucky)
    recipe = SMALL | {"algorithm": "unlucky"}
    result = train(recipe, out=tmp_path / "a", learners=1, progress=said.append)
    assert learned(result) == learned(train(SMALL, out=tmp_path / "b"))
    assert groups == [False] * 4 and "Lost a learner" in " ".join(said)
    assert "torch cannot use it" in " ".join(said) and "GPU learner" not in " ".join(said)


def test_an_algorithm_that_overrides_learn_has_every_row(tmp_path):
    seen = []

    class Counting(BattlePPO):
        def learn(self, module, rows, learning):
            seen.append((len(rows["actions"]), rows["candidates"].dtype))
            super().learn(module, rows, learning)

    register_algorithm("counting", Counting)
    result = train(SMALL | {"algorithm": "counting"}, out=tmp_path)
    counts, kinds = zip(*seen, strict=True)
    assert sum(counts) == result["decisions"] and set(kinds) == {np.dtype("f4")}
    assert b"army/policy_loss" in next((tmp_path / "tensorboard").iterdir()).read_bytes()


def test_a_run_says_what_it_waits_for():
    holder = ray.util.placement_group([{"CPU": 2}])
    ray.get(holder.ready())
    while ray.available_resources().get("CPU"):
        time.sleep(0.05)
    said = []

    def say(line):
        said.append(line)
        ray.util.remove_placement_group(holder)

    assert WorkerRequest(True, runners=1, learners=0).granted([], 4, False, say).runners == 1
    assert said == ["Waiting for 1 free core. The cluster has 2, and other work holds 2."]


def test_code_that_cannot_be_sent_stays_in_the_driver():
    said, request = [], WorkerRequest(shared=False)
    assert request.able_to_send(specs(), said.append) == request
    assert request.able_to_send(threading.Lock(), said.append) == WorkerRequest(False, 0, 0)
    assert len(said) == 1
