"""Predicting a battle between scripted commanders without playing it."""

from strada.arena.predictor.prediction import Prediction, predict

__all__ = ["Prediction", "predict"]
