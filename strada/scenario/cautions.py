"""Warnings: what is legal, but unlikely to be what the designer meant."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait
from strada.hexmap.ground import Ground, Hexside, RulesTable
from strada.hexmap.hexgrid import Direction
from strada.rules.terms import SIDE_NAMES
from strada.scenario.deployment import GAIT_OF_ARM
from strada.scenario.model import Objective
from strada.scenario.order_of_battle import UndeployedUnit
from strada.scenario.problems import KeyPath, Problems, quoted

_MOST_OF_A_KIND = 10


def warn_of_isolation(
    units: Sequence[UndeployedUnit],
    objectives: Sequence[Objective],
    ground: Ground,
    costs: NDArray[np.uint8],
    problems: Problems,
) -> None:
    beyond = hexgrid.neighbour_table(ground.width, ground.height)
    regions = {arm: _regions(beyond, costs[gait] != BARRED) for arm, gait in GAIT_OF_ARM.items()}
    goals = [ground.number(objective.hex) for objective in objectives]
    goal_regions = {arm: region[goals].tolist() for arm, region in regions.items()}
    standing = [(r, int(regions[r.arm][ground.number(r.hex)])) for r in units]
    occupied = {(unit.side, unit.arm, region) for unit, region in standing}

    for index, objective in enumerate(objectives):
        barred = [
            f"the {name}"
            for side, name in enumerate(SIDE_NAMES)
            if side != objective.holder
            and not any((side, arm, goal_regions[arm][index]) in occupied for arm in regions)
        ]
        if barred:
            text = f"{quoted(objective.name)} is unreachable for {' and '.join(barred)}."
            problems.warn(("objectives", index), f"{text} Move it, or add a bridge or a ford.")

    cut_off: dict[KeyPath, list[UndeployedUnit]] = defaultdict(list)
    for unit, region in standing:
        if region not in goal_regions[unit.arm]:
            cut_off[unit.given.at_path].append(unit)
    for path, (first, *others) in cut_off.items():
        who = quoted(first.name) + (f" and {len(others)} more are" if others else " is")
        text = f"{who} cut off at {list(first.hex)}, with no way to any objective."
        problems.warn(path, f"{text} Choose another hex, or open a way.")


def warn_of_latecomers(units: Sequence[UndeployedUnit], turns: int, problems: Problems) -> None:
    late = {r.given.at_path: r for r in reversed(units) if r.given.arrives >= turns}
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
