"""Learners that play their own games, and what they share."""

import os
import pickle
import tempfile
import time

import numpy as np
import pytest
import ray
import torch
from ray.rllib.algorithms.ppo.torch.ppo_torch_learner import PPOTorchLearner
from torch import distributed, nn

from strada.errors import StradaError
from strada.players.learned.network import CandidateScorer
from strada.rules.terms import Echelon
from strada.training import BattlePPO, register_algorithm, register_network, train
from strada.training.rllib import algorithm as algorithms
from strada.training.rllib.group import on_each, rendezvous
from strada.training.rllib.module import initial_learner_state
from strada.training.rllib.workers import WorkerSettings
from strada.training.rollout.hyperparameters import Hyperparameters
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


def army():
    return {Echelon.ARMY: policy_spec(read_recipe("default")[0], Echelon.ARMY)}


def made_up_rows(count):
    rng, spec = np.random.default_rng(0), army()[Echelon.ARMY]
    rows = spec.sample_inputs(count) | {"truth": rng.random((count, 16), "f4")}
    rows["action_mask"][:, 60:] = False
    rows |= {name: rng.integers(60, size=count) for name in ("actions", "labels")}
    rows |= {name: rng.normal(size=count).astype("f4") for name in ("advantages", "value_targets")}
    rows["action_dist_inputs"] = np.zeros((count, 80), "f4")
    return rows | {"action_logp": rng.normal(-4, 0.3, count).astype("f4")}


def built(learners):
    workers = WorkerSettings(0, learners, cores_each=0.5)
    with rendezvous(0):
        algorithm = BattlePPO.configure(army(), workers).build_algo()
    algorithm.set_learner_state(initial_learner_state(army(), 0))
    return algorithm


def test_the_loss_is_rllibs_own():
    (learner,) = on_each(built(0).learner_group, lambda own: own)
    learner.set_hyperparameters("army", Hyperparameters(entropy=0.3, clip=0.1))
    batch = {name: torch.from_numpy(column) for name, column in made_up_rows(64).items()}
    outputs = learner.module["army"].forward_train(batch)
    given = {"module_id": "army", "config": learner.config, "batch": batch, "fwd_out": outputs}
    theirs = PPOTorchLearner.compute_loss_for_module(learner, **given)
    assert learner.compute_loss_for_module(**given).item() == pytest.approx(theirs.item(), rel=1e-5)


def test_two_learners_take_the_step_that_one_would_and_one_that_fails_frees_the_other(
    tmp_path, monkeypatch
):
    (tmp_path / "a folder #1").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "a folder #1"))
    rows, learning = made_up_rows(100), Hyperparameters(epochs=1, imitation=0.1)
    state = initial_learner_state(army(), 0)

    def gradient(algorithm, bounds):
        def first_step(own):
            own.set_state(pickle.loads(pickle.dumps(state)))
            steps, own.apply_gradients = [], lambda gradients: steps.append(gradients)
            share = {k: v[bounds[own.rank] : bounds[own.rank + 1]] for k, v in rows.items()}
            own.learn("army", [share] * bool(len(share["actions"])), learning, 0, shuffle=True)
            return torch.cat([part.flatten() for part in steps[0].values()]).numpy()

        return on_each(algorithm.learner_group, first_step)

    (alone,), two = gradient(built(0), [0, 100]), built(2)
    try:
        for bounds in ([0, 20, 100], [0, 0, 100]):
            np.testing.assert_allclose(gradient(two, bounds), [alone, alone], atol=1e-6)

        def one_fails(own):
            if own.rank:
                raise StradaError("A mistake of the user's.")
            own.summed(1)

        with pytest.raises(StradaError, match=r"^A mistake of the user's\.$"):
            on_each(two.learner_group, one_fails)
    finally:
        two.stop()


def test_no_decision_reaches_the_driver_and_an_untidy_network_trains(tmp_path, monkeypatch):
    class Untidy(CandidateScorer):
        def __init__(self, context_size, candidate_size):
            super().__init__(context_size, candidate_size)
            self.unused, self.norm = nn.Linear(3, 3), nn.BatchNorm1d(context_size)

        def forward(self, context, candidates, present):
            return super().forward(self.norm(context), candidates, present)

    received, updates = [], []

    class Watched(BattlePPO):
        def training_step(self):
            received.clear()
            super().training_step()
            size = len(pickle.dumps(received))
            states = on_each(self.learner_group, lambda own: own.module.get_state())
            updates.append((size, states))

    def watched_call(*arguments):
        received.append(on_each(*arguments))
        return received[-1]

    monkeypatch.setattr(algorithms, "on_each", watched_call)
    monkeypatch.setattr("strada.training.rllib.group.on_each", watched_call)
    register_network("untidy", Untidy)
    register_algorithm("watched-learners", Watched)
    stages = [{"train": name, "games": 16} for name in ("army", "brigade")]
    recipe = SMALL | {"algorithm": "watched-learners", "network": "untidy", "stages": stages}
    train(recipe, out=tmp_path, learners=2)

    (few, before), (many, after) = updates
    assert many < 1.5 * few  # though a brigade's update has ten times the decisions
    np.testing.assert_equal(*after)
    changed = {k for k, v in after[0]["brigade"].items() if np.any(v != before[0]["brigade"][k])}
    assert {"actor.traits.weight", "actor.norm.running_mean"} < changed
    assert "actor.unused.weight" not in changed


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
    holder = ray.util.placement_group([{"CPU": 1}])
    ray.get(holder.ready())
    while ray.available_resources().get("CPU"):
        time.sleep(0.05)
    said = []

    def say(line):
        said.append(line)
        ray.util.remove_placement_group(holder)

    assert WorkerRequest(shared=True).granted(army().values(), 4, False, say).learners == 1
    assert said == ["Waiting for 1 free core. The cluster has 1, and other work holds 1."]
