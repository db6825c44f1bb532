"""What is fought for: more places than an army can cover, so that it has to choose."""

from typing import Any

import numpy as np

from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.generator.countryside import prominence
from strada.scenario.generator.field import Battlefield, GroundArrays
from strada.scenario.generator.names import PlaceNames
from strada.scenario.generator.positions import Frontage

_APPEAL = {
    Terrain.VILLAGE: 2.0,
    Terrain.FARM: 2.0,
    Terrain.EARTHWORK: 2.0,
    Terrain.BRIDGE: 1.0,
    Terrain.FOREST: -1.0,
    Terrain.MARSH: -3.0,
    Terrain.FORD: -2.0,
}
_NOUNS = {
    Terrain.VILLAGE: "",
    Terrain.FARM: "Farm",
    Terrain.EARTHWORK: "Redoubt",
    Terrain.BRIDGE: "Bridge",
    Terrain.FORD: "Ford",
    Terrain.FOREST: "Wood",
}
_MOST_ABREAST = 8
_SPACING = 5


def choose_objectives(
    rng: np.random.Generator, field: Battlefield, frontage: Frontage, total_points: float
) -> list[dict[str, Any]]:
    arrays, ground = GroundArrays(field.ground), field.ground
    named = {ground.number(at): name for name, at in ground.places.items()}
    roads = (arrays.sides & Hexside.ROAD != 0).sum(axis=1)
    junction = (roads >= 3) & ((roads >= 3)[arrays.beyond].sum(axis=1) < 2)
    rise = prominence(arrays)
    appeal = np.array([_APPEAL.get(kind, 0.0) for kind in Terrain])[arrays.terrain]
    appeal += junction + rise.clip(0, 1.5) - 2 * arrays.rim
    appeal[list(named)] += 1.5
    appeal = np.where(field.room, appeal + 0.7 * rng.random(arrays.size), -np.inf)

    names, objectives, weights = PlaceNames(rng, ground.places), [], []
    for depth, share, weight, holder in _wishes(rng, field, frontage)[: field.room.sum() // 12]:
        miss = np.hypot(field.depth - depth, 0.7 * (field.flank - frontage.at(share)))
        wrong_side = (holder != "nobody") & (np.sign(field.depth) != np.sign(depth))
        site = int((appeal - 0.55 * miss - 20 * wrong_side).argmax())
        appeal -= 3 * (_SPACING - arrays.away_from(site)).clip(0)
        appeal[site] = -np.inf
        usual = "Crossroads" if junction[site] else "Hill" if rise[site] > 0.4 else "Field"
        noun = _NOUNS.get(Terrain(arrays.terrain[site]), usual)
        name = named.get(site) or f"{names.invent()} {noun}".strip()
        objectives.append(
            {"name": name, "at": list(ground.hex(site)), "points": 0, "holder": holder}
        )
        weights.append(weight * rng.uniform(0.7, 1.3))
    for objective, weight in zip(objectives, weights, strict=True):
        objective["points"] = 5 * max(1, round(total_points * weight / sum(weights) / 5))
    return objectives


def _wishes(
    rng: np.random.Generator, field: Battlefield, frontage: Frontage
) -> list[tuple[float, float, float, str]]:
    """Each is a depth, a place along the frontage from 0 to 1, a weight, and who holds it."""
    abreast = int(np.clip(round(frontage.width / rng.uniform(7, 10)), 2, _MOST_ABREAST))
    if field.kind == "meeting":
        abreast = max(abreast, 3)
        return [
            *((rng.uniform(-1, 1), (i + 0.5) / abreast, 1.0, "nobody") for i in range(abreast)),
            (rng.uniform(7, 10), rng.uniform(0.2, 0.8), 0.8, "defender"),
            (-rng.uniform(7, 10), rng.uniform(0.2, 0.8), 0.8, "attacker"),
        ]
    nearest = 3.5 if field.kind == "attack" else 2.5
    deep = int(rng.integers(max(1, abreast // 2), abreast + 1)) if abreast > 2 else 2
    return [
        *(
            (nearest + rng.uniform(-1, 2), (i + 0.5) / abreast, 1.0, "defender")
            for i in range(abreast)
        ),
        *(
            (rng.uniform(8, 11), (i + rng.uniform(0.25, 0.75)) / deep, 1.5, "defender")
            for i in range(deep)
        ),
    ]
