"""``strada check``: find a scenario's mistakes, and draw it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from strada.cli.options import JsonOption, ScenarioArgument
from strada.cli.output import print_json, say, table, tell
from strada.errors import StradaError

if TYPE_CHECKING:
    from strada.scenario.model import Scenario


def command(
    scenario: ScenarioArgument,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="OUT", help="Draw the deployment: .svg or .png."),
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Check and draw again on every save, until Ctrl-C.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Check a scenario, and report all its mistakes at once."""
    if out:
        from strada.render.files import checked_suffix

        checked_suffix(out)
    if not watch:
        _check(scenario, out, as_json)
        return
    if as_json:
        raise StradaError("--json prints one result, and --watch many. Leave one out.")

    from strada.scenario.load import find_scenario
    from strada.scenario.watch import saves

    path = find_scenario(scenario)
    for _ in saves(path):
        try:
            _check(str(path), out, as_json)
        except StradaError as error:
            tell(f"Error: {error}")
        tell(f"Watching {path}. Ctrl-C stops.\n")


def summary(scenario: "Scenario") -> dict[str, Any]:
    return {
        "name": scenario.name,
        "width": scenario.ground.width,
        "height": scenario.ground.height,
        "turns": scenario.turns,
        "units": scenario.unit_count,
        "ruleset": scenario.ruleset,
        "warnings": list(scenario.warnings),
    }


def _check(name: str, out: Path | None, as_json: bool) -> None:
    from strada.scenario.load import load_scenario

    scenario = load_scenario(name)
    for warning in scenario.warnings:
        tell(f"Warning: {warning}")
    if as_json:
        print_json(summary(scenario))
    else:
        say(_description(scenario))
    if out:
        from strada.render import save_deployment

        save_deployment(scenario, out)
        tell(f"Drew {out}")


def _description(scenario: "Scenario") -> str:
    from strada.rules.terms import SIDE_NAMES, Arm

    rows = [["", "Units", "Infantry", "Cavalry", "Guns"]]
    for role, side in zip(SIDE_NAMES, scenario.sides, strict=True):
        units = side.army.all_units()
        foot, horse = (
            sum(unit.men for unit in units if unit.arm is arm)
            for arm in (Arm.INFANTRY, Arm.CAVALRY)
        )
        counts = len(units), foot, horse, sum(unit.guns for unit in units)
        rows.append([f"{side.name} ({role})", *(f"{count:,}" for count in counts)])
    ground, points = scenario.ground, sum(objective.points for objective in scenario.objectives)
    return (
        f"{scenario.name}: {ground.width}x{ground.height} hexes, {scenario.turns} turns,"
        f" {points:,} points in objectives\nRule set: {scenario.ruleset}\n{table(rows)}"
    )
