"""Roads: each takes the easiest way, and so joins a road already there where it can."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse.csgraph import dijkstra

from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.generator.field import GroundArrays, Mask, Reals

_ALONG_ROAD = 0.45
_COST_OF_HEX = {
    Terrain.FOREST: 2.2,
    Terrain.ROUGH: 1.8,
    Terrain.MARSH: 5.0,
    Terrain.FARM: 3.0,
    Terrain.WATER: np.inf,
    Terrain.IMPASSABLE: np.inf,
}


def lay_roads(
    arrays: GroundArrays,
    rng: np.random.Generator,
    stops: list[int],
    gates: list[int],
    far_side: Mask,
) -> None:
    """Joins neighbouring ``stops``. With ``gates``, the two sides are joined only through those."""
    graph = arrays.graph(_step_costs(arrays, rng))
    costs = graph.data.reshape(-1, 6)
    sides = [[at for at in stops if far_side[at] == far] for far in (False, True)]
    routes = [
        (gate, side[arrays.away_from(gate)[side].argmin()])
        for gate in gates
        for side in sides
        if side
    ]
    routes += [
        pair for side in (sides if gates else [stops]) for pair in _neighbouring(arrays, side)
    ]
    for start, end in routes:
        reach = 20 + 5 * np.hypot(arrays.x[start] - arrays.x[end], arrays.y[start] - arrays.y[end])
        _, towards = dijkstra(graph, indices=end, return_predecessors=True, limit=reach)
        if towards[start] < 0:
            _, towards = dijkstra(graph, indices=end, return_predecessors=True)
        at = start
        while (following := towards[at]) >= 0:
            direction = arrays.beyond[at].tolist().index(following)
            arrays.mark(at, direction, Hexside.ROAD)
            if arrays.sides[at, direction] & Hexside.STREAM and rng.random() < 0.6:
                arrays.mark(at, direction, Hexside.BRIDGE)
            costs[at, direction] = costs[following, (direction + 3) % 6] = _ALONG_ROAD
            at = following


def _step_costs(arrays: GroundArrays, rng: np.random.Generator) -> Reals:
    of_hex = np.array([_COST_OF_HEX.get(kind, 1.0) for kind in Terrain])[arrays.terrain]
    of_hex *= np.exp(0.2 * arrays.noise(rng, 6)) + 2 * arrays.rim
    costs = (of_hex[:, None] + of_hex[arrays.beyond]) / 2
    costs += 0.8 * abs(arrays.levels[:, None] - arrays.levels[arrays.beyond])
    costs[arrays.sides & Hexside.STREAM != 0] += 2.5
    over_water = np.isin(arrays.terrain, (Terrain.BRIDGE, Terrain.FORD))
    costs[(arrays.sides & Hexside.RIVER != 0) | over_water[:, None] | over_water[arrays.beyond]] = (
        np.inf
    )
    costs[arrays.sides & Hexside.ROAD != 0] = _ALONG_ROAD
    return np.asarray(costs)


def _neighbouring(arrays: GroundArrays, stops: list[int]) -> Iterator[tuple[int, int]]:
    """Pairs with no third stop nearer to both, the closest first. They always join up all stops."""
    x, y = arrays.x[stops], arrays.y[stops]
    apart = np.hypot(x[:, None] - x, y[:, None] - y)
    pairs = []
    for a, row in enumerate(apart):
        direct = np.maximum(row, apart[:a]).min(axis=1) >= row[:a]
        pairs += [(row[b], stops[a], stops[b]) for b in np.flatnonzero(direct)]
    return ((start, end) for _, start, end in sorted(pairs))
