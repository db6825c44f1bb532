"""A transformer over the units around the recipient, to which each candidate then attends.

scripts/locked python examples/transformer.py
"""

import torch
from torch import nn

from strada.training import register_network, train


class Transformer(nn.Module):
    observe = ("units", "places")

    def __init__(self, context_size, candidate_size, units_size, places_size, width=24, heads=2):
        super().__init__()
        self.unit = nn.Linear(units_size, width)
        self.among_units = nn.TransformerEncoderLayer(width, heads, width, 0, batch_first=True)
        self.context = nn.Linear(context_size, width)
        self.place = nn.Linear(candidate_size + 2, width)
        self.to_units = nn.MultiheadAttention(width, heads, batch_first=True)
        self.postures = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 5))

    def forward(self, context, candidates, present, units, places):
        # A unit's first channel is "present". A place's next two are "ahead" and "right".
        padding = units[..., 0] == 0
        units = self.among_units(self.unit(units), src_key_padding_mask=padding)
        asking = self.place(torch.cat([candidates, places[..., 1:3]], dim=2))
        asking = (asking + self.context(context)[:, None]).relu()
        found, _ = self.to_units(asking, units, units, key_padding_mask=padding)
        return self.postures(torch.cat([asking, found], dim=2))


register_network("transformer", Transformer)

RECIPE = {
    "battles": "skirmish",
    "network": "transformer",
    "echelons": {"corps": {"rewards": {"score": 1, "objectives": 1, "order": 1}}},
    "stages": [{"train": "corps", "games": 4000}],
    "trial": {"pairs": 0},
    "evaluation": {"opponent": "random@corps"},
}

if __name__ == "__main__":
    print(train(RECIPE)["evaluation"]["win_rate"])
