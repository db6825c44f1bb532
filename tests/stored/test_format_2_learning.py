"""What training and recording wrote when format 2 was released. Never rewrite one of these."""

import json
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest

from strada.battle.setup import prepare
from strada.cli import main
from strada.evaluation.paired import evaluate
from strada.players.learned.onnx_graph import OnnxCommander
from strada.players.names import load_player
from strada.rules.terms import Echelon
from strada.scenario.load import load_scenario
from strada.training.run.checkpoint import read_checkpoint
from strada.training.run.recipe_file import read_recipe

STORED = Path(__file__).with_name("format-2")


def army_of(folder):
    return load_player(str(STORED / folder)).seats[Echelon.ARMY]


def outputs_of(commander):
    """For inputs that depend on the manifest alone, and not on the features of this release."""
    inputs = commander.spec.sample_inputs(rows=1)
    for name in inputs.keys() - {"action_mask"}:
        wave = np.sin(np.arange(inputs[name].size, dtype=np.float32))
        inputs[name] = wave.reshape(inputs[name].shape)
    return commander.forward(inputs)


def test_the_advised_commanders_keep_their_habits():
    army = army_of("advised-commanders")
    assert (army.spec.name, army.spec.encoding.listing) == ("advised_scorer", "advised-1")
    assert outputs_of(army)[0][0, :3] == pytest.approx([-26.5326, -7.489, 12.9285], abs=1e-3)


def test_the_onnx_graph_runs_without_its_code():
    army = army_of("onnx-commanders")
    assert isinstance(army, OnnxCommander) and list(army.spec.observe) == ["places"]
    logits, memory = outputs_of(army)
    assert logits[0, :3] == pytest.approx([0.5681, -0.2438, 0.5346], abs=1e-3)
    assert memory[0] == pytest.approx([0.3652, 0.913, 0.6966, 0.1246], abs=1e-3)


@pytest.mark.parametrize("folder", ["advised-commanders", "onnx-commanders"])
def test_stored_commanders_give_their_own_orders(folder):
    player, setup = load_player(str(STORED / folder)), prepare(load_scenario("skirmish"))
    assert evaluate(setup, player, load_player("scripted"), 2).margins.any()


def test_the_dataset_reads_as_the_manual_says():
    table = pq.read_table(STORED / "dataset" / "army.parquet")
    about = json.loads(table.schema.metadata[b"strada"])
    assert (about["format"], about["echelon"], about["random_rate"]) == (1, "army", 0.2)
    observations, places, masks = (
        np.stack(table[name].to_numpy()) for name in ("observation", "places", "action_mask")
    )
    assert observations.shape == (5, len(about["feature_names"]))
    assert places.reshape(5, *about["shapes"]["places"]).shape == (5, 16, 7)
    assert masks[np.arange(5), table["action"].to_numpy()].all()


def test_a_new_dataset_has_the_stored_columns_and_names(tmp_path):
    """Strada reads no dataset, so what must last is what a user's reader finds in one."""
    options = "--games", "1", "--echelons", "army", "--observe", "places"
    assert main(["dataset", "skirmish", "scripted", "-o", str(tmp_path), *options]) == 0
    schemas = [pq.read_schema(each / "army.parquet") for each in (STORED / "dataset", tmp_path)]
    old, new = (
        {(column.name, getattr(column.type, "value_type", column.type)) for column in schema}
        for schema in schemas
    )
    assert old <= new
    old, new = (json.loads(schema.metadata[b"strada"]) for schema in schemas)
    assert set(old) <= set(new) and set(old["feature_names"]) <= set(new["feature_names"])
    assert set(old["channel_names"]["places"]) <= set(new["channel_names"]["places"])


def test_the_recipe_opens_whole():
    recipe, _ = read_recipe(STORED / "recipe.yaml")
    assert (recipe.encoding, recipe.league, recipe.seeds) == ("advised", True, 3)
    assert [(stage.evolve, stage.exploiter) for stage in recipe.stages] == [
        (True, False),
        (False, True),
    ]
    suite, generated = recipe.battles
    assert (suite.scenario, recipe.evaluation.scenario) == ("suite-1:train", "suite-1:test")
    assert (generated.generated.odds, generated.generated.ruleset) == ((1, 1.5), "civil-war")
    army = recipe.echelons["army"]
    assert (army.rewards, army.habit_noise, army.habit_rate) == ({"score": 1, "will": 6}, 0.5, 2)


def test_the_checkpoint_still_matches_its_digest():
    """It is of a run that has had no update yet, and so holds no optimiser."""
    state = read_checkpoint(STORED / "run" / "checkpoint.safetensors")
    assert state.recipe.stages[0].evolve and list(state.scenarios) == ["skirmish"]
    assert state.kept[Echelon.ARMY].digest == army_of("advised-commanders").digest
