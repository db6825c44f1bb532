"""Inventing a battlefield."""

import numpy as np

from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.scenario.generator import countryside
from strada.scenario.generator.barriers import lay_defiles, lay_river
from strada.scenario.generator.defensive_position import DefensivePosition
from strada.scenario.generator.field import (
    ROADS_HOME,
    Battlefield,
    GroundArrays,
    Kind,
    Mask,
    Passage,
    Reals,
    depths,
    distances,
)
from strada.scenario.generator.front import largest_region, marching_graph
from strada.scenario.generator.names import PlaceNames
from strada.scenario.generator.positions import OPEN_FLANK
from strada.scenario.generator.roads import lay_roads
from strada.scenario.generator.streams import lay_streams

_SHORT_FRONT = 35  # hexes: on a longer one, crossings are kept from the ends, and defiles wider
_ROOM_TO_MANOEUVRE = 22  # hexes from one army's rear to the other's


def invent_battlefield(
    rng: np.random.Generator,
    size: tuple[int, int],
    kind: Kind,
    crossing_count: int | None,
    classic: bool,
) -> Battlefield:
    arrays = GroundArrays(Ground.blank(*size))
    names = PlaceNames(rng)
    # Of streams and villages: an army needs open country to form its lines in.
    sparseness = 1.0 if classic else float(np.clip(arrays.size / 1400, 1, 2))
    depth, flank = _draw_front(arrays, rng, kind, classic)
    heights, crossings = _shape_land(arrays, rng, kind, depth, flank, crossing_count, classic)
    position = None
    if kind == "attack" and not classic:
        position = DefensivePosition(arrays, rng, depth, flank)
        heights = position.shape_land(heights)
    arrays.levels[:] = np.rint(heights)
    streams = lay_streams(arrays, heights, catchment=rng.uniform(35, 80) * sparseness)
    arrays.levels -= arrays.levels.min()

    gates = [arrays.ground.number(crossing.hexes[-1]) for crossing in crossings]
    gateways = np.zeros(arrays.size, bool)
    gateways[[arrays.ground.number(at) for each in crossings for at in each.hexes]] = True
    gateways |= arrays.touching(gateways)
    countryside.grow_cover(arrays, rng, heights, kept_open=gateways)
    if position:
        position.grow_woods()

    dry = largest_region(marching_graph(arrays, wading=True))
    approaches = arrays.touching(gateways) & ~gateways
    villages, habitable = [], dry & ~gateways
    if position:
        villages = position.build_strongpoints(names, habitable)
        habitable &= ~position.ground
    villages += countryside.settle(arrays, rng, names, habitable, approaches, sparseness)
    exits = _exits(arrays, rng, dry, depth)
    if not classic:
        homes = [_way_home(arrays, rng, dry, back, flank) for back in (-depth, depth)]
        arrays.ground.places.update(zip(ROADS_HOME, map(arrays.ground.hex, homes), strict=True))
        lay_roads(arrays, rng, homes, [], depth > 0)
        exits = homes + [at for at in exits if arrays.away_from(at)[homes].min() > 10]
    lay_roads(arrays, rng, villages + exits, gates, depth > 0)
    for at in exits:
        onward = np.roll(arrays.sides[at] & Hexside.ROAD != 0, 3)
        arrays.mark(at, int((~arrays.on_map[at] * (1 + onward)).argmax()), Hexside.ROAD)
    room = largest_region(marching_graph(arrays))

    for crossing, gate in zip(crossings, gates, strict=True):
        arrays.ground.places[f"{names.invent()} {crossing.kind.title()}"] = arrays.ground.hex(gate)
    if kind != "meeting":
        line = room & (depth > 2) & (depth < 6)
        if not classic:  # beyond the army's wings they would be of no use
            line &= (abs(flank / flank.max() - 0.5) < 0.32) & (depth < 5)
        countryside.dig_earthworks(arrays, rng, names, line)
    countryside.name_landmarks(arrays, names, room)
    return Battlefield(arrays.ground, kind, depth, flank, room, crossings, streams)


def _draw_front(
    arrays: GroundArrays, rng: np.random.Generator, kind: Kind, classic: bool
) -> tuple[Reals, Reals]:
    """A winding line from one edge of the map to the opposite one."""
    upright = rng.random() < 0.5 if classic else arrays.x.max() < arrays.y.max()
    forward, flank = (arrays.x, arrays.y) if upright else (arrays.y, arrays.x)
    if forward.max() < min(_ROOM_TO_MANOEUVRE, flank.max()):
        forward, flank = flank, forward
    if rng.random() < 0.5:
        forward = forward.max() - forward
    sway = min(forward.max() / 14, 2.2) * (1 if kind == "river" else 0.5)
    line = forward.max() * (0.5 if kind == "meeting" or not classic else rng.uniform(0.42, 0.5))
    line += rng.uniform(-2, 2) * sway * (flank / flank.max() - 0.5)
    for wavelength, share in ((rng.uniform(18, 34), 1), (rng.uniform(8, 12), 0.3)):
        line += share * sway * np.sin(2 * np.pi * (flank / wavelength + rng.random()))
    far = forward > line
    return depths(arrays.graph(), ~far, far), flank


def _shape_land(
    arrays: GroundArrays,
    rng: np.random.Generator,
    kind: Kind,
    depth: Reals,
    flank: Reals,
    crossing_count: int | None,
    classic: bool,
) -> tuple[Reals, tuple[Passage, ...]]:
    """Heights in levels, with the river or the barrier that this kind of battle needs."""
    relief = rng.uniform(0.7, 1.7)
    heights = relief * (arrays.noise(rng, 24) + 0.4 * arrays.noise(rng, 10))
    heights += 0.6 * relief * arrays.noise(rng, 70)
    heights -= heights.min()
    frontage = int(np.ptp(flank))
    # A crossing beyond the armies' wings would be neither held nor in reach.
    within = classic | (
        abs(flank - frontage / 2) < max(frontage / 2 - OPEN_FLANK, _SHORT_FRONT / 2)
    )
    if kind == "river":
        fewest = 1 + (frontage > 40) if classic else 1 + frontage // 14
        count = crossing_count or int(rng.integers(fewest, 5 if classic else fewest + 3))
        valley = np.tanh((abs(depth) - 1).clip(0) / 5)
        return (heights + 0.7) * valley, lay_river(arrays, rng, depth, count, within)
    if kind == "defile":
        fewest = 2 if classic else max(2, frontage // 13)
        count = crossing_count or int(rng.integers(fewest, fewest + 2 + classic * (frontage // 30)))
        lakes = bool(rng.random() < 0.35)
        widening = 0.0 if classic else float(np.clip((frontage - _SHORT_FRONT) / 20, 0, 1))
        crossings, nearness = lay_defiles(arrays, rng, depth, flank, count, within, lakes, widening)
        if not lakes:
            return 0.7 * heights + 5 * nearness, crossings
        from_shore = distances(arrays.graph(), np.flatnonzero(arrays.terrain == Terrain.WATER))
        return heights * np.tanh(from_shore / 5), crossings
    if kind == "attack" and classic:  # defenders choose rising ground
        heights += rng.uniform(0, 1.5) * np.exp(-(((depth - 5) / 4) ** 2))
    return heights, ()


def _way_home(
    arrays: GroundArrays, rng: np.random.Generator, dry: Mask, back: Reals, flank: Reals
) -> int:
    """On the edge of the map behind an army, near the middle."""
    aside = abs(flank - flank.max() * rng.uniform(0.38, 0.62))
    unfit = ~(arrays.rim & dry & (back > 0))
    return int((aside - back + 3 * arrays.has(Hexside.STREAM) + arrays.size * unfit).argmin())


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
