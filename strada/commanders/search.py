"""``search``: Monte Carlo search over army orders, in guesses at what the fog hides."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.commanders.halving import successive_halving
from strada.commanders.scripted import SCRIPTED
from strada.commanders.search_options import army_options
from strada.commanders.seeds import practice_seeds
from strada.game.battles import Battles
from strada.game.decisions import Decisions
from strada.sim.terms import ATTACKER, Echelon, Posture

Rounds = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Searcher:
    name: str = "search"
    wide: Rounds = ((12, 1), (6, 2), (2, 3))
    narrow: Rounds = ((3, 1), (2, 2))
    hold: int = 99
    bonus: float = 0.02

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon != Echelon.ARMY:
            SCRIPTED.command(battles, echelon, side)
            return
        rounds = self.narrow if battles.turn % 3 else self.wide
        asked = battles.decisions(echelon, side, every_turn=True)
        if len(asked) and rounds:
            battles.give(asked, self._choose(battles, asked, rounds))

    def _choose(self, battles: Battles, asked: Decisions, rounds: Rounds) -> NDArray[np.int64]:
        """Each battle is a race between options, each of which is an action for every corps."""
        searched, race = np.unique(asked.battle, return_inverse=True)
        games, side = sum(count for _, count in rounds), asked.side
        keys = [("search", seed, battles.turn, side) for seed in battles.seeds[searched].tolist()]
        seeds = np.array([practice_seeds(*key, count=games) for key in keys])
        options = army_options(battles, asked, rounds[0][0], seeds[:, 0])
        at_stake = sum(objective.points for objective in battles.setup.scenario.objectives)

        def play_once(alive: NDArray[np.intp], game: int) -> NDArray[np.float64]:
            guesses = battles.select(searched).guess(side, seeds[:, game])
            worlds = guesses.select(np.repeat(np.arange(len(alive)), alive.shape[1]))
            world = np.arange(alive.size).reshape(alive.shape)[race]
            slot, posture = np.divmod(np.take_along_axis(options, alive[race], 1), len(Posture))
            place = np.take_along_axis(asked.places, slot, 1)
            worlds.order(side, world, asked.force[:, None], posture, place)
            return self._played_out(worlds, side).reshape(alive.shape) + self.bonus * at_stake * (
                alive == 0
            )

        def trial(alive: NDArray[np.intp], numbers: range) -> NDArray[np.float64]:
            return np.stack([play_once(alive, game) for game in numbers], axis=-1)

        best = successive_halving(trial, len(searched), rounds)[:, 0]
        return options[np.arange(len(race)), best[race]]

    def _played_out(self, worlds: Battles, side: int) -> NDArray[np.float64]:
        script = SCRIPTED.doctrine
        for _ in range(self.hold):
            if worlds.finished:
                break
            worlds.command(side, script, first=Echelon.CORPS)
            worlds.command(1 - side, script)
            worlds.resolve()
        worlds.play(script, script)
        return worlds.score * (1 if side == ATTACKER else -1)
