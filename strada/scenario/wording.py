"""A scenario's times, plans, reinforcements and stakes in plain words."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from strada.hexmap.hexgrid import Hex
from strada.rules.terms import NOBODY
from strada.scenario.model import Exit, Formation, Objective, PlanStep, Scenario, Trigger, Unit


class Reinforcement(NamedTuple):
    name: str
    units: list[Unit]
    arrival: str  # to follow "arrives"


def moment(scenario: Scenario, turn: int) -> str:
    """The moment at which that many turns have passed: "14:30", or "the end of turn 12"."""
    return scenario.time_of(turn) or (f"the end of turn {turn}" if turn else "the start")


def with_time(scenario: Scenario, words: str, turn: int) -> str:
    """Adds the time of day at which that many turns have passed, if there is a clock."""
    return f"{words} ({time})" if (time := scenario.time_of(turn)) else words


def place_name(scenario: Scenario, at: Hex) -> str:
    stakes: list[Objective | Exit] = [*scenario.objectives, *scenario.exits]
    named = [(each.name, each.hex) for each in stakes]
    names = (name for name, place in (*named, *scenario.ground.places.items()) if place == at)
    return next(names, str(list(at)))


def trigger_in_words(scenario: Scenario, trigger: Trigger) -> str:
    """To follow "until": "16:00, or until Plancenoit is lost"."""
    parts = [] if trigger.turn is None else [moment(scenario, trigger.turn)]
    return ", or until ".join([*parts, *_events(scenario, trigger)])


def step_in_words(scenario: Scenario, step: PlanStep) -> str:
    """Such as "defend Ridge until Village is lost"."""
    extreme, _, posture = step.posture.name.lower().rpartition("_")
    if step.place is None:
        place = "where it stands"
    elif posture == "wait":
        place = f"at {place_name(scenario, step.place)}"
    else:
        place = place_name(scenario, step.place)
    cost = " at any cost" if extreme else ""
    return f"{posture} {place}{cost} {end_in_words(scenario, step)}"


def end_in_words(scenario: Scenario, step: PlanStep) -> str:
    return f"until {trigger_in_words(scenario, step.until)}" if step.until else "to the end"


def plan_in_words(scenario: Scenario, steps: Sequence[PlanStep]) -> str:
    return "; then ".join(step_in_words(scenario, step) for step in steps)


def planned(army: Formation) -> Iterator[Formation]:
    """A plan is told once, though the formations that are implied above its own share it."""
    for each in army.walk():
        if each.plan and not any(own.plan is each.plan for own in islice(each.walk(), 1, None)):
            yield each


def plan_lines(scenario: Scenario) -> Iterator[str]:
    for side in scenario.sides:
        for formation in planned(side.army):
            yield f"{side.name}: {formation.name} is to {plan_in_words(scenario, formation.plan)}."


def reinforcements(scenario: Scenario, formation: Formation) -> Iterator[Reinforcement]:
    """The largest formations that enter on the same terms, or else the units of a brigade."""
    units = formation.all_units()
    late: dict[str, list[Unit]] = {}
    for unit in units:
        if unit.arrives:
            late.setdefault(arrival_in_words(scenario, unit), []).append(unit)
    only_fills_a_gap = formation.implicit and bool(formation.subordinates)
    if list(late.values()) == [units] and not only_fills_a_gap:
        yield Reinforcement(formation.name, units, *late)
    elif formation.units:
        for arrival, group in late.items():
            more = f" and {len(group) - 1} more" * (len(group) > 1)
            yield Reinforcement(group[0].name + more, group, arrival)
    elif late:
        for subordinate in formation.subordinates:
            yield from reinforcements(scenario, subordinate)


def arrival_in_words(scenario: Scenario, unit: Unit) -> str:
    """To follow "arrives": "between 16:00 and 17:00, at North Road or East Road"."""
    earliest, terms = moment(scenario, unit.arrives), unit.arrival
    entries = unit.entries.hexes if unit.entries else (unit.hex,)
    where = "at " + " or ".join(place_name(scenario, at) for at in entries)
    if terms is None:
        return f"at {earliest}, {where}"
    if terms.latest is not None and not (terms.trigger or terms.chance):
        return f"between {earliest} and {moment(scenario, terms.latest)}, {where}"
    parts = []
    if terms.trigger:
        wait = f"{terms.delay} turn{'s' * (terms.delay > 1)} after" if terms.delay else "when"
        parts.append(f"{wait} {' or '.join(_events(scenario, terms.trigger))}")
    if terms.chance:
        parts.append(f"with a chance of {100 * terms.chance:.3g}% each turn")
    if unit.arrives > 1:
        parts.append(f"not before {earliest}")
    if terms.latest is not None:
        parts.append(f"by {moment(scenario, terms.latest)} at the latest")
    return ", ".join([*parts, where])


def objective_in_words(scenario: Scenario, objective: Objective) -> str:
    """Such as "100 points for holding it at 10:00"."""
    until = None if objective.until is None else moment(scenario, objective.until)
    parts = []
    if objective.points:
        parts.append(_points(objective.points) + (f" for holding it at {until}" if until else ""))
    if objective.points_per_turn:
        rate = f"{_points(objective.points_per_turn)} a turn"
        parts.append(f"{rate} until {until}" if until else rate)
    gains = " and ".join(parts) or _points(0)
    if objective.only_for == NOBODY:
        return gains
    return f"{gains}, for {scenario.sides[objective.only_for].name} only"


def objective_in_brief(scenario: Scenario, objective: Objective) -> str:
    """For a label on a map: "100", or "100 + 10 a turn, until 14:00, Blue only"."""
    gains = [str(objective.points)] if objective.points else []
    if objective.points_per_turn:
        gains.append(f"{objective.points_per_turn} a turn")
    parts = [" + ".join(gains) or "0"]
    if objective.until is not None:
        parts.append(f"until {scenario.time_of(objective.until) or f'turn {objective.until}'}")
    if objective.only_for != NOBODY:
        parts.append(f"{scenario.sides[objective.only_for].name} only")
    return ", ".join(parts)


def exit_in_words(scenario: Scenario, way_out: Exit) -> str:
    side = scenario.sides[way_out.side].name
    reward = f", worth up to {_points(way_out.points)}" if way_out.points else ""
    return f"an exit for {side}{reward}"


def _events(scenario: Scenario, trigger: Trigger) -> list[str]:
    places = (("lost", trigger.lost), ("taken", trigger.taken))
    events = [f"{place_name(scenario, at)} is {word}" for word, at in places if at]
    if near := trigger.enemy_within:
        events.append(f"the enemy is seen within {near} hex{'es' * (near > 1)}")
    return events


def _points(points: int) -> str:
    return f"{points:,} point{'s' * (points != 1)}"
