"""The example networks, which see the planes or the units, or remember."""

import json
import pickle
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn

from strada.battle.battles import Battles
from strada.envs.battle_mix import WrittenBattle
from strada.envs.rewards import RewardMix
from strada.errors import StradaError
from strada.players.learned.commander import Commander
from strada.players.learned.folder import read_folder, write_folder
from strada.players.learned.network import ARCHITECTURES
from strada.players.learned.player import Commanders
from strada.players.learned.torch_calls import weights_of
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out
from strada.rules.terms import ATTACKER, Echelon
from strada.training import register_network, train
from strada.training.rllib.module import actor_weights, module_spec
from strada.training.rollout.collector import RolloutTask, TrainablePolicy
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.matchups import Matchup, own_scores
from strada.training.rollout.sequences import shuffled_order
from strada.training.run.initial_state import policy_spec
from strada.training.run.recipe_file import read_recipe

ROOT = Path(__file__).parents[3]
NAMES = ["convolution", "transformer", "recurrent"]
PLAY_ELSEWHERE = """
import pickle, sys
from strada.battle.battles import Battles
from strada.players.names import load_player
from strada.players.turns import play_out
setup, played = pickle.load(sys.stdin.buffer), []
for folder in sys.argv[1:]:
    player, battles = load_player(folder), Battles(setup, range(16))
    assert {type(own).__name__ for own in player.seats.values()} == {"OnnxCommander"}
    play_out(battles, player, pickle.loads(pickle.dumps(player)))
    played.append(battles.state.forces[["hex", "men", "place", "posture"]].tolist())
pickle.dump(played, sys.stdout.buffer)
"""


def recipe_of(name):
    return runpy.run_path(str(ROOT / "examples" / f"{name}.py"))["RECIPE"]


def spec_of(name, echelon=Echelon.CORPS):
    recipe, _ = read_recipe({"network": name, "stages": [{"train": "army", "games": 1}]})
    return policy_spec(recipe, echelon)


@pytest.fixture(scope="module")
def trained(local_ray, tmp_path_factory):
    results = {}
    for name in NAMES:
        recipe = recipe_of(name)
        recipe["stages"][0] |= {
            "games": 896 if name == "transformer" else 1280,
            "learning": {"learning_rate": 0.005, "minibatch": 256},
        }
        recipe["evaluation"]["pairs"] = 100
        # Sampling, so that weights which learned nothing would play as random orders do.
        recipe |= {"games_per_update": 64, "choice": "sample"}
        results[name] = train(recipe, out=tmp_path_factory.mktemp(name), learners=0)
    return results


@pytest.mark.parametrize("name", NAMES)
def test_each_beats_random_orders_at_its_echelon(trained, name):
    evaluation = trained[name]["evaluation"]
    assert evaluation["b"] == f"random@{trained[name]['kept'][0]}"
    assert evaluation["win_rate"]["low"] > 0.5


def test_each_gives_the_same_orders_from_onnx_in_a_process_without_its_code(trained, shipped):
    folders, setup = [trained[name]["commanders"] for name in NAMES], shipped("skirmish")
    command = [sys.executable, "-c", PLAY_ELSEWHERE, *folders]
    output = subprocess.check_output(command, input=pickle.dumps(setup), cwd=ROOT)
    for folder, elsewhere in zip(folders, pickle.loads(output), strict=True):
        player, battles = load_player(folder), Battles(setup, range(16))
        assert {type(own) for own in player.seats.values()} == {Commander}
        play_out(battles, player, player)
        assert battles.state.forces[["hex", "men", "place", "posture"]].tolist() == elsewhere
        assert b"examples" not in next(Path(folder).glob("*.onnx")).read_bytes()


def test_without_its_code_it_cannot_train_on_and_damage_is_noticed(trained, monkeypatch, tmp_path):
    folder = Path(trained["convolution"]["commanders"])
    monkeypatch.delitem(ARCHITECTURES, "convolution")
    with pytest.raises(StradaError, match="--import"):
        train("army", init=folder, out=tmp_path)
    with pytest.raises(StradaError, match="--import"):
        train(out=folder.parent, resume=True)
    for path in folder.iterdir():
        content = path.read_bytes()
        damaged = content[:-200] + bytes(200) if path.suffix == ".onnx" else content
        (tmp_path / path.name).write_bytes(damaged)
    with pytest.raises(StradaError, match=r"\.onnx: This is cut short or damaged"):
        load_player(str(tmp_path))


@pytest.fixture
def rollout(shipped):
    """Greedy games of a random recurrent network, or sampled ones in a share of its agents."""
    recipe_of("recurrent")
    specs = {echelon: spec_of("recurrent", echelon) for echelon in (Echelon.ARMY, Echelon.CORPS)}
    torch.manual_seed(0)
    modules, battle = module_spec(specs).build(), shipped("skirmish").scenario.document

    def run(explore):
        settings, reward = Hyperparameters(explore=explore), RewardMix.of("score")
        policies = {e: TrainablePolicy(spec, reward, settings, True) for e, spec in specs.items()}
        matchup = Matchup(WrittenBattle.of(battle), ATTACKER, SCRIPTED, range(6))
        return RolloutTask(matchup, Commanders("none", {}), policies).run(modules)

    return specs, modules, run


def test_a_commander_remembers_in_play_as_it_did_in_training(rollout, shipped):
    specs, modules, run = rollout
    weights = {e: actor_weights(modules[e.name.lower()].get_state()) for e in specs}
    seats = {e: Commander(spec, weights[e], "best") for e, spec in specs.items()}
    battles = Battles(shipped("skirmish"), range(6))
    play_out(battles, Commanders("mine", seats), SCRIPTED)
    assert np.array_equal(own_scores(battles, ATTACKER), run(explore=0.0001).scores)


def test_the_learner_unrolls_each_agents_game_and_its_gradient_reaches_back(rollout):
    _, modules, run = rollout
    rows = run(explore=0.5).echelons[Echelon.CORPS].rows
    order = shuffled_order(rows, np.random.default_rng(0))[3:]  # the first is cut
    batch = {name: torch.tensor(column[order]) for name, column in rows.items()}
    follows = torch.cat([torch.tensor([False]), batch["position"].diff() == 1])
    assert follows.float().mean() > 0.7 and not batch["memory"][~follows][1:].any()
    batch["memory"][follows] = 9  # only the first of a run is read
    batch["context"].requires_grad_()
    logits = modules["corps"].forward_train(batch)["action_dist_inputs"]
    np.testing.assert_allclose(logits.detach(), batch["action_dist_inputs"], atol=1e-5)
    last = int(torch.nonzero(~follows)[2]) - 1
    logits[last, 0].backward()
    reached = torch.nonzero(batch["context"].grad.any(dim=1))[:, 0].tolist()
    assert reached == list(range(int(torch.nonzero(~follows)[1]), last + 1))


@pytest.mark.parametrize("algorithm", ["sarsa", "double_dqn"])
def test_cloning_and_the_value_learners_take_a_memory_too(
    local_ray, algorithm, tmp_path, monkeypatch
):
    monkeypatch.setattr("strada.players.learned.onnx_export.exported", lambda commander: b"")
    stage = {"train": "corps", "clone": {"games": 12, "epochs": 8}, "games": 16}
    recipe = recipe_of("recurrent") | {"stages": [stage], "evaluation": {"pairs": 1}}
    recipe |= {"algorithm": algorithm, "games_per_update": 16}
    assert train(recipe, out=tmp_path, learners=0)["agreement"]["corps"] > 0.15


class Awkward(nn.Module):
    """Its weight is transposed, and it branches on its input, which no graph can."""

    def __init__(self, context_size, candidate_size, outputs=5):
        super().__init__()
        self.weight = nn.Parameter(torch.randn(outputs, candidate_size).T)

    def forward(self, context, candidates, present):
        return candidates @ self.weight * (2 if context.sum() > 0 else 1)


def test_a_network_that_cannot_be_exported_is_still_saved_whole(tmp_path):
    register_network("awkward", Awkward)
    spec, said = spec_of("awkward"), []
    network = spec.build()
    weights = {"weight": network.weight.detach().numpy()}
    assert not weights["weight"].flags.c_contiguous
    write_folder(tmp_path, {spec.echelon: Commander(spec, weights, "best")}, warn=said.append)
    assert len(said) == 1 and "needs its code" in said[0] and "\n" not in said[0]
    assert "onnx" not in json.loads((tmp_path / "manifest.json").read_text())["echelons"]["corps"]
    loaded = read_folder(tmp_path)[spec.echelon].network
    assert np.array_equal(weights_of(loaded)["weight"], weights["weight"])


def test_a_network_of_the_wrong_shape_is_refused_before_training():
    register_network("awkward", Awkward)
    with pytest.raises(StradaError, match=r"should return scores shaped \(rows, 16, 5\)"):
        spec_of({"name": "awkward", "settings": {"outputs": 4}})
