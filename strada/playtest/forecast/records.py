"""Players' recorded results: from replays, or from a table of games and wins."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from strada.errors import StradaError
from strada.game.replay import read_heading
from strada.playtest.recordings import chosen_player, replay_files, scenario_key
from strada.scenario.load import load_scenario, read_file
from strada.scenario.problems import quoted
from strada.scenario.reader import MOST_CHARACTERS
from strada.sim.terms import ATTACKER, SIDE_NAMES

_COLUMNS = ("scenario", "side", "games", "wins")
_DRAW = 2


@dataclass
class Tally:
    games: int = 0
    wins: int = 0


Records = dict[str, dict[int, Tally]]  # by scenario document, as JSON, and by side


def is_victory(result: int, side: int) -> bool:
    return result > _DRAW if side == ATTACKER else result < _DRAW


def read_records(paths: Sequence[Path], player: str | None) -> Records:
    tables = list(dict.fromkeys(path for path in paths if path.suffix.lower() == ".csv"))
    rows = [row for table in tables for row in _table_rows(table.expanduser())]
    rows += _replay_rows([path for path in paths if path not in tables], player)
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
                yield scenario, side, 1, is_victory(result, side)


def _table_rows(path: Path) -> Iterator[tuple[str, int, int, int]]:
    text = read_file(path)
    if len(text) > MOST_CHARACTERS:
        raise StradaError(f"{path}: A table has at most {MOST_CHARACTERS:,} characters.")
    lines = text.splitlines()
    # Where the decimal mark is a comma, spreadsheets separate with semicolons.
    delimiter = ";" if ";" in text.lstrip().partition("\n")[0] else ","
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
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

    loaded: dict[str, tuple[str, list[str]]] = {}
    for line, row in rows[1:]:
        cells = dict(zip(header, row, strict=False))
        name, side, games, wins = (cells.get(column, "") for column in _COLUMNS)
        numbers = [int(each) for each in (games, wins) if each.isdecimal() and len(each) < 10]
        if len(numbers) < 2 or numbers[1] > numbers[0] or any(row[len(header) :]):
            raise StradaError(
                f"{path}:{line}: 'games' and 'wins' are plain whole numbers, such as 1200 and 480, "
                "with no more wins than games."
            )
        if name not in loaded:
            loaded[name] = _scenario_in(path, line, name)
        scenario, sides = loaded[name]
        if side.casefold() not in sides:
            raise StradaError(f"{path}:{line}: {quoted(side)} is not one of {', '.join(sides)}.")
        if numbers[0]:
            yield scenario, sides.index(side.casefold()) % 2, numbers[0], numbers[1]


def _scenario_in(table: Path, line: int, name: str) -> tuple[str, list[str]]:
    """A file is looked for beside the table."""
    beside = table.parent / name.replace("\\", "/")
    try:
        scenario = load_scenario(beside if beside.is_file() else name)
    except StradaError as error:
        raise StradaError(f"{table}:{line}: {error}") from error
    sides = [*SIDE_NAMES, *(side.name.casefold() for side in scenario.sides)]
    return scenario_key(scenario.document), sides
