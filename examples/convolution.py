"""A convolution over the map around the recipient, read off where each candidate lies.

scripts/locked python examples/convolution.py
"""

import torch
from torch import nn

from strada.training import register_network, train


class Convolution(nn.Module):
    observe = ("planes", "places")

    def __init__(self, context_size, candidate_size, planes_size, places_size, width=16):
        super().__init__()
        self.map = nn.Sequential(
            nn.Conv2d(planes_size, width, 1),
            nn.ReLU(),
            nn.Conv2d(width, width, 3, padding=1),
            nn.ReLU(),
        )
        self.context = nn.Linear(context_size, 2 * width)
        self.place = nn.Linear(candidate_size + width, 2 * width)
        self.postures = nn.Linear(2 * width, 5)

    def forward(self, context, candidates, present, planes, places):
        cells = self.map(planes).flatten(2).transpose(1, 2)
        # env.channel_names("places") has plane_row at 3, and plane_column at 4.
        cell = (places[..., 3] * planes.shape[3] + places[..., 4]).long()
        there = cells.gather(1, cell[..., None].expand(-1, -1, cells.shape[2]))
        seen = self.place(torch.cat([candidates, there], dim=2))
        return self.postures((seen + self.context(context)[:, None]).relu())


register_network("convolution", Convolution)

RECIPE = {
    "battles": "skirmish",
    "network": "convolution",
    "stages": [{"train": "army", "games": 4000}],
    "trial": {"pairs": 0},
    "evaluation": {"opponent": "random@army"},
}

if __name__ == "__main__":
    print(train(RECIPE)["evaluation"]["win_rate"])
