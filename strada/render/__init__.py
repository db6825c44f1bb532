"""Pictures of maps, deployments and battles, as SVG, as images and as text."""

from strada.render.deployment import save_deployment

__all__ = ["save_deployment"]
