"""Giving every unit a hex and a facing."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, tee

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait, passable
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.terms import Arm
from strada.scenario.order_of_battle import UndeployedUnit
from strada.scenario.problems import KeyPath, Problems, quoted

GAIT_OF_ARM = {Arm.INFANTRY: Gait.COLUMN, Arm.CAVALRY: Gait.CAVALRY, Arm.ARTILLERY: Gait.GUNS}

# How much less readily a formation spreads backwards, and forwards, than sideways.
_DEPTH, _ADVANCE = 2.0, 4.0
_NEARBY = 100  # hexes that even the smallest formation tries before it stacks
_BEARINGS = {direction.name: direction * 60 for direction in Direction} | {"E": 90, "W": 270}


def deploy(
    units: Sequence[UndeployedUnit],
    ground: Ground,
    rules: RulesTable,
    costs: NDArray[np.uint8],
    problems: Problems,
) -> None:
    """Units with a hex of their own take it. The others then gather round their formation's."""
    units = [unit for unit in units if unit.given.at]
    field = _Field(units, ground, rules, costs, problems)
    groups: dict[KeyPath, list[UndeployedUnit]] = defaultdict(list)
    for unit in units:
        for entry in unit.given.entries.hexes[1:] if unit.given.entries else ():
            field.check_footing(replace(unit, hex=entry))
        unit.hex = unit.given.at or unit.hex
        unit.facing = Direction(int((field.bearing(unit) + 30) // 60) % 6)
        if unit.given.arrives:
            field.check_footing(unit)
        elif not unit.exact:
            groups[unit.given.at_path].append(unit)
        elif field.check_footing(unit):
            is_placed = field.take(unit)
            if not is_placed:
                groups[unit.given.at_path].append(unit)
    # Small formations go first, so that a large one flows round them.
    for group in sorted(groups.values(), key=len):
        field.gather(group)


class _Field:
    def __init__(
        self,
        units: Sequence[UndeployedUnit],
        ground: Ground,
        rules: RulesTable,
        costs: NDArray[np.uint8],
        problems: Problems,
    ) -> None:
        self.ground, self.problems = ground, problems
        self.footing = {arm: passable(ground, rules, gait) for arm, gait in GAIT_OF_ARM.items()}
        beyond = hexgrid.neighbour_table(ground.width, ground.height)
        self.ways = np.where(costs == BARRED, -1, beyond)
        self.load: dict[Hex, float] = defaultdict(float)
        self.holder: dict[Hex, UndeployedUnit] = {}
        # Formations with one anchor share a search, so each goes on from where the last stopped.
        self.searches: dict[tuple[Hex, float, frozenset[Arm]], Iterator[Hex]] = {}
        middle = [(ground.width // 2, ground.height // 2)]
        self.centres: list[list[float]] = []
        for side in (0, 1):
            hexes = [unit.given.at for unit in units if unit.side == side and unit.given.at]
            centres = [hexgrid.centre(at) for at in hexes or middle]
            self.centres.append(np.mean(centres, axis=0).tolist())

    def bearing(self, unit: UndeployedUnit) -> float:
        """Degrees clockwise from north. By default an army faces the other, all alike."""
        if unit.given.facing:
            return _BEARINGS[unit.given.facing]
        (x0, y0), (x1, y1) = self.centres[unit.side], self.centres[1 - unit.side]
        return math.degrees(math.atan2(x1 - x0, y0 - y1)) % 360

    def check_footing(self, unit: UndeployedUnit, arm: Arm | None = None) -> bool:
        """False once it is reported that the unit, or else ``arm``, cannot stand on its hex."""
        column, row = unit.hex
        if self.footing[unit.arm if arm is None else arm][self.ground.number(unit.hex)]:
            return True
        kind = self.ground.terrain_at(unit.hex)
        who = unit.arm.name.lower() if arm is None else "troops"
        text = f"[{column}, {row}] is {kind}, where {who} cannot stand. Choose another hex."
        self.problems.error(unit.given.at_path, text)
        return False

    def take(self, unit: UndeployedUnit) -> bool:
        """False if the hex is full, so that the unit must stand near it."""
        at, path = unit.hex, unit.given.at_path
        holder = self.holder.setdefault(at, unit)
        if holder.side != unit.side:
            text = f"{list(at)} already holds the enemy's {quoted(holder.name)}. Move one of them."
            self.problems.error(path, text)
        elif self.load[at] + unit.load > 1:
            text = f"{list(at)} is overstacked, so {quoted(unit.name)} stands beside it."
            self.problems.warn(path, f"{text} Give it another hex.")
            return False
        self.load[at] += unit.load
        return True

    def gather(self, group: list[UndeployedUnit]) -> None:
        """One unit to a hex, from left to right, on a front wider than it is deep."""
        first = group[0]
        anchor, bearing = first.hex, math.radians(self.bearing(first))
        if not self.check_footing(first, Arm.INFANTRY):
            return
        arms = frozenset(unit.arm for unit in group)
        # Where guns can go the others can, so nobody is put beyond a marsh from the rest.
        with_guns = Arm.ARTILLERY in arms and self._is_passable(anchor, arms)
        search = self.searches.setdefault(
            (anchor, bearing, arms),
            self._outwards(anchor, bearing, Gait.GUNS if with_guns else Gait.COLUMN),
        )
        nearby = islice(search, _NEARBY + 4 * len(group))
        usable = (at for at in nearby if at not in self.holder and self._is_passable(at, arms))
        hexes = list(islice(usable, len(group)))
        hexes.sort(key=lambda at: round(_offset(anchor, at, bearing)[0], 6))
        for unit, at in zip(group, hexes, strict=False):
            unit.hex = at
            self.take(unit)
        if len(hexes) < len(group):
            self._stack(group[len(hexes) :], self._outwards(anchor, bearing, Gait.COLUMN))

    def _stack(self, group: list[UndeployedUnit], hexes: Iterator[Hex]) -> None:
        """Stacks the units for which no empty hex was left nearby."""
        for unit in group:
            hexes, from_the_start = tee(hexes)
            for at in from_the_start:
                if (
                    self.load[at] + unit.load <= 1
                    and self.holder.get(at, unit).side == unit.side
                    and self._is_passable(at, frozenset([unit.arm]))
                ):
                    unit.hex = at
                    self.take(unit)
                    break
            else:
                text = f"There is no room for {quoted(unit.name)} around {list(unit.hex)}."
                self.problems.refuse(unit.given.at_path, f"{text} Move it, or enlarge the map.")

    def _is_passable(self, at: Hex, arms: frozenset[Arm]) -> bool:
        return all(self.footing[arm][self.ground.number(at)] for arm in arms)

    def _outwards(self, anchor: Hex, bearing: float, gait: Gait) -> Iterator[Hex]:
        """The hexes that can be walked to from ``anchor``, the most fitting first."""
        start = self.ground.number(anchor)
        frontier, seen = [(0.0, start)], {start}
        while frontier:
            number = heapq.heappop(frontier)[1]
            yield self.ground.hex(number)
            for beyond in self.ways[gait, number].tolist():
                if beyond >= 0 and beyond not in seen:
                    seen.add(beyond)
                    across, ahead = _offset(anchor, self.ground.hex(beyond), bearing)
                    remoteness = math.hypot(across, ahead * (_ADVANCE if ahead > 0 else _DEPTH))
                    # Rounded, so that the last bit of a sine never settles a tie.
                    heapq.heappush(frontier, (round(remoteness, 6), beyond))


def _offset(anchor: Hex, at: Hex, bearing: float) -> tuple[float, float]:
    """How far ``at`` lies to the right of ``anchor``, and ahead of it."""
    (x0, y0), (x1, y1) = hexgrid.centre(anchor), hexgrid.centre(at)
    sine, cosine = math.sin(bearing), math.cos(bearing)
    return (x1 - x0) * cosine + (y1 - y0) * sine, (x1 - x0) * sine - (y1 - y0) * cosine
