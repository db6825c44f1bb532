"""When a battle is decided."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import DRAW
from strada.lab.playtest.chronicle import Chronicle
from strada.scenario.model import Scenario


def decided_on(scenario: Scenario, games: Chronicle) -> NDArray[np.int64]:
    """By game, the last turn on which the winner, or an objective's holder, changed."""
    leader = np.sign(np.searchsorted(scenario.victory, games.scores, side="right") - DRAW)
    changed = (np.diff(leader) != 0) | np.diff(games.holders, axis=1).any(axis=2)
    return np.asarray((changed * np.arange(1, scenario.turns + 1)).max(axis=1), np.int64)


def decided_by(scenario: Scenario, games: Chronicle, percent: int) -> int:
    """The turn by which that many of the games are decided."""
    return int(np.percentile(decided_on(scenario, games), percent, method="inverted_cdf"))
