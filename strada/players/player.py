"""What it takes to fill a seat in the chain of command."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, runtime_checkable

if TYPE_CHECKING:
    from strada.battle.battles import Battles
    from strada.rules.terms import Echelon


@runtime_checkable
class Player(Protocol):
    """Gives one side's orders in a whole batch of battles.

    A player keeps nothing about a battle between calls, and keys any randomness on the battle's
    seed, turn and force, so that a game is the same in any batch. It pickles by value.
    """

    @property
    def name(self) -> str: ...

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        """Called once a turn for each echelon, top down. Orders that it leaves alone stand."""
