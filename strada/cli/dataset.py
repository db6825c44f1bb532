"""``strada dataset``."""

from pathlib import Path
from typing import Annotated

import typer

from strada.cli.options import JsonOption, SeedOption
from strada.cli.output import print_json, say
from strada.errors import StradaError
from strada.progress import progress_bar
from strada.resources import check_writable, user_path
from strada.termination import on_sigterm


def command(
    scenario: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO", help="A YAML file, a shipped name, generated, or suite-1:train."
        ),
    ],
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="Whose orders to record.")],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="DIR", help="It gets a file for each echelon.")
    ],
    against: Annotated[str, typer.Option(metavar="PLAYER", help="The opponent.")] = "scripted",
    games: Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="In all.")] = 100,
    echelons: Annotated[
        str | None, typer.Option(metavar="LIST", help="Such as army,corps. By default, all.")
    ] = None,
    side: Annotated[str, typer.Option(metavar="S", help="attacker, defender or both.")] = "both",
    observe: Annotated[
        str | None, typer.Option(metavar="LIST", help="Any of planes, units and places.")
    ] = None,
    reward: Annotated[
        str, typer.Option(metavar="LIST", help="Such as score, or score=1,order=0.2.")
    ] = "score",
    ask: Annotated[
        str, typer.Option(metavar="WHEN", help="review, as the script is asked, or turn.")
    ] = "review",
    random_rate: Annotated[
        float, typer.Option(min=0, max=1, metavar="P", help="The share of actions that are random.")
    ] = 0,
    seed: SeedOption = 0,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Record a player's games as Parquet files, for offline learning."""
    from strada.envs.battle_mix import read_battle_mix
    from strada.envs.dataset import Dataset
    from strada.envs.options import chosen_sides
    from strada.players.names import load_player
    from strada.players.seats import chosen_echelons

    recorded, folder = chosen_echelons(echelons, "--echelons"), user_path(out)
    paths = {name: folder / f"{name}.parquet" for name in (e.name.lower() for e in recorded)}
    for path in paths.values():
        if path.exists() and not force:
            raise StradaError(f"{path} already exists. Choose another folder, or add --force.")
        check_writable(path)
    dataset = Dataset(
        read_battle_mix(scenario),
        load_player(player),
        load_player(against),
        recorded,
        chosen_sides(side, None),
        games,
        seed,
        random_rate,
        {"observe": observe or (), "reward": _weights(reward), "ask": ask},
    )
    with on_sigterm(), progress_bar("Recording") as bar:  # or the drafts would stay behind
        counts = dataset.write(paths, bar)
    if as_json:
        files = {name: {"path": str(paths[name]), "rows": rows} for name, rows in counts.items()}
        print_json({"games": games, "files": files})
    else:
        say("\n".join(f"Wrote {rows:,} orders to {paths[name]}" for name, rows in counts.items()))


def _weights(reward: str) -> dict[str, float]:
    terms = (term.partition("=") for term in reward.split(","))
    try:
        return {name.strip(): float(weight) if equals else 1 for name, equals, weight in terms}
    except ValueError:
        raise StradaError(
            f"--reward is {reward[:60]!r}. Write names and weights, as in score=1,order=0.2."
        ) from None
