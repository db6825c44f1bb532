"""``strada check``: find a scenario's mistakes, and draw it."""

from collections.abc import Iterator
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
        **_terms(scenario),
        "warnings": list(scenario.warnings),
    }


def _terms(scenario: "Scenario") -> dict[str, Any]:
    """The clock, the stakes, and who is bound by a plan or still to come."""
    from strada.rules.terms import SIDE_NAMES
    from strada.scenario import wording

    sides = list(zip(SIDE_NAMES, scenario.sides, strict=True))
    return {
        "start": scenario.time_of(0),
        "end": scenario.time_of(scenario.turns),
        "objectives": [
            {"name": each.name, "hex": each.hex, "worth": each.worth}
            | {"terms": wording.objective_in_words(scenario, each)}
            for each in scenario.objectives
        ],
        "exits": [
            vars(each)
            | {"side": SIDE_NAMES[each.side], "terms": wording.exit_in_words(scenario, each)}
            for each in scenario.exits
        ],
        "plans": [
            {"name": formation.name, "side": role}
            | {"steps": [wording.step_in_words(scenario, step) for step in formation.plan]}
            for role, side in sides
            for formation in wording.planned(side.army)
        ],
        "reinforcements": [
            {"name": each.name, "side": role, "units": len(each.units), "arrival": each.arrival}
            for role, side in sides
            for each in wording.reinforcements(scenario, side.army)
        ],
    }


def _check(name: str, out: Path | None, as_json: bool) -> None:
    from strada.scenario.load import load_scenario

    scenario = load_scenario(name)
    for warning in scenario.warnings:
        tell(f"Warning: {warning}")
    if as_json:
        print_json(summary(scenario))
    else:
        say("\n".join([_description(scenario), *_listed_terms(scenario)]))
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
    ground, points = scenario.ground, sum(objective.worth for objective in scenario.objectives)
    hours = f" from {scenario.time_of(0)} to {scenario.time_of(scenario.turns)}"
    return (
        f"{scenario.name}: {ground.width}x{ground.height} hexes, {scenario.turns} turns"
        f"{hours * (scenario.start is not None)}, {points:,} points in objectives\n"
        f"Rule set: {scenario.ruleset}\n{table(rows)}"
    )


def _listed_terms(scenario: "Scenario") -> Iterator[str]:
    from strada.scenario import wording

    sections = {
        "Objectives": [
            f"{each.name}: {wording.objective_in_words(scenario, each)}."
            for each in scenario.objectives
        ],
        "Exits": [f"{e.name}: {wording.exit_in_words(scenario, e)}." for e in scenario.exits],
        "Plans": list(wording.plan_lines(scenario)),
        "Reinforcements": [
            f"{side.name}: {each.name} arrives {each.arrival}."
            for side in scenario.sides
            for each in wording.reinforcements(scenario, side.army)
        ],
    }
    for title, lines in sections.items():
        if lines:
            yield "\n  ".join([f"{title}:", *lines])
