"""``strada advise``."""

import math
from typing import TYPE_CHECKING, Annotated

import typer

from strada.cli.options import JsonOption, SeedOption
from strada.cli.output import print_json, say, table, tell
from strada.errors import StradaError
from strada.progress import progress_bar

if TYPE_CHECKING:
    from strada.lab.advice.ranking import Advice, ScenarioAdvice


def command(
    scenarios: Annotated[
        list[str], typer.Argument(metavar="SCENARIO...", help="YAML files, or shipped names.")
    ],
    side: Annotated[
        str, typer.Option(metavar="NAME", help="attacker, defender, or the side's own name.")
    ] = "attacker",
    weights: Annotated[
        str | None,
        typer.Option(metavar="W,W,...", help="How much each scenario counts. By default, equally."),
    ] = None,
    check: Annotated[
        int, typer.Option(min=0, metavar="N", help="Also simulate the N best changes.")
    ] = 0,
    games: Annotated[
        int, typer.Option(min=2, max=100_000, metavar="N", help="Games for each change checked.")
    ] = 400,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Predict a battle, and rank changes to one side's army.

    The changes are adding, removing and upgrading each kind of unit. Their effects are in victory
    points, with scripted commanders on both sides.
    """
    from strada.battle.setup import prepare
    from strada.lab.advice.ranking import advise, checked
    from strada.scenario.load import load_scenario

    by_scenario = _weights(weights, len(scenarios))
    advice = advise([prepare(load_scenario(each)) for each in scenarios], side, by_scenario)
    for part in advice.scenarios:
        for caution in part.prediction.cautions:
            tell(f"Warning: {part.setup.scenario.name}: {caution}")
    if check:
        with progress_bar("Checking the advice") as bar:
            advice = checked(advice, check, games, seed, bar)
    if as_json:
        print_json(advice.to_json())
        return
    say("\n".join(_forecast(part, len(scenarios) > 1) for part in advice.scenarios))
    names = (each.setup.scenario.sides[each.side].name for each in advice.scenarios)
    whom = " / ".join(dict.fromkeys(names))
    say(f"\nPoints gained by {whom}, give or take {advice.mean('effect_error'):.0f}:\n")
    say(_changes(advice, bool(check)))


def _weights(text: str | None, scenarios: int) -> list[float]:
    try:
        weights = [1.0] * scenarios if text is None else [float(part) for part in text.split(",")]
    except ValueError:
        weights = []
    if len(weights) != scenarios or not all(0 < weight < math.inf for weight in weights):
        example = "2" + ",1" * (scenarios - 1)
        raise StradaError(f"--weights takes one number above 0 for each scenario, as in {example}.")
    return weights


def _forecast(part: "ScenarioAdvice", weighted: bool) -> str:
    from strada.battle.results import result_in_words

    scenario, prediction = part.setup.scenario, part.prediction
    attacker, defender = (side.name for side in scenario.sides)
    result = result_in_words(prediction.result)
    return (
        f"{scenario.name}{f' ({part.weight:.0%})' * weighted}: a score of {prediction.score:.0f}, "
        f"give or take {prediction.error:.0f}: a {result} for {attacker}. "
        f"Men lost: {attacker} {prediction.losses[0]:.0%}, {defender} {prediction.losses[1]:.0%}."
    )


def _changes(advice: "Advice", checked: bool) -> str:
    rows = [["Change", "Effect", *["Simulated (95% interval)"] * checked]]
    for each in advice.suggestions:
        name = f"{each.change.verb} {each.change.type.replace('_', ' ')}"
        found = each.simulated
        played = f"{found.mean:+.0f} ({found.low:+.0f} to {found.high:+.0f})" if found else ""
        what = f"{name}: {each.detail}" if each.detail else name
        rows.append([what, f"{each.effect:+.0f}", *[played] * checked])
    return table(rows)
