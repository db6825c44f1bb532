"""SOAP (Vyas et al., 2024): Adam, in the eigenbasis of each weight matrix's gradients.

Networks this small make the rotation nearly free, and games are what is dear.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_PER_BASIS = 20
_WIDEST = 512  # a longer side is left unrotated, since its basis would cost more than it saves


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], lr: float = 0.001) -> None:
        super().__init__(parameters, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is not None:
                    weight.sub_(_direction(weight.grad, self.state[weight]), alpha=group["lr"])


def _direction(gradient: Tensor, state: dict[str, Any]) -> Tensor:
    rotates = gradient.dim() == 2 and max(gradient.shape) <= _WIDEST
    if not state:
        state |= {
            "step": 0,
            "mean": torch.zeros_like(gradient),
            "square": torch.zeros_like(gradient),
        }
        if rotates:
            for side, size in zip(("left", "right"), gradient.shape, strict=True):
                state[f"{side}_spread"] = gradient.new_zeros(size, size)
                state[side] = torch.eye(size, device=gradient.device)
    step = state["step"] = int(state["step"]) + 1
    mean = state["mean"].lerp_(gradient, 1 - _MOMENTUM)
    if rotates:
        state["left_spread"].addmm_(gradient, gradient.T, beta=_MEMORY)
        state["right_spread"].addmm_(gradient.T, gradient, beta=_MEMORY)
        if step % _STEPS_PER_BASIS == 0 or step in (2, 4, 8):
            _turn_bases(state)
        left, right = state["left"], state["right"]
        gradient, mean = left.T @ gradient @ right, left.T @ mean @ right
    square = state["square"].lerp_(gradient.square(), 1 - _MEMORY)
    scale = (1 - _MEMORY**step) ** 0.5 / (1 - _MOMENTUM**step)
    direction: Tensor = mean * scale / square.sqrt().add_(1e-7)
    return left @ direction @ right.T if rotates else direction


def _turn_bases(state: dict[str, Any]) -> None:
    """The second moments are carried over by how much each new axis shares with each old one."""
    overlaps = []
    for side in ("left", "right"):
        basis = torch.linalg.eigh(state[f"{side}_spread"].double()).eigenvectors.float()
        overlaps.append((basis.T @ state[side]).square())
        state[side] = basis.contiguous()
    state["square"] = overlaps[0] @ state["square"] @ overlaps[1].T
