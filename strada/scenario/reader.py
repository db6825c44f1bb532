"""YAML text to plain data that remembers its lines.

Every scalar stays text until the schema says what it should be. So YAML never gets to guess that
``No`` is false, or that ``0712`` and ``3:1`` are numbers.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError

from strada.errors import StradaError
from strada.scenario.file_kinds import HEAD_BYTES, LFS_POINTER, kind_of
from strada.scenario.problems import (
    CUT_SHORT,
    Mark,
    MarkedList,
    MarkedMapping,
    Problems,
    TextBlock,
    quoted,
)

MOST_VALUES = 150_000
MOST_CHARACTERS = 4_000_000
LONGEST_LIST = 20_000
DEEPEST = 32

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_NUMBER_SIGN = re.compile(r"(?<=[^\W\d]) #\d+\s*$")  # as in "Battery #2"
# Inside braces the parser refuses the colon of 14:30, so it is shown a non-character there instead.
# So it does in names such as suite-1:test and scripted:bold.
_INNER_COLON = re.compile(
    r"(?<=\d):(?=\d\d)|(?:(?<=suite-\d)|(?<=scripted)|(?<=learned)):(?=[a-z])"
)
_COLON = "\ufdd0"
_HINTS = {
    "mapping values are not": "Check the indentation, and put quotes round text that has a ': '.",
    "cannot start any token": "Remove any tab or ``` here. Quote text that starts with @ or %.",
    "tab character": "Indent with spaces, not tabs.",
    "expected ','": "Close each [ and {, and put commas between the items.",
    "end of stream": "Close the quotation marks.",
    "expected ':'": "Write 'key: value', with a space after the colon, and check the indentation.",
    "escape": "Use 'single quotes' round text with a backslash.",
}


def read_file(path: Path) -> str:
    """No more of it than shows that it is too long."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MOST_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise StradaError(f"{path}: This is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise StradaError(f"{path}: {error.strerror}.") from None
    if kind_of(text[:HEAD_BYTES].encode()) == LFS_POINTER:
        raise StradaError(f"{path}: This is {LFS_POINTER}.")
    return text


def read_yaml(text: str, problems: Problems) -> Any:
    """Anchors and merge keys are expanded. A repeated key is noted in ``problems``."""
    return _Reader(tidied(text), problems).document()


def tidied(text: str) -> str:
    """Every character keeps its line and column."""
    # Text pasted from a web page is indented with non-breaking spaces.
    text = text.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parser_events(text: str) -> Iterator[Any]:
    found: Iterator[Any] = YAML(typ="safe").parse(_INNER_COLON.sub(_COLON, text))
    return found


def beside(folder: Path, written: str) -> Path:
    """A file that a scenario names. One written on Windows must find it elsewhere too."""
    return folder / written.replace("\\", "/")


def _mark(mark: Any) -> Mark:
    return mark.line + 1, mark.column + 1


class _Reader:
    def __init__(self, text: str, problems: Problems) -> None:
        self.text, self.problems = text, problems
        self.lines = text.split("\n")
        self.events = parser_events(text)
        self.anchors: dict[str, Any] = {}
        self.values = self.characters = 0
        if len(self.lines) > 1 and self.lines[-1]:
            problems.unfinished_line = len(self.lines)

    def refuse(self, mark: Mark, text: str) -> NoReturn:
        self.problems.refuse((), text, mark)

    def document(self) -> Any:
        if bad := _UNPRINTABLE.search(self.text):
            before = self.text[: bad.start()].split("\n")
            mark = len(before), len(before[-1]) + 1
            self.refuse(mark, f"{bad[0]!r} is not text. Remove it, and save the file as UTF-8.")
        data = None
        try:
            for event in self.events:
                if isinstance(event, events.DocumentStartEvent):
                    first = next(self.events)
                    if (content := self.value(first, 0)) is None:
                        continue
                    if data is not None:
                        self.refuse(
                            _mark(event.start_mark), "'---' starts a second document. Remove it."
                        )
                    data = content
        except MarkedYAMLError as error:
            self.refuse_syntax(error)
        return data

    def refuse_syntax(self, error: MarkedYAMLError) -> NoReturn:
        problem = str(error.problem)
        hints = (hint for sign, hint in _HINTS.items() if sign in problem)
        hint = next(hints, "Check the indentation, and put quotes round text with odd punctuation.")
        # What was left open is found only later, so point to where it began.
        unclosed = any(
            sign in problem for sign in ("expected ','", "expected ':'", "end of stream")
        )
        mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
        if error.problem_mark.line >= len(self.lines) - 1:
            hint += f" {CUT_SHORT}"
        self.refuse(_mark(mark), f"This is not valid YAML: {problem}. {hint}")

    def count(self, mark: Mark, depth: int, characters: int = 0) -> None:
        self.values += 1
        self.characters += characters
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            self.refuse(
                mark,
                f"A file has at most {MOST_VALUES:,} values and {MOST_CHARACTERS:,} characters,"
                " counting each use of an alias. Make it smaller.",
            )
        if depth > DEEPEST:
            self.refuse(mark, f"This is nested over {DEEPEST} deep. Check the brackets.")

    def value(self, event: Any, depth: int) -> Any:
        mark = _mark(event.start_mark)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                self.refuse(mark, f"No anchor {quoted('&' + event.anchor)} is complete above this.")
            return self.copy(self.anchors[event.anchor], mark, depth)
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|map|seq)", event.tag):
            self.refuse(mark, f"Strada reads no tags. Remove {quoted(event.tag)}, or quote it.")
        content: Any
        if isinstance(event, events.ScalarEvent):
            self.count(mark, depth, len(event.value))
            content = self.scalar(event)
        else:
            self.count(mark, depth)
            is_list = isinstance(event, events.SequenceStartEvent)
            content = self.sequence(depth + 1) if is_list else self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = content
        return content

    def scalar(self, event: Any) -> str | None:
        event.value = event.value.replace(_COLON, ":")
        if event.style == "|":
            block, top = TextBlock(event.value), event.start_mark.line + 1
            pairs = zip(self.lines[top : event.end_mark.line + 1], block.split("\n"), strict=False)
            indent = next((len(whole) - len(own) for whole, own in pairs if own.strip()), 0)
            block.start = top + 1, indent + 1
            return block
        end = event.end_mark
        if not event.style and _NUMBER_SIGN.match(
            self.lines[min(end.line, len(self.lines) - 1)], end.column
        ):
            text = f"'#' starts a comment, so this is just {quoted(event.value)}."
            self.problems.warn((), f"{text} Put quotes round it all.", _mark(event.start_mark))
        return None if not event.style and event.value in ("", "~", "null") else str(event.value)

    def sequence(self, depth: int) -> MarkedList:
        items = MarkedList()
        while not isinstance(event := next(self.events), events.SequenceEndEvent):
            items.marks.append(_mark(event.start_mark))
            items.append(self.value(event, depth))
            if len(items) > LONGEST_LIST:
                self.refuse(items.marks[0], f"A list has at most {LONGEST_LIST:,} items.")
        return items

    def mapping(self, depth: int) -> MarkedMapping:
        mapping, merged = MarkedMapping(), []
        while not isinstance(event := next(self.events), events.MappingEndEvent):
            key, key_mark = self.value(event, depth), _mark(event.start_mark)
            if not isinstance(key, str):
                self.refuse(key_mark, "A key must be a word or a name, as in 'Mill: [3, 4]'.")
            merges = key == "<<" and not getattr(event, "style", None)
            event = next(self.events)
            content = self.value(event, depth)
            if merges:
                merged += content if isinstance(content, list) else [content]
                if not all(isinstance(other, dict) for other in merged):
                    self.refuse(key_mark, "'<<' merges an anchored set of keys: '<<: *name'.")
            elif key in mapping:
                text = f"{quoted(key)} is already given on line {mapping.key_marks[key][0]}."
                self.problems.error((), f"{text} Keep one, or add a missing '- '.", key_mark)
            else:
                mapping[key] = content
                mapping.key_marks[key], mapping.marks[key] = key_mark, _mark(event.start_mark)
        for other in merged:
            for key in [key for key in other if key not in mapping]:
                mapping[key] = other[key]
                mapping.key_marks[key], mapping.marks[key] = other.key_marks[key], other.marks[key]
        return mapping

    def copy(self, content: Any, mark: Mark, depth: int) -> Any:
        self.count(mark, depth, len(content) if isinstance(content, str) else 0)
        if isinstance(content, MarkedList):
            items = MarkedList()
            items.extend(self.copy(item, mark, depth + 1) for item in content)
            items.marks = list(content.marks)
            return items
        if isinstance(content, MarkedMapping):
            mapping = MarkedMapping()
            for key, item in content.items():
                mapping[self.copy(key, mark, depth)] = self.copy(item, mark, depth + 1)
            mapping.key_marks, mapping.marks = content.key_marks, content.marks
            return mapping
        return content
