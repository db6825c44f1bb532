"""Players' recorded results: from replays, or from a table of games and wins."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from strada.battle.replay import read_heading
from strada.battle.results import is_victory
from strada.errors import StradaError
from strada.lab.recordings import chosen_player, replay_files, scenario_key
from strada.resources import user_path
from strada.rules.terms import SIDE_NAMES
from strada.scenario.load import load_scenario
from strada.scenario.problems import folded, quoted
from strada.scenario.reader import MOST_CHARACTERS, read_file
from strada.scenario.values import read_number

_COLUMNS = ("scenario", "side", "games", "wins")
_MOST_GAMES = 10**9


@dataclass
class Tally:
    games: int = 0
    wins: int = 0


Records = dict[str, dict[int, Tally]]  # by scenario document, as JSON, and by side


def read_records(paths: Sequence[Path], player: str | None) -> Records:
    """A file named twice counts once."""
    named = [path for path in paths if path.suffix.lower() == ".csv"]
    tables = {table.resolve(): table for table in map(user_path, named)}
    rows = [row for table in tables.values() for row in _table_rows(table)]
    rows += _replay_rows([path for path in paths if path not in named], player)
    records: Records = defaultdict(lambda: defaultdict(Tally))
    for scenario, side, games, wins in rows:
        records[scenario][side].games += games
        records[scenario][side].wins += wins
    return dict(sorted(records.items()))


def _replay_rows(paths: Sequence[Path], wanted: str | None) -> Iterator[tuple[str, int, int, int]]:
    games = [
        (scenario_key(heading.scenario), heading.players, heading.result)
        for heading in map(read_heading, replay_files(paths))
    ]
    if games:
        player = chosen_player([players for _, players, _ in games], wanted)
        for scenario, players, result in games:
            for side in (side for side, name in enumerate(players) if name == player):
                yield scenario, side, 1, int(is_victory(result, side))


def _table_rows(path: Path) -> Iterator[tuple[str, int, int, int]]:
    loaded: dict[str, tuple[str, list[str]]] = {}
    for line, (name, side, games, wins) in _cells(path):
        try:
            played, won = _count("games", games), _count("wins", wins)
            if won > played:
                raise StradaError(f"There are more wins ({won:,}) than games ({played:,}).")
            if name not in loaded:
                loaded[name] = _scenario_in(path.parent, name)
            scenario, sides = loaded[name]
            if folded(side) not in sides:
                raise StradaError(f"{quoted(side)} is not one of {', '.join(sides)}.")
        except StradaError as error:
            raise StradaError(f"{path}:{line}: {error}") from error
        if played:
            yield scenario, sides.index(folded(side)) % 2, played, won


def _cells(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The line of each row, and its cells in the order of ``_COLUMNS``."""
    text = read_file(path)
    if len(text) > MOST_CHARACTERS:
        raise StradaError(f"{path}: A table has at most {MOST_CHARACTERS:,} characters.")
    # Where the decimal mark is a comma, spreadsheets separate with semicolons.
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [
            (reader.line_num, [cell.strip() for cell in row])
            for row in reader
            if "".join(row).strip()
        ]
    except csv.Error as error:
        raise StradaError(f"{path}:{reader.line_num}: {error}.") from error
    header = [cell.casefold() for cell in rows[0][1]] if rows else []
    if any(header.count(column) != 1 for column in _COLUMNS):
        raise StradaError(f"{path}:1: The first line must name the columns {', '.join(_COLUMNS)}.")
    for line, row in rows[1:]:
        if any(row[len(header) :]):
            raise StradaError(
                f"{path}:{line}: This row has more cells than the first line. "
                "Write numbers without commas, and put quotes round text that has one."
            )
        cells = dict(zip(header, row, strict=False))
        if empty := [column for column in _COLUMNS if not cells.get(column)]:
            raise StradaError(f"{path}:{line}: {empty[0]!r} is empty. Fill it in, or drop the row.")
        yield line, [cells[column] for column in _COLUMNS]


def _count(column: str, text: str) -> int:
    try:
        return int(read_number(text, 0, _MOST_GAMES, whole=True))
    except ValueError as error:
        raise StradaError(f"In {column!r}, {error}") from error


def _scenario_in(folder: Path, name: str) -> tuple[str, list[str]]:
    """Its key, and the words for its sides: the attacker's and the defender's in turn."""
    beside = folder / name.replace("\\", "/")
    scenario = load_scenario(beside if beside.is_file() else name)
    sides = [*SIDE_NAMES, *(folded(side.name) for side in scenario.sides)]
    return scenario_key(scenario.document), sides
