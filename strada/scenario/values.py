"""The single values of a scenario file, read as people type them."""

import math
import numbers
import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.table import default_rules
from strada.rules.terms import Posture
from strada.scenario.problems import keyword, quoted

LONGEST_NAME = 100
LONGEST_PROSE = 20_000
LONGEST_PATH = 1_000
SHIPPED_RULE_SETS = ("classic", "napoleonic", "civil-war")

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class NotAChoiceError(ValueError):
    """Finding the nearest choice is slow, so it waits until the error is known to be shown."""

    def __init__(self, text: str, value: object, choices: list[str]) -> None:
        super().__init__(text)
        self.word, self.choices = value if isinstance(value, str) else "", choices


def read_number(value: object, least: float, most: float, whole: bool = False) -> int | float:
    if type(value) is int and least <= value <= most:
        return value
    if isinstance(value, str):
        text = value.strip().replace("\N{MINUS SIGN}", "-")
        if re.fullmatch(r"[-+]?0\d+", text):
            plain = quoted(re.sub(r"0+(?=\d)", "", text, count=1))
            raise ValueError(f"{quoted(text)} could be decimal or octal. Drop the zero: {plain}.")
        if not _NUMBER.fullmatch(text):
            advice = f"Write one from {least} to {most}, in digits alone."
            raise ValueError(f"{quoted(text)} is not a number. {advice}")
        if whole and re.fullmatch(r"[-+]?\d{1,3}\.\d{3}", text):
            raise ValueError(f"{quoted(text)} is ambiguous. Write it without the point.")
        number = float(text)
    elif isinstance(value, numbers.Real) and not isinstance(value, bool):
        number = math.inf if isinstance(value, int) and abs(value) > 1e300 else float(value)
    else:
        raise ValueError(f"This should be a number, not {quoted(value)}.")
    if not least <= number <= most:
        raise ValueError(f"{quoted(value)} is out of range. Choose from {least} to {most}.")
    if whole and not number.is_integer():
        raise ValueError(f"{quoted(value)} should be a whole number.")
    return int(number) if number.is_integer() else number


def read_text(value: object, longest: int) -> str:
    if not isinstance(value, str):
        raise ValueError("This should be text. If it has a colon or a bracket, put it in quotes.")
    if len(value) > longest:
        raise ValueError(f"This is longer than {longest:,} characters. Shorten it.")
    if bad := _CONTROL.search(value):
        raise ValueError(f"{bad[0]!r} is a control character. Remove it.")
    return unicodedata.normalize("NFC", str(value))


def read_name(value: object) -> str:
    if not (name := " ".join(read_text(value, LONGEST_NAME).split())):
        raise ValueError("This name is empty. Write one.")
    return name


def read_keyword(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"This should be one name, not {quoted(value)}.")
    return keyword(read_name(value))


def read_flag(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ValueError(f"This should be true or false, not {quoted(value)}.")
    return word in ("true", "yes", "on", "1")


def tidy_name(text: str) -> str:
    """Text from elsewhere, cut down to what a scenario accepts as a name. It may be empty."""
    name = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return unicodedata.normalize("NFC", name)[:LONGEST_NAME].strip()


def read_prose(value: object) -> str:
    return "\n".join(map(str.rstrip, read_text(value, LONGEST_PROSE).strip().split("\n")))


def read_rows(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("Write a '|' after the key, then one indented line for each row.")
    return str(value)


def read_hex(value: object) -> Hex:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("A hex is two numbers in brackets: [column, row], as in [3, 4].")
    column, row = (int(read_number(part, -9999, 9999, whole=True)) for part in value)
    return column, row


def read_where(value: object) -> Hex | str:
    return read_name(value) if isinstance(value, str) else read_hex(value)


def read_rule_set_name(value: object) -> str | dict[str, Any]:
    """A document holds the rule set itself in place of its name."""
    if isinstance(value, list | tuple):
        raise ValueError("Name one rule set, as in 'ruleset: napoleonic'.")
    return value if isinstance(value, dict) else read_text(value, LONGEST_PATH).strip()


def whole(least: int, most: int) -> Any:
    return PlainValidator(
        lambda value: read_number(value, least, most, whole=True),
        json_schema_input_type=Annotated[
            int, WithJsonSchema({"type": "integer", "minimum": least, "maximum": most})
        ],
    )


def one_of(what: str, words: Iterable[str], synonyms: Mapping[str, str] | None = None) -> Any:
    choices = list(words)
    spellings = {keyword(word): word for word in choices} | dict(synonyms or {})

    def read(value: object) -> str:
        if isinstance(value, str) and (word := spellings.get(keyword(value))):
            return word
        raise NotAChoiceError(f"{quoted(value)} is not {what}.", value, choices)

    schema = WithJsonSchema({"enum": choices})
    return PlainValidator(read, json_schema_input_type=Annotated[str, schema])


def _row_of(table: str) -> Any:
    """Any keyword, since only the rule set can tell. An editor offers the usual ones."""
    schema = WithJsonSchema({"anyOf": [{"enum": list(default_rules()[table])}, {"type": "string"}]})
    return PlainValidator(read_keyword, json_schema_input_type=Annotated[str, schema])


def _names(kind: type[Enum]) -> list[str]:
    return [member.name.lower() for member in kind]


def _compass(points: Iterable[str]) -> dict[str, str]:
    words = {"N": "north", "S": "south", "E": "east", "W": "west"}
    return {
        joint.join(words[letter] for letter in point): point
        for point in points
        for joint in ("", "_")
    }


_HEXSIDES = [direction.name for direction in Direction]
_FACINGS = [*_HEXSIDES, "E", "W"]
_BANKS = ["north", "south", "east", "west", "left", "right"]

Name = Annotated[str, PlainValidator(read_name, json_schema_input_type=str | int)]
Prose = Annotated[str, PlainValidator(read_prose, json_schema_input_type=str)]
Rows = Annotated[str, PlainValidator(read_rows, json_schema_input_type=str)]
Coordinates = Annotated[Any, PlainValidator(read_hex, json_schema_input_type=Hex)]
Where = Annotated[Any, PlainValidator(read_where, json_schema_input_type=Hex | str)]
HexsideName = Annotated[str, one_of("a side of a hex", _HEXSIDES, _compass(_HEXSIDES))]
Facing = Annotated[str, one_of("a facing", _FACINGS, _compass(_FACINGS))]
Bank = Annotated[str, one_of("a side", _BANKS, {bank[0]: bank for bank in _BANKS[:4]})]
TypeName = Annotated[str, _row_of("types")]
ShapeName = Annotated[str, _row_of("formations")]
_RULE_SET = {"anyOf": [{"enum": list(SHIPPED_RULE_SETS)}, {"type": "string"}, {"type": "object"}]}
RuleSetName = Annotated[Any, PlainValidator(read_rule_set_name), WithJsonSchema(_RULE_SET)]
PostureName = Annotated[str, one_of("a posture", _names(Posture))]
