"""Pictures of maps, deployments and battles, as SVG, as images and as text."""

from strada.render.battle import battle_image
from strada.render.deployment import save_deployment
from strada.render.text import battle_text

__all__ = ["battle_image", "battle_text", "save_deployment"]
