"""The value of one rule, as people type it. Its kind is that of the same rule in ``classic``."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from strada.hexmap.ground import STANDARD_TERRAIN
from strada.rules.table import limits
from strada.rules.troops import WORDS
from strada.scenario.problems import keyword, quoted, suggestion
from strada.scenario.values import read_flag, read_keyword, read_number

AUTO = "auto"
_MOST_NAMES = 64
_WORDS: Mapping[tuple[str, str], Sequence[str]] = {
    **WORDS,
    ("terrain", "look"): STANDARD_TERRAIN,
    ("terrain", "shelter"): ("none", "wood", "village", "farm", "earthwork"),
    ("terrain", "crossing"): ("none", "ford", "bridge"),
    ("terrain", "going"): ("easy", "broken", "wooded", "boggy"),
    ("hexsides", "look"): ("stream", "embankment", "wall", "hedge", "ford", "bridge"),
}


def read_rule(value: object, usual: object, path: tuple[str, ...]) -> Any:
    """``ValueError`` says what would fit."""
    if path[-1] == "symbol":
        return _read_symbol(value)
    if path[-1] == "colour":
        return _read_colour(value)
    if isinstance(usual, bool):
        return read_flag(value)
    words = _WORDS.get((path[0], path[-1]))
    if isinstance(usual, str):
        return _read_word(value, words)
    if isinstance(usual, list):
        names = value.split(",") if isinstance(value, str) else value
        if not isinstance(names, list | tuple) or len(names) > _MOST_NAMES:
            raise ValueError(f"This should be a short list of names, as in [{', '.join(usual)}].")
        return list(dict.fromkeys(_read_word(name, words) for name in names))
    if path[-1] == "open" and str(value).lower() in ("true", "false", "yes", "no"):
        return int(read_flag(value))
    return read_number(value, *limits(path))


def _read_word(value: object, words: Sequence[str] | None) -> str:
    word = read_keyword(value)
    if words is not None and word not in words:
        raise ValueError(f"{quoted(value)} is not a choice here. {suggestion(word, words)}")
    return word


def _read_symbol(value: object) -> str:
    """A map may have either case of a letter."""
    symbol = str(value).strip().lower()
    if len(symbol) != 1 or symbol == "#" or unicodedata.category(symbol)[0] not in "LNPS":
        raise ValueError(f"{quoted(value)} is no symbol. Use one letter, digit or sign, but not #.")
    return symbol


def _read_colour(value: object) -> str:
    from PIL import ImageColor

    text = keyword(str(value)).replace("_", "")
    if text == AUTO:
        return AUTO
    if re.fullmatch("#?[0-9a-f]{6}|#[0-9a-f]{3}", text):
        text = "#" + text.removeprefix("#")
    elif text not in ImageColor.colormap:
        raise ValueError(f'{quoted(value)} is not a colour. Write one such as "#7a9c4e" or olive.')
    return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(text))
