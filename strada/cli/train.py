"""``strada train``"""

from typing import Annotated, Any

import typer

from strada.cli.options import AddressOption, JsonOption
from strada.cli.output import print_json, say, table, tell
from strada.cli.signals import hint_after_ctrl_c
from strada.termination import Terminated

_RESUME = "Add --resume to continue from the last checkpoint."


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
    seeds: Annotated[
        int | None, typer.Option(metavar="N", help="Train on this many seeds, and aggregate them.")
    ] = None,
    imports: Annotated[
        list[str] | None,
        typer.Option(
            "--import", metavar="FILE", help="Run this Python first, for the names it registers."
        ),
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
        int | None, typer.Option(min=0, max=10_000, metavar="N", help="Processes that only play.")
    ] = None,
    learners: Annotated[
        int | None, typer.Option(min=0, max=10_000, metavar="N", help="Processes that learn.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Train commanders, then evaluate them."""
    from strada.training import train
    from strada.user_code import run_python

    for source in imports or ():
        run_python(source)
    try:
        with hint_after_ctrl_c(_RESUME):
            result = train(
                recipe,
                scenario=scenario,
                minutes=minutes,
                seed=seed,
                seeds=seeds,
                out=out,
                resume=resume,
                init=init,
                address=address,
                runners=runners,
                learners=learners,
            )
    except Terminated:
        tell(f"Stopped by SIGTERM. {_RESUME}")
        raise
    if as_json:
        print_json(result)
        return
    if "seeds" in result:
        say(_of_seeds(result))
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
        f"(95% interval {_span(rate)}, {evaluation['pairs']} pairs)"
    )


def _of_seeds(result: dict[str, Any]) -> str:
    rows = [["Commanders", "Win rate", "95% interval"]]
    for run in result["seeds"]:
        rate = run["evaluation"]["win_rate"]
        rows.append([run["commanders"], f"{rate['mean']:.1%}", _span(rate)])
    mean, iqm = result["aggregate"]["win_rate"], result["aggregate"]["iqm"]
    return (
        f"{table(rows)}\n\nWin rate against {result['evaluation']['b']} over the seeds: "
        f"mean {mean['mean']:.1%} ({_span(mean)}), "
        f"interquartile mean {iqm['mean']:.1%} ({_span(iqm)})"
    )


def _span(rate: dict[str, float]) -> str:
    return f"{rate['low']:.1%} to {rate['high']:.1%}"
