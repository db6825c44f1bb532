"""A player in some seats of the chain of command, and another in the rest."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from strada.battle.battles import Battles
from strada.errors import StradaError, unknown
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

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        seated_at(self, echelon).command(battles, echelon, side)


def seated_at(player: Player, echelon: Echelon) -> Player:
    """The member of a team who gives that echelon's orders."""
    while isinstance(player, Seated):
        player = player.player if echelon in player.echelons else player.others
    return player


def remembers(player: Player) -> bool:
    """Whether any of its commanders has a recurrent state."""
    return any(getattr(seated_at(player, echelon), "memory_size", 0) for echelon in Echelon)


def named_echelons(names: Iterable[str]) -> list[Echelon]:
    """Each once, top down."""
    keys = [str(name).strip().lower() for name in names]
    for key in keys:
        if key not in ECHELON_NAMES:
            raise unknown("echelon", key, ECHELON_NAMES, ".")
    return sorted({Echelon[key.upper()] for key in keys})


def chosen_echelons(agents: str | Iterable[str] | None, option: str = "agents") -> list[Echelon]:
    if agents is None:
        return list(Echelon)
    names = agents.split(",") if isinstance(agents, str) else agents
    echelons = named_echelons(names if isinstance(names, Iterable) else [names])
    if not echelons:
        raise StradaError(f"'{option}' is empty. Name at least one echelon, such as ['army'].")
    return echelons
