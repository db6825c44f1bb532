import pytest

from strada.rules.codes import FULL_AMMUNITION, GONE, NO_AMMUNITION
from tests.field import NO_FIRE, STEADFAST, Field, column, horse

PARKED = {"reach": 4, "wagon_allowance": 0, "wagon_loads": 2, "wagon_points": 10}


def lane(*words):
    """A's wagon stays at the north end."""
    rules = NO_FIRE | STEADFAST | {"supply": PARKED}
    field = Field(column(*words, width=1), 1, wagons="A", rules=rules)
    field.battles.state.wagons["hex"] = 0
    return field


def resupplied(field):
    field["B"]["ammunition"] = NO_AMMUNITION
    return bool(field.play()["B"]["ammunition"] == FULL_AMMUNITION)


@pytest.mark.parametrize(
    ("words", "reached"),
    [("A...BxX", True), ("A....BxX", False), ("A.X.B", False), ("A.~.BxX", False)],
    ids=["in reach", "too far", "enemy between", "water between"],
)
def test_a_wagon_supplies_by_a_short_free_path(words, reached):
    assert resupplied(lane(*words)) == reached


def test_a_wagon_runs_out_of_loads():
    field = lane(*"A.BxX")
    assert [resupplied(field) for _ in range(3)] == [True, True, False]


def test_a_wagon_does_not_supply_the_enemy():
    field = lane(*"A..X")
    field["X"]["ammunition"] = NO_AMMUNITION
    assert field.play()["X"]["ammunition"] == NO_AMMUNITION


def test_a_wagon_trails_its_formation():
    field = Field(column("A", *"." * 15, "x", "X", width=1), 1, wagons="A")
    field.order("A", "defend", (0, 15)).play(8)
    (wagon,) = field.battles.position(0).wagons
    assert 15 - field.rules["supply"]["reach"] <= wagon.hex[1] < 15


def test_an_overrun_wagon_is_lost_and_scored_once():
    rules = {"supply": PARKED}
    field = Field(column(*"..XxA", width=1), 1, wagons="A", X=horse(), rules=rules)
    field.battles.state.wagons["hex"] = 0
    assert field.order("X", "attack", (0, 0)).play().events("wagon_lost", "X")
    assert field.play(2).battles.score == -10
    assert field.battles.state.wagons["status"] == GONE
