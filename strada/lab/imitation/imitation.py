"""From a course of lessons to an imitator, with its accuracy."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from strada.errors import StradaError
from strada.evaluation.matches import Progress
from strada.lab.imitation.accuracy import Hits, hits
from strada.lab.imitation.baselines import Answers
from strada.lab.imitation.course import FEWEST_TO_HOLD_OUT, Course, Lessons
from strada.lab.imitation.fitting import fit, guesses
from strada.lab.imitation.imitator.network import ELSEWHERE
from strada.lab.imitation.imitator.player import Habits, Mimic, new_network
from strada.lab.imitation.imitator.view import Features
from strada.lab.imitation.lessons import ANSWER, Lesson, changed
from strada.players.learned.player import one_torch_thread
from strada.rules.terms import Echelon

_CHANNELS, _WIDTH = 12, 64
_ENOUGH_GAMES, _ENOUGH_ORDERS = 30, 300
_OCCASIONAL = 0.15  # of an echelon's recipients: a person who orders fewer has left it to others
_A_HABIT = 0.03  # of the changed orders


@dataclass(frozen=True, eq=False)
class Seat:
    mimic: Mimic
    learned_from: int  # changed orders
    changed: Hits
    all: Hits


@dataclass(frozen=True, eq=False)
class Imitation:
    course: Course
    seats: dict[Echelon, Seat]

    @property
    def changed(self) -> Hits:
        return Hits.total([seat.changed for seat in self.seats.values()])

    @property
    def all(self) -> Hits:
        return Hits.total([seat.all for seat in self.seats.values()])

    @property
    def warnings(self) -> list[str]:
        course, found = self.course, []
        if course.games < _ENOUGH_GAMES:
            found.append(
                f"Too little data: {course.games} game{'s' * (course.games != 1)}. "
                f"A likeness takes at least {_ENOUGH_GAMES}, and a good one about 200."
            )
        elif few := [
            e.name.lower() for e, s in self.seats.items() if s.learned_from < _ENOUGH_ORDERS
        ]:
            found.append(
                f"Too little data at {', '.join(few)}: fewer than {_ENOUGH_ORDERS} changed orders."
            )
        if not course.held_out_games:
            found.append(
                f"With fewer than {FEWEST_TO_HOLD_OUT} seeds, turns were held out, not games, "
                "so the accuracy is no guide to new games."
            )
        if self.changed.top1 <= self.changed.baseline_top1:
            found.append("It guesses changed orders no better than a trivial rule does.")
        return found

    def to_json(self) -> dict[str, Any]:
        figures = self.changed.to_json()
        return {
            "player": self.course.player,
            "games": self.course.games,
            "held_out_games": self.course.held_out_games,
            "accuracy": figures["top1"],
            "baseline_accuracy": figures["baseline_top1"],
            "changed_orders": figures,
            "all_orders": self.all.to_json(),
            "echelons": {
                echelon.name.lower(): {
                    "changed_orders": seat.changed.to_json(),
                    "all_orders": seat.all.to_json(),
                }
                for echelon, seat in self.seats.items()
            },
            "warnings": self.warnings,
        }


def imitate(
    course: Course,
    echelons: Collection[Echelon] | None,
    epochs: int,
    seed: int,
    counter: Callable[[str], Progress],
) -> Imitation:
    """By default it learns each echelon at which the player was in the habit of giving orders."""
    usual = [echelon for echelon, share in course.shares.items() if share >= _OCCASIONAL]
    seats = {}
    for echelon in echelons or usual:
        if changed(_answers(course.lessons[echelon].training)).any():
            progress = counter(f"passes over the {echelon.name.lower()}'s orders")
            with one_torch_thread():
                seats[echelon] = _learn(echelon, course.lessons[echelon], epochs, seed, progress)
    if not seats:
        raise StradaError(
            f"{course.player} gave too few orders to learn from, once some are held out. "
            "Add more games, or name other --echelons."
        )
    return Imitation(course, seats)


def _learn(echelon: Echelon, lessons: Lessons, epochs: int, seed: int, progress: Progress) -> Seat:
    seen = _answers(lessons.training)
    orders, features = seen[changed(seen)], Features.recorded(echelon)
    habits = Habits(
        channels=_CHANNELS,
        width=_WIDTH,
        anywhere=bool((orders["action"] >= ELSEWHERE).mean() > _A_HABIT),
        every_turn=bool((~orders["due"]).mean() > _A_HABIT),
        choice="best",
    )
    if not habits.every_turn:
        lessons = Lessons(*map(_reviews, (lessons.training, lessons.validation, lessons.test)))
    network = new_network(features, habits, seed)
    weights = fit(network, lessons, epochs, seed, progress)

    # If he changes orders at moments that cannot be told, leaving them is always the best guess,
    # and a player that took it would never move. Such a one draws its orders instead.
    trial = lessons.validation if changed(_answers(lessons.validation)).any() else lessons.training
    his = _answers(trial)
    if (guesses(network, trial)[:, 0] != his["standing"]).sum() < changed(his).sum() / 2:
        habits.choice = "sample"

    marks = _answers(lessons.training), _answers(lessons.test), guesses(network, lessons.test)
    mimic = Mimic(features, habits, weights)
    return Seat(mimic, len(orders), hits(*marks, changing=True), hits(*marks, changing=False))


def _reviews(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Without the decisions that a player who waits for each review is never asked for."""
    return [
        each if each.answers["due"].all() else each.of_rows(each.answers["due"])
        for each in lessons
        if each.answers["due"].any()
    ]


def _answers(lessons: Sequence[Lesson]) -> Answers:
    return np.concatenate([np.empty(0, ANSWER), *(lesson.answers for lesson in lessons)])
