import pickle

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.players.names import load_player
from strada.players.seeds import evaluation_seeds, practice_seeds
from strada.players.turns import play_out, play_turn
from strada.scenario.load import load_scenario

NAMES = ["idle", "random", "rush", "scripted", "scripted:bold", "scripted:cautious", "random@corps"]


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("skirmish"))


def scores(setup, attacker, defender="scripted", seeds=range(4)):
    battles = Battles(setup, seeds)
    play_out(battles, load_player(attacker), load_player(defender))
    return battles.score.tolist()


def test_every_name_is_a_different_player(setup):
    assert len({tuple(scores(setup, name)) for name in NAMES}) == len(NAMES)


@pytest.mark.parametrize("name", [*NAMES, "plan", "search"])
def test_players_travel_by_value(name):
    assert pickle.loads(pickle.dumps(load_player(name))) == load_player(name)


def test_the_script_fills_the_seats_that_are_not_named(setup):
    assert scores(setup, "scripted@corps") == scores(setup, "scripted")
    assert scores(setup, "random@army,corps,division,brigade") == scores(setup, "random")


def test_playing_turn_by_turn_is_the_same_as_the_fast_way(setup):
    battles = Battles(setup, range(4))
    while not battles.finished:
        play_turn(battles, load_player("rush"), load_player("random"))
    assert battles.score.tolist() == scores(setup, "rush", "random")


def test_a_game_does_not_depend_on_its_batch(setup):
    together = scores(setup, "random", seeds=[3, 0, 8])
    assert together == [scores(setup, "random", seeds=[seed])[0] for seed in (3, 0, 8)]


def test_names_are_read_as_people_type_them():
    assert load_player(" Rush@Corps, army").name == "rush@army,corps"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("scripted:blod", "Did you mean 'scripted:bold'"),
        ("", "Unknown player"),
        ("~no-such-user", "Unknown player"),
        ("random@", "Unknown echelon"),
        ("random@divison", "Did you mean 'division'"),
        ("learned:army_only", "Did you mean 'learned:army-only'"),
        ("runs/nowhere", "no folder of commanders at runs/nowhere"),
        ("runs/me@work/nowhere", "no folder of commanders at runs/me@work/nowhere"),
        (__file__, "is a file"),
    ],
)
def test_a_wrong_name_gets_a_message(text, message):
    with pytest.raises(StradaError, match=message):
        load_player(text)


def test_seeds_for_measuring_are_apart_from_those_for_practice():
    measured = evaluation_seeds(0, 500) + evaluation_seeds(1, 500)
    assert len(set(measured)) == 1000
    assert max(measured) < 2**40 <= np.min(practice_seeds(0, count=500))
    assert evaluation_seeds(0, 10) == measured[:10]
