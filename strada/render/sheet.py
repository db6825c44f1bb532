"""The page around a map: title, coordinates, place names and legend."""

from collections.abc import Iterator, Sequence

import numpy as np

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Hex
from strada.render import palette
from strada.render.exits import exit_marks
from strada.render.fonts import shortened, text_width
from strada.render.labels import Labeller
from strada.render.landscape import landscape
from strada.render.relief import map_box
from strada.render.scenery import Scenery
from strada.render.shapes import Drawing, Key, Shape, Text, moved
from strada.scenario.model import Scenario
from strada.scenario.wording import objective_in_brief

_FULL_SIZE = 48  # pixels per hex
_WIDEST = 3200  # pixels
_NARROWEST = 22  # times the unit
_MOST_NOTES = 30


class Sheet:
    """Draw on ``shapes``; add to the foot of the page from the top down; then take ``drawing``."""

    def __init__(
        self, scenario: Scenario, most_pixels: int = _WIDEST, tints: Sequence[Shape] = ()
    ) -> None:
        self.scenario, self.ground = scenario, scenario.ground
        left, top, right, bottom = box = map_box(self.ground)
        self._pixels_per_hex = pixels_per_hex(self.ground, most_pixels)
        # Lettering is measured in this, so that it keeps its size whatever the size of a hex.
        self.unit = unit = _FULL_SIZE / self._pixels_per_hex
        spare = max(_NARROWEST * unit - (right - left), 0) / 2
        self.left, self.right = left - spare, right + spare
        self._top, self.foot = top - 1.5 * unit, bottom + 0.25 * unit
        self.detailed = unit < 1.8
        self.labeller = Labeller(box)
        for at in _landmarks(Scenery.of(self.ground, scenario.rules).looks()):
            self.labeller.reserve(hexgrid.centre(at), 0.3)
        self.shapes: list[Shape] = [
            landscape(self.ground, scenario.rules, self.detailed, tints),
            *exit_marks(scenario),
            *self._coordinates(),
        ]

    def heading(self, title: str, note: str) -> list[Shape]:
        y, unit, width = self._top + 0.6 * self.unit, self.unit, self.right - self.left
        note = shortened(note, 0.7 * width, 0.32 * unit)
        room = width - text_width(note, 0.32 * unit) - unit
        title = shortened(title, room, 0.5 * unit, "place")
        return [
            Text((self.left, y), title, 0.5 * unit, palette.INK, "start", "place"),
            Text((self.right, y), note, 0.32 * unit, palette.INK, "end"),
        ]

    def place_names(self) -> list[Text]:
        """Objectives go first, with their terms. Reserve what they must not cover beforehand."""
        objectives, size = self.scenario.objectives, 0.29 * min(self.unit, 0.4 + 0.6 * self.unit)
        exits = self.scenario.exits
        names = [(o.hex, f"{o.name} ({objective_in_brief(self.scenario, o)})") for o in objectives]
        names += [(each.hex, f"{each.name} (exit)") for each in exits]
        named = {each.name for each in objectives} | {each.name for each in exits}
        for way_out in exits:
            self.labeller.reserve(hexgrid.centre(way_out.hex), 0.55)
        names += [(at, name) for name, at in self.ground.places.items() if name not in named]
        for each in objectives:
            x, y = hexgrid.centre(each.hex)
            self.labeller.reserve((x, y), 0.6)
            self.labeller.reserve((x + 0.5, y - 0.6), 0.25)
        return [
            self.labeller.label(hexgrid.centre(at), name, size, face="place") for at, name in names
        ]

    def add_legend(self, keys: Sequence[Key]) -> None:
        unit, x = self.unit, self.left
        self.foot += 0.72 * unit if keys else 0
        for words, symbol in keys:
            words = shortened(words, 8 * unit, 0.26 * unit)
            width = 1.2 * unit + text_width(words, 0.26 * unit)
            if x + width > self.right + 0.4 * unit:
                x, self.foot = self.left, self.foot + 0.72 * unit
            y = self.foot - 0.3 * unit
            self.shapes += [moved(shape, (x + 0.33 * unit, y), 0.72 * unit) for shape in symbol]
            self.shapes.append(Text((x + 0.8 * unit, y), words, 0.26 * unit, palette.INK, "start"))
            x += width

    def add_notes(self, notes: Sequence[str]) -> None:
        """A line for each, as far as it fits."""
        size = 0.26 * self.unit
        if len(notes) > _MOST_NOTES:
            notes = [*notes[: _MOST_NOTES - 1], f"And {len(notes) - _MOST_NOTES + 1} more."]
        for note in notes:
            self.foot += 1.6 * size
            words = shortened(note, self.right - self.left, size)
            at = self.left, self.foot - size / 2
            self.shapes.append(Text(at, words, size, palette.INK, "start"))

    def drawing(self, overlay: Sequence[Shape] = ()) -> Drawing:
        margin = 0.7 * self.unit
        box = (self.left - margin, self._top, self.right + margin, self.foot + margin / 2)
        return Drawing(box, self._pixels_per_hex, palette.PAPER, [*self.shapes, *overlay])

    def _coordinates(self) -> Iterator[Text]:
        left, top, _, _ = map_box(self.ground)
        step, size = 1 if self.unit < 1.5 else 5, 0.22 * self.unit
        for column in range(0, self.ground.width, step):
            at = column * hexgrid.COLUMN_PITCH, top - size
            yield Text(at, str(column), size, palette.FAINT_INK)
        for row in range(0, self.ground.height, step):
            yield Text((left - size / 2, row), str(row), size, palette.FAINT_INK, "end")


def pixels_per_hex(ground: Ground, most_pixels: int = _WIDEST) -> float:
    """A small map is enlarged to fill the page, and a large one reduced to fit."""
    left, top, right, bottom = map_box(ground)
    filling = _FULL_SIZE * min(max(_NARROWEST / (right - left), 1), 1.5)
    return min(filling, most_pixels / max(right - left, bottom - top))


def _landmarks(ground: Ground) -> list[Hex]:
    """What a label should not hide."""
    kinds = (Terrain.VILLAGE, Terrain.FARM, Terrain.EARTHWORK, Terrain.BRIDGE, Terrain.FORD)
    crossings = (ground.hexsides & (Hexside.BRIDGE | Hexside.FORD).value).any(axis=2)
    return list(
        map(ground.hex, np.flatnonzero(np.isin(ground.terrain, kinds) | crossings).tolist())
    )
