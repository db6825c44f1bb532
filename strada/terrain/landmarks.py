"""Heights, strongpoints, road junctions, and the ground that leads to the objectives."""

from collections.abc import Iterator, Sequence

import numpy as np

from strada.ground.map import Terrain
from strada.terrain.features import Feature
from strada.terrain.model import LocationKind
from strada.terrain.survey import Mask, Numbers, Survey, Values, groups

_APPROACH_HEXES = 5  # beyond musketry, and one turn's march from the assault

# Noun, description, and the weight of the cover: troops hold walls better than trees.
_SHELTERS = {
    Terrain.EARTHWORK: ("earthwork", "an earthwork", 2.4),
    Terrain.FARM: ("farm", "a walled farm", 1.9),
    Terrain.VILLAGE: ("village", "a village", 3.8),
    Terrain.FOREST: ("wood", "a wood", 2.1),
}


def heights(survey: Survey, seen: Numbers) -> Iterator[Feature]:
    """High ground is worth what it sees, as long as it does stand above its surroundings."""
    high = survey.passable & (survey.rise >= 1)
    if not high.any():
        return
    outlook = seen / seen[survey.passable].max()
    merit = 0.85 * outlook**0.7 * np.tanh(np.maximum(survey.rise, 0) / 4)
    for number in _peaks(survey, np.where(high, merit, 0)):
        reason = (
            f"stands {survey.rise[number]:.0f} m above the ground around it "
            f"and overlooks {_hexes(seen[number] - 1)}"
        )
        yield Feature(number, LocationKind.HEIGHT, float(merit[number]), "height", reason)


def strongpoints(survey: Survey, seen: Numbers) -> Iterator[Feature]:
    """Cover is worth more with a field of fire, and more again where it commands a road."""
    outlook = seen / max(seen[survey.passable].max(), 1)
    to_road = survey.spread(np.flatnonzero(survey.on_road), survey.on_map)[0]
    for kind, (noun, description, weight) in _SHELTERS.items():
        shelter = survey.passable & survey.holds(kind) & (survey.cover > 0)
        if not shelter.any():
            continue
        depth = survey.blurred(shelter.astype(float), 4)
        for numbers in groups(survey.pieces(survey.within(shelter)), shelter):
            merit = min(weight * survey.cover[numbers[0]], 1)
            merit *= 0.75 + 0.25 * np.sqrt(outlook[numbers].max())
            by_road = to_road[numbers].min() <= 2
            merit *= 1 if by_road else 0.9
            if kind in (Terrain.FOREST, Terrain.VILLAGE):
                # A copse or a cottage hides a battalion, not a brigade.
                enough = 12 if kind == Terrain.FOREST else 3
                merit *= min(len(numbers) / enough, 1) ** 0.4
            heart = depth[numbers] + 0.2 * outlook[numbers] - 0.02 * np.minimum(to_road[numbers], 9)
            number = int(numbers[np.argmax(heart)])
            extent = f" of {_hexes(len(numbers))}" if len(numbers) > 1 else ""
            reason = f"{description}{extent} that takes {survey.cover[number]:.0%} off attacks"
            reason += " and commands a road" if by_road else ""
            yield Feature(number, LocationKind.STRONGPOINT, float(merit), noun, reason)


def junctions(survey: Survey) -> Iterator[Feature]:
    """Where three or more roads meet. Forks that touch are one junction."""
    forks = survey.roads.sum(axis=1) >= 3
    inner = survey.roads & survey.within(forks)
    for numbers in groups(survey.pieces(inner), forks):
        exits = survey.beyond[numbers][(survey.roads & ~inner)[numbers]]
        count = len(set(exits.tolist()))
        # Many forks together are a paved square, which leads nowhere in particular.
        if count >= 3 and len(numbers) <= 6:
            number = int(numbers[np.argmax(survey.roads[numbers].sum(axis=1))])
            merit, noun = (0.5, "road fork") if count == 3 else (0.8, "crossroads")
            yield Feature(number, LocationKind.JUNCTION, merit, noun, f"{count} roads meet here")


def approaches(survey: Survey, objectives: Sequence[Feature]) -> Iterator[Feature]:
    """Where the easiest ways to an objective gather, short of it."""
    targets = np.array([objective.number for objective in objectives], np.int64)
    if not len(targets):
        return
    cost, towards, target = survey.spread(targets, survey.steps, survey.effort)
    flow, parents = [1] * survey.size, towards.tolist()
    for number in np.argsort(-cost, kind="stable").tolist():
        if parents[number] >= 0:
            flow[parents[number]] += flow[number]
    ring = (survey.spread(targets, survey.on_map)[0] == _APPROACH_HEXES) & (target >= 0)
    share = np.where(ring, flow, 0) / max(np.sum(flow, where=ring), 1)
    names = {objective.number: objective.noun for objective in objectives}
    for number in _peaks(survey, share):
        way = "road" if survey.on_road[number] else "easiest way"
        reason = f"on the {way} to {names[target[number]]}, {_APPROACH_HEXES} hexes short"
        merit = 0.2 + 0.4 * float(np.sqrt(share[number]))
        yield Feature(number, LocationKind.APPROACH, merit, "approach", reason)


def _peaks(survey: Survey, values: Values) -> list[int]:
    top: Mask = (values > 0) & (values >= (values[survey.beyond] * survey.on_map).max(axis=1))
    return list(np.flatnonzero(top).tolist())


def _hexes(count: int) -> str:
    return "1 hex" if count == 1 else f"{count} hexes"
