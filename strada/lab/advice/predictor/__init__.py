"""Predicting a battle between scripted commanders without playing it."""

from strada.lab.advice.predictor.prediction import Prediction, predict

__all__ = ["Prediction", "predict"]
