"""An imitator as a player."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATE_LISTING, Decisions
from strada.lab.imitation.network import ELSEWHERE, ImitatorNetwork
from strada.lab.imitation.observation import FeatureNames, batch_of, input_of
from strada.lab.imitation.planes import GroundPlanes, ground_planes
from strada.players.learned.commander import Choice, sample_actions, uniform_samples
from strada.players.learned.torch_calls import one_torch_thread
from strada.players.scripted import SCRIPTED
from strada.players.stored import Weights
from strada.rules.codes import POSTURES
from strada.rules.terms import Echelon

_HEXES_AT_ONCE = 16_000  # more would spill out of the processor's cache
_POINTERS_AT_ONCE = 32


class ImitatorSettings(BaseModel):
    """How an echelon's network is built and played."""

    channels: Annotated[int, Field(ge=1, le=512)]
    width: Annotated[int, Field(ge=1, le=1024)]
    anywhere: bool  # it names hexes beyond the engine's candidates
    every_turn: bool  # it does not wait for the review of its orders
    choice: Choice


@dataclass(frozen=True, eq=False)
class EchelonImitator:
    """One echelon of an imitator."""

    features: FeatureNames
    settings: ImitatorSettings
    weights: Weights
    listing: str = CANDIDATE_LISTING  # of the candidates that it learned to choose among

    def __reduce__(self) -> tuple[Any, ...]:
        return EchelonImitator, (self.features, self.settings, self.weights, self.listing)

    @cached_property
    def network(self) -> ImitatorNetwork:
        network = new_network(self.features, self.settings, seed=0)
        network.load_state_dict({name: torch.tensor(value) for name, value in self.weights.items()})
        return network.eval()

    def command(self, battles: Battles, side: int) -> None:
        asked = battles.decisions(
            self.features.echelon, side, self.settings.every_turn, self.listing
        )
        if not len(asked):
            return
        ground = ground_planes(battles.setup)
        part = np.unique(asked.battle, return_inverse=True)[1]
        part //= max(_HEXES_AT_ONCE // len(ground.planes), 1)
        for number in range(part[-1] + 1):
            self._give(battles, asked.select(part == number), ground)

    def _give(self, battles: Battles, asked: Decisions, ground: GroundPlanes) -> None:
        network, uniform = self.network, uniform_samples(battles, asked)
        batch = batch_of([input_of(battles, asked, ground, self.features)])
        with torch.inference_mode():
            output = network(batch)
            actions = self._choose(output.logits, uniform)
            listed = actions < ELSEWHERE
            battles.give(asked.select(listed), actions[listed])
            others = np.flatnonzero(~listed)
            for start in range(0, len(others), _POINTERS_AT_ONCE):
                rows = others[start : start + _POINTERS_AT_ONCE]
                logits = network.hex_logits(batch, output, torch.from_numpy(rows))
                # The low bits of the uniform are all but untouched by the choice of a posture.
                places = self._choose(logits, uniform[rows] * 2**16 % 1) % len(ground.planes)
                who = asked.battle[rows], asked.force[rows]
                battles.order(asked.side, *who, actions[rows] % POSTURES, places)

    def _choose(self, logits: torch.Tensor, uniform: NDArray[np.float64]) -> NDArray[np.int64]:
        scores = logits.numpy()
        return (
            np.asarray(scores.argmax(1))
            if self.settings.choice == "best"
            else sample_actions(scores, uniform)
        )


@dataclass(frozen=True, eq=False)
class Imitator:
    """The script fills any echelon that it did not learn."""

    name: str
    seats: Mapping[Echelon, EchelonImitator]

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon in self.seats:
            with one_torch_thread():
                self.seats[echelon].command(battles, side)
        else:
            SCRIPTED.command(battles, echelon, side)


def new_network(features: FeatureNames, settings: ImitatorSettings, seed: int) -> ImitatorNetwork:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        return ImitatorNetwork(features, settings.channels, settings.width, settings.anywhere)
