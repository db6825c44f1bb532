"""A run on a Ray that is up: its stages in turn, with checkpoints, whatever fails meanwhile."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass

from ray.exceptions import RayActorError, RayError

from strada import __version__
from strada.envs.rewards import RewardMix
from strada.errors import StradaError
from strada.players.learned.folder import write_folder
from strada.players.seeds import rng_for
from strada.resources import write_atomically
from strada.termination import Terminated
from strada.training.rllib.algorithm import BattleAlgorithm
from strada.training.rllib.group import LearnerLostError, rendezvous
from strada.training.rllib.module import initial_learner_state
from strada.training.rllib.registry import algorithm_named
from strada.training.run.checkpoint import RunState, read_last_good, write_checkpoint
from strada.training.run.clock import Clock
from strada.training.run.curve import learning_curve
from strada.training.run.folder import CHECKPOINT, COMMANDERS, PREVIOUS_CHECKPOINT, RunFolder
from strada.training.run.report import Reporter
from strada.training.run.resolve import ResolvedRecipe
from strada.training.run.resources import WorkerRequest, wait_for_lost_nodes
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
    _learning: bool = False
    _stopping: bool = False

    def stop(self) -> None:
        """After a last checkpoint if an update is under way. Otherwise, or if asked again, now."""
        if self._stopping or not self._learning:
            raise Terminated
        self._stopping = True

    def train(self, request: WorkerRequest) -> None:
        """RLlib replaces a lost runner. A lost learner takes the run back to its checkpoint."""
        logging.getLogger("ray.rllib").setLevel(logging.ERROR)
        logging.getLogger("ray.train").setLevel(logging.ERROR)
        recipe, say = self.resolved.recipe, self.report.say
        kind = algorithm_named(recipe.algorithm)
        rewards = [
            RewardMix.of(recipe.hyperparameters(stage, echelon).rewards)
            for stage in recipe.stages
            for echelon in stage.echelons
        ]
        sent = kind.learner, self.state.specs, self.state.kept, self.resolved.players, rewards
        request = request.able_to_send(sent, say)
        while True:
            specs = self.state.specs
            workers = request.granted(
                specs.values(), recipe.batches_per_update, kind.gathers_rows(), say
            )
            say(str(workers))
            algorithm = None
            try:
                with rendezvous(workers.gpus_each):
                    algorithm = kind.configure(specs, workers).build_algo()
                self._load(algorithm)
                self._stages(algorithm)
                return
            except (LearnerLostError, RayActorError) as error:
                if self._stopping:  # a scheduler may have sent the workers the same signal
                    raise Terminated from None
                self._failures += 1
                if self._failures > _MOST_FAILURES:
                    raise StradaError(
                        f"Workers died {self._failures} times in a row. If memory is short, lower "
                        "games_per_update or give fewer --learners. Then add --resume."
                    ) from error
                say("Lost a learner. Back to the checkpoint.")
                self.state = read_last_good(self.folder.local, say)
            finally:
                if algorithm is not None:
                    with suppress(RayError):
                        algorithm.stop()
            wait_for_lost_nodes()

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
            self._learning = True
            try:
                run.learn(budget.part(1), self.after_update)
            finally:
                self._learning = False
            run.close()
            self.export()
            self.save(algorithm)

    def _load(self, algorithm: BattleAlgorithm) -> None:
        if not self.state.learner:
            seed = int(rng_for(self.resolved.recipe.seed, "weights").integers(2**31))
            self.state.learner = initial_learner_state(self.state.specs, seed)
        algorithm.set_learner_state(self.state.learner)

    def after_update(self, stage: StageRun) -> None:
        if self._stopping:
            self.save(stage.algorithm)
            raise Terminated
        if time.monotonic() - self._pictured >= _SECONDS_PER_PICTURE:
            self.picture()
        if time.monotonic() - self._saved >= self.resolved.recipe.checkpoint_seconds:
            self.save(stage.algorithm)

    def save(self, algorithm: BattleAlgorithm) -> None:
        self.state.learner = algorithm.learner_state()
        self.store()
        self._saved, self._failures = time.monotonic(), 0

    def store(self) -> None:
        path = self.folder.local / CHECKPOINT
        if path.exists():
            write_atomically(path.with_name(PREVIOUS_CHECKPOINT), path.read_bytes())
        write_checkpoint(path, self.state)
        self.folder.publish(self.report.say)

    def picture(self) -> None:
        write_atomically(self.folder.local / "learning-curve.png", learning_curve(self.state))
        self._pictured = time.monotonic()
