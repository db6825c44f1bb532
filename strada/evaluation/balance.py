"""Victory levels that make a battle fair, from trial games of the script against itself."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.results import DRAW, RESULTS, results_of
from strada.battle.setup import Setup
from strada.command.doctrine import doctrine
from strada.players.seeds import practice_seeds

# The share of the trial games that each level leaves below it.
_SHARES = dict(zip(RESULTS[1:], (0.1, 0.4, 0.6, 0.9), strict=True))
_FEWEST_GAMES, _MOST_GAMES = 16, 200
_UNIT_TURNS = 500_000  # large battles get fewer games


@dataclass(frozen=True)
class Balance:
    victory: dict[str, int]  # as in a scenario document
    games: int
    attacker_wins: int
    defender_wins: int

    @property
    def fair(self) -> bool:
        return min(self.attacker_wins, self.defender_wins) >= self.games / 5

    def as_yaml(self) -> str:
        levels = ", ".join(f"{level}: {score}" for level, score in self.victory.items())
        return f"victory: {{{levels}}}"


def balance(setup: Setup) -> Balance:
    scenario = setup.scenario
    affordable = _UNIT_TURNS // (scenario.unit_count * scenario.turns)
    games = min(max(affordable, _FEWEST_GAMES), _MOST_GAMES)
    battles = Battles(setup, practice_seeds("balance", count=games), threads=None)
    battles.play(doctrine("scripted"), doctrine("scripted"))
    return balance_of_scores(np.asarray(battles.score, float), battles.broke)


def balance_of_scores(
    scores: NDArray[np.float64], broke: NDArray[np.bool_] | None = None
) -> Balance:
    """Each level lies between two scores that occurred, so that equal scores get equal results."""
    seen = np.unique(scores)
    cuts = np.ceil([seen[0], *(seen[:-1] + seen[1:]) / 2, seen[-1] + 1]).astype(int)
    below = np.searchsorted(np.sort(scores), cuts) / len(scores)
    minor_defeat, draw, victory, major_victory = (
        int(cuts[abs(below - share).argmin()]) for share in _SHARES.values()
    )
    victory = max(victory, draw + 1)
    levels = min(minor_defeat, draw - 1), draw, victory, max(major_victory, victory + 1)
    results = results_of(levels, scores, np.zeros(2, np.bool_) if broke is None else broke)
    return Balance(
        victory=dict(zip(_SHARES, levels, strict=True)),
        games=len(scores),
        attacker_wins=int((results > DRAW).sum()),
        defender_wins=int((results < DRAW).sum()),
    )
