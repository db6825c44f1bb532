"""The height of each hex, and the levels that suit them."""

import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyproj
from numpy.typing import ArrayLike, NDArray
from pyproj.exceptions import ProjError
from rasterio.errors import RasterioError
from rasterio.io import DatasetReader
from rasterio.windows import Window
from scipy import ndimage

from strada.errors import StradaError
from strada.scenario.real_ground.height_files import DEGREES, damaged, height_files
from strada.scenario.real_ground.site import Box, Reals, Site

Mask = NDArray[np.bool_]

_ON_LAND = -500, 9000  # metres: anything else is a void, whatever the file calls it
_CELLS_TO_A_HEX = 4  # each way; a finer grid is thinned as it is read
_MOST_CELLS = 2 * 10**9  # under one map
_FOOT = 0.3048
_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)  # metres to a level
_MOST_LEVELS = 24
_USUAL_STEP = 5
_USUAL_CLIMB = 0.6  # levels from one hex to the next, on average
_SMALLEST_SEA = 30  # hexes
_MOST_NAMED = 6


@dataclass(frozen=True)
class Heights:
    """By ``[row, column]``."""

    metres: Reals  # not a number in a void, or where no file reaches
    covered: Mask
    sources: tuple[str, ...]

    def sea(self) -> Mask:
        """Elevation models give the sea a height of exactly 0."""
        patches, _ = ndimage.label(self.metres == 0)
        return np.asarray((patches > 0) & (np.bincount(patches.ravel())[patches] >= _SMALLEST_SEA))


def read_heights(paths: Sequence[Path], site: Site) -> Heights:
    """Where files overlap, the first that has a height gives it."""
    degrees = site.degrees(site.centres)
    metres, covered = np.full(len(site.centres), np.nan), np.zeros(len(site.centres), bool)
    sources, extents, holds_swapped = dict[str, None](), [], False
    for path in paths:
        with closing(height_files(path)) as grids:
            for grid, system in grids:
                try:
                    to_grid = pyproj.Transformer.from_crs(DEGREES, system, always_xy=True)
                    box: Box = tuple(grid.bounds)
                    extents.append(to_grid.transform_bounds(*box, direction="INVERSE"))
                except ProjError:
                    raise StradaError(f"{path}: its coordinate system is not Earth's.") from None
                holds_swapped |= bool(_cells(grid, to_grid, site.latitude, site.longitude)[1][0])
                cells, inside = _cells(grid, to_grid, *degrees)
                if inside.any():
                    found = _sample(grid, cells[:, inside], path)
                    metres[inside] = np.where(np.isnan(metres[inside]), found, metres[inside])
                    covered |= inside
                    sources["NASA's SRTM" if grid.driver == "SRTMHGT" else path.name] = None
    if not covered.any():
        west, south, east, north = zip(*extents, strict=True)
        bounds: Box = min(west), min(south), max(east), max(north)
        refusal = site.outside("the elevation data", bounds, holds_swapped)
        tiles = "" if holds_swapped else f" In SRTM, this map needs {_tiles(*degrees)}."
        raise StradaError(f"{refusal}{tiles}")
    shape = site.height, site.width
    return Heights(metres.reshape(shape), covered.reshape(shape), tuple(sources))


def levels_of(
    heights: Heights, water: Mask, site: Site, step: float, warnings: list[str]
) -> tuple[NDArray[np.int16], float, float]:
    """The levels, the metres to a level, and the height of level 0. A ``step`` of 0 is chosen."""
    if (lacking := ~heights.covered & ~water).any():
        tiles = _tiles(*site.degrees(site.centres[lacking.ravel()]))
        raise StradaError(
            f"The elevation data misses {lacking.sum():,} hexes of the map. Add the missing tile "
            f"with another --elevation: in SRTM, that is {tiles}. Or choose a smaller --size."
        )
    void = np.isnan(heights.metres)
    if void[~water].all():
        raise StradaError(
            f"The elevation data has only voids around {site}. That is all sea, or a gap in the "
            "survey. Check the centre, or use other data."
        )
    if (share := void[~water].mean()) >= 0.05:
        warnings.append(f"{share:.0%} of the heights are voids, filled in from the ground nearby.")
    metres = _filled(heights.metres)
    step = step or _step_for(metres)
    lowest = step * round(metres.min() / step)
    levels = np.rint((metres - lowest) / step)
    if levels.max() > 999:
        raise StradaError(f"At {step:g} m a level there would be over 999. Raise metres_per_level.")
    return levels.astype(np.int16), step, lowest


def _cells(
    grid: DatasetReader, to_grid: pyproj.Transformer, longitudes: ArrayLike, latitudes: ArrayLike
) -> tuple[Reals, Mask]:
    """Columns and rows in the grid, and which of them it has."""
    x, y = (np.atleast_1d(axis) for axis in to_grid.transform(longitudes, latitudes))
    if to_grid.target_crs and to_grid.target_crs.is_geographic:
        x = (x - grid.bounds.left) % 360 + grid.bounds.left  # across the date line
    a, b, c, d, e, f = (~grid.transform)[:6]
    with np.errstate(invalid="ignore"):
        cells = np.array([a * x + b * y + c, d * x + e * y + f])
    return cells, np.asarray(((cells >= 0) & (cells <= [[grid.width], [grid.height]])).all(0))


def _sample(grid: DatasetReader, cells: Reals, path: Path) -> Reals:
    """Between the four nearest cells that are not voids. Only the part under the map is read."""
    first = np.maximum(np.floor(cells.min(axis=1)) - 1, 0).astype(int)
    size = np.minimum(np.ceil(cells.max(axis=1)) + 1, (grid.width, grid.height)).astype(int) - first
    if math.prod(size.tolist()) > _MOST_CELLS:
        raise StradaError(f"{path}: this grid is too fine. Resample it to cells of 10 m or more.")
    fineness = math.sqrt(size.prod() / cells.shape[1]) / _CELLS_TO_A_HEX
    shape = np.ceil(size / max(fineness, 1)).astype(int)
    try:
        read = grid.read(1, window=Window(*first, *size), out_shape=(*shape[::-1],), masked=True)
    except RasterioError:
        raise damaged(path) from None
    in_feet = any(word in (grid.units[0] or "").lower() for word in ("ft", "foot", "feet"))
    values = read.astype(float).filled(np.nan) * grid.scales[0] + grid.offsets[0]
    values *= _FOOT if in_feet else 1
    known = (values > _ON_LAND[0]) & (values < _ON_LAND[1])
    at = ((cells.T - first) * shape / size - 0.5).T[::-1]
    total, weight = (
        ndimage.map_coordinates(layer, at, order=1, mode="nearest")
        for layer in (np.where(known, values, 0), known.astype(float))
    )
    return np.asarray(total / np.where(weight > 0, weight, np.nan))


def _filled(metres: Reals) -> Reals:
    """A void takes the nearest height, and is then smoothed so that it has no cliffs."""
    void = np.isnan(metres)
    away, nearest = ndimage.distance_transform_edt(void, return_indices=True)
    filled: Reals = metres[tuple(nearest)]
    for _ in range(min(int(4 * away.max() ** 2), 500)):
        filled[void] = ndimage.uniform_filter(filled, 3, mode="nearest")[void]
    return filled


def _step_for(metres: Reals) -> float:
    """The finest that leaves a readable number of levels, and makes no hills of a plain's noise."""
    climb = np.mean([abs(np.diff(metres, axis=axis)).mean() for axis in (0, 1)])
    least = max(np.ptp(metres) / _MOST_LEVELS, min(climb / _USUAL_CLIMB, _USUAL_STEP))
    return next((step for step in _STEPS if step >= least), _STEPS[-1])


def _tiles(longitudes: Reals, latitudes: Reals) -> str:
    corners = np.unique(np.floor([latitudes, longitudes]).astype(int), axis=1).T.tolist()
    return " and ".join(
        f"{'NS'[south < 0]}{abs(south):02}{'EW'[west < 0]}{abs(west):03}.hgt"
        for south, west in corners[:_MOST_NAMED]
    )
