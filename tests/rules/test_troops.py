"""Types and shapes that a designer adds, and rule sets whose rows have other names."""

import json

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.decisions import context_features
from strada.battle.saved_state import restore_state, save_state
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.players.scripted import SCRIPTED
from strada.rules.table import default_rules
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document
from tests.field import DESIGNED, STEADFAST, Field, column, document, foot, horse


def designed(picture, seeds=5, rules=STEADFAST, **keys):
    return Field(picture, seeds, format=2, ruleset="classic", rules=DESIGNED | rules, **keys)


def scripted_shapes(field, name, turns):
    """Those in which the script has a unit end its turns, while the enemy stands still."""
    side, seen = field.setup.forces[field.number[name]].side, set()
    for _ in range(turns):
        field.battles.command(side, SCRIPTED.doctrine)
        seen |= field.play().shapes(name)
    return seen


def test_rifles_reach_further_than_the_type_that_they_are_like():
    def shots(kind):
        field = designed(column("A", ".", ".", "X"), A=foot("skirmish", type=kind))
        return field.play().events("defensive_fire", "A")

    assert shots("rifles")
    assert not shots("light_infantry")


@pytest.mark.parametrize(("kind", "squares"), [("infantry", True), ("militia", False)])
def test_infantry_with_no_square_forms_none_by_drill_by_script_or_at_the_last_moment(kind, squares):
    near = designed(column("A", "~", "X*"), A=horse(), X=foot(type=kind))
    assert (scripted_shapes(near, "X", 2) == {"square"}) == squares
    far = designed(column("A", ".", ".", ".", "X"), 50, A=horse(), X=foot(type=kind))
    far.order("A", "extreme_attack", "X").play()
    assert far.events("charge")
    assert bool(far.events("form_square")) == squares


def test_drill_marches_in_the_fastest_column_and_assaults_in_the_heaviest():
    field = designed(column("A", *"." * 14, "X"), A=foot(type="grenadiers"))
    assert field.order("A", "attack", "X").play().shapes("A") == {"column"}
    assert field.order("A", "extreme_attack", "X").play().shapes("A") == {"attack_column"}


def test_dragoons_dismount_to_defend_and_fire():
    field = designed(column("A", "~", "X*"), X=horse(type="dragoons"))
    assert scripted_shapes(field, "X", 2) == {"dismounted"}
    assert field.events("defensive_fire", "X")


def test_dragoons_charge_from_afar_but_not_on_foot():
    def blows(posture, shape=None):
        troops = {"A": horse(type="dragoons"), "X": foot(type="militia", men=100)}
        field = designed(column("A", ".", ".", "X"), **troops)
        field.order("A", posture, "X", shape).play()
        return {kind for kind in ("charge", "assault") if field.events(kind, "A")}

    assert blows("attack") == {"charge"}
    assert blows("extreme_attack", "dismounted") == {"assault"}


def test_the_script_gives_a_place_to_a_unit_that_seeks_no_targets():
    rules = STEADFAST | {"types": {"infantry": {"target_range": 0}}}
    field = designed(column("A", ".", "X*"), rules=rules)
    field.order("A Brigade", "extreme_attack", (1, 2))
    field.battles.command(ATTACKER, SCRIPTED.doctrine, Echelon.BRIGADE)
    assert set(field["A"]["place"]) == {field.ground.number((1, 2))}


@pytest.mark.parametrize("holds", [True, False])
def test_only_a_type_that_holds_ground_takes_an_objective(holds):
    rules = {"types": {"infantry": {"holds_ground": holds}}}
    field = designed(column("A*", "x", "x", "X"), rules=rules).play(3)
    assert set(field.battles.state.flags["holder"].flat) == {ATTACKER if holds else DEFENDER}


@pytest.mark.parametrize(
    ("kind", "shape", "feature"),
    [("grenadiers", "attack_column", "shape_column"), ("dragoons", "dismounted", "shape_line")],
)
def test_a_new_shape_lights_the_feature_that_it_resembles(kind, shape, feature):
    field = designed(column("A", "x", "X"), 1, A=foot(shape, type=kind))
    (context,) = field.battles.decisions(Echelon.BRIGADE, ATTACKER).context
    lit = [name for name, on in zip(context_features(Echelon.BRIGADE), context, strict=True) if on]
    assert [name for name in lit if name.startswith("shape_")] == [feature]


def test_a_save_keeps_a_new_shape_by_name_and_refuses_one_that_the_rules_lack():
    field = designed(column("A", "x", "X"), 1, A=foot("attack_column", type="grenadiers"))
    saved = save_state(field.battles)
    assert saved["forces"]["shape"][field.number["A"]] == "attack_column"
    assert restore_state(field.setup, saved).position(0) == field.battles.position(0)
    saved["forces"]["ordered_shape"][field.number["A"]] = "wedge"
    with pytest.raises(StradaError, match="ordered_shape"):
        restore_state(field.setup, saved)


@pytest.mark.parametrize("shift", range(1, 6))
def test_the_names_and_the_order_of_the_rows_do_not_matter(shift):
    classic = default_rules()

    def new_names(table):
        numbers = np.roll(range(len(classic[table])), shift)
        return {name: f"{table}_{n}" for name, n in zip(classic[table], numbers, strict=True)}

    types, shapes = new_names("types"), new_names("formations")
    rows = {
        "types": {
            types[name]: row | {"shapes": [shapes[shape] for shape in row["shapes"]]}
            for name, row in classic["types"].items()
        },
        "formations": {shapes[name]: row for name, row in classic["formations"].items()},
    }
    plain = generate(3, units=60, ruleset="classic")
    text = json.dumps(plain)
    for key, names in (("type", types), ("shape", shapes)):
        for old, new in names.items():
            text = text.replace(f'"{key}": "{old}"', f'"{key}": "{new}"')
    renamed = json.loads(text) | {"format": 2, "ruleset": {"format": 1, **classic, **rows}}

    def fought(written):
        battles, seen = Battles(prepare(scenario_from_document(written)), range(4)), []
        for _ in range(battles.setup.scenario.turns):
            asked = battles.decisions(Echelon.BRIGADE, ATTACKER)
            seen += [asked.context.tobytes(), asked.candidates.tobytes()]
            for side in (ATTACKER, DEFENDER):
                battles.command(side, SCRIPTED.doctrine)
            battles.resolve()
        assert battles.losses.min() > 0.02
        return battles, (seen, battles.score.tolist(), battles.state.forces["hex"].tolist())

    (first, expected), (second, found) = fought(plain), fought(renamed)
    assert second.setup.shapes != tuple(map(shapes.get, first.setup.shapes))
    assert not set(second.setup.scenario.rules["types"]) & set(types)
    assert found == expected


@pytest.mark.parametrize(
    ("like", "shapes", "complaint"),
    [
        ("infantry", [], "has no shape"),
        ("infantry", ["wedge"], "no shape 'wedge'"),
        ("infantry", ["square"], "no shape to move in"),
        ("artillery", ["unlimbered"], "no shape to move in"),
        ("artillery", ["limbered"], "no shape to fire in"),
    ],
)
def test_a_type_that_could_not_drill_is_refused(like, shapes, complaint):
    rules = {"types": {"odd": {"like": like, "shapes": shapes}}}
    with pytest.raises(StradaError, match=complaint):
        scenario_from_document(document(column("A", "X"), format=2, rules=rules))


@pytest.mark.parametrize(
    ("unit", "complaint"),
    [
        (foot(type="rifels"), "not a type of unit. Did you mean 'rifles'"),
        (foot("attack_colum"), "not a shape. Did you mean 'attack_column'"),
        (foot("square", type="militia"), "not a shape for militia. Choose from: column, line."),
    ],
)
def test_a_unit_is_checked_against_the_rule_set(unit, complaint):
    with pytest.raises(StradaError, match=complaint):
        scenario_from_document(document(column("A", "X"), format=2, rules=DESIGNED, A=unit))
