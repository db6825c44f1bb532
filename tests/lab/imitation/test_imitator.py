import json
import pickle
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.lab.imitation.folder import write_imitator
from strada.lab.imitation.network import HexConvolution
from strada.lab.imitation.observation import FeatureNames, batch_of, first_alike, input_of
from strada.lab.imitation.planes import ground_planes
from strada.lab.imitation.player import EchelonImitator, ImitatorSettings, new_network
from strada.players.learned.torch_calls import weights_of
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out
from strada.rules.terms import ATTACKER, Echelon
from strada.scenario.load import load_scenario

HABITS = ImitatorSettings(channels=4, width=8, anywhere=True, every_turn=True, choice="sample")


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("skirmish"))


@pytest.fixture
def folder(tmp_path):
    """Untrained, so that it tries every kind of order."""
    seats = {}
    for features in map(FeatureNames.current, Echelon):
        weights = weights_of(new_network(features, HABITS, seed=1))
        seats[features.echelon] = EchelonImitator(features, HABITS, weights)
    write_imitator(tmp_path, seats, {})
    return tmp_path


def test_its_orders_are_legal_and_the_same_in_any_batch_and_after_pickling(setup, folder):
    player = load_player(str(folder))
    together, alone = Battles(setup, [5, 6, 7]), Battles(setup, [7])
    play_out(together, player, player)  # the engine refuses an illegal order
    play_out(alone, *pickle.loads(pickle.dumps((player, player))))
    places = together.state.forces["place"]
    np.testing.assert_array_equal(places[2], alone.state.forces["place"][0])
    assert (places[0] != places[2]).any()


def test_it_sees_nothing_of_an_unseen_enemy():
    setup = prepare(load_scenario("quatre-bras"))
    battles = Battles(setup, [1])
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine, turns=6)

    def planes():
        asked = battles.decisions(Echelon.BRIGADE, ATTACKER)
        view = input_of(battles, asked, ground_planes(setup), FeatureNames.current(Echelon.BRIGADE))
        return batch_of([view]).planes

    forces, enemy = battles.state.forces[0], setup.board.roster["side"] != ATTACKER
    unseen = enemy & (forces["seen_on"] < battles.turn)
    before = planes()
    for name, value in (("hex", 0), ("power", 9), ("cohesion", 2), ("place", 1), ("fatigue", 800)):
        forces[name][unseen] = value
    assert torch.equal(planes(), before)
    forces["cohesion"][enemy] = 2
    assert not torch.equal(planes(), before)


def test_the_convolution_reaches_the_six_neighbours_and_has_the_right_gradient():
    table = hexgrid.neighbour_table(5, 4)
    neighbours = torch.tensor(np.where(table < 0, np.arange(20)[:, None], table)).long()
    layer = HexConvolution(1, 1).double()
    for name, value in layer.named_parameters():
        value.data.fill_(0 if "bias" in name else 1)
    spread = layer(torch.eye(20).double()[:, [7]], neighbours)
    around = {row * 5 + column for column, row in hexgrid.neighbours((2, 1))}
    assert set(spread.nonzero()[:, 0].tolist()) == {7, *around}
    planes = torch.linspace(1, 2, 20).double()[:, None].requires_grad_()
    assert torch.autograd.gradcheck(lambda values: layer(values, neighbours), planes)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda manifest: manifest.update(format=2), "Upgrade Strada"),
        (lambda manifest: manifest["echelons"]["army"].update(planes="new"), "needs 'new'"),
        (lambda manifest: manifest["echelons"]["corps"].update(width=9), "do not fit"),
        (lambda manifest: manifest["echelons"]["corps"].update(width=10**9), "width"),
    ],
)
def test_a_wrong_manifest_is_explained(folder, change, message):
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["checksum"]
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(StradaError, match=message):
        load_player(str(folder))


def test_the_last_shape_at_one_hex_is_not_taken_for_no_shape_at_the_next():
    asked = SimpleNamespace(places=np.array([[4, 5, 4]]), shapes=np.array([[15, -1, 15]]))
    assert first_alike(asked).tolist() == [[0, 1, 0]]
