"""Words for bearings, counts and things on the ground."""

import math

from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex

_COMPASS = (
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west"),
)


def compass_point(origin: Hex, target: Hex) -> str:
    (x0, y0), (x1, y1) = hexgrid.centre(origin), hexgrid.centre(target)
    return _COMPASS[round(math.atan2(x1 - x0, y0 - y1) / (math.pi / 4)) % 8]


def hexes_in_words(count: int) -> str:
    return "1 hex" if count == 1 else f"{count} hexes"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
