from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PIL import Image, ImageColor

from strada.battle.events import Event
from strada.battle.position import FormationPosition, Position, StandingOrder, UnitPosition
from strada.errors import StradaError
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Direction
from strada.render import battle_image, battle_text, palette, save_deployment
from strada.render.battle import battle_drawing
from strada.render.counters import Counter, draw_counters
from strada.render.deployment import deployment_drawing
from strada.render.fonts import text_width
from strada.render.landscape import landscape, landscape_keys
from strada.render.raster import Canvas
from strada.render.shapes import Area, Drawing, Strokes, Text, rectangle
from strada.render.svg import to_svg
from strada.rules.codes import Ammunition
from strada.rules.table import default_rules
from strada.rules.terms import Cohesion, Posture
from strada.rules.troops import arm_of
from strada.scenario.load import load_scenario, scenario_from_text, shipped_scenarios
from tests.field import designed_skirmish

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(scope="module")
def skirmish():
    return load_scenario("skirmish")


def position(scenario, order=None, **changes):
    unit = UnitPosition(
        *(9, "1/Guards", 0, 2, "infantry", (3, 4), 500, 600, 0),
        *("column", Direction.NE, Cohesion.STEADY, 0, Ammunition(0), True, None),
    )
    corps = FormationPosition(2, "Left Wing", 0, 0, 1, (3, 4), 500, order)
    holders = (1,) * len(scenario.objectives)
    return Position(3, 42.0, holders, (replace(unit, **changes),), (corps,), ())


def battle_svg(scenario, moment, events=()):
    return to_svg(battle_drawing(scenario, moment, events))


def pixels(shapes, size=1.0):
    drawing = Drawing((-size, -size, size, size), 48, palette.WHITE, shapes)
    return Canvas(drawing).image()


def test_counters_differ_without_colour():
    counters = [
        Counter(
            "", side, (0, 0), shape, arm_of(default_rules(), kind), facing, 500, cohesion=cohesion
        )
        for side in (0, 1)
        for kind in ("light_infantry", "cavalry", "artillery")
        for shape in default_rules()["types"][kind]["shapes"]
        for cohesion in Cohesion
        for facing in ((0,) if shape == "square" else (0, 3))
    ]
    greys = [pixels(draw_counters([each], with_strengths=False), 0.6) for each in counters]
    greys = np.array([image.convert("L") for image in greys], np.int16).reshape(len(counters), -1)
    for index, grey in enumerate(greys[:-1]):
        assert (abs(greys[index + 1 :] - grey) > 50).sum(axis=1).min() >= 12, counters[index]


def test_a_new_type_and_shape_look_as_their_traits_say_and_keep_their_names():
    scenario = scenario_from_text(designed_skirmish())

    def drawn(kind, shape):
        return battle_image(scenario, position(scenario, type=kind, shape=shape)).tobytes()

    assert drawn("grenadiers", "attack_column") == drawn("infantry", "column")
    assert drawn("dragoons", "dismounted") == drawn("cavalry", "line") != drawn("infantry", "line")
    moment = position(scenario, type="grenadiers", shape="attack_column")
    assert "grenadiers, attack column" in battle_svg(scenario, moment)


def test_every_terrain_and_hexside_has_a_look_and_a_key():
    rules = default_rules()
    grounds = [Ground.blank(1, 1) for _ in range(len(Terrain) + len(Hexside))]
    for ground, kind in zip(grounds, Terrain, strict=False):
        ground.terrain[:] = kind
    for ground, feature in zip(grounds[len(Terrain) :], Hexside, strict=True):
        ground.mark_hexside((0, 0), Direction.SE, feature)
    assert len({pixels([landscape(ground, rules)]).tobytes() for ground in grounds}) == len(grounds)
    assert [len(landscape_keys(ground, rules)) for ground in grounds] == [0] + [1] * (
        len(grounds) - 1
    )


def test_holes_and_translucency_come_out_as_in_svg():
    ring = Area(
        [rectangle(-0.9, -0.9, 0.9, 0.9)], "#000000", holes=[rectangle(-0.3, -0.3, 0.3, 0.3)]
    )
    assert [pixels([ring]).getpixel(at) for at in ((15, 15), (48, 48))] == [(0,) * 3, (255,) * 3]
    assert 'fill-rule="evenodd"' in to_svg(Drawing((-1, -1, 1, 1), 48, palette.WHITE, [ring]))
    cross = pixels([Strokes([[(-1, 0), (1, 0)], [(0, -1), (0, 1)]], "#000000", 0.3, 0.5)])
    assert cross.getpixel((48, 48)) == cross.getpixel((10, 48)) == (127,) * 3


def test_a_frame_leaves_nothing_on_the_next(skirmish):
    first = battle_image(skirmish, position(skirmish))
    moved = battle_image(skirmish, position(skirmish, hex=(8, 8)))
    assert first.size == moved.size
    assert first.tobytes() != moved.tobytes()
    assert first.tobytes() == battle_image(skirmish, position(skirmish)).tobytes()
    assert (np.array(first) == ImageColor.getrgb(palette.SIDE_FILLS[0])).all(axis=2).any()


def test_orders_fire_and_melee_are_drawn(skirmish):
    def event(kind):
        return [Event(kind, 9, "1/Guards", 10, "Foe", (3, 4), (4, 4), 12, 1.0, ())]

    quiet = position(skirmish)
    pictures = [battle_svg(skirmish, quiet, event(kind)) for kind in ("move", "fire", "assault")]
    pictures += [
        battle_svg(skirmish, position(skirmish, StandingOrder(p, (9, 9)))) for p in Posture
    ]
    paths = [
        [path.get("d") for path in ElementTree.fromstring(p).iter(f"{SVG}path")] for p in pictures
    ]
    assert len(set(map(tuple, paths))) == len(pictures)
    assert "Left Wing: extreme defend at [9, 9]" in pictures[-1]


def test_a_users_words_stay_words(skirmish):
    name = '<script>"Семёновское" & é\x1b[2J'
    ground = replace(skirmish.ground, places={name: (4, 9)})
    scenario = replace(skirmish, name=name, ground=ground)
    moment = position(scenario, name=name)
    root = ElementTree.fromstring(battle_svg(scenario, moment))
    assert not list(root.iter(f"{SVG}script"))
    for tag in ("text", "title"):
        assert any('<script>"Семёновское" & é' in each.text for each in root.iter(SVG + tag))
    assert "\x1b" not in battle_text(scenario, moment)


def test_text_puts_a_unit_in_its_column_and_row(skirmish):
    lines = battle_text(skirmish, position(skirmish, cohesion=Cohesion.ROUTED)).splitlines()
    assert "Turn 3 of 16" in lines[0]
    assert "Score +42" in lines[0]
    assert lines[2 + 2 * 4 + 1].index("[I!") == 4 + 3 * 3


def test_a_deployment_names_every_unit_present(skirmish, tmp_path):
    save_deployment(skirmish, tmp_path / "field.SVG")
    titles = " ".join(
        each.text for each in ElementTree.parse(tmp_path / "field.SVG").iter(f"{SVG}title")
    )
    units = [unit for side in skirmish.sides for unit in side.army.all_units()]
    assert all(f"{unit.name}:" in titles for unit in units if not unit.arrives)
    save_deployment(skirmish, tmp_path / "field.png")
    with Image.open(tmp_path / "field.png") as image:
        assert image.width > 1000
    with pytest.raises(StradaError, match=r"\.svg or \.png"):
        save_deployment(skirmish, tmp_path / "field.jpg")


@pytest.mark.parametrize("name", shipped_scenarios())
def test_no_label_of_a_deployment_covers_a_strength(name):
    def lettering(halo):
        return [each for each in shapes if isinstance(each, Text) and each.halo == halo]

    def box(text):
        (x, y), across = text.at, text_width(text.text, text.size, text.face) / 2
        return shapely.box(x - across, y - text.size / 2, x + across, y + text.size / 2)

    shapes = deployment_drawing(load_scenario(name)).shapes
    pairs = list(product(lettering(palette.PAPER), lettering(palette.WHITE)))
    assert pairs
    assert [(a.text, b.text) for a, b in pairs if box(a).intersects(box(b))] == []
