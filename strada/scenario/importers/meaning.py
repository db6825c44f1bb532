"""What a tile can stand for."""

from dataclasses import dataclass
from typing import Any

from strada.hexmap.ground import STANDARD_TERRAIN, Terrain
from strada.scenario.problems import keyword, quoted, suggestion

MAX_LEVEL = 99
LINES = ("road", "stream", "river", "embankment")
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

# A line either joins up with the neighbouring tiles that have it, or names the tile's own sides.
Line = bool | tuple[str, ...]


@dataclass(frozen=True)
class Meaning:
    """What is left unsaid stays as the layers below have it."""

    terrain: int | None = None  # a position among the names of terrain
    elevation: int | None = None
    road: Line = False
    stream: Line = False
    river: Line = False
    embankment: Line = False

    @property
    def bars(self) -> bool:
        return self.terrain in (Terrain.WATER, Terrain.IMPASSABLE)


def parse_field(name: str, value: Any, terrains: tuple[str, ...] = STANDARD_TERRAIN) -> Any:
    """One field of a meaning, from a legend or a tile property. ``ValueError`` says what fits."""
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip()
    if name == "terrain":
        if keyword(text) not in terrains:
            raise ValueError(f"{quoted(text)} is not a terrain. {suggestion(text, terrains)}")
        return terrains.index(keyword(text))
    if name == "elevation":
        if not (len(text) < 20 and text.removeprefix("-").replace(".", "", 1).isdecimal()):
            raise ValueError(f"The elevation {quoted(text)} is not a number of levels.")
        if abs(float(text)) > MAX_LEVEL:
            raise ValueError(
                f"The elevation {text} is outside -{MAX_LEVEL} to {MAX_LEVEL}. Give it in "
                "levels, and set metres_per_level in the legend."
            )
        return round(float(text))
    if text.lower() in ("true", "yes", "1", "false", "no", "0", ""):
        return text.lower() in ("true", "yes", "1")
    sides = tuple(dict.fromkeys(text.upper().replace(",", " ").split()))
    if not set(sides) <= set(COMPASS):
        raise ValueError(f"{name} is {quoted(text)}. Write true, or sides such as N SE.")
    return sides


def parse_meaning(value: Any, terrains: tuple[str, ...] = STANDARD_TERRAIN) -> Meaning:
    """``forest``, ``road``, ``ignore``, or a mapping such as ``{terrain: rough, elevation: 2}``."""
    if value is None or (isinstance(value, dict) and None in value.values()):
        raise ValueError("Nothing follows a colon here. Write a value, or remove the key.")
    if isinstance(value, dict):
        fields = {str(name).lower(): part for name, part in value.items()}
    else:
        word, words = keyword(str(value)), (*terrains, *LINES, "ignore")
        if word not in words:
            advice = suggestion(word, words)
            raise ValueError(f"{quoted(str(value).strip())} is not a terrain or a line. {advice}")
        fields = {} if word == "ignore" else {word: True} if word in LINES else {"terrain": word}
    known = tuple(Meaning.__dataclass_fields__)
    for name in fields:
        if name not in known:
            raise ValueError(
                f"{quoted(name)} is not something a tile sets. {suggestion(name, known)}"
            )
    return Meaning(**{name: parse_field(name, part, terrains) for name, part in fields.items()})
