"""Forecasting how hard players will find a scenario, from their results on others."""

from strada.lab.forecast.difficulty import Difficulty, forecast_difficulty

__all__ = ["Difficulty", "forecast_difficulty"]
