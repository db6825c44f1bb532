"""The array sampler: a batch of whole games, with one forward pass for each echelon and turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from ray.rllib.core.columns import Columns

from strada.commanders.learned.commander import ROWS_AT_ONCE, Actions, Blueprint, draw
from strada.commanders.learned.player import Commanders
from strada.commanders.scripted import SCRIPTED, BuiltIn
from strada.commanders.turns import play_out
from strada.game.battles import Battles
from strada.game.decisions import Decisions
from strada.sim.terms import ATTACKER, Echelon
from strada.training.fixtures import Fixture, dice_for, setup_of
from strada.training.ledger import Ledger
from strada.training.module import CANDIDATE_ROWS, CONTEXT, MASK, TRUTH, module_id
from strada.training.recipe import Learning
from strada.training.rewards import Mix

Rows = dict[str, NDArray[Any]]
Modules = Any  # RLlib's MultiRLModule

LABELS = "labels"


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
class Harvest:
    side: int
    scores: NDArray[np.float64]
    echelons: dict[Echelon, Experience]


@dataclass(frozen=True)
class Match:
    """Games that are only scored."""

    fixture: Fixture
    team: Commanders

    def run(self, modules: Modules) -> NDArray[np.float64]:
        battles = Battles(setup_of(self.fixture.battle), self.fixture.seeds)
        players = (self.team, self.fixture.opponent)
        play_out(battles, *(players if self.fixture.side == ATTACKER else players[::-1]))
        return _own_scores(battles, self.fixture.side)


@dataclass(frozen=True)
class Tuition:
    """For cloning: a teacher labels each decision, and a share of the orders go astray."""

    teacher: BuiltIn
    teacher_plays: bool
    stray: float


@dataclass(frozen=True)
class Exercise:
    """Games to learn from. ``team`` fills the echelons that have no pupil."""

    fixture: Fixture
    team: Commanders
    pupils: Mapping[Echelon, Pupil]
    tuition: Tuition | None = None

    def run(self, modules: Modules) -> Harvest:
        side = self.fixture.side
        battles = Battles(setup_of(self.fixture.battle), self.fixture.seeds)
        dice = dice_for(self.fixture.seeds[0], side)
        books = {
            echelon: _Notebook(pupil, modules[module_id(echelon)], dice, self.tuition)
            for echelon, pupil in self.pupils.items()
        }
        looks_back = any(pupil.mix.own for pupil in self.pupils.values())
        while not battles.finished:
            truth = battles.critic_view(side)
            for echelon in Echelon:
                if echelon in books:
                    books[echelon].command(battles, battles.decisions(echelon, side), truth)
                elif self.tuition and echelon < max(books):
                    self._command_astray(battles, echelon, self.tuition, dice)
                else:
                    self.team.command(battles, echelon, side)
                self.fixture.opponent.command(battles, echelon, 1 - side)
            before = battles.copy() if looks_back else battles
            battles.resolve()
            rewards = battles.rewards()
            for book in books.values():
                book.ledger.pay.append(book.pupil.mix.pay(rewards, before, battles, side))
        experiences = {echelon: book.close() for echelon, book in books.items()}
        return Harvest(side, _own_scores(battles, side), experiences)

    def _command_astray(
        self, battles: Battles, echelon: Echelon, tuition: Tuition, dice: np.random.Generator
    ) -> None:
        decisions = battles.decisions(echelon, self.fixture.side)
        if echelon in self.team.seats:
            actions = self.team.seats[echelon].choose(battles, decisions)
        else:
            actions = battles.advice(decisions, tuition.teacher.doctrine)
        battles.give(decisions, _astray(actions, decisions, tuition.stray, dice))


class _Notebook:
    """Gives a pupil's orders through one batch of games, and keeps the rows to learn from."""

    def __init__(
        self, pupil: Pupil, module: Any, dice: np.random.Generator, tuition: Tuition | None
    ) -> None:
        self.pupil, self.module, self.dice, self.tuition = pupil, module, dice, tuition
        self.ledger = Ledger(pupil.learning.discount, pupil.learning.gae_lambda)
        self.turns: list[Rows] = []
        self.recorded: list[NDArray[np.bool_]] = []

    def command(self, battles: Battles, decisions: Decisions, truth: NDArray[np.float32]) -> None:
        context, candidates = self.pupil.blueprint.observe(decisions)
        rows: Rows = {CONTEXT: context, CANDIDATE_ROWS: candidates, MASK: decisions.mask}
        rows[TRUTH] = truth[decisions.battle]
        logits, values = self._consider(rows)
        recorded = self.dice.random(len(values)) < self.pupil.learning.explore
        exploring = recorded if self.pupil.otherwise_best else slice(None)
        actions = logits.argmax(axis=1)
        actions[exploring] = draw(logits[exploring], self.dice.random(len(values))[exploring])
        if self.tuition or self.pupil.learning.imitation:
            teacher = self.tuition.teacher if self.tuition else SCRIPTED
            rows[LABELS] = battles.advice(decisions, teacher.doctrine)
        if self.tuition:
            meant = rows[LABELS] if self.tuition.teacher_plays else actions
            actions = _astray(meant, decisions, self.tuition.stray, self.dice)
        battles.give(decisions, actions)

        rows |= {Columns.ACTIONS: actions, Columns.ACTION_DIST_INPUTS: logits}
        self.turns.append({name: column[recorded] for name, column in rows.items()})
        self.recorded.append(recorded)
        self.ledger.orders.append(((decisions.battle, decisions.force), values))

    def close(self) -> Experience:
        credit, recorded = self.ledger.settle(), np.concatenate(self.recorded)
        rows = joined(self.turns)
        chances = torch.from_numpy(rows[Columns.ACTION_DIST_INPUTS]).log_softmax(dim=1).numpy()
        rows[Columns.ACTION_LOGP] = chances[np.arange(len(chances)), rows[Columns.ACTIONS]]
        rows[Columns.REWARDS] = credit.rewards[recorded]
        rows[Columns.ADVANTAGES] = (credit.advantages - credit.usual)[recorded]
        rows[Columns.VALUE_TARGETS] = credit.value_targets[recorded]
        pay = float(credit.rewards.sum(dtype=np.float64))
        return Experience(rows, len(recorded), int(credit.first.sum()), pay)

    def _consider(self, rows: Rows) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        logits, values = [], []
        with torch.inference_mode():
            for start in range(0, max(len(rows[MASK]), 1), ROWS_AT_ONCE):
                part = {
                    k: torch.from_numpy(v[start : start + ROWS_AT_ONCE]) for k, v in rows.items()
                }
                logits.append(self.module.forward_exploration(part)[Columns.ACTION_DIST_INPUTS])
                values.append(self.module.compute_values(part))
            return torch.cat(logits).numpy(), torch.cat(values).numpy()


def joined(parts: list[Rows]) -> Rows:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _astray(
    actions: Actions, decisions: Decisions, share: float, dice: np.random.Generator
) -> Actions:
    actions, strays = np.array(actions), dice.random(len(actions)) < share
    legal = decisions.mask[strays]
    actions[strays] = (legal * (1 + dice.random(legal.shape))).argmax(axis=1)
    return actions


def _own_scores(battles: Battles, side: int) -> NDArray[np.float64]:
    """From the side's own view, as a share of what the objectives are worth."""
    points = max(sum(objective.points for objective in battles.setup.scenario.objectives), 1)
    return np.asarray(battles.score, np.float64) / (points if side == ATTACKER else -points)
