"""The ground as flat arrays by hex number, and the searches that the analysis runs on them."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait, passable, step_costs, terrain_effect, terrain_trait
from strada.hexmap.ground import STANDARD_TERRAIN, Ground, Hexside, RulesTable
from strada.hexmap.sight import BAND_MARGIN, BAND_ROWS, MAX_SIGHT, Views

Mask = NDArray[np.bool_]
Numbers = NDArray[np.int64]
Values = NDArray[np.float64]

# An arm that cannot take a step counts as paying this many times the cost of open ground.
_BARRED_EFFORT = 5.0


class Survey:
    """Arrays are ``[hex]`` or ``[hex, direction]``."""

    def __init__(self, ground: Ground, rules: RulesTable) -> None:
        self.ground, self.rules = ground, rules
        self.size = ground.width * ground.height
        self.rows, self.columns = np.divmod(np.arange(self.size), ground.width)
        self.x, self.y = hexgrid.centres(ground.width, ground.height).T.copy()
        self.beyond = hexgrid.neighbour_table(ground.width, ground.height)
        self.on_map = self.beyond >= 0
        self.terrain = ground.terrain.ravel()
        self.sides = ground.hexsides.reshape(-1, 6)
        self.metres: Values = ground.elevation.ravel().astype(float) * ground.metres_per_level
        self.cover = terrain_effect(ground, rules, "cover")
        self.passable = passable(ground, rules, Gait.COLUMN)

        gaits = [Gait.COLUMN, Gait.CAVALRY, Gait.GUNS]
        costs = step_costs(ground, rules)[gaits]
        clear = np.array([max(rules["terrain"]["clear"][gait.name.lower()], 1) for gait in gaits])
        self.steps: Mask = costs[0] != BARRED
        self.all_arms_steps: Mask = np.asarray((costs != BARRED).all(axis=0))
        # What a step costs a force of all arms, in hexes of open ground.
        self.effort: Values = np.where(
            costs == BARRED, _BARRED_EFFORT, costs / clear[:, None, None]
        ).mean(axis=0)
        self.roads = self.steps & self.along(Hexside.ROAD)
        self.on_road = self.roads.any(axis=1)
        self.wading = self.passable & self.holds("crossing", "ford", "bridge")

    def holds(self, trait: str, *words: str) -> Mask:
        """The hexes whose terrain has one of these words in that column."""
        return np.isin(terrain_trait(self.ground, self.rules, trait), words)

    def added_name(self, number: int) -> str | None:
        """What to call a hex whose terrain the analysis has no words of its own for."""
        name = self.ground.terrain_names[self.terrain[number]]
        return None if name in STANDARD_TERRAIN else name.replace("_", " ")

    def along(self, features: int) -> Mask:
        return np.asarray(self.sides & int(features) != 0)

    def within(self, hexes: Mask) -> Mask:
        """The hexsides that have one of these hexes on both sides."""
        return np.asarray(self.on_map & hexes[:, None] & hexes[self.beyond])

    def graph(self, steps: Mask, costs: Values | None = None) -> Any:
        starts = np.concatenate([[0], np.cumsum(steps.sum(axis=1))]).astype(np.int32)
        weights = np.ones(starts[-1]) if costs is None else costs[steps]
        return csr_array((weights, self.beyond[steps], starts), shape=(self.size, self.size))

    def pieces(self, steps: Mask) -> Numbers:
        """A label for each hex, shared by those that the steps join."""
        labels = csgraph.connected_components(self.graph(steps), directed=False)[1]
        return np.asarray(labels, np.int64)

    def spread(
        self, sources: Numbers, steps: Mask, costs: Values | None = None
    ) -> tuple[Values, Numbers, Numbers]:
        """Per hex: the cost from the nearest source, the hex before, and that source (or < 0)."""
        if not len(sources):
            return np.full(self.size, np.inf), np.full(self.size, -1), np.full(self.size, -1)
        cost, before, source = csgraph.dijkstra(
            self.graph(steps, costs), indices=sources, min_only=True, return_predecessors=True
        )
        return cost, before, source

    def blurred(self, values: Values, passes: int) -> Values:
        weights = 1 + self.on_map.sum(axis=1)
        for _ in range(passes):
            values = (values + (values[self.beyond] * self.on_map).sum(axis=1)) / weights
        return values

    def around(self, number: int, radius: int) -> list[int]:
        """The hexes on the map within a radius, the middle one included."""
        width, height = self.ground.width, self.ground.height
        row, column = divmod(number, width)
        return [
            number + down * width + across
            for across, down in _disc(radius, column & 1)
            if 0 <= column + across < width and 0 <= row + down < height
        ]

    def distances(self, number: int) -> Numbers:
        """From one hex to every hex, as the crow flies."""
        slants = self.rows - self.columns // 2
        across, along = self.columns - self.columns[number], slants - slants[number]
        return np.asarray((abs(across) + abs(along) + abs(across + along)) // 2)

    def sees(self, views: Views, viewers: Numbers, targets: Numbers) -> Mask:
        """Whether each viewer sees its target. Nothing off the map (-1) sees or is seen."""
        across = self.columns[targets] - self.columns[viewers]
        bit = self.rows[targets] - self.rows[viewers] // BAND_ROWS * BAND_ROWS + BAND_MARGIN
        near = (viewers >= 0) & (targets >= 0) & (abs(across) <= MAX_SIGHT) & (bit >> 6 == 0)
        words = views[viewers, (across + MAX_SIGHT) * near]
        return np.asarray(near & (words >> (bit * near).astype(np.uint64) & 1 == 1))

    @cached_property
    def rise(self) -> Values:
        """Metres above the ground within some four hexes."""
        return self.metres - self.blurred(self.metres, 14)

    @cached_property
    def sheltered(self) -> Mask:
        """Earthworks, farms, villages and woods, whatever cover the rules give them."""
        return self.holds("shelter", "earthwork", "farm", "village", "wood")

    @cached_property
    def patches(self) -> Numbers:
        """A label for each wood, village or other run of one terrain."""
        return self.pieces(self.on_map & (self.terrain[:, None] == self.terrain[self.beyond]))

    @cached_property
    def mainland(self) -> Mask:
        """Passable ground, less the scraps that are too small to fight a battle on."""
        pieces = self.pieces(self.steps)
        sizes = np.bincount(pieces, self.passable)
        return np.asarray(self.passable & (sizes[pieces] >= 0.1 * sizes.max()))


def groups(labels: Numbers, members: Mask) -> Iterable[Numbers]:
    """The members' numbers, split by label."""
    numbers = np.flatnonzero(members)
    numbers = numbers[np.argsort(labels[numbers], kind="stable")]
    return np.split(numbers, np.flatnonzero(np.diff(labels[numbers])) + 1) if len(numbers) else []


@cache
def _disc(radius: int, parity: int) -> list[tuple[int, int]]:
    span = range(-radius, radius + 1)
    return [
        (across, down)
        for down in span
        for across in span
        if hexgrid.distance((parity, 0), (parity + across, down)) <= radius
    ]
