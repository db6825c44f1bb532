"""A drawing as pixels. Pillow draws hard edges, so it draws large and the result is reduced."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PIL import Image, ImageDraw

from strada.render.fonts import font, printable
from strada.render.shapes import (
    Area,
    Bitmap,
    Discs,
    Drawing,
    Group,
    Line,
    Point,
    Shape,
    Strokes,
    Text,
)

_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}
_LARGE = 2_000_000  # pixels; beyond this, finer edges are not worth their memory


class Canvas:
    """A drawing painted once, over which any number of frames can be made."""

    def __init__(self, drawing: Drawing) -> None:
        width, height = drawing.size
        self._oversize = 3 if width * height < _LARGE else 2
        self._scale = drawing.pixels_per_hex * self._oversize
        self._origin = drawing.box[:2]
        size = width * self._oversize, height * self._oversize
        self._base = Image.new("RGB", size, drawing.background)
        self._paint(self._base, drawing.shapes)

    def image(self, overlay: Sequence[Shape] = ()) -> Image.Image:
        frame = self._base.copy() if overlay else self._base
        self._paint(frame, overlay)
        return frame.reduce(self._oversize)

    def _pixels(self, line: Line) -> list[Point]:
        (left, top), scale = self._origin, self._scale
        return [((x - left) * scale, (y - top) * scale) for x, y in line]

    def _paint(self, image: Image.Image, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Area():
                    self._area(image, shape)
                case Strokes():
                    lines = _dashes(shape.lines, *shape.dash) if shape.dash else shape.lines
                    self._strokes(image, lines, shape.colour, shape.width, shape.opacity)
                case Discs():
                    pen = ImageDraw.Draw(image)
                    rim = shape.width * self._scale / 2 if shape.stroke else 0
                    for centre in self._pixels(shape.centres):
                        if shape.stroke:
                            pen.circle(centre, shape.radius * self._scale + rim, shape.stroke)
                        pen.circle(centre, shape.radius * self._scale - rim, shape.fill)
                case Text():
                    self._text(image, shape)
                case Bitmap():
                    corners = self._pixels([shape.box[:2], shape.box[2:]])
                    left, top, right, bottom = (round(each) for xy in corners for each in xy)
                    size = right - left, bottom - top
                    image.paste(shape.image.resize(size, Image.Resampling.BILINEAR), (left, top))
                case Group():
                    self._paint(image, shape.shapes)

    def _area(self, image: Image.Image, area: Area) -> None:
        rings, holes = list(map(self._pixels, area.rings)), list(map(self._pixels, area.holes))
        if area.fill and rings:
            with _stencil(image, rings, 1, area.fill, area.opacity) as (pen, (left, top), ink):
                for ring in rings:
                    pen.polygon([(x - left, y - top) for x, y in ring], ink)
                for hole in holes:
                    pen.polygon([(x - left, y - top) for x, y in hole], 0)
        if area.stroke:
            closed = [[*ring, ring[0]] for ring in (*area.rings, *area.holes)]
            self._strokes(image, closed, area.stroke, area.width, area.opacity)

    def _strokes(
        self, image: Image.Image, lines: Iterable[Line], colour: str, width: float, opacity: float
    ) -> None:
        paths, pixels = list(map(self._pixels, lines)), max(round(width * self._scale), 1)
        if not paths:
            return
        with _stencil(image, paths, pixels, colour, opacity) as (pen, (left, top), ink):
            for path in paths:
                points = [(x - left, y - top) for x, y in path]
                pen.line(points, ink, pixels)
                for point in points if pixels > 3 else ():
                    pen.circle(point, pixels / 2 - 0.5, ink)

    def _text(self, image: Image.Image, text: Text) -> None:
        ((x, y),) = self._pixels([(text.at[0], text.at[1] + 0.35 * text.size)])
        pixels = round(text.size * self._scale)
        for colour, spread in ((text.halo, max(pixels // 8, 1)), (text.colour, 0)):
            if colour:
                mask, left, top = _lettering(text.text, text.face, pixels, text.anchor, spread)
                image.paste(colour, (round(x + left), round(y + top)), mask)


@contextmanager
def _stencil(
    image: Image.Image, lines: Sequence[Line], margin: int, colour: str, opacity: float
) -> Iterator[tuple[ImageDraw.ImageDraw, tuple[int, int], int]]:
    """Paints through a mask, so that a translucent shape is no darker where it overlaps itself."""
    xs, ys = zip(*itertools.chain.from_iterable(lines), strict=True)
    corner = math.floor(min(xs)) - margin, math.floor(min(ys)) - margin
    size = math.ceil(max(xs)) + margin - corner[0], math.ceil(max(ys)) + margin - corner[1]
    mask = Image.new("L", size)
    yield ImageDraw.Draw(mask), corner, round(255 * opacity)
    image.paste(colour, corner, mask)


@lru_cache(maxsize=2048)
def _lettering(
    text: str, face: str, pixels: int, anchor: str, spread: int
) -> tuple[Image.Image, int, int]:
    """A mask and its offset. Frames of one battle repeat most of their text."""
    text, typeface, anchor = printable(text), font(face, pixels), _ANCHORS[anchor]
    box = typeface.getbbox(text, anchor=anchor, stroke_width=spread)
    left, top, right, bottom = map(round, box)
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, typeface, anchor, stroke_width=spread)
    return mask, left, top


def _dashes(lines: Iterable[Line], drawn: float, skipped: float) -> Iterator[Line]:
    for line in lines:
        dash, left, drawing = [line[0]], drawn, True
        for start, end in itertools.pairwise(line):
            while (length := math.dist(start, end)) > left:
                share = left / length
                start = (
                    start[0] + (end[0] - start[0]) * share,
                    start[1] + (end[1] - start[1]) * share,
                )
                if drawing:
                    yield [*dash, start]
                drawing = not drawing
                dash, left = [start], drawn if drawing else skipped
            left -= length
            dash.append(end)
        if drawing:
            yield dash
