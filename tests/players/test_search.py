import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.search import army_options
from strada.players.turns import play_out, play_turn
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.load import load_scenario

SEARCH = load_player("search")


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("classic/skirmish"))


def after(setup, turns, seeds=range(6)):
    battles = Battles(setup, seeds)
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine, turns=turns)
    return battles


def searched_orders(battles, side):
    SEARCH.command(battles, Echelon.ARMY, side)
    corps = battles.setup.recipients(Echelon.ARMY, side)
    return battles.state.forces[["posture", "place"]][:, corps].tolist()


@pytest.mark.parametrize(("side", "turns"), [(ATTACKER, 0), (ATTACKER, 3), (DEFENDER, 0)])
def test_it_never_looks_behind_the_fog_or_at_the_enemys_orders(setup, side, turns):
    battles = after(setup, turns)
    altered, moved = battles.copy(), 0
    load_player("random").command(altered, Echelon.ARMY, 1 - side)
    for number, forces in enumerate(altered.state.forces):
        seen = {unit.force for unit in battles.position(number, side).units}
        for unit in battles.position(number).units:
            if unit.force not in seen:
                forces[unit.force]["hex"], forces[unit.force]["men"] = moved % 16, 40
                forces[unit.force]["fatigue"] = 800
                moved += 1
    assert moved
    assert searched_orders(altered, side) == searched_orders(battles, side)


def test_it_never_tries_the_real_dice(setup, monkeypatch):
    battles, tried, resolve = after(setup, 3), set(), Battles.resolve
    monkeypatch.setattr(Battles, "resolve", lambda b: (tried.update(b.seeds.tolist()), resolve(b)))
    searched_orders(battles, ATTACKER)
    assert tried
    assert not tried & set(battles.seeds.tolist())


def test_its_choice_does_not_depend_on_the_batch(setup):
    together = searched_orders(after(setup, 3, seeds=[5, 0, 2]), ATTACKER)
    assert together == [searched_orders(after(setup, 3, [s]), ATTACKER)[0] for s in (5, 0, 2)]


def test_the_options_are_legal_and_include_the_scripts_choice(setup):
    battles = after(setup, 3)
    asked = battles.decisions(Echelon.ARMY, ATTACKER)
    options = army_options(battles, asked, 12, np.arange(len(battles)))
    assert np.take_along_axis(asked.mask, options, 1).all()
    advice = battles.advice(asked, SCRIPTED.doctrine)
    for battle in range(len(battles)):
        listed = options[asked.battle == battle].T.tolist()
        assert advice[asked.battle == battle].tolist() in listed
        assert len(set(map(tuple, listed))) == 12


def test_it_finds_an_attack_for_corps_that_were_told_to_wait(setup):
    waiting = Battles(setup, range(12))
    play_turn(waiting, load_player("idle@army"), SCRIPTED)
    searched = waiting.copy()
    play_out(searched, SEARCH, SCRIPTED)
    play_out(waiting, load_player("idle@army"), SCRIPTED)
    assert searched.score.mean() > waiting.score.mean() + 50


def test_a_corps_still_to_arrive_marches_in_the_trial_games(monkeypatch):
    setup = prepare(load_scenario("quatre-bras"))
    battles, corps = Battles(setup, [0]), setup.recipients(Echelon.ARMY, DEFENDER)
    awaited, ordered, resolve = (
        set(corps[~battles.active[0, corps]].tolist()),
        set(),
        Battles.resolve,
    )

    def watched(worlds):
        ordered.update(each.force for each in worlds.position(0).formations if each.order)
        resolve(worlds)

    monkeypatch.setattr(Battles, "resolve", watched)
    searched_orders(battles, DEFENDER)
    assert awaited
    assert awaited <= ordered
