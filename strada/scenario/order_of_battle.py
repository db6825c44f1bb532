"""Reading an order of battle: who there is, what each inherits, and who commands whom."""

from dataclasses import dataclass, field, replace
from typing import Any

from strada.hexmap.ground import RulesTable
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.terms import SIDE_NAMES, Arm, Echelon, Posture
from strada.rules.troops import arm_of
from strada.scenario import schema
from strada.scenario.model import Arrival, Entries, Formation, Order, PlanStep, Unit, Wagon
from strada.scenario.plans import PlanReader
from strada.scenario.problems import KeyPath, Problems, quoted, suggestion

_SUBORDINATES = {"corps": Echelon.CORPS, "divisions": Echelon.DIVISION, "brigades": Echelon.BRIGADE}
_STACKING = {Arm.INFANTRY: "infantry", Arm.CAVALRY: "cavalry", Arm.ARTILLERY: "guns"}


@dataclass(frozen=True)
class Inherited:
    at: Hex | None = None
    at_path: KeyPath = ()  # where that hex was written; empty if it never was
    facing: str | None = None
    shape: str | None = None
    quality: int = 4
    fatigue: int = 0
    arrives: int = 0
    arrival: Arrival | None = None
    entries: Entries | None = None
    scatter: int = 0


@dataclass(eq=False)
class UndeployedUnit:
    """A unit that deployment has still to give a hex and a facing."""

    name: str
    side: int
    type: str
    arm: Arm
    men: int
    guns: int
    shape: str
    load: float  # the share of a hex that it fills
    given: Inherited
    exact: bool  # it has a hex to itself in the file, rather than one to gather round
    path: KeyPath
    hex: Hex = (0, 0)
    facing: Direction = Direction.N

    def deployed(self) -> Unit:
        given = self.given
        return Unit(
            self.name, self.type, self.arm, self.men, self.guns, given.quality,
            self.hex, self.facing, self.shape, given.arrives, given.fatigue,
            given.arrival, given.entries,
        )  # fmt: skip


@dataclass
class UndeployedFormation:
    """A formation as the file gives it, with echelons still skipped."""

    name: str
    echelon: Echelon
    entry: schema.Brigade
    scatter: int
    order_at: Hex | None
    plan: tuple[PlanStep, ...]
    path: KeyPath
    at: Hex | None  # its own, or the one that it inherits
    subordinates: list["UndeployedFormation"] = field(default_factory=list)
    units: list[UndeployedUnit] = field(default_factory=list)

    def deployed(self) -> Formation:
        """Once its units are deployed."""
        entry = self.entry
        head = Formation(
            self.name, self.echelon, entry.leader or "", entry.leadership, scatter=self.scatter
        )
        units = tuple(unit.deployed() for unit in self.units)
        if self.echelon is Echelon.BRIGADE:
            whole = replace(head, units=units)
        else:
            below = [each.deployed() for each in self.subordinates]
            if units:
                name, echelon = f"{self.name} troops", Echelon.BRIGADE
                below.append(replace(head, name=name, echelon=echelon, units=units, implicit=True))
            whole = replace(head, subordinates=tuple(self._with_gaps_filled(one) for one in below))
        whole = replace(whole, plan=self.plan)
        if not (entry.wagons or entry.order):
            return whole
        post = _middle(whole.all_units())
        wagons = tuple(
            Wagon(f"{self.name} wagon {number + 1}", post.hex, post.arrives, post.is_uncertain)
            for number in range(entry.wagons)
        )
        order = None
        if entry.order:
            order = Order(Posture[entry.order.posture.upper()], self.order_at or post.hex)
        return replace(whole, wagons=wagons, order=order)

    def _with_gaps_filled(self, formation: Formation) -> Formation:
        """Wraps a subordinate in implicit formations, up to the echelon just below this one."""
        name = formation.name
        while formation.echelon > self.echelon + 1:
            echelon = Echelon(formation.echelon - 1)
            formation = replace(
                formation,
                name=f"{name} ({echelon.name.lower()})",
                echelon=echelon,
                subordinates=(formation,),
                units=(),
                wagons=(),
                implicit=True,
            )
        return formation


def _middle(units: list[Unit]) -> Unit:
    """Of the first units to arrive, the one nearest to their centre."""
    first = min(unit.arrives for unit in units)
    units = [unit for unit in units if unit.arrives == first]
    column, row = (sum(unit.hex[axis] for unit in units) / len(units) for axis in (0, 1))
    return min(units, key=lambda unit: (unit.hex[0] - column) ** 2 + (unit.hex[1] - row) ** 2)


def count_units(entry: schema.Brigade) -> int:
    below = (one for key in _SUBORDINATES for one in getattr(entry, key, ()))
    return sum(unit.count for unit in entry.units) + sum(map(count_units, below))


class OrderOfBattle:
    """One side's order of battle."""

    def __init__(
        self,
        entry: schema.Side,
        side: int,
        plans: PlanReader,
        rules: RulesTable,
        problems: Problems,
    ) -> None:
        self.side, self.plans, self.rules, self.problems = side, plans, rules, problems
        self.places = plans.places
        self.root: KeyPath = (SIDE_NAMES[side],)
        self.name = entry.name or SIDE_NAMES[side].capitalize()
        self.units: list[UndeployedUnit] = []
        self._names: dict[tuple[bool, str], KeyPath] = {}
        self.retreat = entry.retreat and self.places.find(entry.retreat, (*self.root, "retreat"))
        self.army = self._formation(
            entry, entry.army or self.name, Echelon.ARMY, Inherited(), self.root
        )

    def _formation(
        self, entry: schema.Brigade, name: str, echelon: Echelon, above: Inherited, path: KeyPath
    ) -> UndeployedFormation:
        given = self._inherit(entry, above, path)
        where = entry.order.at if entry.order else None
        order_at = self.places.find(where, (*path, "order", "at")) if where else None
        plan = self.plans.plan(entry, echelon, self.side, path)
        formation = UndeployedFormation(
            name, echelon, entry, given.scatter, order_at, plan, path, given.at
        )
        for key, lower in _SUBORDINATES.items():
            for index, one in enumerate(getattr(entry, key, ())):
                own_path = (*path, key, index)
                own = one.name or one.leader or f"{name} {lower.name.lower()} {index + 1}"
                self._claim(own, (*own_path, "name"), is_unit=False)
                formation.subordinates.append(self._formation(one, own, lower, given, own_path))
        for index, unit in enumerate(entry.units):
            formation.units += self._units(unit, formation, given, (*path, "units", index))
        self.units += formation.units

        if not formation.subordinates and not entry.units:
            self.problems.lack(path, f"{quoted(name)} has no troops. Give it 'units'.", self.root)
        if lost := next((one for one in formation.units if not one.given.at_path), None):
            text = f"{quoted(lost.name)} has nowhere to stand."
            advice = f"Give it, or {quoted(name)}, 'at: [column, row]'."
            self.problems.lack(path, f"{text} {advice}", self.root)
        direct = len(formation.subordinates) + bool(entry.units)
        for count, what in ((direct, "subordinates"), (len(formation.units), "units")):
            if count > schema.MOST_SUBORDINATES:
                text = f"{quoted(name)} has {count} {what} of its own, and the most is"
                self.problems.error(path, f"{text} {schema.MOST_SUBORDINATES}. Divide it.")
        return formation

    def _inherit(self, entry: schema.Troops, above: Inherited, path: KeyPath) -> Inherited:
        changes: dict[str, Any] = {
            key: value
            for key in entry.model_fields_set & Inherited.__dataclass_fields__.keys()
            if (value := getattr(entry, key)) is not None
        }
        if "shape" in changes:
            self._is_row(changes["shape"], "formations", "a shape", (*path, "shape"))
        if entry.arrives is not None:
            arrival = self.plans.arrival(entry.arrives, self.side, (*path, "arrives"))
            changes["arrives"], changes["arrival"] = arrival
        if changes.pop("entries", None):
            changes |= self._entries(entry, (*path, "entries"))
        elif "at" in changes:
            at = self.places.find(entry.at, (*path, "at"))
            changes |= {"at": at, "at_path": (*path, "at"), "entries": None}
        return replace(above, **changes) if changes else above

    def _entries(self, entry: schema.Troops, path: KeyPath) -> dict[str, Any]:
        if entry.at:
            self.problems.error(path, "It enters either 'at' one hex or at one of these. Keep one.")
        found = [self.places.find(at, (*path, index)) for index, at in enumerate(entry.entries)]
        hexes = tuple(filter(None, found))
        entries = Entries(next(self.plans.groups), hexes) if hexes else None
        return {"at": hexes[0] if hexes else None, "at_path": path, "entries": entries}

    def _is_row(self, name: str, section: str, what: str, path: KeyPath) -> bool:
        rows = self.rules[section]
        if name not in rows:
            self.problems.error(path, f"{quoted(name)} is not {what}. {suggestion(name, rows)}")
        return name in rows

    def _claim(self, name: str, path: KeyPath, is_unit: bool) -> bool:
        first = self._names.setdefault((is_unit, name.casefold()), path)
        if first != path:
            mark = self.problems.mark(first)
            text = f"This side already has a {'unit' if is_unit else 'formation'} {quoted(name)}"
            self.problems.error(
                path, f"{text}{f', on line {mark[0]}' if mark else ''}. Rename one."
            )
        return first == path

    def _units(
        self, entry: schema.Unit, formation: UndeployedFormation, above: Inherited, path: KeyPath
    ) -> list[UndeployedUnit]:
        given, kind = self._inherit(entry, above, path), entry.type
        if not self._is_row(kind, "types", "a type of unit", (*path, "type")):
            return []
        if given.entries and not given.arrives:
            text = "Only reinforcements have entries. Add 'arrives', or write 'at' instead."
            self.problems.lack(given.at_path, text, self.root)
        if entry.name is None:
            names = [f"{len(formation.units) + n + 1}/{formation.name}" for n in range(entry.count)]
        elif entry.count == 1:
            names = [entry.name]
        else:
            names = [f"{n + 1}/{entry.name}" for n in range(entry.count)]
        for name in names:
            if not self._claim(name, (*path, "name"), is_unit=True):
                break

        arm, shapes = arm_of(self.rules, kind), self.rules["types"][kind]["shapes"]
        shape = given.shape or shapes[0]
        if shape not in shapes:
            shape = shapes[0]
            if entry.shape in self.rules["formations"]:
                choices = ", ".join(shapes)
                text = f"{entry.shape!r} is not a shape for {entry.type}. Choose from: {choices}."
                self.problems.error((*path, "shape"), text)

        guns = entry.guns or 0
        men = entry.men or guns * schema.CREW_PER_GUN
        load, exact = self._load(entry, arm, path), entry.at is not None and entry.count == 1
        return [
            UndeployedUnit(name, self.side, kind, arm, men, guns, shape, load, given, exact, path)
            for name in names
        ]

    def _load(self, entry: schema.Unit, arm: Arm, path: KeyPath) -> float:
        key, example = ("guns", 8) if arm is Arm.ARTILLERY else ("men", 600)
        size, most = getattr(entry, key), self.rules["stacking"][_STACKING[arm]]
        if entry.guns and arm is not Arm.ARTILLERY:
            text = (
                f"Only artillery has guns, and this is {entry.type}. Make them a unit of their own."
            )
            self.problems.error((*path, "guns"), text)
        elif size is None:
            text = f"This unit has no {key}. Add, for example, '{key}: {example}'."
            self.problems.lack(path, text, self.root)
        elif size > most:
            text = f"A hex holds {most:,} {key} of {entry.type}, not {size:,}."
            self.problems.error((*path, key), f"{text} Split the unit with 'count'.")
        else:
            return float(size / most)
        return 0.0
