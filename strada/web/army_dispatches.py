"""News of the army as a whole and of plans, which reaches a seat wherever it happened."""

from collections.abc import Iterator, Sequence

from strada.battle.events import Event
from strada.battle.position import Position, UnitPosition
from strada.battle.previews import units_under
from strada.battle.setup import Setup
from strada.render.plans import step_begun
from strada.rules.codes import NONE
from strada.rules.terms import Cohesion
from strada.scenario.model import Objective
from strada.scenario.whereabouts import whereabouts
from strada.scenario.wording import step_in_words
from strada.web.dispatches import Dispatch
from strada.web.plans import PlanNews

_NEXT_STEP = "By the plan, this command is now to {}."


def army_dispatches(
    setup: Setup, seat: int, before: Position, after: Position, events: Sequence[Event]
) -> Iterator[Dispatch]:
    """From the army's commander, and from fogged positions and events."""
    side, scenario, turn = setup.forces[seat].side, setup.scenario, after.turn
    for event in events:
        if event.kind == "quit" and event.actor == side:
            text = "The army has given way. We quit the field, behind a rearguard."
            yield Dispatch(turn, side, "bad", text, event.hex)
        elif event.kind == "quit":
            text = "The enemy has given way, and quits the field. Pursue him."
            yield Dispatch(turn, side, "good", text, event.hex)
        elif event.kind == "wagon_lost":
            ours = event.actor != NONE and setup.forces[event.actor].side == side
            tone, who = ("good", "We have") if ours else ("bad", "The enemy has")
            text = f"{who} taken a supply wagon {whereabouts(scenario, event.hex)}."
            yield Dispatch(turn, side, tone, text, event.hex, urgent=False)
    for objective, old, new in zip(scenario.objectives, before.holders, after.holders, strict=True):
        tone, name, at = "good" if new == side else "bad", objective.name, objective.hex
        if old != new:
            how = "is ours" if new == side else "has fallen to the enemy"
            yield Dispatch(turn, side, tone, f"{name} {how}.", at)
        if objective.until == turn and new != NONE:
            text = f"{name} is counted for {'us' if new == side else 'the enemy'}, for good."
            yield Dispatch(turn, side, tone, text, at, urgent=False)
        elif new == side and turn < (objective.until or scenario.turns):
            then, now = (_is_occupied(setup, objective, p.units, 1 - side) for p in (before, after))
            if now and not then:
                yield Dispatch(turn, side, "bad", f"The enemy is in {name}, and taking it.", at)


def _is_occupied(
    setup: Setup, objective: Objective, units: Sequence[UnitPosition], side: int
) -> bool:
    there = (unit for unit in units if unit.hex == objective.hex and unit.side == side)
    types = setup.scenario.rules["types"]
    return any(types[u.type]["holds_ground"] and u.cohesion != Cohesion.ROUTED for u in there)


def plan_dispatches(
    setup: Setup, seat: int, after: Position, events: Sequence[Event], news: Sequence[PlanNews]
) -> Iterator[Dispatch]:
    """Of the person's plans, and the scenario's in his command or above it."""
    for each in news:
        text = "The plan is at an end. This command awaits your orders."
        if each.step:
            text = _NEXT_STEP.format(step_in_words(setup.scenario, each.step.step))
        yield Dispatch(after.turn, each.force, "plain", text, each.hex, urgent=not each.step)
    own = units_under(setup, seat)
    for event in events:
        if event.kind == "released":
            held = any(each.bound_by for each in after.formations if each.force == event.actor)
            next_up = "stands fast with its superior" if held else "takes orders"
            text = f"The plan is at an end. This command now {next_up}."
        elif event.kind == "next_step":
            text = _NEXT_STEP.format(step_begun(setup.scenario, setup.forces, event))
        else:
            continue
        its, ended = units_under(setup, event.actor), event.kind == "released"
        if its.start in own or own.start in its:
            yield Dispatch(after.turn, event.actor, "plain", text, event.hex, urgent=ended)
