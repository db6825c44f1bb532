"""Finding the replays that a user names, and whose games they are."""

import gzip
import json
import sys
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from strada.battle.replay import PERSON
from strada.battle.setup import Setup, prepare
from strada.errors import StradaError
from strada.resources import user_path
from strada.scenario.load import scenario_from_document
from strada.scenario.problems import quoted

MOST_REPLAYS = 20_000


def replay_files(paths: Sequence[Path]) -> list[Path]:
    """Folders are searched all the way down. A file named twice counts once."""
    found: dict[Path, Path] = {}
    for path in map(user_path, paths):
        inside = sorted(filter(_is_replay, path.rglob("[!.]*"))) if path.is_dir() else [path]
        if not inside:
            raise StradaError(
                f"{path} holds no replays. Record some with 'strada eval --replays "
                "DIR', or finish a battle in 'strada play'."
            )
        if not path.exists():
            raise StradaError(f"{path}: There is no such replay or folder. Check the path.")
        found |= {file.resolve(): file for file in inside}
    if len(found) > MOST_REPLAYS:
        raise StradaError(f"That is {len(found):,} replays, and the most is {MOST_REPLAYS:,}.")
    return list(found.values())


def _is_replay(path: Path) -> bool:
    """A saved match keeps other JSON beside its replay. A damaged file is left to be reported."""
    if not (path.name.endswith((".json", ".json.gz")) and path.is_file()):
        return False
    with path.open("rb") as file:
        packed = file.peek(2).startswith(b"\x1f\x8b")
        try:
            return b"strada replay" in (gzip.GzipFile(fileobj=file) if packed else file).read(100)
        except (EOFError, gzip.BadGzipFile, zlib.error):
            return True


def scenario_key(document: Mapping[str, Any]) -> str:
    """Equal for equal scenarios, and kept in memory once however many games share it."""
    return sys.intern(json.dumps(document))


def setup_from_key(key: str) -> Setup:
    return prepare(scenario_from_document(json.loads(key)))


def chosen_player(players: Sequence[tuple[str, str]], wanted: str | None) -> str:
    """By default a person, or else whoever played most. The script gives way to anyone else."""
    games = Counter(name for pair in players for name in dict.fromkeys(pair))
    if wanted is None:
        return max(games, key=lambda name: (name == PERSON, name != "scripted", games[name]))
    for name in sorted(games, key=lambda name: name != wanted):
        if name.casefold() == wanted.strip().casefold():
            return name
    raise StradaError(
        f"Nobody called {quoted(wanted)} plays in these games. "
        f"Choose from {', '.join(name for name, _ in games.most_common(8))}."
    )
