"""Rule sets: the shipped ones, a designer's own file, and the copy that a document holds."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from strada.errors import StradaError, newer_format
from strada.hexmap.ground import RulesTable
from strada.rules.table import default_rules
from strada.rules.troops import Fault
from strada.scenario import formats, rule_rows
from strada.scenario.overrides import ChangeReader, first_rules
from strada.scenario.problems import KeyPath, Problems, keyword, quoted, suggestion, written_key
from strada.scenario.reader import MOST_CHARACTERS, beside, read_file, read_yaml
from strada.scenario.rule_rows import TABLES
from strada.scenario.schema import ScenarioFile
from strada.scenario.values import SHIPPED_RULE_SETS, read_name, read_number, tidy_name

FORMAT = 1  # of a rule set's own file
CLASSIC, DEFAULT = "classic", "napoleonic"

_FOLDER = Path(__file__).parent.parent / "rulesets"
_UNNAMED = "its own"
_HEADINGS = ("format", "name", "like", "templates")


@dataclass(frozen=True, eq=False)
class RuleSet:
    name: str
    rules: RulesTable
    origins: Mapping[str, Mapping[str, str]]  # by table, the row that each comes from in the end

    def amended(
        self, written: Mapping[str, Any], file_format: int, problems: Problems
    ) -> tuple[dict[str, Any], RulesTable]:
        """A scenario's ``rules``, tidied, and the whole table with them applied."""
        before = len(problems.errors)
        reader = ChangeReader(self.rules, file_format, problems)
        changes = reader.read(written, ("rules",))
        if reader.lost_rows or (len(problems.errors) > before and not reader.is_first_format):
            raise problems.refusal()
        return changes, _applied(self.rules, changes, ("rules",), problems)

    def document(self) -> str | dict[str, Any]:
        """Every value, so that a stored battle outlives changes to a shipped set.

        An added row keeps a ``like``, from which it takes the columns of later releases.
        """
        if self is shipped_rule_set(CLASSIC):
            return CLASSIC
        whole: dict[str, Any] = {"format": FORMAT, "name": self.name}
        whole |= json.loads(json.dumps(self.rules), parse_float=_as_read)
        for table, origins in self.origins.items():
            classic = default_rules()[table]
            for name, origin in origins.items():
                if name not in classic and origin in classic:
                    whole[table][name] = {"like": origin, **whole[table][name]}
        return whole


def _as_read(text: str) -> int | float:
    """As a file's reader would give it, so that a document is the same after a round trip."""
    return int(float(text)) if float(text).is_integer() else float(text)


def shipped_name(written: str) -> str | None:
    return next((name for name in SHIPPED_RULE_SETS if keyword(name) == keyword(written)), None)


def rule_set_name(written: str) -> str:
    if name := shipped_name(written):
        return name
    advice = suggestion(written, SHIPPED_RULE_SETS)
    raise StradaError(f"{quoted(written)} is not a shipped rule set. {advice}")


@cache
def shipped_rule_set(name: str) -> RuleSet:
    if name == CLASSIC:
        return RuleSet(name, default_rules(), {})
    return _from_file(_FOLDER / f"{name}.yaml", name)


def find_rule_set(file: ScenarioFile, folder: Path | None, problems: Problems) -> RuleSet:
    """A designer's own is looked for in ``folder``. With no folder, no file is opened."""
    if problems.dropped_from(("ruleset",)) or problems.dropped_from(("format",)):
        raise problems.refusal()  # under other rules, the rest would give misleading errors
    return _find(file.ruleset or _default_for(file.format), folder, problems)


def rules_of(document: Mapping[str, Any]) -> RulesTable:
    """The rules of a scenario's document, without building the scenario."""
    problems = Problems("scenario", document)
    number = document.get("format", formats.FIRST_FORMAT)
    rule_set = _find(document.get("ruleset") or _default_for(number), None, problems)
    return rule_set.amended(document.get("rules") or {}, number, problems)[1]


def shortest_form(held: str | Mapping[str, Any]) -> str | Mapping[str, Any]:
    """The name of a shipped rule set in place of a document's copy, if they are still alike."""
    name = shipped_name(str(held.get("name"))) if isinstance(held, Mapping) else None
    return name if name and shipped_rule_set(name).document() == held else held


def _default_for(file_format: int) -> str:
    return CLASSIC if file_format == formats.FIRST_FORMAT else DEFAULT


def _find(written: str | Mapping[str, Any], folder: Path | None, problems: Problems) -> RuleSet:
    at = ("ruleset",)
    if isinstance(written, Mapping):
        with suppress(TypeError, ValueError):  # it is read again, to locate what is wrong
            return _from_copy(json.dumps(written))
        return _read(written, _UNNAMED, at, problems)
    if name := shipped_name(written):
        return shipped_rule_set(name)
    if folder is None:
        advice = suggestion(written, SHIPPED_RULE_SETS)
        problems.refuse(at, f"Only a scenario file can refer to a rule set's file. {advice}")
    path = beside(folder, written)
    try:
        found = path.is_file()
        nearby = [] if found else [other.name for other in sorted(folder.glob("*.y*ml"))[:200]]
    except OSError as error:
        problems.refuse(at, f"{quoted(written)} cannot be opened: {error.strerror}.")
    if not found:
        others = [other for other in nearby if other != Path(problems.source).name]
        text = f"{quoted(written)} is no shipped rule set, nor a file beside this one."
        problems.refuse(at, f"{text} {suggestion(written, [*SHIPPED_RULE_SETS, *others])}")
    return _from_file(path, tidy_name(path.name))


@lru_cache(maxsize=8)
def _from_copy(text: str) -> RuleSet:
    """Reading one takes nearly as long as building a small battle, and many battles share it."""
    problems = Problems("scenario", json.loads(text))
    return _read(problems.data, _UNNAMED, (), problems)


def _from_file(path: Path, name: str) -> RuleSet:
    if len(text := read_file(path)) > MOST_CHARACTERS:
        raise StradaError(f"{path}: A rule set has at most {MOST_CHARACTERS:,} characters.")
    problems = Problems(str(path))
    problems.data = data = read_yaml(text, problems)
    if not isinstance(data, dict) or written_key(data, "attacker"):
        what = "is empty" if data is None else "is not a rule set"
        problems.refuse((), f"This {what}. Write 'like: {DEFAULT}', and then your changes.")
    rule_set = _read(data, name, (), problems)
    problems.stop_if_any()
    return rule_set


def _read(data: Mapping[str, Any], name: str, at: KeyPath, problems: Problems) -> RuleSet:
    before = len(problems.errors)
    headings = {keyword(str(key)): value for key, value in data.items() if value is not None}
    body = {key: value for key, value in data.items() if keyword(str(key)) not in _HEADINGS}
    key = "format"  # the heading in hand, at which an error is reported
    try:
        if (number := read_number(headings.get(key, FORMAT), 1, 10**6, whole=True)) > FORMAT:
            fix = "If you meant the scenario's format, write 'format: 1' in a rule set."
            raise ValueError(f"{newer_format(number, FORMAT)} {fix}")
        key = "name"
        name = read_name(headings.get(key, name))
        key = "like"
        base = _base(headings.get(key))
    except ValueError as error:
        problems.refuse((*at, key), str(error))
    if "rules" in headings:
        text = "A rule set has no key 'rules'. Move what is under it to the top level."
        problems.refuse((*at, "rules"), text)
    if "like" not in headings:
        _report(_lacking(headings), at, problems)
    changes = ChangeReader(base.rules, formats.FORMAT, problems).read(body, at)
    if len(problems.errors) > before:
        raise problems.refusal()
    rules = _applied(base.rules, changes, at, problems)
    origins = {
        table: rule_rows.origins(base.origins.get(table, {}), changes.get(table, {}))
        for table in TABLES
    }
    return RuleSet(name, rules, origins)


def _base(like: object) -> RuleSet:
    if like is None:
        return RuleSet("", {**default_rules(), **{table: {} for table in TABLES}}, {})
    if name := shipped_name(str(like)):
        return shipped_rule_set(name)
    advice = suggestion(str(like), SHIPPED_RULE_SETS)
    raise ValueError(f"{quoted(like)} is not a shipped rule set. {advice}")


def _lacking(sections: Mapping[str, Any]) -> Iterator[Fault]:
    """What a rule set that is like no other has left out."""
    advice = f"Add what is missing, or write 'like: {DEFAULT}' at the top to inherit it."
    given = {"formations": sections.get("shapes"), **sections}
    if absent := [section for section in first_rules() if not given.get(section)]:
        yield (), f"This rule set lacks {', '.join(absent)}. {advice}"
        return
    for section, first in first_rules().items():
        if section not in ("types", "formations") and isinstance(given[section], dict):
            needed = first.get("rows", first["keys"])
            keys = {keyword(str(key)) for key, value in given[section].items() if value is not None}
            if absent := [key for key in needed if key not in keys]:
                yield (section,), f"{section!r} lacks {', '.join(absent)}. {advice}"


def _applied(base: RulesTable, changes: RulesTable, at: KeyPath, problems: Problems) -> RulesTable:
    tables = [table for table in TABLES if table in changes]
    likes = [rule_rows.faults_of_likes(table, base[table], changes[table]) for table in tables]
    _report([fault for faults in likes for fault in faults], at, problems)
    rules = {
        section: rule_rows.derived(section, part, changes[section])
        if section in tables
        else {**part, **changes.get(section, {})}
        for section, part in base.items()
    }
    _report(rule_rows.faults_of_rows(rules, changes), at, problems)
    return rules


def _report(faults: Iterable[Fault], at: KeyPath, problems: Problems) -> None:
    """Nothing more can be checked under rules with these faults."""
    if not (found := list(faults)):
        return
    node = problems.data
    for step in at:
        node = node[written_key(node, step)]
    for path, text in found:
        if path[:1] == ("formations",) and written_key(node, "shapes"):
            path = ("shapes", *path[1:])
        problems.error((*at, *path), text)
    raise problems.refusal()
