"""Inventing battles: the ground, the armies and what they fight for."""

from strada.scenario.generator.battle import generate, generate_battlefield
from strada.scenario.generator.distribution import BattleDistribution
from strada.scenario.generator.field import KINDS

__all__ = ["KINDS", "BattleDistribution", "generate", "generate_battlefield"]
