"""One update, from ``training_step`` down: collect, compute advantages, learn.

The runners do the first two, in ``rollout/collector.py`` and ``rollout/buffer.py``.
"""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from ray.rllib.algorithms.algorithm import Algorithm
from ray.rllib.algorithms.ppo import PPO, PPOConfig
from ray.rllib.algorithms.ppo.torch.ppo_torch_learner import PPOTorchLearner
from ray.rllib.core import COMPONENT_LEARNER, COMPONENT_OPTIMIZER, COMPONENT_RL_MODULE
from ray.rllib.core.learner.torch.torch_learner import TorchLearner
from ray.rllib.policy.sample_batch import MultiAgentBatch, SampleBatch
from ray.rllib.utils import metrics
from ray.rllib.utils.schedules.scheduler import Scheduler
from torch.nn.functional import cross_entropy

from strada.evaluation.statistics import pair_points
from strada.players.learned.commander import PolicySpec
from strada.players.seeds import rng_for
from strada.rules.terms import SIDE_NAMES, Echelon
from strada.training.rllib.module import EchelonModule, module_id, module_spec
from strada.training.rllib.optimizer import Soap
from strada.training.rllib.workers import WorkerSettings, run_tasks
from strada.training.rollout.collector import (
    ADVANTAGES,
    CHOSEN,
    LABELS,
    LOGITS,
    RolloutCollector,
    RolloutResult,
    RolloutTask,
    Rows,
)
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.matchups import pair_margins
from strada.training.rollout.sequences import shuffled_order


@dataclass(frozen=True)
class Iteration:
    """The games to play, in pairs, and how each echelon is to learn from them."""

    tasks: Sequence[RolloutTask]
    hyperparameters: Mapping[Echelon, Hyperparameters]


class BattleAlgorithm(Algorithm):
    """A mixin for one of RLlib's algorithms, which then samples from the batch environment."""

    learner: ClassVar[type["EchelonLearner"]]
    module_class: ClassVar[type[EchelonModule]] = EchelonModule
    collector: ClassVar[type[RolloutCollector]] = RolloutCollector
    next_iteration: Iteration

    def training_step(self) -> None:
        tasks, settings = self.next_iteration.tasks, self.next_iteration.hyperparameters
        weights = self.learner_group.get_weights([module_id(echelon) for echelon in settings])
        results = run_tasks(self, tasks, weights)  # RolloutTask.run, shared among the runners
        self._log(results)
        rng = rng_for(tasks[0].matchup.seeds[0], "shuffle")
        # One echelon at a time: a joint update would repeat the army's few rows to match the rest.
        for echelon, learning in settings.items():
            rows = _shuffled([result.echelons[echelon].rows for result in results], rng)
            if len(rows[CHOSEN]) >= 2 * max(self.config.num_learners, 1):
                self.learn(module_id(echelon), rows, learning)

    def learn(self, module: str, rows: Rows, learning: Hyperparameters) -> None:
        """Updates one echelon from its shuffled rows."""
        count, group = len(rows[CHOSEN]), self.learner_group
        for reply in group.foreach_learner(lambda own: own.set_hyperparameters(module, learning)):
            reply.get()
        results = group.update(
            batch=MultiAgentBatch({module: SampleBatch(rows)}, count),
            num_epochs=learning.epochs,
            minibatch_size=min(learning.minibatch, count) // max(self.config.num_learners, 1),
        )
        self.metrics.aggregate(results, key=metrics.LEARNER_RESULTS)

    def begin_stage(self) -> None:
        """Whatever was gathered under the last stage's rewards and allies no longer holds."""

    def learner_state(self) -> dict[str, Any]:
        """The networks, critics and optimisers."""
        parts = (COMPONENT_RL_MODULE, COMPONENT_OPTIMIZER)
        state = self.learner_group.get_state([f"{COMPONENT_LEARNER}/{part}" for part in parts])
        return {part: state[COMPONENT_LEARNER][part] for part in parts}

    def set_learner_state(self, state: Mapping[str, Any]) -> None:
        self.learner_group.set_state({COMPONENT_LEARNER: state})

    @classmethod
    def own_config(cls) -> Any:
        """The part of RLlib's configuration that is particular to the algorithm."""
        raise NotImplementedError

    @classmethod
    def configure(cls, specs: Mapping[Echelon, PolicySpec], workers: WorkerSettings) -> Any:
        return (
            workers.applied_to(cls.own_config())
            .environment(disable_env_checking=True)
            .multi_agent(policies=set(map(module_id, specs)), policy_mapping_fn=_own_name)
            .rl_module(rl_module_spec=module_spec(specs, cls.module_class))
            .learners(learner_class=cls.learner)
            .training(grad_clip=1.0)
            .reporting(min_sample_timesteps_per_iteration=0)  # one training step an iteration
            .debugging(log_sys_usage=False)
        )

    def _log(self, results: Sequence[RolloutResult]) -> None:
        def log(value: Any, *key: str) -> None:
            self.metrics.log_value((metrics.ENV_RUNNER_RESULTS, *key), float(value), window=1)

        scores = [result.scores for result in results]
        log(sum(map(len, scores)), metrics.NUM_EPISODES)
        log(pair_points(pair_margins(scores)).mean(), "win_rate")
        for side, name in enumerate(SIDE_NAMES):
            log(np.concatenate(scores[side::2]).mean(), "score", name)
        for echelon in self.next_iteration.hyperparameters:
            own, name = [result.echelons[echelon] for result in results], module_id(echelon)
            log(sum(each.decisions for each in own), metrics.NUM_MODULE_STEPS_SAMPLED, name)
            trajectories = max(sum(each.trajectories for each in own), 1)
            mean_return = sum(each.total_reward for each in own) / trajectories
            log(mean_return, metrics.EPISODE_MODULE_RETURN_MEAN, name)

    def _setup_logdir(self) -> None:
        """Or RLlib would leave an empty folder under ~/ray_results for each run."""
        self._logdir = tempfile.gettempdir()


class EchelonLearner(TorchLearner):
    """A mixin for one of RLlib's learners, which adds an imitation loss to its own."""

    imitation = 0.0

    def set_hyperparameters(self, module: str, learning: Hyperparameters) -> None:
        """Called before each echelon's update."""
        self.imitation = learning.imitation
        for _, optimizer in self.get_optimizers_for_module(module):
            for group in optimizer.param_groups:
                group["lr"] = learning.learning_rate

    def compute_loss_for_module(
        self, *, module_id: str, config: Any, batch: dict[str, Any], fwd_out: dict[str, Any]
    ) -> Any:
        loss = super().compute_loss_for_module(
            module_id=module_id, config=config, batch=batch, fwd_out=fwd_out
        )
        if not self.imitation:
            return loss
        return loss + self.imitation * cross_entropy(fwd_out[LOGITS], batch[LABELS].long())

    def configure_optimizers_for_module(self, module_id: str, config: Any = None) -> None:
        parameters = self.get_parameters(self.module[module_id])
        self.register_optimizer(module_id=module_id, optimizer=Soap(parameters), params=parameters)


class BattleLearner(EchelonLearner, PPOTorchLearner):
    """RLlib's PPO loss and the imitation loss, with settings that change as a run goes."""

    def set_hyperparameters(self, module: str, learning: Hyperparameters) -> None:
        super().set_hyperparameters(module, learning)
        self.entropy_coeff_schedulers_per_module[module] = Scheduler(
            float(learning.entropy), framework=self.framework, device=self.device
        )
        self.config.clip_param = learning.clip


class BattlePPO(BattleAlgorithm, PPO):
    """To change the loss, replace ``learner``. To change the update, override ``learn``."""

    learner = BattleLearner

    def learn(self, module: str, rows: Rows, learning: Hyperparameters) -> None:
        advantages = rows[ADVANTAGES]
        rows[ADVANTAGES] = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        super().learn(module, rows, learning)

    @classmethod
    def own_config(cls) -> Any:
        return (
            PPOConfig(algo_class=cls)
            .learners(add_default_connectors_to_learner_pipeline=False)
            .training(use_kl_loss=False, vf_loss_coeff=0.5, vf_clip_param=100.0)
        )


def _shuffled(parts: Sequence[Rows], rng: np.random.Generator) -> Rows:
    """Joined and shuffled in one copy, since a brigade's rows run to hundreds of megabytes."""
    ends = np.cumsum([len(part[CHOSEN]) for part in parts])
    spots = np.split(shuffled_order(parts, rng).argsort(), ends[:-1])
    rows = {k: np.empty((ends[-1], *v.shape[1:]), v.dtype) for k, v in parts[0].items()}
    for part, own in zip(parts, spots, strict=True):
        for name, column in rows.items():
            column[own] = part[name]
    return rows


def _own_name(agent: str, *_: Any, **__: Any) -> str:
    return agent
