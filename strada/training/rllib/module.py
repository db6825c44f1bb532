"""An echelon as RLlib sees it: the commander's network, and a critic that is never exported."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Self

import numpy as np
import torch
from gymnasium import spaces
from ray.rllib.core import COMPONENT_RL_MODULE
from ray.rllib.core.rl_module.apis import ValueFunctionAPI
from ray.rllib.core.rl_module.multi_rl_module import MultiRLModuleSpec
from ray.rllib.core.rl_module.rl_module import RLModuleSpec
from ray.rllib.core.rl_module.torch import TorchRLModule
from torch import Tensor, nn

from strada.battle.decisions import CANDIDATES
from strada.envs.observations import PRIVILEGED_FEATURES
from strada.players.learned.commander import CANDIDATE_ROWS, CONTEXT, MASK, MEMORY, PolicySpec
from strada.players.learned.torch_calls import masked_outputs
from strada.players.stored import Weights
from strada.rules.terms import Echelon
from strada.training.rollout.collector import LOGITS, PRIVILEGED
from strada.training.rollout.sequences import POSITION, unrolled_logits

# To a learner of action values, an output of 1 stands for this share of the objectives' points.
# Outputs then have the spread of a policy's logits, so that a clone is a fair start for either.
VALUE_OF_OUTPUT = 0.1

_ACTOR = "actor."
_CRITIC_WIDTH = 64


class EchelonModule(TorchRLModule, ValueFunctionAPI):
    def setup(self) -> None:
        spec: PolicySpec = self.model_config["spec"]
        self.actor = spec.build()
        seen = len(spec.context) + len(spec.candidates) + len(PRIVILEGED_FEATURES)
        self.critic = nn.Sequential(
            nn.Linear(seen, _CRITIC_WIDTH),
            nn.ReLU(),
            nn.Linear(_CRITIC_WIDTH, _CRITIC_WIDTH),
            nn.ReLU(),
            last := nn.Linear(_CRITIC_WIDTH, 1),
        )
        nn.init.zeros_(last.weight)
        nn.init.zeros_(last.bias)

    def train(self, mode: bool = True) -> Self:
        """RLlib sets the mode on every pass, and doing so would take a tenth of the time."""
        return self if mode == self.training else super().train(mode)

    def no_sync(self) -> AbstractContextManager[None]:
        """RLlib's own update takes it for a DistributedDataParallel if there are two learners."""
        return nullcontext()

    def _forward(self, batch: dict[str, Any], **_: Any) -> dict[str, Any]:
        if POSITION in batch:
            return {LOGITS: unrolled_logits(self.actor, batch)}
        logits, memory = masked_outputs(self.actor, batch)
        return {LOGITS: logits} if memory is None else {LOGITS: logits, MEMORY: memory}

    def compute_values(self, batch: dict[str, Any], embeddings: Any = None) -> Tensor:
        return state_values(self.critic, batch)


def state_values(critic: nn.Module, batch: Mapping[str, Tensor]) -> Tensor:
    standing_order = batch[CANDIDATE_ROWS][:, 0]
    values: Tensor = critic(torch.cat([batch[CONTEXT], standing_order, batch[PRIVILEGED]], 1))
    return values[:, 0]


def module_id(echelon: Echelon) -> str:
    return echelon.name.lower()


def module_spec(
    specs: Mapping[Echelon, PolicySpec], kind: type[EchelonModule] = EchelonModule
) -> MultiRLModuleSpec:
    def box(*shape: int) -> spaces.Box:
        return spaces.Box(-np.inf, np.inf, shape)

    return MultiRLModuleSpec(
        rl_module_specs={
            module_id(echelon): RLModuleSpec(
                module_class=kind,
                observation_space=spaces.Dict(
                    {
                        CONTEXT: box(len(spec.context)),
                        CANDIDATE_ROWS: box(CANDIDATES, len(spec.candidates)),
                        MASK: spaces.MultiBinary(len(spec.orders)),
                        PRIVILEGED: box(len(PRIVILEGED_FEATURES)),
                    }
                ),
                action_space=spaces.Discrete(len(spec.orders)),
                model_config={"spec": spec},
            )
            for echelon, spec in specs.items()
        }
    )


def initial_learner_state(specs: Mapping[Echelon, PolicySpec], seed: int) -> dict[str, Any]:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        return {COMPONENT_RL_MODULE: module_spec(specs).build().get_state()}


def actor_weights(state: Weights) -> Weights:
    """A copy: a module's state shares its memory, and would go on learning."""
    return {
        name.removeprefix(_ACTOR): np.array(value, order="C")
        for name, value in state.items()
        if name.startswith(_ACTOR)
    }


def as_module_state(weights: Weights) -> Weights:
    return {_ACTOR + name: np.array(value, order="C") for name, value in weights.items()}
