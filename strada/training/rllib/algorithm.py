"""One update, from ``training_step`` down: collect, compute advantages, learn.

The first two are in ``rollout/collector.py`` and ``rollout/buffer.py``, and the third is in
``learner.py``. By default each learner does all three, and the driver only hands out the games.
"""

import copy
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any, ClassVar, TypeVar

import numpy as np
from ray.rllib.algorithms.algorithm import Algorithm
from ray.rllib.algorithms.ppo import PPO, PPOConfig
from ray.rllib.core import COMPONENT_OPTIMIZER, COMPONENT_RL_MODULE
from ray.rllib.utils import metrics

from strada.evaluation.statistics import pair_points
from strada.players.learned.commander import PolicySpec
from strada.players.seeds import rng_for
from strada.players.stored import Weights
from strada.rules.terms import SIDE_NAMES, Echelon
from strada.training.rllib.group import on_each, on_each_share
from strada.training.rllib.learner import BattleLearner, EchelonLearner
from strada.training.rllib.module import (
    EchelonModule,
    actor_weights,
    as_module_state,
    module_id,
    module_spec,
)
from strada.training.rllib.runner import Result_co, Task, on_runners
from strada.training.rllib.workers import WorkerSettings
from strada.training.rollout.collector import RolloutCollector, RolloutResult, RolloutTask
from strada.training.rollout.evolution import EvolutionCollector, evolved
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.matchups import Scores, pair_margins
from strada.training.rollout.rows import Rows, joined, length, picked
from strada.training.rollout.sequences import shuffled_order

Item = TypeVar("Item")


@dataclass(frozen=True)
class Iteration:
    """The games to play, in pairs, and how each echelon is to learn from them."""

    tasks: Sequence[RolloutTask]
    hyperparameters: Mapping[Echelon, Hyperparameters]


class BattleAlgorithm(Algorithm):
    """A mixin for one of RLlib's algorithms, which then samples from the batch environment."""

    learner: ClassVar[type[EchelonLearner]]
    module_class: ClassVar[type[EchelonModule]] = EchelonModule
    collector: ClassVar[type[RolloutCollector]] = RolloutCollector
    next_iteration: Iteration
    last_scores: list[Scores]  # by task

    def training_step(self) -> None:
        tasks, group, seed = self.next_iteration.tasks, self.learner_group, self._seed
        settings = {module_id(e): own for e, own in self.next_iteration.hyperparameters.items()}
        if tasks[0].collector is EvolutionCollector:
            self._evolve()
            return
        weights = self.module_states(list(settings)) if self.config.num_env_runners else {}
        if self.gathers_rows():
            self._learn_in_the_driver(self.run_tasks(tasks, weights))
            return
        tasks = [replace(task, halves_rows=True) for task in tasks]
        if self.config.num_env_runners:
            shares = self._split(on_runners(self, tasks, weights))
            played = on_each_share(group, lambda own, results: own.keep(results), shares)
        else:
            shares = self._split(tasks)
            played = on_each_share(
                group, lambda own, share: own.keep(own.sample(share, {})), shares
            )
        self._log(list(chain(*played)))
        learned = on_each(group, lambda own: own.learn_from_own(settings, seed))
        self.metrics.aggregate(learned, key=metrics.LEARNER_RESULTS)

    def learn(self, module: str, rows: Rows, learning: Hyperparameters) -> None:
        """Updates one echelon from its shuffled rows. To override it is to have them all here."""

        def learn_from(own: Any, share: Rows, seed: int = self._seed) -> Any:
            own.learn(module, [share], learning, seed, shuffle=False)
            return own.metrics.reduce()

        columns = {name: self._split(column) for name, column in rows.items()}
        shares = [
            dict(zip(columns, own, strict=True)) for own in zip(*columns.values(), strict=True)
        ]
        learned = on_each_share(self.learner_group, learn_from, shares)
        self.metrics.aggregate(learned, key=metrics.LEARNER_RESULTS)

    @classmethod
    def gathers_rows(cls) -> bool:
        return cls.learn is not BattleAlgorithm.learn

    def run_tasks(
        self, tasks: Sequence[Task[Result_co]], weights: Mapping[str, Weights]
    ) -> list[Result_co]:
        """On whoever plays. If that is the learners, they keep ``weights`` as their own."""
        if self.config.num_env_runners:
            return on_runners(self, tasks, weights)
        played = on_each_share(
            self.learner_group, lambda own, share: own.sample(share, weights), self._split(tasks)
        )
        return list(chain(*played))

    def begin_stage(self) -> None:
        on_each(self.learner_group, lambda own: own.begin_stage())

    def module_states(self, modules: Sequence[str]) -> dict[str, Weights]:
        return self._from_a_learner(lambda own: {m: own.module[m].get_state() for m in modules})

    def set_module_states(self, states: Mapping[str, Weights]) -> None:
        self.set_learner_state({COMPONENT_RL_MODULE: states})

    def learner_state(self) -> dict[str, Any]:
        """The networks, critics and optimisers."""
        parts = (COMPONENT_RL_MODULE, COMPONENT_OPTIMIZER)
        state = self._from_a_learner(lambda own: own.get_state(parts))
        return {part: state[part] for part in parts}

    def set_learner_state(self, state: Mapping[str, Any]) -> None:
        # A copy for each: arrays that come from Ray's store cannot be written to.
        on_each(self.learner_group, lambda own: own.set_state(copy.deepcopy(state)))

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
            # The learner clips the gradients and makes them finite, all at once.
            .training(grad_clip=None)
            .framework(torch_skip_nan_gradients=True)
            .reporting(min_sample_timesteps_per_iteration=0)  # one training step an iteration
            .debugging(log_sys_usage=False)
        )

    @property
    def _seed(self) -> int:
        return int(self.next_iteration.tasks[0].matchup.seeds[0])

    def _evolve(self) -> None:
        """Each batch of games sends back one proposed step, however many decisions it had."""
        tasks, settings = self.next_iteration.tasks, self.next_iteration.hyperparameters
        states = self.module_states(list(map(module_id, settings)))
        results = self.run_tasks(tasks, states)
        self._log(results)
        games, moved = sum(len(result.scores) for result in results), {}
        for echelon, learning in settings.items():
            batches = [result.echelons[echelon] for result in results]
            weights = evolved(actor_weights(states[module_id(echelon)]), batches, games, learning)
            moved[module_id(echelon)] = as_module_state(weights)
        self.set_module_states(moved)

    def _learn_in_the_driver(self, results: Sequence[RolloutResult]) -> None:
        self._log(results)
        rng = rng_for(self._seed, "shuffle")
        for echelon, learning in self.next_iteration.hyperparameters.items():
            rows = joined([result.echelons.pop(echelon).rows for result in results])
            if length(rows) >= 2 * max(self.config.num_learners, 1):
                rows = picked(rows, shuffled_order(rows, rng))
                self.learn(module_id(echelon), rows, learning)

    def _split(self, items: Any) -> list[Any]:
        """A slice for each learner, so that a battle's two sides mostly stay together."""
        learners = max(self.config.num_learners, 1)
        bounds = [len(items) * rank // learners for rank in range(learners + 1)]
        return [items[start:end] for start, end in pairwise(bounds)]

    def _from_a_learner(self, read: Callable[[Any], Item]) -> Item:
        """They all have the same."""
        first = on_each(self.learner_group, lambda own: None if own.rank else read(own))[0]
        assert first is not None
        return first

    def _log(self, results: Sequence[RolloutResult]) -> None:
        def log(value: Any, *key: str) -> None:
            self.metrics.log_value((metrics.ENV_RUNNER_RESULTS, *key), float(value), window=1)

        scores = self.last_scores = [result.scores for result in results]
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


class BattlePPO(BattleAlgorithm, PPO):
    """To change the loss, replace ``learner``. To change the update, override ``learn``."""

    learner = BattleLearner

    @classmethod
    def own_config(cls) -> Any:
        return (
            PPOConfig(algo_class=cls)
            .learners(add_default_connectors_to_learner_pipeline=False)
            .training(use_kl_loss=False, vf_loss_coeff=0.5, vf_clip_param=100.0)
        )


def _own_name(agent: str, *_: Any, **__: Any) -> str:
    return agent
