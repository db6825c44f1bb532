"""Hex wargames in which a whole chain of command learns."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from strada.errors import StradaError

if TYPE_CHECKING:
    from strada.envs.aec import AgentByAgentEnv as env
    from strada.envs.batch import BatchEnv as batch_env
    from strada.envs.gym import OrderByOrderEnv as gym_env
    from strada.envs.parallel import EchelonByEchelonEnv as parallel_env

__version__ = "0.1.0"
__all__ = ["StradaError", "batch_env", "env", "gym_env", "parallel_env"]

# Imported on first use, so that the command line starts without NumPy or Numba.
_HOMES = {
    "env": ("envs.aec", "AgentByAgentEnv"),
    "parallel_env": ("envs.parallel", "EchelonByEchelonEnv"),
    "batch_env": ("envs.batch", "BatchEnv"),
    "gym_env": ("envs.gym", "OrderByOrderEnv"),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'strada' has no attribute {name!r}")
    module, attribute = _HOMES[name]
    return getattr(import_module(f"strada.{module}"), attribute)


def __dir__() -> list[str]:
    return __all__
