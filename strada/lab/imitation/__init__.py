"""Learning from replays to give the orders that were given."""
