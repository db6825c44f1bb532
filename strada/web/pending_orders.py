"""What the person has decided so far this turn. Each step can be undone until the turn ends."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from strada.battle.setup import Setup
from strada.hexmap.hexgrid import Direction
from strada.players.shared_command import Instruction
from strada.rules.codes import NONE
from strada.rules.terms import Posture
from strada.web.plans import StandingPlan
from strada.web.requests import Order


@dataclass(frozen=True)
class UndoStep:
    orders: tuple[Order, ...] = ()
    taken: tuple[int, ...] = ()
    handed_back: tuple[int, ...] = ()
    plans: tuple[StandingPlan, ...] = ()  # one without steps calls a plan off


@dataclass(frozen=True)
class PendingOrders:
    revision: int = 0
    taken_before: tuple[int, ...] = ()  # in earlier turns
    steps: tuple[UndoStep, ...] = ()
    plans_before: tuple[StandingPlan, ...] = ()

    @property
    def taken(self) -> set[int]:
        """The forces that he orders over the heads of their own superiors."""
        taken = set(self.taken_before)
        for step in self.steps:
            taken = (taken | set(step.taken)) - set(step.handed_back)
        return taken

    @property
    def orders(self) -> dict[int, Order]:
        orders: dict[int, Order] = {}
        for step in self.steps:
            orders |= {order.force: order for order in step.orders}
            for force in (*step.handed_back, *(plan.force for plan in step.plans)):
                orders.pop(force, None)
        return orders

    @property
    def plans(self) -> dict[int, StandingPlan]:
        """A plain order ends a force's plan."""
        plans = {plan.force: plan for plan in self.plans_before}
        for step in self.steps:
            plans |= {plan.force: plan for plan in step.plans}
            for force in (*step.handed_back, *(order.force for order in step.orders)):
                plans.pop(force, None)
        return {force: plan for force, plan in plans.items() if plan.steps}

    def after(self, step: UndoStep) -> "PendingOrders":
        return replace(self, revision=self.revision + 1, steps=(*self.steps, step))

    def undone(self) -> "PendingOrders":
        return replace(self, revision=self.revision + 1, steps=self.steps[:-1])

    def cleared(self, plans: Iterable[StandingPlan]) -> "PendingOrders":
        return PendingOrders(self.revision + 1, tuple(sorted(self.taken)), (), tuple(plans))

    def instructions(self, setup: Setup) -> dict[int, Instruction]:
        """A plan's step is given every turn, so that troops who rally or arrive take it up."""
        given = {force: instruction_of(setup, order) for force, order in self.orders.items()}
        for force, plan in self.plans.items():
            if order := plan.order:
                given[force] = replace(
                    instruction_of(setup, order),
                    reason=f"as step {plan.done + 1} of its plan",
                    sent_on=plan.sent_on,
                    stands_fast=plan.steps[0].posture == "wait" and not plan.steps[0].place,
                )
        return given


def instruction_of(setup: Setup, order: Order) -> Instruction:
    return Instruction(
        Posture[order.posture.upper()],
        setup.scenario.ground.number(order.place),
        setup.shape_number(order.shape),
        Direction[order.facing.upper()] if order.facing else NONE,
    )


def spell_out(setup: Setup, force: int, instruction: Instruction) -> dict[str, object]:
    """As the body of an ``Order``."""
    shape, facing = instruction.shape, instruction.facing
    return {
        "force": force,
        "posture": Posture(instruction.posture).name.lower(),
        "place": setup.scenario.ground.hex(instruction.place),
        "shape": setup.shape_name(shape),
        "facing": None if facing == NONE else Direction(facing).name.lower(),
    }
