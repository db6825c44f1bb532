"""The whole terrain analysis. It knows the map and the objectives, but nothing of the armies."""

from collections.abc import Sequence
from functools import partial

from strada.analysis import landmarks
from strada.analysis.chokepoints import find_chokepoints
from strada.analysis.covered_avenues import find_covered_avenues
from strada.analysis.features import Feature
from strada.analysis.model import Analysis, AnalysisSettings, LocationKind
from strada.analysis.names import name_locations
from strada.analysis.positions import find_positions
from strada.analysis.ranking import ARMY_LOCATIONS, Ranking, combine_neighbours, weigh_by_position
from strada.analysis.survey import Survey
from strada.analysis.zones import ZoneTree
from strada.errors import StradaError
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.hexgrid import Hex
from strada.hexmap.sight import Views, compute_views, view_sizes


def analyse(
    ground: Ground,
    rules: RulesTable,
    objectives: Sequence[tuple[str, Hex, int]],
    settings: AnalysisSettings,
    views: Views | None = None,
) -> Analysis:
    """``objectives`` are ``(name, hex, points)``. Pass ``views`` if they are already computed."""
    survey = Survey(ground, rules)
    if not survey.passable.any():
        raise StradaError("Troops can stand nowhere on this map. Give it some open ground.")
    views = compute_views(ground, rules) if views is None else views
    seen = view_sizes(views)
    tree = ZoneTree(survey)
    zones = tree.by_echelon(settings.zones)
    chokepoints = find_chokepoints(survey)
    goals = _objective_features(ground, objectives)
    found = [
        *(chokepoint.feature for chokepoint in chokepoints),
        *landmarks.heights(survey, seen),
        *landmarks.strongpoints(survey, seen),
        *landmarks.junctions(survey),
        *landmarks.approaches(survey, goals),
    ]
    features = combine_neighbours(survey, weigh_by_position(survey, found, goals))

    ranking = Ranking(survey, tree, features, map(ground.number, settings.banned))
    required = {goal.number: goal for goal in goals}
    for number in map(ground.number, settings.pinned):
        pin = Feature(number, LocationKind.PINNED, 1.0, "position", "pinned by the designer")
        required.setdefault(number, pin)
    for feature in required.values():
        ranking.add(feature)
    # However many objectives there are, the army keeps some other ground to choose from.
    usual = max(ARMY_LOCATIONS, len(required) + 2)
    ranking.fill_army_list(settings.locations or usual, zones[0].astype(int))
    lengths = [len(ranking.chosen), *ranking.extend_to_lower_echelons()]

    places = {goal.number: goal.noun for goal in goals}
    places |= {ground.number(at): name for name, at in ground.places.items()}
    locations = name_locations(survey, ranking.chosen, places)
    return Analysis(
        zones,
        tuple(tuple(locations[:length]) for length in lengths),
        tuple(tuple(map(ground.hex, chokepoint.numbers)) for chokepoint in chokepoints),
        partial(find_positions, ground, rules, views),
        partial(find_covered_avenues, ground, rules, views, [goal.number for goal in goals]),
    )


def _objective_features(
    ground: Ground, objectives: Sequence[tuple[str, Hex, int]]
) -> list[Feature]:
    richest_first = sorted(objectives, key=lambda objective: -objective[2])
    by_hex: dict[int, Feature] = {}
    for name, at, points in richest_first:
        merit = round(0.8 + 0.2 * points / max(richest_first[0][2], 1), 4)
        reason = f"an objective worth {points} point{'s' * (points != 1)}"
        number = ground.number(at)
        by_hex.setdefault(number, Feature(number, LocationKind.OBJECTIVE, merit, name, reason))
    return list(by_hex.values())
