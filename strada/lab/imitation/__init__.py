"""Imitation: learning from replays to give the orders that were given, and playing them."""
