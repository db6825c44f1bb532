"""Checks on a deployed scenario. Most are warnings of what is legal but unlikely to be meant."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait
from strada.hexmap.ground import Ground, Hexside, RulesTable
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.terms import SIDE_NAMES, Arm
from strada.scenario.deployment import GAIT_OF_ARM
from strada.scenario.model import Exit, Objective
from strada.scenario.order_of_battle import OrderOfBattle, UndeployedUnit
from strada.scenario.problems import KeyPath, Problems, quoted

_MOST_OF_A_KIND = 10


class Reach:
    """Where each side's units can walk to."""

    def __init__(
        self, units: Sequence[UndeployedUnit], ground: Ground, costs: NDArray[np.uint8]
    ) -> None:
        beyond = hexgrid.neighbour_table(ground.width, ground.height)
        self.units, self._ground = units, ground
        self._regions = {a: _regions(beyond, costs[g] != BARRED) for a, g in GAIT_OF_ARM.items()}
        self._occupied = {
            (unit.side, unit.arm, self.region(unit.arm, at))
            for unit in units
            for at in (unit.given.entries.hexes if unit.given.entries else [unit.hex])
        }

    def region(self, arm: Arm, at: Hex) -> int:
        return int(self._regions[arm][self._ground.number(at)])

    def arms(self, side: int, at: Hex) -> set[Arm]:
        """Those of the side's arms that can get there."""
        return {arm for arm in Arm if (side, arm, self.region(arm, at)) in self._occupied}


def refuse_the_unreachable(
    reach: Reach,
    exits: Sequence[Exit],
    awaited_places: Sequence[tuple[int, Hex, KeyPath]],
    problems: Problems,
) -> None:
    for index, way_out in enumerate(exits):
        arms, side = reach.arms(way_out.side, way_out.hex), SIDE_NAMES[way_out.side]
        barred = sorted({unit.arm for unit in reach.units if unit.side == way_out.side} - arms)
        if not arms:
            text = f"The {side} cannot reach the exit {quoted(way_out.name)}."
            problems.error(("exits", index), f"{text} Move it, or add a bridge or a ford.")
        elif barred:
            text = f"The {side}'s {barred[0].name.lower()} cannot reach {quoted(way_out.name)}."
            problems.warn(("exits", index), f"{text} Lay a road to it.")
    for taker, at, path in awaited_places:
        if not reach.arms(taker, at):
            text = f"This can never happen, since the {SIDE_NAMES[taker]} cannot reach {list(at)}."
            problems.error(path, f"{text} Name another place, or open a way.")
    problems.stop_if_any()


def refuse_barred_retreats(
    reach: Reach, armies: Sequence[OrderOfBattle], problems: Problems
) -> None:
    for army in armies:
        if army.retreat and not reach.arms(army.side, army.retreat):
            text = "This side cannot reach its line of retreat. Move it, or open a way."
            problems.error((*army.root, "retreat"), text)
    problems.stop_if_any()


def warn_of_isolation(reach: Reach, objectives: Sequence[Objective], problems: Problems) -> None:
    for index, objective in enumerate(objectives):
        barred = [
            f"the {name}"
            for side, name in enumerate(SIDE_NAMES)
            if side != objective.holder and not reach.arms(side, objective.hex)
        ]
        if barred:
            text = f"{quoted(objective.name)} is unreachable for {' and '.join(barred)}."
            problems.warn(("objectives", index), f"{text} Move it, or add a bridge or a ford.")

    goals = {(arm, reach.region(arm, objective.hex)) for arm in Arm for objective in objectives}
    cut_off: dict[KeyPath, list[UndeployedUnit]] = defaultdict(list)
    for unit in reach.units:
        if (unit.arm, reach.region(unit.arm, unit.hex)) not in goals:
            cut_off[unit.given.at_path].append(unit)
    for path, (first, *others) in cut_off.items():
        who = quoted(first.name) + (f" and {len(others)} more are" if others else " is")
        text = f"{who} cut off at {list(first.hex)}, with no way to any objective."
        problems.warn(path, f"{text} Choose another hex, or open a way.")


def warn_of_latecomers(units: Sequence[UndeployedUnit], turns: int, problems: Problems) -> None:
    late = {unit.given.at_path: unit for unit in reversed(units) if unit.given.arrives >= turns}
    for path, unit in late.items():
        text = f"{quoted(unit.name)} arrives after {unit.given.arrives} turns"
        problems.warn(path, f"{text}, and the battle lasts {turns}. Bring it on sooner.")


def warn_of_broken_roads(
    ground: Ground, rules: RulesTable, costs: NDArray[np.uint8], problems: Problems
) -> None:
    beyond = hexgrid.neighbour_table(ground.width, ground.height)
    sides = ground.hexsides.reshape(-1, 6)
    broken = (sides & Hexside.ROAD.value != 0) & (costs[Gait.COLUMN] == BARRED) & (beyond >= 0)
    texts = []
    for number, direction in np.argwhere(broken).tolist():
        at, kind = list(ground.hex(number)), ground.terrain_at(ground.hex(number))
        if rules["terrain"][kind]["column"] == 0:
            texts.append(f"A road runs into {kind} at {at}. Add a waypoint or a bridge.")
        elif sides[number, direction] & Hexside.RIVER.value and number < beyond[number, direction]:
            where = f"{Direction(direction).name} of {at}"
            texts.append(f"A road meets a river {where}. Add {at} to 'bridges' or 'fords'.")
    for text in list(dict.fromkeys(texts))[:_MOST_OF_A_KIND]:
        problems.warn(("map", "roads"), text)


def _regions(beyond: NDArray[np.int32], is_open: NDArray[np.bool_]) -> NDArray[np.int64]:
    """A label for each hex, shared by all that can be walked to from it.

    SciPy has this, but importing it would take longer than loading the scenario.
    """
    here, side = np.nonzero(is_open)
    there = beyond[here, side]
    labels = np.arange(len(beyond))
    while (apart := labels[here] != labels[there]).any():
        here, there = here[apart], there[apart]
        np.minimum.at(labels, labels[here], labels[there])
        while ((onward := labels[labels]) != labels).any():
            labels = onward
    return labels
