"""Every reward that an environment or a recipe may name, and weighted sums of them.

One battalion's order hardly shows in the score, so the other rewards are for a recipient's own part
of the battle. They are far less noisy, but each can be gamed alone, so recipes mix them.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.battle.battles import Battles
from strada.battle.board import distances
from strada.battle.setup import Setup
from strada.envs.options import weighted
from strada.errors import StradaError
from strada.rules.codes import ATTACK, CORPS, PRESENT, ROUTED, UNIT, WAIT
from strada.rules.records import Records
from strada.rules.terms import ATTACKER
from strada.scenario.problems import keyword, quoted, suggestion

# From the battles before and after a turn, and a side, to (battles,) or (battles, forces).
Reward = Callable[[Battles, Battles, int], ArrayLike]

_TURNS_MARCH = 5  # hexes
_AT_THE_PLACE = 2  # hexes
_SECTOR = np.array([999, 999, 12, 8, 5])  # by level: hexes at which an objective counts a third
_THREAT = 4  # hexes from the enemy


def score(before: Battles, after: Battles, side: int) -> ArrayLike:
    gained = (after.score - before.score) / after.setup.board.frames["points"][0]
    return np.asarray(gained if side == ATTACKER else -gained)


def will(before: Battles, after: Battles, side: int) -> ArrayLike:
    """The change in the army's will to fight, less that in the enemy's.

    It says much of how a battle will end, and with less noise than the score.
    """
    change = after.state.forces["will"][:, :2] - before.state.forces["will"][:, :2]
    return np.asarray(change[:, side] - change[:, 1 - side])


def objectives(before: Battles, after: Battles, side: int) -> ArrayLike:
    """Those that the recipient's own men took, less those that they lost."""
    return np.asarray(after.state.forces["captured"] / after.setup.board.frames["points"][0])


def order(before: Battles, after: Battles, side: int) -> ArrayLike:
    """Progress in the superior's order; a corps, whose superior has none, is judged on its own.

    An attack gains by closing and by standing on the place, a defence by being near a place
    that the enemy is not on, and a wait by recovering.
    """
    setup = after.setup
    roster, hexes, turns = setup.board.roster, setup.board.hexes, setup.scenario.turns
    old, new = before.state.forces, after.state.forces
    giver = np.where(roster["level"] <= CORPS, np.arange(len(roster)), roster["parent"])
    posture, place = old["posture"][:, giver], old["place"][:, giver]
    away = distances(hexes, new["hex"], place)
    closed = (distances(hexes, old["hex"], place) - away) / _TURNS_MARCH

    occupier = np.full((len(new), len(hexes)), -1, np.int8)
    battle, unit = np.nonzero((new["status"] == PRESENT) & (roster["level"] == UNIT))
    occupier[battle, new["hex"][battle, unit]] = roster["side"][unit]
    on_place = np.take_along_axis(occupier, place, axis=1)
    near = away <= _AT_THE_PLACE
    taken, lost = on_place == roster["side"], on_place == 1 - roster["side"]

    rules = setup.scenario.rules["fatigue"]
    rested = (old["fatigue"] - new["fatigue"]) / max(rules["waiting_rest"], 1)
    recovered = (rested + old["disorder"] - new["disorder"]).clip(-1, 1)
    progress = np.where(
        posture <= ATTACK,
        closed + (near & taken),
        np.where(posture == WAIT, recovered, closed + (near & ~lost) - lost),
    )
    return np.asarray(progress * ((old["status"] == PRESENT) & (new["status"] == PRESENT)) / turns)


def exchange(before: Battles, after: Battles, side: int) -> ArrayLike:
    """The losses that the recipient dealt, less those that it took."""
    forces = after.state.forces
    return np.asarray((forces["dealt"] - forces["taken"]) / _worth_in_points(after.setup))


def damage(before: Battles, after: Battles, side: int) -> ArrayLike:
    """The losses that it dealt. On the exchange alone, troops learn to shun a fight."""
    return np.asarray(after.state.forces["dealt"] / _worth_in_points(after.setup))


def comrades(before: Battles, after: Battles, side: int) -> ArrayLike:
    """Its superior's exchange, so that leaving the fire to a neighbour gains it nothing."""
    return np.asarray(exchange(before, after, side))[:, after.setup.board.roster["parent"]]


def garrison(before: Battles, after: Battles, side: int) -> ArrayLike:
    """Each turn, an objective's share of the points, split among those who stand on it in a fight.

    Holding one costs men now and pays only at the end.
    """
    roster, forces = after.setup.board.roster, after.state.forces
    can_hold = (forces["status"] == PRESENT) & (forces["cohesion"] != ROUTED)
    can_hold &= roster["holds_ground"]
    on_it = can_hold[..., None] & (forces["hex"][..., None] == after.setup.board.objectives["hex"])
    wanted = before.state.flags["holder"] != side
    contested = (forces["range"] <= _THREAT)[..., None] | wanted[:, None]
    each = before.stakes / on_it.sum(axis=1).clip(1)
    reward = ((on_it & contested) * each[:, None]).sum(axis=2, dtype=np.float32)
    _sum_upwards(reward.T, roster)
    return np.asarray(reward)


def sector(before: Battles, after: Battles, side: int) -> ArrayLike:
    """Objectives that changed hands, by how near they lie to the place that its superior was given.

    Measured from where it stands, the recipient would gain by running from one about to fall.
    """

    def held(battles: Battles) -> NDArray[np.float64]:
        holder = battles.state.flags["holder"]
        return np.asarray(0.5 * (holder == side) - 0.5 * (holder == 1 - side))

    board, gains = after.setup.board, (held(after) - held(before)) * before.stakes
    reward, changed = np.zeros(after.state.forces.shape, np.float32), gains.any(axis=1)
    places = before.state.forces["place"][changed][:, board.roster["parent"]]
    away = distances(board.hexes, places[..., None], board.objectives["hex"])
    nearness = np.exp(-np.square(away / _SECTOR[board.roster["level"], None]))
    reward[changed] = (nearness * gains[changed, None]).sum(axis=2)
    return reward


def _worth_in_points(setup: Setup) -> NDArray[np.float64]:
    roster = setup.board.roster
    worth = np.zeros(len(roster))
    worth[setup.units] = (roster["men"] * setup.board.types["points"][roster["type"]])[setup.units]
    _sum_upwards(worth, roster)
    return np.maximum(worth, 1e-6)


def _sum_upwards(by_force: NDArray[np.floating], roster: Records) -> None:
    """Adds to each formation's row those of its subordinates, in place."""
    for level in range(UNIT, 0, -1):
        members = roster["level"] == level
        np.add.at(by_force, roster["parent"][members], by_force[members])


_BUILT_IN: dict[str, Reward] = {
    each.__name__: each
    for each in (score, will, objectives, order, exchange, damage, comrades, garrison, sector)
}
REWARDS = dict(_BUILT_IN)


def register_reward(name: str, reward: Reward) -> None:
    """Lets a recipe or an environment give ``reward`` a weight beside the built-in ones."""
    if keyword(name) in _BUILT_IN:
        raise StradaError(f"'{name}' is a built-in reward. Register yours under another name.")
    REWARDS[keyword(name)] = reward


@dataclass(frozen=True)
class RewardMix:
    """It carries the user's functions, so that a remote runner need not register them."""

    terms: tuple[tuple[str, float, Reward], ...]  # name, weight and function

    @classmethod
    def of(cls, reward: object) -> "RewardMix":
        if isinstance(reward, RewardMix):
            return reward
        weights = weighted(reward)
        advice = (
            f"Give weights to some of {', '.join(REWARDS)}, as in {{'score': 1, 'order': 0.2}}."
        )
        if not (
            isinstance(weights, Mapping) and weights and all(map(_is_weight, weights.values()))
        ):
            raise StradaError(f"Cannot use the reward {reward!r}. {advice}")
        for name in map(str, weights):
            if keyword(name) not in REWARDS:
                hint = suggestion(name, REWARDS)
                hint = f"{hint} {advice}" if hint.endswith("?") else advice
                raise StradaError(f"{quoted(name)} is not a reward. {hint}")
        return cls(tuple((name, w, REWARDS[keyword(name)]) for name, w in weights.items()))


def turn_rewards(
    mixes: Sequence[RewardMix], before: Battles, after: Battles, side: int
) -> list[NDArray[np.float32]]:
    """For each mix, by battle and force. A reward that several share is computed once."""
    shape, amounts = after.state.forces.shape, {}
    for name, reward in {name: reward for mix in mixes for name, _, reward in mix.terms}.items():
        amount = np.asarray(reward(before, after, side), np.float32)
        if amount.shape not in (shape, shape[:1]):
            raise StradaError(
                f"The reward '{name}' should be shaped (battles,) or (battles, forces), here "
                f"{shape[:1]} or {shape}. What it gave is shaped {amount.shape}."
            )
        if not np.isfinite(amount).all():
            raise StradaError(f"The reward '{name}' gave NaN or infinity. Keep it finite.")
        amounts[name] = amount.reshape(len(after), -1)
    nothing = np.zeros(shape, np.float32)
    return [sum((np.float32(w) * amounts[name] for name, w, _ in m.terms), nothing) for m in mixes]


def _is_weight(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)
