"""The file being edited. Every change is saved at once, so the disk always has the last word."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from strada.errors import StradaError
from strada.resources import drafted
from strada.scenario.editing.references import follow_names, raise_format
from strada.scenario.editing.source import Source
from strada.scenario.load import Reading, read_leniently
from strada.scenario.reader import MOST_CHARACTERS
from strada.scenario.watch import files_named, stamps_of
from strada.web.editor.history import History
from strada.web.refusal import Conflict

Change = Callable[[Source, Reading], Source]

_CHANGED = (
    "The file was changed elsewhere, so this edit was not made. Here is the file as it is now."
)


class Draft:
    def __init__(self, path: Path, histories: Path) -> None:
        self.path = path
        self._source: Source | None = None
        self._take(self._on_disk())
        self.history = History(
            histories / f"{_digest(str(path.resolve()))}.json", self._text_digest
        )

    @property
    def revision(self) -> str:
        """It changes with the text, and with the map or rule set that the text refers to."""
        return _digest(f"{self.path.resolve()} {self._text_digest} {[*self._stamps.values()]}")

    def refresh(self) -> None:
        """Takes in what other programs have saved. Undo stops there, so as not to lose that."""
        try:
            text = self._on_disk()
        except FileNotFoundError:  # a text editor may be half way through saving it
            return
        is_new = text != self.text
        if is_new or stamps_of(list(self._stamps)) != self._stamps:
            self._take(text)
        if is_new:
            self.history.restart(self._text_digest)

    def source(self) -> Source:
        self._source = self._source or Source(self.text, self.path.name)
        return self._source

    def change(self, revision: str, label: str, change: Change) -> None:
        self.check(revision)
        before, source = self.reading, change(self.source(), self.reading)
        if source.text == self.text:
            return
        after = read_leniently(source.text, self.path)
        for mend in (raise_format, follow_names):
            if (mended := mend(source, before, after)) is not source:
                source, after = mended, read_leniently(mended.text, self.path)
        old = self.text
        self._save(source.text, after)
        self._source = source
        self.history.record(label, old, self.text, self._text_digest)

    def step(self, revision: str, forwards: bool) -> None:
        """Redo, or undo."""
        self.check(revision)
        self._save(self.history.text_after_step(self.text, forwards))
        self.history.step(forwards, self._text_digest)

    def check(self, revision: str) -> None:
        self.refresh()
        if revision != self.revision:
            raise Conflict(_CHANGED)

    def _on_disk(self) -> str:
        """Bytes that are not UTF-8 are kept, for the reader to point at."""
        with self.path.open(encoding="utf-8", errors="surrogateescape", newline="") as file:
            return file.read(MOST_CHARACTERS + 1)

    def _take(self, text: str, reading: Reading | None = None) -> None:
        self.text, self._text_digest = text, _digest(text)
        self._source = None
        self.reading = reading or read_leniently(text, self.path)
        self._stamps = stamps_of(files_named(self.reading.problems.data, self.path.parent))

    def _save(self, text: str, reading: Reading | None = None) -> None:
        target = self.path.resolve()  # a link stays a link
        exists = target.exists()
        if exists and not os.access(target, os.W_OK):
            raise StradaError(f"{self.path.name} is read-only, so this edit was not made.")
        with drafted(target) as draft:
            draft.write_bytes(text.encode())
            if exists:
                shutil.copymode(target, draft)
                if self._on_disk() != self.text:  # saved while this edit was being worked out
                    raise Conflict(_CHANGED)
        self._take(text, reading)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:24]
