"""Trains by advantage-weighted regression in place of PPO, on the same rollouts.

scripts/locked python examples/own_algorithm.py
"""

from strada.training import BattleLearner, BattlePPO, register_algorithm, train


class RegressionLearner(BattleLearner):
    def compute_loss_for_module(self, *, module_id, config, batch, fwd_out):
        chances = fwd_out["action_dist_inputs"].log_softmax(dim=1)
        chosen = chances.gather(1, batch["actions"].long()[:, None])[:, 0]
        weights = batch["advantages"].exp().clamp(max=10)
        values = self.module[module_id].unwrapped().compute_values(batch)
        return (values - batch["value_targets"]).square().mean() - (weights * chosen).mean()


class AdvantageWeightedRegression(BattlePPO):
    learner = RegressionLearner


def main(games=4000, out=None):
    register_algorithm("awr", AdvantageWeightedRegression)
    recipe = {
        "battles": "skirmish",
        "algorithm": "awr",
        "stages": [{"train": "army", "games": games}],
        "trial": {"pairs": 0},
    }
    return train(recipe, out=out)


if __name__ == "__main__":
    print(main()["evaluation"]["win_rate"])
