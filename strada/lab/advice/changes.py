"""Adding, removing and upgrading each kind of unit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, get_args

from strada.battle.setup import Setup, refit
from strada.hexmap.ground import RulesTable
from strada.lab.advice.known_types import KNOWN_TYPES, nearest_known
from strada.rules.terms import Arm, Echelon
from strada.rules.troops import arm_of
from strada.scenario.model import Formation, Side, Unit
from strada.scenario.schema import CREW_PER_GUN, MOST_SUBORDINATES

Verb = Literal["add", "remove", "upgrade"]

_WORST, _BEST = 1, 6
# Men, or guns, in a kind of unit that the army does not have yet.
_USUAL_SIZE = dict(zip(KNOWN_TYPES, (600, 480, 340, 340, 8, 6), strict=True))


@dataclass(frozen=True)
class ArmyChange:
    verb: Verb
    type: str


@dataclass(frozen=True, eq=False)
class Variant:
    change: ArmyChange
    detail: str
    setup: Setup


class Army:
    """One side's units by brigade, open to change. Each change says what it did, if anything."""

    def __init__(self, side: Side, rules: RulesTable) -> None:
        self._side, self._rules = side, rules
        brigades = [each for each in side.army.walk() if each.echelon == Echelon.BRIGADE]
        self._names = [brigade.name for brigade in brigades]
        self._brigades = [list(brigade.units) for brigade in brigades]

    def units(self, kind: str | None = None) -> list[Unit]:
        return [unit for each in self._brigades for unit in each if kind in (None, unit.type)]

    def add(self, kind: str) -> str | None:
        """A typical unit joins the smallest brigade that has its like, and starts beside them."""
        room = [each for each in self._brigades if 0 < len(each) < MOST_SUBORDINATES]
        if not room:
            return None

        def unlikeness(unit: Unit) -> tuple[bool, bool, int]:
            return unit.type != kind, unit.arm != arm_of(self._rules, kind), unit.arrives

        brigade = min(room, key=lambda each: (min(map(unlikeness, each)), len(each)))
        beside, model = min(brigade, key=unlikeness), self._typical(kind)
        alike = ("hex", "facing", "arrives", "arrival", "entries")
        brigade.append(replace(model, **{name: getattr(beside, name) for name in alike}))
        return f"{_size(model)} of quality {model.quality} to {self._name_of(brigade)}"

    def remove(self, kind: str) -> str | None:
        """The most typical unit goes, from the largest brigade that has one."""
        if not self.units(kind) or len(self.units()) == 1:
            return None
        model = self._typical(kind)
        brigade, unit = min(
            ((each, unit) for each in self._brigades for unit in each if unit.type == kind),
            key=lambda found: (abs(found[1].men - model.men), -len(found[0])),
        )
        brigade.remove(unit)
        return f"{_size(unit)} of quality {unit.quality} from {self._name_of(brigade)}"

    def upgrade(self, kind: str, grades: int = 1) -> str | None:
        """Every unit of the kind: one alone would make too small a difference to measure."""
        count = 0
        for brigade in self._brigades:
            for index, unit in enumerate(brigade):
                quality = min(max(unit.quality + grades, _WORST), _BEST)
                if unit.type == kind and quality != unit.quality:
                    brigade[index], count = replace(unit, quality=quality), count + 1
        return f"{count} unit{'s' * (count != 1)} by one grade" if count else None

    def delay(self, turns: Iterator[int]) -> None:
        """Each brigade but the first arrives so much later."""
        for brigade, late in zip(self._brigades[1:], turns, strict=False):
            brigade[:] = [replace(unit, arrives=unit.arrives + late) for unit in brigade]

    def side(self) -> Side:
        return replace(self._side, army=_rebuilt(self._side.army, iter(self._brigades)))

    def _typical(self, kind: str) -> Unit:
        if alike := sorted(self.units(kind), key=lambda unit: unit.men):
            return alike[len(alike) // 2]
        arm = arm_of(self._rules, kind)
        guns = arm == Arm.ARTILLERY
        fits = self._rules["stacking"]["guns" if guns else arm.name.lower()]
        size = max(int(min(_USUAL_SIZE[nearest_known(self._rules, kind)], fits)), 1)
        units = sorted(self.units(), key=lambda unit: unit.quality)
        return replace(
            units[len(units) // 2],
            type=kind,
            arm=arm,
            men=size * CREW_PER_GUN if guns else size,
            guns=size if guns else 0,
            shape=self._rules["types"][kind]["shapes"][0],
        )

    def _name_of(self, brigade: list[Unit]) -> str:
        pairs = zip(self._names, self._brigades, strict=True)
        return next(name for name, each in pairs if each is brigade)


def variants(setup: Setup, side: int) -> list[Variant]:
    """The battle after each change that can be made to a side."""
    found, sides = [], setup.scenario.sides
    for verb, kind in product(get_args(Verb), setup.scenario.rules["types"]):
        change = ArmyChange(verb, kind)
        army = Army(sides[side], setup.scenario.rules)
        if detail := getattr(army, change.verb)(change.type):
            changed = (sides[0], army.side()) if side else (army.side(), sides[1])
            found.append(Variant(change, detail, refit(setup, changed)))
    return found


def _rebuilt(formation: Formation, brigades: Iterator[list[Unit]]) -> Formation:
    if formation.echelon == Echelon.BRIGADE:
        return replace(formation, units=tuple(next(brigades)))
    members = [_rebuilt(each, brigades) for each in formation.subordinates]
    left = tuple(each for each in members if each.units or each.subordinates)
    return replace(formation, subordinates=left)


def _size(unit: Unit) -> str:
    return f"{unit.guns} guns" if unit.guns else f"{unit.men} men"
