"""What the predictor knows of a battle: the ground, the objectives and who can reach them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from strada.battle.board import distances
from strada.battle.setup import Setup
from strada.hexmap.costs import BARRED, Gait
from strada.lab.advice.known_types import KNOWN_TYPES, nearest_known
from strada.rules.codes import BRIGADE, CORPS
from strada.rules.terms import ATTACKER, DEFENDER

# A stored predictor names the features that it was trained on. Others need another name.
FEATURES = "reach-1"

Floats = NDArray[np.floating[Any]]

_SIDES = (ATTACKER, DEFENDER)
_CLOSE, _NEAR = 1.5, 4.0  # turns of marching


class BattleFeatures(NamedTuple):
    """Several battles stack along a new first axis, padded with objectives worth nothing."""

    troops: Any  # [objective, side, reach, kind]: men, by type and by low or high quality
    sites: Any  # [objective, feature]
    points: Any  # [objective]
    armies: Any  # [side]: the score that its destruction would give the other


class GroundFeatures:
    """The ground's part, which is worked out once however many armies are tried on it."""

    def __init__(self, setup: Setup) -> None:
        board, ground = setup.board, setup.scenario.ground
        hexes, goals = board.hexes, board.objectives["hex"]
        self.marches = _marches(setup)
        self.straight = distances(hexes, goals[:, None], np.arange(len(hexes))).astype(float)
        self.points = points = np.array([each.worth or 1e-6 for each in setup.scenario.objectives])
        share = points / points.sum()
        holders = np.array([objective.holder for objective in setup.scenario.objectives])
        around, between = _fading(self.straight, 1.5), self.marches[:, goals]
        narrows = [ground.number(at) for each in setup.analysis.chokepoints for at in each]
        self.sites = [
            share,
            points / points.max(),
            holders == ATTACKER,
            holders == DEFENDER,
            hexes["cover"][goals],
            hexes["hexside_cover"][goals].mean(axis=1) / 100,
            around @ hexes["cover"],
            around @ hexes["open"],
            np.tanh((hexes["level"][goals] - _fading(self.straight, 4) @ hexes["level"]) / 2),
            hexes["outlook"][goals],
            np.exp(-between / _CLOSE) @ share,
            np.exp(-between / _NEAR) @ share,
            np.exp(-self.marches[:, narrows].min(axis=1, initial=np.inf) / _CLOSE),
            np.log1p(len(setup.analysis.chokepoints)),
            np.log(len(goals)),
            np.log(setup.scenario.turns),
        ]

    def describe(self, setup: Setup) -> BattleFeatures:
        """``setup`` is on this ground, with any armies."""
        board, turns = setup.board, setup.scenario.turns
        units = board.roster[setup.units]
        at = setup.before_deployment.forces["hex"][0, setup.units]
        fatigue = setup.before_deployment.forces["fatigue"][0, setup.units]
        due = self.marches[:, at] + units["arrives"]  # [objective, unit]
        reach = np.stack(
            [np.clip(1 - due / turns, 0, 1), np.exp(-due / _NEAR), np.exp(-due / _CLOSE)], axis=1
        )
        fine = (units["quality"] - 1) / 5
        rules = setup.scenario.rules
        known = [KNOWN_TYPES.index(nearest_known(rules, kind)) for kind in rules["types"]]
        men = np.eye(len(KNOWN_TYPES))[known][units["type"]] * units["men"][:, None]
        kinds = np.hstack([men * (1 - fine)[:, None], men * fine[:, None]])
        worth = units["men"] * board.types["points"][units["type"]]

        sites, troops, armies = list(self.sites), [], []
        for side in _SIDES:
            own = units["side"] == side
            power = units["power"][own] + 1e-6
            weights = power / power.sum()
            march, straight = (
                self.marches[:, at[own]] @ weights,
                self.straight[:, at[own]] @ weights,
            )
            formations = board.roster[board.roster["side"] == side]
            troops.append(reach[..., own] @ kinds[own])
            armies.append(worth[own].sum())
            sites += [
                np.log1p(due[:, own] @ weights),
                np.log1p(due[:, own].min(axis=1)),
                np.log((march + 0.5) / (straight / 5 + 0.5)),  # how far round the ground makes it
                (units["arrives"][own] / turns).clip(max=1) @ weights,
                fatigue[own] @ weights / 900,
                formations["quality"][formations["level"] <= BRIGADE].mean(),
                np.log((formations["level"] == CORPS).sum()),
            ]
        sites.append(np.log(units["men"].sum()))
        return BattleFeatures(
            np.stack(troops, axis=1).astype(np.float32),
            np.column_stack(np.broadcast_arrays(*sites)).astype(np.float32),
            self.points.astype(np.float32),
            np.array(armies, np.float32),
        )


def stacked(battles: list[BattleFeatures]) -> BattleFeatures:
    most = max(len(battle.points) for battle in battles)
    rows = [np.arange(most) % len(battle.points) for battle in battles]
    return BattleFeatures(
        np.stack([battle.troops[row] for battle, row in zip(battles, rows, strict=True)]),
        np.stack([battle.sites[row] for battle, row in zip(battles, rows, strict=True)]),
        np.stack([np.pad(battle.points, (0, most - len(battle.points))) for battle in battles]),
        np.stack([battle.armies for battle in battles]),
    )


def score_scale(battles: BattleFeatures) -> Any:
    """The scale of a battle's scores: its objectives, and about a third of one army."""
    return battles.points.sum(-1) + battles.armies.sum(-1) / 6


def _marches(setup: Setup) -> Floats:
    """The turns that a column takes from each hex to each objective, up to the whole battle's."""
    hexes, scenario = setup.board.hexes, setup.scenario
    costs = hexes["cost"][:, Gait.COLUMN]
    origin, direction = np.nonzero(costs != BARRED)
    steps = costs[origin, direction].astype(float), (hexes["next"][origin, direction], origin)
    backwards = csr_array(steps, shape=(len(hexes), len(hexes)))
    points = dijkstra(backwards, indices=setup.board.objectives["hex"])
    allowance = setup.board.frames["foot_allowance"][0]
    return np.asarray(np.minimum(points / allowance, scenario.turns))


def _fading(away: Floats, hexes: float) -> Floats:
    weights = np.exp(-away / hexes)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
