"""The parts of the score, turn by turn, from a battle's record. All are the attacker's points."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from strada.battle.events import Event
from strada.battle.forces import Force
from strada.battle.position import Position
from strada.battle.replay import Turn
from strada.rules.terms import ATTACKER, DEFENDER, NOBODY
from strada.scenario.model import Objective, Scenario, Unit

SIGNS = (1, -1)  # by side: what a point of its own does to the score


@dataclass(frozen=True)
class Part:
    kind: str  # objective, losses, wagons, exits or quit
    number: int  # of an objective; otherwise the side that lost, left or quit
    points: float
    change: float = 0.0  # in the latest turn
    # Of an objective: what the score would gain if each side took it now, and kept it.
    if_taken: tuple[float, float] = (0.0, 0.0)


def score_accounts(
    scenario: Scenario, forces: Sequence[Force], turns: Sequence[Turn], over: bool, side: int
) -> list[list[Part]]:
    """One for each turn, the opening first. The parts of each add up to its score.

    The losses of ``side``'s enemy are what remains, and so tell it no more than the score does.
    """
    accounts: list[list[Part]] = []
    earned, exits, wagons = [0.0] * len(scenario.objectives), [0.0, 0.0], Counter[int]()
    fielded: dict[int, float] = {}  # the worth of the side's units, less that of any who have left
    per_man = {name: kind["points"] for name, kind in scenario.rules["types"].items()}
    for number, turn in enumerate(turns):
        position, before = turn.position, turns[max(number - 1, 0)].position
        takers = {e.hex: forces[e.actor].side for e in turn.events if e.kind == "capture"}
        for event in turn.events:
            if event.kind == "wagon_lost":
                wagons[1 - forces[event.actor].side] += 1
            elif event.kind in ("exit", "wagon_exit"):
                exits[forces[event.actor].side] += exit_points(scenario, forces, event)
                if event.kind == "exit" and event.actor in fielded:
                    fielded[event.actor] -= _worth(scenario, forces[event.actor], event.men)
        own = [unit for unit in position.units if unit.side == side]
        fielded |= {unit.force: unit.full_strength * per_man[unit.type] for unit in own}
        lost = sum(fielded.values()) - sum(unit.men * per_man[unit.type] for unit in own)

        parts, decided = [], any(position.quit_on) or (over and turn is turns[-1])
        for index, objective in enumerate(scenario.objectives):
            if 0 < position.turn <= (objective.until or scenario.turns):
                holder = takers.get(objective.hex, before.holders[index])
                earned[index] += _share(objective, holder) * objective.points_per_turn
            parts.append(_objective(scenario, index, position, earned[index], decided))
        for each, sign in enumerate(SIGNS):
            if wagons[each]:
                worth = wagons[each] * scenario.rules["supply"]["wagon_points"]
                parts.append(Part("wagons", each, -sign * worth))
            if any(way.side == each and way.points for way in scenario.exits):
                parts.append(Part("exits", each, sign * exits[each]))
            if position.quit_on[each]:
                forfeit = scenario.rules["will"]["victory"] * scenario.points
                parts.append(Part("quit", each, -sign * forfeit))
        parts.append(Part("losses", side, -SIGNS[side] * lost))
        parts.append(Part("losses", 1 - side, position.score - sum(p.points for p in parts)))
        accounts.append(_with_changes(parts, accounts[-1] if accounts else parts))
    return accounts


def exit_points(scenario: Scenario, forces: Sequence[Force], event: Event) -> float:
    """What its side earned by an ``exit`` or a ``wagon_exit``."""
    force, per_wagon = forces[event.actor], scenario.rules["supply"]["wagon_points"]
    ways = {way.hex: way.points for way in scenario.exits if way.side == force.side}
    if not ways:
        return 0.0
    own = scenario.sides[force.side]
    # An army that has quit leaves from any hex beside its line of retreat.
    points = ways.get(event.hex, ways.get(own.retreat or max(ways, key=ways.__getitem__), 0))
    whole = per_wagon * sum(len(formation.wagons) for formation in own.army.walk())
    whole += sum(u.men * scenario.rules["types"][u.type]["points"] for u in own.army.all_units())
    worth = _worth(scenario, force, event.men) if event.kind == "exit" else per_wagon
    return float(points * worth / max(whole, 1e-9))


def _worth(scenario: Scenario, force: Force, men: int) -> float:
    unit = force.source
    return men * scenario.rules["types"][unit.type]["points"] if isinstance(unit, Unit) else 0.0


def _objective(
    scenario: Scenario, index: int, position: Position, earned: float, decided: bool
) -> Part:
    """Once the field is won, its holder is paid for the turns to come."""
    objective = scenario.objectives[index]
    left = max(min(objective.until or scenario.turns, scenario.turns) - position.turn, 0)
    share, stake = _share(objective, position.holders[index]), objective.points
    points = earned + share * (stake + decided * left * objective.points_per_turn)
    stake = (stake + left * objective.points_per_turn) * (left > 0 and not decided)
    first, second = ((_share(objective, side) - share) * stake for side in (ATTACKER, DEFENDER))
    return Part("objective", index, points, if_taken=(first, second))


def _share(objective: Objective, holder: int) -> float:
    if objective.only_for != NOBODY:
        return SIGNS[holder] if holder == objective.only_for else 0
    return {ATTACKER: 1.0, DEFENDER: 0.0}.get(holder, 0.5)


def _with_changes(parts: list[Part], before: list[Part]) -> list[Part]:
    """Rounded, so that a part which is nothing but the error of sums reads as nothing."""
    earlier = {(part.kind, part.number): round(part.points, 6) for part in before}
    rounded = [replace(part, points=round(part.points, 6)) for part in parts]
    return [replace(p, change=p.points - earlier.get((p.kind, p.number), 0)) for p in rounded]
