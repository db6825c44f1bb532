"""A learner that plays its own games and learns from them, as in DD-PPO (Wijmans et al., 2020).

Its decisions never leave it. At each step the learners sum their gradients, so their weights stay
the same.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from ray.rllib.algorithms.ppo.torch.ppo_torch_learner import PPOTorchLearner
from ray.rllib.core.learner.torch.torch_learner import TorchLearner
from torch import Tensor
from torch.nn.functional import cross_entropy, nll_loss

from strada.players.seeds import rng_for
from strada.players.stored import Weights
from strada.training.rllib.all_reduce import AllReduce
from strada.training.rllib.optimizer import Soap
from strada.training.rllib.runner import Result_co, Task, play
from strada.training.rollout.collector import (
    ADVANTAGES,
    CHOSEN,
    LABELS,
    LOG_PROBABILITIES,
    LOGITS,
    VALUE_TARGETS,
    RolloutResult,
)
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.rows import Rows, length, minibatches
from strada.training.rollout.sequences import shuffled_order

_LEAST_STEPS = 32  # in an epoch; more learners make the steps larger only down to this many
_LONGEST_GRADIENT = 1.0


class EchelonLearner(TorchLearner):
    """A mixin for one of RLlib's learners, which adds an imitation loss to its own."""

    imitation = 0.0
    _rows_in_step = 1

    def build(self) -> None:
        super().build()
        self.all_reduce = AllReduce(alone=self.config.num_learners < 2)
        self.peers, self.rank = self.all_reduce.count, self.all_reduce.rank  # it is among them
        self.experience: dict[str, list[Rows]] = {}
        if self.config.num_learners:
            torch.set_num_threads(1)

    def sample(
        self, tasks: Sequence[Task[Result_co]], weights: Mapping[str, Weights]
    ) -> list[Result_co]:
        """A remote learner has one core. The local one is in the driver, and uses them all."""
        self.module.set_state(weights)
        self.module.foreach_module(lambda _, module: module.eval())
        return play(tasks, self.module, all_cores=not self.config.num_learners)

    def keep(self, results: list[RolloutResult]) -> list[RolloutResult]:
        """Takes the rows out of the results, for ``learn_from_own``."""
        self.experience = {}
        for result in results:
            for echelon, own in result.echelons.items():
                self.experience.setdefault(echelon.name.lower(), []).append(own.rows)
                result.echelons[echelon] = replace(own, rows={})
        return results

    def learn_from_own(self, settings: Mapping[str, Hyperparameters], seed: int) -> Any:
        """One echelon at a time: together, the army's few rows would be repeated to match."""
        for module, learning in settings.items():
            self.learn(module, self.experience.pop(module, []), learning, seed, shuffle=True)
        return self.metrics.reduce()

    def learn(
        self, module: str, parts: list[Rows], learning: Hyperparameters, seed: int, shuffle: bool
    ) -> None:
        """Every learner must call this, even one that has no rows."""
        rng = rng_for(seed, "learn", module, self.rank)
        parts, learning = self.prepared(module, parts, learning, rng)
        (count,) = self.summed(sum(map(length, parts)))
        if count < 2:
            return
        wanted = math.ceil(count / learning.minibatch)
        steps = max(math.ceil(wanted / self.peers), min(wanted, _LEAST_STEPS))
        # Fewer, larger steps go as far with a rate that grows as the root of their size.
        rate = learning.learning_rate * math.sqrt(wanted / steps)
        self.set_hyperparameters(module, learning.model_copy(update={"learning_rate": rate}))

        self.module[module].train()
        self.before_gradient_based_update(timesteps={})
        with torch.random.fork_rng(devices=[self.device] if self.device.type == "cuda" else []):
            torch.manual_seed(int(rng.integers(2**63)))  # for a network with dropout
            for _ in range(learning.epochs):
                orders = [
                    shuffled_order(p, rng) if shuffle else np.arange(length(p)) for p in parts
                ]
                batches = minibatches(parts, orders, steps, self.device)
                for step in range(steps):
                    self._step(module, next(batches, None), is_last=step == steps - 1)
        self.after_gradient_based_update(timesteps={})
        for buffer in self.module[module].buffers() if self.peers > 1 else ():
            # All take the first one's running statistics.
            own = buffer.double().contiguous() * (self.rank == 0)
            buffer.copy_(self.all_reduce(own))

    def prepared(
        self, module: str, parts: list[Rows], learning: Hyperparameters, rng: np.random.Generator
    ) -> tuple[list[Rows], Hyperparameters]:
        """What an algorithm makes of fresh rows before it learns from them."""
        return parts, learning

    def begin_stage(self) -> None:
        """Whatever was gathered under the last stage's rewards and allies no longer holds."""

    def set_hyperparameters(self, module: str, learning: Hyperparameters) -> None:
        """Called before each echelon's update."""
        self.imitation = learning.imitation
        for _, optimizer in self.get_optimizers_for_module(module):
            for group in optimizer.param_groups:
                group["lr"] = learning.learning_rate

    def summed(self, *values: float) -> list[float]:
        """Over all the learners."""
        totals = torch.tensor(values, dtype=torch.float64, device=self.device)
        return self.all_reduce(totals).tolist()

    def compute_loss_for_module(
        self, *, module_id: str, config: Any, batch: dict[str, Any], fwd_out: dict[str, Any]
    ) -> Any:
        loss = super().compute_loss_for_module(
            module_id=module_id, config=config, batch=batch, fwd_out=fwd_out
        )
        if not self.imitation:
            return loss
        return loss + self.imitation * cross_entropy(fwd_out[LOGITS], batch[LABELS].long())

    def compute_gradients(self, loss_per_module: dict[str, Tensor], **_: Any) -> dict[Any, Tensor]:
        """The mean over all the learners' rows, clipped. A layer that is not used gets zeros.

        They are summed as one vector, which is quicker than torch's DistributedDataParallel for
        networks this small, and copes with unused layers and with a learner that has no rows.
        """
        optimizers = (own for m in loss_per_module for _, own in self.get_optimizers_for_module(m))
        groups = (group["params"] for own in optimizers for group in own.param_groups)
        weights = [weight for group in groups for weight in group if weight.requires_grad]
        loss = sum(loss_per_module.values())
        if isinstance(loss, Tensor) and loss.requires_grad:
            parts = torch.autograd.grad(loss, weights, materialize_grads=True)
        else:
            parts = tuple(map(torch.zeros_like, weights))
        # The last element counts the rows, once it has been weighted and summed with the rest.
        flat = torch.cat([*(part.reshape(-1) for part in parts), parts[0].new_ones(1)])
        flat.nan_to_num_(0, 0, 0)
        if self.peers > 1:
            flat = self.all_reduce(flat.mul_(self._rows_in_step))
        mean = flat[:-1].div_(flat[-1].clamp(min=1))
        mean.mul_((_LONGEST_GRADIENT / (mean.norm() + 1e-6)).clamp(max=1))
        pieces = torch.split(mean, [weight.numel() for weight in weights])
        return {
            weight: piece.view(weight.shape) for weight, piece in zip(weights, pieces, strict=True)
        }

    def apply_gradients(self, gradients_dict: dict[Any, Tensor]) -> None:
        super().apply_gradients(gradients_dict)
        for weight in gradients_dict:
            weight.grad = None  # or the next echelon's step would apply it again

    def configure_optimizers_for_module(self, module_id: str, config: Any = None) -> None:
        parameters = self.get_parameters(self.module[module_id])
        self.register_optimizer(module_id=module_id, optimizer=Soap(parameters), params=parameters)

    def _step(self, module: str, batch: dict[str, Tensor] | None, is_last: bool) -> None:
        self._rows_in_step, self.logs_metrics = length(batch) if batch else 0, is_last
        losses = {module: torch.zeros(())}
        if self._rows_in_step:
            outputs = self.module.forward_train({module: batch})
            losses = self.compute_losses(fwd_out=outputs, batch={module: batch})
            if is_last:
                self.metrics.log_value(
                    (module, self.TOTAL_LOSS_KEY), losses[module].item(), window=1
                )
        self.apply_gradients(self.postprocess_gradients(self.compute_gradients(losses)))

    def _make_modules_ddp_if_necessary(self) -> None:
        """``compute_gradients`` does the wrapper's work."""


class BattleLearner(EchelonLearner, PPOTorchLearner):
    """PPO's loss and the imitation loss, with settings that change as a run goes."""

    logs_metrics = True

    def set_hyperparameters(self, module: str, learning: Hyperparameters) -> None:
        super().set_hyperparameters(module, learning)
        self.config.clip_param, self.config.entropy_coeff = learning.clip, float(learning.entropy)
        self.entropy_coeff_schedulers_per_module.pop(module, None)

    def prepared(
        self, module: str, parts: list[Rows], learning: Hyperparameters, rng: np.random.Generator
    ) -> tuple[list[Rows], Hyperparameters]:
        """The advantages are standardised over all the learners."""
        own = np.concatenate([[], *(part[ADVANTAGES] for part in parts)])
        count, total, squares = self.summed(len(own), own.sum(), np.square(own).sum())
        mean = total / max(count, 1)
        spread = math.sqrt(max(squares / max(count, 1) - mean**2, 0)) + 1e-8
        return [part | {ADVANTAGES: (part[ADVANTAGES] - mean) / spread} for part in parts], learning

    def compute_loss_for_module(
        self, *, module_id: str, config: Any, batch: dict[str, Any], fwd_out: dict[str, Any]
    ) -> Any:
        """It equals RLlib's, which spends longer on its distributions than on the network."""
        log_probabilities = fwd_out[LOGITS].log_softmax(dim=1)
        of_chosen = -nll_loss(log_probabilities, batch[CHOSEN].long(), reduction="none")
        ratio, clip = (of_chosen - batch[LOG_PROBABILITIES]).exp(), self.config.clip_param
        advantages = batch[ADVANTAGES]
        policy = -torch.min(ratio * advantages, ratio.clamp(1 - clip, 1 + clip) * advantages).mean()
        probabilities = fwd_out[LOGITS].softmax(dim=1)
        entropy = -probabilities.flatten().dot(log_probabilities.flatten()) / len(ratio)
        errors = self.module[module_id].compute_values(batch) - batch[VALUE_TARGETS]
        value = errors.square().clamp(max=config.vf_clip_param).mean()
        loss = policy + config.vf_loss_coeff * value - self.config.entropy_coeff * entropy
        if self.imitation:
            loss = loss + self.imitation * nll_loss(log_probabilities, batch[LABELS].long())
        if self.logs_metrics:
            explained = 1 - errors.var(correction=0) / batch[VALUE_TARGETS].var(correction=0)
            logged = {"policy_loss": policy, "vf_loss": value, "entropy": entropy}
            logged["vf_explained_var"] = explained.clamp(min=-1)
            self.metrics.log_dict({k: v.item() for k, v in logged.items()}, key=module_id, window=1)
        return loss
