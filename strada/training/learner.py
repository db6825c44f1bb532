"""What every algorithm's learner shares."""

from typing import Any

from ray.rllib.core.columns import Columns
from ray.rllib.core.learner.torch.torch_learner import TorchLearner
from torch.nn.functional import cross_entropy

from strada.training.module import LABELS
from strada.training.optimizer import Soap
from strada.training.recipe import Learning


class EchelonLearner(TorchLearner):
    """Goes before a learner that has a loss, and adds to that a pull towards the script."""

    imitation = 0.0

    def configure_optimizers_for_module(self, module_id: str, config: Any = None) -> None:
        parameters = self.get_parameters(self.module[module_id])
        self.register_optimizer(module_id=module_id, optimizer=Soap(parameters), params=parameters)

    def compute_loss_for_module(
        self, *, module_id: str, config: Any, batch: dict[str, Any], fwd_out: dict[str, Any]
    ) -> Any:
        loss = super().compute_loss_for_module(
            module_id=module_id, config=config, batch=batch, fwd_out=fwd_out
        )
        if not self.imitation:
            return loss
        logits = fwd_out[Columns.ACTION_DIST_INPUTS]
        return loss + self.imitation * cross_entropy(logits, batch[LABELS].long())

    def adopt(self, module: str, learning: Learning) -> None:
        """Called before each echelon's update."""
        self.imitation = learning.imitation
        for _, optimizer in self.get_optimizers_for_module(module):
            for group in optimizer.param_groups:
                group["lr"] = learning.learning_rate
