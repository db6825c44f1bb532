"""``strada eval``."""

from pathlib import Path
from typing import Annotated

import typer

from strada.cli.options import AddressOption, JsonOption, ScenarioArgument, SeedOption
from strada.cli.output import print_json, say, table
from strada.progress import progress_bar


def command(
    scenario: ScenarioArgument,
    a: Annotated[str, typer.Argument(metavar="A", help="The player to measure.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    pairs: Annotated[int, typer.Option(metavar="N", help="Pairs of games to play.")] = 200,
    seed: SeedOption = 0,
    replays: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save every game in this folder.")
    ] = None,
    address: AddressOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure one player against another.

    A attacks B, then B attacks A on the same seed, and the better attack wins the pair.

    A player is idle, random, rush, relay, scripted, scripted:bold, scripted:cautious,
    scripted:no-reserves, scripted:no-terrain, plan, search, learned, learned:v1, a folder of
    trained commanders, or a URL. PLAYER@army,corps leaves the other echelons to the script.
    """
    from strada.battle.setup import prepare
    from strada.evaluation.paired import evaluate
    from strada.players.names import load_player
    from strada.scenario.load import load_scenario

    battle, players = load_scenario(scenario), (load_player(a), load_player(b))
    with progress_bar("Evaluating") as bar:
        evaluation = evaluate(
            prepare(battle), *players, pairs, seed, replays=replays, address=address, progress=bar
        )
    if as_json:
        print_json(evaluation.to_json())
        return
    rows = [["A as", "Wins", "Draws", "Losses", "Attacker's score", "Men lost", "Enemy's"]]
    roles = {"attacker": evaluation.as_attacker, "defender": evaluation.as_defender}
    for role, games in roles.items():
        results = map(str, (games.wins, games.draws, games.losses))
        shares = f"{games.own_losses:.1%}", f"{games.enemy_losses:.1%}"
        rows.append([role, *results, f"{games.score:.0f}", *shares])
    for heading, key in (
        ("Quit", "broke"),
        ("Enemy quit", "enemy_broke"),
        ("Men exited", "exited"),
    ):
        if any(column := [getattr(games, key) for games in roles.values()]):
            for row, cell in zip(rows, [heading, *map("{:.1%}".format, column)], strict=True):
                row.append(cell)
    say(f"{evaluation.summary()}\n\n{table(rows)}")
    if replays:
        say(f"\nSaved {2 * pairs} replays in {replays}")
