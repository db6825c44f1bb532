"""Telling what a file is from its first bytes, so that the wrong one is named for what it is."""

import re
from pathlib import Path

from strada.errors import StradaError

LFS_POINTER = "a Git LFS pointer, not the file itself. Fetch that with 'git lfs pull'"
OSM_PBF = "an OpenStreetMap extract. Give it as --osm, with --centre"
OSM_XML = "OpenStreetMap's XML. Give it as --osm, with --centre"
TIFF = "a TIFF file. If it holds heights, give it as --elevation, with --centre"
ASCII_GRID = "an ASCII grid of heights. Give it as --elevation, with --centre"
ZIP = "a zip archive. Unpack it, and name a file from it"
GZIP = "packed with gzip. Unpack it"
BZIP2 = "packed with bzip2. Unpack it"

_START = rb"(?:\xef\xbb\xbf)?\s*"
_SIGNS = {
    LFS_POINTER: _START + rb"version https://git-lfs",
    OSM_PBF: rb".{6}OSMHeader",
    OSM_XML: _START + rb"(?:<[?!].*)?<osm[\s>]",
    TIFF: rb"II[*+]\0|MM\0[*+]",
    ASCII_GRID: _START + rb"(?i:ncols|nrows)\s",
    ZIP: rb"PK\x03\x04",
    GZIP: rb"\x1f\x8b",
    BZIP2: rb"BZh\d",
    "a web page, saved in place of the file. Download the file itself": (
        _START + rb"(?:<\?xml[^>]*>\s*)?(?i:<!doctype html|<html)"
    ),
    "a picture, and a picture cannot be imported. Trace it in Tiled or with strada edit": (
        rb"\x89PNG|\xff\xd8\xff|GIF8|%PDF|" + _START + rb"(?:<[?!].*)?<svg[\s>]"
    ),
}
HEAD_BYTES = 2048


def kind_of(head: bytes) -> str | None:
    """Words to follow "This is"."""
    head = head[:HEAD_BYTES]
    return next((kind for kind, sign in _SIGNS.items() if re.match(sign, head, re.DOTALL)), None)


def read_head(path: Path, most_bytes: int = HEAD_BYTES) -> bytes:
    """Only an ordinary file is opened, so no name can stand for an address or a pipe."""
    try:
        if not path.is_file():
            raise StradaError(f"{path}: there is no such file. Check the path.")
        with path.open("rb") as file:
            return file.read(most_bytes)
    except OSError as error:
        raise StradaError(f"{path}: cannot be read: {error.strerror}.") from None
