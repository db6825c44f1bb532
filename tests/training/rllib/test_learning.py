import runpy
from pathlib import Path

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.evaluation.paired import evaluate
from strada.players.learned.player import load_commanders
from strada.players.names import load_player
from strada.players.turns import play_turn
from strada.rules.terms import Echelon, Posture
from strada.scenario.load import load_scenario
from strada.training import register_reward, train

pytestmark = pytest.mark.usefixtures("local_ray")


def example(name):
    return runpy.run_path(str(Path(__file__).parents[3] / "examples" / f"{name}.py"))["main"]


@pytest.mark.parametrize("echelon", ["army", "corps", "division", "brigade"])
def test_each_echelon_learns_from_random_weights_to_beat_random_orders(echelon, tmp_path):
    rewards = {"score": 1} if echelon == "army" else {"score": 1, "objectives": 1, "order": 1}
    # Enough for any seed, since each kind of processor rounds its way to other weights.
    games = {"army": 2560, "brigade": 640}.get(echelon, 1024)
    recipe = {
        "battles": "skirmish",
        "choice": "sample",  # so that weights which learned nothing play as random orders do
        "games_per_update": 64,
        "echelons": {echelon: {"rewards": rewards, "learning_rate": 0.005, "minibatch": 256}},
        "stages": [{"train": echelon, "games": games}],
        "trial": {"pairs": 0},
        "evaluation": {"opponent": f"random@{echelon}", "pairs": 100},
    }
    evaluation = train(recipe, out=tmp_path)["evaluation"]
    assert evaluation["win_rate"]["low"] > 0.5


def test_evolution_finds_the_habit_that_pays_on_each_side(tmp_path, shipped):
    """Neither posture is the script's, and the one set of weights has to tell the sides apart."""
    wanted = Posture.EXTREME_DEFEND, Posture.EXTREME_ATTACK

    def obedience(_, battles, side):
        brigades = battles.setup.recipients(Echelon.DIVISION, side)
        return (battles.state.forces["posture"][:, brigades] == wanted[side]).mean(axis=1)

    register_reward("obedience", obedience)
    learning = {"rewards": "obedience", "habit_noise": 0.4}
    stage = {"train": "division", "evolve": True, "games": 1024, "learning": learning}
    recipe = {"battles": "skirmish", "encoding": "advised", "choice": "best", "stages": [stage]}
    result = train(recipe | {"trial": {"pairs": 0}, "evaluation": {"pairs": 1}}, out=tmp_path)
    for player, least, most in (("scripted", 0, 0.2), (result["commanders"], 0.7, 1)):
        battles = Battles(shipped("skirmish"), range(4))
        for _ in range(4):
            play_turn(battles, *[load_player(player)] * 2)
        assert all(least <= obedience(None, battles, side).mean() <= most for side in (0, 1))


def test_a_clone_plays_as_its_teacher_does(tmp_path):
    recipe = {
        "battles": "skirmish",
        "stages": [{"train": "brigade", "clone": {"games": 96, "epochs": 3}, "games": 0}],
        "trial": {"pairs": 0},
        "evaluation": {"opponent": "random@brigade", "pairs": 50},
    }
    result = train(recipe, out=tmp_path)
    assert result["agreement"]["brigade"] > 0.8
    assert result["evaluation"]["win_rate"]["low"] > 0.5


def test_own_network(tmp_path):
    result = example("own_network")(games=128, out=tmp_path)
    army = load_commanders(result["commanders"]).seats[Echelon.ARMY]
    assert (type(army.network).__name__, army.network.place.out_features) == ("Attentive", 24)


def test_own_reward(tmp_path):
    evaluation = example("own_reward")(games=1024, out=tmp_path)["evaluation"]
    setup, script = prepare(load_scenario("skirmish")), load_player("scripted")
    for rival in (script, load_player("random@army")):
        theirs = evaluate(setup, rival, script, 50).as_attacker.own_losses
        assert evaluation["as_attacker"]["own_losses"] < 0.75 * theirs


def test_own_algorithm(tmp_path):
    example("own_algorithm")(games=128, out=tmp_path)
    (events,) = (tmp_path / "tensorboard").iterdir()
    assert b"army/total_loss" in events.read_bytes()
    assert b"army/policy_loss" not in events.read_bytes()  # PPO's loss never ran


@pytest.mark.filterwarnings("error:Ignoring an action")
def test_stock_ppo_on_the_pettingzoo_environment(tmp_path, monkeypatch):
    monkeypatch.setattr("ray.tune.trainable.trainable.DEFAULT_STORAGE_PATH", str(tmp_path))
    for result in example("stock_ppo")(iterations=2, steps=170):
        assert result["env_runners"]["num_episodes"] >= 10
        assert np.isfinite(result["learners"]["army"]["policy_loss"])
