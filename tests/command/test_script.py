"""The scripted commanders neither stall, nor shuttle, nor leave their reserves unused."""

from functools import cache

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.hexmap.hexgrid import neighbour_table
from strada.rules.codes import ARTILLERY, ATTACK, PRESENT, STEADY, WAIT
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.generator import KINDS, generate
from strada.scenario.load import scenario_from_document
from tests.field import Field

GAMES = 24
HISTORICAL = ["classic/borodino", "classic/shevardino", "classic/quatre-bras"]

on_every_field = pytest.mark.parametrize("name", ["classic/skirmish", *HISTORICAL, *KINDS])
in_every_style = pytest.mark.parametrize("style", ["scripted", "bold", "cautious"])


@pytest.fixture(scope="module")
def watch(shipped):
    """Gives the finished battles, and the forces' records by turn, battle and force."""

    @cache
    def setup_of(name):
        if name in KINDS:
            return prepare(scenario_from_document(generate(0, kind=name, ruleset="classic")))
        return shipped(name)

    def play(name, attacker, defender):
        battles = Battles(setup_of(name), np.arange(GAMES))
        history = [battles.state.forces.copy()]
        while not battles.finished:
            battles.play(doctrine(attacker), doctrine(defender), 1)
            history.append(battles.state.forces.copy())
        return battles, np.stack(history)

    return play


def running(condition, turns):
    """By battle and force, whether it ever held for so many turns together."""
    return np.lib.stride_tricks.sliding_window_view(condition, turns, axis=0).all(-1).any(0)


def shuttling(units):
    """The share of the units that make five moves running between the same two hexes."""
    at = units["hex"]
    return running((at[2:] == at[:-2]) & (at[2:] != at[1:-1]), 4).mean()


def stalling(units, ground):
    """The share that, with no enemy near, stand for four turns short of a place to attack.

    A unit beside its place has arrived: friends may fill the hex itself.
    """
    before, after = units[:-1], units[1:]
    free = (before["status"] == PRESENT) & (before["cohesion"] == STEADY) & (before["range"] > 3)
    beside = neighbour_table(ground.width, ground.height)[after["place"]]
    arrived = (after["place"] == before["hex"]) | (beside == before["hex"][..., None]).any(axis=-1)
    sent = (after["posture"] <= ATTACK) & ~arrived
    return running(free & sent & (after["hex"] == before["hex"]), 4).mean()


@on_every_field
@in_every_style
def test_units_neither_shuttle_nor_stall(watch, name, style):
    battles, history = watch(name, style, style)
    units, roster = history[..., battles.setup.units], battles.setup.board.roster
    for side in (ATTACKER, DEFENDER):
        own = (roster["side"] == side)[battles.setup.units]
        guns = (roster["arm"] == ARTILLERY)[battles.setup.units]  # they fire from afar
        assert shuttling(units[..., own]) < 0.005
        assert stalling(units[..., own & ~guns], battles.setup.scenario.ground) < 0.005


def test_the_measures_catch_a_unit_that_shuttles_and_one_that_is_walled_in():
    field, history = Field("A . x B x . x . . . . X", 1), []
    for turn in range(8):
        history.append(np.stack([field["A"], field["B"]], axis=-1))
        field.order("A", "attack", (1 - turn % 2, 0)).order("B", "attack", (5, 0)).play()
    shuttler, walled_in = np.split(np.stack(history), 2, axis=-1)
    assert (shuttling(shuttler), stalling(shuttler, field.ground)) == (1, 0)
    assert (shuttling(walled_in), stalling(walled_in, field.ground)) == (0, 1)


@on_every_field
@in_every_style
def test_an_attack_on_an_idle_enemy_takes_the_objectives(watch, name, style):
    battles, _ = watch(name, style, "idle")
    assert (battles.state.flags["holder"] == ATTACKER).mean() > 0.9


@on_every_field
@in_every_style
def test_every_corps_and_nearly_every_brigade_gets_into_the_fight(watch, name, style):
    battles, history = watch(name, style, style)
    fought = (history["dealt"] > 0).any(axis=0)
    for side in (ATTACKER, DEFENDER):
        assert fought[:, battles.setup.recipients(Echelon.ARMY, side)].mean(axis=0).min() > 0.9
        assert fought[:, battles.setup.recipients(Echelon.DIVISION, side)].mean() > 0.9


@pytest.mark.parametrize("name", HISTORICAL)
def test_an_attack_keeps_a_reserve_and_then_commits_it(watch, name):
    battles, history = watch(name, "scripted", "scripted")
    formations = [battles.setup.recipients(echelon, ATTACKER) for echelon in list(Echelon)[:3]]
    forces = history[..., np.concatenate(formations)]
    held_back = (forces["posture"] == WAIT) & (forces["status"] == PRESENT)
    reserves = running(held_back & (forces["dealt"].cumsum(axis=0) == 0), 2)
    assert reserves.any(axis=1).mean() > 0.9
    assert (forces["dealt"] > 0).any(axis=0)[reserves].mean() > 0.95


def test_reinforcements_march_to_the_guns(watch):
    battles, history = watch("classic/quatre-bras", "scripted", "scripted")
    arrives = battles.setup.board.roster["arrives"][battles.setup.units]
    units = history[..., battles.setup.units]
    in_time = (arrives > 0) & (arrives < battles.setup.scenario.turns - 8)
    assert in_time.sum() > 10
    assert (units["fired"] | units["fought"]).any(axis=0)[:, in_time].mean() > 0.9
