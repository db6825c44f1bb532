"""A player in some seats of the chain of command, and another in the rest."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from strada.battle.battles import Battles
from strada.players.player import Player
from strada.players.scripted import SCRIPTED
from strada.rules.terms import Echelon

ECHELON_NAMES = tuple(echelon.name.lower() for echelon in Echelon)
if TYPE_CHECKING:
    EchelonName = str
else:
    EchelonName = Literal[ECHELON_NAMES]  # for pydantic to check


@dataclass(frozen=True)
class Seated:
    name: str
    player: Player
    echelons: Collection[Echelon]
    others: Player = SCRIPTED

    def at(self, echelon: Echelon) -> Player:
        return self.player if echelon in self.echelons else self.others

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        self.at(echelon).command(battles, echelon, side)
