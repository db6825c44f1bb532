"""Whole runs as Ray Tune trials. Each has one core, and hands its files back to the driver."""

import logging
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from ray import tune
from ray.exceptions import RayTaskError
from ray.tune.schedulers import TrialScheduler

from strada.cluster import environment
from strada.errors import StradaError
from strada.players.learned.torch_calls import one_torch_thread
from strada.training.rllib.registry import Registry
from strada.training.run.checkpoint import RunState
from strada.training.run.clock import Clock
from strada.training.run.driver import Run
from strada.training.run.folder import RunFolder
from strada.training.run.report import Reporter
from strada.training.run.resolve import ResolvedRecipe
from strada.training.run.resources import WorkerRequest

Task = dict[str, Any]

TASK = "task"  # its key in a trial's configuration
_NUMBER = "number"  # in a task, its place among the tasks
_RETRIES = 2
_QUIET_TUNE = {
    "TUNE_DISABLE_AUTO_CALLBACK_LOGGERS": "1",
    "TUNE_WARN_EXCESSIVE_EXPERIMENT_CHECKPOINT_SYNC_THRESHOLD_S": "0",
    "RAY_AIR_NEW_OUTPUT": "0",
}


class UnattendedRun(Run):
    """A run inside a trial, which says and draws nothing."""

    @classmethod
    @contextmanager
    def opened(cls, resolved: ResolvedRecipe, state: RunState) -> Iterator[Self]:
        with tempfile.TemporaryDirectory(prefix="strada-") as name, one_torch_thread():
            folder, clock = RunFolder(Path(name)), Clock()
            report = Reporter(folder.local, state.progress.games, clock, lambda _: None)
            try:
                yield cls(resolved, state, folder, clock, report)
            finally:
                report.close()

    def finish(self) -> None:
        if self.state.progress.stage < len(self.resolved.recipe.stages):
            self.train(WorkerRequest(shared=False, runners=0, learners=0))

    def export(self) -> None:
        pass

    def picture(self) -> None:
        pass


@contextmanager
def delivery(**metrics: Any) -> Iterator[Path]:
    """In a trial: a folder whose files go to the driver."""
    with tempfile.TemporaryDirectory(prefix="strada-") as folder:
        yield Path(folder)
        tune.report(metrics, checkpoint=tune.Checkpoint.from_directory(folder))


@dataclass
class _Receiver(tune.Callback):
    receive: Callable[[int, Path], None]
    completed: int = 0
    numbers: dict[str, int] = field(default_factory=dict)

    def on_trial_start(self, iteration: int, trials: list[Any], trial: Any, **_: Any) -> None:
        """A retry moves a trial within ``trials``, and a population gives it another's task."""
        self.numbers.setdefault(trial.trial_id, trial.config[TASK][_NUMBER])

    def on_trial_complete(self, iteration: int, trials: list[Any], trial: Any, **_: Any) -> None:
        self.completed += 1

    def on_checkpoint(
        self, iteration: int, trials: list[Any], trial: Any, checkpoint: Any, **_: Any
    ) -> None:
        with checkpoint.as_directory() as folder:
            self.receive(self.numbers[trial.trial_id], Path(folder))

    def __getstate__(self) -> None:
        """Tune pickles its callbacks for its own records, and this one holds open files."""


def run_trials(
    work: Callable[[Task], None],
    tasks: Sequence[Task],
    receive: Callable[[int, Path], None],
    scheduler: TrialScheduler | None = None,
    storage: str | None = None,
    registry: Registry | None = None,
) -> None:
    """``receive`` is given a task's number and each of its deliveries.

    Those pass through ``storage``, so on a cluster every node must reach it. Tune's own records,
    which are pickled, are never read back.
    """
    logging.getLogger("ray.tune").setLevel(logging.CRITICAL)
    receiver = _Receiver(receive)
    numbered = [task | {_NUMBER: number} for number, task in enumerate(tasks)]
    with (
        tempfile.TemporaryDirectory(prefix="strada-") as private,
        environment(_QUIET_TUNE),
        _ctrl_c_lent(),
    ):
        results = tune.Tuner(
            tune.with_parameters(_trial, work=work, registry=registry or Registry()),
            param_space={TASK: tune.grid_search(numbered)},
            tune_config=tune.TuneConfig(
                scheduler=scheduler,
                reuse_actors=True,
                trial_dirname_creator=lambda trial: trial.trial_id,
            ),
            run_config=tune.RunConfig(
                storage_path=storage or private,
                verbose=0,
                callbacks=[receiver],
                checkpoint_config=tune.CheckpointConfig(num_to_keep=4),
                failure_config=tune.FailureConfig(max_failures=_RETRIES),
            ),
        ).fit()
    for error in results.errors:
        if isinstance(error, RayTaskError) and isinstance(error.cause, StradaError):
            raise error.cause
        if "Unable to set up cluster storage" in str(error):
            raise StradaError(
                f"Not every node can reach {storage}, through which Ray Tune passes its files. "
                "Give --out a shared folder, or a URI such as s3://bucket/run."
            )
        raise error
    if receiver.completed < len(tasks):
        raise KeyboardInterrupt  # Tune answers Ctrl-C by freeing its cores and returning


@contextmanager
def _ctrl_c_lent() -> Iterator[None]:
    """Tune never gives back the signal."""
    handler = signal.getsignal(signal.SIGINT)
    try:
        yield
    finally:
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, handler)


def _trial(config: dict[str, Task], work: Callable[[Task], None], registry: Registry) -> None:
    registry.install()
    work(config[TASK])
