"""A scenario that arrives by value, again and again, is prepared once."""

import json
from functools import lru_cache

from strada.battle.setup import Setup, prepare
from strada.scenario.load import scenario_from_document


@lru_cache(maxsize=8)
def prepared(document: str) -> Setup:
    return prepare(scenario_from_document(json.loads(document)))
