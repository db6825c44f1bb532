import json
import time

import pytest

from strada.battle.setup import prepare
from strada.cli import main
from strada.evaluation.speed import measure, scripted_games
from strada.scenario.load import scenario_from_document
from tests.field import document

JOBS = ["scripted", "all_cores", "batch_env", "parallel_env"]


def test_it_times_every_job(capsys):
    assert main(["bench", "skirmish", "--seconds", "0.05", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert list(figures) == ["scenario", "units", "cores", *JOBS]
    assert all(figures[job]["per_cpu_second"] > 0 < figures[job]["per_second"] for job in JOBS)

    assert main(["bench", "skirmish", "--seconds", "0.01"]) == 0
    assert capsys.readouterr().out.startswith(f"Skirmish, {figures['units']} units, on ")


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_an_impossible_time_is_refused(seconds, capsys):
    assert main(["bench", "--seconds", seconds]) == 2
    assert "--seconds is more than 0" in capsys.readouterr().err


def test_the_warm_up_is_not_counted_and_waiting_costs_no_cpu():
    def work():
        yield 10**9
        while True:
            time.sleep(0.01)
            yield 1

    rate = measure(work(), 0.03)
    assert 0 < rate.per_second <= 100
    assert rate.per_cpu_second > rate.per_second


def test_only_units_on_the_map_count():
    def unit_turns(**units):
        setup = prepare(scenario_from_document(document("A B x X", turns=4, **units)))
        return next(scripted_games(setup, 1))

    late = unit_turns(B={"type": "infantry", "men": 600, "arrives": 3})
    assert late / unit_turns() == 9 / 12
