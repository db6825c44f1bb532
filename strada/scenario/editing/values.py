"""A file's data as plain values, and reading and changing them by path."""

import re
from typing import Any

from strada.errors import StradaError
from strada.scenario.problems import KeyPath, written_key

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")
_FRACTION = re.compile(r"(0|[1-9][0-9]{0,3})\.[0-9]{0,3}[1-9]")


def plain(value: Any) -> Any:
    """The reader takes ``600`` and ``"600"`` alike, so both become the one that reads better."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if value is None:
        return None
    text = str(value).lower() if isinstance(value, bool) else str(value).rstrip("\n")
    text = text.removesuffix(".0") if isinstance(value, float) else text
    return (
        int(text) if _NUMBER.fullmatch(text) else float(text) if _FRACTION.fullmatch(text) else text
    )


def value_at(data: Any, path: KeyPath) -> Any:
    """``None`` where there is none."""
    for step in path:
        if isinstance(data, dict):
            data = data.get(written_key(data, step))
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def with_value(data: Any, path: KeyPath, value: Any) -> Any:
    """A copy, with any mappings on the way made."""
    if not path:
        return value
    step, inner = path[0], with_value(value_at(data, path[:1]), path[1:], value)
    if isinstance(step, str) and not isinstance(data, list):
        mapping = data if isinstance(data, dict) else {}
        return mapping | {written_key(mapping, step) or step: inner}
    if isinstance(step, int) and isinstance(data, list) and step < len(data):
        return [*data[:step], inner, *data[step + 1 :]]
    raise StradaError("The scenario has no such item.")
