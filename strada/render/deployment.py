"""A scenario before the first turn: where everyone stands, and who is still to come."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.render import palette
from strada.render.counters import (
    Counter,
    counter_keys,
    draw_counters,
    objective_mark,
    unit_counter,
)
from strada.render.exits import exit_keys
from strada.render.files import checked_suffix, save_drawing
from strada.render.landscape import landscape_keys
from strada.render.orders import middle_of, order_keys, order_mark
from strada.render.shapes import Area, Drawing, Shape, Text, placed, star
from strada.render.sheet import Sheet
from strada.rules.terms import Echelon
from strada.scenario.model import Formation, Scenario, Unit
from strada.scenario.wording import plan_lines, reinforcements


def save_deployment(scenario: Scenario, path: Path) -> None:
    """Writes an SVG or a PNG, as the file's name says."""
    checked_suffix(path)
    save_drawing(deployment_drawing(scenario), path)


def deployment_drawing(scenario: Scenario) -> Drawing:
    sheet = Sheet(scenario)
    counters = list(_counters(scenario))
    for counter in counters:
        sheet.labeller.reserve(hexgrid.centre(counter.hex), 0.42)
    troops = draw_counters(counters, with_strengths=sheet.detailed)
    for shape in troops:
        if isinstance(shape, Text):
            sheet.labeller.protect(shape)
    orders = list(_opening_orders(scenario))
    marks = [objective_mark(each.hex, each.holder) for each in scenario.objectives]
    sheet.shapes += [*orders, *(tile for tile, _ in marks), *troops]
    sheet.shapes += [pennant for _, pennant in marks]
    sheet.shapes += [*sheet.place_names(), *_reinforcements(sheet), *_division_names(sheet)]

    ground = scenario.ground
    note = f"{ground.width}x{ground.height} hexes, {scenario.unit_count} units"
    note += f", {scenario.turns} turns"
    if scenario.start is not None:
        note += f", {scenario.time_of(0)} to {scenario.time_of(scenario.turns)}"
    sheet.shapes += sheet.heading(scenario.name, note)
    keys = counter_keys([side.name for side in scenario.sides], in_battle=False)
    sheet.add_legend(keys + (order_keys() if orders else []))
    sheet.add_legend(landscape_keys(ground, scenario.rules))
    sheet.add_legend(exit_keys(scenario))
    uncertain = [
        f"{side.name}: {each.name} arrives {each.arrival}."
        for side in scenario.sides
        for each in reinforcements(scenario, side.army)
        if each.units[0].is_uncertain
    ]
    sheet.add_notes([*plan_lines(scenario), *uncertain])
    return sheet.drawing()


def _formations(scenario: Scenario) -> Iterator[tuple[int, Formation]]:
    for number, side in enumerate(scenario.sides):
        for formation in side.army.walk():
            yield number, formation


def _present(formation: Formation) -> list[Hex]:
    return [unit.hex for unit in formation.all_units() if not unit.arrives]


def _counters(scenario: Scenario) -> Iterator[Counter]:
    for side, formation in _formations(scenario):
        for unit in formation.units:
            if not unit.arrives:
                yield unit_counter(scenario.rules, side, unit)
        for wagon in formation.wagons:
            if not wagon.arrives:
                yield Counter(wagon.name, side, wagon.hex, None)


def _opening_orders(scenario: Scenario) -> Iterator[Shape]:
    for side, formation in _formations(scenario):
        order = formation.plan[0] if formation.plan else formation.order
        if order and order.place and (hexes := _present(formation)):
            place, bold = hexgrid.centre(order.place), formation.echelon <= Echelon.CORPS
            yield from order_mark(middle_of(hexes), place, order.posture, side, bold)


def _division_names(sheet: Sheet) -> Iterator[Shape]:
    for side, formation in _formations(sheet.scenario):
        hexes = _present(formation)
        if formation.echelon == Echelon.DIVISION and hexes and not formation.implicit:
            name, ink = formation.leader or formation.name, palette.SIDE_INKS[side]
            yield sheet.labeller.label(middle_of(hexes), name, 0.24 * sheet.unit, ink, "bold")


def _entering(scenario: Scenario, units: list[Unit]) -> str:
    count = f"{len(units)} {'unit' if len(units) == 1 else 'units'}"
    first, last = min(unit.arrives for unit in units), max(unit.arrives for unit in units)
    if any(unit.is_uncertain for unit in units):
        return f"{count} may enter"
    if scenario.start is not None:
        times = dict.fromkeys(str(scenario.time_of(turn)) for turn in (first, last))
        return f"{count}, {' to '.join(times)}"
    return f"{count}, " + (
        f"turn {first + 1}" if first == last else f"turns {first + 1} to {last + 1}"
    )


def _reinforcements(sheet: Sheet) -> Iterator[Shape]:
    entering: dict[tuple[int, Hex], list[Unit]] = defaultdict(list)
    for side, formation in _formations(sheet.scenario):
        for unit in formation.units:
            if unit.arrives:
                for at in unit.entries.hexes if unit.entries else (unit.hex,):
                    entering[side, at].append(unit)
    for (side, at), units in entering.items():
        centre, words = hexgrid.centre(at), _entering(sheet.scenario, units)
        yield Area([placed(star(2, 0.3, 0.3), centre)], palette.SIDE_FILLS[side], palette.INK)
        sheet.labeller.reserve(centre, 0.3)
        yield sheet.labeller.label(centre, words, 0.24 * sheet.unit, palette.SIDE_INKS[side])
