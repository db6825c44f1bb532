"""How many learners and runners a run gets, and what each of them is given."""

import math
from dataclasses import dataclass
from typing import Any

from strada.training.rllib.runner import BattleRunner

_MOST_THREADS = 4  # beyond this, threads of one process mostly wait for each other
_MOST_ON_A_GPU = 8  # each process needs a CUDA context of its own there


@dataclass(frozen=True)
class WorkerSettings:
    """With no runners, the learners play. With no learners, the driver does their work."""

    runners: int = 0
    learners: int = 0
    cores_each: float = 1
    gpus_each: float = 0

    @classmethod
    def decentralised(
        cls, *, cores: int, gpus: int, batches: int, shared: bool
    ) -> "WorkerSettings":
        """A learner for each core, and no runner. ``shared`` is false on a private Ray."""
        learners = min(cores, batches, gpus * _MOST_ON_A_GPU or cores)
        if learners == 1 and not shared and not gpus:
            return cls()
        return cls(0, learners, 1, _share(gpus, learners) if learners else 0)

    @classmethod
    def fitted(
        cls,
        *,
        cores: int,
        gpus: int,
        batches: int,
        shared: bool,
        runners: int | None,
        learners: int | None,
    ) -> "WorkerSettings":
        """Where the user names a number, or the algorithm wants all the rows in one place."""
        if learners is None:
            learners = min(gpus, 1)
        if runners is None:
            useful = min(batches, max(cores - learners, 1))
            spare = useful > learners and (shared or useful > _MOST_THREADS)
            runners = useful if spare else 0
        gpus_each = _share(gpus, learners) if 0 < learners <= gpus * _MOST_ON_A_GPU else 0
        return cls(runners, learners, _share(cores, runners + learners), gpus_each)

    @property
    def cores(self) -> float:
        return (self.runners + self.learners) * self.cores_each

    def applied_to(self, config: Any) -> Any:
        return (
            config.env_runners(
                env_runner_cls=BattleRunner,
                num_env_runners=self.runners,
                num_cpus_per_env_runner=self.cores_each,
                merge_env_runner_states=False,
                broadcast_env_runner_states=False,
            )
            .learners(
                num_learners=self.learners,
                num_cpus_per_learner=self.cores_each,
                num_gpus_per_learner=self.gpus_each,
            )
            .fault_tolerance(
                restart_failed_env_runners=True,
                # A runner whose node is gone never answers, and must not hold up the others.
                env_runner_health_probe_timeout_s=0.1,
                # Or one that meets a bug in the user's code is silent for a minute.
                delay_between_env_runner_restarts_s=0,
            )
        )

    def __str__(self) -> str:
        kind = "GPU learner" if self.gpus_each else "learner"
        learners = _counted(self.learners, kind) if self.learners else "the driver"
        if not self.runners:
            return f"Playing and learning on {learners}."
        return f"Playing on {_counted(self.runners, 'runner')}, learning on {learners}."


def _share(available: int, takers: int) -> float:
    """Whole fractions of a core or a GPU always pack, so no actor waits for room for ever."""
    return math.floor(1000 / max(math.ceil(takers / available), 1)) / 1000 if available else 0


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count > 1)}"
