"""Noticing that a scenario, or the map that it refers to, has been saved."""

import time
from collections.abc import Iterator
from pathlib import Path

from strada.errors import StradaError
from strada.scenario.battlefield import map_files
from strada.scenario.load import read_file
from strada.scenario.problems import Problems, written_key
from strada.scenario.reader import read_yaml

_SECONDS_BETWEEN_LOOKS = 0.2


def saves(path: Path) -> Iterator[None]:
    """Yields at once, and then after each save."""
    while True:
        seen = _stamps([path])
        seen |= _stamps(_map_files_of(path))
        yield
        # An editor may save in several steps, so wait until the files have stopped changing.
        latest = seen
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            earlier, latest = latest, _stamps(list(seen))
            if latest == earlier != seen:
                break


def _stamps(paths: list[Path]) -> dict[Path, tuple[int, int] | None]:
    stamps: dict[Path, tuple[int, int] | None] = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
        except (OSError, ValueError):
            stamps[path] = None
    return stamps


def _map_files_of(path: Path) -> list[Path]:
    """Even a scenario that is broken elsewhere says which map it is waiting for."""
    try:
        data = read_yaml(read_file(path), Problems(str(path)))
    except StradaError:
        return []
    file, legend = (_lookup(_lookup(data, "map"), key) for key in ("file", "legend"))
    if not isinstance(file, str):
        return []
    found = map_files(file, legend if isinstance(legend, str) else None, path.parent)
    return [one for one in found if one]


def _lookup(data: object, key: str) -> object:
    return data.get(written_key(data, key)) if isinstance(data, dict) else None
