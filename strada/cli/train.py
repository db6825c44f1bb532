"""``strada train``"""

from typing import Annotated

import typer

from strada.cli.options import AddressOption, JsonOption
from strada.cli.output import print_json, say, tell


def command(
    recipe: Annotated[
        str | None,
        typer.Argument(
            metavar="[RECIPE]", help="A YAML file, or a shipped name, such as default or army."
        ),
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="S", help="Train on this battle, not the recipe's.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="Fit the recipe into this much time.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The same seed gives the same result.")
    ] = None,
    out: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="A folder or storage URI. By default, one under runs/."),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Continue from the last checkpoint.")
    ] = False,
    init: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Start from these commanders.")
    ] = None,
    address: AddressOption = None,
    runners: Annotated[
        int | None, typer.Option(min=0, max=10_000, metavar="N", help="Processes that play games.")
    ] = None,
    learners: Annotated[
        int | None, typer.Option(min=0, max=256, metavar="N", help="Processes that learn.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Train commanders, then evaluate them."""
    from strada.training import train

    try:
        result = train(
            recipe,
            scenario=scenario,
            minutes=minutes,
            seed=seed,
            out=out,
            resume=resume,
            init=init,
            address=address,
            runners=runners,
            learners=learners,
        )
    except KeyboardInterrupt:
        tell("Add --resume to continue from the last checkpoint.")
        raise
    if as_json:
        print_json(result)
        return
    evaluation = result["evaluation"]
    rate = evaluation["win_rate"]
    say(f"Commanders: {result['commanders']}")
    if search := result.get("search"):
        settings = search["runs"][search["best"]]["settings"]
        best = ", ".join(f"{path}: {value}" for path, value in settings.items())
        margins = [run["margin"]["mean"] for run in search["runs"]]
        tied = ", in a tie" if margins.count(max(margins)) > 1 else ""
        say(f"Best of {len(margins)} runs{tied}: {best}")
    say(f"Learned echelons: {', '.join(result['kept']) or 'none; every stage was reverted'}")
    say(f"Trained on {result['games']:,} games and {result['decisions']:,} decisions")
    say(
        f"Win rate against {evaluation['b']} on {evaluation['scenario']}: {rate['mean']:.1%} "
        f"(95% interval {rate['low']:.1%} to {rate['high']:.1%}, {evaluation['pairs']} pairs)"
    )
