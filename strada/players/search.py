"""``search``: Monte Carlo search over army orders, in guesses at what the fog hides."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import Decisions
from strada.players.halving import successive_halving
from strada.players.rows import rows_of
from strada.players.scripted import SCRIPTED
from strada.players.search_options import army_options
from strada.players.seeds import practice_seeds
from strada.players.trials import finish_turn_by_script, score_for
from strada.rules.terms import Echelon, Posture

# The options in each round of a race, and the games that each plays in it.
_OPENING = ((24, 2), (10, 3), (4, 6))  # the first orders shape the whole battle
_WIDE = ((12, 1), (6, 2), (2, 3))
_NARROW = ((3, 1), (2, 2))
_WIDE_EVERY = 3
# A head start for the standing orders, as a share of the objectives' points: without one, luck
# in a few games would have the corps marching to and fro.
_STEADINESS = 0.08


@dataclass(frozen=True)
class Searcher:
    name: str = "search"

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon != Echelon.ARMY:
            SCRIPTED.command(battles, echelon, side)
        elif len(asked := battles.decisions(echelon, side, every_turn=True)):
            battles.give(asked, _best_actions(battles, asked))


def _rounds(turn: int) -> tuple[tuple[int, int], ...]:
    if turn == 0:
        return _OPENING
    return _NARROW if turn % _WIDE_EVERY else _WIDE


def _best_actions(battles: Battles, asked: Decisions) -> NDArray[np.int64]:
    """Each battle is a race between options, each of which is an action for every corps."""
    rounds = _rounds(battles.turn)
    searched, race = np.unique(asked.battle, return_inverse=True)
    games, side = sum(count for _, count in rounds), asked.side
    keys = [("search", seed, battles.turn, side) for seed in battles.seeds[searched].tolist()]
    seeds = np.array([practice_seeds(*key, count=games) for key in keys])
    options = army_options(battles, asked, rounds[0][0], seeds[:, 0])
    head_start = _STEADINESS * sum(each.points for each in battles.setup.scenario.objectives)

    def play_once(alive: NDArray[np.intp], game: int) -> NDArray[np.float64]:
        guesses = battles.select(searched).guess(side, seeds[:, game])
        worlds = guesses.select(np.repeat(np.arange(len(alive)), alive.shape[1]))
        world = np.arange(alive.size).reshape(alive.shape)[race]
        slot, posture = np.divmod(np.take_along_axis(options, alive[race], 1), len(Posture))
        place = np.take_along_axis(asked.places, slot, 1)
        worlds.order(side, world, asked.force[:, None], posture, place)
        return _played_out(worlds, side).reshape(alive.shape) + np.where(
            alive == 0, head_start, 0.0
        )

    def trial(alive: NDArray[np.intp], numbers: range) -> NDArray[np.float64]:
        return np.stack([play_once(alive, game) for game in numbers], axis=-1)

    best = successive_halving(trial, len(searched), rounds)[:, 0]
    return options[np.arange(len(race)), best[race]]


def _played_out(worlds: Battles, side: int) -> NDArray[np.float64]:
    """The orders given stand to the end, and the script directs any corps still to arrive."""
    awaited = ~(worlds.active | worlds.eliminated)
    expects_a_corps = awaited[:, worlds.setup.recipients(Echelon.ARMY, side)].any()
    while not worlds.finished:
        if expects_a_corps:
            asked = worlds.decisions(Echelon.ARMY, side)
            late = rows_of(asked, awaited[asked.battle, asked.force])
            worlds.give(late, worlds.advice(late, SCRIPTED.doctrine))
        finish_turn_by_script(worlds, side)
    return score_for(worlds, side)
