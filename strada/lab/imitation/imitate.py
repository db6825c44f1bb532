"""From a dataset of demonstrations to an imitator, with its accuracy."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from strada.errors import StradaError
from strada.lab.imitation.accuracy import Hits, hits
from strada.lab.imitation.baselines import Labels
from strada.lab.imitation.dataset import FEWEST_TO_HOLD_OUT, Dataset, Splits
from strada.lab.imitation.demonstrations import LABEL, Demonstration, changed
from strada.lab.imitation.fitting import fit, guesses
from strada.lab.imitation.network import ELSEWHERE, ImitatorNetwork
from strada.lab.imitation.observation import FeatureNames
from strada.lab.imitation.player import EchelonImitator, ImitatorSettings, new_network
from strada.players.learned.torch_calls import one_torch_thread
from strada.progress import Progress, progress_bar
from strada.rules.terms import Echelon

_CHANNELS, _WIDTH = 12, 64
_ENOUGH_GAMES, _ENOUGH_ORDERS = 30, 300
_OCCASIONAL = 0.15  # of an echelon's recipients: a person who orders fewer has left it to others
_A_HABIT = 0.03  # of the changed orders


@dataclass(frozen=True, eq=False)
class EchelonResult:
    imitator: EchelonImitator
    learned_from: int  # changed orders
    changed: Hits
    all: Hits


@dataclass(frozen=True, eq=False)
class Imitation:
    dataset: Dataset
    seats: dict[Echelon, EchelonResult]

    @property
    def changed(self) -> Hits:
        return Hits.total([seat.changed for seat in self.seats.values()])

    @property
    def all(self) -> Hits:
        return Hits.total([seat.all for seat in self.seats.values()])

    @property
    def warnings(self) -> list[str]:
        dataset, found = self.dataset, []
        if dataset.games < _ENOUGH_GAMES:
            found.append(
                f"Too little data: {dataset.games} game{'s' * (dataset.games != 1)}. "
                f"A likeness takes at least {_ENOUGH_GAMES}, and a good one about 200."
            )
        elif few := [
            e.name.lower() for e, s in self.seats.items() if s.learned_from < _ENOUGH_ORDERS
        ]:
            found.append(
                f"Too little data at {', '.join(few)}: fewer than {_ENOUGH_ORDERS} changed orders."
            )
        if not dataset.held_out_games:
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
            "player": self.dataset.player,
            "games": self.dataset.games,
            "held_out_games": self.dataset.held_out_games,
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
    dataset: Dataset,
    echelons: Collection[Echelon] | None,
    epochs: int,
    seed: int,
) -> Imitation:
    """By default it learns each echelon at which the player was in the habit of giving orders."""
    usual = [echelon for echelon, share in dataset.shares.items() if share >= _OCCASIONAL]
    seats = {}
    for echelon in echelons or usual:
        if changed(_labels(dataset.demonstrations[echelon].training)).any():
            stage = f"Imitating the {echelon.name.lower()}"
            with one_torch_thread(), progress_bar(stage, "epochs") as progress:
                seats[echelon] = _learn(
                    echelon, dataset.demonstrations[echelon], epochs, seed, progress
                )
    if not seats:
        raise StradaError(
            f"{dataset.player} gave too few orders to learn from, once some are held out. "
            "Add more games, or name other --echelons."
        )
    return Imitation(dataset, seats)


def _learn(
    echelon: Echelon, demonstrations: Splits, epochs: int, seed: int, progress: Progress
) -> EchelonResult:
    seen = _labels(demonstrations.training)
    orders, features = seen[changed(seen)], FeatureNames.recorded(echelon)
    settings = ImitatorSettings(
        channels=_CHANNELS,
        width=_WIDTH,
        anywhere=bool((orders["action"] >= ELSEWHERE).mean() > _A_HABIT),
        every_turn=bool((~orders["due"]).mean() > _A_HABIT),
        choice="best",
    )
    if not settings.every_turn:
        demonstrations = Splits(
            _reviews(demonstrations.training),
            _reviews(demonstrations.validation),
            _reviews(demonstrations.test),
        )
    network = new_network(features, settings, seed)
    weights = fit(network, demonstrations, epochs, seed, progress)
    if _seldom_changes_orders(network, demonstrations):
        settings.choice = "sample"

    training, test = _labels(demonstrations.training), _labels(demonstrations.test)
    guessed = guesses(network, demonstrations.test)
    return EchelonResult(
        EchelonImitator(features, settings, weights),
        learned_from=len(orders),
        changed=hits(training, test, guessed, changing=True),
        all=hits(training, test, guessed, changing=False),
    )


def _seldom_changes_orders(network: ImitatorNetwork, demonstrations: Splits) -> bool:
    """Whether its best guess changes an order less than half as often as the player did.

    If he changes orders at moments that cannot be foreseen, leaving them is always the best guess,
    and an imitator that took it would never move.
    """
    checked = demonstrations.validation
    if not changed(_labels(checked)).any():
        checked = demonstrations.training
    labels = _labels(checked)
    changes = guesses(network, checked)[:, 0] != labels["standing"]
    return bool(changes.sum() < changed(labels).sum() / 2)


def _reviews(demonstrations: Sequence[Demonstration]) -> list[Demonstration]:
    """Without the decisions that a player who waits for each review is never asked for."""
    return [
        each if each.labels["due"].all() else each.of_rows(each.labels["due"])
        for each in demonstrations
        if each.labels["due"].any()
    ]


def _labels(demonstrations: Sequence[Demonstration]) -> Labels:
    return np.concatenate(
        [np.empty(0, LABEL), *(demonstration.labels for demonstration in demonstrations)]
    )
