"""What the terrain analysis is asked for, and what it finds."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from strada.hexmap.hexgrid import Hex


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


@dataclass(frozen=True, eq=False)
class Analysis:
    """Both of the first two are by echelon, and finer at each lower one."""

    zones: NDArray[np.int32]  # [echelon, hex number]; -1 where nobody can stand
    locations: tuple[tuple[KeyLocation, ...], ...]  # best first; each list extends the one above
    chokepoints: tuple[tuple[Hex, ...], ...] = ()
