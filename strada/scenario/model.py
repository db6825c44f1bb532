"""A scenario once it is read and checked: every default is filled and every unit has a hex."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from strada.analysis.model import AnalysisSettings
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.terms import NOBODY, Arm, Echelon, Posture
from strada.scenario.clock import MINUTES_PER_TURN, time_of_day


@dataclass(frozen=True)
class Order:
    posture: Posture
    place: Hex


@dataclass(frozen=True)
class Trigger:
    """Whichever of these comes first. "Lost" and "taken" are from the side's own view."""

    turn: int | None = None
    lost: Hex | None = None
    taken: Hex | None = None
    enemy_within: int | None = None

    @property
    def has_event(self) -> bool:
        return bool(self.lost or self.taken or self.enemy_within)


@dataclass(frozen=True)
class PlanStep:
    posture: Posture
    place: Hex | None  # None for wherever the formation stands when the step begins
    until: Trigger | None  # None for the rest of the battle


@dataclass(frozen=True)
class Arrival:
    """The conditions on which reinforcements enter. Units of one ``group`` enter together."""

    group: int
    latest: int | None
    chance: float | None  # on each turn
    trigger: Trigger | None
    delay: int  # turns after the trigger


@dataclass(frozen=True)
class Entries:
    """Units of one ``group`` all take the same one."""

    group: int
    hexes: tuple[Hex, ...]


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
    arrives: int = 0  # the turns that pass before it enters, at the earliest
    fatigue: int = 0
    arrival: Arrival | None = None
    entries: Entries | None = None

    @property
    def is_uncertain(self) -> bool:
        """Of the turn or the hex at which it enters."""
        return bool(self.arrival or self.entries)


@dataclass(frozen=True)
class Wagon:
    """A supply train. It takes no orders, and follows the formation that it belongs to."""

    name: str
    hex: Hex
    arrives: int = 0
    is_escorted: bool = False  # it enters with its formation, whenever and wherever that does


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
    plan: tuple[PlanStep, ...] = ()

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
    retreat: Hex | None = None  # the end of its line of retreat, if the scenario names one


@dataclass(frozen=True)
class Objective:
    name: str
    hex: Hex
    points: int
    holder: int  # ATTACKER, DEFENDER or NOBODY
    worth: int  # all that it can earn: the points, and those of every turn
    points_per_turn: int = 0
    until: int | None = None  # the turns after which it is counted for good
    only_for: int = NOBODY


@dataclass(frozen=True)
class Exit:
    name: str
    hex: Hex
    side: int
    points: int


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
    exits: tuple[Exit, ...] = ()
    start: int | None = None  # minutes after midnight

    @property
    def points(self) -> int:
        """All that the objectives and exits are worth. Margins and rewards are shares of this."""
        return sum(o.worth for o in self.objectives) + sum(each.points for each in self.exits)

    def time_of(self, turn: int) -> str | None:
        """The time of day when that many turns have passed, if the scenario has a clock."""
        return None if self.start is None else time_of_day(self.start + MINUTES_PER_TURN * turn)

    @property
    def unit_count(self) -> int:
        return sum(len(side.army.all_units()) for side in self.sides)
