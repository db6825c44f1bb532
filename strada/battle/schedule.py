"""The scenario's plans and reinforcements as the tables that kernels read."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from strada.battle.forces import Force
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.rules.codes import NONE, UNKNOWN_TURN
from strada.rules.records import ARRIVAL, STEP, Records
from strada.scenario.model import Arrival, Formation, PlanStep, Trigger, Unit

_CERTAIN = Arrival(group=0, latest=None, chance=1, trigger=None, delay=0)


def step_table(ground: Ground, forces: tuple[Force, ...]) -> Records:
    """Each formation's steps in turn, in the order of the forces."""
    plans = [force.source.plan for force in forces if isinstance(force.source, Formation)]
    return step_rows(ground, (step for plan in plans for step in plan))


def step_rows(ground: Ground, steps: Iterable[PlanStep]) -> Records:
    rows = [
        (*_trigger(ground, step.until or Trigger()), step.posture, _number(ground, step.place))
        for step in steps
    ]
    return np.array(rows, STEP)


def arrival_table(ground: Ground, forces: tuple[Force, ...]) -> Records:
    """A row for each unit that is unsure of its turn or its hex, in the order of the forces."""
    units = [force.source for force in forces if isinstance(force.source, Unit)]
    return np.array([_arrival(ground, unit) for unit in units if unit.is_uncertain], ARRIVAL)


def _arrival(ground: Ground, unit: Unit) -> tuple[Any, ...]:
    terms = unit.arrival or _CERTAIN
    group, hexes = (unit.entries.group, unit.entries.hexes) if unit.entries else (0, (unit.hex,))
    entries = np.resize([ground.number(at) for at in hexes], ARRIVAL["entries"].shape)
    _, *event = _trigger(ground, terms.trigger or Trigger())
    latest = UNKNOWN_TURN if terms.latest is None else terms.latest
    chance = terms.chance or float(terms.trigger is not None)
    rolls = (terms.delay, chance, terms.group, group)
    return (latest, *event, terms.trigger is not None, *rolls, len(hexes), entries)


def _trigger(ground: Ground, trigger: Trigger) -> tuple[int, int, int, int]:
    turn = UNKNOWN_TURN if trigger.turn is None else trigger.turn
    lost, taken = _number(ground, trigger.lost), _number(ground, trigger.taken)
    return turn, lost, taken, trigger.enemy_within or 0


def _number(ground: Ground, at: Hex | None) -> int:
    return NONE if at is None else ground.number(at)
