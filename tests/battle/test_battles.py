"""A battle depends on its seed and its orders, and on nothing else."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.decisions import BOTH
from strada.command.doctrine import doctrine
from strada.rules.terms import ATTACKER, DEFENDER, Echelon

SCRIPT = doctrine("scripted")


def played(setup, seeds, turns=None, **options):
    battles = Battles(setup, seeds, **options)
    battles.play(SCRIPT, SCRIPT, turns)
    return battles


def assert_same(one, other):
    assert np.array_equal(one.unfogged(), other.unfogged())
    assert np.array_equal(one.score, other.score)


def test_every_seed_is_another_game_and_0_is_a_seed(shipped):
    seeds = np.array([0, 1, 2, 2**40, 2**64 - 1], np.uint64)
    battles = played(shipped("skirmish"), seeds)
    assert len(np.unique(battles.unfogged(), axis=0)) == len(seeds)
    assert_same(battles, played(shipped("skirmish"), seeds))


def test_another_process_plays_the_same_game(shipped):
    program = """
from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.scenario.load import load_scenario
from strada.command.doctrine import doctrine
battles = Battles(prepare(load_scenario("quatre-bras")), [0, 1])
battles.play(doctrine("scripted"), doctrine("scripted"))
print(battles.score.tolist())
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "4321"},
        text=True,
    )
    assert printed.strip() == str(played(shipped("quatre-bras"), [0, 1]).score.tolist())


def test_neither_the_batch_nor_threads_nor_events_change_a_game(shipped):
    setup, seeds = shipped("borodino"), np.arange(40)
    batch = played(setup, seeds)
    assert_same(batch.select([37]), played(setup, [37]))
    assert_same(batch.select([9, 3, 3]), played(setup, [9, 3, 3], events=True))
    assert_same(batch, played(setup, seeds, threads=3))


def test_threads_describe_the_same_decisions(shipped):
    one, many = (played(shipped("borodino"), np.arange(40), 6, threads=n) for n in (1, 3))
    alone, shared = (each.decisions(Echelon.BRIGADE, ATTACKER) for each in (one, many))
    assert np.array_equal(alone.context, shared.context)
    assert np.array_equal(alone.candidates, shared.candidates)


@pytest.mark.parametrize("echelon", Echelon)
def test_a_decision_is_described_alike_whoever_else_is_asked(shipped, echelon):
    """A hex is described once for all who have it as a candidate, and both sides in one pass."""
    battles = played(shipped("quatre-bras"), np.arange(3), 9)
    together = battles.decisions(echelon, BOTH, every_turn=True)
    assert len(together) and not together.candidates[together.places < 0].any()
    for asked in together.by_side(battles.setup.board.roster):
        for row in range(0, len(asked), 1 + len(asked) // 12):
            alone = battles.select([asked.battle[row]])
            others = np.arange(len(battles.setup.forces)) != asked.force[row]
            alone.state.forces["bound_by"][0, others] = 0  # so that they are not asked
            own = alone.decisions(echelon, asked.side, every_turn=True)
            assert np.array_equal(own.context, asked.context[[row]])
            assert np.array_equal(own.candidates, asked.candidates[[row]])


def test_a_copy_has_the_same_dice_and_a_life_of_its_own(shipped):
    battles = played(shipped("skirmish"), [0, 1], 4)
    before, twin, stranger = battles.unfogged(), battles.copy(), battles.copy()
    stranger.reseed([2, 3])
    for each in (twin, stranger):
        each.play(SCRIPT, SCRIPT)
    assert np.array_equal(battles.unfogged(), before)
    assert_same(twin, played(shipped("skirmish"), [0, 1]))
    assert (stranger.score != twin.score).all()


@pytest.mark.parametrize("name", ["scripted", "cautious", "random", "rush", "idle"])
def test_the_built_in_commanders_use_the_same_actions_as_anyone(shipped, name):
    commander = doctrine(name)
    advised, commanded, whole = (Battles(shipped("quatre-bras"), [0, 1]) for _ in range(3))
    whole.play(commander, commander)
    while not advised.finished:
        for echelon in Echelon:
            for side in (DEFENDER, ATTACKER):
                rows = advised.decisions(echelon, side)
                advised.give(rows, advised.advice(rows, commander))
        for side in (ATTACKER, DEFENDER):
            commanded.command(side, commander)
        advised.resolve()
        commanded.resolve()
    assert_same(advised, commanded)
    assert_same(advised, whole)


def test_advice_fits_the_candidates_after_reseeding(shipped):
    advised = played(shipped("borodino"), np.arange(8), 3)
    advised.reseed(np.arange(8, 16))
    commanded = advised.copy()
    rows = advised.decisions(Echelon.BRIGADE, ATTACKER)
    advised.give(rows, advised.advice(rows, SCRIPT))
    commanded.command(ATTACKER, SCRIPT, first=Echelon.BRIGADE)
    assert np.array_equal(advised.state.forces["place"], commanded.state.forces["place"])


def test_looking_and_asking_advice_change_nothing(shipped):
    looked_at = played(shipped("skirmish"), [0, 1], 5)
    for echelon in Echelon:
        looked_at.advice(looked_at.decisions(echelon, DEFENDER, True), doctrine("random"))
    looked_at.guess(ATTACKER, [5, 6]).play(SCRIPT, SCRIPT)
    looked_at.play(SCRIPT, SCRIPT)
    assert_same(looked_at, played(shipped("skirmish"), [0, 1]))
