"""The period's tactics hold under the shipped rules, over many seeds."""

import pytest

from strada.rules.codes import NO_AMMUNITION
from tests.field import Field, column, foot, guns, horse


def assault(attacker, defender, ground=".", **keys):
    """One turn in which A comes from the north, two hexes off, and falls on X."""
    field = Field(column("A", ".", f"X{ground}", ".", ".", "."), A=attacker, X=defender, **keys)
    field.order("X", "defend", shape=defender.get("shape"), facing=defender.get("facing", "N"))
    return field.order("A", "extreme_attack", "X").play()


def won(field):
    return field.at("A", (1, 2)).mean()


def firefight(north, south, turns=3, gap=1, **keys):
    field = Field(column(".", ".", "A", *["."] * gap, "X", ".", "."), A=north, X=south, **keys)
    for name, unit, facing in (("A", north, "S"), ("X", south, "N")):
        field.order(name, "extreme_defend", None, unit.get("shape"), unit.get("facing", facing))
    return field.play(turns)


def test_a_square_stops_cavalry_that_would_ride_down_a_line():
    square, line = (assault(horse(men=600), foot(shape)) for shape in ("square", "line"))
    assert won(square) < 0.05
    assert won(line) > 0.2
    assert square.lost("X").mean() < square.lost("A").mean()
    assert square.lost("X").mean() < line.lost("X").mean() / 2


def test_a_square_suffers_from_guns():
    square, deep, line = (
        firefight(guns(), foot(shape), gap=2).lost("X").mean()
        for shape in ("square", "column", "line")
    )
    assert square > deep > line > 0
    assert square > 1.3 * line


def test_a_square_is_weak_against_infantry():
    square, line = (assault(foot("column"), foot(shape)) for shape in ("square", "line"))
    assert won(square) > won(line) + 0.1


def test_a_line_outshoots_a_column():
    field = firefight(foot("line"), foot("column"))
    assert field.lost("X").mean() > 2 * field.lost("A").mean() > 0


def test_a_column_assaults_harder_than_a_line():
    def strength(shape):
        field = Field(column("A", "X", "."), 1, A=foot(shape), X=guns("limbered"))
        field.order("X", "defend", shape="limbered").order("A", "extreme_attack", "X", shape)
        return field.play().events("assault")[0].value

    assert strength("column") > strength("line")


@pytest.mark.parametrize("attacker", [foot("column"), horse(men=200)], ids=["foot", "horse"])
def test_a_flank_attack_beats_a_frontal_one(attacker):
    front, flank = (assault(attacker, foot(facing=facing)) for facing in ("N", "SE"))
    assert won(flank) > won(front) + 0.1
    assert flank.lost("A").mean() < front.lost("A").mean()


def test_enfilade_kills_more_and_is_not_answered():
    front, flank = (firefight(foot(), foot(facing=f), turns=1) for f in ("N", "SE"))
    assert flank.lost("X").mean() > 1.1 * front.lost("X").mean()
    assert not flank.lost("A").any()
    assert all("flank" in shot.modifiers for shot in flank.events("defensive_fire", "A"))


def test_fresh_troops_beat_tired_ones():
    fresh, tired = foot(), foot(fatigue=700)
    exchange = firefight(fresh, tired)
    assert exchange.lost("X").mean() > 1.2 * exchange.lost("A").mean()
    assert won(assault(fresh, tired)) > won(assault(tired, fresh)) + 0.2


def test_good_troops_beat_poor_ones():
    guards, militia = foot(quality=6), foot(quality=2)
    assert won(assault(guards, militia)) > won(assault(militia, guards)) + 0.2


@pytest.mark.parametrize("ground", "ehfv", ids=["earthwork", "farm", "forest", "village"])
def test_cover_helps_a_defence(ground):
    attacker = foot("column", men=1200)
    covered, exposed = assault(attacker, foot(), ground), assault(attacker, foot())
    assert won(covered) < won(exposed) - 0.05
    assert covered.lost("X").mean() < exposed.lost("X").mean()


def test_a_unit_without_supply_fades():
    def late_fire(wagons):
        # The target is too many and too steady to break, and too far away to answer.
        rules = {"condition": {"least_men": 0}, "morale": {"base": 50}}
        picture = column(".", ".", "A", *["."] * 7, "X")
        field = Field(picture, 100, A=guns(), X=foot(men=1800), wagons=wagons, rules=rules)
        before = field.play(30).lost("X")
        dry = (field["A"]["ammunition"] == NO_AMMUNITION).mean()
        return (field.play(9).lost("X") - before).mean(), dry

    (supplied, never_dry), (cut_off, dry) = late_fire("A"), late_fire("")
    assert cut_off < 0.7 * supplied
    assert never_dry < 0.05 < 0.25 < dry
