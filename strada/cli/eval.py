"""``strada eval``."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from strada.cli.options import AddressOption, JsonOption, SeedOption
from strada.cli.output import print_json, say, table, tell
from strada.progress import progress_bar

if TYPE_CHECKING:
    from strada.evaluation.paired import Evaluation
    from strada.evaluation.suite import SuiteEvaluation


def command(
    scenario: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO", help="A YAML file, a shipped name, suite-1:train or suite-1:test."
        ),
    ],
    a: Annotated[str, typer.Argument(metavar="A", help="The player to measure.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    pairs: Annotated[
        int | None,
        typer.Option(metavar="N", help="Pairs of games: 200, or 32 on each battle of a suite."),
    ] = None,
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
    trained commanders, python:FILE.py:NAME, or a URL. PLAYER@army,corps leaves the other echelons
    to the script, and A@army+B@corps,division is a team.
    """
    from strada.battle.setup import prepare
    from strada.evaluation import paired, suite
    from strada.players.names import load_player
    from strada.scenario.load import load_scenario
    from strada.scenario.suite import suite_part

    battle = suite_part(scenario) or load_scenario(scenario)
    players = load_player(a), load_player(b)
    result: Evaluation | SuiteEvaluation
    with progress_bar("Evaluating") as bar:
        options: dict[str, Any] = {
            "seed": seed,
            "replays": replays,
            "address": address,
            "progress": bar,
        }
        options |= {} if pairs is None else {"pairs": pairs}
        if isinstance(battle, str):
            result = suite.evaluate_suite(battle, *players, **options)
        else:
            result = paired.evaluate(prepare(battle), *players, **options)
    if isinstance(result, suite.SuiteEvaluation) and result.warning:
        tell(f"Warning: {result.warning}")
    if as_json:
        print_json(result.to_json())
        return
    if isinstance(result, suite.SuiteEvaluation):
        say(f"{_by_battle(result)}\n")
        result = result.pooled
    say(_by_role(result))
    if replays:
        say(f"\nSaved {2 * len(result.seeds)} replays in {replays}")


def _by_battle(result: "SuiteEvaluation") -> str:
    rows = [["Battle", "Win rate", "95% interval", "Margin"]]
    for (name, own), points in zip(result.battles.items(), result.points, strict=True):
        rate, margin = own.win_rate, 100 * own.margin.mean / points
        rows.append(
            [name, f"{rate.mean:.0%}", f"{rate.low:.0%} to {rate.high:.0%}", f"{margin:+.0f}"]
        )
    iqm = result.iqm
    return (
        f"{table(rows)}\n\nInterquartile mean of the win rates {iqm.mean:.1%} "
        f"(95% interval {iqm.low:.1%} to {iqm.high:.1%})"
    )


def _by_role(evaluation: "Evaluation") -> str:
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
    return f"{evaluation.summary()}\n\n{table(rows)}"
