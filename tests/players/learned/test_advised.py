import numpy as np
import pytest
import torch

import strada
from strada.battle.battles import Battles
from strada.battle.decisions import BOTH
from strada.players.learned.advised import Advised
from strada.players.learned.commander import Commander, PolicySpec
from strada.players.learned.network import AdvisedScorer
from strada.players.learned.player import Commanders
from strada.players.learned.torch_calls import outputs_of, weights_of
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out, play_turn
from strada.rules.terms import Echelon, Posture
from strada.training.rollout.collector import Experience
from strada.training.rollout.evolution import evolved, rescaled
from strada.training.rollout.hyperparameters import Hyperparameters


def untrained(echelon):
    features = Advised().context(echelon), Advised().candidates(echelon)
    spec = PolicySpec(echelon, "advised_scorer", AdvisedScorer, {}, *features, Advised())
    torch.manual_seed(0)
    return Commander(spec, weights_of(spec.build()), "best")


@pytest.mark.parametrize("name", ["skirmish", "coa", "classic/skirmish"])
def test_untrained_they_play_the_scripts_very_game(shipped, name):
    team = Commanders("advised", {echelon: untrained(echelon) for echelon in Echelon})
    theirs, scripts = (Battles(shipped(name), [1, 2]) for _ in range(2))
    play_out(theirs, team, team)
    play_out(scripts, SCRIPTED, SCRIPTED)
    assert theirs.score.tolist() == scripts.score.tolist()
    assert (theirs.state.forces["hex"] == scripts.state.forces["hex"]).all()


@pytest.mark.parametrize("name", ["learned", "learned:v1"])
@pytest.mark.parametrize("echelon", Echelon)
def test_the_shipped_commanders_choose_the_same_orders_with_and_without_torch(
    shipped, name, echelon
):
    team, battles = load_player(name), Battles(shipped("quatre-bras"), range(8))
    commander, rows = team.seats[echelon], 0
    for _ in range(10):
        inputs = commander.inputs(battles, commander.spec.ask(battles, BOTH))
        if len(inputs["context"]):
            plain, with_torch = (
                commander.forward(inputs)[0],
                outputs_of(commander.network, inputs)[0],
            )
            np.testing.assert_allclose(plain, with_torch, atol=1e-3)
            assert (plain.argmax(axis=1) == with_torch.argmax(axis=1)).all()
            rows += len(plain)
        play_turn(battles, team, team)
    assert rows > 30


def test_the_environment_shows_the_advice_to_both_sides_beside_the_usual_features():
    advised = strada.batch_env("skirmish", 2, encoding="advised", expert="scripted")
    plain = strada.batch_env("skirmish", 2)
    step, same, names = advised.reset(0), plain.reset(0), advised.feature_names()
    for _ in range(24):
        for row, action in zip(step.context, step.expert, strict=True):
            slot, posture = divmod(action, len(Posture))
            lit = {names[column] for column in np.flatnonzero(row)}
            assert {f"advised_candidate_{slot}", f"advised_{Posture(posture).name.lower()}"} < lit
            assert sum(name.startswith("advised_") for name in lit) == 3
        np.testing.assert_array_equal(step.context[:, -same.context.shape[1] :], same.context)
        step, same = advised.step(step.expert), plain.step(step.expert)


def test_rescaling_multiplies_every_score(shipped):
    commander, rng = untrained(Echelon.CORPS), np.random.default_rng(0)
    weights = {n: rng.normal(0, 0.1, w.shape).astype("f4") for n, w in commander.weights.items()}
    battles = Battles(shipped("quatre-bras"), [0])
    inputs = commander.inputs(battles, commander.spec.ask(battles, BOTH))
    before, after = (
        Commander(commander.spec, own, "best").forward(inputs)[0]
        for own in (weights, rescaled(weights, 0.5))
    )
    np.testing.assert_allclose(
        after, np.where(inputs["action_mask"], before / 2, before), atol=1e-4
    )


@pytest.mark.parametrize(("changed", "grows"), [(10, False), (50, True)])
def test_habits_shrink_when_their_noise_changes_too_few_orders(changed, grows):
    weights = untrained(Echelon.CORPS).weights | {"habits.place": np.ones((1, 3), "f4")}
    batch = Experience({"situation": 0, "place": 0, "changed": changed}, 100, 1, 0)
    moved = evolved(weights, [batch], 2, Hyperparameters(habit_changes=0.3))
    assert (moved["habits.place"] > 1).all() == grows != (moved["habits.place"] < 1).all()
