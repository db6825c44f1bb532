"""Nothing that a side is told or does depends on what it cannot see."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strada.battle.battles import Battles
from strada.command.doctrine import doctrine
from strada.hexmap.costs import Gait, passable
from strada.hexmap.sight import hexes_in_view
from strada.observation.raw_layout import CHANNELS
from strada.rules.battle import Scratch
from strada.rules.codes import PRESENT, UNIT
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.rules.turn import TAKE_STOCK, resolve_turn
from tests.field import Field, column

SCRIPT = doctrine("scripted")


def take_stock(battles):
    board = battles.setup.board
    resolve_turn(board, battles.state, Scratch.for_board(board), 0, len(battles), TAKE_STOCK)


def in_sight(battles, battle, side):
    ground, views = battles.setup.scenario.ground, battles.setup.board.views
    own = {unit.hex for unit in battles.position(battle).units if unit.side == side}
    return {at for post in own for at in hexes_in_view(views, ground, post)}


def tampered(battles, side, seed=0):
    """A copy in which every unseen enemy is elsewhere and otherwise, and all have other orders."""
    rng, other, setup = np.random.default_rng(seed), battles.copy(), battles.setup
    ground, moved = setup.scenario.ground, 0
    firm = np.flatnonzero(passable(ground, setup.scenario.rules, Gait.GUNS))
    for battle, forces in enumerate(other.state.forces):
        seen = in_sight(battles, battle, side)
        hidden = [at for at in rng.permutation(firm) if ground.hex(at) not in seen]
        for number, force in enumerate(setup.forces):
            record = forces[number]
            if force.side == side:
                continue
            record["posture"], record["place"] = rng.integers(5), rng.choice(firm)
            present = force.level == UNIT and record["status"] == PRESENT
            if present and ground.hex(record["hex"]) not in seen:
                moved += 1
                record["hex"], record["men"] = hidden[moved % len(hidden)], record["men"] // 2 + 1
                record["shape"] = setup.shape_number(
                    rng.choice(setup.scenario.rules["types"][force.source.type]["shapes"])
                )
                for name, end in {
                    "facing": 6,
                    "cohesion": 3,
                    "ammunition": 3,
                    "fatigue": 900,
                }.items():
                    record[name] = rng.integers(end)
        for wagon in other.state.wagons[battle]:
            if setup.forces[wagon["formation"]].side != side:
                wagon["hex"], wagon["loads"] = hidden[0], 1
    assert moved > len(battles)
    take_stock(other)
    return other


@pytest.fixture(
    scope="module",
    params=[
        (n, t, s)
        for n, t in (
            ("borodino", 1),
            ("shevardino", 9),
            ("quatre-bras", 7),
            ("classic/shevardino", 9),
        )
        for s in (0, 1)
    ],
    ids=str,
)
def twins(request, shipped):
    name, turns, side = request.param
    battles = Battles(shipped(name), [0, 1])
    battles.play(SCRIPT, SCRIPT, turns)
    return battles, tampered(battles, side), side


@pytest.mark.parametrize("commander", ["scripted", "random", "rush"])
def test_observations_masks_and_built_in_orders(twins, commander):
    true, false, side = twins[0].copy(), twins[1].copy(), twins[2]
    for echelon in Echelon:
        one, other = (each.decisions(echelon, side, every_turn=True) for each in (true, false))
        assert len(one)
        for name in ("battle", "force", "context", "candidates", "places", "shapes", "mask"):
            assert np.array_equal(getattr(one, name), getattr(other, name)), (echelon, name)
        script = doctrine(commander)
        assert np.array_equal(true.advice(one, script), false.advice(other, script))
        for each in (true, false):
            each.command(side, script, echelon, echelon)
    assert true.position(0, side) == false.position(0, side)


@settings(max_examples=4, deadline=None, derandomize=True)
@given(seed=st.integers(1, 2**32))
def test_moving_an_unseen_enemy_changes_no_plane_and_no_row_of_units(twins, seed):
    true, _, side = twins
    false = tampered(true, side, seed)
    for echelon in Echelon:
        one, other = (
            each.observe(each.decisions(echelon, side, every_turn=True), list(CHANNELS))
            for each in (true, false)
        )
        for name in CHANNELS:
            assert one[name].any() and np.array_equal(one[name], other[name]), (echelon, name)


def test_a_sides_position_holds_exactly_the_enemies_in_sight(twins):
    true, false, side = twins
    view, seen = true.position(0, side), in_sight(true, 0, side)
    assert view == false.position(0, side)
    assert true.position(0) != false.position(0)
    visible = [unit for unit in true.position(0).units if unit.side == side or unit.hex in seen]
    assert [unit.force for unit in view.units] == [unit.force for unit in visible]
    assert all(unit.order is None for unit in view.units if unit.side != side)
    assert {each.side for each in (*view.formations, *view.wagons)} == {side}


def test_a_guess_never_looks(twins):
    true, false, side = twins
    one, other = (each.guess(side, [7, 8]) for each in (true, false))
    assert one.position(0) == other.position(0)
    for each in (one, other):
        each.play(SCRIPT, SCRIPT, 4)
    assert np.array_equal(one.unfogged(), other.unfogged())


def test_a_guess_keeps_what_is_known(twins):
    true, _, side = twins
    guessed = {unit.force: unit for unit in true.guess(side, [7, 8]).position(0).units}
    for unit in true.position(0, side).units:
        assert (guessed[unit.force].hex, guessed[unit.force].men) == (unit.hex, unit.men)


def test_a_guess_does_not_know_of_an_unseen_enemy_on_an_objective():
    def guessed_score(enemy_goes_to):
        field = Field(column("X", "x", "*", "A", ".", width=1), 1)
        guess = field.order("A", "attack", enemy_goes_to).play().battles.guess(DEFENDER, [0])
        guess.order(ATTACKER, 0, field.number["A"], 1, 2)
        guess.resolve()
        return guess.score

    assert guessed_score((0, 2)) == guessed_score((0, 4))


def test_an_enemy_in_sight_does_show_and_is_remembered_for_a_time():
    def context(field):
        return field.battles.decisions(Echelon.BRIGADE, ATTACKER, every_turn=True).candidates

    picture = column("A", ".", ".", "f", "X", width=1)
    rules = {"fog": {"memory": 3}}
    quiet, visited = Field(picture, 1, rules=rules), Field(picture, 1, rules=rules)
    for place in ((0, 3), (0, 4), None, None, None):
        quiet.play()
        visited.order("X", "defend", place).play()
        seen = len(visited.battles.position(0, ATTACKER).units) == 2
        assert seen == (place == (0, 3))
        if place:
            assert not np.array_equal(context(quiet), context(visited))
    assert np.array_equal(context(quiet), context(visited))
