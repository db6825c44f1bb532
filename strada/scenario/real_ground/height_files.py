"""Opening files of heights, so that GDAL reads that one file and nothing that it points to."""

import gzip
import re
import shutil
import tempfile
import warnings
import zipfile
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

import pyproj
import rasterio
from pyproj.exceptions import ProjError
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader
from rasterio.windows import Window

from strada.errors import StradaError
from strada.scenario import file_kinds
from strada.scenario.problems import CUT_SHORT

MOST_UNPACKED_BYTES = 10**9

DEGREES = pyproj.CRS.from_epsg(4326)
_SUFFIXES = (".hgt", ".tif", ".tiff", ".asc")
_SRTM_NAME = re.compile(r"[NS]\d\d[EW]\d\d\d", re.IGNORECASE)
_SRTM_BYTES = [2 * rows * columns for rows, columns in ((1201, 1201), (3601, 3601), (3601, 1801))]
_NAMES_A_FILE = re.compile(r"PARAMETERFILE|(grids|init|file|model)\s*=", re.IGNORECASE)
_BOM = b"\xef\xbb\xbf"
# Side files and overviews can name other files and addresses.
_ALONE = {"GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR", "GDAL_PAM_ENABLED": "NO"}


def height_files(path: Path) -> Generator[tuple[DatasetReader, pyproj.CRS], None, None]:
    """One grid, or each that an archive holds. Each is open until the next is asked for."""
    kind = file_kinds.kind_of(file_kinds.read_head(path))
    with (
        tempfile.TemporaryDirectory() as scratch,
        rasterio.Env(**_ALONE, GDAL_CACHEMAX=32 * 2**20),
    ):
        is_packed = kind in (file_kinds.ZIP, file_kinds.GZIP)
        for file in _unpacked(path, kind, Path(scratch)) if is_packed else [path.absolute()]:
            with _opened(file, path, Path(scratch)) as grid:
                yield grid, _system(grid, path)


def damaged(path: Path) -> StradaError:
    return StradaError(f"{path}: this file is cut short or damaged. Download it again.")


def _unpacked(path: Path, kind: str | None, folder: Path) -> list[Path]:
    room = MOST_UNPACKED_BYTES
    too_large = StradaError(f"{path}: this unpacks to over 1 GB. Unpack it, and name the file.")

    def copy(source: IO[bytes] | gzip.GzipFile, name: str) -> None:
        nonlocal room
        with source, (folder / name).open("wb") as target:
            while block := source.read(2**20):
                if (room := room - target.write(block)) < 0:
                    raise too_large

    try:
        if kind == file_kinds.GZIP:
            copy(gzip.open(path), path.stem)  # noqa: SIM115
            return [folder / path.stem]
        with zipfile.ZipFile(path) as archive:
            members = {
                name: member
                for member in archive.infolist()
                for name in [PurePosixPath(member.filename.replace("\\", "/")).name]
                if name.lower().endswith((*_SUFFIXES, ".prj")) and not name.startswith(".")
            }
            if sum(member.file_size for member in members.values()) > room:
                raise too_large
            for name, member in members.items():
                copy(archive.open(member), name)
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError):
        raise damaged(path) from None
    except (RuntimeError, NotImplementedError):
        raise StradaError(f"{path}: this archive is locked or unusual. Unpack it first.") from None
    if not (grids := [folder / name for name in members if name.lower().endswith(_SUFFIXES)]):
        raise StradaError(f"{path}: this archive holds no {', '.join(_SUFFIXES)} file.")
    return grids


@contextmanager
def _opened(file: Path, path: Path, scratch: Path) -> Iterator[DatasetReader]:
    """``path`` is what the designer named, and ``file`` may have been unpacked from it."""
    head = file_kinds.read_head(file)
    driver = _driver(file, path, file_kinds.kind_of(head))
    if driver == "AAIGrid" and head.startswith(_BOM):
        file = _without_bom(file, scratch)
    try:
        with warnings.catch_warnings(category=NotGeoreferencedWarning, action="ignore"):
            grid = rasterio.open(file, driver=driver, OVERVIEW_LEVEL="NONE")
        with grid:
            grid.read(1, window=Window(grid.width - 1, grid.height - 1, 1, 1))
            if grid.count >= 3:
                raise StradaError(f"{path}: this is a colour picture, not a grid of heights.")
            yield grid
    except (RasterioError, CRSError, ProjError, UnicodeDecodeError):
        raise damaged(path) from None


def _driver(file: Path, path: Path, kind: str | None) -> str:
    if kind in (file_kinds.TIFF, file_kinds.ASCII_GRID):
        return "GTiff" if kind == file_kinds.TIFF else "AAIGrid"
    size = file.stat().st_size
    if kind and size not in _SRTM_BYTES:
        raise StradaError(f"{path}: this is {kind}.")
    if not size:
        raise StradaError(f"{path}: this file is empty. {CUT_SHORT}")
    if file.suffix.lower() != ".hgt":
        raise StradaError(f"{path}: this is not an SRTM .hgt file, a GeoTIFF or an ASCII grid.")
    if not _SRTM_NAME.match(file.name):
        raise StradaError(
            f"{path}: only its name tells where an SRTM tile lies. Give it back the name that it "
            "came with, such as N50E004.hgt."
        )
    if size not in _SRTM_BYTES:
        raise damaged(path)
    return "SRTMHGT"


def _without_bom(file: Path, scratch: Path) -> Path:
    copy = Path(tempfile.mkdtemp(dir=scratch)) / file.name
    with file.open("rb") as source, copy.open("wb") as target:
        source.seek(len(_BOM))
        shutil.copyfileobj(source, target)
    if file.with_suffix(".prj").is_file():
        shutil.copyfile(file.with_suffix(".prj"), copy.with_suffix(".prj"))
    return copy


def _system(grid: DatasetReader, path: Path) -> pyproj.CRS:
    """A grid that names no coordinate system is in degrees, if its numbers allow that."""
    west, south, east, north = grid.bounds
    in_degrees = max(abs(west), abs(east)) <= 181 and max(abs(south), abs(north)) <= 91
    if not grid.crs and in_degrees and 0 < max(grid.res) < 0.1:
        return DEGREES
    if grid.crs and not grid.transform.is_identity and not grid.transform.is_degenerate:
        described = grid.crs.to_wkt(version="WKT2_2019")
        if _NAMES_A_FILE.search(described):
            raise StradaError(
                f"{path}: its coordinate system refers to another file. Convert it with "
                "gdalwarp -t_srs EPSG:4326."
            )
        system = pyproj.CRS.from_wkt(described).to_2d()
        if system.geodetic_crs:
            return system
    raise StradaError(
        f"{path}: this grid does not say where on Earth it lies. Export it as a GeoTIFF with its "
        "coordinate system, or put an ASCII grid's .prj file beside it."
    )
