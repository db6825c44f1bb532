"""Other people's maps, which are kept beside the repository with a record of what each holds."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from strada.hexmap.ground import Terrain
from strada.scenario.importers import import_map
from strada.scenario.importers.tiled_file import TiledFile
from strada.scenario.importers.wesnoth import read_wesnoth

FOLDER = Path(__file__).parents[4] / "shared" / "maps"
if not (FOLDER / "expected.json").exists():
    pytest.skip("the collection of real maps is not beside the repository", allow_module_level=True)
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.mark.parametrize(("name", "expected"), EXPECTED["tiled"].items(), ids=EXPECTED["tiled"])
def test_tiled(name, expected, tmp_path):
    file = TiledFile(FOLDER / name, (FOLDER / name).read_text())
    assert file.warnings == []
    assert (file.map.width, file.map.height) == (expected["width"], expected["height"])
    assert file.map.staggeraxis == (expected["stagger_axis"] or "y")
    assert file.map.staggerindex == (expected["stagger_index"] or "odd")
    drawn = set()
    for layer, facts in zip(file.layers, expected["layers"], strict=True):
        assert layer.name == facts["name"]
        assert Counter(map(str, layer.gids % 2**28)) == facts["gid_counts"]
        assert (layer.gids >= 2**28).sum() == facts["flagged"]
        assert [layer.x.min(), layer.y.min(), layer.x.max(), layer.y.max()] == facts["bbox"]
        cells = np.stack([layer.x, layer.y, layer.gids], axis=1).tolist()
        assert all(sample in cells for sample in facts["samples"])
        drawn |= {(x, y) for x, y, _ in cells}

    (tmp_path / "legend.yaml").write_text("tiles: {'*': marsh}")
    ground = import_map(FOLDER / name, tmp_path / "legend.yaml").ground
    assert (ground.terrain == Terrain.MARSH).sum() == len(drawn)


@pytest.mark.parametrize(("name", "expected"), EXPECTED["wesnoth"].items(), ids=EXPECTED["wesnoth"])
def test_wesnoth(name, expected):
    imported = import_map(FOLDER / name)
    ground, counts = imported.ground, Counter(imported.ground.terrain.flat)
    codes = np.array(read_wesnoth(FOLDER / name, (FOLDER / name).read_text()).codes)
    assert (ground.width, ground.height) == (expected["width"], expected["height"])
    assert len(np.unique(codes)) == expected["distinct_codes"]
    assert counts[Terrain.FOREST] == expected["forest_overlay"]
    assert counts[Terrain.VILLAGE] == expected["village_overlay"]
    assert counts[Terrain.BRIDGE] == expected["bridge_overlay"] - expected["of_which_rails"]
    deep = np.char.startswith(codes, "Wo")
    assert deep.sum() == expected["deep_water"]
    unwalled = np.char.find(codes, "^X") < 0
    assert np.isin(ground.terrain[deep & unwalled], (Terrain.WATER, Terrain.BRIDGE)).all()
    off_map = ground.terrain[np.char.startswith(codes, "_off")]
    assert off_map.tolist() == [Terrain.IMPASSABLE] * expected["off_map"]
    for found, key in ((imported.starts, "start_positions"), (ground.places, "named_locations")):
        assert {str(label): [c + 1, r + 1] for label, (c, r) in found.items()} == expected[key]
