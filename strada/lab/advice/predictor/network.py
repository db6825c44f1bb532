"""The predictor's network, written once for NumPy, which runs it, and torch, which trains it.

It learns what a man of each type and quality counts for, and then judges every objective with the
same weights. The score follows from who holds what, and from the losses, as the rules have it.
Every weight has a first axis for the members of an ensemble, and so has every result.
"""

from collections.abc import Mapping
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from strada.lab.advice.predictor.features import BattleFeatures

_A_FEW_MEN = 0.01  # of the armies: keeps the logarithm finite where nobody is near


class Outcome(NamedTuple):
    score: Any  # [member, battle]
    holds: Any  # [member, battle, objective]: the chance that the attacker ends with it
    men_lost: Any  # [member, battle, side], as a share
    points_lost: Any  # the same, of the army's worth


def run(weights: Mapping[str, Any], battles: BattleFeatures, xp: ModuleType = np) -> Outcome:
    def layer(name: str, inputs: Any) -> Any:
        flat = inputs.reshape(len(inputs), -1, inputs.shape[-1])
        outputs = flat @ weights[f"{name}.weight"] + weights[f"{name}.bias"]
        return outputs.reshape(-1, *inputs.shape[1:-1], outputs.shape[-1])

    share = (battles.points / battles.points.sum(-1)[:, None])[..., None]
    might = xp.einsum("bosrk,mskc->mbosrc", battles.troops, xp.exp(weights["worth"]))
    both = might[..., :1, :].sum(-3)[..., None, :, :] + 1
    odds = xp.log(might / both + _A_FEW_MEN).reshape(*might.shape[:3], -1) + 2
    known = battles.sites.clip(weights["least"], weights["most"])
    sites = ((known - weights["mean"]) / weights["spread"])[None]

    local = xp.tanh(layer("odds", odds) + layer("sites", sites))
    whole = xp.tanh(layer("whole", (local * share).sum(-2)))
    judged = xp.tanh(layer("local", local) + layer("context", whole)[:, :, None])
    holds = (1 + xp.tanh(layer("holds", judged)[..., 0])) / 2
    lost = (1 + xp.tanh(layer("losses", whole + (judged * share).sum(-2)))) / 2
    toll = lost[..., 2:] * battles.armies
    score = (holds * battles.points).sum(-1) + toll[..., 1] - toll[..., 0]
    return Outcome(score, holds, lost[..., :2], lost[..., 2:])


def layer_sizes(battles: BattleFeatures, channels: int, width: int) -> dict[str, tuple[int, int]]:
    sides, reaches = battles.troops.shape[2:4]
    return {
        "odds": (sides * reaches * channels, width),
        "sites": (battles.sites.shape[-1], width),
        "whole": (width, width),
        "local": (width, width),
        "context": (width, width),
        "holds": (width, 1),
        "losses": (width, 4),
    }
