"""Noticing that a scenario, or the map or rule set that it refers to, has been saved."""

import time
from collections.abc import Iterator
from pathlib import Path

from strada.errors import StradaError
from strada.scenario.problems import Problems, written_key
from strada.scenario.reader import beside, read_file, read_yaml
from strada.scenario.rule_sets import shipped_name

_SECONDS_BETWEEN_LOOKS = 0.2


def saves(path: Path) -> Iterator[None]:
    """Yields at once, and then after each save."""
    while True:
        seen = stamps_of([path])
        seen |= stamps_of(_files_named_in(path))
        yield
        # An editor may save in several steps, so wait until the files have stopped changing.
        latest = seen
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            earlier, latest = latest, stamps_of(list(seen))
            if latest == earlier != seen:
                break


def stamps_of(paths: list[Path]) -> dict[Path, tuple[int, int] | None]:
    stamps: dict[Path, tuple[int, int] | None] = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
        except (OSError, ValueError):
            stamps[path] = None
    return stamps


def _files_named_in(path: Path) -> list[Path]:
    """Even a scenario that is broken elsewhere says which files it is waiting for."""
    try:
        data = read_yaml(read_file(path), Problems(str(path)))
    except StradaError:
        return []
    return files_named(data, path.parent)


def files_named(data: object, folder: Path) -> list[Path]:
    file, legend = (_lookup(_lookup(data, "map"), key) for key in ("file", "legend"))
    rule_set = _lookup(data, "ruleset")
    named = [file, legend, None if shipped_name(str(rule_set)) else rule_set]
    return [beside(folder, one.strip()) for one in named if isinstance(one, str)]


def _lookup(data: object, key: str) -> object:
    return data.get(written_key(data, key)) if isinstance(data, dict) else None
