"""A place that the analysis has noticed, before it is ranked and named."""

from typing import NamedTuple

from strada.analysis.model import LocationKind


class Feature(NamedTuple):
    number: int  # of its hex
    kind: LocationKind
    merit: float
    noun: str  # "bridge", "farm"
    reason: str
    overshadowed: bool = False  # by a better feature close by
