"""A turn's events as a few lines: every melee and its outcome, then the fire on each target."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from strada.game.events import Event
from strada.game.forces import Force
from strada.hexgrid import Hex
from strada.render.viewer.whereabouts import men, whereabouts
from strada.scenario.model import Scenario

# Each is a setback to its actor, except a rally and an arrival.
_NOTES = {
    "rout": "routs",
    "destroyed": "is destroyed",
    "trapped": "is cut off, and loses prisoners",
    "leader_hit": "loses its leader",
    "rally": "rallies",
    "form_square": "forms square",
}
_TO_THE_GOOD = ("rally", "form_square")


@dataclass(frozen=True)
class Entry:
    kind: str
    text: str
    detail: str
    hex: Hex
    origins: tuple[Hex, ...]
    side: int  # whom it favours


def combat_log(scenario: Scenario, forces: Sequence[Force], events: Sequence[Event]) -> list[Entry]:
    return [
        *_captures(scenario, forces, events),
        *_melees(scenario, forces, events),
        *_notes(scenario, forces, events),
        *_fire(forces, events),
    ]


def _captures(
    scenario: Scenario, forces: Sequence[Force], events: Sequence[Event]
) -> Iterator[Entry]:
    names = {objective.hex: objective.name for objective in scenario.objectives}
    for event in events:
        side = forces[event.actor].side if event.actor >= 0 else -1
        if event.kind == "capture":
            text = f"{event.actor_name} takes {names[event.hex]}"
            yield Entry("capture", text, f"{event.value:,.0f} points", event.hex, (), side)
        elif event.kind == "wagon_lost":
            text = f"{event.actor_name} takes a supply wagon"
            yield Entry(event.kind, text, whereabouts(scenario, event.hex), event.hex, (), side)


def _melees(
    scenario: Scenario, forces: Sequence[Force], events: Sequence[Event]
) -> Iterator[Entry]:
    blows: list[Event] = []
    outcomes: list[Event] = []
    for event in events:
        if event.kind in ("assault", "charge"):
            blows.append(event)
        elif event.kind in ("carried", "repulsed"):
            outcomes.append(event)
        elif event.kind == "melee_loss" and blows and outcomes:
            outcome, side = outcomes[-1], forces[blows[0].actor].side
            carried, charge = outcome.kind == "carried", blows[0].kind == "charge"
            verbs = ("rides down", "drives back") if carried else ("is thrown back by",) * 2
            text = f"{_party(blows)} {verbs[not charge]} {outcome.target_name}"
            detail = (
                f"{'Charge' if charge else 'Assault'} {whereabouts(scenario, event.hex)}, "
                f"{outcome.value:.1f} to 1{_modifiers([*blows, outcome])}. "
                f"Attackers lose {event.men:,}, defenders {outcome.men:,}."
            )
            origins = tuple(dict.fromkeys(blow.origin for blow in blows))
            yield Entry("melee", text, detail, event.hex, origins, side if carried else 1 - side)
            blows = []


def _notes(scenario: Scenario, forces: Sequence[Force], events: Sequence[Event]) -> Iterator[Entry]:
    for kind, words in _NOTES.items():
        for event in events:
            if event.kind == kind:
                side = forces[event.actor].side
                text, where = f"{event.actor_name} {words}", whereabouts(scenario, event.hex)
                favoured = side if kind in _TO_THE_GOOD else 1 - side
                yield Entry(kind, text, where, event.hex, (), favoured)


def _fire(forces: Sequence[Force], events: Sequence[Event]) -> Iterator[Entry]:
    by_target: dict[int | None, list[Event]] = defaultdict(list)
    for event in events:
        if event.kind in ("fire", "defensive_fire") and event.men:
            by_target[event.target].append(event)
    for shots in sorted(by_target.values(), key=lambda shots: -sum(shot.men for shot in shots)):
        first, origins = shots[0], tuple(dict.fromkeys(shot.origin for shot in shots))
        text = f"{first.target_name} loses {men(sum(shot.men for shot in shots))}"
        detail = f"Fire from {_party(shots)}{_modifiers(shots)}"
        yield Entry("fire", text, detail, first.hex, origins, forces[first.actor].side)


def _party(events: Sequence[Event]) -> str:
    first, *others = dict.fromkeys(event.actor_name for event in events)
    return f"{first} with {len(others)} more" if others else first


def _modifiers(events: Sequence[Event]) -> str:
    names = dict.fromkeys(name for event in events for name in event.modifiers)
    return f" ({', '.join(names).replace('_', ' ')})" if names else ""
