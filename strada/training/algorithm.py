"""What every algorithm shares: an RLlib iteration that is fed from the array sampler."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, TypeVar

import numpy as np
from ray.rllib.algorithms.algorithm import Algorithm
from ray.rllib.core.columns import Columns
from ray.rllib.policy.sample_batch import MultiAgentBatch, SampleBatch
from ray.rllib.utils import metrics

from strada.players.learned.commander import Blueprint
from strada.players.stored import Weights
from strada.rules.terms import SIDE_NAMES, Echelon
from strada.training.crew import Crew
from strada.training.fixtures import dice_for
from strada.training.learner import EchelonLearner
from strada.training.module import EchelonModule, module_id, module_spec
from strada.training.notebook import Notebook, Rows
from strada.training.recipe import Learning
from strada.training.runner import BattleRunner, Job
from strada.training.sampler import Exercise, Harvest

Result = TypeVar("Result")


@dataclass(frozen=True)
class Lesson:
    """One iteration: the games to play, and how each echelon is to learn from them."""

    exercises: Sequence[Exercise]
    learning: Mapping[Echelon, Learning]


class BattleAlgorithm(Algorithm):
    """Goes before one of RLlib's algorithms, and replaces its sampling."""

    learner: ClassVar[type[EchelonLearner]]
    module_class: ClassVar[type[EchelonModule]] = EchelonModule
    notebook: ClassVar[type[Notebook]] = Notebook
    lesson: Lesson

    @classmethod
    def own_config(cls) -> Any:
        """The part of RLlib's configuration that is particular to the algorithm."""
        raise NotImplementedError

    @classmethod
    def configure(cls, blueprints: Mapping[Echelon, Blueprint], crew: Crew) -> Any:
        return (
            cls.own_config()
            .environment(disable_env_checking=True)
            .multi_agent(policies=set(map(module_id, blueprints)), policy_mapping_fn=_own_name)
            .rl_module(rl_module_spec=module_spec(blueprints, cls.module_class))
            .env_runners(
                env_runner_cls=BattleRunner,
                num_env_runners=crew.runners,
                num_cpus_per_env_runner=crew.cores_each,
                merge_env_runner_states=False,
                broadcast_env_runner_states=False,
            )
            .learners(
                learner_class=cls.learner,
                num_learners=crew.learners,
                num_cpus_per_learner=crew.cores_each,
                num_gpus_per_learner=crew.gpus_each,
            )
            .training(grad_clip=1.0)
            .fault_tolerance(
                restart_failed_env_runners=True,
                # A runner whose node is gone never answers, and must not hold up the others.
                env_runner_health_probe_timeout_s=0.1,
                # Or one that meets a bug in the user's code is silent for a minute.
                delay_between_env_runner_restarts_s=0,
            )
            .reporting(min_sample_timesteps_per_iteration=0)  # an iteration is one lesson
            .debugging(log_sys_usage=False)
        )

    def begin_stage(self) -> None:
        """Whatever was gathered under the last stage's rewards and comrades no longer holds."""

    def training_step(self) -> None:
        exercises = self.lesson.exercises
        modules = [module_id(echelon) for echelon in self.lesson.learning]
        harvests = self.spread(exercises, self.learner_group.get_weights(modules))
        self._log(harvests)
        dice = dice_for(exercises[0].fixture.seeds[0], "shuffle")
        # One echelon at a time: a joint update would repeat the army's few rows to match the rest.
        for echelon, learning in self.lesson.learning.items():
            rows = _shuffled([harvest.echelons[echelon].rows for harvest in harvests], dice)
            if len(rows[Columns.ACTIONS]) >= 2 * max(self.config.num_learners, 1):
                self.learn(module_id(echelon), rows, learning)

    def learn(self, module: str, rows: Rows, learning: Learning) -> None:
        """Updates one echelon from its shuffled rows."""
        count = len(rows[Columns.ACTIONS])
        for reply in self.learner_group.foreach_learner(lambda own: own.adopt(module, learning)):
            reply.get()
        results = self.learner_group.update(
            batch=MultiAgentBatch({module: SampleBatch(rows)}, count),
            num_epochs=learning.epochs,
            minibatch_size=min(learning.minibatch, count) // max(self.config.num_learners, 1),
        )
        self.metrics.aggregate(results, key=metrics.LEARNER_RESULTS)

    def spread(self, jobs: Sequence[Job[Result]], weights: Mapping[str, Weights]) -> list[Result]:
        """Shares jobs among the runners. What a lost runner had is played again by the others."""
        group = self.env_runner_group
        results: dict[int, Result] = {}
        self.restore_env_runners(group)
        while waiting := [index for index in range(len(jobs)) if index not in results]:
            runners = group.healthy_worker_ids()[: len(waiting)]
            if not runners:
                alone = group.local_env_runner.sample([jobs[index] for index in waiting], weights)
                results.update(zip(waiting, alone, strict=True))
                break
            shares = np.array_split(waiting, len(runners))
            requests = [partial(_work, {i: jobs[i] for i in share}, weights) for share in shares]
            for reply in group.foreach_env_runner(
                requests, remote_worker_ids=runners, local_env_runner=False
            ):
                results.update(reply)
        return [results[index] for index in range(len(jobs))]

    def _log(self, harvests: Sequence[Harvest]) -> None:
        def log(value: float, *key: str) -> None:
            self.metrics.log_value((metrics.ENV_RUNNER_RESULTS, *key), value, window=1)

        log(sum(len(harvest.scores) for harvest in harvests), metrics.NUM_EPISODES)
        for side, name in enumerate(SIDE_NAMES):
            scores = np.concatenate([each.scores for each in harvests if each.side == side])
            log(float(scores.mean()), "score", name)
        for echelon in self.lesson.learning:
            own, name = [harvest.echelons[echelon] for harvest in harvests], module_id(echelon)
            log(sum(each.decisions for each in own), metrics.NUM_MODULE_STEPS_SAMPLED, name)
            recipients = max(sum(each.recipients for each in own), 1)
            log(
                sum(each.pay for each in own) / recipients, metrics.EPISODE_MODULE_RETURN_MEAN, name
            )

    def _setup_logdir(self) -> None:
        """Or RLlib would leave an empty folder under ~/ray_results for each run."""
        self._logdir = tempfile.gettempdir()


def _shuffled(parts: Sequence[Rows], dice: np.random.Generator) -> Rows:
    """Joined and shuffled in one copy, since a brigade's rows run to hundreds of megabytes."""
    ends = np.cumsum([len(part[Columns.ACTIONS]) for part in parts])
    spots = np.split(dice.permutation(ends[-1]).argsort(), ends[:-1])
    rows = {k: np.empty((ends[-1], *v.shape[1:]), v.dtype) for k, v in parts[0].items()}
    for part, own in zip(parts, spots, strict=True):
        for name, column in rows.items():
            column[own] = part[name]
    return rows


def _work(
    jobs: Mapping[int, Job[Result]], weights: Mapping[str, Weights], runner: BattleRunner
) -> dict[int, Result]:
    return dict(zip(jobs, runner.sample(list(jobs.values()), weights), strict=True))


def _own_name(agent: str, *_: Any, **__: Any) -> str:
    return agent
