"""``search``: Monte Carlo search over army orders, in guesses at what the fog hides."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.commanders.halving import successive_halving
from strada.commanders.scripted import SCRIPTED
from strada.commanders.seeds import practice_seeds
from strada.game.battles import Battles
from strada.game.decisions import Decisions
from strada.sim.terms import ATTACKER, Echelon, Posture


@dataclass(frozen=True)
class Searcher:
    name: str = "search"
    rounds: tuple[tuple[int, int], ...] = ((12, 2), (5, 3), (2, 5))
    every_turn: bool = False
    hold: int = 99

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon != Echelon.ARMY:
            SCRIPTED.command(battles, echelon, side)
            return
        asked = battles.decisions(echelon, side, every_turn=self.every_turn)
        if len(asked.force):
            battles.give(asked, self._choose(battles, asked))

    def _choose(self, battles: Battles, asked: Decisions) -> NDArray[np.int64]:
        searched, race = np.unique(asked.battle, return_inverse=True)
        games = sum(count for _, count in self.rounds)
        seeds = np.array(
            [
                practice_seeds("search", seed, battles.turn, asked.side, count=games)
                for seed in battles.seeds[searched]
            ]
        )
        advice = battles.advice(asked, SCRIPTED.doctrine)
        options = np.concatenate(
            [
                _options(advice[race == n], asked.mask[race == n], self.rounds[0][0], seeds[n, 0])
                for n in range(len(searched))
            ]
        )

        def trial(alive: NDArray[np.intp], numbers: range) -> NDArray[np.float64]:
            scores = np.empty((*alive.shape, len(numbers)))
            for nth, number in enumerate(numbers):
                guessed = battles.select(searched).guess(asked.side, seeds[:, number])
                worlds = guessed.select(np.repeat(np.arange(len(alive)), alive.shape[1]))
                candidate, posture = np.divmod(
                    np.take_along_axis(options, alive[race], 1), len(Posture)
                )
                world = np.arange(alive.size).reshape(alive.shape)[race]
                place = np.take_along_axis(asked.places, candidate, 1)
                force = np.repeat(asked.force, alive.shape[1])
                worlds.order(asked.side, world.ravel(), force, posture.ravel(), place.ravel())
                scores[..., nth] = self._played_out(worlds, asked.side).reshape(alive.shape)
            return scores

        best = successive_halving(trial, len(searched), self.rounds)[:, 0]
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
        return np.array(worlds.score, np.float64) * (1 if side == ATTACKER else -1)


def _options(
    advice: NDArray[np.int64], mask: NDArray[np.bool_], count: int, seed: int
) -> NDArray[np.int64]:
    """Actions as [corps, option]. The first is the script's choice."""
    rng = np.random.default_rng(seed)
    options = np.tile(advice[:, None], count)
    for option in range(1, count):
        corps = rng.integers(len(advice))
        options[corps, option] = rng.choice(np.flatnonzero(mask[corps]))
    return options
