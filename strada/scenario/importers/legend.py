"""Legends: which terrain a map's tiles stand for."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from strada.errors import StradaError
from strada.hexmap.ground import STANDARD_TERRAIN, Terrain
from strada.resources import data_folder
from strada.scenario.importers.limits import read_map_text
from strada.scenario.importers.meaning import Meaning, parse_field, parse_meaning
from strada.scenario.problems import CUT_SHORT, KeyPath, Problems, keyword, quoted, suggestion
from strada.scenario.reader import read_yaml
from strada.scenario.values import read_name, read_number

FORMAT = 1
HEIGHTS: Literal["heights"] = "heights"  # a layer whose tiles are levels
NAME_ONLY = Meaning(elevation=0)  # a tag whose feature gives its name to a hex, and nothing else

_KEYS = (
    "format",
    "tiles",
    "tags",
    "layers",
    "words",
    "properties",
    "unknown",
    "empty",
    "metres_per_level",
)
_MOST_CHARACTERS = 100_000
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u201a\u00ab\u00bb"
_SHORTEST_PART = 4  # letters, of a word that is known within a longer one
_MOST_UNMATCHED = 20
_Value = TypeVar("_Value")


class _Table(Generic[_Value]):
    """Names in any case, where ``*`` stands for anything. The most exact one wins."""

    def __init__(self, entries: dict[str, _Value]) -> None:
        self._exact = {name.casefold(): value for name, value in entries.items()}
        self._patterns = sorted((n for n in self._exact if "*" in n), key=len, reverse=True)
        self.keys = tuple(entries)

    def find(self, names: Sequence[str], kin: Callable[[str], bool] = bool) -> _Value | None:
        folded = [name.casefold() for name in names]
        for name in folded:
            if name in self._exact:
                return self._exact[name]
        for pattern in filter(kin, self._patterns):
            if _matches(pattern, folded):
                return self._exact[pattern]
        return None

    def unmatched(self, names: Iterable[str]) -> list[str]:
        folded = {name.casefold() for name in names}
        absent = (key for key in self.keys if key.casefold() not in folded)
        return [key for key in absent if not ("*" in key and _matches(key.casefold(), folded))]


def _matches(pattern: str, names: Iterable[str]) -> bool:
    stars_only = pattern.replace("[", "[[]").replace("?", "[?]")
    return any(fnmatchcase(name, stars_only) for name in names)


def words_in(name: str) -> set[str]:
    return {word.casefold() for word in _WORD.findall(name)}


@dataclass(frozen=True)
class Legend:
    """Each list holds the designer's own entries, then the shipped ones."""

    tiles: tuple[_Table[Meaning], ...] = ()
    layers: tuple[_Table[Meaning | str], ...] = ()
    words: dict[str, Meaning] = field(default_factory=dict)
    # The tile property that holds each part of a meaning.
    properties: dict[str, str] = field(
        default_factory=lambda: {name: name for name in Meaning.__dataclass_fields__}
    )
    unknown: int = Terrain.CLEAR
    empty: int = Terrain.IMPASSABLE
    metres_per_level: float = 5.0
    terrains: tuple[str, ...] = STANDARD_TERRAIN  # those of the rule set, by number
    own_path: Path | None = None
    own_words: tuple[str, ...] = ()  # the keys under ``words``
    own_properties: tuple[str, ...] = ()

    def tile(self, names: Sequence[str]) -> Meaning | None:
        return _first(table.find(names) for table in self.tiles)

    def code(self, code: str) -> Meaning | None:
        """A Wesnoth base, overlay or whole cell. A pattern matches only its own kind."""

        def kin(pattern: str) -> bool:
            return min(pattern.find("^"), 1) == min(code.find("^"), 1)

        return _first(table.find([code], kin) for table in self.tiles)

    def layer(self, name: str) -> Meaning | str | None:
        return _first(table.find([name.strip()]) for table in self.layers)

    def added(self, names: Iterable[str]) -> Meaning | None:
        """From the first name that is exactly that of a terrain which the rule set adds."""
        added = self.terrains[len(STANDARD_TERRAIN) :]
        found = next((word for word in map(keyword, names) if word in added), None)
        return None if found is None else Meaning(self.terrains.index(found))

    def guess(self, names: Iterable[str]) -> Meaning | None:
        """From the first name that holds a known word."""
        for name in names:
            said = _singular_and_plural(name)
            for is_said in (_is_whole, _is_misspelt, _is_run_together):
                if known := next((word for word in self.words if is_said(word, said)), None):
                    return self.words[known]
        return None

    def unmatched(
        self, names: Collection[str], layers: Iterable[str] = (), properties: Collection[str] = ()
    ) -> list[str]:
        """A warning of the designer's own keys that match nothing which the map has."""
        if self.own_path is None:
            return []
        said = set().union(*map(_singular_and_plural, names if self.own_words else ()))
        keys = [
            *self.tiles[0].unmatched(names),
            *self.layers[0].unmatched(name.strip() for name in layers),
            *(line for line in self.own_words if said.isdisjoint(_listed_words(line))),
            *(name for name in self.own_properties if name.casefold() not in properties),
        ]
        listed = ", ".join(map(quoted, keys[:_MOST_UNMATCHED]))
        more = " and more" * (len(keys) > _MOST_UNMATCHED)
        text = f"{self.own_path.name}: nothing on the map matches {listed}{more}."
        return [f"{text} Check the spelling."] if keys else []


def load_legend(
    shipped: Literal["tiled", "wesnoth", "osm"],
    own: Path | None,
    terrains: tuple[str, ...] = STANDARD_TERRAIN,
) -> Legend:
    base = replace(_shipped(shipped), terrains=terrains)
    if own is None:
        return replace(base, own_path=None)
    return _read(own, base)


@cache
def _shipped(name: str) -> Legend:
    return _read(data_folder("terrain") / "legends" / f"{name}.yaml", Legend())


def _singular_and_plural(name: str) -> set[str]:
    said = words_in(name)
    return said | {word.removesuffix(plural) for word in said for plural in ("s", "es")}


def _listed_words(line: str) -> list[str]:
    return line.casefold().replace(",", " ").split()


def _is_whole(word: str, said: set[str]) -> bool:
    return word in said


def _is_misspelt(word: str, said: set[str]) -> bool:
    return bool(said & _lacking_a_letter(word))


def _is_run_together(word: str, said: set[str]) -> bool:
    """As in "deepocean". The last word of a compound says what it is."""
    longer = (each for each in said if len(each) >= len(word) + 3)
    return len(word) >= _SHORTEST_PART and any(
        each.removesuffix("tile").endswith(word) for each in longer
    )


def _unquoted(content: Any) -> Any:
    """A word processor's quotes, which YAML takes for letters."""
    return content.strip(_CURLY_QUOTES) if isinstance(content, str) else content


@cache
def _lacking_a_letter(word: str) -> set[str]:
    """Slips such as "moutain". Short words would turn into others."""
    return {word[:i] + word[i + 1 :] for i in range(1, len(word)) if len(word) >= 7}


def _first(found: Iterable[_Value | None]) -> _Value | None:
    return next((value for value in found if value is not None), None)


def _read(path: Path, base: Legend) -> Legend:
    text = read_map_text(path)
    if not text.strip():
        raise StradaError(f"{path}: the legend is empty. Write 'tiles:' in it. {CUT_SHORT}")
    if len(text) > _MOST_CHARACTERS:
        raise StradaError(f"{path}: a legend has at most {_MOST_CHARACTERS:,} characters.")
    problems = Problems(str(path))
    problems.data = read_yaml(text, problems) or {}
    if not isinstance(problems.data, dict):
        raise StradaError(f"{path}: not a legend. Write 'tiles:', then a line for each tile.")
    written: dict[str, Any] = {}
    for key, content in problems.data.items():
        if keyword(key) in written:
            problems.error((key,), f"{quoted(keyword(key))} is given twice here. Keep one.")
        elif content is not None:
            written[keyword(key)] = content

    def value(where: KeyPath, content: Any, parse: Callable[[Any], _Value]) -> _Value | None:
        try:
            return parse(_unquoted(content))
        except ValueError as error:
            problems.error(where, str(error))
            return None

    def setting(key: str, parse: Callable[[Any], _Value], default: _Value) -> _Value:
        given = value((key,), written.pop(key), parse) if key in written else None
        return default if given is None else given

    def section(key: str, parse: Callable[[Any], _Value]) -> dict[str, _Value]:
        entries = written.pop(key, {})
        if not isinstance(entries, dict):
            problems.error((key,), f"Under '{key}:', write an indented 'name: value' to a line.")
            return {}
        parsed = {
            _unquoted(name): value((key, name), content, parse) for name, content in entries.items()
        }
        return {name: content for name, content in parsed.items() if content is not None}

    def terrain(name: Any) -> int:
        return int(parse_field("terrain", name, base.terrains))

    def layer(content: Any) -> Meaning | str:
        return HEIGHTS if str(content).casefold() in (HEIGHTS, "elevation") else tile(content)

    def tagged(content: Any) -> Meaning:
        return NAME_ONLY if str(content).casefold() == "name" else tile(content)

    tile = partial(parse_meaning, terrains=base.terrains)
    setting("format", _format, FORMAT)
    problems.stop_if_any()
    lines = section("words", tile)
    words = {word: meaning for line, meaning in lines.items() for word in _listed_words(line)}
    properties, renamed = dict(base.properties), section("properties", read_name)
    for part, name in renamed.items():
        if keyword(part) not in properties:
            text = f"A tile does not set {quoted(part)}. {suggestion(part, base.properties)}"
            problems.error(("properties", part), text)
        properties[keyword(part)] = name.casefold()
    tags = {
        re.sub(r"\s*=\s*", "=", tag) + "=*" * ("=" not in tag): meaning
        for tag, meaning in section("tags", tagged).items()
    }
    legend = Legend(
        tiles=(_Table(section("tiles", tile) | tags), *base.tiles),
        layers=(_Table(section("layers", layer)), *base.layers),
        words=words | {word: meaning for word, meaning in base.words.items() if word not in words},
        properties=properties,
        unknown=setting("unknown", terrain, base.unknown),
        empty=setting("empty", terrain, base.empty),
        metres_per_level=setting("metres_per_level", _metres, base.metres_per_level),
        terrains=base.terrains,
        own_path=path,
        own_words=tuple(lines),
        own_properties=tuple(renamed.values()),
    )
    for key in written:
        advice = suggestion(key, _KEYS)
        text = f"A legend has no key {quoted(key)}. Tiles are indented under 'tiles:'. {advice}"
        problems.error_at_key((key,), text)
    problems.stop_if_any()
    return legend


def _format(number: Any) -> int:
    if read_number(number, 1, 10**6, whole=True) > FORMAT:
        raise ValueError(f"This legend has format {number}, and needs a newer Strada.")
    return FORMAT


def _metres(number: Any) -> float:
    return read_number(number, 0, 1000)
