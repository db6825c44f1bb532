"""Scenarios: reading and checking them, importing maps, and generating battles."""
