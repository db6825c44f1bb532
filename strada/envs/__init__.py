"""The battle as a learning problem: arrays, and PettingZoo on top of them."""
