"""Real ground, from OpenStreetMap and elevation data. Importing this loads GDAL and PROJ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from strada.errors import StradaError
from strada.hexmap.ground import Ground, Terrain
from strada.scenario.generator.battle import SHORTEST_SIDE
from strada.scenario.importers.legend import Legend, load_legend
from strada.scenario.real_ground.courses import Banks, lay_hexsides, lay_roads
from strada.scenario.real_ground.extract import read_extract
from strada.scenario.real_ground.heights import levels_of, read_heights
from strada.scenario.real_ground.land_cover import lay_terrain, name_places
from strada.scenario.real_ground.site import Site, read_centre
from strada.scenario.schema import LONGEST_SIDE
from strada.scenario.values import tidy_name

__all__ = ["RealGround", "Site", "import_ground", "read_centre"]

_OSM_CREDIT = "Map data © OpenStreetMap contributors, under the ODbL (openstreetmap.org/copyright)."


@dataclass(frozen=True)
class RealGround:
    ground: Ground
    warnings: tuple[str, ...]
    credit: str  # sentences that must stay with the map
    lowest: float | None  # the height of level 0, in metres above the sea


def import_ground(
    site: Site,
    osm: Path | None = None,
    elevation: Sequence[Path] = (),
    legend_path: Path | None = None,
) -> RealGround:
    """Either source may be left out."""
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (site.width, site.height)):
        raise StradaError(
            f"Each side of a map is {SHORTEST_SIDE} to {LONGEST_SIDE} hexes of 100 m, "
            f"so it cannot be {site.width}x{site.height}."
        )
    legend = load_legend("osm", legend_path)
    ground = Ground.blank(site.width, site.height)
    ground.terrain[:] = legend.unknown
    warnings: list[str] = []
    heights = read_heights(elevation, site) if elevation else None
    is_mapped = osm is not None and _lay_extract(ground, osm, site, legend, warnings)
    if heights and not is_mapped:
        ground.terrain[heights.sea()] = Terrain.WATER
    water = ground.terrain == Terrain.WATER
    if water.all():
        raise StradaError(f"The map around {site} is all sea or lake. Move the centre on to land.")
    if osm and not is_mapped:
        raise StradaError(
            f"{osm}: this extract has nothing on the map around {site}. That may be all sea, or "
            "outside the extract. Check the centre, or leave out --osm."
        )
    credits = [_OSM_CREDIT] if osm else []
    lowest = None
    if heights:
        levels, step, lowest = levels_of(heights, water, site, legend.metres_per_level, warnings)
        ground = replace(ground, elevation=levels, metres_per_level=step)
        credits.append(f"Heights from {', '.join(map(tidy_name, heights.sources[:10]))}.")
    return RealGround(ground, tuple(warnings), " ".join(credits), lowest)


def _lay_extract(
    ground: Ground, path: Path, site: Site, legend: Legend, warnings: list[str]
) -> bool:
    """Whether the extract has anything there."""
    extract = read_extract(path, site, legend)
    banks = Banks(extract.features, site)
    lay_terrain(ground, extract, site)
    lay_hexsides(ground, extract.features, site)
    name_places(ground, extract, banks, legend)
    lay_roads(ground, extract.features, site, banks)

    (west, south, east, north), (longitudes, latitudes) = extract.bounds, site.degrees(site.centres)
    inside = (
        (west <= longitudes) & (longitudes <= east) & (south <= latitudes) & (latitudes <= north)
    )
    if (beyond := 1 - np.mean(inside)) >= 0.05:
        warnings.append(
            f"About {beyond:.0%} of the map lies beyond {path.name}, and is left bare. "
            "Use a larger extract, or a smaller size."
        )
    tags = {each.label.tag for each in (*extract.features, *extract.coasts)}
    warnings += legend.unmatched(tags)
    return bool(extract.features) or bool((ground.terrain != legend.unknown).any())
