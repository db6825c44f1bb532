"""A YAML file that can be edited with no change to its other lines, comments or anchors.

A round trip through a YAML library would keep the comments, but lay every line out anew.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from strada.errors import StradaError
from strada.scenario import schema
from strada.scenario.editing.spans import Span, skip, spans_of
from strada.scenario.editing.values import plain, value_at, with_value
from strada.scenario.problems import KeyPath, Problems, keyword, written_key
from strada.scenario.reader import MOST_CHARACTERS, read_yaml
from strada.scenario.writer import LOWER_ECHELONS, entry_lines, flow_text

_REQUIRED = [(key,) for key, each in schema.ScenarioFile.model_fields.items() if each.is_required()]
_ORDERS: dict[KeyPath, Iterable[str]] = {
    (): schema.ScenarioFile.known_keys,
    ("map",): schema.Map.known_keys,
}
_REMARK = re.compile(r"\s+#.*")
_TO_THE_END = re.compile(r"[^\r\n]*")
_WITH_THE_BREAK = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)?")


class Source:
    """Every change gives a new source, and is checked by reading it back."""

    def __init__(self, text: str, name: str = "scenario") -> None:
        self.text, self._name = text, name
        if len(text) > MOST_CHARACTERS:
            raise StradaError(f"A scenario has at most {MOST_CHARACTERS:,} characters.")
        self.data = plain(read_yaml(text, Problems(name)))
        if not isinstance(self.data, dict):
            raise StradaError(f"{name} is not a scenario. Mend it in a text editor.")
        self._break = "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"

    def get(self, path: KeyPath) -> Any:
        return value_at(self.data, path)

    def set(self, path: KeyPath, value: Any) -> "Source":
        """Of a mapping or a list, only what differs is written. ``None`` removes."""
        old, value = self.get(path), plain(value)
        if old == value:
            return self
        if value is None:
            return self.remove(path)
        trail = self._trail(path)
        span, depth = trail[-1], len(trail) - 1
        if depth < len(path):
            return self._checked(self._overriding(trail, path, value), path, value)
        source = self
        if span.kind == "mapping" and isinstance(value, dict) and value:
            for key, each in value.items():
                source = source.set((*path, key), each)
            for key in old.keys() - {written_key(old, key) for key in value}:
                source = source.remove((*path, key))
            return source
        if span.kind == "list" and isinstance(value, list) and len(value) == len(old):
            for index, each in enumerate(value):
                source = source.set((*path, index), each)
            return source
        return self._checked(self._replacing(trail, path, value), path, value)

    def insert(self, path: KeyPath, value: Any, index: int | None = None) -> "Source":
        """Into the list at ``path``, by default at its end."""
        old, value, trail = self.get(path) or [], plain(value), self._trail(path)
        if not isinstance(old, list):
            raise StradaError(f"'{path[-1]}' should be a list. Mend it in a text editor.")
        index = len(old) if index is None else min(index, len(old))
        wanted = [*old[:index], value, *old[index:]]
        if not old or len(trail) <= len(path) or trail[-1].kind != "list":
            return self.set(path, wanted)
        return self._checked(self._adding(trail[-1], index, (*path, index), value), path, wanted)

    def remove(self, path: KeyPath) -> "Source":
        """A list or a mapping that is left empty goes too."""
        if self.get(path) is None:
            return self
        above, old, trail = path[:-1], self.get(path[:-1]), self._trail(path)
        if isinstance(step := path[-1], int):
            wanted: Any = old[:step] + old[step + 1 :]
        else:
            wanted = {key: each for key, each in old.items() if key != written_key(old, step)}
        if not wanted and above and isinstance(above[-1], str) and above not in _REQUIRED:
            return self.remove(above)
        if len(trail) < len(path) or trail[len(above)].kind == "alias":
            return self.set(above, wanted)
        holder = trail[len(above)]
        if not wanted:
            return self._checked(self._replacing(trail[: len(path)], above, wanted), above, wanted)
        texts = [] if len(trail) == len(path) else [self._cutting(holder, path[-1])]
        if holder.kind == "mapping":
            # A key that is merged in from an anchor is hidden by one with no value.
            blank = self._replacing(trail, path, None) if texts else None
            texts += blank or self._adding(holder, len(holder.children), path, None)
        return self._checked(texts, above, wanted)

    def rename(self, path: KeyPath, key: str) -> "Source":
        trail, value = self._trail(path), self.get(path)
        if len(trail) <= len(path):
            return self.set((*path[:-1], key), value).remove(path)
        head = self._head(trail[-2], path[-1])
        text = self._spliced(head.start, head.end, flow_text(key))
        return self._checked([text], (*path[:-1], key), value)

    def set_rows(self, path: KeyPath, rows: str) -> "Source":
        """Of text under a ``|``, only the lines that differ are written."""
        trail = self._trail(path)
        if len(trail) <= len(path) or (span := trail[-1]).style != "|":
            return self.set(path, rows)
        start = self._next_line(span.start)
        lines = self.text[start : self._next_line(span.end)].splitlines(keepends=True)
        for number, (old, new) in enumerate(
            zip(self.get(path).split("\n"), rows.split("\n"), strict=True)
        ):
            if old != new:
                whole = lines[number].rstrip("\r\n")
                lines[number] = whole[: len(whole) - len(old)] + new + lines[number][len(whole) :]
        text = self._spliced(start, self._next_line(span.end), "".join(lines))
        return self._checked([text], path, plain(rows))

    def transfer(self, path: KeyPath, target: KeyPath) -> "Source":
        """Moves a list's item to the end of another, with its comments if both are blocks."""
        value, trail = self.get(path), self._trail(path)
        there = (*target, len(self.get(target) or []))
        moved = self.insert(target, value)
        arrival = moved._trail(there)
        if (
            len(trail) > len(path)
            and len(arrival) > len(there)
            and not (trail[-2].is_flow or arrival[-2].is_flow)
        ):
            old, new = self._head(trail[-2], path[-1]).start, arrival[-2].heads[-1].start
            indent, wanted = " " * self._column(old), " " * moved._column(new)
            first, *rest = self.text[old : self._line_end(trail[-1].end)].splitlines(keepends=True)
            lines = [
                wanted + line[len(indent) :] if line.startswith(indent) and line.strip() else line
                for line in rest
            ]
            text = moved._spliced(new, moved._line_end(arrival[-1].end), "".join([first, *lines]))
            with suppress(StradaError):  # an alias in it may now come before its anchor
                moved = moved._checked([text], there, value)
        return moved.remove(path)

    @cached_property
    def _root(self) -> Span:
        return spans_of(self.text)

    def _trail(self, path: KeyPath) -> list[Span]:
        """From the root, as far as the path is written out and not taken from an anchor."""
        trail = [self._root]
        for step in path:
            if (position := trail[-1].position(step)) is None:
                break
            trail.append(trail[-1].children[position])
        return trail

    def _checked(self, texts: Iterable[str], path: KeyPath, wanted: Any) -> "Source":
        """The first of the texts that reads as it should."""
        reason = "This part of the file is written in a way that the editor cannot change."
        for text in texts:
            try:
                changed = Source(text, self._name)
            except StradaError as error:
                reason = f"That would break the file. {error}"
                continue
            if changed.get(path) == wanted:
                return changed
        raise StradaError(f"{reason} Make this change in a text editor.")

    def _overriding(self, trail: list[Span], path: KeyPath, value: Any) -> Iterator[str]:
        """For a value that is absent, or comes from an anchor that others may share."""
        span, depth = trail[-1], len(trail) - 1
        here, key = path[:depth], path[depth]
        whole = with_value(self.get(here), path[depth:], value)
        has_outgrown_its_line = span.is_flow and key in LOWER_ECHELONS and span is not self._root
        if has_outgrown_its_line and not re.search("[&*#]", self.text[span.start : span.end]):
            yield from self._replacing(trail, here, whole)
        elif span.kind == "mapping" and span.children:
            inner = value_at(whole, (key,))
            yield from self._adding(span, _place_for(span, here, key), (*here, key), inner)
        elif span.kind == "alias" and isinstance(self.get(here), dict):
            entry = flow_text({key: value_at(whole, (key,))})[1:]
            yield self._spliced(
                span.start, span.end, f"{{<<: {self.text[span.start : span.end]}, {entry}"
            )
        else:
            yield from self._replacing(trail, here, whole)

    def _replacing(self, trail: list[Span], path: KeyPath, value: Any) -> Iterator[str]:
        """Laid out as the writer would, and failing that on one line."""
        span = trail[-1]
        if not path:
            return
        holder, head = trail[-2], self._head(trail[-2], path[-1])
        properties = self.text[span.start : span.body].strip()
        is_inline = span.is_flow or span.kind in ("scalar", "alias")
        is_bare = not (properties or self.text[span.end : self._line_end(span.end)].strip())
        stays_inline = is_inline and span.end > span.start and span.style not in ("|", ">")
        opening = self.text[head.end : self._line_end(head.end)]
        remark = "" if stays_inline else "".join(_REMARK.findall(opening)[:1])
        if not holder.is_flow and is_bare:
            lines = entry_lines(path, value, " " * self._column(head.start))
            lines[0] += remark
            if len(lines) > 1 or not stays_inline:
                yield self._spliced(head.start, span.end, self._break.join(lines).lstrip())
        if stays_inline and span.end > span.body:
            yield self._spliced(span.body, span.end, flow_text(value))
        else:
            joint = " ".join(filter(None, [":" * (holder.kind == "mapping"), properties]))
            ending = remark * (span.end > head.end + len(opening))  # or else it is not cut out
            text = f"{joint} {flow_text(value)}{ending}"
            yield self._spliced(head.end, max(span.end, head.end), text)

    def _adding(self, holder: Span, index: int, path: KeyPath, value: Any) -> Iterator[str]:
        is_list = holder.kind == "list"
        entry = flow_text(value) if is_list else flow_text({path[-1]: value})[1:-1]
        if holder.is_flow:
            at = holder.children[index - 1].end if index else holder.heads[0].start
            yield self._spliced(at, at, f", {entry}" if index else f"{entry}, ")
            return
        first = holder.heads[0].start
        indent = " " * self._column(first)
        for lines in (entry_lines(path, value, indent), [indent + "- " * is_list + entry]):
            if index:
                at = self._line_end(holder.children[index - 1].end)
                yield self._spliced(at, at, self._break.join(["", *lines]))
            else:
                yield self._spliced(first, first, self._break.join([*lines, indent]).lstrip())

    def _cutting(self, holder: Span, step: str | int) -> str:
        index = holder.position(step) or 0
        start, end = holder.heads[index].start, holder.children[index].end
        following = holder.heads[index + 1].start if index + 1 < len(holder.heads) else None
        line = start - self._column(start)
        if not self.text[line:start].strip() and not holder.is_flow:
            return self._spliced(line, self._next_line(end), "")
        if following is None:
            return self._spliced(holder.children[index - 1].end, end, "")
        if not holder.is_flow and "#" in self.text[end:following]:
            return self._spliced(start, end, "")
        return self._spliced(start, following, "")

    def _head(self, holder: Span, step: str | int) -> Span:
        return holder.heads[holder.position(step) or 0]

    def _spliced(self, start: int, end: int, text: str) -> str:
        return self.text[:start] + text + self.text[end:]

    def _column(self, at: int) -> int:
        return at - max(self.text.rfind(sign, 0, at) for sign in "\r\n\ufeff") - 1

    def _line_end(self, at: int) -> int:
        return skip(_TO_THE_END, self.text, at)

    def _next_line(self, at: int) -> int:
        return skip(_WITH_THE_BREAK, self.text, at)


def _place_for(mapping: Span, path: KeyPath, key: str | int) -> int:
    """A new key keeps the file's usual order, in which subordinates come last."""
    order = {name: rank for rank, name in enumerate(_ORDERS.get(path, LOWER_ECHELONS))}
    ranks, own = (
        [order.get(keyword(head.text), -1) for head in mapping.heads],
        order.get(str(key), -1),
    )
    return next((n for n in range(1, len(ranks)) if ranks[n] > own >= ranks[n - 1]), len(ranks))
