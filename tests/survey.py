"""Small files of real ground, written as their publishers write them."""

import math
import zipfile
from xml.sax.saxutils import quoteattr

import numpy as np

from strada.hexmap import hexgrid

LATITUDE, LONGITUDE = 50.0, 4.5  # on the seam of two SRTM tiles
WIDTH, HEIGHT = 20, 16
CENTRE, SIZE = f"{LATITUDE},{LONGITUDE}", f"{WIDTH}x{HEIGHT}"
_MIDDLE = (WIDTH - 1) * hexgrid.COLUMN_PITCH / 2, (HEIGHT - 0.5) / 2
_HEXES_NORTH, _HEXES_EAST = 1112.29, 716.96  # to a degree, at that latitude


def degrees(x, y):
    """The latitude and longitude of a point on the map, in hexes from the first."""
    return LATITUDE - (y - _MIDDLE[1]) / _HEXES_NORTH, LONGITUDE + (x - _MIDDLE[0]) / _HEXES_EAST


def square(x, y, half):
    corners = [
        (x - half, y - half),
        (x + half, y - half),
        (x + half, y + half),
        (x - half, y + half),
    ]
    return [*corners, corners[0]]


class Osm:
    """Ways that pass through the same point share its node. ``None`` is a node cut away."""

    def __init__(self, first_id=1):
        self.nodes, self.ways, self.relations, self.first_id = {}, [], [], first_id

    def node(self, at, **tags):
        entry = self.nodes.setdefault(at, (self.first_id + len(self.nodes), {}))
        entry[1].update(tags)
        return entry[0]

    def way(self, points, **tags):
        self.ways.append(([10**10 if at is None else self.node(at) for at in points], tags))
        return len(self.ways)

    def relation(self, outer, inner=(), **tags):
        members = [(way, "outer") for way in outer] + [(way, "inner") for way in inner]
        self.relations.append((members, tags | {"type": "multipolygon"}))

    def write(self, path, reach=400):
        def tagged(tags):
            return "".join(f"<tag k={quoteattr(k)} v={quoteattr(v)}/>" for k, v in tags.items())

        (south, west), (north, east) = degrees(-reach, reach), degrees(reach, -reach)
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">']
        lines.append(f'<bounds minlat="{south}" minlon="{west}" maxlat="{north}" maxlon="{east}"/>')
        for at, (number, tags) in self.nodes.items():
            place = 'lat="{:.7f}" lon="{:.7f}"'.format(*degrees(*at))
            lines.append(f'<node id="{number}" {place}>{tagged(tags)}</node>')
        for number, (nodes, tags) in enumerate(self.ways, 1):
            refs = "".join(f'<nd ref="{node}"/>' for node in nodes)
            lines.append(f'<way id="{number}">{refs}{tagged(tags)}</way>')
        for number, (members, tags) in enumerate(self.relations, 1):
            ways = "".join(f'<member type="way" ref="{w}" role="{role}"/>' for w, role in members)
            lines.append(f'<relation id="{number}">{ways}{tagged(tags)}</relation>')
        path.write_text("\n".join([*lines, "</osm>\n"]), "utf-8")
        return path


def valley(first_id=1):
    """A river from north to south, with a road over it, a village, a wood and a motorway."""
    osm = Osm(first_id)
    osm.way([(8 + math.sin(y), y) for y in np.arange(-9, 25, 0.5).tolist()], waterway="river")
    osm.way([(-9, 4.2), (30, 4.2)], highway="secondary")
    osm.way([(-9, 12.2), (30, 12.2)], highway="motorway")
    osm.way(square(3, 9, 2), landuse="forest")
    osm.way(square(13, 5.5, 1), landuse="residential")
    osm.node((13, 5.5), place="village", name="Sart-Dames")
    return osm


def hill(latitudes, longitudes):
    """Metres, on a slope with a summit north-east of the centre."""
    x, y = (longitudes - LONGITUDE) * _HEXES_EAST, (latitudes - LATITUDE) * _HEXES_NORTH
    return 200 + np.clip(y, -30, 30) + 60 * np.exp(-((x - 3) ** 2 + (y - 2) ** 2) / 20)


def srtm_tile(folder, south, heights=hill, zipped=False):
    latitudes, longitudes = np.ogrid[south + 1 : south : 1201j, 4:5:1201j]
    cells = np.rint(heights(latitudes, longitudes) + np.zeros((1201, 1201))).astype(">i2").tobytes()
    path = folder / f"N{south}E004.hgt{'.zip' * zipped}"
    if zipped:
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(path.stem, cells)
    else:
        path.write_bytes(cells)
    return path


def ascii_grid(path, heights=hill):
    step, count = 0.0005, 80
    middles = (np.arange(count) + 0.5 - count / 2) * step
    cells = heights(LATITUDE - middles[:, None], LONGITUDE + middles) + np.zeros((count, count))
    head = f"ncols {count}\nnrows {count}\nxllcorner {LONGITUDE - 0.02}\n"
    head += f"yllcorner {LATITUDE - 0.02}\ncellsize {step}\nNODATA_value -9999"
    np.savetxt(path, cells, "%.2f", header=head, comments="")
    return path
