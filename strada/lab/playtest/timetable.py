"""A fixed plan, in words."""

from collections.abc import Iterator

import numpy as np

from strada.battle.setup import Setup
from strada.players.plan_search import Plan
from strada.render.plans import plan_of
from strada.rules.terms import Echelon, Posture
from strada.scenario.wording import with_time

_VERBS = {
    Posture.EXTREME_ATTACK: "storms",
    Posture.ATTACK: "attacks",
    Posture.WAIT: "waits at",
    Posture.DEFEND: "defends",
    Posture.EXTREME_DEFEND: "holds to the last",
}


def timetable(setup: Setup, side: int, plan: Plan) -> Iterator[str]:
    """A line for each turn on which orders change."""
    ground, corps = setup.scenario.ground, setup.recipients(Echelon.ARMY, side)
    places = {each.hex: each.name for each in setup.analysis.locations[-1]}
    standing = np.full_like(plan.orders[0], -1)
    # Of two phases that begin together, the later is the one followed.
    for turn, orders in dict(zip(plan.turns.tolist(), plan.orders, strict=True)).items():
        told = []
        for number in np.flatnonzero((orders != standing).any(axis=1)):
            posture, at = Posture(orders[number, 0]), ground.hex(orders[number, 1])
            name = setup.forces[corps[number]].name
            steps = plan_of(setup.forces, corps[number])
            if not steps or steps[-1].until:
                when = " once its plan has ended" * bool(steps)
                told.append(f"{name} {_VERBS[posture]} {places.get(at, list(at))}{when}")
        standing = orders
        if told:
            yield f"{with_time(setup.scenario, f'Turn {turn + 1}', turn)}: {'; '.join(told)}."
