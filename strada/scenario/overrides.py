"""A scenario's changes to the rules table."""

from collections.abc import Mapping
from typing import Any

from strada.hexmap.ground import RulesTable
from strada.rules.table import limits
from strada.scenario.problems import Problems, keyword, quoted, suggestion
from strada.scenario.values import read_number


def read_overrides(
    changes: Mapping[str, Any], table: RulesTable, problems: Problems, above: tuple[str, ...] = ()
) -> dict[str, Any]:
    """The changes that name a rule in ``table`` and give it a value that it can take."""
    accepted: dict[str, Any] = {}
    for written, change in changes.items():
        key, path = keyword(str(written)), ("rules", *above, written)
        if key not in table:
            text = f"There is no rule {quoted(written)} here. {_advice(key, table)}"
            problems.error(path, text, problems.mark(path, of_key=True))
        elif key in accepted:
            problems.error(path, f"{quoted(key)} is given twice here. Keep one.")
        elif change is None:
            continue
        elif not isinstance(table[key], Mapping):
            try:
                accepted[key] = _read_rule(change, table[key], (*above, key))
            except ValueError as error:
                problems.error(path, str(error))
        elif isinstance(change, Mapping):
            accepted[key] = read_overrides(change, table[key], problems, (*above, key))
        else:
            problems.error(
                path, f"{key!r} is a group of rules. Set any of: {', '.join(table[key])}."
            )
    return accepted


def _advice(key: str, table: RulesTable) -> str:
    group, dot, rest = key.partition(".")
    if dot and group in table:
        return f"Nest the keys, as in '{group}: {{{quoted(rest)[1:-1]}: ...}}'."
    for group, rules in table.items():
        if isinstance(rules, Mapping) and key in rules:
            return f"There is one under {group!r}."
    return suggestion(key, table)


def _read_rule(change: object, default: object, path: tuple[str, ...]) -> Any:
    least, most = limits(path)
    if not isinstance(default, list):
        return read_number(change, least, most)
    if not isinstance(change, list) or len(change) != len(default):
        raise ValueError(f"This rule is a list of {len(default)} numbers, such as {default}.")
    return [read_number(item, least, most) for item in change]
