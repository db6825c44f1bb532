"""``strada league``."""

import os
from typing import Annotated

import typer

from strada.cli.options import AddressOption, JsonOption, SeedOption
from strada.cli.output import print_json, say, table
from strada.errors import StradaError
from strada.progress import progress_bar
from strada.resources import user_path


def command(
    scenarios: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIOS", help="Files, names, suites or folders, with commas between them."
        ),
    ],
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER...", help="Two or more, named as for eval.")
    ],
    pairs: Annotated[
        int, typer.Option(metavar="N", help="Pairs of games in each match, on each scenario.")
    ] = 100,
    seed: SeedOption = 0,
    address: AddressOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play every player against every other, and rate them.

    Ratings are Bradley-Terry strengths on Elo's scale: a lead of 400 is odds of 10 to 1.
    """
    from strada.battle.setup import prepare
    from strada.evaluation.league import play_league
    from strada.players.names import load_player
    from strada.scenario.load import load_scenario

    battles = [load_scenario(name) for name in _listed(scenarios)]
    entrants = {name: load_player(name) for name in players}
    setups = [prepare(battle) for battle in battles]
    with progress_bar("League") as bar:
        league = play_league(setups, entrants, pairs, seed, address=address, progress=bar)
    if as_json:
        print_json(league.to_json())
        return
    standings = league.standings()
    rows = [["Player", "Rating", "95% interval", *(f"v {n + 1}" for n in range(len(standings)))]]
    for rank, (a, rating) in enumerate(standings, 1):
        rates = ["-" if a == b else f"{league.win_rate(a, b).mean:.0%}" for b, _ in standings]
        interval = f"{rating.low:+.0f} to {rating.high:+.0f}"
        rows.append([f"{rank} {league.players[a]}", f"{round(rating.mean):+}", interval, *rates])
    say(f"Pairs in each match: {pairs} on {', '.join(league.scenarios)}\n\n{table(rows)}")


def _listed(scenarios: str) -> list[str]:
    from strada.scenario.suite import suite_battles, suite_part

    # A list can be too long for a file's name, at which ``Path.exists`` raises.
    is_one_path = os.path.lexists(user_path(scenarios))
    parts = [scenarios] if is_one_path else map(str.strip, scenarios.split(","))
    names = []
    for part in filter(None, parts):
        folder = user_path(part)
        files = sorted(str(file) for end in ("*.yaml", "*.yml") for file in folder.glob(end))
        suite = suite_part(part)
        names += suite_battles(suite) if suite else files or [part]
    if not names:
        raise StradaError("Name at least one scenario, such as borodino.")
    return list(dict.fromkeys(names))
