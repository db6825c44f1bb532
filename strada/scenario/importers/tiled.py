"""Maps drawn in Tiled."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from strada.errors import StradaError
from strada.hexmap.hexgrid import Hex
from strada.scenario.importers import limits
from strada.scenario.importers.imported import ImportedMap
from strada.scenario.importers.layers import MOST_NAMES, TileLayers
from strada.scenario.importers.legend import Legend
from strada.scenario.importers.meaning import Meaning
from strada.scenario.importers.painter import Painter
from strada.scenario.importers.stagger import Numbers, Stagger, cell_under
from strada.scenario.importers.tiled_file import TiledFile, TileLayer
from strada.scenario.importers.tiles import TileNames

_MOST_WARNINGS = 20
_SIDE_OF_POINT = {"attacker": 1, "defender": 2}


class _Frame:
    """Where cells fall on the ground. An infinite map is cropped to what is drawn."""

    def __init__(self, file: TiledFile, layers: list[TileLayer]) -> None:
        self.stagger = Stagger.of(file.map)
        if file.map.infinite:
            drawn = [(layer.x, layer.y) for layer in layers]
        else:
            y, x = np.indices((file.map.height, file.map.width), np.int32).reshape(2, -1)
            drawn = [(x, y)]
        if not layers or not len(drawn[0][0]):
            raise StradaError(f"{file.path}: the map holds no tiles. Paint some terrain first.")
        self._first_line = min(int(cells[self.stagger.pointy].min()) for cells in drawn)
        self._first_row = 0
        extents = [
            (columns.max(), rows.min(), rows.max())
            for columns, rows in (self.hexes(x, y) for x, y in drawn)
        ]
        last_columns, first_rows, last_rows = zip(*extents, strict=True)
        self._first_row = int(min(first_rows))
        self.width = int(max(last_columns)) + 1
        self.height = int(max(last_rows)) - self._first_row + 1

    def hexes(self, x: ArrayLike, y: ArrayLike) -> tuple[Numbers, Numbers]:
        wide = np.asarray(x, np.int64), np.asarray(y, np.int64)
        columns, rows = self.stagger.hexes(*wide, self._first_line)
        return columns, rows - self._first_row


def import_tiled(path: Path, text: str, legend: Legend) -> ImportedMap:
    file = TiledFile(path, text)
    layers = [each for each in file.layers if len(each.x) and legend.layer(each.name) != Meaning()]
    frame = _Frame(file, layers)
    limits.check_size(path, frame.width, frame.height)

    canvas = TileLayers(frame.width, frame.height, legend)
    variety = 0
    for layer in layers:
        variety += len(np.unique(layer.gids))
        limits.check_variety(path, variety)
    painter = Painter(path, canvas, TileNames(file.tilesets), frame.stagger, legend)
    painter.paint([(layer.name, list(_hexes_by_tile(layer, frame))) for layer in layers])

    starts = {}
    for name, at in _named_points(file, frame):
        if name.casefold() not in _SIDE_OF_POINT:
            canvas.name(at, name)
        elif canvas.ground.contains(at):
            starts[_SIDE_OF_POINT[name.casefold()]] = at
    warnings = [*file.warnings, *painter.warnings][:_MOST_WARNINGS]
    warnings += painter.legend_warnings([layer.name for layer in file.layers])
    return ImportedMap(canvas.finish(legend.empty), tuple(warnings), starts)


def _hexes_by_tile(layer: TileLayer, frame: _Frame) -> Iterator[tuple[int, Numbers]]:
    columns, rows = frame.hexes(layer.x, layer.y)
    inside = np.flatnonzero(
        (columns >= 0) & (columns < frame.width) & (rows >= 0) & (rows < frame.height)
    )
    order = inside[np.argsort(layer.gids[inside], kind="stable")]
    gids, firsts = np.unique(layer.gids[order], return_index=True)
    numbers = (rows * frame.width + columns)[order]
    return zip(gids.tolist(), np.split(numbers, firsts[1:]), strict=False)


def _named_points(file: TiledFile, frame: _Frame) -> Iterator[tuple[str, Hex]]:
    points = [
        (point.name.strip(), x + point.x, y + point.y)
        for layer, x, y in file.map.walk()
        for point in layer.objects
        if point.point and point.name
    ]
    for name, x, y in points[:MOST_NAMES]:
        column, row = frame.hexes(*cell_under(file.map, x, y))
        yield name, (int(column), int(row))
