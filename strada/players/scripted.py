"""The built-in commanders, which run inside the engine."""

from dataclasses import dataclass

from strada.battle.battles import Battles
from strada.command.doctrine import Doctrine, doctrine
from strada.rules.terms import Echelon


@dataclass(frozen=True)
class BuiltIn:
    name: str
    style: str

    @property
    def doctrine(self) -> Doctrine:
        return doctrine(self.style)

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        battles.command(side, self.doctrine, first=echelon, last=echelon)


SCRIPTED = BuiltIn("scripted", "scripted")
BUILT_IN = (
    BuiltIn("idle", "idle"),
    BuiltIn("random", "random"),
    BuiltIn("rush", "rush"),
    BuiltIn("relay", "relay"),
    SCRIPTED,
    BuiltIn("scripted:bold", "bold"),
    BuiltIn("scripted:cautious", "cautious"),
    BuiltIn("scripted:no-reserves", "no-reserves"),
    BuiltIn("scripted:no-terrain", "no-terrain"),
)
