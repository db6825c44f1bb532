"""A player's decisions in a replay, each with the order that he gave."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES, Decisions
from strada.battle.replay import PERSON, Replay
from strada.battle.replay_orders import GivenOrder
from strada.battle.setup import Setup
from strada.command.places import STANDING
from strada.lab.imitation.network import ELSEWHERE
from strada.lab.imitation.observation import FeatureNames, ImitatorInput, first_alike, input_of
from strada.lab.imitation.planes import GroundPlanes
from strada.lab.imitation.reenactment import moments
from strada.players.scripted import SCRIPTED
from strada.rules.codes import NONE, POSTURES
from strada.rules.terms import Echelon, Posture

LABEL = np.dtype(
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
class Demonstration:
    """One echelon of one side, on one turn."""

    echelon: Echelon
    turn: int
    view: ImitatorInput
    labels: NDArray[Any]
    recipients: int  # on the whole side, whoever orders them

    def of_rows(self, rows: NDArray[Any]) -> "Demonstration":
        return replace(self, view=self.view.of_rows(rows), labels=self.labels[rows])


def changed(labels: NDArray[Any]) -> NDArray[np.bool_]:
    return np.asarray(labels["action"] != labels["standing"])


def demonstrations_in(
    setup: Setup, ground: GroundPlanes, replay: Replay, player: str
) -> Iterator[Demonstration]:
    """A person shares his side with others, so a force is his from his order until another's."""
    sides = [side for side, name in enumerate(replay.players) if name == player]
    his = np.full(len(setup.forces), player != PERSON)
    for battles, echelon, orders in moments(setup, replay):
        for order in orders:
            his[order.force] = order.by_person or player != PERSON
        for side in sides:
            everyone = battles.decisions(echelon, side, every_turn=True)
            asked = everyone.select(his[everyone.force])
            if len(asked):
                view = input_of(battles, asked, ground, FeatureNames.recorded(echelon))
                small = replace(view, candidates=view.candidates.astype(np.float16))
                labels = _labels(battles, asked, orders)
                yield Demonstration(echelon, battles.turn, small, labels, len(everyone))


def _labels(battles: Battles, asked: Decisions, orders: Sequence[GivenOrder]) -> NDArray[Any]:
    setup, postures = battles.setup, battles.state.forces["posture"][0]
    labels, rows = np.zeros(len(asked), LABEL), np.arange(len(asked))
    first = first_alike(asked)
    labels["first"] = np.where(asked.places == NONE, NONE, first)
    labels["action"] = labels["standing"] = STANDING * POSTURES + postures[asked.force]
    labels["superior"] = postures[setup.board.roster["parent"][asked.force]]
    review = FeatureNames.current(Echelon(asked.echelon)).context.index("up_for_review")
    labels["due"] = asked.context[:, review]
    slot, posture = np.divmod(battles.advice(asked, SCRIPTED.doctrine), POSTURES)
    labels["script"] = first[rows, slot] * POSTURES + posture

    row_of = dict(zip(asked.force.tolist(), rows, strict=True))
    for order in orders:
        if (row := row_of.get(order.force)) is not None:
            place = labels["place"][row] = setup.scenario.ground.number(order.place)
            shape = setup.shape_number(order.shape)
            # Where no candidate has his shape, the order is learned without it.
            likeness = (asked.places[row] == place) * (
                1 + 2 * (asked.shapes[row] == shape) + (asked.shapes[row] == NONE)
            )
            start = likeness.argmax() * POSTURES if likeness.any() else ELSEWHERE
            labels["action"][row] = start + Posture[order.posture.upper()]
    return labels
