import json
import pickle
import re
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from strada.battle.battles import Battles
from strada.battle.decisions import candidate_features, context_features
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.players.learned.commander import Commander, PolicySpec, sample_actions
from strada.players.learned.folder import write_folder
from strada.players.learned.network import CandidateScorer, register_network
from strada.players.learned.player import Commanders, load_commanders
from strada.players.learned.torch_calls import weights_of
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out, play_turn
from strada.rules.terms import ATTACKER, Echelon
from strada.scenario.load import load_scenario


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("skirmish"))


def untrained(echelon, seed=0, choice="sample", **changes):
    features = context_features(echelon), candidate_features(echelon)
    spec = PolicySpec(echelon, "candidate_scorer", CandidateScorer, {"width": 8}, *features)
    spec = replace(spec, **changes)
    torch.manual_seed(seed)
    return Commander(spec, weights_of(spec.build()), choice)


def scores(setup, attacker, defender, seeds):
    battles = Battles(setup, seeds)
    play_out(battles, attacker, defender)
    return battles.score.tolist()


def mid_battle(setup, echelon):
    battles = Battles(setup, [1, 2])
    for _ in range(4):
        play_turn(battles, SCRIPTED, SCRIPTED)
    return battles, battles.decisions(echelon, ATTACKER, every_turn=True)


@pytest.fixture
def folder(tmp_path):
    write_folder(tmp_path, {Echelon.ARMY: untrained(Echelon.ARMY)})
    return tmp_path


def test_two_sets_load_together_and_play_each_other(setup, tmp_path):
    teams = [
        Commanders("", {echelon: untrained(echelon, seed) for echelon in Echelon})
        for seed in (0, 1)
    ]
    for number, team in enumerate(teams):
        write_folder(tmp_path / str(number), team.seats)
    first, second = (load_commanders(tmp_path / name) for name in "01")
    assert scores(setup, first, second, [1, 2]) == scores(setup, *teams, [1, 2])
    assert scores(setup, first, second, [1, 2]) != scores(setup, first, first, [1, 2])


def test_a_sampled_game_is_the_same_in_any_batch_and_after_pickling(setup):
    team = Commanders("", {echelon: untrained(echelon) for echelon in Echelon})
    together = scores(setup, team, SCRIPTED, [5, 6, 7])
    copy = pickle.loads(pickle.dumps(team))
    assert scores(setup, copy, SCRIPTED, [7, 5]) == [together[2], together[0]]
    assert len(set(together)) == 3


def test_the_script_fills_the_echelons_that_a_folder_lacks(setup, tmp_path):
    write_folder(tmp_path, {})
    nobody = load_commanders(tmp_path)
    assert scores(setup, nobody, SCRIPTED, [1, 2]) == scores(setup, SCRIPTED, SCRIPTED, [1, 2])


def test_sampling_follows_the_softmax_and_never_draws_an_illegal_order():
    logits = np.tile(np.float32([-1e9, 0, -1e9, np.log(3), -1e9]), (1001, 1))
    luck = np.linspace(0, 1 - 2.0**-53, 1001)
    assert np.bincount(sample_actions(logits, luck), minlength=5) == pytest.approx(
        [0, 250, 0, 750, 0], abs=1
    )
    assert set(sample_actions(logits, luck)) == {1, 3}


def test_the_order_of_the_candidates_and_the_absent_ones_do_not_matter(setup):
    commander, (battles, decisions) = untrained(Echelon.BRIGADE), mid_battle(setup, Echelon.BRIGADE)
    order = np.random.default_rng(0).permutation(16)
    candidates = np.where((decisions.places < 0)[..., None], 9, decisions.candidates)
    assert (decisions.places < 0).any()

    def reordered(by_action):
        return by_action.reshape(-1, 16, 5)[:, order].reshape(-1, 80)

    shuffled = replace(decisions, candidates=candidates[:, order], mask=reordered(decisions.mask))
    expected = reordered(commander.logits(battles, decisions))
    np.testing.assert_allclose(commander.logits(battles, shuffled), expected, atol=1e-5)


def test_features_are_picked_by_name_so_others_may_come_and_go(setup):
    commander = untrained(Echelon.ARMY, context=("score", "time_left"), candidates=("cover",))
    battles, decisions = mid_battle(setup, Echelon.ARMY)
    context, candidates, _ = commander.spec.inputs(
        decisions.context, decisions.candidates, decisions.mask, {}
    ).values()
    assert (context[:, 1] == decisions.context[:, context_features(0).index("time_left")]).all()
    cover = decisions.candidates[..., candidate_features(0).index("cover")]
    assert (candidates[..., 0] == cover).all()
    assert commander.logits(battles, decisions).shape == decisions.mask.shape


def test_a_manifest_can_name_only_a_registered_network(tmp_path):
    write_folder(tmp_path, {Echelon.ARMY: untrained(Echelon.ARMY)})
    manifest = tmp_path / "manifest.json"
    manifest.write_text(manifest.read_text().replace("candidate_scorer", "this.Network"))
    with pytest.raises(StradaError, match="if you edited it, delete its checksum"):
        load_commanders(tmp_path)
    manifest.write_text(re.sub('.*"checksum".*', "", manifest.read_text()))
    with pytest.raises(StradaError, match="register_network"):
        load_commanders(tmp_path)
    assert "this" not in sys.modules
    register_network("this.Network", CandidateScorer)
    assert set(load_commanders(tmp_path).seats) == {Echelon.ARMY}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda m: m.update(format=2), "Upgrade"),
        (lambda m: m.pop("format"), "no format number"),
        (lambda m: m.update(weights="../other.safetensors"), "weights"),
        (lambda m: m.update(weights="other.safetensors"), "missing"),
        (lambda m: m["echelons"]["army"].update(candidate_listing="next"), "'next'.*Upgrade"),
        (lambda m: m["echelons"]["army"]["context_features"].append("luck"), "'luck'.*Upgrade"),
        (lambda m: m["echelons"]["army"]["context_features"].pop(), "do not fit"),
        (lambda m: m["echelons"]["army"].update(settings={"width": 10**9}), "do not fit"),
        (lambda m: m["echelons"]["army"].update(choice="worst"), "echelons.army.choice"),
    ],
)
def test_a_wrong_manifest_is_explained(folder, change, message):
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["checksum"]
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(StradaError, match=message):
        load_commanders(folder)


@pytest.mark.parametrize("pattern", ["manifest.json", "*.safetensors"])
def test_a_truncated_file_is_named(folder, pattern):
    (path,) = folder.glob(pattern)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(StradaError, match=f"{path.name}: This is cut short"):
        load_commanders(folder)


def test_writing_again_leaves_only_the_new_weights(folder):
    new = untrained(Echelon.ARMY, seed=1)
    write_folder(folder, {Echelon.ARMY: new})
    assert len(list(folder.iterdir())) == 2
    np.testing.assert_equal(load_commanders(folder).seats[Echelon.ARMY].weights, new.weights)
