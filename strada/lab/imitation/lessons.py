"""A player's decisions in a replay, each with the order that he gave."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES, Decisions
from strada.battle.replay import Replay
from strada.battle.replay_orders import GivenOrder
from strada.battle.setup import Setup
from strada.command.places import STANDING
from strada.lab.imitation.imitator.network import ELSEWHERE
from strada.lab.imitation.imitator.planes import Chart
from strada.lab.imitation.imitator.view import Features, View, first_alike, view_of
from strada.lab.imitation.reenactment import moments
from strada.lab.recordings import PERSON
from strada.players.rows import rows_of
from strada.players.scripted import SCRIPTED
from strada.rules.codes import NONE, POSTURES
from strada.rules.terms import Echelon, Posture, Shape

ANSWER = np.dtype(
    [
        ("action", "i8"),
        ("place", "i8"),  # the hex, if the action is one of those that go elsewhere
        ("standing", "i8"),  # the action that changes nothing
        ("due", "?"),  # the order was up for review
        ("superior", "i8"),  # his superior's posture
        ("script", "i8"),  # the action that `scripted` would take
        ("first", "i1", CANDIDATES),  # by candidate: the first that is like it, or -1
    ]
)


@dataclass(frozen=True, eq=False)
class Lesson:
    """One echelon of one side, on one turn."""

    echelon: Echelon
    turn: int
    view: View
    answers: NDArray[Any]
    recipients: int  # on the whole side, whoever orders them

    def of_rows(self, rows: NDArray[Any]) -> "Lesson":
        return replace(self, view=self.view.of_rows(rows), answers=self.answers[rows])


def changed(answers: NDArray[Any]) -> NDArray[np.bool_]:
    return np.asarray(answers["action"] != answers["standing"])


def lessons_in(setup: Setup, chart: Chart, replay: Replay, player: str) -> Iterator[Lesson]:
    """A person shares his side with others, so a force is his from his order until another's."""
    sides = [side for side, name in enumerate(replay.players) if name == player]
    his = np.full(len(setup.forces), player != PERSON)
    for battles, echelon, orders in moments(setup, replay):
        for order in orders:
            his[order.force] = order.by_person or player != PERSON
        for side in sides:
            everyone = battles.decisions(echelon, side, every_turn=True)
            if len(asked := rows_of(everyone, his[everyone.force])):
                view = view_of(battles, asked, chart, Features.recorded(echelon))
                small = replace(view, candidates=view.candidates.astype(np.float16))
                answers = _answers(battles, asked, orders)
                yield Lesson(echelon, battles.turn, small, answers, len(everyone))


def _answers(battles: Battles, asked: Decisions, orders: Sequence[GivenOrder]) -> NDArray[Any]:
    setup, postures = battles.setup, battles.state.forces["posture"][0]
    answers, rows = np.zeros(len(asked), ANSWER), np.arange(len(asked))
    first = first_alike(asked)
    answers["first"] = np.where(asked.places == NONE, NONE, first)
    answers["action"] = answers["standing"] = STANDING * POSTURES + postures[asked.force]
    answers["superior"] = postures[setup.board.roster["parent"][asked.force]]
    review = Features.current(Echelon(asked.echelon)).context.index("up_for_review")
    answers["due"] = asked.context[:, review]
    slot, posture = np.divmod(battles.advice(asked, SCRIPTED.doctrine), POSTURES)
    answers["script"] = first[rows, slot] * POSTURES + posture

    row_of = dict(zip(asked.force.tolist(), rows, strict=True))
    for order in orders:
        if (row := row_of.get(order.force)) is not None:
            place = answers["place"][row] = setup.scenario.ground.number(order.place)
            shape = Shape[order.shape.upper()] if order.shape else NONE
            # Where no candidate has his shape, the order is learned without it.
            likeness = (asked.places[row] == place) * (
                1 + 2 * (asked.shapes[row] == shape) + (asked.shapes[row] == NONE)
            )
            start = likeness.argmax() * POSTURES if likeness.any() else ELSEWHERE
            answers["action"][row] = start + Posture[order.posture.upper()]
    return answers
