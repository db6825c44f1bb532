"""Tiled's XML files, restated as the plain data of its JSON files."""

from pathlib import Path
from typing import Any, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from strada.errors import StradaError

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}


def parse_tmx(text: str, path: Path) -> dict[str, Any]:
    """A map or a tileset."""
    root = _parse_xml(text, path)
    if root.tag == "tileset":
        return _tileset(root)
    if root.tag != "map":
        raise StradaError(
            f"{path}: this is another program's XML, which begins with <{root.tag[:40]}>. "
            "Strada reads the maps of Tiled and of Wesnoth."
        )
    tilesets = [_tileset(tileset) for tileset in root.findall("tileset")]
    return {**root.attrib, "tilesets": tilesets, "layers": _layers(root)}


def _parse_xml(text: str, path: Path) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate()

    def refuse(*_: object) -> NoReturn:
        raise StradaError(
            f"{path}:{parser.CurrentLineNumber}: XML entities and attribute defaults are not "
            "allowed. Remove the DOCTYPE, or save the map again from Tiled."
        )

    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise StradaError(
            f"{path}:{error.lineno}:{error.offset + 1}: broken XML "
            f"({expat.ErrorString(error.code)}). Save the file again from Tiled."
        ) from None
    return builder.close()


def _layers(parent: Element) -> list[dict[str, Any]]:
    return [_layer(element) for element in parent if element.tag in _LAYER_TYPES]


def _layer(element: Element) -> dict[str, Any]:
    layer: dict[str, Any] = {
        **element.attrib,
        "type": _LAYER_TYPES[element.tag],
        "layers": _layers(element),
        "objects": [{**at.attrib, "point": True} for at in element.findall("object[point]")],
    }
    data = element.find("data")
    if data is not None:
        layer |= data.attrib
        encoded = "encoding" in data.attrib
        chunks = data.findall("chunk")
        layer["chunks"] = [{**chunk.attrib, "data": _cells(chunk, encoded)} for chunk in chunks]
        layer["data"] = _cells(data, encoded)
    return layer


def _cells(element: Element, encoded: bool) -> str:
    if encoded:
        return (element.text or "").strip()
    return ",".join(tile.get("gid", "0") for tile in element.findall("tile"))


def _tileset(element: Element) -> dict[str, Any]:
    def listed(parent: Element, path: str) -> list[dict[str, str]]:
        return [each.attrib for each in parent.findall(path)]

    return {
        **_pictured(element),
        "tiles": [_pictured(tile) for tile in element.findall("tile")],
        "terrains": listed(element, "terraintypes/terrain"),
        "wangsets": [
            {"colors": listed(each, "wangcolor"), "wangtiles": listed(each, "wangtile")}
            for each in element.findall("wangsets/wangset")
        ],
    }


def _pictured(element: Element) -> dict[str, Any]:
    image = element.find("image")
    return {
        **element.attrib,
        "image": "" if image is None else image.get("source", ""),
        "properties": [{"name": name, "value": value} for name, value in _values(element).items()],
    }


def _values(owner: Element) -> dict[str, Any]:
    return {
        each.get("name", ""): _values(each) or each.get("value") or each.text or ""
        for each in owner.findall("properties/property")
    }
