"""What lies between the armies: a river with its crossings, or a barrier with its defiles."""

import numpy as np

from strada.ground.map import Hexside, Terrain
from strada.scenario.generator.field import Crossing, Mask, Reals, Sheet, spread_out


def lay_river(
    sheet: Sheet, rng: np.random.Generator, depth: Reals, count: int
) -> tuple[Crossing, ...]:
    """It follows the front line: along hexsides or, where it is broad, through whole hexes."""
    far = depth > 0
    across = sheet.on_map & (far[:, None] != far[sheet.beyond])
    broad = rng.random() < 0.3
    bank = far & across.any(axis=1)
    if broad:
        sheet.terrain[bank] = Terrain.WATER
        # A crossing must lead straight over, onto dry land.
        dry = sheet.on_map & (far & ~bank)[sheet.beyond]
        ways = bank[:, None] & across & np.roll(dry, 3, axis=1)
    else:
        sheet.sides[across] |= Hexside.RIVER.value
        ways = bank[:, None] & across

    crossings = []
    for index, site in enumerate(_sites(sheet, rng, ways.any(axis=1), count)):
        back = int(rng.choice(np.flatnonzero(ways[site])))
        bridge = rng.random() < (0.85 if index == 0 else 0.5)
        if broad:
            sheet.terrain[site] = Terrain.BRIDGE if bridge else Terrain.FORD
            sheet.mark(site, (back + 3) % 6, Hexside.ROAD)
        else:
            sheet.mark(site, back, Hexside.BRIDGE if bridge else Hexside.FORD)
        sheet.mark(site, back, Hexside.ROAD)
        hexes = [site] if broad else [sheet.beyond[site, back], site]
        crossings.append(Crossing("bridge" if bridge else "ford", (*map(sheet.ground.hex, hexes),)))
    return tuple(crossings)


def lay_defiles(
    sheet: Sheet, rng: np.random.Generator, depth: Reals, flank: Reals, count: int, lakes: bool
) -> tuple[tuple[Crossing, ...], Reals]:
    """Crags or lakes along the front line. Also gives how near each hex is to them, 0 to 1."""
    sites = _sites(sheet, rng, depth == 0.5, count)
    from_gap = np.min(
        [abs(flank - flank[site]) - rng.uniform(0.6, 1.2) for site in sites], axis=0
    ).clip(0)
    widest = min(2.4, 0.1 * np.ptp(depth))
    half_width = np.minimum(1 + 0.6 * from_gap, widest + 0.7 * sheet.noise(rng, 8)).clip(0.6)
    core = (abs(depth) < half_width) & (from_gap > 0)
    skirts = sheet.touching(core) & (from_gap > 0) & (sheet.noise(rng, 5) > -0.3)
    sheet.terrain[skirts] = Terrain.MARSH if lakes else Terrain.ROUGH
    sheet.terrain[core] = Terrain.WATER if lakes else Terrain.IMPASSABLE
    nearness = np.exp(-((depth / 3.5) ** 2)) * np.tanh(0.15 + from_gap / 2.5)
    hexes = map(sheet.ground.hex, sites)
    return tuple(Crossing("gap" if lakes else "pass", (at,)) for at in hexes), nearness


def _sites(sheet: Sheet, rng: np.random.Generator, possible: Mask, count: int) -> list[int]:
    """Well apart and off the map's rim. A short front has room for fewer than ``count``."""
    outskirts = sheet.touching(sheet.touching(sheet.rim))
    merit = rng.random(sheet.size) - sheet.touching(sheet.rim) - 0.5 * outskirts
    merit[~possible | sheet.rim] = -np.inf
    spacing = possible.sum() / (count + 1)
    while len(sites := spread_out(sheet, merit, count, max(spacing, 3))) < count and spacing > 3:
        spacing *= 0.85
    return sites
