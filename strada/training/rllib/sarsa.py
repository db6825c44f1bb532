"""Sarsa(lambda), with the network as the table of action values and nothing else to help it.

Whole games are at hand, so it takes the forward view: each value is moved towards its
lambda-return, which is what eligibility traces add up to.
"""

from typing import Any

import numpy as np
from ray.rllib.algorithms.algorithm_config import AlgorithmConfig
from ray.rllib.algorithms.dqn.dqn_learner import QF_MEAN_KEY, TD_ERROR_MEAN_KEY
from ray.rllib.core.learner.torch.torch_learner import TorchLearner
from ray.rllib.core.rl_module.rl_module import RLModuleSpec

from strada.players.learned.commander import Floats
from strada.training.rllib.algorithm import BattleAlgorithm
from strada.training.rllib.learner import EchelonLearner
from strada.training.rllib.module import VALUE_OF_OUTPUT, EchelonModule
from strada.training.rollout.collector import (
    CHOSEN,
    LOGITS,
    VALUE_TARGETS,
    EpsilonGreedyCollector,
)
from strada.training.rollout.rows import Rows


class SarsaCollector(EpsilonGreedyCollector):
    def values(self, rows: Rows, critics: Floats) -> Floats:
        outputs, actions = rows[LOGITS], rows[CHOSEN]
        return np.asarray(VALUE_OF_OUTPUT * outputs[np.arange(len(actions)), actions])


class _SquaredError(TorchLearner):
    def compute_loss_for_module(
        self, *, module_id: str, config: Any, batch: dict[str, Any], fwd_out: dict[str, Any]
    ) -> Any:
        outputs, actions = fwd_out[LOGITS], batch[CHOSEN].long()
        values = VALUE_OF_OUTPUT * outputs.gather(1, actions[:, None])[:, 0]
        errors = values - batch[VALUE_TARGETS]
        logged = {QF_MEAN_KEY: values.mean(), TD_ERROR_MEAN_KEY: errors.abs().mean()}
        self.metrics.log_dict(logged, key=module_id, window=1)
        return errors.square().mean()


class SarsaLearner(EchelonLearner, _SquaredError):
    pass


class SarsaConfig(AlgorithmConfig):
    def get_default_rl_module_spec(self) -> RLModuleSpec:
        return RLModuleSpec(EchelonModule)


class Sarsa(BattleAlgorithm):
    learner = SarsaLearner
    collector = SarsaCollector

    @classmethod
    def get_default_config(cls) -> SarsaConfig:
        return SarsaConfig(algo_class=cls)

    @classmethod
    def own_config(cls) -> Any:
        return cls.get_default_config().learners(add_default_connectors_to_learner_pipeline=False)
