"""A run on a Ray that is up: its stages in turn, with checkpoints, whatever fails meanwhile."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass

import ray
import torch
from ray.exceptions import RayError
from ray.rllib.core import COMPONENT_LEARNER, COMPONENT_OPTIMIZER, COMPONENT_RL_MODULE
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from strada import __version__
from strada.errors import StradaError
from strada.players.learned.folder import write_folder
from strada.resources import write_atomically
from strada.training.algorithm import BattleAlgorithm
from strada.training.checkpoint import RunState, read_checkpoint, write_checkpoint
from strada.training.clock import Clock
from strada.training.crew import Crew
from strada.training.curve import learning_curve
from strada.training.fixtures import dice_for
from strada.training.module import module_spec
from strada.training.plan import Plan
from strada.training.registers import algorithm_named
from strada.training.rendezvous import private_rendezvous
from strada.training.report import Reporter
from strada.training.run_folder import CHECKPOINT, COMMANDERS, RunFolder
from strada.training.stages import StageRun

_LEARNER_PARTS = (COMPONENT_RL_MODULE, COMPONENT_OPTIMIZER)
_SECONDS_PER_PICTURE = 120
_MOST_FAILURES = 3  # in a row, with no checkpoint between them


@dataclass
class Run:
    plan: Plan
    state: RunState
    folder: RunFolder
    clock: Clock
    report: Reporter
    _saved: float = 0
    _pictured: float = 0
    _failures: int = 0

    def carry_out(self, shared: bool, runners: int | None, learners: int | None) -> None:
        """RLlib replaces a lost runner. A lost learner takes the run back to its checkpoint."""
        logging.getLogger("ray.rllib").setLevel(logging.ERROR)
        while True:
            crew = _crew(self.plan, shared, runners, learners)
            self.report.say(str(crew))
            algorithm = None
            try:
                kind = algorithm_named(self.plan.recipe.algorithm)
                with private_rendezvous():
                    algorithm = kind.configure(self.state.blueprints, crew).build_algo()
                self._load(algorithm)
                self._stages(algorithm)
                return
            except RayError as error:
                self._failures += 1
                if not crew.learners or self._failures > _MOST_FAILURES:
                    raise
                self.report.say(f"Lost a learner ({type(error).__name__}). Back to the checkpoint.")
                self.state = read_checkpoint(self.folder.local / CHECKPOINT)
            finally:
                if algorithm is not None:
                    with suppress(RayError):
                        algorithm.stop()
            _call_the_roll()

    def export(self) -> None:
        progress = self.state.progress
        origin = {"strada": __version__, "seed": self.plan.recipe.seed, "games": progress.games}
        write_folder(self.folder.local / COMMANDERS, self.state.kept, origin)
        self.picture()

    def _stages(self, algorithm: BattleAlgorithm) -> None:
        stages, progress = self.plan.recipe.stages, self.state.progress
        # The first games compile the kernels, which should not come out of one stage's time.
        StageRun(self.plan, self.state, algorithm, self.report).rehearse()
        while progress.stage < len(stages):
            stage = stages[progress.stage]
            self.report.say(f"Stage {progress.stage + 1} of {len(stages)}: {stage.title}")
            left = stage.share * max(1 - progress.stage_games / max(stage.games, 1), 0.01)
            later = sum(other.share for other in stages[progress.stage + 1 :])
            allowance = self.clock.allow(left / (left + later))
            run = StageRun(self.plan, self.state, algorithm, self.report)
            if not progress.stage_opened:
                run.open(allowance)
                self.save(algorithm)
            run.learn(allowance.part(1), self.after_update)
            run.close()
            self.export()
            self.save(algorithm)

    def _load(self, algorithm: BattleAlgorithm) -> None:
        if not self.state.learner:
            with torch.random.fork_rng(devices=[]):
                torch.manual_seed(int(dice_for(self.plan.recipe.seed, "weights").integers(2**31)))
                modules = module_spec(self.state.blueprints).build()
            self.state.learner = {COMPONENT_RL_MODULE: modules.get_state()}
        algorithm.learner_group.set_state({COMPONENT_LEARNER: self.state.learner})

    def after_update(self, stage: StageRun) -> None:
        if time.monotonic() - self._pictured >= _SECONDS_PER_PICTURE:
            self.picture()
        if time.monotonic() - self._saved >= self.plan.recipe.checkpoint_seconds:
            self.save(stage.algorithm)

    def save(self, algorithm: BattleAlgorithm) -> None:
        self.take_learner_state(algorithm)
        self.store()
        self._saved, self._failures = time.monotonic(), 0

    def take_learner_state(self, algorithm: BattleAlgorithm) -> None:
        parts = [f"{COMPONENT_LEARNER}/{part}" for part in _LEARNER_PARTS]
        learner = algorithm.learner_group.get_state(parts)[COMPONENT_LEARNER]
        self.state.learner = {part: learner[part] for part in _LEARNER_PARTS}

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


def _call_the_roll() -> None:
    """Ray counts a dead node's cores for a while, and a crew that needed them would wait for good.

    A task pinned to a node ends only once the node has answered or been written off.
    """
    answer = ray.remote(num_cpus=0, max_retries=0)(lambda: None)
    pins = [NodeAffinitySchedulingStrategy(n["NodeID"], False) for n in ray.nodes() if n["Alive"]]
    calls = [answer.options(scheduling_strategy=pin).remote() for pin in pins]
    ray.wait(calls, num_returns=len(calls))


def _crew(plan: Plan, shared: bool, runners: int | None, learners: int | None) -> Crew:
    resources = ray.cluster_resources()
    return Crew.fitted(
        cores=int(resources.get("CPU", 0)),
        gpus=int(resources.get("GPU", 0)) if torch.backends.cuda.is_built() else 0,  # type: ignore[no-untyped-call]
        batches=plan.recipe.batches_per_update,
        shared=shared,
        runners=runners,
        learners=learners,
    )
