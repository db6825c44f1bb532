"""RLlib's own PPO, env runner and PettingZoo wrapper, with nothing from Strada's trainer.

scripts/locked python examples/stock_ppo.py
"""

import torch
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.rl_module.apis import ValueFunctionAPI
from ray.rllib.core.rl_module.rl_module import RLModuleSpec
from ray.rllib.core.rl_module.torch import TorchRLModule
from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv
from ray.tune.registry import register_env
from torch import nn

import strada
from strada.cluster import ray_session


class MaskedModule(TorchRLModule, ValueFunctionAPI):
    def setup(self):
        (inputs,) = self.observation_space["observation"].shape
        self.body = nn.Sequential(nn.Linear(inputs, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU())
        self.policy, self.value = nn.Linear(64, int(self.action_space.n)), nn.Linear(64, 1)

    def _forward(self, batch, **kwargs):
        logits = self.policy(self.body(batch["obs"]["observation"]))
        return {"action_dist_inputs": torch.where(batch["obs"]["action_mask"] > 0, logits, -1e9)}

    def compute_values(self, batch, embeddings=None):
        return self.value(self.body(batch["obs"]["observation"]))[:, 0]


def configure(make_env, echelons, steps=512):
    """One policy for each echelon. An agent's name is side_echelon_number."""
    register_env("strada", lambda _: make_env())
    return (
        PPOConfig()
        .environment("strada", disable_env_checking=True)  # the check ignores action masks
        .env_runners(num_env_runners=0)
        .multi_agent(
            policies=set(echelons), policy_mapping_fn=lambda agent, *_, **__: agent.split("_")[1]
        )
        .rl_module(rl_module_spec=RLModuleSpec(MaskedModule))
        .training(train_batch_size_per_learner=steps, minibatch_size=128, num_epochs=2, lr=1e-3)
    )


def main(iterations=20, steps=512):
    def make_env():
        env = strada.parallel_env("skirmish", agents=["army"], side="attacker")
        return ParallelPettingZooEnv(env)

    with ray_session():  # or RLlib would start a Ray that listens on the network
        algorithm = configure(make_env, ["army"], steps).build_algo()
        results = [algorithm.train() for _ in range(iterations)]
        algorithm.stop()
    return results


if __name__ == "__main__":
    for result in main():
        print(f"Mean return {result['env_runners']['episode_return_mean']:.2f}")
