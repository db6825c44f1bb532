"""Checking data against the schema, in a designer's words."""

from typing import Any, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from strada.scenario.clock import MOST_TURNS
from strada.scenario.formats import FIRST_FORMAT, FORMAT, LaterKeyError
from strada.scenario.problems import (
    CUT_SHORT,
    KeyPath,
    MarkedList,
    MarkedMapping,
    Problems,
    quoted,
    suggestion,
    written_key,
)
from strada.scenario.schema import Map, ScenarioFile, Section
from strada.scenario.values import NotAChoiceError, read_number

_EXAMPLES = {
    "turns": "turns: 12",
    "map": "map: {terrain: ...}",
    "objectives": "objectives: [{at: [3, 4], points: 100}]",
    "type": "type: infantry",
    "points": "points: 100",
    "posture": "posture: attack",
    "side": "side: defender",
    "at": "at: [3, 4]",
}
# What takes the place of a missing key while the rest of the file is checked.
_STAND_INS: dict[str, Any] = {"turns": MOST_TURNS, "objectives": [], "attacker": {}, "defender": {}}
# What designers are likely to write for a key that has another name.
_OTHER_WORDS = {
    "hex": "at",
    "place": "at",
    "position": "at",
    "location": "at",
    "strength": "men",
    "size": "men",
    "formation": "shape",
    "commander": "leader",
    "morale": "quality",
    "value": "points",
    "owner": "holder",
    "kind": "type",
    "title": "name",
    "battalions": "units",
    "version": "format",
    "period": "ruleset",
}


def validated(problems: Problems) -> ScenarioFile:
    """What is unreadable in a file is reported and cut out, so that the rest can be checked."""
    context = {"format": _read_format(problems)}
    while True:
        try:
            return ScenarioFile.model_validate(problems.data, context=context)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        if not problems.dropped:
            _report(errors, problems)
        errors = [error for error in errors if not _stand_in(problems, error)]
        paths = {error["loc"][: -1 if error["type"] == "missing" else None] for error in errors}
        # From the last to the first, so that cutting an item from a list moves none still to cut.
        order = sorted(paths, key=lambda path: [str(step).zfill(9) for step in path], reverse=True)
        if not all(_drop(problems, path) for path in order):
            raise problems.refusal()


def _read_format(problems: Problems) -> int:
    if not isinstance(problems.data, dict):
        what = "is empty" if problems.data is None else "is not a scenario"
        text = (
            f"This {what}. A scenario has the keys turns, map, objectives, attacker and defender."
        )
        problems.refuse((), text)
    problems.stop_if_newer_than(FORMAT)
    written = problems.data.get(written_key(problems.data, "format"))
    try:
        return FIRST_FORMAT if written is None else int(read_number(written, 1, FORMAT, whole=True))
    except ValueError:
        return FORMAT  # the schema says what is wrong with it


def _report(errors: list[ErrorDetails], problems: Problems) -> None:
    meant = set()
    for error in errors:
        if error["type"] == "extra_forbidden":
            path = error["loc"]
            advice = _advice_on_key(path, error["input"])
            meant.add((path[:-1], advice))
            text = f"{quoted(path[-1])} is not a key here. {advice}"
            problems.error_at_key(path, text)
    for error in errors:
        path = error["loc"]
        misspelt = (
            error["type"] == "missing" and (path[:-1], f"Did you mean {path[-1]!r}?") in meant
        )
        if isinstance(error.get("ctx", {}).get("error"), LaterKeyError):
            problems.error_at_key(path, _explain(error))
        elif error["type"] != "extra_forbidden" and not misspelt:
            problems.error(_as_written(problems.data, path), _explain(error))


def _advice_on_key(path: KeyPath, value: object) -> str:
    key, known = str(path[-1]), _section(path[:-1]).known_keys
    if key in ("corps", "divisions", "brigades") and "units" in known:
        return "A formation holds only lower echelons. Check the indentation."
    if len(path) > 1 and key in ScenarioFile.model_fields and key != "name":
        return "It belongs at the top level. Remove its indentation."
    if len(path) == 1 and key in Map.model_fields:
        return "It belongs under 'map'. Indent it."
    if key == "major_defeat":
        return "Any score below minor_defeat is one. Remove it."
    if value is None:
        return "Put a space after a colon, no comma in a number, and quotes round text with commas."
    return suggestion(_OTHER_WORDS[key] if _OTHER_WORDS.get(key) in known else key, known)


def _section(path: KeyPath) -> type[Section]:
    held: Any = ScenarioFile
    for step in path:
        if get_origin(held) in (list, dict):
            held = get_args(held)[-1]
        else:
            held = held.model_fields[step].annotation
            if type(None) in get_args(held):
                held = get_args(held)[0]
    section: type[Section] = held
    return section


def _explain(error: ErrorDetails) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "")
    match error["type"]:
        case "value_error":
            cause = error["ctx"]["error"]
            if isinstance(cause, NotAChoiceError):
                return f"{cause} {suggestion(cause.word, cause.choices)}"
            return str(cause)
        case "missing":
            text = f"{key!r} is missing. Add '{_EXAMPLES.get(key, key + ': ...')}'."
            # The defender comes last in a file, so any early end takes it away.
            return f"{text} {CUT_SHORT}" if key == "defender" else text
        case "list_type":
            return f"{key!r} should be a list. Start each item with '- ', or write [one, two]."
        case "too_long":
            return f"There can be at most {error['ctx']['max_length']:,} of these. Remove some."
        case "model_type":
            keys = ", ".join(_section(error["loc"]).known_keys)
            return f"This should be 'key: value' pairs. The keys are: {keys}."
        case "dict_type" if key == "rules" and isinstance(error["input"], str):
            return "'rules' holds changes, as 'name: value' pairs. A rule set goes under 'ruleset'."
        case "dict_type":
            return f"{key!r} should be 'name: value' pairs, one to a line, with no '- '."
    return f"{error['msg']}."


def _as_written(node: Any, path: KeyPath) -> KeyPath:
    """``path`` without the steps that a short form leaves out."""
    steps = []
    for step in path:
        if isinstance(node, dict) and (key := written_key(node, step)) is not None:
            node = node[key]
        elif isinstance(node, list) and isinstance(step, int):
            node = node[step]
        else:
            continue
        steps.append(step)
    return tuple(steps)


def _stand_in(problems: Problems, error: ErrorDetails) -> bool:
    key = str(error["loc"][0]) if error["type"] == "missing" and len(error["loc"]) == 1 else ""
    if key not in _STAND_INS or not isinstance(problems.data, MarkedMapping):
        return False
    problems.data[key] = _STAND_INS[key]
    problems.data.marks[key] = problems.data.key_marks[key] = (1, 1)
    problems.dropped.append((key,))
    return True


def _drop(problems: Problems, path: KeyPath) -> bool:
    path = _as_written(problems.data, path)
    if not path:
        return False
    holder = problems.data
    for step in path[:-1]:
        holder = holder[written_key(holder, step) if isinstance(holder, dict) else step]
    if isinstance(holder, MarkedMapping):
        del holder[written_key(holder, path[-1])]
    elif isinstance(holder, MarkedList):
        del holder[int(path[-1])], holder.marks[int(path[-1])]
    else:
        return False
    problems.dropped.append(path)
    return True
