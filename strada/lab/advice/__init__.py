"""Advice on an order of battle, and the training of the predictor that gives it."""
