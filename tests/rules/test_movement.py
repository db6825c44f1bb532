import pytest

from strada.hexmap import hexgrid
from strada.rules.codes import DISORDERED
from tests.field import NO_FIRE, STEADFAST, Field, column, foot, guns, horse, light

QUIET = NO_FIRE | STEADFAST | {"melee": {"fair_odds": 1000, "counter_odds": 1000}}


def march(unit, ground=".", turns=3, cohesion=0, **keys):
    """The hexes covered down a long lane, with the enemy out of sight."""
    picture = column(f"A{ground}", *ground * 45, "x", "X", width=1)
    field = Field(picture, 1, A=unit | {"facing": "S"}, **keys)
    field["A"]["cohesion"] = cohesion
    field.order("A", "attack", (0, 45), unit.get("shape"))
    return field.play(turns).hexes("A")[0][1]


def test_a_march_spends_the_allowance_and_a_debt_carries_over():
    rules = {"types": {"infantry": {"allowance": 10}}, "terrain": {"rough": {"column": 3}}}
    assert [march(foot("column"), "r", turns, rules=rules) for turns in (1, 2, 3)] == [4, 7, 10]


def test_paces():
    horsemen, deep, line = march(horse()), march(foot("column")), march(foot("line"))
    assert horsemen > deep > line > march(foot("square")) > 0
    assert march(guns("limbered")) > march(guns("unlimbered")) == 0


def test_ground_and_disorder_slow_a_march():
    level = march(foot("column"))
    assert march(foot("column"), "f") < level
    assert (
        march(foot("column"), layout={"elevation": "\n".join(f" {r}" for r in range(48))}) < level
    )
    rules = {"morale": {"reform": 0}}
    assert march(foot("column"), cohesion=DISORDERED, rules=rules) < level


def test_a_road_speeds_a_column_and_not_a_line():
    road = {"roads": [[[0, 0], [0, 45]]]}
    assert march(foot("column"), layout=road) > march(foot("column"))
    assert march(foot("line"), layout=road) == march(foot("line"))


def test_a_battery_limbers_to_move_and_unlimbers_on_arrival():
    field = Field(column("A", *"." * 9, "x", "X", width=1), 1, A=guns(facing="S"))
    field.order("A", "defend", (0, 8)).play()
    assert field.shapes("A") == {"limbered"}
    assert 0 < field.hexes("A")[0][1] < march(guns("limbered"), turns=1)
    assert field.play(3).at("A", (0, 8))
    assert field.shapes("A") == {"unlimbered"}


def test_foot_guns_cannot_fire_in_the_turn_they_move_and_horse_guns_can():
    def shots(kind):
        field = Field(column("A", *"......", "X"), 1, A=guns("limbered", type=kind))
        return field.order("A", "defend", (1, 1)).play().events("fire", "A")

    assert not shots("artillery")
    assert shots("horse_artillery")


@pytest.mark.parametrize(
    ("unit", "posture", "shape"),
    [(foot, "attack", "line"), (light, "attack", "skirmish"), (foot, "extreme_attack", "column")],
)
def test_drill_picks_the_shape_on_nearing_the_enemy(unit, posture, shape):
    field = Field(column("A", *"......", "X"), 5, A=unit("column"), rules=QUIET)
    assert field.order("A", posture, (1, 5)).play(2).shapes("A") == {shape}


def test_a_river_is_crossed_at_its_bridge():
    picture = "A . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . x X"
    river = {"rivers": [{"along": [[2, 0], [2, 4]], "side": "east"}]}
    bridged = river | {"bridges": [{"at": [2, 3], "sides": ["NE"]}]}
    for layout, crosses in ((river, False), (bridged, True)):
        field = Field(picture, 4, layout=layout, rules=QUIET).order("A", "attack", (4, 0))
        assert (field.play(6).at("A", (4, 0)) == crosses).all()


def test_guns_go_round_a_marsh_that_infantry_wades():
    picture = "A . . . . . .\nm m m m m m .\n. . . . . . .\nx x x x x x x\nX . . . . . ."
    foot_soldiers, battery = (
        Field(picture, 2, A=unit).order("A", "defend", (0, 2)).play()
        for unit in (foot("column"), guns("limbered"))
    )
    assert foot_soldiers.at("A", (0, 2)).all()
    assert not battery.at("A", (0, 2)).any()
    assert battery.play(5).at("A", (0, 2)).all()


@pytest.mark.parametrize(("men", "fits"), [(900, True), (901, False)])
def test_a_hex_holds_only_so_many(men, fits):
    rules = {"stacking": {"infantry": 1800}}
    field = Field(
        column("A", ".", "B", "x", "X", width=1), 2, A=foot(men=men), B=foot(men=900), rules=rules
    )
    assert (field.order("A", "defend", "B").play(2).at("A", (0, 2)) == fits).all()


def test_a_column_passes_through_friends_who_fill_a_lane():
    full = foot("column", men=1800)
    field = Field(column("A", "B", ".", ".", "x", "X", width=1), 2, A=full, B=full)
    assert field.order("A", "defend", (0, 3)).play(2).at("A", (0, 3)).all()


def test_the_dice_settle_a_race_for_a_hex():
    field = Field(column("A", ".", "X"), 1000, rules=QUIET)
    field.order("A", "attack", (1, 1), "line").order("X", "attack", (1, 1), "line").play()
    assert (field.at("A", (1, 1)) != field.at("X", (1, 1))).all()
    assert 0.45 < field.at("A", (1, 1)).mean() < 0.55


@pytest.mark.parametrize(("enemy", "stops"), [(foot(), True), (guns("limbered"), False)])
def test_a_zone_of_control_stops_a_march(enemy, stops):
    picture = "A x\n. x\n. x\n. X\n. x\n. x\n. x"
    field = Field(picture, 2, A=horse(facing="S"), X=enemy, rules=QUIET)
    field.order("X", "extreme_defend", shape=enemy["shape"], facing="NW")
    field.order("A", "attack", (0, 6)).play()
    assert set(field.hexes("A")) == {(0, 3) if stops else (0, 6)}
    assert (field.play(2).at("A", (0, 3)) == stops).all(), "nor does it slip from zone to zone"


def test_a_line_has_no_zone_of_control_behind_it():
    field = Field("A x\n. x\n. x\n. X\n. x\n. x\n. x", 2, A=horse(facing="S"), rules=QUIET)
    field.order("X", "extreme_defend", shape="line", facing="SE")
    field.order("A", "attack", (0, 3)).play()
    field.order("X", "extreme_defend", shape="line", facing="NE")
    assert field.order("A", "attack", (0, 6)).play().at("A", (0, 6)).all()


def test_a_unit_pinned_in_front_cannot_turn_to_its_flank():
    field = Field(column("A", "X", ".", "B"), 20, X=foot(facing="N"), rules=QUIET)
    field.order("B", "attack", (1, 2), "line").play(3)
    assert field.at("B", (1, 2)).all()
    assert (field["X"]["facing"] == hexgrid.Direction.N).all()


def test_a_waiting_unit_keeps_out_of_contact():
    field = Field(column("X", "A", *"......"), 10, rules=QUIET | {"drill": {"keep_away": 3}})
    field.order("A", "wait", "X").play(3)
    assert {hexgrid.distance(at, (1, 0)) for at in field.hexes("A")} == {3}


@pytest.mark.parametrize(("posture", "stays"), [("defend", False), ("extreme_defend", True)])
def test_a_shaken_defender_gives_way_unless_told_to_hold(posture, stays):
    field = Field(column("A", "X", ".", "."), 4, A=foot(men=1800), X=foot(men=200), rules=QUIET)
    field["X"]["cohesion"] = DISORDERED
    assert (field.order("X", posture).play().at("X", (1, 1)) == stays).all()
