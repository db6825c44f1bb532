"""Saving a drawing in the format that the file's name asks for."""

import io
from collections.abc import Sequence
from pathlib import Path

from strada.errors import StradaError
from strada.render.raster import Canvas
from strada.render.shapes import Drawing
from strada.render.svg import to_svg
from strada.resources import write_atomically

PICTURE_SUFFIXES = (".svg", ".png")


def checked_suffix(path: Path, allowed: Sequence[str] = PICTURE_SUFFIXES) -> str:
    if path.suffix.lower() not in allowed:
        choices = " or ".join(allowed)
        raise StradaError(f"{path}: cannot write this kind of file. End its name in {choices}.")
    return path.suffix.lower()


def save_drawing(drawing: Drawing, path: Path) -> None:
    if checked_suffix(path) == ".svg":
        write_atomically(path, to_svg(drawing))
    else:
        file = io.BytesIO()
        Canvas(drawing).image().save(file, "PNG", compress_level=4)
        write_atomically(path, file.getvalue())
