"""What is fought for: more places than an army can cover, so that it has to choose."""

from typing import Any, NamedTuple

import numpy as np

from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.generator.countryside import prominence
from strada.scenario.generator.defensive_position import CREST
from strada.scenario.generator.field import ROADS_HOME, Battlefield, GroundArrays
from strada.scenario.generator.names import PlaceNames, described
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
_REAR = 8  # hexes behind the front line, beyond which objectives lie on roads


class _Target(NamedTuple):
    """Roughly where an objective should lie. The most appealing hex near there is chosen."""

    depth: float  # as in ``Battlefield``
    share: float  # along the frontage, from 0 to 1
    weight: float  # in sharing out the points
    holder: str


def choose_objectives(
    rng: np.random.Generator,
    field: Battlefield,
    frontage: Frontage,
    total_points: float,
    classic: bool,
) -> list[dict[str, Any]]:
    arrays, ground = GroundArrays(field.ground), field.ground
    named = {ground.number(at): name for name, at in ground.places.items()}
    roads = (arrays.sides & Hexside.ROAD != 0).sum(axis=1)
    junction = (roads >= 3) & ((roads >= 3)[arrays.beyond].sum(axis=1) < 2)
    rise = prominence(arrays)
    appeal = np.array([_APPEAL.get(kind, 0.0) for kind in Terrain])[arrays.terrain]
    appeal += junction + rise.clip(0, 1.5) - 2 * arrays.rim
    appeal[list(named)] += 3.5 if field.is_real else 1.5
    appeal = np.where(field.room, appeal + 0.7 * rng.random(arrays.size), -np.inf)

    if not classic:
        appeal -= (abs(field.flank - frontage.at(0.5)) - frontage.width / 2 + 1).clip(0, 6)
        appeal[[site for site, name in named.items() if name in ROADS_HOME]] = -np.inf

    names, objectives, weights = PlaceNames(rng, ground.places), list[dict[str, Any]](), []
    targets = (_classic_targets if classic else _targets)(rng, field, frontage)
    for depth, share, weight, holder in targets[: field.room.sum() // 12]:
        miss = np.hypot(field.depth - depth, 0.7 * (field.flank - frontage.at(share)))
        wrong_side = (holder != "nobody") & (np.sign(field.depth) != np.sign(depth))
        if not classic:
            miss += 0.5 * abs(field.depth - depth) + 10 * (abs(depth) > _REAR) * (roads == 0)
        site = int((appeal - 0.55 * miss - 20 * wrong_side).argmax())
        appeal -= 3 * (_SPACING - arrays.away_from(site)).clip(0)
        appeal[site] = -np.inf
        usual = "Crossroads" if junction[site] else "Hill" if rise[site] > 0.4 else "Field"
        noun = _NOUNS.get(Terrain(arrays.terrain[site]), usual)
        name = named.get(site) or f"{names.invent()} {noun}".strip()
        if field.is_real and site not in named:
            taken = [*ground.places, *(each["name"] for each in objectives)]
            name = described(noun or "Houses", ground.hex(site), ground.places, taken)
        objectives.append(
            {"name": name, "at": list(ground.hex(site)), "points": 0, "holder": holder}
        )
        weights.append(weight * rng.uniform(0.7, 1.3))
    for objective, weight in zip(objectives, weights, strict=True):
        objective["points"] = 5 * max(1, round(total_points * weight / sum(weights) / 5))
    return objectives


def _targets(rng: np.random.Generator, field: Battlefield, frontage: Frontage) -> list[_Target]:
    """Up to five along the defender's position, and up to three on the roads behind it."""
    abreast = int(np.clip(round(frontage.width / rng.uniform(7.5, 10)), 2, 5))
    rear = min(13, 0.65 * field.depth.max())
    if field.kind == "meeting":
        return _meeting_targets(rng, abreast, (rear - 1.5, rear + 1.5))
    deep = int(rng.integers(2, 4)) if abreast > 3 else 2
    ways = [field.flank[field.ground.number(each.hexes[-1])] for each in field.crossings]
    shares = [(i + 0.5) / abreast for i in range(abreast)]
    if len(ways) > 1:  # the ground that commands each crossing
        shares = [(way - frontage.left) / frontage.width for way in ways[:abreast]]
    return [
        *(_Target(CREST - 0.5, share, 1.0, "defender") for share in shares),
        *(
            _Target(rear + rng.uniform(-1, 2), (i + rng.uniform(0.3, 0.7)) / deep, 1.0, "defender")
            for i in range(deep)
        ),
    ]


def _meeting_targets(
    rng: np.random.Generator, abreast: int, rear: tuple[float, float]
) -> list[_Target]:
    abreast = max(abreast, 3)
    return [
        *(_Target(rng.uniform(-1, 1), (i + 0.5) / abreast, 1.0, "nobody") for i in range(abreast)),
        _Target(rng.uniform(*rear), rng.uniform(0.2, 0.8), 0.8, "defender"),
        _Target(-rng.uniform(*rear), rng.uniform(0.2, 0.8), 0.8, "attacker"),
    ]


def _classic_targets(
    rng: np.random.Generator, field: Battlefield, frontage: Frontage
) -> list[_Target]:
    abreast = int(np.clip(round(frontage.width / rng.uniform(7, 10)), 2, _MOST_ABREAST))
    if field.kind == "meeting":
        return _meeting_targets(rng, abreast, (7, 10))
    nearest = 3.5 if field.kind == "attack" else 2.5
    deep = int(rng.integers(max(1, abreast // 2), abreast + 1)) if abreast > 2 else 2
    return [
        *(
            _Target(nearest + rng.uniform(-1, 2), (i + 0.5) / abreast, 1.0, "defender")
            for i in range(abreast)
        ),
        *(
            _Target(rng.uniform(8, 11), (i + rng.uniform(0.25, 0.75)) / deep, 1.5, "defender")
            for i in range(deep)
        ),
    ]
