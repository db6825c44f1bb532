"""The papers' encoding and their three approximators."""

import json

import numpy as np
import pytest
import torch

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.players.learned.classic import Classic
from strada.players.learned.commander import Commander
from strada.players.learned.flat import Cmac, NetworkPerAction, Projection
from strada.players.learned.folder import write_folder
from strada.players.learned.player import Commanders, load_commanders
from strada.players.learned.torch_calls import weights_of
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out, play_turn
from strada.rules.terms import ATTACKER, DEFENDER, Echelon, Posture
from strada.scenario.load import load_scenario
from strada.training.run.initial_state import policy_spec
from strada.training.run.recipe_file import read_recipe


@pytest.fixture(scope="module")
def borodino():
    return prepare(load_scenario("classic/borodino"))


def untrained(setup, echelon=Echelon.ARMY, **keys):
    recipe = {"encoding": "classic", "stages": [{"train": "army", "games": 0}]} | keys
    spec = policy_spec(read_recipe(recipe)[0], echelon, Classic.fitted(setup, echelon))
    torch.manual_seed(0)
    return Commander(spec, weights_of(spec.build()), "sample")


def after_turns(setup, turns):
    battles = Battles(setup, [3])
    for _ in range(turns):
        play_turn(battles, SCRIPTED, SCRIPTED)
    return battles


def test_the_sizes_are_the_papers(borodino):
    silent, talking = (untrained(borodino, communication=on).spec for on in (False, True))
    assert (len(silent.context), len(silent.orders), len(talking.context)) == (32, 33, 38)
    assert len(untrained(borodino, Echelon.CORPS).spec.orders) == 37
    assert len(untrained(prepare(load_scenario("classic/shevardino"))).spec.orders) == 49


def test_the_orders_are_four_postures_at_each_key_location_and_waiting(borodino):
    spec = untrained(borodino).spec
    asked = spec.ask(Battles(borodino, [0]), ATTACKER)
    slots, postures = np.divmod(spec.orders, len(Posture))
    orders = set(zip(asked.places[0, slots[:-1]], postures[:-1], strict=True))
    places = borodino.board.army_places[0, 0, :8]
    assert orders == {(at, how) for at in places for how in Posture if how != Posture.WAIT}
    assert postures[-1] == Posture.WAIT and asked.mask[:, spec.orders].all()


def test_a_sides_strength_is_counted_in_the_zones_where_its_units_stand(borodino):
    battles, encoding = after_turns(borodino, 6), Classic.fitted(borodino, Echelon.ARMY)
    seen = encoding.ask(battles, Echelon.ARMY, DEFENDER).context[0]
    seen = dict(zip(encoding.context(Echelon.ARMY), seen, strict=True))
    strengths = np.zeros(6)
    for unit in battles.state.forces[0, borodino.recipients(Echelon.BRIGADE, DEFENDER)]:
        strengths[borodino.analysis.zones[Echelon.ARMY][unit["hex"]]] += unit["power"]
    whole = borodino.board.roster["power"][DEFENDER]
    assert np.count_nonzero(strengths) > 1
    own = [seen[f"zone_{n}_own_strength"] for n in range(6)]
    assert own == pytest.approx(2 * strengths / whole)


def test_an_enemy_out_of_sight_changes_nothing(borodino):
    battles, encoding = after_turns(borodino, 0), Classic.fitted(borodino, Echelon.ARMY)
    before = encoding.ask(battles, Echelon.ARMY, ATTACKER).context
    enemy, forces = borodino.recipients(Echelon.BRIGADE, DEFENDER), battles.state.forces
    hidden = enemy[forces["seen_on"][0, enemy] != battles.turn]
    assert len(hidden) > 0
    forces["hex"][0, hidden], forces["power"][0, hidden], forces["fatigue"][0, hidden] = 0, 1, 50
    np.testing.assert_equal(encoding.ask(battles, Echelon.ARMY, ATTACKER).context, before)


@pytest.mark.parametrize("network", ["flat", "per_action", "cmac"])
def test_stored_commanders_play_the_same_games_even_on_another_map(borodino, tmp_path, network):
    seats = {e: untrained(borodino, e, network=network) for e in (Echelon.ARMY, Echelon.CORPS)}
    write_folder(tmp_path, seats)
    other, scores = prepare(load_scenario("skirmish")), []
    for team in (Commanders("", seats), load_commanders(tmp_path), SCRIPTED):
        battles = Battles(other, [1, 2])
        play_out(battles, team, SCRIPTED)
        scores.append(battles.score.tolist())
    assert scores[0] == scores[1] != scores[2]


def test_a_manifest_that_asks_for_countless_zones_is_refused(borodino, tmp_path):
    write_folder(tmp_path, {Echelon.ARMY: untrained(borodino)})
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    manifest["echelons"]["army"]["listing_settings"]["zones"] = 10**9
    del manifest["checksum"]
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(StradaError, match="1 to 256 zones"):
        load_commanders(tmp_path)


def taught_once(network, observation):
    network(observation)[0, 0].backward()
    torch.optim.SGD(network.parameters(), lr=0.1, maximize=True).step()


def test_with_a_network_per_action_teaching_one_leaves_the_others():
    torch.manual_seed(0)
    network, observation = NetworkPerAction(5, 4), torch.rand(1, 5)
    before = network(observation)
    taught_once(network, observation)
    assert (network(observation) != before).tolist() == [[True, False, False, False]]


def test_cmac_carries_a_lesson_to_near_states_and_hardly_to_far_ones():
    torch.manual_seed(0)
    network, observation = Cmac(8, 2), torch.rand(1, 8)
    taught_once(network, observation)
    same, near, far = (network(observation + step)[0, 0].item() for step in (0, 0.05, 1))
    assert same > near > same / 2 and far < same / 20


def test_pca_drops_only_what_the_other_inputs_already_say():
    dice = np.random.default_rng(0)
    observations = (dice.normal(size=(500, 3)) @ dice.normal(size=(3, 7)) + 5).astype(np.float32)
    projection = Projection(7, 0.9995)
    projection.fit(observations[:0])
    assert projection.components == 7 and projection.mean.isfinite().all()
    projection.fit(observations)
    restored = projection(torch.from_numpy(observations)) @ projection.basis.T + projection.mean
    assert projection.components == 3
    np.testing.assert_allclose(restored, observations, atol=1e-4)
