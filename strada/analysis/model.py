"""What the terrain analysis is asked for, and what it finds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from strada.hexmap.hexgrid import Direction, Hex


class LocationKind(IntEnum):
    OBJECTIVE = 0
    CHOKEPOINT = 1
    HEIGHT = 2
    STRONGPOINT = 3
    JUNCTION = 4
    APPROACH = 5
    CENTRE = 6  # of a zone that has nothing better
    PINNED = 7


@dataclass(frozen=True)
class AnalysisSettings:
    """A designer's wishes. The counts are the army's; without them the map's size decides."""

    zones: int | None = None
    locations: int | None = None
    pinned: tuple[Hex, ...] = ()
    banned: tuple[Hex, ...] = ()


@dataclass(frozen=True)
class KeyLocation:
    hex: Hex
    kind: LocationKind
    merit: float  # 0 to 1, comparable between maps
    name: str
    reason: str


@dataclass(frozen=True)
class DefensivePosition:
    hexes: tuple[Hex, ...]  # neighbours, from the holder's left to his right
    facing: Direction  # towards the enemy
    merit: float  # 0 to 1: about the share of an attack that the ground takes off
    reason: str
    all_round: bool = False  # a strongpoint, which is held whichever way the enemy comes


@dataclass(frozen=True)
class Avenue:
    """A covered avenue of approach."""

    hexes: tuple[Hex, ...]  # neighbours, in marching order; the last is short of the objective
    objective: Hex
    concealment: float  # the share of its hexes that are hidden from the ground about the objective
    effort: float  # in hexes of open ground


@dataclass(frozen=True, eq=False)
class Analysis:
    """Both of the first two are by echelon, and finer at each lower one."""

    zones: NDArray[np.int32]  # [echelon, hex number]; -1 where nobody can stand
    locations: tuple[tuple[KeyLocation, ...], ...]  # best first; each list extends the one above
    chokepoints: tuple[tuple[Hex, ...], ...] = ()
    # Many battles never ask for these two, so they are found on first use.
    find_positions: Callable[[], tuple[DefensivePosition, ...]] = field(default=tuple, repr=False)
    find_avenues: Callable[[], tuple[Avenue, ...]] = field(default=tuple, repr=False)

    @cached_property
    def positions(self) -> tuple[DefensivePosition, ...]:
        """Best first."""
        return self.find_positions()

    @cached_property
    def avenues(self) -> tuple[Avenue, ...]:
        """By objective, the richest first, and then best first."""
        return self.find_avenues()
