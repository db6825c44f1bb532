"""Players to stand in for people, of whom we have no games: the script's styles, with mistakes."""

from dataclasses import dataclass

import numpy as np

from strada.command.doctrine import doctrine
from strada.players.learned.commander import uniform_samples


@dataclass(frozen=True)
class StandIn:
    style: str
    mistakes: float  # the share of his orders that are random

    @property
    def name(self):
        return f"{self.style} with {self.mistakes:.0%} mistakes"

    def command(self, battles, echelon, side):
        asked = battles.decisions(echelon, side)
        meant, blunder = (battles.advice(asked, doctrine(each)) for each in (self.style, "random"))
        battles.give(
            asked, np.where(uniform_samples(battles, asked) < self.mistakes, blunder, meant)
        )
