"""Where on Earth a map lies."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyproj
from numpy.typing import ArrayLike, NDArray

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.scenario.problems import quoted

METRES_PER_HEX = 100

Reals = NDArray[np.float64]
Box = tuple[float, float, float, float]  # the least x and y, then the greatest

_NUMBER = r"\d{1,3}(?:\.\d{1,20})?"
_ANGLE = (
    rf"([-+NSEW]?)\s*({_NUMBER})\s*(?:[°º]\s*(?:({_NUMBER})\s*['\u2032\u2019]\s*"
    rf"(?:({_NUMBER})\s*[\"\u2033\u201d])?)?)?\s*"
)
_BETWEEN = r"\s*[,;/\s]\s*"
_CENTRE = re.compile(rf"{_ANGLE}([NSEW]?){_BETWEEN}{_ANGLE}([NSEW]?)")
# In "N 50.68 E 4.41" the E belongs to the second angle.
_LETTERS_FIRST = re.compile(rf"(?=[NSEW]){_ANGLE}(){_BETWEEN}{_ANGLE}()")

pyproj.network.set_network_enabled(False)  # type: ignore[attr-defined]


def read_centre(text: str) -> tuple[float, float]:
    """A latitude and a longitude, as web maps and encyclopaedias show them."""
    tidy = text[:200].upper().replace("\N{MINUS SIGN}", "-").strip().strip("()[]@").strip()
    if not (found := _LETTERS_FIRST.fullmatch(tidy) or _CENTRE.fullmatch(tidy)):
        raise StradaError(
            f"The centre is {quoted(text)}. Write the latitude and the longitude in degrees, "
            "with decimal points, as in 50.68,4.41. South and west are negative."
        )
    angles, marks = [], []
    for before, degrees, minutes, seconds, after in (found.groups()[:5], found.groups()[5:]):
        size = float(degrees) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
        marks.append({before, after})
        angles.append(-size if marks[-1] & set("-SW") else size)
    is_reversed = marks[0] & set("EW") or marks[1] & set("NS")
    latitude, longitude = angles[::-1] if is_reversed else angles
    if abs(latitude) > 90 >= abs(longitude):
        raise StradaError(
            f"A latitude is at most 90, so latitude and longitude look swapped. "
            f"Write {longitude:g},{latitude:g}."
        )
    if abs(latitude) > 90 or abs(longitude) > 180:
        raise StradaError(
            f"The centre {quoted(text)} is not on Earth. A latitude is from -90 to 90, and a "
            "longitude from -180 to 180."
        )
    return latitude, longitude


@dataclass(frozen=True)
class Site:
    """Points on the map are as ``hexgrid.centre`` gives them: north is up, and a hex 1 across."""

    latitude: float
    longitude: float
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.latitude:.7g},{self.longitude:.7g}"

    @property
    def middle(self) -> tuple[float, float]:
        return (self.width - 1) * hexgrid.COLUMN_PITCH / 2, (self.height - 0.5) / 2

    def box(self, margin: float) -> Box:
        """Round the hexes' centres."""
        x, y = self.middle
        return -margin, -margin, 2 * x + margin, 2 * y + margin

    @cached_property
    def centres(self) -> Reals:
        return hexgrid.centres(self.width, self.height)

    def project(self, longitudes: ArrayLike, latitudes: ArrayLike) -> Reals:
        east, north = self._projection(longitudes, latitudes)
        return np.asarray(np.stack([east, -north], axis=-1) / METRES_PER_HEX + self.middle)

    def degrees(self, points: Reals) -> tuple[Reals, Reals]:
        """Longitudes, then latitudes."""
        east, south = ((points - self.middle) * METRES_PER_HEX).T
        longitudes, latitudes = self._projection(east, -south, inverse=True)
        return longitudes, latitudes

    def outside(self, data: str, bounds: Box, holds_swapped: bool) -> StradaError:
        """``bounds`` are in degrees."""
        west, south, east, north = bounds
        advice = "Check the centre's signs: south and west are negative."
        if holds_swapped:
            swapped = f"{self.longitude:.7g},{self.latitude:.7g}"
            advice = f"Latitude and longitude look swapped. Write {swapped}."
        return StradaError(
            f"The centre {self} is outside {data}, which covers latitude {south:.3f} to "
            f"{north:.3f} and longitude {west:.3f} to {east:.3f}. {advice}"
        )

    @cached_property
    def _projection(self) -> pyproj.Proj:
        return pyproj.Proj(proj="stere", lat_0=self.latitude, lon_0=self.longitude, ellps="WGS84")


def hexes_at(points: Reals) -> NDArray[np.int64]:
    """The column and row under each point, on the map or off it."""
    x, y = points.T
    columns = np.floor(x / hexgrid.COLUMN_PITCH).astype(np.int64) + np.arange(2)[:, None]
    rows = np.rint(y - (columns & 1) / 2).astype(np.int64)
    nearer = np.hypot(columns * hexgrid.COLUMN_PITCH - x, rows + (columns & 1) / 2 - y).argmin(0)
    return np.asarray(np.stack([columns, rows], axis=-1)[nearer, np.arange(len(points))])
