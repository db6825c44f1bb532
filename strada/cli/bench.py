"""``strada bench``."""

from dataclasses import asdict
from typing import Annotated

import typer

from strada.cli.options import JsonOption, ScenarioArgument
from strada.cli.output import print_json, say, table
from strada.errors import StradaError

_MOST_SECONDS = 3600


def command(
    scenario: ScenarioArgument = "shevardino",
    seconds: Annotated[
        float, typer.Option(metavar="S", help="How long to time each of the four jobs.")
    ] = 2.0,
    as_json: JsonOption = False,
) -> None:
    """Measure how fast this machine plays.

    It times whole games between scripted commanders, on one core and on all, and the batch and
    Parallel environments with a random agent for every order.
    """
    if not 0 < seconds <= _MOST_SECONDS:
        raise StradaError(f"--seconds is more than 0 and at most {_MOST_SECONDS}, not {seconds:g}.")

    from strada.battle.setup import prepare
    from strada.evaluation.speed import batch_steps, measure, parallel_steps, scripted_games
    from strada.resources import available_cores
    from strada.scenario.load import load_scenario

    battle, cores = load_scenario(scenario), available_cores()
    setup, units = prepare(battle), battle.unit_count
    jobs = [
        ("scripted", "Scripted games, one core", "unit-turns", scripted_games(setup, 1)),
        ("all_cores", "Scripted games, all cores", "unit-turns", scripted_games(setup, cores)),
        ("batch_env", "batch_env, one core", "agent-steps", batch_steps(scenario, units)),
        ("parallel_env", "parallel_env, one core", "agent-steps", parallel_steps(scenario)),
    ]
    rates = {key: measure(work, seconds) for key, _, _, work in jobs}
    if as_json:
        figures = {key: asdict(rate) for key, rate in rates.items()}
        print_json({"scenario": battle.name, "units": units, "cores": cores} | figures)
        return
    rows = [["Job", "Counting", "Per CPU-second", "Per second"]]
    for (_, title, counted, _), rate in zip(jobs, rates.values(), strict=True):
        rows.append([title, counted, f"{rate.per_cpu_second:,.0f}", f"{rate.per_second:,.0f}"])
    say(f"{battle.name}, {units:,} units, on {cores} core{'s' * (cores != 1)}\n\n{table(rows)}")
