import hashlib
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Terrain
from strada.rules.terms import Arm, Echelon
from strada.scenario.generator import KINDS, BattleDistribution, generate
from strada.scenario.load import scenario_from_document
from strada.scenario.values import SHIPPED_RULE_SETS


def gap_between_armies(scenario):
    blue, red = ([u.hex for u in s.army.all_units() if not u.arrives] for s in scenario.sides)
    return min(hexgrid.distance(a, b) for a in blue for b in red)


@settings(max_examples=90, deadline=None, derandomize=True)
@given(st.integers(0, 2**62), st.integers(8, 45), st.integers(8, 45), st.floats(0, 1), st.data())
def test_any_size_gives_a_sound_battle_of_the_units_asked(seed, width, height, crowding, data):
    units = 2 + int(crowding * (width * height // 6 - 2))
    kind, ruleset = (data.draw(st.sampled_from(each)) for each in (KINDS, SHIPPED_RULE_SETS))
    document = generate(seed, (width, height), units, kind, ruleset=ruleset)
    scenario = scenario_from_document(json.loads(json.dumps(document)))
    assert (scenario.ground.width, scenario.ground.height) == (width, height)
    assert scenario.unit_count == units
    assert scenario.warnings == ()


@pytest.mark.parametrize("seed", range(12))
def test_classic_armies_have_all_arms_and_stand_apart(seed):
    scenario = scenario_from_document(generate(seed, ruleset="classic"))
    assert 6 <= gap_between_armies(scenario) <= 15
    assert len(scenario.objectives) >= 4
    for side in scenario.sides:
        formations = list(side.army.walk())
        assert 2 <= len(side.army.subordinates) <= 4
        assert all(3 <= len(f.units) <= 6 for f in formations if f.echelon == Echelon.BRIGADE)
        assert {unit.arm for unit in side.army.all_units()} == set(Arm)
        assert any(formation.wagons for formation in formations)


def test_a_seed_gives_the_same_battle_in_another_process_and_on_another_processor():
    code = (
        "import json; from strada.scenario.generator import generate as g; "
        "print(json.dumps([g(0), g(1, units=200, ruleset='classic')]))"
    )
    extensions = " ".join(np.show_config("dicts")["SIMD Extensions"].get("found", []))
    environment = os.environ | {"PYTHONHASHSEED": "7", "NPY_DISABLE_CPU_FEATURES": extensions}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == json.dumps([generate(0), generate(1, units=200, ruleset="classic")])
    assert generate(0) != generate(1)


def test_the_number_of_units_leaves_the_map_alone():
    assert generate(3, (30, 20), 20)["map"] == generate(3, (30, 20), 60)["map"]


def winding_corridor():
    ground = Ground.blank(30, 23)
    for turn, row in enumerate(range(3, 23, 4)):
        ground.terrain[row, slice(0, -3) if turn % 2 else slice(3, None)] = Terrain.IMPASSABLE
    return ground


def islands():
    ground = Ground.blank(24, 10)
    ground.terrain[:, 6:9] = ground.terrain[4, :6] = Terrain.WATER
    return ground


@pytest.mark.parametrize("ground", [winding_corridor(), islands(), Ground.blank(30, 2)])
@pytest.mark.parametrize("starts", [None, {1: (0, 0), 2: (1, 0)}, {2: (7, 0), 5: (23, 0)}])
def test_on_a_given_map_everyone_can_reach_everything(ground, starts):
    for seed in range(3):
        scenario = scenario_from_document(generate(seed, ground=ground, starts=starts))
        assert scenario.warnings == ()
        assert (scenario.ground.terrain == ground.terrain).all()


def test_the_attacker_comes_from_the_first_start():
    document = generate(0, ground=Ground.blank(30, 30), starts={1: (15, 28), 2: (15, 1)})
    sides = scenario_from_document(document).sides
    blue, red = (side.army.all_units() for side in sides)
    assert min(unit.hex[1] for unit in blue) > max(unit.hex[1] for unit in red)
    assert [side.retreat[1] for side in sides] == [29, 0]


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"size": (4, 30)}, "8 to 256"),
        ({"units": 1}, "2 to 5,000 units"),
        ({"size": (10, 10), "units": 200}, "do not fit"),
        ({"odds": 5}, "0.25 to 4"),
        ({"odds": float("nan")}, "0.25 to 4"),
        ({"ruleset": "clasic"}, "Did you mean 'classic'"),
        ({"kind": "rivver"}, "Did you mean 'river'"),
        ({"ground": Ground.blank(4, 4)}, "too small for a battle"),
        ({"ground": islands(), "kind": "river"}, "on a given map"),
        ({"ground": islands(), "size": (9, 9)}, "either a map or a size"),
    ],
)
def test_what_cannot_be_had_is_explained(wishes, message):
    with pytest.raises(StradaError, match=message):
        generate(0, **wishes)


def test_a_distribution_keeps_to_its_ranges():
    battles = BattleDistribution(width=[20, 22], height=14, units=[20, 400], kinds="Meeting")
    scenarios = [scenario_from_document(battles.sample(2**40 + seed)) for seed in range(10)]
    assert {(s.ground.width, s.ground.height) for s in scenarios} == {(20, 14), (21, 14), (22, 14)}
    assert all(20 <= s.unit_count <= 52 and s.name.startswith("Encounter") for s in scenarios)
    for faulty in (
        {"width": [30, 20]},
        {"kinds": []},
        {"width": 8, "height": 8, "units": 36},
        {"width": 8, "height": 8, "ruleset": "classic"},
        {"odds": 0},
        {"ruleset": "modern"},
    ):
        with pytest.raises(ValidationError):
            BattleDistribution(**faulty)


def test_a_distribution_chooses_what_is_left_out_to_suit_the_rest():
    assert BattleDistribution().sample(5) == generate(5)
    few, narrow, crowded = (
        scenario_from_document(BattleDistribution(**ranges).sample(1))
        for ranges in ({"units": [40, 120]}, {"width": 20}, {"height": 10, "units": 90})
    )
    assert 40 <= few.unit_count <= 120
    assert few.ground.terrain.size < 2000
    assert (narrow.ground.width, narrow.ground.height) == (20, 14)
    assert (crowded.ground.height, crowded.unit_count) == (10, 90)


@pytest.mark.parametrize("keys", [{}, {"ruleset": "Classic"}, {"odds": [1, 2], "units": 30}])
def test_a_stored_distribution_reads_back(keys):
    battles = BattleDistribution(**keys)
    assert BattleDistribution(**battles.model_dump(mode="json", exclude_none=True)) == battles


def test_a_small_battle_is_small_in_every_way():
    for wish in ({"size": (24, 18)}, {"units": 40}):
        scenario = scenario_from_document(generate(2, **wish))
        assert 30 <= scenario.unit_count <= 50
        assert scenario.ground.terrain.size < 1000
        assert 16 <= scenario.turns <= 24


def odds_of(document):
    blue, red = (side.army.all_units() for side in scenario_from_document(document).sides)
    return sum(unit.men for unit in blue) / sum(unit.men for unit in red)


@pytest.mark.parametrize("odds", [0.25, 0.8, 1.9, 4])
@pytest.mark.parametrize(
    "wishes",
    [{}, {"units": 2}, {"units": 7}, {"ruleset": "classic"}, {"ground": Ground.blank(30, 24)}],
)
def test_the_odds_are_met_in_men(odds, wishes):
    assert odds_of(generate(1, odds=odds, **wishes)) == pytest.approx(odds, rel=0.02)


def test_a_distribution_draws_its_odds_from_their_range():
    drawn = [odds_of(BattleDistribution(odds=[2, 3], units=30).sample(seed)) for seed in range(6)]
    assert 1.96 <= min(drawn) < max(drawn) - 0.2 <= 2.86


def test_a_classic_seed_keeps_its_format_and_its_name():
    document = generate(3, ruleset="classic")
    assert (document["format"], document["name"]) == (1, "Crossing near Clairières")


def test_classic_battles_are_those_of_the_first_release():
    classic = {"ruleset": "classic"}
    documents = {
        "df12fe6a492c": generate(0, **classic),
        "9977def4589a": generate(5, (30, 20), 60, "defile", **classic),
        "81a7093aac82": generate(1, units=200, **classic),
        "31ba862ad9f5": BattleDistribution(**classic).sample(2),
        "21a235031ccb": BattleDistribution(units=[40, 120], **classic).sample(4),
    }
    for digest, document in documents.items():
        assert hashlib.sha256(json.dumps(document).encode()).hexdigest()[:12] == digest
