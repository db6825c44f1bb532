"""The few moments on which a finished battle turned."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mode

from strada.battle.events import Event
from strada.battle.forces import Force
from strada.battle.replay import Replay
from strada.hexmap.hexgrid import Hex
from strada.rules.terms import NOBODY
from strada.scenario.model import Unit
from strada.scenario.whereabouts import whereabouts
from strada.web.viewer.combat_log import men

_MOST = 8
_LOSSES = ("fire", "defensive_fire", "carried", "repulsed", "melee_loss", "trapped", "destroyed")


@dataclass(frozen=True)
class TurningPoint:
    turn: int
    kind: str
    text: str
    side: int  # whom it favoured, or nobody
    hex: Hex


# With its weight: about the share of the stakes, or of an army, that it concerned.
Weighed = tuple[float, TurningPoint]


def turning_points(replay: Replay, forces: Sequence[Force]) -> list[TurningPoint]:
    """The weightiest, in the order in which they happened."""
    found = [*_fighting(replay, forces), *_objectives(replay, forces), *_armies(replay, forces)]
    found.sort(key=lambda weighed: -weighed[0])
    return sorted((point for _, point in found[:_MOST]), key=lambda point: point.turn)


def _events(replay: Replay, *kinds: str) -> Iterator[tuple[int, Event]]:
    for number, turn in enumerate(replay.turns, 1):
        yield from ((number, event) for event in turn.events if event.kind in kinds)


def _fighting(replay: Replay, forces: Sequence[Force]) -> Iterator[Weighed]:
    scenario = replay.scenario
    for turn, event in list(_events(replay, "assault", "charge"))[:1]:
        where = whereabouts(scenario, event.hex)
        text = f"{event.actor_name} makes the first {event.kind}, {where}"
        yield 0.15, TurningPoint(turn, "melee", text, forces[event.actor].side, event.hex)
    tolls, losses = Counter[int](), list(_events(replay, *_LOSSES))
    for turn, event in losses:
        tolls[turn] += event.men
    for turn, toll in (+tolls).most_common(1):
        at = mode(event.hex for number, event in losses if number == turn and event.men)
        text = f"The bloodiest turn costs {men(toll)}, with the hardest fighting"
        yield 0.3, TurningPoint(turn, "fire", f"{text} {whereabouts(scenario, at)}", NOBODY, at)


def _objectives(replay: Replay, forces: Sequence[Force]) -> Iterator[Weighed]:
    """A capture that was later undone weighs half."""
    scenario, captures = replay.scenario, list(_events(replay, "capture"))
    for objective in scenario.objectives:
        own = [(turn, event) for turn, event in captures if event.hex == objective.hex]
        for number, (turn, event) in enumerate(own):
            side, for_good = forces[event.actor].side, number == len(own) - 1
            verb = "retaken" if side == objective.holder or number > 1 else "taken"
            text = f"{objective.name} is {verb} by {event.actor_name} ({scenario.sides[side].name})"
            weight = (0.15 + objective.worth / scenario.points) / (1 if for_good else 2)
            yield weight, TurningPoint(turn, "capture", text, side, event.hex)


def _armies(replay: Replay, forces: Sequence[Force]) -> Iterator[Weighed]:
    """A formation's failing is told the first time only, and a corps' arrival once."""
    sides, told = replay.scenario.sides, set()
    for turn, event in _events(replay, "quit", "break", "spent", "arrive", "exit"):
        number, side = event.actor, forces[event.actor].side
        while event.kind in ("arrive", "exit") and forces[number].level > 1:
            number = forces[number].parent
        if (event.kind, number) in told:
            continue
        told.add((event.kind, number))
        name, where = forces[number].name, whereabouts(replay.scenario, event.hex)
        late = event.kind == "arrive"
        share = _men(forces[number], late) / max(_men(forces[side], False), 1)
        weight, text, favoured = {
            "quit": (10.0, f"The army of {sides[side].name} quits the field", 1 - side),
            "break": (0.1 + 2 * share, f"{name} breaks {where}", 1 - side),
            "spent": (share, f"{name} is spent {where}", 1 - side),
            "arrive": (2 * share, f"Troops of {name} arrive {where}", side),
            "exit": (share, f"{name} begins to leave the field", side),
        }[event.kind]
        if event.kind != "exit" or not replay.positions[turn].quit_on[side]:
            yield weight, TurningPoint(turn, event.kind, text, favoured, event.hex)


def _men(force: Force, only_late: bool) -> int:
    units = [force.source] if isinstance(force.source, Unit) else force.source.all_units()
    return sum(unit.men for unit in units if unit.arrives or not only_late)
