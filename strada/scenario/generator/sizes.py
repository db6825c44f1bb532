"""How large a map, how many units and how many turns suit each other."""

import math

import numpy as np

from strada.hexmap.hexgrid import COLUMN_PITCH
from strada.scenario.generator.field import Battlefield
from strada.scenario.generator.positions import OPEN_FLANK
from strada.scenario.schema import LONGEST_SIDE

ARMY_SIZED = (250, 340)  # units, both sides together

_FEWEST_TURNS = 16


def size_for(rng: np.random.Generator, units: int) -> tuple[int, int]:
    """Room for the armies' lines with open flanks, and for a rear behind each."""
    frontage = math.sqrt(units) * rng.uniform(2.45, 2.65)
    along = max(frontage + 2 * min(OPEN_FLANK, frontage / 4), 14)
    across = 20 + math.sqrt(units) * rng.uniform(1.4, 1.55)
    width, height = (along, across) if rng.random() < 0.7 else (across, along)
    return min(round(width / COLUMN_PITCH), LONGEST_SIDE), round(height)


def classic_size_for(rng: np.random.Generator, units: int) -> tuple[int, int]:
    area = max(rng.uniform(650, 1150), 13 * units)
    width = min(round(math.sqrt(area * rng.uniform(1.2, 1.8))), LONGEST_SIDE)
    return width, min(round(area / width), LONGEST_SIDE)


def units_for(rng: np.random.Generator, field: Battlefield, classic: bool) -> int:
    """Armies grow more slowly than the map does, once it is roomy."""
    room = int(field.room.sum())
    hexes_per_unit, roomy = ((11, 18), 2500) if classic else ((9, 11), 3000)
    crowding = rng.uniform(*hexes_per_unit) * max(1, math.sqrt(room / roomy))
    return max(round(room / crowding), min(room // 5, 16))


def turns_for(rng: np.random.Generator, units: int) -> int:
    share = min(1, math.cbrt(units / ARMY_SIZED[0]))
    return max(round(int(rng.integers(36, 41)) * share), _FEWEST_TURNS)
