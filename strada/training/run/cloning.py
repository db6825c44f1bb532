"""Behaviour cloning with DAgger: starting an echelon as a copy of the script.

In the first round the teacher plays, and in later ones the clone does, so that it learns to mend
its own mistakes. In all of them some orders, at its echelon and above, are replaced by random ones.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from strada.envs.battle_mix import setup_of
from strada.players.learned.commander import MASK
from strada.players.learned.player import Commanders
from strada.players.player import Player
from strada.rules.terms import Echelon
from strada.training.rllib.optimizer import Soap
from strada.training.rollout.collector import (
    LABELS,
    LOGITS,
    OBSERVATION,
    VALUE_TARGETS,
    DaggerSettings,
    RolloutTask,
    TrainablePolicy,
)
from strada.training.rollout.matchups import Matchup
from strada.training.rollout.rows import Rows, joined
from strada.training.rollout.sequences import POSITION, shuffled_order
from strada.training.run.clock import TimeBudget
from strada.training.run.recipe import Clone

ROUNDS = 3

_RANDOM_ACTION_RATES = (0.1, 0.02, 0.3, 0.05, 0.0, 0.1, 1.0, 0.05)  # batch by batch
_COLUMNS = (*OBSERVATION, POSITION, LABELS, VALUE_TARGETS)
_TURNS_PER_ORDER = (3, 2, 2, 1)
_MINIBATCH, _LEARNING_RATE = 256, 0.006


def dagger_tasks(
    matchups: Sequence[Matchup],
    frozen: Commanders,
    policy: TrainablePolicy,
    teacher: Player,
    clone: Clone,
    round_: int,
) -> list[RolloutTask]:
    tasks, echelon, rates = [], policy.spec.echelon, _RANDOM_ACTION_RATES
    for index, matchup in enumerate(matchups):
        explore = clone.rows / clone.games / _orders_per_game(matchup, echelon)
        rate = rates[(round_ * len(matchups) + index) // 2 % len(rates)]
        policies = {echelon: policy.changed(explore=explore, gae_lambda=1)}
        dagger = DaggerSettings(teacher, round_ == 0, rate)
        tasks.append(RolloutTask(matchup, frozen, policies, dagger))
    return tasks


class BehaviourCloning:
    """Fits a module to labelled rows, and its critic to their returns, in plain torch."""

    def __init__(self, module: Any, clone: Clone, rng: np.random.Generator) -> None:
        self.module, self.clone, self.rng = module, clone, rng
        self.optimizer = Soap(module.parameters())
        self.rows: Rows = {}  # of all the rounds so far
        self.agreement = 0.0

    def fit(self, fresh: Rows, round_: int, budget: TimeBudget) -> bool:
        """Whether it finished in time."""
        held_out = len(fresh[LABELS]) // 20 if round_ == ROUNDS - 1 else 0
        order = shuffled_order(fresh, self.rng)
        added = _picked(fresh, order[held_out:])
        rows = self.rows = joined([self.rows, added]) if self.rows else added
        count = len(rows[LABELS])
        steps = self.clone.epochs * -(-count // _MINIBATCH)
        picks = np.concatenate([shuffled_order(rows, self.rng) for _ in range(self.clone.epochs)])
        for step, pick in enumerate(np.array_split(picks, steps) if steps else []):
            if budget.pressure == 1:
                return False
            fall = 1 - step / steps if round_ == ROUNDS - 1 else 1 - 0.7 * step / steps
            self._step(_tensors(rows, pick), _LEARNING_RATE * min(fall, (step + 1) / 20))
        if held_out:
            self.agreement = self._agreement(_tensors(fresh, order[:held_out]))
        return True

    def _step(self, batch: dict[str, Tensor], rate: float) -> None:
        log_probabilities = self.module.forward_train(batch)[LOGITS].log_softmax(dim=1)
        of_label = log_probabilities.gather(1, batch[LABELS][:, None])[:, 0]
        # A little weight on every legal order keeps the clone willing to explore.
        legal = batch[MASK]
        any_legal = torch.where(legal, log_probabilities, 0).sum(dim=1) / legal.sum(dim=1)
        error = self.module.compute_values(batch) - batch[VALUE_TARGETS]
        loss = (error.square() - torch.lerp(of_label, any_legal, self.clone.smoothing)).mean()
        self.optimizer.param_groups[0]["lr"] = rate
        self.optimizer.zero_grad()
        loss.backward()
        self.optimizer.step()

    def _agreement(self, batch: dict[str, Tensor]) -> float:
        logits = self.module.forward_inference(batch)[LOGITS]
        return float((logits.argmax(dim=1) == batch[LABELS]).float().mean())


def _picked(rows: Rows, pick: Any) -> Rows:
    return {name: rows[name][pick] for name in _COLUMNS if name in rows}


def _tensors(rows: Rows, pick: Any) -> dict[str, Tensor]:
    return {name: torch.from_numpy(column) for name, column in _picked(rows, pick).items()}


def _orders_per_game(matchup: Matchup, echelon: Echelon) -> float:
    setup = setup_of(matchup.battle)
    recipients = len(setup.recipients(echelon, matchup.side))
    return recipients * setup.scenario.turns / _TURNS_PER_ORDER[echelon]
