"""Playtests: what many games say about a scenario."""
