"""Trains an army commander whose candidates attend to each other.

scripts/locked python examples/own_network.py
"""

from torch import nn

from strada.training import register_network, train


class Attentive(nn.Module):
    def __init__(self, context_size, candidate_size, width=32, heads=2):
        super().__init__()
        self.context = nn.Linear(context_size, width)
        self.place = nn.Linear(candidate_size, width)
        self.attention = nn.MultiheadAttention(width, heads, batch_first=True)
        self.postures = nn.Linear(width, 5)

    def forward(self, context, candidates, present):
        """Gives a score for each row, candidate and posture. Strada masks the illegal ones."""
        places = (self.place(candidates) + self.context(context)[:, None]).relu()
        others, _ = self.attention(places, places, places, key_padding_mask=~present)
        return self.postures((places + others).relu())


def main(games=4000, out=None):
    register_network("attentive", Attentive)
    recipe = {
        "battles": "skirmish",
        "network": {"name": "attentive", "settings": {"width": 24}},
        "stages": [{"train": "army", "games": games}],
        "trial": {"pairs": 0},
    }
    return train(recipe, out=out)


if __name__ == "__main__":
    print(main()["evaluation"]["win_rate"])
