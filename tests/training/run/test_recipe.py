import numpy as np
import pytest

from strada.cli import main
from strada.errors import StradaError
from strada.players.names import load_player
from strada.resources import data_folder
from strada.rules.terms import Echelon
from strada.training import train
from strada.training.run import resolve
from strada.training.run.initial_state import (
    inherited_networks,
    initial_state,
    policy_spec,
    with_init_as_teacher,
)
from strada.training.run.recipe_file import read_recipe, recipe_to_yaml

STAGES = "stages: [{train: army, games: 10}]\n"
ONE_STAGE = {"stages": [{"train": "army", "games": 10}]}


def read(tmp_path, text):
    (tmp_path / "recipe.yaml").write_bytes(text.encode())
    return read_recipe(tmp_path / "recipe.yaml")[0]


@pytest.mark.parametrize("path", sorted(data_folder("policies").glob("legs/*")))
def test_the_recipes_of_the_shipped_commanders_avoid_the_battles_held_out(path):
    recipe, _ = read_recipe(path)
    battles = [battle for stage in recipe.stages for battle in stage.battles or recipe.battles]
    names = [name for battle in battles for name in battle.names]
    assert battles and all(battle.names or battle.generated for battle in battles)
    assert not [name for name in names if "suite-1/test" in name]
    assert not recipe.evaluation.scenario or "test" not in recipe.evaluation.scenario


@pytest.mark.parametrize("name", [path.stem for path in data_folder("policies").glob("*.yaml")])
def test_a_shipped_recipe_is_sound_and_means_the_same_when_written_out(name, tmp_path):
    recipe, problems = read_recipe(name)
    resolve.resolve_recipe(recipe, problems)
    again = read(tmp_path, recipe_to_yaml(recipe))
    assert again.model_dump() == recipe.model_dump()
    for old, new in zip(recipe.stages, again.stages, strict=True):
        assert [again.hyperparameters(new, e).model_dump() for e in Echelon] == [
            recipe.hyperparameters(old, e).model_dump() for e in Echelon
        ]


def test_names_with_a_colon_need_no_quotes_inside_braces(tmp_path):
    lines = "evaluation: {scenario: suite-1:test}\nopponents: {scripted:bold: 2, learned:v1: 1}"
    recipe = read(tmp_path, STAGES + lines)
    assert recipe.evaluation.scenario == "suite-1:test"
    assert recipe.opponents == {"scripted:bold": 2, "learned:v1": 1}


def test_a_recipe_is_read_as_people_type_it(tmp_path):
    recipe = read(
        tmp_path,
        "\ufeffEchelons:\r\n  Army: {learning-rate: 3e-4, epochs: 7}  \r\ncommunication: No\r\n"
        "network: {settings: {width: 16}}\r\n"
        "stages:\r\n  - {train: Army, games: 1e3, learning: {epochs: 1}}\r\n",
    )
    learning = recipe.hyperparameters(recipe.stages[0], Echelon.ARMY)
    assert (learning.learning_rate, learning.epochs, recipe.stages[0].games) == (3e-4, 1, 1000)
    assert (recipe.communication, recipe.network.settings) == (False, {"width": 16})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("oponents: scripted", "Did you mean 'opponents'"),
        ("opponents: scirpted", "Did you mean 'scripted'"),
        ("opponents: []", "empty"),
        ("echelons: {navy: {}}", "not an echelon"),
        ("echelons: {army: {entropi: 1}}", "Did you mean 'entropy'"),
        ("echelons: {army: {rewards: glory}}", "not a reward"),
        ("echelons: {army: {discount: 2}}", "out of range"),
        ("battles: waterloo.yaml", "no such file"),
        ("battles: [{generated: {widht: 30}}]", "Did you mean 'width'"),
        ("battles: [{generated: {width: 2}}]", "greater than"),
        ("network: resnet", "no network called 'resnet'"),
        ("network: {settings: {depth: 3}}", "refuses its settings"),
        ("algorithm: dqn", "not an algorithm"),
        ("encoding: papers", "not an encoding. Choose from: candidates, advised, classic"),
        ("network: advised_scorer", "Add 'encoding: advised'"),
        ("network: {name: cmac, settings: {tilngs: 8}}", "Did you mean 'tilings'"),
        ("search: {space: {algorithm: [ppo, dqn]}}", "not an algorithm"),
        ("search: {space: {echelons: {army: {epochs: [1, 2]}}}}", "with dots"),
        ("search: {space: {echelons.corps.epochs: [1, 2]}}", "No stage trains the corps"),
        ("search: {space: {echelons.army.epsilon: [0.1, 0.3]}}", "changes nothing under ppo"),
        ("search: {space: {echelons.army.habit_rate: [1, 3]}}", "changes nothing under ppo"),
        ("search: {space: {echelons.army.epochs: [1, 2]}, pbt: true}", "have only 10"),
        ("search: {space: {echelons.army.entropi: [0, 1]}}", "Did you mean 'entropy'"),
        ("search: {space: {echelons.army.discount: {uniform: [0, 2]}}}", "out of range"),
        ("search: {space: {games_per_batch: {uniform: [8, 32]}}}", "Give a list"),
        ("search: {space: {stages.1.games: [1, 2]}}", "from 0 to 0"),
        ("search: {space: {seed: {log_uniform: [0, 1]}}}", "above 0"),
        ("search: {space: {evaluation.pairs: [1, 2]}}", "cannot vary"),
        ("search: {space: {network.settings.depth: [1, 2]}}", "refuses its settings"),
        ("search: {space: {seed: [1, 2]}, pbt: true}", "needs something to vary"),
        ("init: search", "cannot start from"),
        ("format: 2", "Upgrade Strada"),
        ("stages: []", "twice|again|already|repeat"),
    ],
)
def test_a_mistake_gets_its_line_and_leaves_nothing_behind(tmp_path, capsys, line, message):
    (tmp_path / "recipe.yaml").write_text(STAGES + line)
    assert main(["train", str(tmp_path / "recipe.yaml"), "--out", str(tmp_path / "run")]) == 2
    error = capsys.readouterr().err
    assert "recipe.yaml:2:" in error
    assert any(part in error for part in message.split("|")), error
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["defualt"], "Did you mean 'default'"),
        ([str(data_folder("scenarios") / "skirmish.yaml")], "--scenario"),
        (["--scenario", "nowhere"], "no such file"),
        (["--init", "nobody"], "Unknown player"),
        (["--minutes", "0"], "Cannot train for 0 minutes"),
        (["--resume"], "no run to resume"),
        (["--out", "pigeon://loft"], "Cannot use pigeon://loft"),
    ],
)
def test_a_bad_option_is_explained(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    assert main(["train", *arguments]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("start", [{}, {"encoding": "advised", "init": "learned:v1"}])
def test_only_habits_can_evolve(start, tmp_path):
    recipe = start | {"stages": [{"train": "army", "games": 2, "evolve": True}]}
    with pytest.raises(StradaError, match="Only the network 'advised_scorer' has habits"):
        train(recipe, out=tmp_path)


def test_files_of_the_users_own_are_not_overwritten(tmp_path, capsys):
    (tmp_path / "recipe.yaml").write_text(STAGES)
    assert main(["train", "--out", str(tmp_path)]) == 2
    assert "would be overwritten" in capsys.readouterr().err
    assert (tmp_path / "recipe.yaml").read_text() == STAGES


def test_minutes_scale_the_games():
    recipe, _ = read_recipe("default")
    same, longer = resolve.in_minutes(recipe, recipe.minutes), resolve.in_minutes(recipe, 90)
    assert same.model_dump() == recipe.model_dump()
    for stage, stretched in zip(recipe.stages, longer.stages, strict=True):
        assert 9 < stretched.games / stage.games < 12


def test_without_communication_no_commander_sees_his_peers_orders():
    recipe, _ = read_recipe("default")
    talking = policy_spec(recipe, Echelon.CORPS)
    silent = policy_spec(recipe.model_copy(update={"communication": False}), Echelon.CORPS)
    for told, seen in ((talking.context, silent.context), (talking.candidates, silent.candidates)):
        assert set(told) - set(seen) == {name for name in told if name.startswith("peer_")} != set()


def test_a_built_in_player_to_start_from_becomes_the_teacher():
    recipe, _ = read_recipe("default")
    recipe.init = ["scripted:bold@corps"]
    teachers = [stage.clone.teacher for stage in with_init_as_teacher(recipe).stages[:3]]
    assert teachers == ["scripted", "scripted:bold", "scripted"]


def test_init_learned_is_the_first_releases_under_the_classic_rules():
    recipe, problems = read_recipe({**ONE_STAGE, "init": "learned", "battles": "classic/skirmish"})
    kept = initial_state(resolve.resolve_recipe(recipe, problems), problems).kept
    first = load_player("learned:v1").seats
    assert [kept[each].digest for each in Echelon] == [first[each].digest for each in Echelon]


def test_init_takes_each_echelon_from_the_last_player_that_has_it():
    recipe, problems = read_recipe({"init": ["learned:v1", "learned:army-only"], **ONE_STAGE})
    kept = initial_state(resolve.resolve_recipe(recipe, problems), problems).kept
    for echelon, name in ((Echelon.ARMY, "learned:army-only"), (Echelon.BRIGADE, "learned:v1")):
        np.testing.assert_equal(kept[echelon].weights, load_player(name).seats[echelon].weights)


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({}, False),
        ({"network": "cmac"}, True),
        ({"network": {"settings": {"width": 7}}}, True),
        ({"encoding": "classic"}, True),
    ],
)
def test_a_network_that_init_overrules_is_pointed_out(keys, told):
    recipe, problems = read_recipe({"init": "learned:v1", **ONE_STAGE, **keys})
    assert (
        bool(inherited_networks(initial_state(resolve.resolve_recipe(recipe, problems), problems)))
        == told
    )


def test_a_recipe_given_as_data_names_the_key_at_fault():
    with pytest.raises(StradaError, match=r"stages\.0\.games: 'games' is missing"):
        read_recipe({"stages": [{"train": "army"}]})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"network": "candidate_scorer"}, "Choose flat, per_action or cmac"),
        ({"network": {"settings": {"pca": 154}}}, "share of the variance"),
        ({"stages": [{"train": "brigade", "games": 1}]}, "stops above the brigade"),
        ({"stages": [{"train": "army", "games": 1, "clone": "scripted"}]}, "cannot copy"),
    ],
)
def test_what_the_classic_encoding_cannot_do_is_explained(keys, message):
    recipe, problems = read_recipe(ONE_STAGE | {"encoding": "classic"} | keys)
    with pytest.raises(StradaError, match=message):
        initial_state(resolve.resolve_recipe(recipe, problems), problems)
