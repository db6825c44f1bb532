"""Several seeds, and a user's Python in a run."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image

from strada.cli import main
from strada.errors import StradaError
from strada.training import train

pytestmark = pytest.mark.usefixtures("local_ray")

RECIPE = """
battles: skirmish
opponents: "python:mine.py:act@army+rush@corps"
echelons: {army: {rewards: {score: 1, spared: 1}}}
games_per_update: 8
stages: [{train: army, games: 16}]
trial: {pairs: 0}
evaluation: {opponent: random, pairs: 8}
"""
MINE = """
import pathlib
from strada.training import register_reward

pathlib.Path(__file__).with_name("ran").touch()
register_reward("spared", lambda before, after, side: (before.losses - after.losses)[:, side])
act = lambda step: step.action_mask.argmax(axis=1)
"""


def test_each_seed_is_a_run_of_its_own_and_all_resume(tmp_path, capsys, learned):
    recipe, out, marker = tmp_path / "recipe.yaml", tmp_path / "run", tmp_path / "ran"
    recipe.write_text(RECIPE)
    (tmp_path / "mine.py").write_text(MINE)
    command = ["train", recipe, "--import", tmp_path / "mine.py", "--out", out, "--learners", 0]
    assert main([*map(str, command), "--seed", "4", "--seeds", "3", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    runs = [learned(run) for run in result["seeds"]]
    assert [run["seed"] for run in result["seeds"]] == [4, 5, 6]
    assert len({manifest["weights"] for manifest, *_ in runs}) == 3
    assert runs[1] == learned(train(recipe, seed=5, out=tmp_path / "alone", learners=0))
    rates = [run["evaluation"]["win_rate"]["mean"] for run in result["seeds"]]
    assert result["aggregate"]["win_rate"]["mean"] == pytest.approx(np.mean(rates))
    assert min(rates) <= result["aggregate"]["iqm"]["low"] <= max(rates)
    assert Image.open(out / "learning-curves.png").width > 500

    with pytest.raises(StradaError, match="Add --resume"):
        train(recipe, seeds=2, out=out)
    with pytest.raises(StradaError, match="began with --seeds 3"):
        train(recipe, out=out, resume=True, learners=0)
    marker.unlink()
    for stored in (out, out / "seed-4"):
        with pytest.raises(StradaError, match="runs Python only when you name it"):
            train(out=stored, resume=True)
    assert not marker.exists()

    shutil.rmtree(out / "seed-6")
    again = train(out / "recipe.yaml", out=out, resume=True, learners=0)
    assert [run["resumed_from_games"] for run in again["seeds"]] == [16, 16, 0]
    assert list(map(learned, again["seeds"])) == runs
