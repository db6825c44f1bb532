import torch

from strada.training.rllib.optimizer import Soap


def remaining_error(optimizer_class):
    """Of a linear fit to inputs that are nearly copies of each other, as many features are."""
    torch.manual_seed(0)
    inputs = torch.randn(256, 1) + 0.05 * torch.randn(256, 12)
    targets, layer = inputs @ torch.randn(12, 3), torch.nn.Linear(12, 3)
    optimizer = optimizer_class(layer.parameters(), lr=0.01)
    for _ in range(1000):
        optimizer.zero_grad()
        rows = torch.randint(256, (16,))
        error = (layer(inputs[rows]) - targets[rows]).square().mean()
        error.backward()
        optimizer.step()
    return error.item()


def test_it_fits_correlated_inputs_far_sooner_than_adam():
    assert remaining_error(Soap) < remaining_error(torch.optim.Adam) / 10
