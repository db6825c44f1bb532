"""Successive halving: finding the best of many noisy options with few games."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

# Given the options still in each race, as [race, option], and which games to play: their scores
# as [race, option, game]. A game's number fixes its dice, so all options meet the same rolls.
PlayGames = Callable[[NDArray[np.intp], range], NDArray[np.float64]]


def successive_halving(
    play: PlayGames, races: int, rounds: Sequence[tuple[int, int]]
) -> NDArray[np.intp]:
    """Each round is how many options enter it and how many more games each plays.

    Returns those in the last round, best first. A tie goes to the option that was ahead.
    """
    alive = np.tile(np.arange(rounds[0][0]), (races, 1))
    totals: NDArray[np.float64] = np.zeros(alive.shape)
    played = 0
    for options, games in rounds:
        alive = alive[:, :options]
        totals = totals[:, :options] + play(alive, range(played, played + games)).sum(axis=2)
        played += games
        ranking = np.argsort(-totals, axis=1, kind="stable")
        alive = np.take_along_axis(alive, ranking, axis=1)
        totals = np.take_along_axis(totals, ranking, axis=1)
    return alive
