"""The array sampler: a batch of whole games, with one forward pass for each echelon and turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.players.learned.player import Commanders
from strada.players.turns import play_out
from strada.rules.terms import ATTACKER, Echelon
from strada.training.fixtures import Fixture, dice_for, setup_of
from strada.training.module import module_id
from strada.training.notebook import Experience, Notebook, Pupil, Tuition, astray

Modules = Any  # RLlib's MultiRLModule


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
class Exercise:
    """Games to learn from. ``team`` fills the echelons that have no pupil."""

    fixture: Fixture
    team: Commanders
    pupils: Mapping[Echelon, Pupil]
    tuition: Tuition | None = None
    notebook: type[Notebook] = Notebook

    def run(self, modules: Modules) -> Harvest:
        side = self.fixture.side
        battles = Battles(setup_of(self.fixture.battle), self.fixture.seeds)
        dice = dice_for(self.fixture.seeds[0], side)
        books = {
            echelon: self.notebook(pupil, modules[module_id(echelon)], dice, self.tuition)
            for echelon, pupil in self.pupils.items()
        }
        looks_back = any(pupil.mix.own for pupil in self.pupils.values())
        while not battles.finished:
            truth = cache(partial(battles.critic_view, side))  # many turns need none
            for echelon in Echelon:
                if echelon in books:
                    books[echelon].command(battles, side, truth)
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
        if echelon in self.team.seats:
            decisions = self.team.seats[echelon].blueprint.ask(battles, self.fixture.side)
            actions = self.team.seats[echelon].choose(battles, decisions)
        else:
            decisions = battles.decisions(echelon, self.fixture.side)
            actions = battles.advice(decisions, tuition.teacher.doctrine)
        battles.give(decisions, astray(actions, decisions.mask, tuition.stray, dice))


def _own_scores(battles: Battles, side: int) -> NDArray[np.float64]:
    """From the side's own view, as a share of what the objectives are worth."""
    points = max(sum(objective.points for objective in battles.setup.scenario.objectives), 1)
    return np.asarray(battles.score, np.float64) / (points if side == ATTACKER else -points)
