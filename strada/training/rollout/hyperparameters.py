"""How one echelon learns. docs/training.md explains each key."""

# ruff: noqa: RUF012 (pydantic copies its defaults)

from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from strada.envs.options import Share, number, weighted
from strada.scenario.problems import keyword
from strada.scenario.schema import Section
from strada.scenario.values import whole

_RewardName = Annotated[str, PlainValidator(lambda name: keyword(str(name)))]
_RewardWeights = Annotated[
    dict[_RewardName, Annotated[float, number(-1000, 1000)]],
    BeforeValidator(weighted),
    Field(min_length=1),
]


class Hyperparameters(Section):
    rewards: _RewardWeights = {"score": 1}
    discount: Share = 1
    gae_lambda: Share = 0.8
    explore: Annotated[float, number(0.0001, 1)] = 1
    learning_rate: Share = 0.002
    entropy: Annotated[float, number(0, 10)] = 0.01
    imitation: Annotated[float, number(0, 10)] = 0
    clip: Annotated[float, number(0.001, 10)] = 0.2
    epsilon: Share = 0.3
    replay: Annotated[int, whole(100, 10_000_000)] = 50_000
    habit_noise: Annotated[float, number(0.001, 10)] = 0.25
    habit_rate: Annotated[float, number(0, 1000)] = 5
    habit_changes: Annotated[float, number(0.001, 0.9)] | None = None
    epochs: Annotated[int, whole(1, 100)] = 2
    minibatch: Annotated[int, whole(8, 1_000_000)] = 512
