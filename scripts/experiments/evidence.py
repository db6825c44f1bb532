"""What an arm's runs show. The unit is the seed: every interval is over the runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scripts.experiments.arms import SCRIPT
from scripts.experiments.results import Record
from strada.evaluation.statistics import Interval, mean_interval

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Runs:
    """In the order of their seeds, which all arms share, so that differences are paired."""

    records: Sequence[Record]

    @property
    def games(self) -> list[int]:
        return [point["games"] for point in self.records[0]["curve"]]

    def final(self, figure: str = "margin", opponent: str = SCRIPT) -> Values:
        return np.array([record["final"][opponent][figure] for record in self.records])

    def curves(self, figure: str = "margin") -> Values:
        """By seed and checkpoint."""
        return np.array([[point[figure] for point in record["curve"]] for record in self.records])

    def win_rate(self, opponent: str = SCRIPT) -> Interval:
        rate = mean_interval(self.final("win_rate", opponent))
        return Interval(rate.mean, max(rate.low, 0), min(rate.high, 1))

    def margin(self) -> Interval:
        return mean_interval(self.final())

    def lead_over(self, other: "Runs") -> Interval:
        return mean_interval(self.final() - other.final())

    def games_to_lead(self) -> int | None:
        """The first checkpoint from which the mean margin stays above zero."""
        return self._lasting(self.curves().mean(axis=0) > 0)

    def games_to_pass(self) -> int | None:
        """The same for the whole of its interval."""
        return self._lasting(mean_interval(margins).low > 0 for margins in self.curves().T)

    def _lasting(self, ahead: Iterable[bool]) -> int | None:
        since = None
        for games, leads in zip(self.games, ahead, strict=True):
            since = (since or games) if leads else None
        return since

    def spread(self, figure: str) -> float:
        """The range of the runs' last figures."""
        return float(np.ptp(self.final(figure)))

    def setbacks(self, figure: str) -> Values:
        """For each seed: how far a checkpoint lies below the best one before it, on average."""
        curves = self.curves(figure)
        return np.asarray((np.maximum.accumulate(curves, axis=1) - curves)[:, 1:].mean(axis=1))
