"""What an edit changed. Both versions play the same seeds, so their games are compared in pairs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from strada.evaluation.statistics import Interval, holm, mean_interval, p_value
from strada.lab.playtest.edits import edits
from strada.lab.playtest.game_log import GameLog
from strada.rules.terms import ATTACKER, DEFENDER, SIDE_NAMES
from strada.scenario.model import Scenario

_SIGNIFICANT = 0.05
Unit = Literal["share", "points"]


@dataclass(frozen=True)
class Difference:
    measure: str  # a key for programs
    label: str
    unit: Unit
    before: float
    after: float
    difference: Interval
    p_value: float  # allowing for how many things were measured

    @property
    def significant(self) -> bool:
        return self.p_value < _SIGNIFICANT

    def amount(self, value: float) -> str:
        if self.unit == "points":
            return f"{value:+z,.0f}"
        return f"{value:.1%}" if abs(self.after - self.before) < 0.1 else f"{value:.0%}"


@dataclass(frozen=True)
class Comparison:
    other: Scenario
    games: GameLog  # of the other
    edits: tuple[str, ...]
    changes: tuple[Difference, ...]


def compare(old: Scenario, before: GameLog, new: Scenario, after: GameLog) -> Comparison:
    earlier = {measure: values for measure, _, _, values in _measures(old, before)}
    shared = [each for each in _measures(new, after) if each[0] in earlier]
    margins = [values.astype(float) - earlier[measure] for measure, _, _, values in shared]
    chances = holm([p_value(each) for each in margins])
    changes = (
        Difference(
            key, label, unit, earlier[key].mean(), values.mean(), mean_interval(margin), chance
        )
        for (key, label, unit, values), margin, chance in zip(shared, margins, chances, strict=True)
    )
    return Comparison(old, before, tuple(edits(old, new)), tuple(changes))


def _measures(
    scenario: Scenario, games: GameLog
) -> Iterator[tuple[str, str, Unit, NDArray[np.float64]]]:
    names = [side.name for side in scenario.sides]
    for side in (ATTACKER, DEFENDER):
        wins = games.wins(side).astype(float)
        yield f"{SIDE_NAMES[side]}_win_rate", f"Games won by {names[side]}", "share", wins
    yield "score", "Score", "points", games.outcomes["score"]
    for side in (ATTACKER, DEFENDER):
        losses = games.outcomes["losses"][:, side]
        yield f"{SIDE_NAMES[side]}_losses", f"Losses of {names[side]}", "share", losses
    for side in sorted({each.side for each in scenario.exits}):
        label = f"Men of {names[side]} who left by an exit"
        yield f"{SIDE_NAMES[side]}_exited", label, "share", games.exited_share(scenario, side)
    for number, objective in enumerate(scenario.objectives):
        held = (games.holders[:, -1, number] == ATTACKER).astype(float)
        label = f"{objective.name} held by {names[ATTACKER]} at the end"
        yield f"objective:{objective.name}", label, "share", held
