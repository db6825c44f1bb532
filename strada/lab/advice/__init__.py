"""Advice on an order of battle, and the predictor that gives it."""
