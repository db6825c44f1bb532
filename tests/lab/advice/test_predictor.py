import subprocess
import sys

import numpy as np
import pytest

from strada.battle.setup import prepare
from strada.lab.advice.predictor import predict
from strada.lab.advice.predictor.examples import example_of, examples_on_a_map
from strada.lab.advice.predictor.features import GroundFeatures, stacked
from strada.lab.advice.predictor.prediction import (
    read_predictor,
    shipped_predictor,
    write_predictor,
)
from strada.lab.advice.predictor.recipe import Share, Validation, read_recipe
from strada.lab.advice.predictor.training import train_predictor
from strada.resources import data_folder
from strada.scenario.generator import generate
from strada.scenario.load import load_scenario, scenario_from_document


@pytest.mark.parametrize("ruleset", ["classic", "napoleonic"])
def test_the_shipped_predictor_still_fits_the_rules(ruleset):
    """If this fails after a change to the rules or the script, run scripts/train_predictor.py."""
    setups = [prepare(scenario_from_document(generate(seed, ruleset=ruleset))) for seed in range(8)]
    said = [predict(setup) for setup in setups]
    truth = [example_of(setup, GroundFeatures(setup), range(24)).outcome for setup in setups]
    pairs = list(zip(said, truth, strict=True))
    assert np.mean([abs(guess.score - real.score) / guess.error for guess, real in pairs]) < 1.6
    assert np.mean([abs(guess.losses - real.men_lost) for guess, real in pairs]) < 0.045
    assert not any(guess.cautions for guess in said)


def test_it_says_when_a_battle_is_unlike_those_it_knows():
    document = {
        **load_scenario("classic/skirmish").document,
        "turns": 200,
        "rules": {"fire": {"most": 40}},
    }
    turns, rules = predict(prepare(scenario_from_document(document))).cautions
    assert "200 turns" in turns and "changes the rules" in rules


def test_padding_a_battle_among_larger_ones_changes_nothing():
    setups = [prepare(load_scenario(name)) for name in ("classic/skirmish", "classic/quatre-bras")]
    battles = stacked([GroundFeatures(setup).describe(setup) for setup in setups])
    scores = shipped_predictor("classic").outcomes(battles).score
    np.testing.assert_allclose(scores, [predict(setup).score for setup in setups], rtol=1e-4)


def test_predicting_needs_no_torch():
    code = "import sys, strada.lab.advice.predictor.prediction as p; "
    code += "p.shipped_predictor('napoleonic'); sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_small_recipe_learns_its_battles(tmp_path):
    recipe = read_recipe(data_folder("policies") / "predictor" / "recipe.yaml")
    share = Share(maps=4, generated={"width": 14, "height": 12, "units": 20}, late=0.2)
    recipe = recipe.model_copy(
        update={
            "examples": recipe.examples.model_copy(update={"shares": [share]}),
            "fitting": recipe.fitting.model_copy(update={"epochs": 60, "members": 2}),
            "trial": Validation(scenarios=1, games=2, advised=1, advised_games=2),
        }
    )
    write_predictor(tmp_path, train_predictor(recipe, lambda *_: None), {})
    examples = examples_on_a_map(recipe.examples, share, recipe.seed, 0, 0)
    guesses = read_predictor(tmp_path).outcomes(stacked([each.battle for each in examples])).score
    scores = np.array([each.outcome.score for each in examples])
    assert abs(guesses - scores).mean() < abs(scores - scores.mean()).mean() / 2
