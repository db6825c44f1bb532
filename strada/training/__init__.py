"""Training commanders on RLlib. Each name is imported on first use, since RLlib takes seconds."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from strada.players.learned.network import register_network
    from strada.training.launch import train
    from strada.training.ppo import BattleLearner, BattlePPO
    from strada.training.registers import register_algorithm
    from strada.training.rewards import register_reward

__all__ = [
    "BattleLearner",
    "BattlePPO",
    "register_algorithm",
    "register_network",
    "register_reward",
    "train",
]
_HOMES = {
    "BattleLearner": "strada.training.ppo",
    "BattlePPO": "strada.training.ppo",
    "register_algorithm": "strada.training.registers",
    "register_network": "strada.players.learned.network",
    "register_reward": "strada.training.rewards",
    "train": "strada.training.launch",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
