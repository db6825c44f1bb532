"""Starting an echelon as a copy of the script, from more positions than its own games reach.

In the first round the teacher plays, and in later ones the clone does, so that it learns to mend
its own mistakes. In all of them some orders, at its echelon and above, are replaced by random ones.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from ray.rllib.core.columns import Columns
from torch import Tensor

from strada.players.learned.player import Commanders
from strada.players.scripted import BuiltIn
from strada.rules.terms import Echelon
from strada.training.clock import Allowance
from strada.training.fixtures import Fixture, setup_of
from strada.training.module import CANDIDATE_ROWS, CONTEXT, LABELS, MASK, TRUTH
from strada.training.notebook import Pupil, Rows, Tuition, joined
from strada.training.optimizer import Soap
from strada.training.recipe import Clone
from strada.training.sampler import Exercise

ROUNDS = 3
STRAYS = (0.1, 0.02, 0.3, 0.05, 0.0, 0.1, 1.0, 0.05)  # the share of random orders, batch by batch

_COLUMNS = (CONTEXT, CANDIDATE_ROWS, MASK, TRUTH, LABELS, Columns.VALUE_TARGETS)
_TURNS_PER_ORDER = (3, 2, 2, 1)
_MINIBATCH, _LEARNING_RATE = 256, 0.006


def tuition(
    fixtures: Sequence[Fixture],
    team: Commanders,
    pupil: Pupil,
    teacher: BuiltIn,
    clone: Clone,
    round_: int,
) -> list[Exercise]:
    exercises = []
    for index, fixture in enumerate(fixtures):
        echelon = pupil.blueprint.echelon
        explore = clone.rows / clone.games / _orders_per_game(fixture, echelon)
        learning = pupil.learning.model_copy(update={"explore": explore, "gae_lambda": 1})
        stray = STRAYS[(round_ * len(fixtures) + index) // 2 % len(STRAYS)]
        pupils = {echelon: replace(pupil, learning=learning)}
        exercises.append(Exercise(fixture, team, pupils, Tuition(teacher, round_ == 0, stray)))
    return exercises


class Copyist:
    """Fits a module to labelled rows, and its critic to their returns, in plain torch."""

    def __init__(self, module: Any, clone: Clone, dice: np.random.Generator) -> None:
        self.module, self.clone, self.dice = module, clone, dice
        self.optimizer = Soap(module.parameters())
        self.rows: list[Rows] = []
        self.agreement = 0.0

    def study(self, fresh: Rows, round_: int, allowance: Allowance) -> bool:
        """Whether it finished in time."""
        held_out = len(fresh[LABELS]) // 20 if round_ == ROUNDS - 1 else 0
        order = self.dice.permutation(len(fresh[LABELS]))
        self.rows = [
            joined([*self.rows, {name: fresh[name][order[held_out:]] for name in _COLUMNS}])
        ]
        (rows,) = self.rows
        count = len(rows[LABELS])
        steps = self.clone.epochs * -(-count // _MINIBATCH)
        picks = np.concatenate([self.dice.permutation(count) for _ in range(self.clone.epochs)])
        for step, pick in enumerate(np.array_split(picks, steps) if steps else []):
            if allowance.pressure == 1:
                return False
            fall = 1 - step / steps if round_ == ROUNDS - 1 else 1 - 0.7 * step / steps
            self._step(_tensors(rows, pick), _LEARNING_RATE * min(fall, (step + 1) / 20))
        if held_out:
            self.agreement = self._agreement(_tensors(fresh, order[:held_out]))
        return True

    def _step(self, batch: dict[str, Tensor], rate: float) -> None:
        chances = self.module.forward_train(batch)[Columns.ACTION_DIST_INPUTS].log_softmax(dim=1)
        taught = chances.gather(1, batch[LABELS][:, None])[:, 0]
        # A little weight on every legal order keeps the clone willing to explore.
        any_legal = torch.where(batch[MASK], chances, 0).sum(dim=1) / batch[MASK].sum(dim=1)
        error = self.module.compute_values(batch) - batch[Columns.VALUE_TARGETS]
        loss = (error.square() - torch.lerp(taught, any_legal, self.clone.smoothing)).mean()
        self.optimizer.param_groups[0]["lr"] = rate
        self.optimizer.zero_grad()
        loss.backward()
        self.optimizer.step()

    def _agreement(self, batch: dict[str, Tensor]) -> float:
        logits = self.module.forward_inference(batch)[Columns.ACTION_DIST_INPUTS]
        return float((logits.argmax(dim=1) == batch[LABELS]).float().mean())


def _tensors(rows: Rows, pick: Any) -> dict[str, Tensor]:
    return {name: torch.from_numpy(rows[name][pick]) for name in _COLUMNS}


def _orders_per_game(fixture: Fixture, echelon: Echelon) -> float:
    setup = setup_of(fixture.battle)
    recipients = len(setup.recipients(echelon, fixture.side))
    return recipients * setup.scenario.turns / _TURNS_PER_ORDER[echelon]
