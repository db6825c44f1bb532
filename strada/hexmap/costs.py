"""What each step across the map costs."""

from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, RulesTable

BARRED = 255


class Gait(IntEnum):
    """The movement classes: the columns of the terrain-effects table."""

    COLUMN = 0
    CAVALRY = 1
    GUNS = 2
    LINE = 3


def terrain_trait(ground: Ground, rules: RulesTable, column: str) -> NDArray[Any]:
    """One column of the terrain table, for every hex by number."""
    by_terrain = np.array([rules["terrain"][name][column] for name in ground.terrain_names])
    return by_terrain[ground.terrain.ravel()]


def terrain_effect(ground: Ground, rules: RulesTable, effect: str) -> NDArray[np.float64]:
    return terrain_trait(ground, rules, effect).astype(float)


def water_flags(ground: Ground, rules: RulesTable) -> int:
    """The bits of all that a bridge can span."""
    rows = rules["hexsides"]
    streams = (flag for name, flag in ground.hexside_flags.items() if rows[name]["water"])
    return Hexside.RIVER.value | sum(streams)


def hexside_effect(ground: Ground, rules: RulesTable, effect: str) -> NDArray[np.float64]:
    """One column of the hexside table, summed over the features of each ``[hex, direction]``."""
    sides = ground.hexsides.reshape(-1, 6)
    bridged = sides & Hexside.BRIDGE.value != 0
    total = np.zeros(sides.shape)
    for name, flag in ground.hexside_flags.items():
        row = rules["hexsides"][name]
        if not row[effect] or not (where := sides & flag != 0).any():
            continue
        if flag == Hexside.FORD:
            where &= (sides & Hexside.RIVER.value != 0) & ~bridged
        if row["water"]:
            where &= ~bridged
        if row["gated"] and effect.upper() in Gait.__members__:
            where &= sides & Hexside.ROAD.value == 0
        total += where * row[effect]
    return total


def passable(ground: Ground, rules: RulesTable, gait: Gait) -> NDArray[np.bool_]:
    """The hexes that troops can stand in, by number. A road carries guns over a marsh."""
    on_road = (ground.hexsides.reshape(-1, 6) & Hexside.ROAD).any(axis=1)
    causeway = on_road & (terrain_effect(ground, rules, "column") > 0)
    return np.asarray((terrain_effect(ground, rules, gait.name.lower()) > 0) | causeway)


def step_costs(ground: Ground, rules: RulesTable) -> NDArray[np.uint8]:
    """Movement points by ``[gait, hex, direction]``. A step ``BARRED`` one way is barred back."""
    beyond = hexgrid.neighbour_table(ground.width, ground.height)
    sides = ground.hexsides.reshape(-1, 6)
    levels = ground.elevation.ravel().astype(int)
    climb = np.maximum(levels[beyond] - levels[:, None], 0)
    on_road = sides & Hexside.ROAD != 0
    uncrossed = (sides & Hexside.RIVER != 0) & (sides & (Hexside.BRIDGE | Hexside.FORD) == 0)

    costs = np.empty((len(Gait), *beyond.shape), np.uint8)
    for gait in Gait:
        name = gait.name.lower()
        standing = terrain_effect(ground, rules, name)
        cost = standing[beyond]
        by_road = rules["road"][name]
        if by_road:
            cost = np.where(on_road & ((cost == 0) | (cost > by_road)), by_road, cost)
        cost = cost + hexside_effect(ground, rules, name) + climb * rules["uphill"][name]
        footing = passable(ground, rules, gait)
        ends_open = np.where(
            on_road, footing[:, None] & footing[beyond], (standing[:, None] * standing[beyond]) > 0
        )
        barred = (beyond < 0) | uncrossed | ~ends_open
        costs[gait] = np.where(barred, BARRED, np.clip(np.rint(cost), 1, BARRED - 1))
    return costs
