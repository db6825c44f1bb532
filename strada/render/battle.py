"""A moment of a battle: the troops, their orders, and the fighting of the turn just ended."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from PIL import Image

from strada.battle.events import Event
from strada.battle.position import Position
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.render import palette
from strada.render.counters import (
    Counter,
    counter_keys,
    draw_counters,
    flag,
    objective_mark,
    unit_counter,
)
from strada.render.exits import exit_keys
from strada.render.fonts import text_width
from strada.render.landscape import landscape_keys
from strada.render.orders import middle_of, order_keys, order_mark
from strada.render.raster import Canvas
from strada.render.shapes import (
    Area,
    Discs,
    Drawing,
    Group,
    Key,
    Point,
    Shape,
    Strokes,
    Text,
    arrow,
    bearing,
    moved,
    placed,
    star,
)
from strada.render.sheet import Sheet
from strada.render.spirits import spirit_keys, spirit_marks
from strada.render.text import standing
from strada.rules.terms import NOBODY, Echelon
from strada.scenario.model import Scenario
from strada.scenario.wording import objective_in_brief

_MOST_PIXELS = 2400
_MOST_LISTED = 12


def battle_drawing(scenario: Scenario, position: Position, events: Sequence[Event]) -> Drawing:
    return _picture(scenario, _has_will(position)).drawing(position, events)


def battle_image(
    scenario: Scenario, position: Position, events: Sequence[Event] = ()
) -> Image.Image:
    return _picture(scenario, _has_will(position)).image(position, events)


class BattlePicture:
    """The map and the legend are drawn once, and each position over them."""

    def __init__(self, scenario: Scenario, has_will: bool = False) -> None:
        self._sheet = sheet = Sheet(scenario, _MOST_PIXELS)
        self._names = [(name, _hexes_under(name)) for name in sheet.place_names()]
        keys = counter_keys([side.name for side in scenario.sides], in_battle=True)
        sheet.add_legend(
            [
                *keys,
                *(spirit_keys() if has_will else ()),
                *_fighting_keys(),
                *order_keys(),
                *landscape_keys(scenario.ground, scenario.rules),
            ]
        )
        richest = sorted(scenario.objectives, key=lambda each: -each.worth)[:_MOST_LISTED]
        tile = [moved(objective_mark((0, 0), NOBODY)[0], (0, 0), 0.7)]
        stakes = [f"{o.name} {list(o.hex)}: {objective_in_brief(scenario, o)}" for o in richest]
        sheet.add_legend([*((words, tile) for words in stakes), *exit_keys(scenario)])

    def drawing(self, position: Position, events: Sequence[Event]) -> Drawing:
        return self._sheet.drawing(self._overlay(position, events))

    def image(self, position: Position, events: Sequence[Event]) -> Image.Image:
        return self._canvas.image(self._overlay(position, events))

    @cached_property
    def _canvas(self) -> Canvas:
        return Canvas(self._sheet.drawing())

    def _overlay(self, position: Position, events: Sequence[Event]) -> list[Shape]:
        sheet, scenario = self._sheet, self._sheet.scenario
        shapes = [
            *sheet.heading(scenario.name, standing(scenario, position)),
            *_orders(position, scenario.ground),
        ]
        on_map = scenario.ground.contains
        events = [event for event in events if on_map(event.origin) and on_map(event.hex)]
        marks = list(
            map(objective_mark, (each.hex for each in scenario.objectives), position.holders)
        )
        occupied = {unit.hex for unit in position.units}
        return [
            *shapes,
            # Half a name showing between the troops is only clutter.
            *(name for name, hexes in self._names if occupied.isdisjoint(hexes)),
            *(border for border, _ in marks),
            *_fire(events),
            *draw_counters(_counters(scenario, position), with_strengths=sheet.detailed),
            *_melee(events),
            *spirit_marks(position),
            *(pennant for _, pennant in marks),
        ]


@lru_cache(maxsize=2)
def _picture(scenario: Scenario, has_will: bool) -> BattlePicture:
    return BattlePicture(scenario, has_will)


def _has_will(position: Position) -> bool:
    return any(each.spirit is not None for each in position.formations)


def _hexes_under(name: Text) -> set[Hex]:
    (x, y), width = name.at, text_width(name.text, name.size, name.face)
    return {hexgrid.hex_at(x + width * step / 20, y) for step in range(-9, 10)}


def _counters(scenario: Scenario, position: Position) -> Iterator[Counter]:
    for unit in position.units:
        yield unit_counter(scenario.rules, unit.side, unit, unit.cohesion)
    for wagon in position.wagons:
        yield Counter(f"{wagon.loads} loads", wagon.side, wagon.hex, None)


def _orders(position: Position, ground: Ground) -> Iterator[Shape]:
    """Broad for a corps and thin for a division, each from the middle of its troops."""
    hexes: dict[int, list[Hex]] = defaultdict(list)
    for unit in position.units:
        hexes[unit.parent].append(unit.hex)
    for formation in sorted(position.formations, key=lambda formation: -formation.level):
        hexes[formation.parent] += hexes[formation.force]
    for formation in position.formations:
        order, troops = formation.order, hexes[formation.force]
        drawn = troops and formation.level in (Echelon.CORPS, Echelon.DIVISION)
        if drawn and order and ground.contains(order.place):
            place, bold = hexgrid.centre(order.place), formation.level == Echelon.CORPS
            mark = order_mark(middle_of(troops), place, order.posture, formation.side, bold)
            posture = order.posture.name.lower().replace("_", " ")
            yield Group(mark, f"{formation.name}: {posture} at {list(order.place)}", "order")


def _clashes(events: Sequence[Event], *kinds: str) -> list[tuple[Point, Point]]:
    pairs = {(event.origin, event.hex) for event in events if event.kind in kinds}
    return [(hexgrid.centre(a), hexgrid.centre(b)) for a, b in sorted(pairs) if a != b]


def _fire(events: Sequence[Event]) -> list[Shape]:
    return _volleys(_clashes(events, "fire", "defensive_fire"))


def _volleys(shots: Sequence[tuple[Point, Point]]) -> list[Shape]:
    """Smoke at the muzzle, and a dashed line to the target."""
    lines, smoke = [], []
    for origin, target in shots:
        turn, length = bearing(origin, target), math.dist(origin, target)
        lines.append(placed([(0, -0.4), (0, 0.3 - length)], origin, turn))
        smoke += placed([(-0.09, -0.42), (0.09, -0.42), (0, -0.52)], origin, turn)
    return [
        Strokes(lines, palette.FIRE, 0.03, 0.75, (0.1, 0.1)),
        Discs(smoke, 0.11, palette.FAINT_INK),
        Discs(smoke, 0.09, palette.WHITE),
    ]


def _melee(events: Sequence[Event]) -> Iterator[Shape]:
    for origin, target in _clashes(events, "assault", "charge"):
        turn, length = bearing(origin, target), math.dist(origin, target)
        if length > 1.5:
            yield from arrow(placed([(0, 0), (0, 0.7 - length)], origin, turn), palette.INK, 0.05)
        yield _burst(placed([(0, 0.5)], target, turn)[0])


def _burst(at: Point) -> Area:
    return Area([placed(star(8, 0.23, 0.11), at)], palette.GOLD, palette.INK, 0.02)


def _fighting_keys() -> list[Key]:
    return [
        ("objective", [moved(flag((0, 0), NOBODY), (-0.15, 0.35), 0.85)]),
        ("fire", _volleys([((-0.7, 0), (0.7, 0))])),
        ("melee", [moved(_burst((0, 0)), (0.1, 0), 1.4)]),
    ]
