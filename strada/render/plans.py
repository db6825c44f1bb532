"""Plans in a battle, in words: why a force takes no orders, and which step has begun.

A replay may name a step that its scenario lacks. Nothing is then said of it.
"""

from collections.abc import Sequence
from itertools import takewhile

from strada.battle.events import Event
from strada.battle.forces import Force
from strada.battle.position import Binding
from strada.rules.terms import Posture
from strada.scenario.model import Formation, PlanStep, Scenario
from strada.scenario.wording import plan_in_words, step_in_words


def why_bound(
    scenario: Scenario, forces: Sequence[Force], force: int, binding: Binding
) -> str | None:
    """Why the force takes no orders, and what will release it."""
    plan = plan_of(forces, binding.formation)
    if not 0 <= binding.step < len(plan):
        return None
    steps = plan[binding.step :]
    if binding.formation != force:
        waits = list(takewhile(lambda step: step.posture == Posture.WAIT and not step.place, steps))
        name = forces[binding.formation].name
        return f"It stands fast with {name}, which is to {plan_in_words(scenario, waits or steps)}."
    release = " Then it takes orders." if steps[-1].until else ""
    return f"Its plan is to {plan_in_words(scenario, steps)}.{release}"


def step_begun(scenario: Scenario, forces: Sequence[Force], event: Event) -> str | None:
    """Of a ``next_step`` event, such as "defend Ridge to the end"."""
    steps = (s for number, s in enumerate(plan_of(forces, event.actor), 1) if number == event.value)
    return next((step_in_words(scenario, step) for step in steps), None)


def plan_of(forces: Sequence[Force], force: int) -> tuple[PlanStep, ...]:
    source = forces[force].source if 0 <= force < len(forces) else None
    return source.plan if isinstance(source, Formation) else ()
