"""Undo and redo, kept on disk so that they outlast the server."""

import json
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from strada.resources import is_intact, with_checksum, write_atomically
from strada.web.refusal import Conflict

MOST_STEPS = 500
_MOST_CHARACTERS = 5_000_000


class _Step(BaseModel):
    label: str
    start: int
    old: str
    new: str


class _Steps(BaseModel):
    format: int = 1
    digest: str  # of the text that they lead to and from
    done: list[_Step] = []
    undone: list[_Step] = []


class History:
    def __init__(self, path: Path, digest: str) -> None:
        self._path, self._steps = path, _Steps(digest=digest)
        with suppress(OSError, ValueError, RecursionError):
            kept = _Steps.model_validate(data := json.loads(path.read_bytes()))
            if (kept.format, kept.digest) == (self._steps.format, digest) and is_intact(data):
                self._steps = kept

    def label(self, forwards: bool) -> str | None:
        """Of the step that redo, or undo, would take."""
        stack = self._stack(forwards)
        return stack[-1].label if stack else None

    def restart(self, digest: str) -> None:
        self._steps = _Steps(digest=digest)

    def record(self, label: str, old: str, new: str, digest: str) -> None:
        start = _alike(old, new)
        shared = _alike(old[start:][::-1], new[start:][::-1])
        old, new = (text[start : len(text) - shared] for text in (old, new))
        done = [*self._steps.done, _Step(label=label, start=start, old=old, new=new)][-MOST_STEPS:]
        while done[1:] and sum(len(step.old) + len(step.new) for step in done) > _MOST_CHARACTERS:
            del done[0]
        self._steps.done, self._steps.undone = done, []
        self._keep(digest)

    def text_after_step(self, text: str, forwards: bool) -> str:
        if not (stack := self._stack(forwards)):
            raise Conflict(f"There is nothing to {'redo' if forwards else 'undo'}.")
        step = stack[-1]
        gone, come = (step.old, step.new) if forwards else (step.new, step.old)
        return text[: step.start] + come + text[step.start + len(gone) :]

    def step(self, forwards: bool, digest: str) -> None:
        self._stack(not forwards).append(self._stack(forwards).pop())
        self._keep(digest)

    def _stack(self, forwards: bool) -> list[_Step]:
        return self._steps.undone if forwards else self._steps.done

    def _keep(self, digest: str) -> None:
        self._steps.digest = digest
        with suppress(OSError):  # the scenario is saved, and undo still works from memory
            write_atomically(self._path, json.dumps(with_checksum(self._steps.model_dump())))


def _alike(one: str, other: str) -> int:
    """How many characters they begin with in common."""
    unlike = (n for n, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(unlike, min(len(one), len(other)))
