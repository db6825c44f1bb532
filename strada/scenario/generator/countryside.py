"""Woods, marshes, villages, farms and earthworks."""

import numpy as np

from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.generator.field import GroundArrays, Mask, Reals, spread_out
from strada.scenario.generator.names import PlaceNames


def grow_cover(
    arrays: GroundArrays, rng: np.random.Generator, heights: Reals, kept_open: Mask
) -> None:
    """Marsh lies low and by water; woods and scrub favour the slopes."""
    slope = (abs(heights[arrays.beyond] - heights[:, None]) * arrays.on_map).max(axis=1)
    slope = slope / (slope.mean() + 1e-9)
    wet = arrays.has(Hexside.STREAM | Hexside.RIVER) | arrays.touching(
        arrays.terrain == Terrain.WATER
    )
    boggy = arrays.noise(rng, 9) - 0.4 * arrays.levels - slope + 2 * wet + arrays.touching(wet)
    wooded = arrays.noise(rng, rng.uniform(8, 14)) + 0.55 * arrays.noise(rng, 4) + 0.3 * slope
    for terrain, liking, share in (
        (Terrain.MARSH, boggy, rng.uniform(-0.01, 0.03)),
        (Terrain.FOREST, wooded, rng.uniform(0.06, 0.22)),
        (Terrain.ROUGH, arrays.noise(rng, 7) + slope, rng.uniform(0.01, 0.06)),
    ):
        suited = liking > np.quantile(liking, 1 - max(share, 0))
        arrays.terrain[suited & (arrays.terrain == Terrain.CLEAR) & ~kept_open] = terrain


def settle(
    arrays: GroundArrays,
    rng: np.random.Generator,
    names: PlaceNames,
    room: Mask,
    approaches: Mask,
    sparseness: float,
) -> list[int]:
    """Builds and names villages and farms. Gives the villages' centres."""
    inland = room & ~arrays.touching(arrays.rim)
    free = arrays.terrain == Terrain.CLEAR
    merit = rng.random(arrays.size) + 0.15 * arrays.has(Hexside.STREAM) + 0.3 * approaches
    count = max(2, round(arrays.size / rng.uniform(100, 160) / sparseness))
    centres = spread_out(arrays, np.where(inland & free, merit, -np.inf), count, 7)
    for centre in centres:
        build_village(arrays, rng, names, centre, free & room)

    near_village = arrays.touching(arrays.touching(arrays.terrain == Terrain.VILLAGE))
    lonely = inland & (arrays.terrain == Terrain.CLEAR) & ~near_village & ~approaches
    merit = np.where(lonely, rng.random(arrays.size), -np.inf)
    for farm in spread_out(
        arrays, merit, round(arrays.size / rng.uniform(180, 400) / sparseness), 6
    ):
        build_farm(arrays, names, farm)
    return centres


def build_village(
    arrays: GroundArrays, rng: np.random.Generator, names: PlaceNames, centre: int, free: Mask
) -> None:
    same_bank = arrays.on_map[centre] & (arrays.sides[centre] & Hexside.RIVER == 0)
    around = rng.permutation(arrays.beyond[centre, same_bank])
    arrays.terrain[[centre, *around[free[around]][: rng.integers(0, 4)]]] = Terrain.VILLAGE
    arrays.ground.places[names.invent()] = arrays.ground.hex(centre)


def build_farm(arrays: GroundArrays, names: PlaceNames, site: int) -> None:
    arrays.terrain[site] = Terrain.FARM
    arrays.ground.places[f"{names.invent()} Farm"] = arrays.ground.hex(site)


def prominence(arrays: GroundArrays) -> Reals:
    """Levels above the country round about."""
    around = arrays.levels.astype(float)
    for _ in range(8):
        around = (around[arrays.beyond] * arrays.on_map).sum(axis=1) / arrays.on_map.sum(axis=1)
    return np.asarray(arrays.levels - around)


def dig_earthworks(
    arrays: GroundArrays, rng: np.random.Generator, names: PlaceNames, position: Mask
) -> None:
    """On rising ground in the defender's position."""
    open_ground = (arrays.terrain == Terrain.CLEAR) & ~arrays.has(Hexside.ROAD)
    open_ground &= ~arrays.touching(np.isin(arrays.terrain, (Terrain.VILLAGE, Terrain.FARM)))
    merit = np.where(position & open_ground, prominence(arrays) + rng.random(arrays.size), -np.inf)
    for site in spread_out(arrays, merit, rng.integers(0, 2 + position.sum() // 35).item(), 4):
        arrays.terrain[site] = Terrain.EARTHWORK
        arrays.ground.places[f"{names.invent()} Redoubt"] = arrays.ground.hex(site)


def name_landmarks(arrays: GroundArrays, names: PlaceNames, room: Mask) -> None:
    """The hilltops, and the hearts of the larger woods."""
    unnamed = room & ~arrays.rim
    for at in arrays.ground.places.values():
        unnamed &= arrays.away_from(arrays.ground.number(at)) > 2.5
    forest = arrays.terrain == Terrain.FOREST
    thickness = forest.astype(float)
    for _ in range(2):
        thickness = forest * (thickness[arrays.beyond] * arrays.on_map).mean(axis=1)
    summit = ~forest & (arrays.levels[:, None] >= arrays.levels[arrays.beyond]).all(axis=1)
    for noun, merit, least in (
        ("Hill", prominence(arrays) * summit, 0.7),
        ("Wood", thickness, 0.55),
    ):
        merit = np.where(unnamed & (merit > least), merit, -np.inf)
        for site in spread_out(arrays, merit, 1 + arrays.size // 300, 8):
            arrays.ground.places[f"{names.invent()} {noun}"] = arrays.ground.hex(site)
