"""A turn's events as a few lines: every melee and its outcome, then the fire on each target."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from strada.battle.events import Event
from strada.battle.forces import Force
from strada.hexmap.hexgrid import Hex
from strada.render.plans import step_begun
from strada.rules.codes import NONE
from strada.scenario.model import Scenario
from strada.scenario.whereabouts import whereabouts
from strada.scenario.wording import place_name

_SETBACKS = {
    "rout": "routs",
    "destroyed": "is destroyed",
    "trapped": "is cut off, and loses prisoners",
    "leader_hit": "loses its leader",
}
_FAILINGS = {
    "quit": ("quits the field", "Its will has given way, and it has lost the battle"),
    "break": ("breaks", "It withdraws, and takes no orders until it has recovered"),
    "spent": ("is spent", "It will not attack until it has rested"),
}
_RECOVERIES = {"rally": "rallies", "form_square": "forms square"}


@dataclass(frozen=True)
class LogEntry:
    kind: str
    text: str
    detail: str
    side: int  # whom it favours; -1 for an unseen actor
    hex: Hex
    origins: tuple[Hex, ...]
    forces: tuple[int, ...]  # all that took part


def combat_log(
    scenario: Scenario, forces: Sequence[Force], events: Sequence[Event]
) -> list[LogEntry]:
    sides = {number: force.side for number, force in enumerate(forces)} | {NONE: NONE}
    writers = (_failings, _captures, _departures, _melees, _notes, _stragglers, _fire)
    entries = [entry for write in writers for entry in write(scenario, sides, events)]
    return [*_plans(scenario, forces, events), *entries]


def _entry(kind: str, text: str, detail: str, side: int, events: Sequence[Event]) -> LogEntry:
    at = events[0].hex
    origins = dict.fromkeys(event.origin for event in events if event.origin != at)
    forces = {f for e in events for f in (e.actor, e.target) if f is not None and f != NONE}
    return LogEntry(kind, text, detail, side, at, tuple(origins), tuple(sorted(forces)))


def _plans(
    scenario: Scenario, forces: Sequence[Force], events: Sequence[Event]
) -> Iterator[LogEntry]:
    for event in events:
        if event.kind == "released":
            text, detail = "has finished its plan", "It returns to its superior's command"
        elif event.kind == "next_step" and (step := step_begun(scenario, forces, event)):
            text, detail = "begins the next step of its plan", f"It is to {step}"
        else:
            continue
        side = forces[event.actor].side
        yield _entry(event.kind, f"{event.actor_name} {text}", detail, side, [event])


def _failings(
    scenario: Scenario, sides: dict[int, int], events: Sequence[Event]
) -> Iterator[LogEntry]:
    for kind, (words, detail) in _FAILINGS.items():
        for event in events:
            if event.kind == kind:
                side = sides[event.actor]
                who = (
                    f"The army of {scenario.sides[side].name}"
                    if kind == "quit"
                    else event.actor_name
                )
                yield _entry(kind, f"{who} {words}", detail, 1 - side, [event])


def _stragglers(
    scenario: Scenario, sides: dict[int, int], events: Sequence[Event]
) -> Iterator[LogEntry]:
    for side, army in enumerate(scenario.sides):
        if lost := [e for e in events if e.kind == "stragglers" and sides[e.actor] == side]:
            text = f"Stragglers cost {army.name} {men(sum(event.men for event in lost))}"
            yield _entry(
                "stragglers", text, f"From {_party(lost)}, closely pursued", 1 - side, lost
            )


def _departures(
    scenario: Scenario, sides: dict[int, int], events: Sequence[Event]
) -> Iterator[LogEntry]:
    by_exit: dict[tuple[int, Hex], list[Event]] = defaultdict(list)
    for event in events:
        if event.kind == "exit":
            by_exit[sides[event.actor], event.hex].append(event)
        elif event.kind == "wagon_exit":
            text = f"A wagon of {event.actor_name} leaves the field"
            detail = f"By {place_name(scenario, event.hex)}"
            yield _entry("exit", text, detail, sides[event.actor], [event])
    for (side, at), leaving in by_exit.items():
        text = f"{_party(leaving)} {'leave' if len(leaving) > 1 else 'leaves'} the field"
        detail = f"By {place_name(scenario, at)}, with {men(sum(e.men for e in leaving))}"
        yield _entry("exit", text, detail, side, leaving)


def _captures(
    scenario: Scenario, sides: dict[int, int], events: Sequence[Event]
) -> Iterator[LogEntry]:
    names = {objective.hex: objective.name for objective in scenario.objectives}
    for event in events:
        if event.kind == "objective_counted":
            side = sides[event.actor]
            text = f"{names.get(event.hex, 'An objective')} is counted for "
            text += scenario.sides[side].name
            yield _entry(event.kind, text, "It can no longer change hands", side, [event])
        if event.kind == "capture":
            prize, detail = names.get(event.hex, "an objective"), f"{event.value:,.0f} points"
        elif event.kind == "wagon_lost":
            prize, detail = "a supply wagon", whereabouts(scenario, event.hex)
        else:
            continue
        text = f"{event.actor_name} takes {prize}"
        yield _entry(event.kind, text, detail, sides[event.actor], [event])


def _melees(
    scenario: Scenario, sides: dict[int, int], events: Sequence[Event]
) -> Iterator[LogEntry]:
    blows: list[Event] = []
    outcome = None
    for event in events:
        if event.kind in ("assault", "charge"):
            blows.append(event)
        elif event.kind in ("carried", "repulsed"):
            outcome = event
        elif event.kind == "melee_loss" and blows and outcome:
            side, carried = sides[blows[0].actor], outcome.kind == "carried"
            charge, many = blows[0].kind == "charge", len(blows) > 1
            verb = f"{'are' if many else 'is'} thrown back by"
            if carried:
                verb = ("ride{} down" if charge else "drive{} back").format("" if many else "s")
            text = f"{_party(blows)} {verb} {outcome.target_name}"
            detail = (
                f"{'Charge' if charge else 'Assault'} {whereabouts(scenario, event.hex)}, "
                f"{outcome.value:.1f} to 1{_modifiers([*blows, outcome])}. "
                f"Attackers lose {event.men:,}, defenders {outcome.men:,}."
            )
            yield _entry("melee", text, detail, side if carried else 1 - side, blows)
            blows = []


def _notes(
    scenario: Scenario, sides: dict[int, int], events: Sequence[Event]
) -> Iterator[LogEntry]:
    for kind, words in (_SETBACKS | _RECOVERIES).items():
        for event in events:
            if event.kind == kind:
                side, where = sides[event.actor], whereabouts(scenario, event.hex)
                favoured = 1 - side if kind in _SETBACKS else side
                yield _entry(kind, f"{event.actor_name} {words}", where, favoured, [event])


def _fire(
    _scenario: Scenario, sides: dict[int, int], events: Sequence[Event]
) -> Iterator[LogEntry]:
    by_target: dict[int | None, list[Event]] = defaultdict(list)
    for event in events:
        if event.kind in ("fire", "defensive_fire") and event.men:
            by_target[event.target].append(event)
    for shots in sorted(by_target.values(), key=lambda shots: -sum(shot.men for shot in shots)):
        text = f"{shots[0].target_name} loses {men(sum(shot.men for shot in shots))}"
        detail = f"Fire from {_party(shots)}{_modifiers(shots)}"
        yield _entry("fire", text, detail, sides[shots[0].actor], shots)


def _party(events: Sequence[Event]) -> str:
    first, *others = {event.actor: event.actor_name for event in events}.values()
    return f"{first} and {len(others)} more" if others else first


def _modifiers(events: Sequence[Event]) -> str:
    names = dict.fromkeys(name for event in events for name in event.modifiers)
    return f" ({', '.join(names).replace('_', ' ')})" if names else ""


def men(count: int) -> str:
    return "1 man" if count == 1 else f"{count:,} men"
