"""A battle in plain text: the map with its troops, and a replay's story."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from strada.battle.events import Event
from strada.battle.forces import number_forces
from strada.battle.position import Position, UnitPosition
from strada.battle.replay import Replay
from strada.battle.replay_orders import GivenOrder
from strada.battle.results import result_in_words, score_in_words
from strada.hexmap.ground import Hexside, Terrain
from strada.hexmap.hexgrid import Hex
from strada.render.fonts import printable
from strada.render.plans import step_begun, why_bound
from strada.render.spirits import quitting, spirit_lines
from strada.rules.terms import ATTACKER, NOBODY, Cohesion, Echelon
from strada.rules.troops import arm_of
from strada.scenario.model import Scenario
from strada.scenario.wording import (
    exit_in_words,
    objective_in_brief,
    objective_in_words,
    place_name,
    plan_lines,
    with_time,
)

_KEY = (
    "[I] attacker, (I) defender: I infantry, C cavalry, A artillery, W wagon, or how many units.\n"
    "In place of the second bracket: ? disordered, ! routed. * objective, + road."
)
_ALWAYS_TOLD = ("capture", "next_step", "released", "objective_counted", "spent", "break", "quit")


def standing(scenario: Scenario, position: Position) -> str:
    """The turn, the score, and each side's men on the map as far as the position shows them."""
    men = (
        f"{side.name} {sum(unit.men for unit in position.units if unit.side == number):,} men"
        + f" and {exited:,} exited" * bool(exited)
        for number, (side, exited) in enumerate(zip(scenario.sides, position.exited, strict=True))
    )
    turn = f"Turn {position.turn} of {scenario.turns}" if position.turn else "Before turn 1"
    turn = with_time(scenario, turn, position.turn)
    parts = turn, f"Score {position.score:+z,.0f}", quitting(scenario, position), ", ".join(men)
    return ".  ".join(filter(None, parts))


def battle_text(scenario: Scenario, position: Position) -> str:
    """Each row takes two lines, so that odd columns sit lower, as they do on the map."""
    ground, cells = scenario.ground, _occupied_cells(scenario, position)
    roads = ground.hexsides & Hexside.ROAD.value
    symbols = [scenario.rules["terrain"][name]["symbol"] for name in ground.terrain_names]
    lines = [f"{scenario.name}.  {standing(scenario, position)}"]
    lines.append("    " + "".join(f"{c if c % 2 == 0 else '':^3}" for c in range(ground.width)))
    for row in range(ground.height):
        line = []
        for column, kind in enumerate(ground.terrain[row].tolist()):
            symbol = "+" if kind == Terrain.CLEAR and roads[row, column].any() else symbols[kind]
            line.append(cells.get((column, row), f" {symbol} "))
        lines.append(f"{row:>3} " + "   ".join(line[::2]))
        lines.append(" " * 7 + "   ".join(line[1::2]))
    terrain = (f"{symbols[k]} {ground.terrain_names[k]}" for k in sorted(set(ground.terrain.flat)))
    lines += [*_KEY.splitlines(), ", ".join(terrain), *_objectives(scenario, position)]
    lines += [f"> {e.name} {list(e.hex)}: {exit_in_words(scenario, e)}" for e in scenario.exits]
    lines += _bound_formations(scenario, position)
    lines += spirit_lines(scenario, position)
    return "\n".join(printable(line).rstrip() for line in lines)


def _occupied_cells(scenario: Scenario, position: Position) -> dict[Hex, str]:
    cells = {each.hex: " > " for each in scenario.exits}
    cells |= {objective.hex: " * " for objective in scenario.objectives}
    cells |= {wagon.hex: "[W]" if wagon.side == ATTACKER else "(W)" for wagon in position.wagons}
    stacks: dict[Hex, list[UnitPosition]] = defaultdict(list)
    for unit in position.units:
        stacks[unit.hex].append(unit)
    for at, stack in stacks.items():
        opening, closing = "[]" if stack[0].side == ATTACKER else "()"
        letter = (
            arm_of(scenario.rules, stack[0].type).name[0] if len(stack) == 1 else min(len(stack), 9)
        )
        cells[at] = f"{opening}{letter}{(closing, '?', '!')[max(u.cohesion for u in stack)]}"
    return cells


def _objectives(scenario: Scenario, position: Position) -> Iterator[str]:
    for objective, holder in zip(scenario.objectives, position.holders, strict=True):
        held = "nobody" if holder == NOBODY else scenario.sides[holder].name
        plain = objective_in_brief(scenario, objective).isdigit()
        points = f"{objective.points} point{'s' * (objective.points != 1)}"
        terms = points if plain else objective_in_words(scenario, objective)
        counted = objective.until is not None and position.turn >= objective.until
        yield (
            f"{objective.name} {list(objective.hex)}, {terms}: "
            f"{'counted for' if counted else 'held by'} {held}"
        )


def _bound_formations(scenario: Scenario, position: Position) -> Iterator[str]:
    """Only those with a plan of their own are named, and not all that stand fast with them."""
    forces = number_forces(scenario)
    for each in position.formations:
        own = each.bound_by if each.bound_by and each.bound_by.formation == each.force else None
        if reason := own and why_bound(scenario, forces, each.force, own):
            yield f"{scenario.sides[each.side].name}: {each.name} takes no orders. {reason}"


def replay_text(replay: Replay, every_event: bool = False, why: bool = False) -> str:
    """Turn by turn: the standing, the corps' new orders, plans, objectives and departures."""
    scenario = replay.scenario
    attacker, defender = (side.name for side in scenario.sides)
    lines = [
        f"{scenario.name}, seed {replay.seed}: {attacker} ({replay.players[0]}) "
        f"against {defender} ({replay.players[1]})"
    ]
    if plans := [f"  {line}" for line in plan_lines(scenario)]:
        lines += ["These take no orders while their plans last:", *plans]
    for before, turn in zip(replay.positions, replay.turns, strict=False):
        lines.append(standing(scenario, turn.position) + _routs(turn.position.units))
        lines += [f"  {line}" for line in order_lines(scenario, before, turn.orders, why)]
        told = [event for event in turn.events if every_event or event.kind in _ALWAYS_TOLD]
        lines += [f"  {line}" for line in event_lines(scenario, (before, turn.position), told)]
    lines += _objectives(scenario, replay.positions[-1])
    result = result_in_words(replay.result)
    lines.append(f"Result for {attacker}: {result}, score {score_in_words(replay.score)}")
    if quit := quitting(scenario, replay.positions[-1]):
        lines[-1] += f".  {quit}"
    return "\n".join(map(printable, lines))


def order_lines(
    scenario: Scenario, before: Position, orders: Sequence[GivenOrder], why: bool
) -> Iterator[str]:
    """Those to corps; or, with ``why``, those to every formation, each with its reason."""
    told = {each.force: each for each in before.formations if why or each.level == Echelon.CORPS}
    for order in orders:
        if force := told.get(order.force):
            what = f"{order.posture.replace('_', ' ')} at {_place(scenario, order.place)}"
            if why:
                what += f", {order.reason}" if order.reason else " (no reason given)"
            yield printable(f"{scenario.sides[force.side].name}: {force.name} is ordered: {what}.")


def event_lines(
    scenario: Scenario, positions: Sequence[Position], events: Sequence[Event]
) -> Iterator[str]:
    """Each begins with its side, since both armies may have a "1st Brigade"."""
    sides = {each.force: each.side for position in positions for each in position.units}
    sides |= {each.force: each.side for position in positions for each in position.formations}
    for event in events:
        line = str(event)
        if event.kind == "capture":
            line = (
                f"{event.actor_name} takes {_place(scenario, event.hex)}, worth {event.value:.0f}."
            )
        elif event.kind == "objective_counted":
            line = f"{_place(scenario, event.hex)} is counted, and is theirs for good."
        elif event.kind == "next_step" and (
            step := step_begun(scenario, number_forces(scenario), event)
        ):
            line = f"{event.actor_name} is now to {step}."
        # A unit destroyed in the turn that it arrives is in no position.
        side = f"{scenario.sides[sides[event.actor]].name}: " if event.actor in sides else ""
        yield printable(side + line)


def _place(scenario: Scenario, at: Hex) -> str:
    name, numbers = place_name(scenario, at), str(list(at))
    return numbers if name == numbers else f"{name} {numbers}"


def _routs(units: Sequence[UnitPosition]) -> str:
    counts = [sum(u.cohesion == Cohesion.ROUTED for u in units if u.side == s) for s in (0, 1)]
    return f".  Units in rout: {counts[0]} and {counts[1]}" if any(counts) else ""
