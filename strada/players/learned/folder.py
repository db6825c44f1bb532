"""Commanders on disk: a JSON manifest and safetensors weights. Reading them runs no code."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field, JsonValue

from strada.errors import StradaError
from strada.players.learned.classic import Classic
from strada.players.learned.commander import Choice, Commander, PolicySpec
from strada.players.learned.encoding import Encoding, FirstEncoding
from strada.players.learned.network import architecture_named
from strada.players.seats import EchelonName
from strada.players.stored import (
    MANIFEST,
    Manifest,
    Weights,
    kind_of,
    part_of,
    read_stored,
    write_stored,
)
from strada.rules.terms import Echelon

FORMAT = 1

_Features = Annotated[tuple[str, ...], Field(max_length=4096)]
_ENCODINGS = {kind.listing: kind for kind in (Encoding, FirstEncoding, Classic)}


class Entry(BaseModel):
    """What a manifest says of one echelon."""

    architecture: str
    settings: dict[str, JsonValue]
    candidate_listing: str
    listing_settings: dict[str, int] = {}
    context_features: Annotated[_Features, Field(min_length=1)]
    candidate_features: _Features
    choice: Choice


class _Manifest(Manifest):
    echelons: dict[EchelonName, Entry]


def entry_of(spec: PolicySpec, choice: Choice) -> dict[str, Any]:
    return Entry(
        architecture=spec.name,
        settings=dict(spec.settings),
        candidate_listing=spec.encoding.listing,
        listing_settings=asdict(spec.encoding),
        context_features=spec.context,
        candidate_features=spec.candidates,
        choice=choice,
    ).model_dump(mode="json", exclude_defaults=True)


def spec_from(echelon: Echelon, entry: Entry) -> PolicySpec:
    def refuse(unknown: set[str]) -> None:
        if unknown:
            raise StradaError(
                f"The {echelon.name.lower()} commander needs {min(unknown)[:60]!r}, "
                "which this Strada lacks. Upgrade Strada."
            )

    refuse({entry.candidate_listing} - _ENCODINGS.keys())
    try:
        encoding = _ENCODINGS[entry.candidate_listing](**entry.listing_settings)
    except TypeError as error:
        raise StradaError(
            f"These are not the listing_settings of {entry.candidate_listing}. Restore the file."
        ) from error
    refuse(set(entry.context_features) - set(encoding.context(echelon)))
    refuse(set(entry.candidate_features) - set(encoding.candidates(echelon)))
    return PolicySpec(
        echelon,
        entry.architecture,
        architecture_named(entry.architecture),
        entry.settings,
        entry.context_features,
        entry.candidate_features,
        encoding,
    )


def commander_from(echelon: Echelon, entry: Entry, weights: Weights) -> Commander:
    whose = f"The {echelon.name.lower()} commander"
    commander = Commander(spec_from(echelon, entry), weights, entry.choice)
    try:
        commander.network  # noqa: B018
    except (RuntimeError, TypeError, ValueError) as error:
        raise StradaError(
            f"{whose}'s weights do not fit the network that the manifest describes. "
            "Restore both files from the same run."
        ) from error
    if not all(np.isfinite(value).all() for value in weights.values()):
        raise StradaError(f"{whose} has weights that are not numbers. Train with a lower rate.")
    return commander


def write_folder(
    folder: Path, seats: Mapping[Echelon, Commander], origin: Mapping[str, Any] | None = None
) -> None:
    named = {echelon.name.lower(): seats[echelon] for echelon in sorted(seats)}
    manifest = {
        "format": FORMAT,
        "origin": dict(origin or {}),
        "echelons": {name: entry_of(own.spec, own.choice) for name, own in named.items()},
    }
    write_stored(folder, manifest, {name: own.weights for name, own in named.items()})


def read_folder(folder: Path) -> dict[Echelon, Commander]:
    if not (folder / MANIFEST).exists() and (folder / "commanders" / MANIFEST).exists():
        folder /= "commanders"  # a whole run's folder was named
    if kind_of(folder):
        raise StradaError(f"{folder} was not written by 'strada train'. Name a folder that was.")
    manifest, weights = read_stored(folder, _Manifest, FORMAT)
    seats = {}
    for name, entry in manifest.echelons.items():
        echelon = Echelon[name.upper()]
        try:
            seats[echelon] = commander_from(echelon, entry, part_of(weights, name))
        except StradaError as error:
            raise StradaError(f"{folder / MANIFEST}: {error}") from error
    return seats
