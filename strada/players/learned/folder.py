"""Commanders on disk: a JSON manifest, safetensors weights and ONNX. Reading them runs no code."""

import warnings
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from pydantic import BaseModel, Field, JsonValue

from strada.errors import StradaError
from strada.observation.raw_layout import CHANNELS
from strada.players.learned.advised import Advised
from strada.players.learned.classic import Classic
from strada.players.learned.commander import MASK, Choice, Commander, PolicySpec
from strada.players.learned.encoding import Encoding, FirstEncoding
from strada.players.learned.onnx_graph import OnnxCommander
from strada.players.learned.scorers import SCORERS
from strada.players.python import MOST_MEMORY
from strada.players.seats import EchelonName
from strada.players.stored import (
    MANIFEST,
    Manifest,
    Weights,
    kind_of,
    named_by_content,
    part_of,
    read_manifest,
    read_named,
    read_stored,
    write_stored,
)
from strada.rules.terms import Echelon
from strada.user_code import described

if TYPE_CHECKING:
    from strada.players.learned.network import Architecture

FORMAT = 1

_Features = Annotated[tuple[str, ...], Field(max_length=4096)]
_ENCODINGS = {kind.listing: kind for kind in (Encoding, FirstEncoding, Advised, Classic)}


class Entry(BaseModel):
    """What a manifest says of one echelon."""

    architecture: str
    settings: dict[str, JsonValue]
    candidate_listing: str
    listing_settings: dict[str, int] = {}
    context_features: Annotated[_Features, Field(min_length=1)]
    candidate_features: _Features
    observe: dict[str, _Features] = {}
    memory_size: int = Field(default=0, ge=0, le=MOST_MEMORY)
    choice: Choice
    onnx: str | None = Field(default=None, pattern=r"^\w+-[0-9a-f]{12}\.onnx$")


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
        observe=dict(spec.observe),
        memory_size=spec.memory_size,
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
    refuse(entry.observe.keys() - CHANNELS.keys())
    refuse({c for name, own in entry.observe.items() for c in own if c not in CHANNELS[name]})
    return PolicySpec(
        echelon,
        entry.architecture,
        _code_of(entry),
        entry.settings,
        entry.context_features,
        entry.candidate_features,
        encoding,
        entry.observe,
        entry.memory_size,
    )


def _code_of(entry: Entry) -> "Architecture | None":
    if entry.architecture in SCORERS:
        return None  # it plays without, and torch need not be imported
    from strada.players.learned.network import ARCHITECTURES

    return ARCHITECTURES.get(entry.architecture)


def _check_fit(commander: Commander) -> None:
    spec = commander.spec
    if spec.name not in SCORERS:
        commander.network  # noqa: B018
        return
    shapes = SCORERS[spec.name].shapes(len(spec.context), len(spec.candidates), **spec.settings)
    if shapes != {name: own.shape for name, own in commander.weights.items()}:
        raise ValueError(shapes)
    commander.forward(spec.sample_inputs(rows=1))


def commander_from(echelon: Echelon, entry: Entry, weights: Weights) -> Commander:
    whose = f"The {echelon.name.lower()} commander"
    commander = Commander(spec_from(echelon, entry), weights, entry.choice)
    try:
        _check_fit(commander)
    except StradaError:
        raise
    except (RuntimeError, TypeError, ValueError) as error:
        raise StradaError(
            f"{whose}'s weights do not fit the network that the manifest describes. "
            "Restore both files from the same run."
        ) from error
    if not all(np.isfinite(value).all() for value in weights.values()):
        raise StradaError(f"{whose} has weights that are not numbers. Train with a lower rate.")
    return commander


def _without_code(echelon: Echelon, entry: Entry, weights: Weights, graph: bytes) -> Commander:
    commander = OnnxCommander(spec_from(echelon, entry), weights, entry.choice, graph)
    inputs = commander.spec.sample_inputs(rows=2)
    try:
        logits, memory = commander.forward(inputs)
    except Exception as error:  # ONNX Runtime's errors share no other base
        raise StradaError(f"{entry.onnx} cannot be run: {described(error)}") from error
    sizes = logits.shape, 0 if memory is None else memory.size
    if sizes != (inputs[MASK].shape, 2 * entry.memory_size):
        raise StradaError(f"{entry.onnx} does not fit the manifest. Restore both from one run.")
    return commander


def write_folder(
    folder: Path,
    seats: Mapping[Echelon, Commander],
    origin: Mapping[str, Any] | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> None:
    """A user's network is also written as ONNX, if it can be."""
    from strada.players.learned.network import BUILT_IN
    from strada.players.learned.onnx_export import exported

    named = {echelon.name.lower(): seats[echelon] for echelon in sorted(seats)}
    entries = {name: entry_of(own.spec, own.choice) for name, own in named.items()}
    graphs = {}
    for name, own in named.items():
        if own.spec.name in BUILT_IN:
            continue
        try:
            graph = exported(own)
        except StradaError as error:
            warn(f"The {name} cannot be exported to ONNX, so it needs its code to play: {error}")
        else:
            entries[name]["onnx"] = named_by_content(name, graph, "onnx")
            graphs[entries[name]["onnx"]] = graph
    manifest = {"format": FORMAT, "origin": dict(origin or {}), "echelons": entries}
    write_stored(folder, manifest, {name: own.weights for name, own in named.items()}, graphs)


def files_named(folder: Path) -> list[str]:
    """By its manifest."""
    manifest = read_manifest(folder, _Manifest, FORMAT)
    return [manifest.weights, *(own.onnx for own in manifest.echelons.values() if own.onnx)]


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
            if entry.onnx and _code_of(entry) is None:
                graph = read_named(folder / entry.onnx)
                seats[echelon] = _without_code(echelon, entry, part_of(weights, name), graph)
            else:
                seats[echelon] = commander_from(echelon, entry, part_of(weights, name))
        except StradaError as error:
            raise StradaError(f"{folder / MANIFEST}: {error}") from error
    return seats
