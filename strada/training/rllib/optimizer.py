"""SOAP (Vyas et al., 2024): Adam, in the eigenbasis of each weight matrix's gradients.

Networks this small make the rotation nearly free, and games are what is dear.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_PER_BASIS, _STEPS_PER_SPREAD = 40, 4  # once the bases have settled
_SETTLING = 100  # steps
_WIDEST = 512  # a longer side is left unrotated, since its basis would cost more than it saves


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], lr: float = 0.001) -> None:
        super().__init__(parameters, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            weights = [weight for weight in group["params"] if weight.grad is not None]
            if weights:
                self._step(weights, group["lr"])

    def _step(self, weights: list[Any], rate: float) -> None:
        states = [self.state[weight] for weight in weights]
        gradients = [_rotated(w.grad, state) for w, state in zip(weights, states, strict=True)]
        means, squares = ([state[key] for state in states] for key in ("mean", "square"))
        torch._foreach_lerp_(means, gradients, 1 - _MOMENTUM)
        torch._foreach_lerp_(squares, torch._foreach_mul(gradients, gradients), 1 - _MEMORY)
        roots = torch._foreach_sqrt(squares)
        torch._foreach_add_(roots, 1e-7)
        for weight, state, way in zip(
            weights, states, torch._foreach_div(means, roots), strict=True
        ):
            size = rate * (1 - _MEMORY ** state["step"]) ** 0.5 / (1 - _MOMENTUM ** state["step"])
            if "left" in state:
                weight.addmm_(state["left"] @ way, state["right"].T, alpha=-size)
            else:
                weight.sub_(way, alpha=size)


def _rotated(gradient: Tensor, state: dict[str, Any]) -> Tensor:
    """Counts a step, and gives the gradient in the basis in which both moments are kept."""
    if not state:
        state |= {"step": 0} | {key: torch.zeros_like(gradient) for key in ("mean", "square")}
        if gradient.dim() == 2 and max(gradient.shape) <= _WIDEST:
            for side, size in zip(("left", "right"), gradient.shape, strict=True):
                state[f"{side}_spread"] = gradient.new_zeros(size, size)
                state[side] = torch.eye(size, device=gradient.device)
    step = state["step"] = int(state["step"]) + 1
    if "left" not in state:
        return gradient
    if "mean_is_rotated" not in state:  # as in a checkpoint of the first release
        state["mean"] = state["left"].T @ state["mean"] @ state["right"]
        state["mean_is_rotated"] = 1
    period = 1 if step <= _SETTLING else _STEPS_PER_SPREAD
    if step % period == 0:
        state["left_spread"].addmm_(gradient, gradient.T, beta=_MEMORY**period, alpha=period)
        state["right_spread"].addmm_(gradient.T, gradient, beta=_MEMORY**period, alpha=period)
    if step % _STEPS_PER_BASIS == 0 or step in (2, 4, 8, 20, 60, _SETTLING):
        _turn_bases(state)
    rotated: Tensor = state["left"].T @ gradient @ state["right"]
    return rotated


def _turn_bases(state: dict[str, Any]) -> None:
    """The moments are carried over by how much each new axis shares with each old one."""
    overlaps = []
    for side in ("left", "right"):
        basis = torch.linalg.eigh(state[f"{side}_spread"].double()).eigenvectors.float()
        overlaps.append(basis.T @ state[side])
        state[side] = basis.contiguous()
    state["mean"] = overlaps[0] @ state["mean"] @ overlaps[1].T
    state["square"] = overlaps[0].square() @ state["square"] @ overlaps[1].square().T
