"""What is wrong with a scenario, and where: gathered so that it can all be told at once."""

import difflib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NoReturn

from strada.errors import StradaError, newer_format

KeyPath = tuple[str | int, ...]
Mark = tuple[int, int]  # line and column, from 1

MOST_PROBLEMS = 50
CUT_SHORT = "If the file was cut short, copy it again."
_MOST_REPEATS = 500


class MarkedMapping(dict[str, Any]):
    """A mapping from a file, which knows where each key and value was written."""

    def __init__(self) -> None:
        self.key_marks: dict[str, Mark] = {}
        self.marks: dict[str, Mark] = {}


class MarkedList(list[Any]):
    def __init__(self) -> None:
        self.marks: list[Mark] = []


class TextBlock(str):
    """Text under a ``|``, whose lines are the file's lines."""

    start: Mark


def keyword(text: str) -> str:
    """``Light Infantry`` and ``light-infantry`` are both ``light_infantry``."""
    return "_".join(folded(text).replace("-", " ").split())


def folded(name: str) -> str:
    """The same for names that differ only in their letters' case or width."""
    return unicodedata.normalize("NFKC", name).casefold()


def quoted(value: object) -> str:
    """A user's value, short and harmless enough for a message."""
    if isinstance(value, dict | list | tuple):
        return "a set of keys" if isinstance(value, dict) else "a list"
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def suggestion(word: str, choices: Iterable[str]) -> str:
    known = {keyword(choice): choice for choice in choices}
    close = difflib.get_close_matches(keyword(word[:100]), known, n=1, cutoff=0.65)
    if close:
        return f"Did you mean {known[close[0]]!r}?"
    listed = list(known.values())
    return f"Choose from: {', '.join(listed[:24])}{', ...' if len(listed) > 24 else '.'}"


def written_key(mapping: dict[Any, Any], key: str | int) -> Any:
    """A key as the file spells it, or ``None``."""
    if key in mapping:
        return key
    return next((own for own in mapping if keyword(str(own)) == key), None)


@dataclass(frozen=True)
class Problem:
    mark: Mark | None
    text: str
    path: KeyPath = field(default=(), compare=False)


class Problems:
    """Errors and warnings about ``data``, which came from ``source``."""

    def __init__(self, source: str, data: Any = None) -> None:
        self.source, self.data = source, data
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.repeats = 0  # of one mistake, through aliases
        # What was cut out as unreadable, so that the rest could still be checked.
        self.dropped: list[KeyPath] = []
        self.unfinished_line: int | None = None  # the file's last, if no line break ends it

    def error(self, path: KeyPath, text: str, mark: Mark | None = None) -> None:
        problem = self._problem(path, text, mark)
        if problem not in self.errors:
            self.errors.append(problem)
        else:
            self.repeats += 1
        if len(self.errors) >= MOST_PROBLEMS or self.repeats >= _MOST_REPEATS:
            raise self.refusal()

    def error_at_key(self, path: KeyPath, text: str) -> None:
        self.error(path, text, self.mark(path, of_key=True))

    def refuse(self, path: KeyPath, text: str, mark: Mark | None = None) -> NoReturn:
        """An error after which nothing more can be checked."""
        self.error(path, text, mark)
        raise self.refusal() from None

    def lack(self, path: KeyPath, text: str, within: KeyPath) -> None:
        """An error about something absent, unless it may just have been dropped from ``within``."""
        if not self.dropped_from(within):
            self.error(path, text)

    def dropped_from(self, path: KeyPath) -> bool:
        return any(gone[: len(path)] == path for gone in self.dropped)

    def warn(self, path: KeyPath, text: str, mark: Mark | None = None) -> None:
        self.warnings.append(self._problem(path, text, mark))

    def mark(self, path: KeyPath, of_key: bool = False) -> Mark | None:
        """Where ``path`` is written, or else the nearest thing that holds it."""
        node, found = self.data, (1, 1) if isinstance(self.data, MarkedMapping) else None
        for depth, step in enumerate(path, 1):
            if isinstance(node, MarkedMapping) and (key := written_key(node, step)) is not None:
                whole = isinstance(node[key], dict) or (of_key and depth == len(path))
                node, found = node[key], (node.key_marks if whole else node.marks)[key]
            elif isinstance(node, MarkedList) and isinstance(step, int) and step < len(node):
                node, found = node[step], node.marks[step]
            elif not (isinstance(node, MarkedList) and isinstance(step, str)):
                break  # but go on past a key that a short form leaves out
        return found

    def mark_in_text(self, path: KeyPath, line: int, column: int) -> Mark | None:
        """Where a character of the block of text at ``path`` is written. Both count from 0."""
        node = self.data
        for step in path:
            node = node[written_key(node, step)]
        if isinstance(node, TextBlock):
            return node.start[0] + line, node.start[1] + column
        return self.mark(path)

    def stop_if_newer_than(self, newest: int) -> None:
        """A newer format's other keys would only give misleading errors."""
        number = str(self.data.get(written_key(self.data, "format")))
        if number.isdecimal() and len(number) < 9 and int(number) > newest:
            self.refuse(("format",), newer_format(number, newest))

    def refusal(self) -> StradaError:
        lines = list(self._lines(self.errors))
        unfinished = any(each.mark and each.mark[0] == self.unfinished_line for each in self.errors)
        if unfinished and CUT_SHORT not in lines[-1]:
            lines[-1] += f" {CUT_SHORT}"
        if len(lines) >= MOST_PROBLEMS:
            lines.append(f"Stopped after {len(lines)} errors.")
        return StradaError("\n".join(lines))

    def stop_if_any(self) -> None:
        if self.errors:
            raise self.refusal()

    def warning_lines(self) -> tuple[str, ...]:
        return self._lines(dict.fromkeys(self.warnings))

    def _problem(self, path: KeyPath, text: str, mark: Mark | None) -> Problem:
        mark = mark or self.mark(path)
        where = "" if mark or not path else f"{'.'.join(map(str, path))}: "
        return Problem(mark, where + text, path)

    def _lines(self, problems: Iterable[Problem]) -> tuple[str, ...]:
        return tuple(
            ":".join(map(str, (self.source, *(problem.mark or ())))) + f": {problem.text}"
            for problem in sorted(problems, key=lambda problem: problem.mark or (0, 0))
        )
