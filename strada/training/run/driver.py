"""A run on a Ray that is up: its stages in turn, with checkpoints, whatever fails meanwhile."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass

import ray
import torch
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from strada import __version__
from strada.errors import StradaError
from strada.players.learned.folder import write_folder
from strada.players.seeds import rng_for
from strada.resources import write_atomically
from strada.training.rllib.algorithm import BattleAlgorithm
from strada.training.rllib.module import initial_learner_state
from strada.training.rllib.registry import algorithm_named
from strada.training.rllib.workers import WorkerSettings, private_rendezvous
from strada.training.run.checkpoint import RunState, read_checkpoint, write_checkpoint
from strada.training.run.clock import Clock
from strada.training.run.curve import learning_curve
from strada.training.run.folder import CHECKPOINT, COMMANDERS, RunFolder
from strada.training.run.report import Reporter
from strada.training.run.resolve import ResolvedRecipe
from strada.training.run.stage import StageRun

_SECONDS_PER_PICTURE = 120
_MOST_FAILURES = 3  # in a row, with no checkpoint between them


@dataclass
class Run:
    resolved: ResolvedRecipe
    state: RunState
    folder: RunFolder
    clock: Clock
    report: Reporter
    _saved: float = 0
    _pictured: float = 0
    _failures: int = 0

    def train(self, shared: bool, runners: int | None, learners: int | None) -> None:
        """RLlib replaces a lost runner. A lost learner takes the run back to its checkpoint."""
        logging.getLogger("ray.rllib").setLevel(logging.ERROR)
        while True:
            workers = _worker_settings(self.resolved, shared, runners, learners)
            self.report.say(str(workers))
            algorithm = None
            try:
                kind = algorithm_named(self.resolved.recipe.algorithm)
                with private_rendezvous():
                    algorithm = kind.configure(self.state.specs, workers).build_algo()
                self._load(algorithm)
                self._stages(algorithm)
                return
            except RayError as error:
                self._failures += 1
                if not workers.learners or self._failures > _MOST_FAILURES:
                    raise
                self.report.say(f"Lost a learner ({type(error).__name__}). Back to the checkpoint.")
                self.state = read_checkpoint(self.folder.local / CHECKPOINT)
            finally:
                if algorithm is not None:
                    with suppress(RayError):
                        algorithm.stop()
            _wait_for_lost_nodes()

    def export(self) -> None:
        progress = self.state.progress
        origin = {"strada": __version__, "seed": self.resolved.recipe.seed, "games": progress.games}
        write_folder(self.folder.local / COMMANDERS, self.state.kept, origin, self.report.say)
        self.picture()

    def _stages(self, algorithm: BattleAlgorithm) -> None:
        stages, progress = self.resolved.recipe.stages, self.state.progress
        # The first games compile the kernels, which should not come out of one stage's time.
        StageRun(self.resolved, self.state, algorithm, self.report).warm_up()
        while progress.stage < len(stages):
            stage = stages[progress.stage]
            left = stage.share * max(1 - progress.stage_games / max(stage.games, 1), 0.01)
            later = sum(other.share for other in stages[progress.stage + 1 :])
            budget = self.clock.allow(left / (left + later))
            run = StageRun(self.resolved, self.state, algorithm, self.report)
            self.report.say(run.title)
            if not progress.stage_opened:
                run.open(budget)
                self.save(algorithm)
            run.learn(budget.part(1), self.after_update)
            run.close()
            self.export()
            self.save(algorithm)

    def _load(self, algorithm: BattleAlgorithm) -> None:
        if not self.state.learner:
            seed = int(rng_for(self.resolved.recipe.seed, "weights").integers(2**31))
            self.state.learner = initial_learner_state(self.state.specs, seed)
        algorithm.set_learner_state(self.state.learner)

    def after_update(self, stage: StageRun) -> None:
        if time.monotonic() - self._pictured >= _SECONDS_PER_PICTURE:
            self.picture()
        if time.monotonic() - self._saved >= self.resolved.recipe.checkpoint_seconds:
            self.save(stage.algorithm)

    def save(self, algorithm: BattleAlgorithm) -> None:
        self.state.learner = algorithm.learner_state()
        self.store()
        self._saved, self._failures = time.monotonic(), 0

    def store(self) -> None:
        write_checkpoint(self.folder.local / CHECKPOINT, self.state)
        self.report.flush()
        try:
            self.folder.publish()
        except StradaError as error:
            self.report.say(f"{error} Trying again at the next checkpoint.")

    def picture(self) -> None:
        write_atomically(self.folder.local / "learning-curve.png", learning_curve(self.state))
        self._pictured = time.monotonic()


def _wait_for_lost_nodes() -> None:
    """Ray counts a dead node's cores for a while, and workers that needed them would wait for good.

    A task pinned to a node ends only once the node has answered or been written off.
    """
    answer = ray.remote(num_cpus=0, max_retries=0)(lambda: None)
    pins = [NodeAffinitySchedulingStrategy(n["NodeID"], False) for n in ray.nodes() if n["Alive"]]
    calls = [answer.options(scheduling_strategy=pin).remote() for pin in pins]
    ray.wait(calls, num_returns=len(calls))


def _worker_settings(
    resolved: ResolvedRecipe, shared: bool, runners: int | None, learners: int | None
) -> WorkerSettings:
    resources = ray.cluster_resources()
    return WorkerSettings.fitted(
        cores=int(resources.get("CPU", 0)),
        gpus=int(resources.get("GPU", 0)) if torch.backends.cuda.is_built() else 0,  # type: ignore[no-untyped-call]
        batches=resolved.recipe.batches_per_update,
        shared=shared,
        runners=runners,
        learners=learners,
    )
