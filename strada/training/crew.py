"""How many runners and learners a run gets, and what each may claim."""

import math
from dataclasses import dataclass

_MOST_THREADS = 4  # beyond this, threads of one process mostly wait for each other


@dataclass(frozen=True)
class Crew:
    """With no runners or no learners, the driver does that work itself."""

    runners: int = 0
    learners: int = 0
    cores_each: float = 1
    gpus_each: int = 0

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
    ) -> "Crew":
        """``shared`` is whether the cluster is more than this run's private Ray."""
        if learners is None:
            learners = min(gpus, 1)
        if runners is None:
            useful = min(batches, max(cores - learners, 1))
            runners = useful if shared or useful > _MOST_THREADS else 0
        # Whole fractions of a core always pack, so no actor waits for room that never comes.
        crowding = max(math.ceil((runners + learners) / max(cores, 1)), 1)
        cores_each = math.floor(1000 / crowding) / 1000 if cores else 0
        return cls(runners, learners, cores_each, int(0 < learners <= gpus))

    def __str__(self) -> str:
        runners = (
            f"{self.runners} runner{'s' * (self.runners > 1)}" if self.runners else "the driver"
        )
        kind = "GPU learner" if self.gpus_each else "learner"
        learners = f"{self.learners} {kind}{'s' * (self.learners > 1)}"
        return f"Sampling on {runners}, learning on {learners if self.learners else 'the driver'}."
