"""What a player is shown beforehand is what the engine then does."""

import pytest

from strada.battle.previews import Previews
from strada.battle.sightings import last_seen
from strada.rules.terms import ATTACKER
from tests.field import NO_FIRE, STEADFAST, Field, column, foot, guns, horse

BROKEN = """
    A . . f f . . . . . . . . . x .
    . . r f . . m . . f . . . . x .
    . . . . . . m . . f . . . . x .
    . r . . f . . . . . . r . . f .
    . . . . f . . . v . . . . . f f
    . . . . . . . . . . . . . . f X
"""
ROAD = {"roads": [[[0, 0], [1, 5], [7, 5], [12, 4]]]}


@pytest.mark.parametrize("unit", [foot("column"), horse(), guns("limbered")], ids=str)
@pytest.mark.parametrize("goal", [(11, 0), (10, 5), (5, 1)])
def test_a_march_keeps_within_reach_and_takes_the_turns_foretold(unit, goal):
    field = Field(BROKEN, 1, A=unit, layout=ROAD).order("A", "extreme_attack", goal)
    march, turns = Previews(field.battles, ATTACKER).march(field.number["A"], goal), 0
    assert (march.route[0], march.route[-1]) == ((0, 0), goal)
    while not field.at("A", goal).all():
        reach = Previews(field.battles, ATTACKER).reach(field.number["A"])
        assert field.play().hexes("A")[0] in reach
        turns += 1
    assert turns == march.turns


def test_reach_goes_no_farther_than_a_march():
    field = Field(column("A", *"." * 30, "X"), 1, A=foot("column"))
    reach = Previews(field.battles, ATTACKER).reach(field.number["A"])
    field.order("A", "extreme_attack", (1, 12)).play()
    assert field.hexes("A")[0][1] == max(row for across, row in reach if across == 1)


@pytest.mark.parametrize(
    ("picture", "unit"),
    [
        (column("A", "Xv", ".", "."), foot("column", men=900)),
        (column("A", ".", ".", "X", "."), foot("column", men=700)),
        (column("A", ".", ".", "X", "."), horse(men=200)),
    ],
    ids=["village", "march", "charge"],
)
def test_the_odds_and_the_chance_shown_are_those_of_the_melee(picture, unit):
    rules = NO_FIRE | STEADFAST | {"drill": {"square": 0}, "fatigue": {"per_hex": 0}}
    rules["melee"] = {"square_penalty": 100, "counter_odds": 1000}
    field = Field(picture, 600, A=unit, rules=rules)
    attack = Previews(field.battles, ATTACKER).attack(field.number["A"], field.hexes("X")[0])
    field.order("A", "extreme_attack", "X").order("X", "defend", shape="line").play()
    blow = (field.events("assault", "A") + field.events("charge", "A"))[0]
    assert attack.within_reach
    assert set(attack.assault[0].modifiers) - {"charge"} == set(blow.modifiers)
    assert ("charge" in attack.assault[0].modifiers) == (blow.kind == "charge")
    assert attack.odds == pytest.approx(field.events("repulsed")[0].value, rel=0.02)
    assert attack.chance == pytest.approx(field.share("carried"), abs=0.06)


def test_the_fire_shown_is_the_fire_given():
    field = Field(column("A", ".", ".", ".", "Xr"), 200, A=guns(), rules=STEADFAST)
    attack = Previews(field.battles, ATTACKER).attack(field.number["A"], (1, 4))
    shots = field.play().events("defensive_fire", "A")
    assert attack.fire[0].strength == pytest.approx(shots[0].value, abs=0.01)
    assert attack.fire[0].modifiers == shots[0].modifiers
    losses = [shot.men for shot in shots]
    assert attack.fire_losses == pytest.approx((min(losses), max(losses)), abs=1)


def test_a_formation_still_far_off_is_weighed_whole():
    field = Field(column("A", "B", *"." * 9, "X", "."), 1, brigades=["AB"])
    attack = Previews(field.battles, ATTACKER).attack(field.number["AB Brigade"], (1, 11))
    assert (attack.within_reach, len(attack.assault)) == (False, 2)


def test_an_unseen_enemy_offers_no_odds():
    field = Field(column("A", "f", "f", "X"), 1)
    assert Previews(field.battles, ATTACKER).attack(field.number["A"], (1, 3)) is None


def test_an_enemy_is_remembered_where_he_was_last_seen_for_a_while():
    field = Field(column(".", "f", "f", "A", *"." * 5, "X"), 1, rules={"fog": {"memory": 3}})
    positions = [field.battles.position(0)]
    field.order("A", "wait", (1, 0))
    ghosts = []
    for _ in range(6):
        positions.append(field.play().battles.position(0))
        ghosts.append([each.unit.hex for each in last_seen(field.setup, positions, ATTACKER)])
    assert ghosts.count([(1, 9)]) == 3
    assert ghosts[-1] == []
