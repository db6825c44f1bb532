"""The algorithms that a recipe can name, and carrying a user's names to another process."""

from dataclasses import dataclass, field

from strada.envs.rewards import REWARDS, Reward
from strada.errors import StradaError
from strada.players.learned.network import ARCHITECTURES, Architecture
from strada.scenario.problems import quoted, suggestion
from strada.training.rllib.algorithm import BattleAlgorithm, BattlePPO
from strada.training.rllib.double_dqn import DoubleDQN
from strada.training.rllib.sarsa import Sarsa

_BUILT_IN: dict[str, type[BattleAlgorithm]] = {
    "ppo": BattlePPO,
    "double_dqn": DoubleDQN,
    "sarsa": Sarsa,
}
_ALGORITHMS = dict(_BUILT_IN)


def register_algorithm(name: str, algorithm: type[BattlePPO]) -> None:
    """Lets a recipe name ``algorithm``."""
    if name in _BUILT_IN:
        raise StradaError(f"'{name}' is a built-in algorithm. Register yours under another name.")
    _ALGORITHMS[name] = algorithm


def algorithm_named(name: str) -> type[BattleAlgorithm]:
    if name not in _ALGORITHMS:
        raise StradaError(f"{quoted(name)} is not an algorithm. {suggestion(name, _ALGORITHMS)}")
    return _ALGORITHMS[name]


@dataclass(frozen=True)
class Registry:
    """The process's networks and rewards, and those of its algorithms that are wanted."""

    algorithms: dict[str, type[BattleAlgorithm]] = field(default_factory=dict)
    networks: dict[str, Architecture] = field(default_factory=lambda: dict(ARCHITECTURES))
    rewards: dict[str, Reward] = field(default_factory=lambda: dict(REWARDS))

    def install(self) -> None:
        ARCHITECTURES.update(self.networks)
        REWARDS.update(self.rewards)
        _ALGORITHMS.update(self.algorithms)
