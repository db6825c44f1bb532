"""An imitator on disk."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from strada.battle.decisions import CANDIDATE_LISTING, FIRST_LISTING
from strada.errors import StradaError
from strada.lab.imitation.network import ARCHITECTURE
from strada.lab.imitation.observation import FeatureNames
from strada.lab.imitation.planes import PLANES
from strada.lab.imitation.player import EchelonImitator, Imitator, ImitatorSettings
from strada.players.seats import EchelonName
from strada.players.stored import (
    IMITATOR,
    MANIFEST,
    Manifest,
    Weights,
    part_of,
    read_stored,
    write_stored,
)
from strada.rules.terms import Echelon

FORMAT = 1

_Names = Annotated[tuple[str, ...], Field(min_length=1, max_length=4096)]


class _Entry(ImitatorSettings):
    architecture: str = ARCHITECTURE
    planes: str = PLANES
    candidate_listing: str = FIRST_LISTING
    context_features: _Names
    candidate_features: _Names


class _Manifest(Manifest):
    echelons: dict[EchelonName, _Entry]


def write_imitator(
    folder: Path, seats: Mapping[Echelon, EchelonImitator], origin: Mapping[str, Any]
) -> None:
    named = {echelon.name.lower(): seats[echelon] for echelon in sorted(seats)}
    entries = {
        name: _Entry(
            **imitator.settings.model_dump(),
            candidate_listing=imitator.listing,
            context_features=imitator.features.context,
            candidate_features=imitator.features.candidates,
        ).model_dump(mode="json")
        for name, imitator in named.items()
    }
    manifest = {"format": FORMAT, "kind": IMITATOR, "origin": dict(origin), "echelons": entries}
    write_stored(folder, manifest, {name: imitator.weights for name, imitator in named.items()})


def load_imitator(folder: Path) -> Imitator:
    manifest, weights = read_stored(folder, _Manifest, FORMAT)
    seats = {}
    for name, entry in manifest.echelons.items():
        echelon, whose = Echelon[name.upper()], f"{folder / MANIFEST}: The {name} imitator"
        seats[echelon] = _echelon_imitator(echelon, entry, part_of(weights, name), whose)
    return Imitator(str(folder), seats)


def _echelon_imitator(
    echelon: Echelon, entry: _Entry, weights: Weights, whose: str
) -> EchelonImitator:
    offered = FeatureNames.current(echelon)
    unknown = {entry.architecture, entry.planes, entry.candidate_listing}
    unknown -= {ARCHITECTURE, PLANES, FIRST_LISTING, CANDIDATE_LISTING}
    unknown |= set(entry.context_features) - set(offered.context)
    unknown |= set(entry.candidate_features) - set(offered.candidates)
    if unknown:
        missing = min(unknown)[:60]
        raise StradaError(f"{whose} needs {missing!r}, which this Strada lacks. Upgrade Strada.")
    features = FeatureNames(echelon, entry.context_features, entry.candidate_features)
    imitator = EchelonImitator(
        features,
        ImitatorSettings.model_validate(entry.model_dump()),
        weights,
        entry.candidate_listing,
    )
    damaged = StradaError(f"{whose}'s weights do not fit it. Restore both files from the same run.")
    try:
        imitator.network  # noqa: B018
    except (RuntimeError, TypeError) as error:
        raise damaged from error
    if not all(np.isfinite(value).all() for value in weights.values()):
        raise damaged
    return imitator
