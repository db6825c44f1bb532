"""A player that gives the orders that someone else would: see ``strada imitate``."""
