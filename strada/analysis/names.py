"""Naming key locations after the places near them."""

from collections.abc import Mapping, Sequence

import numpy as np

from strada.analysis.features import Feature
from strada.analysis.model import KeyLocation, LocationKind
from strada.analysis.survey import Survey
from strada.analysis.words import compass_point

_NEAR = 8  # hexes


def name_locations(
    survey: Survey, features: Sequence[Feature], places: Mapping[int, str]
) -> list[KeyLocation]:
    """``places`` are names by hex number. No two locations get the same name."""
    away, _, nearest = survey.spread(np.array(sorted(places), np.int64), survey.on_map)
    shelters = {survey.patches[number]: name for number, name in sorted(places.items())}
    locations, used = [], set()
    for feature in features:
        at, noun = survey.ground.hex(feature.number), feature.noun.capitalize()
        place = places.get(int(nearest[feature.number]), "")
        # A wood or a village bears its name all over.
        unnamed = feature.kind == LocationKind.STRONGPOINT and away[feature.number] > 0
        shelter = unnamed and shelters.get(survey.patches[feature.number])
        if feature.kind == LocationKind.OBJECTIVE:
            name = feature.noun
        elif shelter and shelter not in used:
            name = shelter
        elif away[feature.number] > _NEAR:
            name = f"{noun} at {at[0]},{at[1]}"
        elif away[feature.number] == 0:
            name = f"{noun} at {place}" if place in used else place
        elif away[feature.number] == 1:
            # A bridge has a hex on each bank, and "Bridge at Toll Bridge" says it twice.
            itself = feature.kind == LocationKind.CHOKEPOINT and place.endswith(noun)
            name = place if itself and place not in used else f"{noun} at {place}"
        else:
            bearing = compass_point(survey.ground.hex(nearest[feature.number]), at)
            name = f"{noun} {bearing} of {place}"
        if name in used:
            name = f"{name} ({at[0]},{at[1]})"
        used.add(name)
        locations.append(KeyLocation(at, feature.kind, feature.merit, name, feature.reason))
    return locations
