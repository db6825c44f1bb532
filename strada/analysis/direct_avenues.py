"""Direct avenues of approach. They depend on the deployment, so no commander is shown them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from strada.analysis.survey import Survey
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.hexgrid import Hex


@dataclass(frozen=True)
class DirectAvenue:
    origin: str
    objective: str
    hexes: tuple[Hex, ...]
    effort: float  # in hexes of open ground


def find_direct_avenues(
    ground: Ground,
    rules: RulesTable,
    origins: Sequence[tuple[str, Hex]],
    objectives: Sequence[tuple[str, Hex]],
) -> list[DirectAvenue]:
    """The easiest way for all arms from each origin to an objective, and to each from an origin."""
    if not origins or not objectives:
        return []
    survey = Survey(ground, rules)
    targets = [ground.number(at) for _, at in objectives]
    searches = [
        survey.spread(np.array([ground.number(at)]), survey.steps, survey.effort)
        for _, at in origins
    ]
    efforts = np.array([cost[targets] for cost, _, _ in searches])
    pairs = set(enumerate(efforts.argmin(axis=1).tolist()))
    pairs |= {(origin, goal) for goal, origin in enumerate(efforts.argmin(axis=0).tolist())}

    avenues = []
    for origin, goal in sorted(pairs):
        before, route = searches[origin][1], [targets[goal]]
        while before[route[-1]] >= 0:
            route.append(int(before[route[-1]]))
        if len(route) > 1:
            hexes = tuple(map(ground.hex, reversed(route)))
            effort = round(float(efforts[origin, goal]), 1)
            avenues.append(DirectAvenue(origins[origin][0], objectives[goal][0], hexes, effort))
    return avenues
