"""Finding where to fight on a map that someone else drew."""

from collections.abc import Mapping

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from strada.errors import StradaError
from strada.hexmap.costs import BARRED, Gait, step_costs
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.rules.table import default_rules
from strada.scenario.generator.field import Battlefield, GroundArrays, Kind, Mask, depths, distances

FEWEST_HEXES = 20

_HEXES_PER_UNIT = 10
_REACH = 20  # steps from the middle of the battle to its furthest part, unless it needs more
_ELBOW_ROOM = 10
_NEAREST_STARTS = 6


def marching_graph(arrays: GroundArrays, wading: bool = False) -> csr_array:
    """The steps that guns, and so all arms, can take; ``wading``, those that infantry can."""
    costs = step_costs(arrays.ground, default_rules())[Gait.COLUMN if wading else Gait.GUNS]
    return arrays.graph(np.where(costs == BARRED, np.inf, 1.0))


def largest_region(graph: csr_array) -> Mask:
    steps = csr_array(
        (np.isfinite(graph.data), graph.indices, graph.indptr), graph.shape, copy=True
    )
    steps.eliminate_zeros()
    _, regions = connected_components(steps, directed=False)
    return np.asarray(regions == np.bincount(regions).argmax())


def find_front(
    rng: np.random.Generator, ground: Ground, kind: Kind, starts: Mapping[int, Hex], units: int
) -> Battlefield:
    """The armies come from their starts, or from far apart, and meet where there is most room."""
    arrays = GroundArrays(ground)
    graph = marching_graph(arrays)
    region = largest_region(graph)
    if region.sum() < FEWEST_HEXES:
        raise StradaError(
            f"The map is too small for a battle: that takes {FEWEST_HEXES} connected hexes that "
            f"troops and guns can cross, and it has {region.sum() if region.sum() > 1 else 0}. "
            "Draw more land, or check the legend."
        )
    if min(ground.width, ground.height) < 2:
        raise StradaError("The map is too small for a battle: it is one hex wide. Widen it.")
    homes = _homes(arrays, rng, graph, region, starts)
    from_attacker, from_defender = (
        np.where(region, distances(graph, home), arrays.size) for home in homes
    )
    march = from_attacker[homes[1]]
    on_the_way = region & (from_attacker + from_defender <= march + 2)
    midway = np.flatnonzero(on_the_way & (abs(from_attacker - march / 2) <= max(1, march / 2 - 14)))
    tried = rng.permutation(midway)[:24]
    elbow_room = np.isfinite(dijkstra(graph, indices=tried, limit=_ELBOW_ROOM)).sum(axis=1)
    focus = tried[elbow_room.argmax()]

    from_focus = distances(graph, focus)
    needed = np.sort(from_focus[region])[: _HEXES_PER_UNIT * units].max(initial=_REACH)
    room = from_focus <= needed
    lead = from_attacker - from_defender
    far = room & (lead > lead[focus])
    if abs(far.sum() / room.sum() - 0.5) > 0.15:
        # Halving the room, by whatever is nearest the defender, leaves space for both armies.
        order = np.flatnonzero(room)[np.lexsort((from_attacker[room], lead[room]))]
        far[:] = False
        far[order[len(order) // 2 :]] = True
    near = room & ~far
    depth = np.where(room, depths(graph, near, far), 0)
    angle = np.arctan2(*(axis[far].mean() - axis[near].mean() for axis in (arrays.y, arrays.x)))
    flank = arrays.y * np.cos(angle) - arrays.x * np.sin(angle)
    return Battlefield(ground, kind, depth, flank, room)


def _homes(
    arrays: GroundArrays,
    rng: np.random.Generator,
    graph: csr_array,
    region: Mask,
    starts: Mapping[int, Hex],
) -> list[int]:
    hexes = np.flatnonzero(region)
    homes = [
        int(hexes[arrays.away_from(arrays.ground.number(starts[side]))[hexes].argmin()])
        for side in sorted(starts)[:2]
    ]
    if len(homes) == 2 and distances(graph, homes[0])[homes[1]] >= _NEAREST_STARTS:
        return homes

    def far_from(number: int) -> int:
        steps = distances(graph, number)[hexes]
        return int(rng.choice(hexes[steps >= 0.85 * steps.max()]))

    first = homes[0] if homes else far_from(rng.choice(hexes))
    return [first, far_from(first)] if list(starts) != [2] else [far_from(first), first]
