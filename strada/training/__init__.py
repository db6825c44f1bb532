"""Training commanders on RLlib. Each name is imported on first use, since RLlib takes seconds."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from strada.envs.rewards import register_reward
    from strada.players.learned.network import register_network
    from strada.training.rllib.algorithm import BattlePPO
    from strada.training.rllib.learner import BattleLearner
    from strada.training.rllib.registry import register_algorithm
    from strada.training.run.launch import train

__all__ = [
    "BattleLearner",
    "BattlePPO",
    "register_algorithm",
    "register_network",
    "register_reward",
    "train",
]
_HOMES = {
    "BattleLearner": "strada.training.rllib.learner",
    "BattlePPO": "strada.training.rllib.algorithm",
    "register_algorithm": "strada.training.rllib.registry",
    "register_network": "strada.players.learned.network",
    "register_reward": "strada.envs.rewards",
    "train": "strada.training.run.launch",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
