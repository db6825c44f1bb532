"""A battlefield in the making, and the line that the armies will face each other across."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside
from strada.hexmap.hexgrid import Hex
from strada.rules.terms import ATTACKER

Kind = Literal["attack", "meeting", "river", "defile"]
KINDS: tuple[Kind, ...] = get_args(Kind)
SIDES = ("Blue", "Red")
ROADS_HOME = tuple(f"{side}'s road home" for side in SIDES)  # places on an invented map

# One value for each hex, by number.
Reals = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Passage:
    """A way over the river or through the barrier, from the attacker's side to the defender's."""

    kind: Literal["bridge", "ford", "pass", "gap"]
    hexes: tuple[Hex, ...]


@dataclass(frozen=True, eq=False)
class Battlefield:
    ground: Ground
    kind: Kind
    depth: Reals  # hexes from the front line: negative on the attacker's side
    flank: Reals  # position along the front line
    room: Mask  # where the battle may be fought: all arms can march between any two such hexes
    crossings: tuple[Passage, ...] = ()
    streams: tuple[tuple[tuple[Hex, int], ...], ...] = ()  # hexsides, each from source to mouth
    is_real: bool = False  # so no name may be invented for a place on it

    def back(self, side: int) -> Reals:
        """Hexes behind the front line, as that side sees it."""
        return -self.depth if side == ATTACKER else self.depth


class GroundArrays:
    """The ground with its arrays by hex number, to draw on."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.terrain = ground.terrain.reshape(-1)
        self.levels = ground.elevation.reshape(-1)
        self.sides = ground.hexsides.reshape(-1, 6)
        self.size = len(self.terrain)
        self.beyond = hexgrid.neighbour_table(ground.width, ground.height)
        self.on_map = self.beyond >= 0
        self.rim: Mask = np.asarray(~self.on_map.all(axis=1))
        self.x, self.y = hexgrid.centres(ground.width, ground.height).T.copy()

    def mark(self, number: int, direction: int, feature: Hexside) -> None:
        self.sides[number, direction] |= feature.value
        if self.on_map[number, direction]:
            self.sides[self.beyond[number, direction], (direction + 3) % 6] |= feature.value

    def has(self, feature: Hexside) -> Mask:
        return np.asarray((self.sides & feature.value).any(axis=1))

    def touching(self, hexes: Mask) -> Mask:
        return np.asarray((hexes[self.beyond] & self.on_map).any(axis=1))

    def away_from(self, number: int) -> Reals:
        return np.asarray(np.hypot(self.x - self.x[number], self.y - self.y[number]))

    def graph(self, costs: ArrayLike = 1.0) -> csr_array:
        """Its ``data`` holds each hex's six steps in turn. Infinity bars a step."""
        ends = np.where(self.on_map, self.beyond, np.arange(self.size)[:, None]).astype(np.int32)
        data = np.where(self.on_map, costs, np.inf)
        firsts = np.arange(0, 6 * self.size + 1, 6, dtype=np.int32)
        return csr_array((data.ravel(), ends.ravel(), firsts), (self.size, self.size))

    def noise(self, rng: np.random.Generator, wavelength: float) -> Reals:
        """Smooth random values of spread 1, with features about half a wavelength across."""
        waves = 16
        angles = rng.uniform(0, np.pi, waves)
        pitches = 2 * np.pi / (wavelength * rng.uniform(0.6, 1.7, waves))
        phases = np.outer(self.x, pitches * np.cos(angles))
        phases += np.outer(self.y, pitches * np.sin(angles)) + rng.uniform(0, 2 * np.pi, waves)
        return np.asarray(np.cos(phases).sum(axis=1) * np.sqrt(2 / waves))


def distances(graph: csr_array, sources: ArrayLike) -> Reals:
    """From the nearest of the source hexes."""
    return np.asarray(dijkstra(graph, indices=sources, min_only=True))


def depths(graph: csr_array, near: Mask, far: Mask) -> Reals:
    """Hexes from the line between two sets of hexes: negative on the near side."""
    to_near, to_far = (distances(graph, np.flatnonzero(side)) for side in (near, far))
    return np.where(far, to_near - 0.5, 0.5 - to_far)


def spread_out(arrays: GroundArrays, merit: Reals, count: int, spacing: float) -> list[int]:
    """Up to ``count`` hexes, best first and ``spacing`` apart. A merit of minus infinity bars."""
    merit, chosen = merit.copy(), list[int]()
    while len(chosen) < count and merit.max() > -np.inf:
        chosen.append(int(merit.argmax()))
        merit[arrays.away_from(chosen[-1]) < spacing] = -np.inf
    return chosen
