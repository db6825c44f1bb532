import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
# Tile ids 1 to 7.
CLASSES = ["grass", "forest", "water", "road", "stream", "village", "gizmo"]


class TiledWriter:
    """Writes small maps as the editor does. A layer is rows of tile ids, or chunks by origin."""

    def __init__(self, folder):
        self.folder = folder

    def tmx(self, layers, encoding="csv", axis="x", index="odd", tileset=None, extra=""):
        tiles = "".join(f'<tile id="{i}" type="{name}"/>' for i, name in enumerate(CLASSES))
        tileset = tileset or f'<tileset firstgid="1" name="land" tilecount="7">{tiles}</tileset>'
        attributes = {"csv": 'encoding="csv"', "xml": ""}.get(
            encoding, f'encoding="base64" compression="{encoding}"'
        )
        body = ""
        for name, cells in layers.items():
            data = (
                "".join(
                    f'<chunk x="{x}" y="{y}" width="{len(rows[0])}" height="{len(rows)}">'
                    f"{self._text(rows, encoding)}</chunk>"
                    for (x, y), rows in cells.items()
                )
                if isinstance(cells, dict)
                else self._text(cells, encoding)
            )
            body += f'<layer name="{name}"><data {attributes}>\n{data}\n</data></layer>\n'
        settings = " ".join(f'{k}="{v}"' for k, v in self._settings(layers, axis, index).items())
        return self.write("map.tmx", f"<map {settings}>\n{tileset}\n{body}{extra}</map>")

    def json(self, layers, encoding="csv", axis="x", index="odd", tileset=None):
        def data(rows):
            flat = [gid for row in rows for gid in row]
            return {"data": flat if encoding == "csv" else self._text(rows, encoding)}

        def layer(name, cells):
            packing = {} if encoding == "csv" else {"encoding": "base64", "compression": encoding}
            if not isinstance(cells, dict):
                return {"type": "tilelayer", "name": name, **packing, **data(cells)}
            chunks = [
                {"x": x, "y": y, "width": len(rows[0]), "height": len(rows), **data(rows)}
                for (x, y), rows in cells.items()
            ]
            return {"type": "tilelayer", "name": name, **packing, "chunks": chunks}

        tiles = [{"id": i, "type": name} for i, name in enumerate(CLASSES)]
        group = {"type": "group", "layers": [layer(*each) for each in layers.items()]}
        content = self._settings(layers, axis, index) | {
            "tilesets": [tileset or {"firstgid": 1, "name": "land", "tiles": tiles}],
            "layers": [group],
        }
        return self.write("map.json", json.dumps(content))

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        return path

    @staticmethod
    def _settings(layers, axis, index):
        first = next(iter(layers.values()))
        infinite = isinstance(first, dict)
        return {
            "orientation": "hexagonal",
            "width": 3 if infinite else len(first[0]),
            "height": 3 if infinite else len(first),
            "infinite": int(infinite),
            "staggeraxis": axis,
            "staggerindex": index,
            "tilewidth": 60 if axis == "x" else 52,
            "tileheight": 52 if axis == "x" else 60,
            "hexsidelength": 30,
        }

    @staticmethod
    def _text(rows, encoding):
        gids = [gid for row in rows for gid in row]
        if encoding == "xml":
            return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
        if encoding == "csv":
            return ",\n".join(",".join(map(str, row)) for row in rows)
        return base64.b64encode(PACKERS[encoding](struct.pack(f"<{len(gids)}I", *gids))).decode()


@pytest.fixture
def tiled(tmp_path):
    return TiledWriter(tmp_path)
