"""A player in some seats of the chain of command, and the script in the others."""

from dataclasses import dataclass
from typing import Literal

from strada.battle.battles import Battles
from strada.players.player import Player
from strada.players.scripted import SCRIPTED
from strada.rules.terms import Echelon

EchelonName = Literal["army", "corps", "division", "brigade"]


@dataclass(frozen=True)
class Seated:
    name: str
    player: Player
    echelons: frozenset[Echelon]

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        (self.player if echelon in self.echelons else SCRIPTED).command(battles, echelon, side)
