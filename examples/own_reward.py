"""Trains an army commander who cares more for his men than for the score.

scripts/locked python examples/own_reward.py
"""

from strada.training import register_reward, train


def men_spared(before, after, side):
    """One number for each battle. One for each battle and force would do as well."""
    return before.losses[:, side] - after.losses[:, side]


def main(games=4000, out=None):
    register_reward("men_spared", men_spared)
    recipe = {
        "battles": "skirmish",
        "echelons": {"army": {"rewards": {"score": 0.1, "men_spared": 10}}},
        "stages": [{"train": "army", "games": games}],
        "trial": {"pairs": 0},  # a gating match goes by the score, and would revert this
    }
    return train(recipe, out=out)


if __name__ == "__main__":
    print("Share of men lost in attack:", main()["evaluation"]["as_attacker"]["own_losses"])
