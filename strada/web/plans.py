"""The plans that a person gives. They are read, and their steps ended, as a scenario's are."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field

from strada.battle.battles import Battles
from strada.battle.schedule import step_rows
from strada.hexmap.hexgrid import Hex
from strada.rules.codes import GONE, NONE, PRESENT
from strada.rules.terms import Echelon, Posture
from strada.scenario import schema
from strada.scenario.clock import MOST_TURNS, Clock
from strada.scenario.model import Exit, Objective, PlanStep, Trigger
from strada.scenario.places import Gazetteer
from strada.scenario.plans import PlanReader
from strada.scenario.problems import KeyPath, Mark, Problems
from strada.scenario.wording import end_in_words
from strada.web.refusal import Refusal
from strada.web.requests import FacingName, NewPlan, Order, PostureName


def _in_range(until: Trigger) -> Trigger:
    """A saved game may be damaged, and the engine's fields are narrow."""
    if not all(0 <= (number or 0) <= MOST_TURNS for number in (until.turn, until.enemy_within)):
        raise ValueError("this end is out of range")
    return until


@dataclass(frozen=True)
class SavedStep:
    """A ``PlanStep`` with its posture spelled out."""

    posture: PostureName
    place: Hex | None
    until: Annotated[Trigger, AfterValidator(_in_range)] | None

    @property
    def step(self) -> PlanStep:
        return PlanStep(Posture[self.posture.upper()], self.place, self.until)


@dataclass(frozen=True)
class StandingPlan:
    force: int
    # The one in force, and those to come.
    steps: Annotated[tuple[SavedStep, ...], Field(max_length=schema.MOST_STEPS)]
    sent_on: Annotated[int, Field(ge=0, le=MOST_TURNS)]
    shape: str | None = None
    facing: FacingName | None = None
    done: int = 0  # steps
    post: Hex | None = None  # where the force stood as this step began; None until it arrives

    @property
    def order(self) -> Order | None:
        if not self.post:
            return None
        posture, place = self.steps[0].posture, self.steps[0].place or self.post
        return Order(
            force=self.force, posture=posture, place=place, shape=self.shape, facing=self.facing
        )

    @property
    def hexes(self) -> Iterator[Hex]:
        watched = [at for s in self.steps if s.until for at in (s.until.lost, s.until.taken)]
        return filter(None, [self.post, *(step.place for step in self.steps), *watched])


@dataclass(frozen=True)
class PlanNews:
    force: int
    hex: Hex
    step: SavedStep | None  # that has begun; None when the plan is finished


class _StepProblems(Problems):
    """A request has no lines to point at, so the first mistake is told by its step."""

    def error(self, path: KeyPath, text: str, mark: Mark | None = None) -> None:
        raise Refusal(f"Step {int(path[1]) + 1}: {text}")


def read_plan(battles: Battles, request: NewPlan) -> StandingPlan:
    scenario, problems = battles.setup.scenario, _StepProblems("plan")
    places = Gazetteer(scenario.ground, problems)
    stakes: list[Objective | Exit] = [*scenario.objectives, *scenario.exits]
    for stake in stakes:
        places.add(stake.name, stake.hex)
    for number, step in enumerate(request.steps, 1):
        if step.until and isinstance(step.until.time, str) and scenario.start is None:
            raise Refusal(f"Step {number}: This battle has no clock. Give a number of turns.")
    reader = PlanReader(Clock(scenario.start, problems, scenario.turns), places, ())
    entry = schema.Brigade.model_construct(plan=list(request.steps))
    steps = reader.plan(entry, Echelon.BRIGADE, battles.setup.forces[request.force].side, ())
    for number, until in enumerate((each.until for each in steps), 1):
        if until and until.turn is not None and until.turn <= battles.turn:
            raise Refusal(f"Step {number}: That time has passed. Give it a later one.")
    saved = tuple(SavedStep(each.posture.name.lower(), each.place, each.until) for each in steps)
    plan = StandingPlan(request.force, saved, battles.turn, request.shape, request.facing)
    if steps and _steps_over(battles, [plan])[0]:
        end = end_in_words(scenario, steps[0])
        raise Refusal(f"Step 1 would be over at once, since it lasts {end}. Give it another end.")
    return replace(plan, post=_post(battles, plan.force))


def advance(
    battles: Battles, plans: Collection[StandingPlan]
) -> tuple[list[StandingPlan], tuple[PlanNews, ...]]:
    """After a turn: the plans that go on, and word of those that have changed step."""
    going, news = [], []
    plans = [plan for plan in plans if battles.state.forces["status"][0, plan.force] != GONE]
    for plan, over in zip(plans, _steps_over(battles, plans), strict=True):
        steps, here = plan.steps[over:], _post(battles, plan.force)
        if over and here:
            news.append(PlanNews(plan.force, here, steps[0] if steps else None))
        if steps:
            post = here if over else plan.post or here
            going.append(replace(plan, steps=steps, done=plan.done + over, post=post))
    return going, tuple(news)


def _post(battles: Battles, force: int) -> Hex | None:
    record = battles.state.forces[0, force]
    return battles.setup.scenario.ground.hex(record["hex"]) if record["status"] == PRESENT else None


def _steps_over(battles: Battles, plans: Collection[StandingPlan]) -> list[int]:
    """How many of each plan. The engine tells, on a copy that has these for the scenario's."""
    if not plans:
        return []
    setup, trial = battles.setup, battles.copy()
    forces, counts = [plan.force for plan in plans], [len(plan.steps) for plan in plans]
    roster = setup.board.roster.copy()
    roster["steps"] = 0
    roster["steps"][forces], roster["first_step"][forces] = counts, np.cumsum(counts) - counts
    steps = step_rows(setup.scenario.ground, (s.step for plan in plans for s in plan.steps))
    trial.setup = replace(setup, board=setup.board._replace(roster=roster, steps=steps))
    trial.state.forces["step"], trial.state.forces["bound_by"] = 0, NONE
    trial.take_stock()
    return list(trial.state.forces["step"][0, forces].tolist())
