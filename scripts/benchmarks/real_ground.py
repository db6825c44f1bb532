"""How fast and how faithful is a map of real ground, and does the script win on it?

FOLDER holds an OpenStreetMap extract and zipped SRTM tiles. The checks read them again without
Strada's importer, and --picture draws them beside the map.
"""

import argparse
import io
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import networkx as nx
import numpy as np
import osmium
from matplotlib.figure import Figure
from PIL import Image

from strada.battle.setup import prepare
from strada.evaluation.paired import evaluate
from strada.hexmap import hexgrid
from strada.hexmap.ground import Hexside
from strada.players.names import load_player
from strada.render import save_deployment
from strada.scenario.load import load_scenario

# All that `strada new` does but the trial games, in a process of its own. It needs Linux.
MAKE = """
import json, sys
from pathlib import Path
from strada.battle.setup import prepare
from strada.scenario.load import scenario_from_document
from strada.scenario.new_battle import Sources, new_battle
from strada.scenario.writer import document_to_yaml
out, osm, tiles, centre, size = json.loads(sys.argv[1])
sources = Sources(osm=Path(osm), elevation=tuple(map(Path, tiles)), centre=centre, size=size)
document = new_battle(sources).document
prepare(scenario_from_document(document))
Path(out).write_text(document_to_yaml(document), "utf-8")
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(f"peak memory: {int(peak.split()[1]) / 1024:.0f} MB")
"""
METRES_PER_DEGREE = 111_230  # of latitude, in central Europe
COLOURS = {"forest": "#7aa35f", "wood": "#7aa35f", "residential": "#d9a08a", "water": "#7fb2d9"}
LINES = {"river": ("#1560b0", 2), "stream": ("#4a90d0", 0.7), "motorway": ("#999999", 1.5)}
LINES |= dict.fromkeys(("primary", "secondary", "tertiary", "unclassified"), ("#6b4a22", 1))


class Sheet:
    """A flat Earth round the centre, which is within a few metres over a battlefield."""

    def __init__(self, centre: str, width: int, height: int) -> None:
        self.centre = np.array([float(part) for part in centre.split(",")])
        self.middle = np.array([(width - 1) * hexgrid.COLUMN_PITCH, height - 0.5]) / 2
        self.scale = np.array([np.cos(np.radians(self.centre[0])) * 1.003, -1])
        self.scale *= METRES_PER_DEGREE / 100

    def point(self, latitude, longitude):
        offset = np.stack([longitude - self.centre[1], latitude - self.centre[0]], axis=-1)
        return offset * self.scale + self.middle

    def degrees(self, points):
        return (((points - self.middle) / self.scale)[..., ::-1] + self.centre).T


def srtm_heights(tiles: list[Path], latitudes, longitudes):
    """Of the nearest cells."""
    heights = np.full(latitudes.shape, np.nan)
    for tile in tiles:
        with zipfile.ZipFile(tile) as archive:
            cells = np.frombuffer(archive.read(archive.namelist()[0]), ">i2")
        last = round(len(cells) ** 0.5) - 1
        north, south, east, west = re.match(r"(.)(\d\d)(.)(\d{3})", tile.name).groups()
        south, west = int(south) * (-1) ** (north == "S"), int(west) * (-1) ** (east == "W")
        on = (np.floor(latitudes) == south) & (np.floor(longitudes) == west)
        rows, columns = (south + 1 - latitudes[on]) * last, (longitudes[on] - west) * last
        heights[on] = cells[(np.rint(rows) * (last + 1) + np.rint(columns)).astype(int)]
    return np.where(heights == -32768, np.nan, heights)


def padded(osm: Path, nodes: int, folder: Path) -> Path:
    """With woods of ten nodes each, a degree to the north."""
    rng, first = np.random.default_rng(0), 10**10
    with osmium.SimpleWriter(path := folder / "padded.osm.pbf") as writer:
        for node in osmium.FileProcessor(osm, osmium.osm.NODE):
            writer.add(node)
            longitude, latitude = node.lon, node.lat + 1
        for number in range(first, first + nodes):
            at = longitude + rng.random() / 2, latitude + rng.random() / 2
            writer.add_node(osmium.osm.mutable.Node(id=number, location=at))
        osmium.apply(osmium.io.Reader(osm, osmium.osm.WAY), writer)
        for number in range(first, first + nodes, 10):
            ring = [*range(number, number + 10), number]
            writer.add_way(osmium.osm.mutable.Way(id=number, nodes=ring, tags={"natural": "wood"}))
        osmium.apply(osmium.io.Reader(osm, osmium.osm.RELATION), writer)
    print(f"{nodes:,} more nodes: an extract of {path.stat().st_size / 1e6:.0f} MB")
    return path


def river_pieces(ground) -> int:
    graph = nx.Graph()
    for row, column, side in np.argwhere(ground.hexsides & Hexside.RIVER.value).tolist():
        corners = hexgrid.corners((column, row))
        graph.add_edge(corners[side], corners[(side + 1) % 6])
    return nx.number_connected_components(graph)


def draw(scenario, osm: Path, tiles: list[Path], sheet: Sheet, out: Path) -> None:
    figure = Figure((13, 13 * sheet.middle[1] / sheet.middle[0]))
    axes = figure.add_axes((0, 0, 1, 1))
    x, y = np.meshgrid(*(np.arange(0, 2 * half, 0.9) for half in sheet.middle), indexing="ij")
    heights = srtm_heights(tiles, *sheet.degrees(np.stack([x, y], axis=-1))).T
    axes.contourf(x, y, heights, 16, cmap="copper_r", alpha=0.3)
    for each in osmium.FileProcessor(osm).with_areas():
        kinds = {tag.v for tag in each.tags}
        if each.is_node() and each.tags.get("place") in ("village", "hamlet"):
            at = sheet.point(each.lat, each.lon)
            axes.annotate(each.tags.get("name", ""), at, ha="center", parse_math=False)
        elif each.is_area() and (found := kinds & COLOURS.keys()):
            for ring in each.outer_rings():
                points = sheet.point(*np.array([(n.lat, n.lon) for n in ring]).T)
                axes.fill(*points.T, color=COLOURS[min(found)], lw=0, alpha=0.8)
        elif each.is_way() and (found := kinds & LINES.keys()):
            known = np.reshape([(n.lat, n.lon) for n in each.nodes if n.location.valid()], (-1, 2))
            colour, width = LINES[min(found)]
            axes.plot(*sheet.point(*known.T).T, color=colour, lw=width)
    axes.set(xlim=(0, 2 * sheet.middle[0]), ylim=(2 * sheet.middle[1], 0))
    figure.savefig(source := io.BytesIO())
    save_deployment(scenario, out)
    halves = [Image.open(each).convert("RGB") for each in (source, out)]
    halves[1].thumbnail((10_000, halves[0].height))
    both = Image.new("RGB", (sum(half.width for half in halves), halves[0].height), "white")
    both.paste(halves[0])
    both.paste(halves[1], (halves[0].width, 0))
    both.save(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--centre", default="50.014,11.532")
    parser.add_argument("--size", default="72x70")
    parser.add_argument("--pairs", type=int, default=200, help="against idle; 0 plays none")
    parser.add_argument("--picture", type=Path, metavar="OUT.png")
    parser.add_argument(
        "--padding", type=int, default=0, metavar="NODES", help="add so many, far off the map"
    )
    options = parser.parse_args()
    osm, tiles = min(options.folder.glob("*.pbf")), sorted(options.folder.glob("*.hgt.zip"))

    with tempfile.TemporaryDirectory() as scratch:
        extract = padded(osm, options.padding, Path(scratch)) if options.padding else osm
        out, began = f"{scratch}/battle.yaml", time.perf_counter()
        wishes = [out, str(extract), list(map(str, tiles)), options.centre, options.size]
        subprocess.run([sys.executable, "-c", MAKE, json.dumps(wishes)], check=True)
        wall, used = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
        scenario = load_scenario(out)
    print(f"{wall:.1f} s, {used.ru_utime + used.ru_stime:.1f} s of CPU, without the trial games")

    ground = scenario.ground
    sheet = Sheet(options.centre, ground.width, ground.height)
    centres = np.array([hexgrid.centre(ground.hex(n)) for n in range(ground.terrain.size)])
    truth = srtm_heights(tiles, *sheet.degrees(centres))
    correlation = np.corrcoef(truth[~np.isnan(truth)], ground.elevation.ravel()[~np.isnan(truth)])
    print(f"heights: correlation {correlation[0, 1]:.4f}, {ground.metres_per_level:g} m a level")
    misses = {
        node.tags["name"]: hexgrid.distance(at, ground.places.get(node.tags["name"], (999, 999)))
        for node in osmium.FileProcessor(osm, osmium.osm.NODE)
        if node.tags.get("place") == "village" and "name" in node.tags
        if ground.contains(at := hexgrid.hex_at(*sheet.point(node.lat, node.lon)))
    }
    print(f"{len(misses)} villages, the furthest {max(misses.values())} hexes from its place")
    river = ground.hexsides[ground.hexsides & Hexside.RIVER.value != 0]
    bridges, fords = (
        (river & kind.value != 0).sum() // 2 for kind in (Hexside.BRIDGE, Hexside.FORD)
    )
    print(f"rivers: {river_pieces(ground)} pieces, {bridges} bridges, {fords} fords")
    if options.picture:
        draw(scenario, osm, tiles, sheet, options.picture)
    if options.pairs:
        players = load_player("scripted"), load_player("idle")
        rate = evaluate(prepare(scenario), *players, options.pairs).win_rate
        print(f"scripted against idle, {options.pairs} pairs: {rate.mean:.1%}")


if __name__ == "__main__":
    main()
