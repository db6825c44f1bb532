"""Changing a scenario file in place: each edit rewrites only the text that it concerns."""
