"""Placing labels beside their subjects without covering each other."""

from dataclasses import replace

from strada.render import palette
from strada.render.fonts import shortened, text_width
from strada.render.shapes import Box, Point, Text

_LONGEST = 20  # times the letters' size
_GAPS = (0.45, 0.7, 0.95, 1.2, 1.45, 1.95)  # from a label to its subject
_PRECIOUS = 100  # how much worse it is to cover a figure than anything else
# Below first, then above, beside, and on the diagonals.
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8))


class Labeller:
    def __init__(self, bounds: Box) -> None:
        self._bounds = bounds
        self._taken: dict[tuple[int, int], list[tuple[Box, float]]] = {}

    def reserve(self, at: Point, radius: float) -> None:
        self._take((at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius))

    def protect(self, figure: Text) -> None:
        """A block that is partly covered can still be read, and a number cannot."""
        self._take(_box(figure), _PRECIOUS)

    def label(
        self, at: Point, text: str, size: float, colour: str = palette.INK, face: str = "plain"
    ) -> Text:
        text = shortened(text, _LONGEST * size, size, face)
        label = Text((0, 0), text, size, colour, face=face, halo=palette.PAPER)
        _, _, half_width, half_height = _box(label)
        left, top, right, bottom = self._bounds
        options: list[tuple[float, int, Point, Box]] = []
        for gap in _GAPS:
            for east, south in _SIDES:
                x, y = at[0] + east * (gap + half_width), at[1] + south * (gap + half_height)
                x = max(min(x, right - half_width - 0.1), left + half_width + 0.1)
                y = max(min(y, bottom - half_height), top + half_height)
                box = (x - half_width, y - half_height, x + half_width, y + half_height)
                options.append((self._overlap(box) + 0.1 * gap, len(options), (x, y), box))
        _, _, centre, box = min(options)
        self._take(box)
        return replace(label, at=centre)

    def _take(self, box: Box, weight: float = 1) -> None:
        for cell in _cells(box):
            self._taken.setdefault(cell, []).append((box, weight))

    def _overlap(self, box: Box) -> float:
        return sum(
            weight
            * max(min(box[2], other[2]) - max(box[0], other[0]), 0)
            * max(min(box[3], other[3]) - max(box[1], other[1]), 0)
            for other, weight in sorted(
                {each for cell in _cells(box) for each in self._taken.get(cell, ())}
            )
        )


def _box(text: Text) -> Box:
    (x, y), across, down = text.at, text_width(text.text, text.size, text.face) / 2, 0.6 * text.size
    return x - across, y - down, x + across, y + down


def _cells(box: Box) -> list[tuple[int, int]]:
    left, top, right, bottom = (int(edge // 2) for edge in box)
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
