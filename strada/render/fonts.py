"""The typefaces: DejaVu, which matplotlib brings and which has accents, Greek and Cyrillic."""

import unicodedata
from functools import lru_cache
from importlib.metadata import distribution

from PIL import ImageFont

_FILES = {"plain": "DejaVuSans", "bold": "DejaVuSans-Bold", "place": "DejaVuSerif-BoldItalic"}
_MEASURING_SIZE = 64


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> ImageFont.FreeTypeFont:
    file = f"matplotlib/mpl-data/fonts/ttf/{_FILES[face]}.ttf"
    path = str(distribution("matplotlib").locate_file(file))
    # The basic layout is the one that every build of Pillow has.
    return ImageFont.truetype(path, max(pixels, 1), layout_engine=ImageFont.Layout.BASIC)


def printable(text: str) -> str:
    """On one line, without the characters that XML forbids and terminals obey."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(each if each.isprintable() else " " for each in composed)


def text_width(text: str, size: float, face: str = "plain") -> float:
    return font(face, _MEASURING_SIZE).getlength(printable(text)) * size / _MEASURING_SIZE


def shortened(text: str, width: float, size: float, face: str = "plain") -> str:
    text = text[:300]
    while len(text) > 1 and text_width(text, size, face) > width:
        text = text[:-2] + "…"
    return text
