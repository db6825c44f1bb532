"""The shape of the land: tinted by height, lit from the north-west, with contour lines."""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy import ndimage

from strada.analysis.outlines import outline
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground
from strada.render import palette
from strada.render.shapes import Area, Bitmap, Box, Line, Shape, Strokes, smoothed

_MOST_CONTOURS = 16


def map_box(ground: Ground) -> Box:
    corner = 2 * hexgrid.COLUMN_PITCH / 3
    right = (ground.width - 1) * hexgrid.COLUMN_PITCH + corner
    return -corner, -0.5, right, ground.height - 0.5 * (ground.width == 1)


def relief(ground: Ground) -> list[Shape]:
    levels = np.unique(ground.elevation)[1:]
    contours: list[Line] = []
    for level in levels[:: len(levels) // _MOST_CONTOURS + 1]:
        for patch in patches(ground.elevation >= level, None):
            contours += [[*ring, ring[0]] for ring in (*patch.rings, *patch.holes)]
    return [_shading(ground), Strokes(contours, palette.CONTOUR, 0.02, 0.55)]


def patches(hexes: NDArray[np.bool_], fill: str | None, edge: str | None = None) -> Iterator[Area]:
    """Rounded outlines of the hexes marked by ``[row, column]``. They run on past the map's rim."""
    if not hexes.any():
        return
    rows, columns = np.nonzero(np.pad(hexes, 2, mode="edge"))
    whole = outline(zip((columns - 2).tolist(), (rows - 2).tolist(), strict=True))
    for part in shapely.get_parts(whole):
        holes = [_rounded(ring.coords) for ring in part.interiors]
        yield Area([_rounded(part.exterior.coords)], fill, edge, holes=holes)


def _rounded(corners: Line) -> Line:
    points = np.array(corners)
    middles = (points[1:] + points[:-1]) / 2
    return smoothed([(x, y) for x, y in middles.tolist()], closed=True)


def _shading(ground: Ground) -> Bitmap:
    left, top, right, bottom = box = map_box(ground)
    samples = 8 if ground.terrain.size < 10_000 else 4  # per hex
    x = np.arange(left + 0.5 / samples, right, 1 / samples)
    y = np.arange(top + 0.5 / samples, bottom, 1 / samples)
    columns = np.clip(np.rint(x / hexgrid.COLUMN_PITCH).astype(int), 0, ground.width - 1)
    rows = np.clip(np.rint(y[:, None] - (columns & 1) / 2).astype(int), 0, ground.height - 1)
    levels = ground.elevation[rows, columns].astype(np.float32)
    levels = ndimage.gaussian_filter(levels, 0.5 * samples, mode="nearest")

    lowest, highest = int(ground.elevation.min()), int(ground.elevation.max())
    height = 0.5 + (levels - (lowest + highest) / 2) / max(highest - lowest, 4)
    stops = np.array(
        [ImageColor.getrgb(each) for each in (palette.LOWLAND, palette.MIDLAND, palette.UPLAND)]
    )
    tint = np.stack([np.interp(height, (0, 0.5, 1), channel) for channel in stops.T], axis=-1)
    southward, eastward = np.gradient(levels, 1 / samples)
    light = np.tanh((southward + eastward) * ground.metres_per_level / 12)[..., None]
    lit = tint + np.where(light > 0, (255 - tint) * 0.6, tint * (0.3, 0.28, 0.2)) * light
    return Bitmap(Image.fromarray(lit.round().astype(np.uint8)), box)
