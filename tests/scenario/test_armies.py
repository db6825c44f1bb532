import json

import pytest

from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Direction
from strada.rules.table import default_rules
from strada.rules.terms import ATTACKER, DEFENDER, NOBODY, Echelon, Posture
from strada.scenario.model import Order

RIVER = "  rivers: [{along: [[4, 0], [4, 5]], side: east}]\n"


def units(scenario, side=ATTACKER):
    return scenario.sides[side].army.all_units()


def test_counted_and_unnamed_units_are_numbered(load):
    assert [unit.name for unit in units(load())] == ["1/Foot", "2/Foot", "Guns"]
    unnamed = load("name: Foot, ", "", "name: Guns, ", "")
    assert [unit.name for unit in units(unnamed)] == ["1/First", "2/First", "3/First"]


def test_a_battery_has_crews(load):
    assert [(unit.men, unit.guns) for unit in units(load())] == [(600, 0), (600, 0), (120, 6)]


def test_skipped_echelons_are_filled(load):
    own = "  units: [{type: cavalry, men: 200, at: [0, 0]}]\n"
    scenario = load("  brigades:", f"{own}  brigades:")
    for side in scenario.sides:
        for formation in side.army.walk():
            assert all(one.echelon == formation.echelon + 1 for one in formation.subordinates)
            assert bool(formation.units) == (formation.echelon is Echelon.BRIGADE)
            assert formation.implicit == (formation.name not in ("Blue", "Red", "First"))
    formations = list(scenario.sides[ATTACKER].army.walk())
    assert len({formation.name for formation in formations}) == len(formations) == 7


def test_the_nearest_formation_hands_down_what_a_unit_does_not_say(load):
    scenario = load(
        *("name: Blue", "name: Blue\n  quality: 2\n  facing: south\n  fatigue: 50\n  scatter: 2"),
        *("name: First", "name: First\n      quality: 3\n      shape: line"),
        *("guns: 6", "guns: 6, quality: 6, facing: N"),
    )
    assert [(u.quality, u.facing, u.shape, u.fatigue) for u in units(scenario)[1:]] == [
        (3, Direction.S, "line", 50),
        (6, Direction.N, "unlimbered", 50),
    ]
    assert list(scenario.sides[ATTACKER].army.walk())[-1].scatter == 2


def test_armies_face_each_other(load):
    scenario = load()
    assert {unit.facing for unit in units(scenario)} == {Direction.NE}
    assert units(scenario, DEFENDER)[0].facing is Direction.SW


def test_a_formation_deploys_across_its_facing_from_left_to_right(load):
    scenario = load("[1, 3]", "[5, 3]\n      facing: E")
    assert [unit.hex for unit in units(scenario)] == [(5, 2), (5, 3), (5, 4)]


def test_a_formation_keeps_to_its_bank_and_to_firm_ground(load):
    scenario = load("[1, 3]", "[4, 4]", "count: 2", "count: 31", add_to_map=RIVER)
    assert all(unit.hex[0] <= 4 for unit in units(scenario))
    assert units(scenario)[-1].hex != (2, 5)
    for at in {unit.hex for unit in units(scenario)}:
        assert sum(u.guns / 14 or u.men / 1800 for u in units(scenario) if u.hex == at) <= 1


def test_a_battery_is_not_put_beyond_a_marsh(load):
    marsh = ". . m . . . . . . ~", ". m . . . . . . . ~"
    row = ". . . . . . . . . .\n    . m", "m m . . . . . . . .\n    . m"
    scenario = load(*marsh, *row, "count: 2", "count: 4", "[1, 3]", "[0, 3]\n      facing: E")
    assert units(scenario)[-1].hex != (0, 5)
    assert not scenario.warnings


def test_units_stack_until_the_hex_is_full(load):
    another = "    - {type: infantry, men: 900, at: Mill}\n"
    assert not load(add=another).warnings
    scenario = load(add=another * 2)
    distances = [hexgrid.distance(unit.hex, (7, 1)) for unit in units(scenario, DEFENDER)]
    assert distances == [0, 0, 1]
    (warning,) = scenario.warnings
    assert warning.startswith("mill.yaml:29:38: [7, 1] is overstacked")
    assert not load(add=another * 2 + "rules: {stacking: {infantry: 2400}}").warnings


def test_reinforcements_and_their_wagons_share_an_entry_hex(load):
    scenario = load("[1, 3]", "[0, 3]\n      arrives: 2\n      wagons: 2")
    wagons = list(scenario.sides[ATTACKER].army.walk())[-1].wagons
    assert [(one.hex, one.arrives) for one in [*units(scenario), *wagons]] == [((0, 3), 2)] * 5


def test_an_opening_order_passes_through_implicit_formations(load):
    scenario = load("[1, 3]", "[1, 3]\n      order: {posture: Extreme Attack, at: Mill}")
    army, *below = scenario.sides[ATTACKER].army.walk()
    assert army.order is None
    assert [one.order for one in below] == [Order(Posture.EXTREME_ATTACK, (7, 1))] * 3


def test_an_order_without_a_place_is_for_where_the_formation_stands(load):
    assert load(add="  order: defend").sides[DEFENDER].army.order == Order(Posture.DEFEND, (7, 1))


@pytest.mark.parametrize(
    ("holder", "side"), [("", DEFENDER), ("Nobody", NOBODY), ("blue", ATTACKER), ("attacker", 0)]
)
def test_an_objectives_holder(load, holder, side):
    (objective,) = load("points: 100", f"points: 100, holder: {holder}").objectives
    assert (objective.name, objective.hex, objective.holder) == ("Mill", (7, 1), side)


def test_by_default_keeping_the_objectives_wins_and_so_does_taking_them(load):
    minor_defeat, draw, minor_victory, major_victory = load().victory
    assert minor_defeat <= 0 < draw < minor_victory < major_victory <= 100


def test_wishes_for_the_analysis(load):
    wishes = load(add="analysis: {zones: 3, pin: [Mill], ban: [[0, 0]]}").analysis
    assert (wishes.zones, wishes.pinned, wishes.banned) == (3, ((7, 1),), ((0, 0),))


def test_a_river_without_a_crossing_is_warned_of(load):
    road = "  roads: [[[0, 2], [8, 2]]]\n"
    broken_road, unreachable, cut_off = load(add_to_map=RIVER + road).warnings
    assert "A road meets a river" in broken_road
    assert unreachable.startswith("mill.yaml:17:5: 'Mill' is unreachable for the attacker")
    assert cut_off.startswith("mill.yaml:22:11: '1/Foot' and 2 more are cut off")
    assert not load(add_to_map=RIVER + road + "  fords: [[4, 2]]\n").warnings


def test_a_ford_on_a_dry_side_is_warned_of(load):
    (warning,) = load(add_to_map=RIVER + "  fords: [{at: [4, 2], sides: [SE, NW]}]\n").warnings
    assert warning.endswith("No river or stream runs NW of [4, 2]. The water is to the NE and SE.")


def test_being_cut_off_depends_on_the_arm(load):
    (warning,) = load(add="rules: {terrain: {village: {guns: 0}}}").warnings
    assert "'Guns' is cut off" in warning


def test_arriving_after_the_end_is_warned_of(load):
    assert not load("guns: 6", "guns: 6, arrives: 7").warnings
    assert "the battle lasts 8" in load("guns: 6", "guns: 6, arrives: 8").warnings[0]


def test_every_rule_can_be_set_to_its_default(load):
    rules = f"ruleset: classic\nrules: {json.dumps(default_rules())}"
    assert load("format: 1", "format: 2", add=rules).rules == default_rules()
