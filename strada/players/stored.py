"""A network on disk: a JSON manifest and safetensors weights. Reading them runs no code."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import BaseModel, Field, ValidationError

from strada.errors import StradaError, first_fault, newer_format
from strada.resources import is_intact, with_checksum, write_atomically

MANIFEST = "manifest.json"
IMITATOR = "imitator"  # the kind of folder that `strada imitate` writes

_WRITTEN_HERE = re.compile(
    r"weights-\w{12}\.safetensors|(army|corps|division|brigade)-\w{12}\.onnx"
)

Weights = Mapping[str, NDArray[Any]]


class Manifest(BaseModel):
    weights: str = Field(pattern=r"^[\w-][\w.-]*\.safetensors$")


_Model = TypeVar("_Model", bound=Manifest)


def write_stored(
    folder: Path,
    manifest: Mapping[str, Any],
    parts: Mapping[str, Weights],
    graphs: Mapping[str, bytes] | None = None,
) -> None:
    """Files are named after their content, so a crash leaves the old set or the new one whole."""
    content = safetensors.numpy.save(
        {
            f"{part}.{name}": np.asarray(value, order="C")  # safetensors ignores strides
            for part, own in parts.items()
            for name, value in own.items()
        }
    )
    weights = named_by_content("weights", content, "safetensors")
    files = {weights: content, **(graphs or {})}
    for name, own in files.items():
        write_atomically(folder / name, own)
    text = json.dumps(with_checksum({**manifest, "weights": weights}), indent=1)
    write_atomically(folder / MANIFEST, text + "\n")
    for path in folder.iterdir():
        if _WRITTEN_HERE.fullmatch(path.name) and path.name not in files:
            path.unlink()


def named_by_content(stem: str, content: bytes, suffix: str) -> str:
    return f"{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"


def read_named(path: Path) -> bytes:
    """A file that is ``named_by_content``."""
    content = _listed_file(path)
    if path.name != named_by_content(path.name.rpartition("-")[0], content, path.suffix[1:]):
        raise _damaged(path)
    return content


def read_stored(folder: Path, model: type[_Model], newest: int) -> tuple[_Model, Weights]:
    manifest = read_manifest(folder, model, newest)
    return manifest, _read_weights(folder / manifest.weights)


def read_manifest(folder: Path, model: type[_Model], newest: int) -> _Model:
    """``newest`` is the highest format number that the caller understands."""
    path = folder / MANIFEST
    data = _manifest_data(path)
    number = data.get("format")
    if not isinstance(number, int) or number < 1:
        raise StradaError(f"{path}: This is not a manifest of commanders: it has no format number.")
    if number > newest:
        raise StradaError(f"{path}: {newer_format(number, newest)}")
    try:
        manifest = model.model_validate(data)
    except ValidationError as error:
        raise StradaError(f"{path}: {first_fault(error.errors())}. Restore the file.") from error
    if not is_intact(data):
        raise StradaError(
            f"{path}: This is damaged. Copy it again, or if you edited it, delete its checksum."
        )
    return manifest


def part_of(weights: Weights, part: str) -> Weights:
    prefix = f"{part}."
    return {key.removeprefix(prefix): weights[key] for key in weights if key.startswith(prefix)}


def kind_of(folder: Path) -> object:
    """What the manifest says that the folder holds. Trained commanders say nothing."""
    path = folder / MANIFEST
    return _manifest_data(path).get("kind") if path.is_file() else None


def _manifest_data(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise StradaError(
            f"{path.parent}: There is no {MANIFEST} here. "
            "Name a folder written by 'strada train' or 'strada imitate'."
        )
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise _damaged(path) from error
    return data if isinstance(data, dict) else {}


def _read_weights(path: Path) -> Weights:
    """A file that has been renamed has no digest to check."""
    read = read_named if _WRITTEN_HERE.fullmatch(path.name) else _listed_file
    try:
        return safetensors.numpy.load(read(path))
    except (safetensors.SafetensorError, KeyError) as error:
        raise _damaged(path) from error


def _listed_file(path: Path) -> bytes:
    if not path.is_file():
        raise StradaError(f"{path}: The manifest names this file, but it is missing. Copy it too.")
    return path.read_bytes()


def _damaged(path: Path) -> StradaError:
    return StradaError(f"{path}: This is cut short or damaged. Copy it again.")
