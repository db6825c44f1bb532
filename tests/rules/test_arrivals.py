import numpy as np

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.hexmap import hexgrid
from strada.rules.terms import ATTACKER, Echelon
from strada.scenario.load import scenario_from_document
from tests.field import Field, column, document, foot

FULL = foot(men=1800, arrives=2)


def test_reinforcements_enter_on_time_and_only_then_count():
    field = Field(column("A", "B", "x", "X", width=1), 1, B=foot(men=400, arrives=2))
    battles, late = field.battles, field.number["B"]
    for turn in range(4):
        assert battles.active[0, late] == (turn >= 2)
        assert not battles.eliminated[0, late]
        assert (late in battles.decisions(Echelon.BRIGADE, ATTACKER).force) == (turn >= 2)
        assert len(field.events("arrive", "B")) == (turn == 2)
        field.play()
    assert battles.unit_turns == 2 * 4 + 2


def test_reinforcements_spread_round_a_full_entry():
    field = Field(column("ABC", ".", ".", "~", "X"), 4, A=FULL, B=FULL, C=FULL).play(2)
    for hexes in zip(*map(field.hexes, "ABC"), strict=True):
        assert len(set(hexes)) == 3
        assert max(hexgrid.distance(at, (1, 0)) for at in hexes) == 1


def test_a_reinforcement_without_room_waits_for_it():
    field = Field("AB x X", 1, A=foot(men=1800), B=FULL).play(4)
    assert not field.battles.active[0, field.number["B"]]
    assert not field.battles.eliminated[0, field.number["B"]]


def test_an_army_still_on_its_way_has_not_lost():
    field = Field("A x X", 1, A=FULL)
    assert not field.play(3).battles.finished
    assert field.battles.active[0, field.number["A"]]


def deployments(scatter):
    rows = [". " * 11] * 11
    rows[5] = ". . . . . A . . . . X"
    rows[6] = ". . . . ~ B . . . . ."
    written = document("\n".join(rows), brigades=["AB"])
    written["attacker"]["scatter"] = scatter
    battles = Battles(prepare(scenario_from_document(written)), np.arange(200))
    return [tuple(unit.hex for unit in battles.position(n).units) for n in range(len(battles))]


def test_deployment_varies_with_the_seed_within_the_scatter():
    assert set(deployments(0)) == {((5, 5), (5, 6), (10, 5))}
    first, second, enemy = zip(*deployments(2), strict=True)
    assert {hexgrid.distance(at, (5, 5)) for at in first} == {0, 1, 2}
    assert {hexgrid.distance(at, (5, 6)) for at in second} == {0, 1, 2}
    assert (4, 6) not in first + second
    assert set(enemy) == {(10, 5)}
