"""An evolution strategy (Salimans et al., 2017) on a network's habits.

One order's effect on a battle drowns in the noise. So each game gets habits of its own, which all
the echelon's commanders keep from first to last, and the mean moves towards those that did well.
"""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from strada.battle.decisions import CANDIDATES
from strada.players.learned.advised import ADVICE
from strada.players.learned.commander import (
    CANDIDATE_ROWS,
    CONTEXT,
    ILLEGAL,
    MASK,
    Actions,
    Floats,
)
from strada.players.learned.scorers import advised_scores, habit_scores
from strada.players.learned.torch_calls import weights_of
from strada.players.step import Step
from strada.players.stored import Weights
from strada.rules.codes import POSTURES
from strada.training.rollout.collector import Experience, RolloutCollector
from strada.training.rollout.hyperparameters import Hyperparameters

# The features that habits may come to depend on, beside the advice: each one's usual value, and
# its spread. Every weight that is tried takes signal from the others, so they are few.
_SITUATION = {
    "time_left": (0.55, 0.3),
    "attacker": (0.5, 0.5),
    "score": (0.5, 0.45),
    "army_odds": (0.4, 0.15),
    "army_will": (0.85, 0.15),
    "superior_will": (0.85, 0.2),
    "superior_place_wanted": (0.15, 0.35),
    "superior_place_odds": (0.25, 0.3),
    "superior_distance": (0.8, 0.4),
    "will": (0.85, 0.2),
    "fatigue": (0.15, 0.2),
    "disorder": (0.1, 0.2),
    "arm_cavalry": (0.15, 0.35),
    "arm_artillery": (0.1, 0.3),
    "contact": (0.35, 0.35),
    "foe_near": (0.25, 0.45),
    "foe_odds": (0.15, 0.25),
    "foe_shaken": (0.1, 0.25),
    "own_cover": (0.2, 0.3),
    "on_objective": (0.05, 0.25),
    "own_enemies_near": (0.15, 0.25),
    "own_losses_taken": (0.05, 0.2),
    "rank_nearest": (0.45, 0.4),
    "rank_freshest": (0.4, 0.4),
    "exit_worth": (0, 0.5),
}
# Noise on each kind of weight, as a share of the recipe's.
_ON_ADVICE, _ON_SITUATION, _ON_PLACE = 0.85, 0.25, 0.6
_CHANGED = "changed"
_MOST_RESCALING = 1.1  # in one update
_LEAST_SPREAD = 0.1  # or a batch whose games all end alike would take a full step


class EvolutionCollector(RolloutCollector):
    """Its rows are the step that these games propose for each of the network's ``habits``."""

    noise: dict[str, Floats] | None = None
    changed = 0  # orders, by the noise

    def act(self, step: Step) -> Actions:
        spec = self.policy.spec
        self.noise = self.noise or self._draw(games=len(step.score))
        self.buffer.decisions.append(((step.battle, step.agent), np.zeros(len(step.agent), "f4")))
        if not len(step.battle):
            return np.empty(0, np.int64)
        inputs = spec.inputs(step.context, step.candidates, step.action_mask, step.observed)
        context, candidates, mask = inputs[CONTEXT], inputs[CANDIDATE_ROWS], inputs[MASK]
        scores = advised_scores(self._mean, context, candidates, mask[:, ::POSTURES])
        situation, place = (self.noise[name][step.battle] for name in ("situation", "place"))
        usual = np.where(mask, scores.reshape(mask.shape), ILLEGAL)
        noise = habit_scores(context.take(_tried(spec.context), 1), candidates, situation, place)
        actions: Actions = (usual + noise.reshape(mask.shape)).argmax(axis=1)
        self.changed += int((actions != usual.argmax(axis=1)).sum())
        return actions

    @cached_property
    def _mean(self) -> Weights:
        return weights_of(self.module.actor)

    def finish(self) -> Experience:
        assert self.noise
        agents = np.concatenate([who[1] for who, _ in self.buffer.decisions])
        totals = np.sum(self.buffer.rewards, axis=0)[:, np.unique(agents)]
        returns = totals.sum(axis=1) / max(totals.shape[1], 1)
        fitness = (returns - returns.mean()) / (returns.std() + _LEAST_SPREAD)
        steps = {name: np.tensordot(fitness, own, 1) for name, own in self.noise.items()}
        situation = np.zeros(self.module.actor.habits["situation"].shape, np.float32)
        situation[_tried(self.policy.spec.context)] = steps["situation"]
        steps |= {"situation": situation, _CHANGED: np.array(self.changed)}
        return Experience(steps, len(agents), totals.size, float(totals.sum()))

    def _draw(self, games: int) -> dict[str, Floats]:
        """Each game of the first half has its opposite in the second."""

        def mirrored(*shape: int) -> Floats:
            half = self.rng.standard_normal((-(-games // 2), *shape), np.float32)
            return np.concatenate([half, -half])[:games] * np.float32(self.settings.habit_noise)

        habits, (usual, spread) = self.module.actor.habits, np.array([*_SITUATION.values()]).T
        situation = mirrored(len(ADVICE) + len(_SITUATION), habits["situation"].shape[1])
        situation[:, : len(ADVICE)] *= _ON_ADVICE
        situation[:, len(ADVICE) :] *= (_ON_SITUATION / spread)[:, None]
        # One advised candidate is always 1, so its weights make up for the usual values.
        situation[:, :CANDIDATES] -= (usual @ situation[:, len(ADVICE) :])[:, None]
        return {"situation": situation, "place": _ON_PLACE * mirrored(*habits["place"].shape)}


def evolved(
    weights: Weights, batches: Sequence[Experience], games: int, settings: Hyperparameters
) -> Weights:
    """After one update."""
    moved = dict(weights)
    for name in ("situation", "place"):
        step = sum(batch.rows[name] for batch in batches) * (settings.habit_rate / games)
        moved[f"habits.{name}"] = (weights[f"habits.{name}"] + step).astype(np.float32)
    if settings.habit_changes is None:
        return moved
    orders = max(sum(batch.decisions for batch in batches), 1)
    changed = sum(int(batch.rows[_CHANGED]) for batch in batches) / orders
    factor = (changed / settings.habit_changes) ** 0.25
    return rescaled(moved, min(max(factor, 1 / _MOST_RESCALING), _MOST_RESCALING))


def rescaled(weights: Weights, factor: float) -> Weights:
    """Every score times ``factor``, which changes no best order, but only the noise's effect.

    The quickest way for habits to do better under noise is to grow until it changes nothing, and
    then they learn no more. This undoes that, much as Plappert et al. (2018) adapt their noise.
    """
    trust = np.zeros_like(weights["habits.situation"])
    trust[:CANDIDATES, POSTURES] = 1
    trust[CANDIDATES : CANDIDATES + POSTURES, :POSTURES] = np.eye(POSTURES)
    linear = ("habits.place", "wants.weight", "wants.bias")
    situation = (weights["habits.situation"] + trust) * factor - trust
    return {**weights, "habits.situation": situation, **{n: weights[n] * factor for n in linear}}


@cache
def _tried(context: tuple[str, ...]) -> Actions:
    return np.array([context.index(name) for name in (*ADVICE, *_SITUATION)])
