"""A decision as one flat vector: the context, then each candidate place in turn."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.decisions import CANDIDATES, Decisions, candidate_features, context_features
from strada.rules.terms import Echelon

BOUND = 10.0


def feature_names(echelon: Echelon) -> list[str]:
    of_a_place = candidate_features(echelon)
    places = [f"candidate_{slot}.{name}" for slot in range(CANDIDATES) for name in of_a_place]
    return [*context_features(echelon), *places]


def flattened(asked: list[Decisions]) -> NDArray[np.float32]:
    rows, context = sum(len(each.force) for each in asked), asked[0].context.shape[1]
    flat = np.empty((rows, context + CANDIDATES * asked[0].candidates.shape[2]), np.float32)
    np.concatenate([each.context for each in asked], out=flat[:, :context])
    places = [each.candidates.reshape(-1, flat.shape[1] - context) for each in asked]
    np.concatenate(places, out=flat[:, context:])
    return np.clip(flat, -BOUND, BOUND, out=flat)
