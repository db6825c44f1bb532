"""Woods, marshes, villages, farms and earthworks."""

import numpy as np

from strada.ground.map import Hexside, Terrain
from strada.scenario.generator.field import Mask, Reals, Sheet, spread_out
from strada.scenario.generator.names import PlaceNames


def grow_cover(sheet: Sheet, rng: np.random.Generator, heights: Reals, kept_open: Mask) -> None:
    """Marsh lies low and by water; woods and scrub favour the slopes."""
    slope = (abs(heights[sheet.beyond] - heights[:, None]) * sheet.on_map).max(axis=1)
    slope = slope / (slope.mean() + 1e-9)
    wet = sheet.has(Hexside.STREAM | Hexside.RIVER) | sheet.touching(sheet.terrain == Terrain.WATER)
    boggy = sheet.noise(rng, 9) - 0.4 * sheet.levels - slope + 2 * wet + sheet.touching(wet)
    wooded = sheet.noise(rng, rng.uniform(8, 14)) + 0.55 * sheet.noise(rng, 4) + 0.3 * slope
    for terrain, liking, share in (
        (Terrain.MARSH, boggy, rng.uniform(-0.01, 0.03)),
        (Terrain.FOREST, wooded, rng.uniform(0.06, 0.22)),
        (Terrain.ROUGH, sheet.noise(rng, 7) + slope, rng.uniform(0.01, 0.06)),
    ):
        suited = liking > np.quantile(liking, 1 - max(share, 0))
        sheet.terrain[suited & (sheet.terrain == Terrain.CLEAR) & ~kept_open] = terrain


def settle(
    sheet: Sheet, rng: np.random.Generator, names: PlaceNames, room: Mask, approaches: Mask
) -> list[int]:
    """Builds and names villages and farms. Gives the villages' centres."""
    inland = room & ~sheet.touching(sheet.rim)
    free = sheet.terrain == Terrain.CLEAR
    merit = rng.random(sheet.size) + 0.15 * sheet.has(Hexside.STREAM) + 0.3 * approaches
    count = max(2, round(sheet.size / rng.uniform(100, 160)))
    centres = spread_out(sheet, np.where(inland & free, merit, -np.inf), count, 7)
    for centre in centres:
        same_bank = sheet.on_map[centre] & (sheet.sides[centre] & Hexside.RIVER == 0)
        around = rng.permutation(sheet.beyond[centre, same_bank])
        houses = [centre, *around[(free & room)[around]][: rng.integers(0, 4)]]
        sheet.terrain[houses] = Terrain.VILLAGE
        sheet.ground.places[names.invent()] = sheet.ground.hex(centre)

    near_village = sheet.touching(sheet.touching(sheet.terrain == Terrain.VILLAGE))
    lonely = inland & (sheet.terrain == Terrain.CLEAR) & ~near_village & ~approaches
    merit = np.where(lonely, rng.random(sheet.size), -np.inf)
    for farm in spread_out(sheet, merit, round(sheet.size / rng.uniform(180, 400)), 6):
        sheet.terrain[farm] = Terrain.FARM
        sheet.ground.places[f"{names.invent()} Farm"] = sheet.ground.hex(farm)
    return centres


def prominence(sheet: Sheet) -> Reals:
    """Levels above the country round about."""
    around = sheet.levels.astype(float)
    for _ in range(8):
        around = (around[sheet.beyond] * sheet.on_map).sum(axis=1) / sheet.on_map.sum(axis=1)
    return np.asarray(sheet.levels - around)


def dig_earthworks(
    sheet: Sheet, rng: np.random.Generator, names: PlaceNames, position: Mask
) -> None:
    """On rising ground in the defender's position."""
    open_ground = (sheet.terrain == Terrain.CLEAR) & ~sheet.has(Hexside.ROAD)
    open_ground &= ~sheet.touching(np.isin(sheet.terrain, (Terrain.VILLAGE, Terrain.FARM)))
    merit = np.where(position & open_ground, prominence(sheet) + rng.random(sheet.size), -np.inf)
    for site in spread_out(sheet, merit, rng.integers(0, 2 + position.sum() // 35).item(), 4):
        sheet.terrain[site] = Terrain.EARTHWORK
        sheet.ground.places[f"{names.invent()} Redoubt"] = sheet.ground.hex(site)


def name_landmarks(sheet: Sheet, names: PlaceNames, room: Mask) -> None:
    """The hilltops, and the hearts of the larger woods."""
    unnamed = room & ~sheet.rim
    for at in sheet.ground.places.values():
        unnamed &= sheet.away_from(sheet.ground.number(at)) > 2.5
    forest = sheet.terrain == Terrain.FOREST
    thickness = forest.astype(float)
    for _ in range(2):
        thickness = forest * (thickness[sheet.beyond] * sheet.on_map).mean(axis=1)
    summit = ~forest & (sheet.levels[:, None] >= sheet.levels[sheet.beyond]).all(axis=1)
    for noun, merit, least in (
        ("Hill", prominence(sheet) * summit, 0.7),
        ("Wood", thickness, 0.55),
    ):
        merit = np.where(unnamed & (merit > least), merit, -np.inf)
        for site in spread_out(sheet, merit, 1 + sheet.size // 300, 8):
            sheet.ground.places[f"{names.invent()} {noun}"] = sheet.ground.hex(site)
