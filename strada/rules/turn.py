"""The sequence of a turn, over a run of battles."""

from strada.jit import entry, kernel
from strada.rules import dice
from strada.rules.arrivals import bring_on, scatter
from strada.rules.assaults import declare_assaults
from strada.rules.battle import Battle, Scratch, current, units
from strada.rules.bundle import bundle
from strada.rules.codes import NONE, PRESENT
from strada.rules.couriers import deliver_orders
from strada.rules.fire import fire_all
from strada.rules.fog import look_around
from strada.rules.melee import fight_all
from strada.rules.morale import take_losses
from strada.rules.movement import move_all
from strada.rules.objectives import contest_objectives, keep_score
from strada.rules.plans import follow_plans
from strada.rules.records import Board, State
from strada.rules.reports import gather_reports
from strada.rules.stacks import stack_up
from strada.rules.supply import move_wagons, rest_and_resupply
from strada.rules.will import retreat, temper_orders, weigh_will

DEPLOY, TAKE_STOCK, FIGHT = range(3)


@kernel
def _begin_turn(b: Battle) -> None:
    b.tally.events = 0
    for number in range(len(b.forces)):
        force = b.forces[number]
        force.start_hex, force.steps, force.assault = force.hex, 0, NONE
        force.fired = force.fought = force.harmed = force.enfiladed = False
        force.dealt = force.taken = force.captured = 0.0
    for unit in units(b):
        b.tally.unit_turns += b.forces[unit].status == PRESENT


@entry
def resolve_turn(
    board: Board, state: State, scratch: Scratch, first: int, end: int, task: int
) -> None:
    """``DEPLOY`` and ``TAKE_STOCK`` only place units and bring sight and reports up to date."""
    for number in range(first, end):
        b = bundle((board, scratch, current(board, state, number)))
        if b.tally.over:
            b.tally.events = 0
            continue
        dice.shake(b)
        stack_up(b, NONE)
        if task == FIGHT:
            _begin_turn(b)
            if b.frame.has_will:
                temper_orders(b)
            move_all(b)
            fire_all(b, dice.DEFENSIVE_FIRE)
            take_losses(b, dice.DEFENSIVE_FIRE)
            fire_all(b, dice.OFFENSIVE_FIRE)
            take_losses(b, dice.OFFENSIVE_FIRE)
            declare_assaults(b)
            take_losses(b, dice.CLOSING_FIRE)
            fight_all(b)
            take_losses(b, dice.MELEE)
            if b.frame.has_will:
                retreat(b)
            move_wagons(b)
            rest_and_resupply(b)
            contest_objectives(b)
            b.tally.turn += 1
            deliver_orders(b)
        if b.tally.turn < b.frame.turns:
            bring_on(b)
        if task == DEPLOY:
            scatter(b)
        look_around(b)
        gather_reports(b)
        if b.frame.has_will:
            weigh_will(b, task == FIGHT)
        follow_plans(b)
        keep_score(b)
