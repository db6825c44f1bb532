"""Inventing a battlefield."""

import numpy as np

from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.scenario.generator import countryside
from strada.scenario.generator.barriers import lay_defiles, lay_river
from strada.scenario.generator.field import (
    Battlefield,
    GroundArrays,
    Kind,
    Mask,
    Passage,
    Reals,
    distances,
)
from strada.scenario.generator.front import largest_region, marching_graph
from strada.scenario.generator.names import PlaceNames
from strada.scenario.generator.roads import lay_roads
from strada.scenario.generator.streams import lay_streams

_ROOM_TO_MANOEUVRE = 22  # hexes from one army's rear to the other's


def invent_battlefield(
    rng: np.random.Generator, size: tuple[int, int], kind: Kind, crossing_count: int | None = None
) -> Battlefield:
    arrays = GroundArrays(Ground.blank(*size))
    names = PlaceNames(rng)
    depth, flank = _draw_front(arrays, rng, kind)
    heights, crossings = _shape_land(arrays, rng, kind, depth, flank, crossing_count)
    arrays.levels[:] = np.rint(heights)
    streams = lay_streams(arrays, heights, catchment=rng.uniform(35, 80))
    arrays.levels -= arrays.levels.min()

    gates = [arrays.ground.number(crossing.hexes[-1]) for crossing in crossings]
    gateways = np.zeros(arrays.size, bool)
    gateways[[arrays.ground.number(at) for each in crossings for at in each.hexes]] = True
    gateways |= arrays.touching(gateways)
    countryside.grow_cover(arrays, rng, heights, kept_open=gateways)

    dry = largest_region(marching_graph(arrays, wading=True))
    approaches = arrays.touching(gateways) & ~gateways
    villages = countryside.settle(arrays, rng, names, dry & ~gateways, approaches)
    exits = _exits(arrays, rng, dry, depth)
    lay_roads(arrays, rng, villages + exits, gates, depth > 0)
    for at in exits:
        onward = np.roll(arrays.sides[at] & Hexside.ROAD != 0, 3)
        arrays.mark(at, int((~arrays.on_map[at] * (1 + onward)).argmax()), Hexside.ROAD)
    room = largest_region(marching_graph(arrays))

    for crossing, gate in zip(crossings, gates, strict=True):
        arrays.ground.places[f"{names.invent()} {crossing.kind.title()}"] = arrays.ground.hex(gate)
    if kind != "meeting":
        countryside.dig_earthworks(arrays, rng, names, room & (depth > 2) & (depth < 6))
    countryside.name_landmarks(arrays, names, room)
    return Battlefield(arrays.ground, kind, depth, flank, room, crossings, streams)


def _draw_front(arrays: GroundArrays, rng: np.random.Generator, kind: Kind) -> tuple[Reals, Reals]:
    """A winding line from one edge of the map to the opposite one."""
    forward, flank = (arrays.x, arrays.y) if rng.random() < 0.5 else (arrays.y, arrays.x)
    if forward.max() < min(_ROOM_TO_MANOEUVRE, flank.max()):
        forward, flank = flank, forward
    if rng.random() < 0.5:
        forward = forward.max() - forward
    sway = min(forward.max() / 14, 2.2) * (1 if kind == "river" else 0.5)
    line = forward.max() * (0.5 if kind == "meeting" else rng.uniform(0.42, 0.5))
    line += rng.uniform(-2, 2) * sway * (flank / flank.max() - 0.5)
    for wavelength, share in ((rng.uniform(18, 34), 1), (rng.uniform(8, 12), 0.3)):
        line += share * sway * np.sin(2 * np.pi * (flank / wavelength + rng.random()))
    far, graph = forward > line, arrays.graph()
    to_near, to_far = (distances(graph, np.flatnonzero(side)) for side in (~far, far))
    return np.where(far, to_near - 0.5, 0.5 - to_far), flank


def _shape_land(
    arrays: GroundArrays,
    rng: np.random.Generator,
    kind: Kind,
    depth: Reals,
    flank: Reals,
    crossing_count: int | None,
) -> tuple[Reals, tuple[Passage, ...]]:
    """Heights in levels, with the river or the barrier that this kind of battle needs."""
    relief = rng.uniform(0.7, 1.7)
    heights = relief * (arrays.noise(rng, 24) + 0.4 * arrays.noise(rng, 10))
    heights += 0.6 * relief * arrays.noise(rng, 70)
    heights -= heights.min()
    frontage = int(np.ptp(flank))
    if kind == "river":
        count = crossing_count or int(rng.integers(1 + (frontage > 40), 5))
        valley = np.tanh((abs(depth) - 1).clip(0) / 5)
        return (heights + 0.7) * valley, lay_river(arrays, rng, depth, count)
    if kind == "defile":
        count = crossing_count or int(rng.integers(2, 4 + frontage // 30))
        lakes = bool(rng.random() < 0.35)
        crossings, nearness = lay_defiles(arrays, rng, depth, flank, count, lakes)
        if not lakes:
            return 0.7 * heights + 5 * nearness, crossings
        from_shore = distances(arrays.graph(), np.flatnonzero(arrays.terrain == Terrain.WATER))
        return heights * np.tanh(from_shore / 5), crossings
    if kind == "attack":  # defenders choose rising ground
        heights += rng.uniform(0, 1.5) * np.exp(-(((depth - 5) / 4) ** 2))
    return heights, ()


def _exits(arrays: GroundArrays, rng: np.random.Generator, dry: Mask, depth: Reals) -> list[int]:
    """Where roads leave the map: on each edge, away from the front line."""
    numbers = np.arange(arrays.size).reshape(arrays.ground.terrain.shape)
    suitable = dry & (abs(depth) > 2) & ~arrays.has(Hexside.STREAM)
    exits = []
    for edge in (numbers[0], numbers[-1], numbers[:, 0], numbers[:, -1]):
        for stretch in np.array_split(edge[2:-2], 1 + len(edge) // 30):
            if suitable[stretch].any():
                exits.append(int(rng.choice(stretch[suitable[stretch]])))
    return exits
