"""Commanders on disk: a JSON manifest and safetensors weights. Reading them runs no code."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import safetensors.numpy
from pydantic import BaseModel, Field, JsonValue, ValidationError

from strada.commanders.learned.commander import Blueprint, Choice, Commander, Weights
from strada.commanders.learned.network import architecture_named
from strada.errors import StradaError
from strada.game.decisions import CANDIDATE_LISTING, candidate_features, context_features
from strada.resources import write_atomically
from strada.sim.terms import Echelon

FORMAT = 1
MANIFEST = "manifest.json"

_Features = Annotated[tuple[str, ...], Field(min_length=1, max_length=4096)]


class Entry(BaseModel):
    """What a manifest says of one echelon."""

    architecture: str
    settings: dict[str, JsonValue]
    candidate_listing: str
    context_features: _Features
    candidate_features: _Features
    choice: Choice


class _Manifest(BaseModel):
    weights: str = Field(pattern=r"^[\w-][\w.-]*\.safetensors$")
    echelons: dict[Literal["army", "corps", "division", "brigade"], Entry]


def entry_of(blueprint: Blueprint, choice: Choice) -> dict[str, Any]:
    return Entry(
        architecture=blueprint.name,
        settings=dict(blueprint.settings),
        candidate_listing=CANDIDATE_LISTING,
        context_features=blueprint.context,
        candidate_features=blueprint.candidates,
        choice=choice,
    ).model_dump(mode="json")


def blueprint_from(echelon: Echelon, entry: Entry) -> Blueprint:
    unknown = {entry.candidate_listing} - {CANDIDATE_LISTING}
    unknown |= set(entry.context_features) - set(context_features(echelon))
    unknown |= set(entry.candidate_features) - set(candidate_features(echelon))
    if unknown:
        raise StradaError(
            f"The {echelon.name.lower()} commander needs {min(unknown)[:60]!r}, "
            "which this Strada lacks. Upgrade Strada."
        )
    return Blueprint(
        echelon,
        entry.architecture,
        architecture_named(entry.architecture),
        entry.settings,
        entry.context_features,
        entry.candidate_features,
    )


def commander_from(echelon: Echelon, entry: Entry, weights: Weights) -> Commander:
    whose = f"The {echelon.name.lower()} commander"
    commander = Commander(blueprint_from(echelon, entry), weights, entry.choice)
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
    """Weights are named after their content, so a crash leaves the old set or the new one whole."""
    named = {echelon.name.lower(): seats[echelon] for echelon in sorted(seats)}
    content = safetensors.numpy.save(
        {
            f"{echelon}.{name}": value
            for echelon, commander in named.items()
            for name, value in commander.weights.items()
        }
    )
    weights = folder / _weights_name(content)
    manifest = {
        "format": FORMAT,
        "origin": dict(origin or {}),
        "weights": weights.name,
        "echelons": {name: entry_of(own.blueprint, own.choice) for name, own in named.items()},
    }
    write_atomically(weights, content)
    write_atomically(folder / MANIFEST, json.dumps(manifest, indent=1) + "\n")
    for stale in set(folder.glob("weights-????????????.safetensors")) - {weights}:
        stale.unlink()


def read_folder(folder: Path) -> dict[Echelon, Commander]:
    if not (folder / MANIFEST).exists() and (folder / "commanders" / MANIFEST).exists():
        folder /= "commanders"  # a whole run's folder was named
    manifest = _read_manifest(folder / MANIFEST)
    weights = _read_weights(folder / manifest.weights)
    seats = {}
    for name, entry in manifest.echelons.items():
        echelon, prefix = Echelon[name.upper()], f"{name}."
        own = {key.removeprefix(prefix): weights[key] for key in weights if key.startswith(prefix)}
        try:
            seats[echelon] = commander_from(echelon, entry, own)
        except StradaError as error:
            raise StradaError(f"{folder / MANIFEST}: {error}") from error
    return seats


def _weights_name(content: bytes) -> str:
    return f"weights-{hashlib.sha256(content).hexdigest()[:12]}.safetensors"


def _read_manifest(path: Path) -> _Manifest:
    if not path.is_file():
        raise StradaError(
            f"{path.parent}: There is no {MANIFEST} here. Name a folder written by 'strada train'."
        )
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise StradaError(f"{path}: This is cut short or damaged. Copy it again.") from error
    number = data.get("format") if isinstance(data, dict) else None
    if not isinstance(number, int) or number < 1:
        raise StradaError(f"{path}: This is not a manifest of commanders: it has no format number.")
    if number > FORMAT:
        raise StradaError(
            f"{path}: This is format {number}, and this Strada reads up to {FORMAT}. "
            "Upgrade Strada."
        )
    try:
        return _Manifest.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise StradaError(f"{path}: {where}: {first['msg']}. Restore the file.") from error


def _read_weights(path: Path) -> Weights:
    if not path.is_file():
        raise StradaError(f"{path}: The manifest names this file, but it is missing. Copy it too.")
    try:
        return safetensors.numpy.load(path.read_bytes())
    except (safetensors.SafetensorError, KeyError) as error:
        raise StradaError(f"{path}: This is cut short or damaged. Copy it again.") from error
