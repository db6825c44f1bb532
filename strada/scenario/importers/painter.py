"""Painting a Tiled map's layers in order, and noticing what the designer cannot have meant."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from strada.hexmap.ground import Terrain
from strada.scenario.importers.imported import Clue, legend_key, unknown_tiles_warning
from strada.scenario.importers.layers import TileLayers
from strada.scenario.importers.legend import Legend
from strada.scenario.importers.meaning import LINES, Meaning
from strada.scenario.importers.stagger import Numbers, Stagger
from strada.scenario.importers.tiled_file import TILE_ID_BITS
from strada.scenario.importers.tiles import NamedTile, TileNames, tile_meaning
from strada.scenario.problems import quoted

Layer = tuple[str, list[tuple[int, Numbers]]]  # its name, and the hexes of each of its tiles

_FEWEST_FILLED = 20  # hexes: on a smaller map, any layer may happen to be full


class _Patch(NamedTuple):
    gid: int
    hexes: Numbers
    tile: NamedTile
    meaning: Meaning | None


class Painter:
    def __init__(
        self, path: Path, canvas: TileLayers, names: TileNames, stagger: Stagger, legend: Legend
    ) -> None:
        self._path, self._canvas, self._names = path, canvas, names
        self._stagger, self._legend = stagger, legend
        self.warnings: dict[str, None] = {}
        self._tiles: dict[str, NamedTile] = {}
        self._unknown: Counter[str] = Counter()

    def paint(self, layers: Sequence[Layer]) -> None:
        """From the bottom up."""
        size = self._canvas.ground.terrain.size
        drawn, beneath = np.zeros(size, bool), np.zeros(size, bool)
        for _, tiles in layers:
            for _, hexes in tiles:
                drawn[hexes] = True
        topmost = np.zeros(size, int)  # the layer that gave each hex its terrain
        painted = []
        for number, (name, tiles) in enumerate(layers):
            is_full = sum(len(hexes) for _, hexes in tiles) == drawn.sum()
            patches = [self._patch(*tile, name, number > 0 and not is_full) for tile in tiles]
            if is_full and beneath.sum() == drawn.sum() >= _FEWEST_FILLED:
                patches = self._without_filler(name, patches)
            for patch in patches:
                self._paint(patch)
                beneath[patch.hexes] = True
                if patch.meaning and patch.meaning.terrain is not None:
                    topmost[patch.hexes] = number
            is_backdrop = is_full and len(patches) == 1
            painted.append([] if is_backdrop else patches)
        for (name, _), patches in zip(layers, painted, strict=True):
            if len(hidden := self._hidden(patches)):
                above = layers[int(np.bincount(topmost[hidden]).argmax())][0]
                self._warn(
                    f"the layer {quoted(name)} lies under {quoted(above)}, which hides "
                    f"{len(hidden)} of its hexes. In Tiled, raise it above that layer."
                )

    def legend_warnings(self, layer_names: Sequence[str]) -> list[str]:
        legend, tiles = self._legend, self._tiles.values()
        clues = {key: self._clue(self._tiles[key]) for key in self._unknown}
        names = {name for tile in tiles for name in (tile.key, *tile.names)}
        properties = {name for tile in tiles for name in tile.properties}
        default = legend.terrains[legend.unknown]
        return [
            *unknown_tiles_warning(self._path, self._unknown, default, clues),
            *legend.unmatched(names, layer_names, properties),
        ]

    def _warn(self, text: str) -> None:
        self.warnings[f"{self._path.name}: {text}"] = None

    def _patch(self, gid: int, hexes: Numbers, layer: str, overlay: bool) -> _Patch:
        tile, faults = self._names[gid & TILE_ID_BITS], list[str]()
        self._tiles[tile.key] = tile
        meaning = tile_meaning(tile, layer, overlay, self._legend, faults)
        for fault in faults:
            self._warn(f"ignored on tile {tile.key!r}: {fault}")
        return _Patch(gid, hexes, tile, meaning)

    def _without_filler(self, layer: str, patches: list[_Patch]) -> list[_Patch]:
        """A full layer of features has no gaps, so its commonest tile stands for nothing here."""
        counts: Counter[str] = Counter()
        for patch in patches:
            counts[patch.tile.key] += len(patch.hexes)
        ((key, count),) = counts.most_common(1)
        tile, meaning = next((p.tile, p.meaning) for p in patches if p.tile.key == key)
        if (
            2 * count <= counts.total()
            or meaning is None
            or (meaning.terrain is None and not any(getattr(meaning, line) for line in LINES))
            or self._legend.tile((key, *tile.names))
            or any(p.meaning and p.meaning.terrain == Terrain.CLEAR for p in patches)
        ):
            return patches
        self._warn(
            f"the tile {key!r} fills the layer {quoted(layer)}, so it is taken for filler and "
            f"left out. If it is meant, add '{legend_key(key)}: {self._word(meaning)}' to a "
            "legend's tiles."
        )
        return [patch for patch in patches if patch.tile.key != key]

    def _paint(self, patch: _Patch) -> None:
        meaning, stagger = patch.meaning or Meaning(), self._stagger
        self._canvas.paint(patch.hexes, meaning)
        if patch.meaning is None:
            self._unknown[patch.tile.key] += len(patch.hexes)
        for line in LINES:
            sides = getattr(meaning, line)
            for side in sides if isinstance(sides, tuple) else ():
                if side in stagger.sides:
                    self._canvas.paint_side(patch.hexes, stagger.direction(side, patch.gid), line)
                else:
                    fault = f"These hexes have no {side} side, only {', '.join(stagger.sides)}."
                    self._warn(f"ignored on tile {patch.tile.key!r}: {fault}")

    def _hidden(self, patches: list[_Patch]) -> Numbers:
        """The hexes of a layer's features that now show other terrain, if that is most of them."""
        terrain = self._canvas.ground.terrain.reshape(-1)
        features = [
            (p.hexes, p.meaning.terrain) for p in patches if p.meaning and p.meaning.terrain
        ]
        hidden = [
            hexes[~np.isin(terrain[hexes], (kind, Terrain.BRIDGE))] for hexes, kind in features
        ]
        is_most = 2 * sum(map(len, hidden)) > sum(len(hexes) for hexes, _ in features)
        return np.concatenate(hidden) if is_most else np.zeros(0, np.int64)

    def _clue(self, tile: NamedTile) -> Clue:
        if (meaning := self._legend.guess(tile.tileset_names)) and meaning != Meaning(
            Terrain.CLEAR
        ):
            return Clue(self._word(meaning), ", if it is what its tileset is called")
        return Clue("", f", called {quoted(tile.names[0])}" if tile.names else "")

    def _word(self, meaning: Meaning) -> str:
        if meaning.terrain is not None:
            return self._legend.terrains[meaning.terrain]
        return next((line for line in LINES if getattr(meaning, line)), "ignore")
