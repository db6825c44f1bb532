import gzip
import socket
import zipfile

import numpy as np
import pyproj
import pytest
import rasterio

from strada.errors import StradaError
from strada.hexmap.ground import Terrain
from strada.scenario.real_ground import Site, import_ground, read_centre
from tests import survey
from tests.survey import ascii_grid, hill, srtm_tile

SITE = Site(survey.LATITUDE, survey.LONGITUDE, survey.WIDTH, survey.HEIGHT)
TRUTH = hill(*survey.degrees(*SITE.centres.T)).reshape(survey.HEIGHT, survey.WIDTH)


@pytest.fixture(scope="module")
def tiles(tmp_path_factory):
    folder = tmp_path_factory.mktemp("srtm")
    return [srtm_tile(folder, 49, zipped=True), srtm_tile(folder, 50)]


def geotiff(path, crs="EPSG:32631", cell=10, feet=False, **tags):
    """In metres east and north, as national surveys publish them."""
    to_degrees = pyproj.Transformer.from_crs("EPSG:32631", "EPSG:4326")
    x, y = to_degrees.transform(survey.LATITUDE, survey.LONGITUDE, direction="INVERSE")
    offsets = np.arange(-1200, 1200, cell) + cell / 2
    cells = hill(*to_degrees.transform(*np.meshgrid(x + offsets, y - offsets)))
    transform = rasterio.Affine(cell, 0, x - 1200, 0, -cell, y + 1200)
    with rasterio.open(path, "w", "GTiff", *cells.shape, 1, crs, transform, "float32") as file:
        file.write(cells / 0.3048**feet, 1)
        file.units = ["ft" if feet else "m"]
        file.update_tags(ns="OVERVIEWS", **tags)
    return path


def metres(*paths, site=SITE):
    real = import_ground(site, elevation=paths)
    return real.lowest + real.ground.elevation * real.ground.metres_per_level


def test_every_format_gives_the_true_heights_with_north_up(tmp_path, tiles):
    plain = ascii_grid(tmp_path / "a.asc")
    (tmp_path / "saved.txt").write_bytes(
        b"\xef\xbb\xbf" + plain.read_bytes().replace(b"\n", b"\r\n")
    )
    (tmp_path / "N50E004.hgt.gz").write_bytes(gzip.compress(tiles[1].read_bytes(), 1))
    with zipfile.ZipFile(tmp_path / "dem.zip", "w") as archive:
        archive.write(geotiff(tmp_path / "a.tif"), "../../data/a.tif")
    geotiff(tmp_path / "feet.tif", feet=True)
    alone = [[tmp_path / name] for name in ("a.asc", "saved.txt", "a.tif", "dem.zip", "feet.tif")]
    for paths in (tiles, [tiles[0], tmp_path / "N50E004.hgt.gz"], *alone):
        assert abs(metres(*paths) - TRUTH).max() < 5, paths


@pytest.mark.parametrize(("scale", "step"), [(0.1, 1), (1, 5), (25, 100)])
def test_the_levels_suit_the_relief(tmp_path, scale, step):
    path = ascii_grid(tmp_path / "a.asc", lambda *at: scale * hill(*at))
    ground = import_ground(SITE, elevation=[path]).ground
    assert ground.metres_per_level == step
    assert np.corrcoef(ground.elevation.ravel(), TRUTH.ravel())[0, 1] > 0.98


@pytest.mark.parametrize("void", [-9999, -32768])
def test_voids_are_filled_from_around_them_or_from_the_next_file(tmp_path, void):
    def holed(latitudes, longitudes):
        hole = (abs(latitudes - 49.997) < 0.003) & (abs(longitudes - 4.494) < 0.004)
        return np.where(hole, void, hill(latitudes, longitudes))

    path = ascii_grid(tmp_path / "holed.asc", holed)
    assert abs(metres(path) - TRUTH).max() < 8
    assert "voids" in import_ground(SITE, elevation=[path]).warnings[0]
    assert import_ground(SITE, elevation=[path, ascii_grid(tmp_path / "a.asc")]).warnings == ()


def test_the_sea_is_water_and_all_sea_is_refused(tmp_path):
    coast = ascii_grid(tmp_path / "a.asc", lambda *at: hill(*at) * (at[1] > survey.LONGITUDE))
    wet = import_ground(SITE, elevation=[coast]).ground.terrain == Terrain.WATER
    assert wet[:, :9].all()
    assert not wet[:, 10:].any()
    for level in (0, -9999):
        with pytest.raises(StradaError, match="all sea"):
            metres(ascii_grid(tmp_path / "sea.asc", lambda *_, level=level: level))


@pytest.mark.parametrize(
    ("centre", "count", "message"),
    [
        ((50, 4.5), 1, r"misses 150 hexes.* that is N50E004\.hgt"),
        ((4.5, 50), 2, r"look swapped\. Write 50,4\.5"),
        ((-33.5, -70.5), 2, r"outside the elevation data.*needs S34W071\.hgt"),
    ],
)
def test_a_place_beyond_the_tiles_is_explained(tiles, centre, count, message):
    with pytest.raises(StradaError, match=message):
        metres(*tiles[:count], site=Site(*centre, survey.WIDTH, survey.HEIGHT))


def test_a_file_cut_short_is_named(tmp_path, tiles):
    for whole in (*tiles, geotiff(tmp_path / "a.tif"), ascii_grid(tmp_path / "a.asc")):
        cut = tmp_path / "cut" / whole.name
        cut.parent.mkdir(exist_ok=True)
        cut.write_bytes(whole.read_bytes()[: whole.stat().st_size * 9 // 10])
        with pytest.raises(StradaError, match=f"{whole.name}: this file is cut short"):
            metres(cut)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("N50E004.hgt.zip", b"<!DOCTYPE html><title>Log in</title>", "a web page"),
        ("N50E004.hgt", b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        ("tile.hgt", bytes(100), "only its name tells"),
        ("a.tif", b"", "empty"),
        ("a.asc", b"ncols 2\nnrows 1\nxllcorner 6e5\nyllcorner 5e6\ncellsize 9\n1 2\n", r"\.prj"),
    ],
    ids=["page", "pointer", "renamed", "empty", "nowhere"],
)
def test_another_file_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(StradaError, match=message):
        metres(tmp_path / name)


def test_no_file_leads_gdal_to_another(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"/vsicurl/http://127.0.0.1:{listener.getsockname()[1]}/a.tif"
        virtual = (
            '<VRTDataset rasterXSize="60" rasterYSize="60">'
            '<VRTRasterBand dataType="Int16" band="1">'
            f"<SimpleSource><SourceFilename>{address}</SourceFilename></SimpleSource>"
            "</VRTRasterBand></VRTDataset>"
        )
        path = geotiff(tmp_path / "a.tif", OVERVIEW_FILE=str(tmp_path / "b.tif"))
        for name in ("a.tif.ovr", "a.tif.msk", "b.tif"):
            (tmp_path / name).write_text(virtual)
        with rasterio.Env(GDAL_HTTP_TIMEOUT=1):
            assert abs(metres(path) - TRUTH).max() < 5
            for other, message in ((tmp_path / "b.tif", "not an SRTM"), (address, "no such file")):
                with pytest.raises(StradaError, match=message):
                    metres(tmp_path / other)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    "text",
    [
        "-33.5,70.25",
        " \u221233.5, 70.25 ",
        "33.5°S 70.25°E",
        "33°30\u203200\u2033S 70°15'E",
        "70.25E; 33.5s",
        "S33.5 E70.25",
        "S 33.5 E 70.25",
        "S 33° 30.000' E 070° 15.000'",
    ],
)
def test_a_centre_is_read_as_people_copy_it(text):
    assert read_centre(text) == (-33.5, 70.25)


@pytest.mark.parametrize(
    ("text", "message"),
    [("50,68,4,41", "decimal points"), ("139.7,35.6", "swapped"), ("95,200", "not on Earth")],
)
def test_a_wrong_centre_is_explained(text, message):
    with pytest.raises(StradaError, match=message):
        read_centre(text)
