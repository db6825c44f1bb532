"""What lies between the armies: a river with its crossings, or a barrier with its defiles."""

import numpy as np

from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.generator.field import GroundArrays, Mask, Passage, Reals, spread_out


def lay_river(
    arrays: GroundArrays, rng: np.random.Generator, depth: Reals, count: int, within: Mask
) -> tuple[Passage, ...]:
    """It follows the front line: along hexsides or, where it is broad, through whole hexes."""
    far = depth > 0
    across = arrays.on_map & (far[:, None] != far[arrays.beyond])
    broad = rng.random() < 0.3
    bank = far & across.any(axis=1)
    if broad:
        arrays.terrain[bank] = Terrain.WATER
        # A crossing must lead straight over, onto dry land.
        dry = arrays.on_map & (far & ~bank)[arrays.beyond]
        ways = bank[:, None] & across & np.roll(dry, 3, axis=1)
    else:
        arrays.sides[across] |= Hexside.RIVER.value
        ways = bank[:, None] & across

    crossings = []
    for index, site in enumerate(_sites(arrays, rng, ways.any(axis=1) & within, count)):
        back = int(rng.choice(np.flatnonzero(ways[site])))
        bridge = rng.random() < (0.85 if index == 0 else 0.5)
        if broad:
            arrays.terrain[site] = Terrain.BRIDGE if bridge else Terrain.FORD
            arrays.mark(site, (back + 3) % 6, Hexside.ROAD)
        else:
            arrays.mark(site, back, Hexside.BRIDGE if bridge else Hexside.FORD)
        arrays.mark(site, back, Hexside.ROAD)
        hexes = [site] if broad else [arrays.beyond[site, back], site]
        crossings.append(Passage("bridge" if bridge else "ford", (*map(arrays.ground.hex, hexes),)))
    return tuple(crossings)


def lay_defiles(
    arrays: GroundArrays,
    rng: np.random.Generator,
    depth: Reals,
    flank: Reals,
    count: int,
    within: Mask,
    lakes: bool,
    widening: float,
) -> tuple[tuple[Passage, ...], Reals]:
    """Crags or lakes along the front line. Also gives how near each hex is to them, 0 to 1."""
    sites = _sites(arrays, rng, (depth == 0.5) & within, count)
    from_gap = np.min(
        [abs(flank - flank[site]) - rng.uniform(0.6, 1.2) - widening for site in sites], axis=0
    ).clip(0)
    widest = min(2.4, 0.1 * np.ptp(depth))
    half_width = np.minimum(1 + 0.6 * from_gap, widest + 0.7 * arrays.noise(rng, 8)).clip(0.6)
    core = (abs(depth) < half_width) & (from_gap > 0)
    skirts = arrays.touching(core) & (from_gap > 0) & (arrays.noise(rng, 5) > -0.3)
    arrays.terrain[skirts] = Terrain.MARSH if lakes else Terrain.ROUGH
    arrays.terrain[core] = Terrain.WATER if lakes else Terrain.IMPASSABLE
    nearness = np.exp(-((depth / 3.5) ** 2)) * np.tanh(0.15 + from_gap / 2.5)
    hexes = map(arrays.ground.hex, sites)
    return tuple(Passage("gap" if lakes else "pass", (at,)) for at in hexes), nearness


def _sites(arrays: GroundArrays, rng: np.random.Generator, possible: Mask, count: int) -> list[int]:
    """Well apart and off the map's rim. A short front has room for fewer than ``count``."""
    outskirts = arrays.touching(arrays.touching(arrays.rim))
    merit = rng.random(arrays.size) - arrays.touching(arrays.rim) - 0.5 * outskirts
    merit[~possible | arrays.rim] = -np.inf
    spacing = possible.sum() / (count + 1)
    while len(sites := spread_out(arrays, merit, count, max(spacing, 3))) < count and spacing > 3:
        spacing *= 0.85
    return sites
