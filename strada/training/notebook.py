"""Giving a learning echelon's orders in a batch of games, and keeping rows to learn from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from ray.rllib.core.columns import Columns

from strada.battle.battles import Battles
from strada.battle.decisions import CRITIC_FEATURES
from strada.players.learned.commander import ROWS_AT_ONCE, Actions, Blueprint, Floats, draw
from strada.players.scripted import SCRIPTED, BuiltIn
from strada.training.ledger import Credit, Ledger
from strada.training.module import CANDIDATE_ROWS, CONTEXT, LABELS, MASK, TRUTH
from strada.training.recipe import Learning
from strada.training.rewards import Mix

Rows = dict[str, NDArray[Any]]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Pupil:
    """An echelon that is learning. It explores, and is recorded, in a share of its decisions."""

    blueprint: Blueprint
    mix: Mix
    learning: Learning
    otherwise_best: bool  # in the rest it takes its best order, or else samples as well


@dataclass(frozen=True)
class Experience:
    rows: Rows
    decisions: int
    recipients: int
    pay: float  # summed over the recipients


@dataclass(frozen=True)
class Tuition:
    """For cloning: a teacher labels each decision, and a share of the orders go astray."""

    teacher: BuiltIn
    teacher_plays: bool
    stray: float


class Notebook:
    """That of a policy, which explores by sampling its own outputs."""

    def __init__(
        self, pupil: Pupil, module: Any, dice: np.random.Generator, tuition: Tuition | None
    ) -> None:
        self.pupil, self.module, self.dice, self.tuition = pupil, module, dice, tuition
        self.ledger = Ledger(pupil.learning.discount, pupil.learning.gae_lambda)
        self.turns: list[Rows] = []
        self.recorded: list[Flags] = []

    def command(self, battles: Battles, side: int, truth: Callable[[], Floats]) -> None:
        blueprint = self.pupil.blueprint
        decisions = blueprint.ask(battles, side)
        context, candidates = blueprint.observe(decisions)
        rows: Rows = {CONTEXT: context, CANDIDATE_ROWS: candidates, MASK: blueprint.mask(decisions)}
        nobody = np.empty((0, len(CRITIC_FEATURES)), np.float32)
        rows[TRUTH] = truth()[decisions.battle] if len(decisions) else nobody
        logits, values = self._consider(rows)
        recorded = self.dice.random(len(values)) < self.pupil.learning.explore
        actions = self.choose(logits, rows[MASK], recorded)
        if self.tuition or self.pupil.learning.imitation:
            teacher = self.tuition.teacher if self.tuition else SCRIPTED
            rows[LABELS] = battles.advice(decisions, teacher.doctrine)
        if self.tuition:
            meant = rows[LABELS] if self.tuition.teacher_plays else actions
            actions = astray(meant, rows[MASK], self.tuition.stray, self.dice)
        battles.give(decisions, blueprint.orders[actions])

        rows |= {Columns.ACTIONS: actions, Columns.ACTION_DIST_INPUTS: logits}
        self.turns.append(self.worth_keeping(rows, recorded))
        self.recorded.append(recorded)
        self.ledger.orders.append(
            ((decisions.battle, decisions.force), self.expected(rows, values))
        )

    def close(self) -> Experience:
        credit, recorded = self.ledger.settle(), np.concatenate(self.recorded)
        pay = float(credit.rewards.sum(dtype=np.float64))
        return Experience(self.rows(credit, recorded), len(recorded), int(credit.first.sum()), pay)

    def choose(self, logits: Floats, mask: Flags, recorded: Flags) -> Actions:
        exploring = recorded if self.pupil.otherwise_best else slice(None)
        actions: Actions = logits.argmax(axis=1)
        actions[exploring] = draw(logits[exploring], self.dice.random(len(logits))[exploring])
        return actions

    def expected(self, rows: Rows, critics: Floats) -> Floats:
        """The pay to come after each order, from which earlier orders are judged."""
        return critics

    def worth_keeping(self, rows: Rows, recorded: Flags) -> Rows:
        return {name: column[recorded] for name, column in rows.items()}

    def rows(self, credit: Credit, recorded: Flags) -> Rows:
        rows = joined(self.turns)
        chances = torch.from_numpy(rows[Columns.ACTION_DIST_INPUTS]).log_softmax(dim=1).numpy()
        rows[Columns.ACTION_LOGP] = chances[np.arange(len(chances)), rows[Columns.ACTIONS]]
        rows[Columns.REWARDS] = credit.rewards[recorded]
        rows[Columns.ADVANTAGES] = (credit.advantages - credit.usual)[recorded]
        rows[Columns.VALUE_TARGETS] = credit.value_targets[recorded]
        return rows

    def _consider(self, rows: Rows) -> tuple[Floats, Floats]:
        logits, values = [], []
        with torch.inference_mode():
            for start in range(0, max(len(rows[MASK]), 1), ROWS_AT_ONCE):
                part = {
                    k: torch.from_numpy(v[start : start + ROWS_AT_ONCE]) for k, v in rows.items()
                }
                logits.append(self.module.forward_exploration(part)[Columns.ACTION_DIST_INPUTS])
                values.append(self.module.compute_values(part))
            return torch.cat(logits).numpy(), torch.cat(values).numpy()


class GreedyNotebook(Notebook):
    """That of a learner of action values, which explores by giving some orders at random."""

    def choose(self, logits: Floats, mask: Flags, recorded: Flags) -> Actions:
        chance = self.pupil.learning.epsilon * recorded.astype(np.float64)
        return astray(logits.argmax(axis=1), mask, chance, self.dice)


def joined(parts: list[Rows]) -> Rows:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def astray(
    actions: Actions, mask: Flags, chance: float | NDArray[np.float64], dice: np.random.Generator
) -> Actions:
    actions, strays = np.array(actions), dice.random(len(actions)) < chance
    legal = mask[strays]
    actions[strays] = (legal * (1 + dice.random(legal.shape))).argmax(axis=1)
    return actions
