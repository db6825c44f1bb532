"""Where each value of a YAML file is written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml import events

from strada.scenario.problems import keyword
from strada.scenario.reader import parser_events, tidied

_BREAK = re.compile("\r\n|[\r\n\u2028\u2029]")  # as the parser counts lines
_PROPERTIES = re.compile(r"(?:[&!][^\s,\]}]*[ \t]*)*")
_TO_THE_DASH = re.compile(r"(?:\s|#[^\r\n]*|[&!]\S*)*")


@dataclass
class Span:
    """Offsets in the file's own text. ``start`` is at any anchor, and ``body`` after it."""

    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int
    body: int
    end: int
    style: str = ""  # of a scalar: a quote, "|" or ">"
    is_flow: bool = False  # in braces or brackets
    text: str = ""
    children: list["Span"] = field(default_factory=list)
    heads: list["Span"] = field(default_factory=list)  # each child's key, or its dash

    def position(self, step: str | int) -> int | None:
        """Of the child that is written here under that key or index."""
        if self.kind == "list":
            return step if isinstance(step, int) and step < len(self.children) else None
        keys = [head.text for head in self.heads]
        spellings = keys if step in keys else list(map(keyword, keys))
        return spellings.index(step) if isinstance(step, str) and step in spellings else None


def spans_of(text: str) -> Span:
    """Of text that the reader has accepted, and that is not empty."""
    line_starts = [int(text.startswith("\ufeff")), *(each.end() for each in _BREAK.finditer(text))]
    stream: Iterator[Any] = parser_events(tidied(text))

    def offset(mark: Any) -> int:
        is_past_the_end = mark.line >= len(line_starts)
        return len(text) if is_past_the_end else int(line_starts[mark.line] + mark.column)

    def read(event: Any) -> Span:
        start, end = offset(event.start_mark), offset(event.end_mark)
        if isinstance(event, events.AliasEvent):
            return Span("alias", start, start, end)
        body = skip(_PROPERTIES, text, start) if event.anchor or event.tag else start
        if isinstance(event, events.ScalarEvent):
            end = start + len(text[start:end].rstrip())
            return Span("scalar", start, min(body, end), end, event.style or "", text=event.value)
        is_list = isinstance(event, events.SequenceStartEvent)
        span = Span("list" if is_list else "mapping", start, body, start, "", event.flow_style)
        while not isinstance(event := next(stream), events.CollectionEndEvent):
            if not is_list:
                span.heads.append(read(event))
                event = next(stream)
            child = read(event)
            if is_list:
                dash = child.start if span.is_flow else skip(_TO_THE_DASH, text, span.end)
                span.heads.append(Span("scalar", dash, dash, dash + (not span.is_flow)))
            span.children.append(child)
            span.end = child.end
        if span.is_flow:
            span.end = offset(event.end_mark)
        return span

    roots = (read(next(stream)) for each in stream if isinstance(each, events.DocumentStartEvent))
    return next(root for root in roots if root.kind != "scalar")


def skip(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start
