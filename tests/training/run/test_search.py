"""Searches over settings, on Ray Tune."""

import os
import re
import signal
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from strada.players.learned.player import load_commanders
from strada.rules.terms import Echelon
from strada.training import register_reward, train
from strada.training.run.folder import RunFolder
from strada.training.run.recipe import Search
from strada.training.run.recipe_file import read_recipe
from strada.training.run.resolve import resolve_recipe
from strada.training.run.search import best_run, initial_states, write_states
from strada.training.run.search_space import draw_settings

RATE, WIDTH = "echelons.army.learning_rate", "network.settings.width"
SMALL = {
    "battles": "skirmish",
    "choice": "sample",
    "games_per_update": 64,
    "echelons": {"army": {"minibatch": 256}},
    "stages": [{"train": "army", "games": 640}],
    "trial": {"pairs": 0},
    "evaluation": {"pairs": 4},
}


@pytest.fixture(scope="module")
def searched(local_ray, tmp_path_factory):
    """It is interrupted and resumed, and uses a reward that only this process has registered."""
    register_reward("own_score", lambda old, new, side: (new.score - old.score) * (0.5 - side) / 99)
    recipe = SMALL | {"search": {"space": {RATE: [0, 0.005, 1e-9], WIDTH: [12]}, "pairs": 64}}
    recipe["echelons"] = {"army": {"minibatch": 256, "rewards": "own_score"}}
    recipe |= {"battles": "classic/skirmish", "stages": [{"train": "army", "games": 1536}]}
    out, lines = tmp_path_factory.mktemp("search"), []

    def interrupt(line):
        if line.split()[1] == "Run":
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        train(recipe, out=out, progress=interrupt)
    return train(recipe, out=out, resume=True, progress=lines.append), lines


def test_the_run_that_learned_wins_and_its_recipe_repeats_it(searched, tmp_path, learned):
    result, _ = searched
    search, folder = result["search"], Path(result["commanders"]).parent
    idle, best, _ = search["runs"]
    assert (search["best"], best["settings"]) == (1, {RATE: 0.005, WIDTH: 12})
    assert best["margin"]["low"] > idle["margin"]["mean"]
    assert load_commanders(folder).seats[Echelon.ARMY].network.traits.out_features == 12
    assert learned(train(folder / "recipe.yaml", out=tmp_path)) == learned(result)


def test_an_interrupted_search_resumes_with_the_runs_that_had_not_ended(searched):
    result, lines = searched
    assert re.search(r"[012] of 3 runs to go", "".join(lines))
    assert train(out=Path(result["commanders"]).parent, resume=True)["search"] == result["search"]


def test_in_a_population_the_worse_takes_over_from_the_better(local_ray, tmp_path):
    started = tmp_path / "started"
    started.mkdir()

    def start_together(old, new, side):
        """Or one run might be over before the other's process is up."""
        (started / str(os.getpid())).touch()
        deadline = time.monotonic() + 120
        while len(list(started.iterdir())) < 2 and time.monotonic() < deadline:
            time.sleep(0.1)
        return 0 * new.score

    register_reward("start_together", start_together)
    army = {"minibatch": 256, "rewards": {"score": 1, "start_together": 1}}
    search = {"space": {RATE: [0, 0.01]}, "runs": 2, "pairs": 32, "pbt": {"every": 128}}
    assert draw_settings(Search.model_validate(search), 0) == [{RATE: 0.01}, {RATE: 0}]
    recipe = SMALL | {"echelons": {"army": army}, "search": search}
    runs = train(recipe, out=tmp_path / "run")["search"]["runs"]
    learner, idler = (run["history"] for run in runs)
    assert idler[0] == learner[0] and idler[0]["settings"] == {RATE: 0.01}
    assert idler[-1]["games"] == learner[-1]["games"] == 640


def test_a_winner_whose_stages_were_reverted_is_not_called_the_best(tmp_path):
    recipe, problems = read_recipe(SMALL | {"search": {"space": {RATE: [0, 0.01]}}})
    plan, folder, lines = resolve_recipe(recipe, problems), RunFolder(tmp_path), []
    states = initial_states(plan, recipe.search, problems)
    for state in states:
        state.progress.search["margin"], state.progress.verdicts = {"mean": 0}, [{"kept": False}]
    write_states(folder, states)
    best_run(plan, recipe.search, folder, False, SimpleNamespace(say=lines.append))
    assert "all its stages were reverted" in lines[-1]


def test_short_lists_are_tried_in_full_and_ranges_are_drawn_from_the_seed():
    grid = Search.model_validate({"space": {"a": [1, 2], "b": ["x", "y"]}})
    assert [tuple(each.values()) for each in draw_settings(grid, 0)] == [
        (a, b) for a in (1, 2) for b in "xy"
    ]
    spread = Search.model_validate({"space": {"a": {"log_uniform": [1e-4, 1]}}, "runs": 200})
    assert draw_settings(spread, 0) == draw_settings(spread, 0) != draw_settings(spread, 1)
    assert 80 < sum(each["a"] < 0.01 for each in draw_settings(spread, 0)) < 120
