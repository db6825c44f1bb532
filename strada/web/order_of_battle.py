"""The forces in a view: a side's own with their orders and plans, and the enemy's that it met."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from strada.battle.previews import units_under
from strada.battle.setup import Setup
from strada.players.shared_command import latest_order
from strada.render.plans import plan_of
from strada.rules.codes import GONE, NEVER, NONE, PRESENT, UNIT, Status
from strada.rules.terms import Spirit
from strada.scenario.model import PlanStep, Scenario, Unit
from strada.scenario.whereabouts import whereabouts
from strada.scenario.wording import arrival_in_words, end_in_words, reinforcements, step_in_words
from strada.web.match import Match
from strada.web.pending_orders import spell_out
from strada.web.viewer.battlefield import describe_force, identify_force

Json = dict[str, Any]


def known_forces(match: Match) -> list[Json]:
    """Of the enemy's, the units that the side has seen and their formations."""
    settings, forces = match.settings, match.setup.forces
    met = {unit.force for position in match.positions for unit in position.units if unit.seen}
    for number in reversed(range(len(forces))):
        if number in met:
            met.add(forces[number].parent)
    own, listed = _OwnForces(match), []
    for number, force in enumerate(forces):
        if force.side == settings.side or settings.seat is None:
            listed.append(own.describe(number))
        elif number in met:
            listed.append(identify_force(number, force))
    return listed


def own_reinforcements(match: Match) -> list[Json]:
    scenario, side = match.setup.scenario, match.settings.side
    numbers = {id(force.source): number for number, force in enumerate(match.setup.forces)}
    listed = []
    for name, units, arrival in reinforcements(scenario, scenario.sides[side].army):
        first, terms = units[0], units[0].arrival
        listed.append(
            {
                "name": name,
                "men": sum(unit.men for unit in units),
                "arrival": arrival,
                "earliest": first.arrives,
                "latest": terms.latest if terms else first.arrives,
                "unit": numbers[id(first)],
            }
        )
    return listed


@lru_cache(maxsize=4)
def _as_written(setup: Setup) -> list[Json]:
    scenario, described = setup.scenario, []
    for number, force in enumerate(setup.forces):
        units = [force.source] if isinstance(force.source, Unit) else force.source.all_units()
        first = min(units, key=lambda unit: unit.arrives)
        timetable = {
            "plan": [step_in_words(scenario, step) for step in plan_of(setup.forces, number)],
            "arrival": arrival_in_words(scenario, first) if first.arrives else None,
        }
        described.append(describe_force(scenario.rules, number, force) | timetable)
    return described


class _OwnForces:
    """None of this is ever told of an enemy."""

    def __init__(self, match: Match) -> None:
        self._match, self._setup, self._turn = match, match.setup, match.battles.turn
        self._records = records = match.battles.state.forces[0]
        self._exited = (records["men"] * records["exited"]).tolist()
        self._ordered = match.battles if match.settings.seat is None else match.ordered()
        self._recipients, self._orders = match.recipients, match.pending.orders
        self._plans = match.pending.plans
        self._finished = {news.force for news in match.plan_news[-1] if not news.step}
        self._last_given = {order.force: order for turn in match.turns for order in turn.orders}

    def describe(self, force: int) -> Json:
        record, units = self._records[force], units_under(self._setup, force)
        has_spirit = self._setup.board.frames["has_will"][0] and record["status"] == PRESENT
        return (
            _as_written(self._setup)[force]
            | self._plan(force)
            | {
                "status": Status(int(record["status"])).name.lower(),
                "spirit": Spirit(int(record["spirit"])).name.lower() if has_spirit else None,
                "order": self._order(force) if record["status"] == PRESENT else None,
                "exited": sum(self._exited[units.start : units.stop]),
                "yours": force in self._recipients,
                "ordered": force in self._orders or force in self._plans,
            }
        )

    def _order(self, force: int) -> Json | None:
        """The one that it will have if the turn is ended now."""
        if not (latest := latest_order(self._ordered, force)):
            return None
        record, order = self._ordered.state.forces[0, force], spell_out(self._setup, force, latest)
        due, scenario = int(record["courier_due"]), self._setup.scenario
        del order["force"]
        return order | {
            "delay": 0 if due == NEVER else due - self._turn,
            "new": bool(record["ordered_on"] == self._turn),
            "where": whereabouts(scenario, scenario.ground.hex(latest.place)),
            "reason": self._reason(force, order),
        }

    def _reason(self, force: int, order: Json) -> str | None:
        """A network's is known only in the turn of its order, and then from the record."""
        if force in self._orders or self._match.why_bound(force):
            return None
        if reason := self._ordered.reason(0, force):
            return reason
        if given := self._last_given.get(force):
            same = (given.posture, given.place) == (order["posture"], order["place"])
            return given.reason if same and not given.by_person else None
        briefed = self._setup.board.roster["briefed"][force]
        return "to carry out its opening order" if briefed else None

    def _plan(self, force: int) -> Json:
        match, scenario, forces = self._match, self._setup.scenario, self._setup.forces
        record, bound, step_ends = self._records[force], match.why_bound(force), None
        if bound and (by := int(record["bound_by"])) != NONE and not match.why_retreating(force):
            step_ends = end_in_words(scenario, plan_of(forces, by)[self._records["step"][by]])
        steps: Sequence[PlanStep] = ()
        if own := self._plans.get(force):
            steps = [each.step for each in own.steps]
        elif forces[force].level < UNIT and record["status"] != GONE:
            steps = plan_of(forces, force)[record["step"] :]
        return {
            "steps": [_describe_step(scenario, step) for step in steps],
            "your_plan": own and {"done": own.done, "shape": own.shape, "facing": own.facing},
            "bound": bound,
            "step_ends": step_ends,
            "released": bool(record["released_on"] == self._turn) or force in self._finished,
        }


def _describe_step(scenario: Scenario, step: PlanStep) -> Json:
    """The first three keys are a scenario's, and can be posted again."""
    ends = vars(step.until).items() if step.until else ()
    until = {"time" if key == "turn" else key: value for key, value in ends if value is not None}
    return {
        "posture": step.posture.name.lower(),
        "at": step.place,
        "until": until or None,
        "where": whereabouts(scenario, step.place) if step.place else "where it stands",
        "ends": end_in_words(scenario, step),
    }
