"""The tables of a rule set: deriving their rows from one another, and checking the result."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from strada.hexmap.ground import RulesTable
from strada.rules.table import default_rules
from strada.rules.troops import Fault, check_troops
from strada.scenario.problems import quoted, suggestion

Rows = Mapping[str, Mapping[str, Any]]


class Table(NamedTuple):
    noun: str
    plain: str  # the row of ``classic`` that fills what a row with no ``like`` leaves unsaid
    most: int


TABLES = {
    "types": Table("unit types", "infantry", 32),
    "formations": Table("shapes", "line", 16),
    "terrain": Table("terrains", "clear", 64),
    "hexsides": Table("hexsides", "embankment", 24),
}
# What tells a row from the one that it is like, and its value until the row gives one.
_NOT_INHERITED = {"symbol": None, "colour": "auto"}


def faults_of_likes(table: str, base: Rows, changes: Rows) -> Iterator[Fault]:
    for name, row in changes.items():
        if "like" not in row:
            continue
        if row["like"] not in base and row["like"] not in changes:
            advice = suggestion(row["like"], [each for each in {**base, **changes} if each != name])
            yield (table, name, "like"), f"There is no row {quoted(row['like'])} here. {advice}"
        line = _ancestry(name, changes)
        if changes.get(line[-1], {}).get("like") == name == min(line):
            loop = ", which is like ".join([*line[1:], name])
            yield (
                (table, name, "like"),
                f"This is a loop: {name} is like {loop}. Remove one 'like'.",
            )


def derived(table: str, base: Rows, changes: Rows) -> dict[str, dict[str, Any]]:
    """Whole rows, in an order that does not depend on how they were written."""
    classic = default_rules()[table]
    names = base.keys() | changes.keys()
    rows = {}
    for name in [*(name for name in classic if name in names), *sorted(names - classic.keys())]:
        line = _ancestry(name, changes)
        row = dict(base.get(line[-1]) or classic.get(line[-1]) or classic[TABLES[table].plain])
        for ancestor in reversed(line):
            row |= changes.get(ancestor, {})
        row.pop("like", None)
        own = {
            **_NOT_INHERITED,
            **classic.get(name, {}),
            **base.get(name, {}),
            **changes.get(name, {}),
        }
        row |= {column: own[column] for column in _NOT_INHERITED if column in row}
        rows[name] = row
    return rows


def origins(base: Mapping[str, str], changes: Rows) -> dict[str, str]:
    """For each row, the one with no ``like`` that it comes from in the end."""
    roots = {name: _ancestry(name, changes)[-1] for name in changes}
    return {**base, **{name: base.get(root, root) for name, root in roots.items()}}


def _ancestry(name: str, changes: Rows) -> list[str]:
    """The row, the one that it is like, and so on, short of any repeat."""
    line = [name]
    while (parent := changes.get(line[-1], {}).get("like")) and parent not in line:
        line.append(parent)
    return line


def faults_of_rows(rules: RulesTable, changes: RulesTable) -> Iterator[Fault]:
    yield from check_troops(rules)
    yield from _faults_of_symbols(rules["terrain"], changes.get("terrain", {}))
    for name in rules["hexsides"].keys() & {"road", "river"}:
        yield ("hexsides", name), f"A {name} is no row of this table. Choose another name."


def _faults_of_symbols(rows: Rows, changes: Rows) -> Iterator[Fault]:
    taken = {row["symbol"] for row in rows.values()}
    # The symbols that were not written here come first, so that the fault is found where it is.
    written = [name for name, row in changes.items() if "symbol" in row]
    owners: dict[str, str] = {}
    for name in [*(name for name in rows if name not in written), *written]:
        symbol = rows[name]["symbol"]
        letters = (sign for sign in name + "acdgijklnopqstuwyz0123456789" if sign.isalnum())
        free = next((sign for sign in letters if sign not in taken), "*")
        if symbol is None:
            yield ("terrain", name), f"{name!r} needs a symbol for the map. Add 'symbol: {free}'."
        elif (owner := owners.setdefault(symbol, name)) != name:
            text = f"{symbol!r} is already the symbol of {owner}. Choose another, such as {free!r}."
            yield ("terrain", name, "symbol"), text
