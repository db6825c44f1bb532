"""A drawing as SVG. One hex is ``UNITS_PER_HEX`` user units across."""

import base64
import io
from collections.abc import Iterable
from html import escape

from strada.render.fonts import printable
from strada.render.shapes import Area, Bitmap, Discs, Drawing, Group, Line, Shape, Strokes, Text

UNITS_PER_HEX = 100
_FACES = {
    "plain": "",
    "bold": ' font-weight="bold"',
    "place": ' font-family="DejaVu Serif,Georgia,serif" font-weight="bold" font-style="italic"',
}


def to_svg(drawing: Drawing) -> str:
    left, top, right, bottom = drawing.box
    width, height = drawing.size
    view = " ".join(map(_length, (left, top, right - left, bottom - top)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="{view}" stroke-linecap="round" '
        f'stroke-linejoin="round" font-family="DejaVu Sans,Verdana,sans-serif">\n'
        f'<rect {_frame(*drawing.box)} fill="{drawing.background}"/>\n'
        f"{_elements(drawing.shapes)}\n</svg>\n"
    )


def _elements(shapes: Iterable[Shape]) -> str:
    return "\n".join(filter(None, map(_element, shapes)))


def _element(shape: Shape) -> str:
    match shape:
        case Area() if shape.rings:
            path = _path([*shape.rings, *shape.holes], "Z")
            rule = ' fill-rule="evenodd"' if shape.holes else ""
            paint = _paint(shape.fill, shape.stroke, shape.width, shape.opacity)
            return f'<path d="{path}"{rule}{paint}/>'
        case Strokes() if shape.lines:
            dash = f' stroke-dasharray="{" ".join(map(_length, shape.dash))}"' if shape.dash else ""
            paint = _paint(None, shape.colour, shape.width, shape.opacity)
            return f'<path d="{_path(shape.lines, "")}"{paint}{dash}/>'
        case Discs() if shape.centres:
            radius = _length(shape.radius)
            circles = "".join(
                f'<circle cx="{_length(x)}" cy="{_length(y)}" r="{radius}"/>'
                for x, y in shape.centres
            )
            return f"<g{_paint(shape.fill, shape.stroke, shape.width)}>{circles}</g>"
        case Text():
            x, y = shape.at[0], shape.at[1] + 0.35 * shape.size
            start = (
                f'<text x="{_length(x)}" y="{_length(y)}" font-size="{_length(shape.size)}" '
                f'text-anchor="{shape.anchor}"{_FACES[shape.face]}'
            )
            end = f">{escape(printable(shape.text))}</text>"
            halo = start + _paint(shape.halo, shape.halo, shape.size / 4) + end
            return (halo if shape.halo else "") + start + _paint(shape.colour) + end
        case Bitmap():
            file = io.BytesIO()
            shape.image.save(file, "PNG")
            data = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
            return f'<image {_frame(*shape.box)} preserveAspectRatio="none" xlink:href="{data}"/>'
        case Group():
            name = f' class="{escape(shape.name)}"' if shape.name else ""
            title = f"<title>{escape(printable(shape.title))}</title>" if shape.title else ""
            return f"<g{name}>{title}{_elements(shape.shapes)}</g>"
    return ""


def _length(hexes: float) -> str:
    return f"{hexes * UNITS_PER_HEX:.1f}".removesuffix(".0")


def _frame(left: float, top: float, right: float, bottom: float) -> str:
    width, height = _length(right - left), _length(bottom - top)
    return f'x="{_length(left)}" y="{_length(top)}" width="{width}" height="{height}"'


def _path(lines: Iterable[Line], ending: str) -> str:
    scale = UNITS_PER_HEX
    return "".join(
        "M" + " ".join(f"{x * scale:.0f},{y * scale:.0f}" for x, y in line) + ending
        for line in lines
    )


def _paint(
    fill: str | None, stroke: str | None = None, width: float = 0, opacity: float = 1
) -> str:
    paint = f' fill="{fill or "none"}"'
    paint += f' stroke="{stroke}" stroke-width="{_length(width)}"' if stroke else ""
    return paint + (f' opacity="{opacity:g}"' if opacity < 1 else "")
