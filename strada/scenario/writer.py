"""A scenario's document as tidy, commented YAML."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from strada.scenario.map_rows import symbol_key
from strada.scenario.problems import KeyPath
from strada.scenario.rule_sets import rules_of, shortest_form

_WIDTH = 100
_ORDER = (
    "format",
    "name",
    "description",
    "ruleset",
    "start",
    "turns",
    "map",
    "objectives",
    "exits",
    "victory",
)
_COMMENTS = {
    "turns": "Each turn is 15 minutes.",
    "map": "A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.",
    "map.elevation": "The level of each hex.",
    "map.roads": "Each road is a list of waypoints.",
    "map.streams": "These run between hexes, and slow those who cross.",
    "map.rivers": "These run between hexes, and are crossed only at a bridge or a ford.",
    "map.walls": "These run between hexes, and give cover against fire and assault.",
    "objectives": "The attacker scores the points of those that it holds.",
    "exits": "A side earns an exit's points in proportion to what leaves there.",
    "victory": "The attacker's score at which each result begins.",
    "attacker": "Units gather round their formation's 'at', and inherit its quality and facing.",
    "rules": "Changes to the rules table.",
}
LOWER_ECHELONS = ("units", "brigades", "divisions", "corps")
_PLAIN = re.compile(r"[^\W\d][\w .'/()-]*(?<! )|\d+(?!e\d)[^\W\d_][\w .'/()-]*(?<! )")
_PLAIN_SENTENCE = re.compile(r"[^\W\d][\w .,;'/()-]*\.")
# Other programs would read these as something other than text.
_RESERVED = re.compile(r"yes|no|true|false|on|off|null|0[xob].*", re.IGNORECASE)


def document_to_yaml(document: Mapping[str, Any], header: str = "") -> str:
    """``header`` becomes the opening comment."""
    lines = [f"# {line}".rstrip() for line in header.splitlines()]
    comments = _COMMENTS | {"map.terrain": symbol_key(rules_of(document))}
    order: tuple[str, ...] = _ORDER
    if "ruleset" in document:
        document = {**document, "ruleset": shortest_form(document["ruleset"])}
        if isinstance(document["ruleset"], Mapping):  # too long to come before the battle
            order = tuple(key for key in (*_ORDER, *document) if key != "ruleset")
    keys = dict.fromkeys([*(key for key in order if key in document), *document])
    for key in keys:
        if isinstance(document[key], Mapping | list):
            lines.append("")
        lines += _entry(key, document[key], "", key, comments)
    return "\n".join(lines).lstrip("\n") + "\n"


def entry_lines(path: KeyPath, value: Any, indent: str) -> list[str]:
    """The key or the list item at the end of ``path``, as ``document_to_yaml`` writes it."""
    dotted = ".".join("item" if isinstance(step, int) else step for step in path)
    if isinstance(path[-1], int):
        return list(_item(value, indent, dotted, {}))
    return list(_entry(path[-1], value, indent, dotted, {}))


def _entry(
    key: str, value: Any, indent: str, path: str, comments: Mapping[str, str]
) -> Iterator[str]:
    for line in textwrap.wrap(comments.get(path, ""), _WIDTH - 2 - len(indent)):
        yield f"{indent}# {line}"
    head, inner = f"{indent}{_scalar(key)}:", indent + "  "
    if isinstance(value, str):
        yield from _text(head, value, inner)
    elif _fits_a_line(head, value) and not (path.count(".") <= 1 and _is_listing(path, value)):
        yield f"{head} {flow_text(value)}"
    elif isinstance(value, Mapping):
        yield head
        yield from _mapping(value, inner, path, comments)
    elif key == "along":
        yield from _wrapped(head, value, indent)
    else:
        yield head
        for item in value:
            yield from _item(item, inner, f"{path}.item", comments)


def _is_listing(path: str, value: Any) -> bool:
    """What reads better one to a line, however short."""
    listings = ("map.places", "objectives", "exits", "rules")
    is_filled = isinstance(value, Mapping | list) and bool(value)
    return is_filled and (path in listings or (path[:4] == "map." and isinstance(value, list)))


def _mapping(
    mapping: Mapping[str, Any], indent: str, path: str, comments: Mapping[str, str]
) -> Iterator[str]:
    for key in _keys(mapping):
        yield from _entry(key, mapping[key], indent, f"{path}.{key}", comments)


def _keys(mapping: Mapping[str, Any]) -> list[str]:
    """A formation's name comes first, and those under it last."""
    return sorted(mapping, key=lambda key: (key != "name", key != "type", key in LOWER_ECHELONS))


def _item(item: Any, indent: str, path: str, comments: Mapping[str, str]) -> Iterator[str]:
    if isinstance(item, Mapping) and item.keys() == {"along"}:
        item = item["along"]
    if isinstance(item, Mapping) and not _fits_a_line(indent + "-", item):
        first, *rest = _mapping(item, indent + "  ", path, comments)
        yield from (f"{indent}- {first.lstrip()}", *rest)
    elif isinstance(item, list):
        yield from _wrapped(f"{indent}-", item, indent)
    else:
        yield f"{indent}- {flow_text(item)}"


def _wrapped(head: str, items: list[Any], indent: str) -> Iterator[str]:
    line = f"{head} ["
    for index, item in enumerate(map(flow_text, items)):
        if index and len(line) + len(item) >= _WIDTH:
            yield line.rstrip()
            line = f"{indent}   "
        line += f"{item}, "
    yield line.removesuffix(", ") + "]"


def _fits_a_line(head: str, value: Any) -> bool:
    if isinstance(value, Mapping):
        if any(key in value for key in (*LOWER_ECHELONS, "terrain")):
            return False
    elif not isinstance(value, list | tuple):
        return True
    elif any(isinstance(item, Mapping) for item in value):
        return False
    return len(head) + len(flow_text(value)) < _WIDTH


def _text(head: str, text: str, indent: str) -> Iterator[str]:
    lines = text.rstrip("\n").split("\n")
    printable = all(line.isprintable() for line in lines) and text[:1].strip()
    if printable and len(lines) > 1:
        yield f"{head} |"
        yield from ((indent + line).rstrip() for line in lines)
    elif printable and len(head) + len(text) >= _WIDTH - 2 and "  " not in text:
        yield f"{head} >-"
        for line in textwrap.wrap(
            text, _WIDTH - len(indent), break_long_words=False, break_on_hyphens=False
        ):
            yield indent + line
    else:
        yield f"{head} {text if _PLAIN_SENTENCE.fullmatch(text) else _scalar(text)}"


def flow_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_scalar(k)}: {flow_text(value[k])}" for k in _keys(value)) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow_text, value)) + "]"
    return _scalar(value)


def _scalar(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return "null" if value is None else str(value).removesuffix(".0")
    if _PLAIN.fullmatch(value) and not _RESERVED.fullmatch(value):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(sign if sign.isprintable() else f"\\U{ord(sign):08x}" for sign in quoted)
