"""Reading changes to a rule set: a scenario's ``rules``, or the body of a rule set's file."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from strada.hexmap.ground import RulesTable
from strada.rules.table import default_rules
from strada.scenario.formats import FIRST_FORMAT, needs_format
from strada.scenario.problems import KeyPath, Problems, keyword, quoted, suggestion
from strada.scenario.rule_rows import TABLES
from strada.scenario.rule_values import read_rule
from strada.scenario.values import read_keyword

SYNONYMS = {"shapes": "formations", "color": "colour"}
_ROW_NAME = re.compile(r"[^\W_]\w{0,39}")


@cache
def first_rules() -> Mapping[str, Mapping[str, list[str]]]:
    """By section, the ``keys`` that format 1 has, and a table's ``rows``."""
    return dict(YAML(typ="safe").load(Path(__file__).with_name("first_rules.yaml")))


class ChangeReader:
    """Keeps the changes that name a rule and give it a value that it can take."""

    def __init__(self, base: RulesTable, file_format: int, problems: Problems) -> None:
        self.base, self.problems = base, problems
        self.is_first_format = file_format == FIRST_FORMAT
        self.lost_rows = False  # so that what refers to them cannot be checked

    def read(self, changes: Mapping[str, Any], at: KeyPath) -> dict[str, Any]:
        accepted: dict[str, Any] = {}
        classic = default_rules()
        for key, change, path in self.entries(changes, at):
            if key not in classic:
                self.unknown(path, classic)
            elif change is None:
                continue
            elif self.is_first_format and keyword(str(path[-1])) not in first_rules():
                self.too_new(path)
            elif not self.is_group(change, path, self.base[key] or classic[key]):
                continue
            elif key in TABLES:
                accepted[key] = self.table(key, change, path)
            else:
                accepted[key] = self.values(change, classic[key], (key,), path)
        return accepted

    def table(self, table: str, rows: Mapping[str, Any], at: KeyPath) -> dict[str, Any]:
        known, (noun, plain, most) = self.base[table], TABLES[table]
        if len(rows) > most or len(known.keys() | {keyword(str(name)) for name in rows}) > most:
            text = f"A rule set has at most {most} {noun}, counting those that it inherits."
            self.problems.refuse(at, f"{text} Remove some.")
        columns = {"like": "", **default_rules()[table][plain]}
        accepted = {}
        for name, row, path in self.entries(rows, at, synonyms={}):
            keys = {keyword(str(key)) for key in row} if isinstance(row, Mapping) else set()
            stands_alone = "like" in keys or keys >= set(_needed(table, name))
            if name not in known and not stands_alone:
                self.unfinished_row(table, path, keys)
            elif row is None:
                continue
            elif self.is_first_format and name not in first_rules()[table]["rows"]:
                self.too_new(path)
            elif not _ROW_NAME.fullmatch(name):
                self.problems.error_at_key(
                    path, "A row's name is up to 40 letters, digits and spaces."
                )
            elif self.is_group(row, path, columns):
                accepted[name] = self.values(row, columns, (table, name), path)
        return accepted

    def values(
        self, changes: Mapping[str, Any], usual: RulesTable, above: tuple[str, ...], at: KeyPath
    ) -> dict[str, Any]:
        accepted = {}
        for key, change, path in self.entries(changes, at):
            if key not in usual:
                self.unknown(path, usual)
            elif self.is_first_format and key not in first_rules()[above[0]]["keys"]:
                self.too_new(path)
            elif change is None and key in ("symbol", "colour", "like"):
                text = f"{key!r} has no value. Put quotes round one that starts with # or ~."
                self.problems.error_at_key(path, text)
            elif change is not None:
                try:
                    accepted[key] = (
                        read_keyword(change)
                        if key == "like"
                        else read_rule(change, usual[key], (*above, key))
                    )
                except ValueError as error:
                    self.problems.error(path, str(error))
        return accepted

    def entries(
        self, changes: Mapping[str, Any], at: KeyPath, synonyms: Mapping[str, str] = SYNONYMS
    ) -> Iterator[tuple[str, Any, KeyPath]]:
        seen = set()
        for written, change in changes.items():
            key = keyword(str(written))
            # A type has a column called shapes, and only the table of shapes is "formations".
            if key != "shapes" or len(at) < 2:
                key = synonyms.get(key, key)
            if key in seen:
                self.problems.error((*at, written), f"{quoted(key)} is given twice here. Keep one.")
                continue
            if change is not None:
                seen.add(key)
            yield key, change, (*at, written)

    def is_group(self, change: object, path: KeyPath, keys: RulesTable) -> bool:
        if not isinstance(change, Mapping):
            text = f"{keyword(str(path[-1]))!r} is a group of rules. Set any of: {', '.join(keys)}."
            self.problems.error(path, text)
        return isinstance(change, Mapping)

    def unknown(self, path: KeyPath, known: RulesTable) -> None:
        advice = _advice(keyword(str(path[-1])), known)
        self.problems.error_at_key(path, f"There is no rule {quoted(path[-1])} here. {advice}")

    def unfinished_row(self, table: str, path: KeyPath, keys: set[str]) -> None:
        self.lost_rows = True
        like = f"'like: {TABLES[table].plain}'"
        if not self.base[table]:
            lacking = [key for key in _needed(table, keyword(str(path[-1]))) if key not in keys]
            text = f"{quoted(path[-1])} lacks {', '.join(lacking)}. Add them, or {like}."
        else:
            first = "write 'format: 2' and " if self.is_first_format else ""
            text = (
                f"There is no rule {quoted(path[-1])} here."
                f" {_advice(keyword(str(path[-1])), self.base[table])}"
                f" To add a row, {first}say which it is like, as in {like}."
            )
        self.problems.error_at_key(path, text)

    def too_new(self, path: KeyPath) -> None:
        self.lost_rows = True
        self.problems.error_at_key(path, needs_format(quoted(path[-1]), 2))


def _needed(table: str, name: str) -> list[str]:
    """The columns of a row that is like no other."""
    traits = ["arm", "shapes"] if table == "types" and name not in default_rules()[table] else []
    return [*first_rules()[table]["keys"], *traits]


def _advice(key: str, table: RulesTable) -> str:
    group, dot, rest = key.partition(".")
    if dot and group in table:
        return f"Nest the keys, as in '{group}: {{{quoted(rest)[1:-1]}: ...}}'."
    for group, rules in table.items():
        if isinstance(rules, Mapping) and key in rules:
            return f"There is one under {group!r}."
    return suggestion(key, table)
