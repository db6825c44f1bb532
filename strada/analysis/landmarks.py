"""Heights, strongpoints, road junctions, and the ground that leads to the objectives."""

from collections.abc import Iterator, Sequence

import numpy as np

from strada.analysis.features import Feature
from strada.analysis.model import LocationKind
from strada.analysis.survey import Mask, Numbers, Survey, Values, groups
from strada.analysis.words import hexes_in_words, with_article

_APPROACH_HEXES = 5  # beyond musketry, and one turn's march from the assault
_FRONTAGE = 5  # hexes that one position in a wood or a town stands for, on each side

# By `shelter`: the words, the weight of the cover (walls are held better than trees), and the hexes
# needed for full worth (a copse or a cottage hides a battalion, not a brigade).
_SHELTERS = {
    "earthwork": ("an earthwork", 2.4, 1),
    "farm": ("a walled farm", 1.9, 1),
    "village": ("a village", 3.8, 3),
    "wood": ("a wood", 2.1, 12),
}


def heights(survey: Survey, seen: Numbers) -> Iterator[Feature]:
    """High ground is worth what it sees, as long as it does stand above its surroundings."""
    high = survey.passable & (survey.rise >= 1)
    if not high.any():
        return
    outlook = seen / seen[survey.passable].max()
    merit = 0.8 * outlook**0.7 * np.tanh(np.maximum(survey.rise, 0) / 4)
    # A shoulder is worth less than the summit that looks down on it.
    highest_near = survey.metres
    for _ in range(3):
        beside = np.where(survey.on_map, highest_near[survey.beyond], -np.inf)
        highest_near = np.maximum(highest_near, beside.max(axis=1))
    merit *= np.where(highest_near > survey.metres, 0.7, 1)
    for number in _peaks(survey, np.where(high, merit, 0)):
        reason = (
            f"stands {survey.rise[number]:.0f} m above the ground around it "
            f"and overlooks {hexes_in_words(seen[number] - 1)}"
        )
        yield Feature(number, LocationKind.HEIGHT, float(merit[number]), "height", reason)


def strongpoints(survey: Survey, seen: Numbers) -> Iterator[Feature]:
    """Cover is worth more with a field of fire, and more again where it commands a road."""
    outlook = seen / seen[survey.passable].max()
    # Troops in a wood or a village fire from its edge, a hex away.
    outlook = np.maximum(outlook, (outlook[survey.beyond] * survey.on_map).max(axis=1))
    to_road = survey.spread(np.flatnonzero(survey.on_road), survey.on_map)[0]
    siting = (0.75 + 0.25 * np.sqrt(outlook)) * np.interp(to_road, (1, 5), (1, 0.85))
    extents = np.bincount(survey.patches)[survey.patches]
    for kind, (usual, weight, enough) in _SHELTERS.items():
        shelter = survey.passable & survey.holds("shelter", kind) & (survey.cover > 0)
        merit = np.minimum(weight * survey.cover, 1) * np.minimum(extents / enough, 1) ** 0.4
        merit *= siting
        enclosed = survey.within(shelter).mean(axis=1)
        numbers = np.flatnonzero(shelter)
        held = np.zeros(survey.size, bool)
        # A long wood has several positions; a village or a redoubt has one.
        for number in numbers[np.argsort(-(merit + 0.2 * enclosed)[numbers], kind="stable")]:
            if held[number]:
                continue
            near = np.array(survey.around(int(number), _FRONTAGE))
            held[near[survey.patches[near] == survey.patches[number]]] = True
            name = survey.added_name(number)
            noun = name or kind
            description = with_article(name) if name else usual
            extent = f" of {hexes_in_words(extents[number])}" if extents[number] > 1 else ""
            reason = f"{description}{extent} that takes {survey.cover[number]:.0%} off attacks"
            reason += " and commands a road" if to_road[number] <= 2 else ""
            capped = min(merit[number], 1)  # a crag next door may outdo every passable outlook
            yield Feature(int(number), LocationKind.STRONGPOINT, capped, noun, reason)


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
        merit = 0.3 + 0.45 * float(np.sqrt(share[number]))
        yield Feature(number, LocationKind.APPROACH, merit, "approach", reason)


def _peaks(survey: Survey, values: Values) -> list[int]:
    top: Mask = (values > 0) & (values >= (values[survey.beyond] * survey.on_map).max(axis=1))
    return list(np.flatnonzero(top).tolist())
