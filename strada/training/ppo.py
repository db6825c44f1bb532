"""PPO, fed from the array sampler."""

from typing import Any

from ray.rllib.algorithms.ppo import PPO, PPOConfig
from ray.rllib.algorithms.ppo.torch.ppo_torch_learner import PPOTorchLearner
from ray.rllib.core.columns import Columns
from ray.rllib.utils.schedules.scheduler import Scheduler

from strada.training.algorithm import BattleAlgorithm
from strada.training.learner import EchelonLearner
from strada.training.notebook import Rows
from strada.training.recipe import Learning


class BattleLearner(EchelonLearner, PPOTorchLearner):
    """RLlib's PPO loss and a pull towards the script, with settings that change as a run goes."""

    def adopt(self, module: str, learning: Learning) -> None:
        super().adopt(module, learning)
        self.entropy_coeff_schedulers_per_module[module] = Scheduler(
            float(learning.entropy), framework=self.framework, device=self.device
        )
        self.config.clip_param = learning.clip


class BattlePPO(BattleAlgorithm, PPO):
    """To change the loss, replace ``learner``. To change the update, override ``learn``."""

    learner = BattleLearner

    @classmethod
    def own_config(cls) -> Any:
        return (
            PPOConfig(algo_class=cls)
            .learners(add_default_connectors_to_learner_pipeline=False)
            .training(use_kl_loss=False, vf_loss_coeff=0.5, vf_clip_param=100.0)
        )

    def learn(self, module: str, rows: Rows, learning: Learning) -> None:
        advantages = rows[Columns.ADVANTAGES]
        rows[Columns.ADVANTAGES] = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        super().learn(module, rows, learning)
