"""Covered avenues of approach: ways to march up to an objective unseen."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from strada.analysis.model import Avenue
from strada.analysis.survey import Mask, Numbers, Survey, Values
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.sight import Views

# In hexes from the objective.
_WATCHERS = 2  # its defenders stand this close
_END = 5  # beyond musketry, and one turn's march from the assault
_NEAREST_START, _FARTHEST_START = 12, 15
_WIDEST = 20

_HIDDEN = 0.15  # a hex is hidden if no more than this share of the watchers see it
_EXPOSURE_COST = 4.0  # what a hex in full view costs over a hidden one, in hexes of open ground
_GUARDED_COST = 6.0  # likewise, for a hex among the watchers of another objective
_LEAST_CONCEALMENT = 0.3
_MOST_EFFORT = 2.2  # times that of a straight march over open ground
_LEAST_ANGLE = math.radians(55)  # between the starts of two avenues


def find_covered_avenues(
    ground: Ground, rules: RulesTable, views: Views, objectives: Sequence[int]
) -> tuple[Avenue, ...]:
    """``objectives`` are hex numbers."""
    survey = Survey(ground, rules)
    # The search runs outwards, so each step is priced as it would be marched, inwards.
    inwards = survey.effort[survey.beyond, (np.arange(6) + 3) % 6]
    guarded = survey.spread(np.array(objectives, np.int64), survey.on_map)[0] <= _WATCHERS
    return tuple(
        avenue for goal in objectives for avenue in _avenues(survey, views, inwards, guarded, goal)
    )


def _avenues(
    survey: Survey, views: Views, inwards: Values, guarded: Mask, goal: int
) -> Iterator[Avenue]:
    away = survey.distances(goal)
    exposure = _exposure(survey, views, away)
    # The last stretch is the assault, which is seen in any case and needs only infantry.
    steps = survey.all_arms_steps & survey.within(away <= _WIDEST)
    steps |= survey.steps & survey.within(away <= _END)
    # Any objective may be the enemy's, so the way to one keeps clear of the others.
    penalty = (_EXPOSURE_COST * np.sqrt(exposure) + _GUARDED_COST * guarded) * (away >= _END)
    cost, towards, _ = survey.spread(np.array([goal]), steps, inwards + penalty[survey.beyond])

    starts = np.flatnonzero((away >= _NEAREST_START) & (away <= _FARTHEST_START) & (cost < np.inf))
    starts = starts[np.argsort((cost / np.maximum(away, 1))[starts].round(6), kind="stable")]
    angles = np.arctan2(survey.y[starts] - survey.y[goal], survey.x[starts] - survey.x[goal])
    free = np.ones(len(starts), bool)
    taken: set[int] = set()
    for index, start in enumerate(starts.tolist()):
        if not free[index]:
            continue
        route = [start]
        while away[route[-1]] > _END:
            route.append(int(towards[route[-1]]))
        if 3 * len(taken.intersection(route)) > len(route):
            continue
        concealment = float(np.mean(exposure[route] <= _HIDDEN))
        marched = survey.beyond[route[:-1]] == np.array(route[1:])[:, None]
        effort = float(survey.effort[route[:-1]][marched].sum())
        if concealment >= _LEAST_CONCEALMENT and effort <= _MOST_EFFORT * (away[start] - _END):
            free &= np.cos(angles - angles[index]) < math.cos(_LEAST_ANGLE)
            taken.update(route, survey.beyond[route].ravel().tolist())
            hexes = tuple(map(survey.ground.hex, route))
            yield Avenue(hexes, survey.ground.hex(goal), round(concealment, 2), round(effort, 1))


def _exposure(survey: Survey, views: Views, away: Numbers) -> Values:
    """For each hex, the share of the ground about the objective that sees it."""
    watchers = np.flatnonzero((away <= _WATCHERS) & survey.passable | (away == 0))
    near = np.flatnonzero(away <= _WIDEST)
    seen = survey.sees(views, watchers[:, None], near[None, :])
    exposure = np.zeros(survey.size)
    exposure[near] = seen.mean(axis=0)
    return exposure
