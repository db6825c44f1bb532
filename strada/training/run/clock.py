"""Sharing a run's minutes among its stages. While the games keep pace, it changes nothing."""

import math
import time
from dataclasses import dataclass

_GATING_SHARE = 0.1
_SLACK = 0.3  # how far into its time a stage may get before the clock counts at all


@dataclass(frozen=True)
class TimeBudget:
    start: float
    end: float

    @property
    def pressure(self) -> float:
        """Reaches 1 when the time is up. A stage that is behind it must anneal by it."""
        if math.isinf(self.end):
            return 0
        used = (time.monotonic() - self.start) / max(self.end - self.start, 1e-9)
        return min(max((used - _SLACK) / (1 - _SLACK), 0), 1)

    def part(self, share: float) -> "TimeBudget":
        """That share of what is left."""
        now = time.monotonic()
        return TimeBudget(now, now + share * (self.end - now))


class Clock:
    def __init__(self) -> None:
        self.start, self._end = time.monotonic(), math.inf

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.start

    def limit(self, minutes: float | None) -> None:
        if minutes is not None:
            for_evaluation = min(max(0.05 * 60 * minutes, 12), 120)
            self._end = self.start + 60 * minutes - for_evaluation

    def allow(self, share: float) -> TimeBudget:
        """A stage's time for learning, given its share of all that is left to do."""
        return TimeBudget(self.start, self._end).part(share * (1 - _GATING_SHARE))
