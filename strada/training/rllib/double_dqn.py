"""Double DQN: RLlib's loss, with masked actions.

It is a dueling network. The critic gives the state's value and the commander's network how far
each order falls short of the best, so the commanders play without the critic, as PPO's do.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from ray.rllib.algorithms.dqn import DQN, DQNConfig
from ray.rllib.algorithms.dqn.dqn_learner import QF_NEXT_PREDS, QF_PREDS, QF_TARGET_NEXT_PREDS
from ray.rllib.algorithms.dqn.torch.dqn_torch_learner import DQNTorchLearner
from ray.rllib.core.columns import Columns
from ray.rllib.core.learner.utils import make_target_network
from ray.rllib.core.rl_module.apis import QNetAPI, TargetNetworkAPI
from ray.rllib.utils.metrics import TD_ERROR_KEY
from torch import Tensor, nn

from strada.players.learned.commander import MASK
from strada.players.learned.torch_calls import masked_outputs
from strada.training.rllib.algorithm import BattleAlgorithm
from strada.training.rllib.learner import EchelonLearner
from strada.training.rllib.module import VALUE_OF_OUTPUT, EchelonModule, state_values
from strada.training.rollout.buffer import Estimates
from strada.training.rollout.collector import (
    LOGITS,
    OBSERVATION,
    REWARDS,
    EpsilonGreedyCollector,
    Flags,
)
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.rows import Rows, joined, length, picked

NEXT = "next_"  # before the names of the columns of a recipient's next decision


class TransitionCollector(EpsilonGreedyCollector):
    def keep(self, rows: Rows, recorded: Flags) -> Rows:
        """All, since an order that is not learned from may follow one that is."""
        return {name: rows[name] for name in rows if name != LOGITS}

    def rows(self, estimates: Estimates, recorded: Flags) -> Rows:
        every, steps = joined(self.turns), self.buffer.transitions()
        following = steps.following[recorded]
        return (
            {name: column[recorded] for name, column in every.items()}
            | {NEXT + name: every[name][following] for name in OBSERVATION if name in every}
            | {
                REWARDS: steps.rewards[recorded],
                Columns.TERMINATEDS: following < 0,
                "n_step": steps.turns[recorded],
                "weights": np.ones(len(following), np.float32),
            }
        )


class ReplayBuffer:
    """The latest rows, as columns. RLlib's own keep an object a row, which is far slower."""

    def __init__(self, capacity: int) -> None:
        self._capacity, self._added = capacity, 0
        self._columns: Rows = {}

    def add(self, rows: Rows) -> None:
        count = min(len(next(iter(rows.values()))), self._capacity)
        places = (self._added + np.arange(count)) % self._capacity
        for name, column in rows.items():
            if name not in self._columns:
                self._columns[name] = np.empty((self._capacity, *column.shape[1:]), column.dtype)
            self._columns[name][places] = column[:count]
        self._added += count

    def sample(self, count: int, rng: np.random.Generator) -> Rows:
        picks = rng.integers(min(self._added, self._capacity), size=count)
        return {name: column[picks] for name, column in self._columns.items()}


class QModule(EchelonModule, QNetAPI, TargetNetworkAPI):
    def make_target_networks(self) -> None:
        self.target_actor = make_target_network(self.actor)
        self.target_critic = make_target_network(self.critic)

    def get_target_network_pairs(self) -> list[tuple[Any, Any]]:
        return [(self.actor, self.target_actor), (self.critic, self.target_critic)]

    def compute_q_values(self, batch: dict[str, Any]) -> dict[str, Any]:
        return _action_values(self.actor, self.critic, batch)

    def forward_target(self, batch: dict[str, Any]) -> dict[str, Any]:
        return _action_values(self.target_actor, self.target_critic, batch)

    def _forward_train(self, batch: dict[str, Any], **_: Any) -> dict[str, Any]:
        following = {name: batch[NEXT + name] for name in OBSERVATION if name in batch}
        with torch.no_grad():
            ahead = {
                QF_NEXT_PREDS: self.compute_q_values(following)[QF_PREDS],
                QF_TARGET_NEXT_PREDS: self.forward_target(following)[QF_PREDS],
            }
        return self.compute_q_values(batch) | ahead


def _action_values(
    actor: nn.Module, critic: nn.Module, batch: Mapping[str, Tensor]
) -> dict[str, Tensor]:
    outputs, _ = masked_outputs(actor, batch)
    shortfalls = VALUE_OF_OUTPUT * (outputs - outputs.max(dim=1, keepdim=True).values)
    values = state_values(critic, batch)[:, None] + shortfalls
    # RLlib knows an illegal action by minus infinity, and by nothing less.
    return {
        QF_PREDS: torch.where(batch[MASK], values, -torch.inf),
        LOGITS: outputs,
    }


class DoubleDQNLearner(EchelonLearner, DQNTorchLearner):
    replays: dict[str, ReplayBuffer]

    def begin_stage(self) -> None:
        self.replays = {}

    def prepared(
        self, module: str, parts: list[Rows], learning: Hyperparameters, rng: np.random.Generator
    ) -> tuple[list[Rows], Hyperparameters]:
        """Each epoch is as many rows as have just come in, drawn from this learner's replay."""
        replay = self.replays.setdefault(module, ReplayBuffer(-(-learning.replay // self.peers)))
        count = sum(map(length, parts))
        if count:
            rows = joined(parts)
            replay.add(picked(rows, rng.permutation(count)[: learning.replay]))
        drawn = [replay.sample(learning.epochs * count, rng)] if count else []
        return drawn, learning.model_copy(update={"epochs": 1})

    def compute_loss_for_module(self, *, module_id: str, **given: Any) -> Any:
        loss = super().compute_loss_for_module(module_id=module_id, **given)
        # RLlib keeps each row's error for prioritised replay, and cannot if steps differ in size.
        self.metrics.delete(module_id, TD_ERROR_KEY)
        return loss

    def set_hyperparameters(self, module: str, learning: Hyperparameters) -> None:
        """The target network is the network as it stands when an update begins."""
        super().set_hyperparameters(module, learning)
        self.config.gamma = learning.discount
        for network, target in self.module[module].unwrapped().get_target_network_pairs():
            target.load_state_dict(network.state_dict())


class DoubleDQN(BattleAlgorithm, DQN):
    learner = DoubleDQNLearner
    module_class = QModule
    collector = TransitionCollector

    @classmethod
    def own_config(cls) -> Any:
        return DQNConfig(algo_class=cls).training(
            double_q=True, replay_buffer_config={"no_local_replay_buffer": True}
        )
