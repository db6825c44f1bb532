"""A scenario once it is read and checked: every default is filled and every unit has a hex."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from strada.analysis.model import AnalysisSettings
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.terms import Arm, Echelon, Posture


@dataclass(frozen=True)
class Order:
    posture: Posture
    place: Hex


@dataclass(frozen=True)
class Unit:
    name: str
    type: str  # this and the shape name rows of the rules
    arm: Arm
    men: int  # for a battery, its crews
    guns: int
    quality: int  # 1 to 6
    hex: Hex  # for a reinforcement, where it enters
    facing: Direction
    shape: str
    arrives: int = 0  # the turns that pass before it enters
    fatigue: int = 0


@dataclass(frozen=True)
class Wagon:
    """A supply train. It takes no orders, and follows the formation that it belongs to."""

    name: str
    hex: Hex
    arrives: int = 0


@dataclass(frozen=True)
class Formation:
    """An army, corps, division or brigade. Only a brigade has units, and none is empty.

    Where a file skips an echelon, an ``implicit`` formation fills the gap.
    """

    name: str
    echelon: Echelon
    leader: str = ""
    leadership: int = 3  # 1 to 6
    subordinates: tuple["Formation", ...] = ()
    units: tuple[Unit, ...] = ()
    wagons: tuple[Wagon, ...] = ()
    order: Order | None = None  # the opening order
    scatter: int = 0  # how many hexes the seed may shift a brigade's deployment
    implicit: bool = False

    def walk(self) -> Iterator["Formation"]:
        yield self
        for subordinate in self.subordinates:
            yield from subordinate.walk()

    def all_units(self) -> list[Unit]:
        return [unit for formation in self.walk() for unit in formation.units]


@dataclass(frozen=True)
class Side:
    name: str
    army: Formation
    briefing: str = ""


@dataclass(frozen=True)
class Objective:
    name: str
    hex: Hex
    points: int
    holder: int  # ATTACKER, DEFENDER or NOBODY


@dataclass(frozen=True, eq=False)
class Scenario:
    name: str
    description: str
    ground: Ground
    sides: tuple[Side, Side]  # attacker, defender
    objectives: tuple[Objective, ...]
    turns: int
    # The attacker's scores at which a minor defeat, a draw, a minor and a major victory begin.
    victory: tuple[int, int, int, int]
    rules: RulesTable  # whole, with the scenario's changes applied
    analysis: AnalysisSettings = field(default_factory=AnalysisSettings)
    # The same scenario as plain JSON data that refers to no other file, for replays and workers.
    document: Mapping[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    ruleset: str = "classic"  # the name of the rule set that ``rules`` began from

    @property
    def unit_count(self) -> int:
        return sum(len(side.army.all_units()) for side in self.sides)
