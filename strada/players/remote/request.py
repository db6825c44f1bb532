"""What a player behind HTTP is told: no more than its side can see."""

from collections.abc import Collection
from typing import Any

import numpy as np

from strada.battle.battles import Battles
from strada.battle.decisions import Decisions, candidate_features, context_features
from strada.players.remote.messages import FORMAT, Part
from strada.players.remote.state import pack_state
from strada.rules.codes import NONE
from strada.rules.terms import SIDE_NAMES, Echelon

_DECIMALS = 5


def request_for(
    battles: Battles, echelon: Echelon, side: int, wants: Collection[Part], asked: Decisions | None
) -> dict[str, Any]:
    listed: list[dict[str, Any]] = [{"seed": seed} for seed in battles.seeds.tolist()]
    request = {
        "format": FORMAT,
        "echelon": echelon.name.lower(),
        "side": SIDE_NAMES[side],
        "turn": battles.turn,
        "battles": listed,
    }
    if asked is not None:
        request["context_features"] = context_features(echelon)
        request["candidate_features"] = candidate_features(echelon)
        request["decisions"] = _decisions(battles, asked)
    if "position" in wants:
        for number, battle in enumerate(listed):
            battle["position"] = battles.position(number, side).to_json()
    if "scenario" in wants:
        request["scenario"] = battles.setup.scenario.document
    if "state" in wants:
        request["state"] = pack_state(battles, side)
    return request


def _decisions(battles: Battles, asked: Decisions) -> list[dict[str, Any]]:
    ground, forces = battles.setup.scenario.ground, battles.setup.forces
    context, candidates = (
        features.astype(float).round(_DECIMALS).tolist()
        for features in (asked.context, asked.candidates)
    )
    places, shapes = asked.places.tolist(), asked.shapes.tolist()
    return [
        {
            "battle": battle,
            "force": force,
            "name": forces[force].name,
            "context": context[row],
            "candidates": candidates[row],
            "hexes": [None if at == NONE else ground.hex(at) for at in places[row]],
            "shapes": [battles.setup.shape_name(each) for each in shapes[row]],
            "mask": asked.mask[row].astype(int).tolist(),
        }
        for row, (battle, force) in enumerate(np.c_[asked.battle, asked.force].tolist())
    ]
