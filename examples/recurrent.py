"""A network that remembers what it has seen of each recipient since the battle began.

scripts/locked python examples/recurrent.py
"""

from torch import nn

from strada.training import register_network, train


class Recurrent(nn.Module):
    def __init__(self, context_size, candidate_size, width=32):
        super().__init__()
        self.memory_size = width
        self.remember = nn.GRUCell(context_size, width)
        self.place = nn.Linear(candidate_size, width)
        self.postures = nn.Linear(width, 5)

    def forward(self, context, candidates, present, memory):
        """Strada keeps the new memory until the same recipient is next given an order."""
        memory = self.remember(context, memory)
        return self.postures((self.place(candidates) + memory[:, None]).relu()), memory


register_network("recurrent", Recurrent)

RECIPE = {
    "battles": "skirmish",
    "network": "recurrent",
    "echelons": {"division": {"rewards": {"score": 1, "objectives": 1, "order": 1}}},
    "stages": [{"train": "division", "games": 4000}],
    "trial": {"pairs": 0},
    "evaluation": {"opponent": "random@division"},
}

if __name__ == "__main__":
    print(train(RECIPE)["evaluation"]["win_rate"])
