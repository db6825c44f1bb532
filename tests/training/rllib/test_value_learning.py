"""Sarsa and Double DQN."""

import numpy as np
import pytest
import torch

from strada.players.learned.player import load_commanders
from strada.rules.terms import Echelon
from strada.training import train
from strada.training.rllib.double_dqn import DoubleDQN, ReplayBuffer
from strada.training.rllib.workers import WorkerSettings
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.run.initial_state import policy_spec
from strada.training.run.recipe_file import read_recipe


@pytest.mark.usefixtures("local_ray")
@pytest.mark.parametrize(
    ("algorithm", "network"), [("sarsa", {}), ("double_dqn", {"settings": {"pca": 0.99}})]
)
def test_it_learns_from_the_classic_encoding_to_beat_random_orders(algorithm, network, tmp_path):
    recipe = {
        "battles": "classic/skirmish",
        "encoding": "classic",
        "algorithm": algorithm,
        "network": network,
        "choice": "sample",  # so that weights which learned nothing play as random orders do
        "games_per_update": 64,
        "echelons": {"army": {"learning_rate": 0.005, "epochs": 4, "minibatch": 256}},
        "stages": [{"train": "army", "games": 1024}],
        "trial": {"pairs": 0},
        "evaluation": {"opponent": "random@army", "pairs": 200},
    }
    result = train(recipe, out=tmp_path)
    assert result["evaluation"]["win_rate"]["low"] > 0.5
    if network:
        projection = load_commanders(result["commanders"]).seats[Echelon.ARMY].network.projection
        assert 1 < projection.components < len(projection.mean)


@pytest.mark.usefixtures("local_ray")
def test_double_dqn_learns_in_steps_of_unequal_size(tmp_path):
    recipe = {
        "battles": "skirmish",
        "algorithm": "double_dqn",
        "games_per_update": 8,
        "games_per_batch": 4,
        "echelons": {"army": {"epochs": 1, "minibatch": 13}},
        "stages": [{"train": "army", "games": 24}],
        "trial": {"pairs": 0},
        "evaluation": {"pairs": 1},
    }
    assert train(recipe, out=tmp_path, learners=0)["games"] == 24


@pytest.mark.usefixtures("local_ray")
def test_double_dqn_lets_the_network_pick_a_legal_order_and_the_target_value_it():
    spec = policy_spec(read_recipe("default")[0], Echelon.ARMY)
    workers = WorkerSettings.fitted(cores=1, gpus=0, batches=1, shared=False, runners=0, learners=0)
    torch.manual_seed(0)
    algorithm = DoubleDQN.configure({Echelon.ARMY: spec}, workers).build_algo()
    (reply,) = algorithm.learner_group.foreach_learner(lambda learner: learner)
    learner = reply.get()
    learner.set_hyperparameters("army", Hyperparameters(discount=0.9))
    module, rows = learner.module["army"], 64
    for parameter in (*module.target_actor.parameters(), *module.target_critic.parameters()):
        torch.nn.init.normal_(parameter, std=0.1)

    def observations():
        seen = {k: torch.randn(rows, *box.shape) for k, box in module.observation_space.items()}
        return seen | {"action_mask": (seen["action_mask"] > 0).index_fill(1, torch.tensor(0), 1)}

    now, then = observations(), observations()
    batch = now | {f"next_{name}": column for name, column in then.items()}
    batch |= {"actions": torch.zeros(rows), "rewards": torch.randn(rows), "weights": 1}
    batch |= {"terminateds": torch.rand(rows) < 0.3, "n_step": torch.randint(1, 4, (rows,))}
    outputs = module.forward_train(batch)
    loss = learner.compute_loss_for_module(
        module_id="army", config=learner.config, batch=batch, fwd_out=outputs
    )

    online, target = (f(then)["qf_preds"] for f in (module.compute_q_values, module.forward_target))
    picked = online.argmax(dim=1)
    assert then["action_mask"][range(rows), picked].all() and (picked != target.argmax(dim=1)).any()
    ahead = 0.9 ** batch["n_step"] * target[range(rows), picked] * ~batch["terminateds"]
    expected = torch.nn.functional.huber_loss(outputs["qf_preds"][:, 0], batch["rewards"] + ahead)
    assert loss.item() == pytest.approx(expected.item(), rel=1e-5)


def test_the_replay_holds_the_latest_rows_and_keeps_their_columns_together():
    replay = ReplayBuffer(100)
    for start, stop, oldest in ((0, 30, 0), (30, 130, 30), (130, 170, 70)):
        replay.add({"number": np.arange(start, stop), "square": np.arange(start, stop) ** 2})
        drawn = replay.sample(3000, np.random.default_rng(0))
        assert set(drawn["number"]) == set(range(oldest, stop))
        np.testing.assert_equal(drawn["square"], drawn["number"] ** 2)
