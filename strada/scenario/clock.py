"""The time of day. A moment of a battle is a number of turns passed, or a time such as 14:30."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from strada.scenario.formats import file_format, needs_format
from strada.scenario.problems import KeyPath, Problems, quoted
from strada.scenario.values import read_number

MINUTES_PER_TURN = 15
MOST_TURNS = 500

_DAY = 24 * 60
_TIME = re.compile(r"(\d{1,2})(?:[:h](\d\d)(?::00)?)? ?(?:([ap])\.?m\.?)?", re.ASCII)


def time_of_day(minutes: int) -> str:
    return f"{minutes % _DAY // 60:02}:{minutes % 60:02}"


def minutes_of(time: str) -> int:
    hours, minutes = map(int, time.split(":"))
    return 60 * hours + minutes


def _as_time(value: object) -> str | None:
    """On the 24-hour clock, or ``None`` if it is not written as a time."""
    found = _TIME.fullmatch(value.strip().lower()) if isinstance(value, str) else None
    if not found or not (found[2] or found[3]):
        return None
    hours, minutes = int(found[1]), int(found[2] or 0)
    if minutes > 59 or not (1 <= hours <= 12 if found[3] else 60 * hours + minutes <= _DAY):
        raise ValueError(f"{quoted(value)} is not a time of day. Write one from 00:00 to 24:00.")
    return f"{hours % 12 + 12 * (found[3] == 'p') if found[3] else hours:02}:{minutes:02}"


def read_time(value: object) -> str:
    if (time := _as_time(value)) is None:
        raise ValueError(f'{quoted(value)} is not a time of day. Write one such as "11:30".')
    return time


def read_moment(value: object, info: ValidationInfo, least: int = 0) -> int | str:
    if time := _as_time(value):
        if file_format(info) < 2:
            raise ValueError(needs_format("A time of day", 2))
        return time
    typed = value if isinstance(value, str) and file_format(info) > 1 else ""
    # Zeros after a point would pass for a whole number of turns.
    found = re.fullmatch(r"(\d?\d)[.,]?([0-5]\d)", typed.strip(), re.ASCII)
    if found and (not typed.isdecimal() or int(typed) > MOST_TURNS):
        raise ValueError(
            f"{quoted(value)} is not a number of turns. If it is a time, write it with a "
            f'colon: "{found[1]}:{found[2]}".'
        )
    return int(read_number(value, least, MOST_TURNS, whole=True))


def _read_end(value: object, info: ValidationInfo) -> int | str:
    return read_moment(value, info, least=1)


_TIME_SCHEMA = {"type": "string", "pattern": r"^\d?\d"}
MOMENT_SCHEMA = {"anyOf": [{"type": "integer", "minimum": 0, "maximum": MOST_TURNS}, _TIME_SCHEMA]}
Time = Annotated[Any, PlainValidator(read_time), WithJsonSchema(_TIME_SCHEMA)]
Moment = Annotated[Any, PlainValidator(read_moment), WithJsonSchema(MOMENT_SCHEMA)]
End = Annotated[Any, PlainValidator(_read_end), WithJsonSchema(MOMENT_SCHEMA)]


@dataclass
class Clock:
    """Turns the moments of a scenario file into numbers of turns."""

    start: int | None  # minutes after midnight
    problems: Problems
    turns: int = MOST_TURNS

    def turn(self, moment: int | str, path: KeyPath) -> int | None:
        """``None`` once the reason is reported."""
        if isinstance(moment, int):
            return moment
        if self.start is None:
            text = "A time of day needs the battle's start. Add a line such as 'start: \"11:30\"'."
            self.problems.lack(path, text, ("start",))
            return None
        turn, spare = divmod(minutes_of(moment) - self.start, MINUTES_PER_TURN)
        if turn < 0:
            later = minutes_of(moment) + _DAY // 2
            afternoon = f" Did you mean {time_of_day(later)}?" * (self.start <= later < _DAY)
            text = f"{moment} is before the battle starts, at {self.written(0)}.{afternoon}"
            advice = "Write a later time, or a number of turns if it is on the next day."
        elif spare:
            text = f"{moment} falls within a turn, since each lasts {MINUTES_PER_TURN} minutes."
            advice = f"Write {self.written(turn)} or {self.written(turn + 1)}."
        else:
            return turn
        self.problems.error(path, f"{text} {advice}")
        return None

    def written(self, turn: int) -> str:
        if self.start is None:
            return f"turn {turn}"
        return time_of_day(self.start + MINUTES_PER_TURN * turn)
