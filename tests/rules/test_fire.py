import pytest

from strada.rules.codes import LOW_AMMUNITION, NO_AMMUNITION, ROUTED
from tests.field import STEADFAST, Field, column, foot, guns, horse, light


def shot(picture, seeds=1, **keys):
    """What A fires in one turn of standing still, if anything."""
    field = Field(picture, seeds, **keys)
    for name in set("AXY") & set(field.number):
        field.order(name, "extreme_defend", shape=keys.get(name, foot()).get("shape"))
    return next(iter(field.play().events("defensive_fire", "A")), None)


@pytest.mark.parametrize("unit", [foot(), guns()], ids=["muskets", "guns"])
def test_fire_weakens_with_distance_and_ends_at_its_range(unit):
    rules = {"types": {unit["type"]: {"range": 3}}}
    *within, beyond = (shot(column("A", *"." * gap, "X"), A=unit, rules=rules) for gap in range(4))
    assert within[0].value > within[1].value > within[2].value
    assert beyond is None


@pytest.mark.parametrize("unit", [horse(), guns("limbered")], ids=["cavalry", "limbered guns"])
def test_some_cannot_fire(unit):
    assert shot(column("A", "X"), A=unit) is None


def test_nobody_fires_through_a_wood():
    assert shot(column("A", "r", ".", "X"), A=guns())
    assert shot(column("A", "f", ".", "X"), A=guns()) is None


def test_fire_goes_to_the_nearest_enemy_in_front():
    field = Field(column("Y", "A", ".", "X", ".", "Z"), 5, A=guns())
    field.order("A", "extreme_defend", facing="S").order("Y", "extreme_defend").play()
    assert {event.target_name for event in field.events("defensive_fire", "A")} == {"X"}


@pytest.mark.parametrize(
    ("modifier", "target", "keys"),
    [
        ("cover", "Xe", {}),
        ("uphill", "X", {"layout": {"elevation": "0 0 0\n1 1 1"}}),
        ("skirmishers", "X", {"X": light()}),
        ("tired", "X", {"A": foot(fatigue=600)}),
    ],
)
def test_a_modifier_weakens_fire_and_is_reported(modifier, target, keys):
    plain, modified = shot(column("A", "X")), shot(column("A", target), **keys)
    assert (plain.modifiers, modified.modifiers) == ((), (modifier,))
    assert modified.value < plain.value


def test_a_packed_hex_fires_no_better_and_suffers_more():
    full, packed = (shot(column("A", "X"), A=foot(men=men)) for men in (1500, 1800))
    assert packed.value == pytest.approx(full.value)
    assert "crowded" in packed.modifiers
    stack = shot(column("A", "XY"), X=foot(men=900), Y=foot(men=900))
    assert stack.value > shot(column("A", "X")).value
    assert "dense_target" in stack.modifiers


def test_skirmishers_get_the_better_of_a_line_at_long_range():
    field = Field(column("A", ".", "X"), A=light(), rules=STEADFAST)
    field.order("A", "defend", shape="skirmish").play(3)
    assert field.lost("X").mean() > field.lost("A").mean()


def test_those_who_stand_fire_before_those_who_advance():
    field = Field(column("A", ".", "X"), rules=STEADFAST).order("A", "attack", (1, 1), "line")
    field.play()
    kinds = [event.kind for event in field.battles.events(0) if "fire" in event.kind]
    assert kinds[:2] == ["defensive_fire", "fire"]
    assert "moved" in field.events("fire", "A")[0].modifiers
    assert field.lost("A").mean() > field.lost("X").mean() > 0


def test_fire_within_a_phase_is_simultaneous():
    field = Field(column("A", "X"), 20).order("A", "extreme_defend").order("X", "extreme_defend")
    volleys = field.play().events("defensive_fire")
    assert len(volleys) == 40
    assert len({volley.value for volley in volleys}) == 1


def test_losses_keep_to_the_table():
    rules = {"fire": {"least": 10, "most": 30}}
    field = Field(column("A", "X"), rules=rules).play()
    rates = [1000 * each.men / each.value for each in field.events("defensive_fire")]
    assert 9 < min(rates) < 12
    assert 28 < max(rates) < 31


def test_ammunition_runs_low_and_then_out():
    rules = STEADFAST | {"supply": {"running_low": 1}}
    field = Field(column("A", ".", ".", "X"), 3, A=guns(), rules=rules)
    full = field.play().events("defensive_fire", "A")[0]
    assert (field["A"]["ammunition"] == LOW_AMMUNITION).all()
    low = field.play().events("defensive_fire", "A")[0]
    assert low.value < full.value
    assert "low_ammunition" in low.modifiers
    assert (field["A"]["ammunition"] == NO_AMMUNITION).all()
    assert not field.play().events("defensive_fire", "A")


def test_routed_troops_do_not_fire():
    field = Field(column("A", "X", width=1), 5)
    field["A"]["cohesion"] = ROUTED
    field.order("X", "extreme_defend").play()
    assert field.lost("A").any()
    assert not field.lost("X").any()
