"""A replay as one HTML file that needs nothing else."""

import base64
import gzip
import json
import posixpath
import re
from html import escape
from pathlib import Path

from strada.battle.replay import Replay
from strada.web.viewer.battlefield import map_svg
from strada.web.viewer.review import review

STATIC = Path(__file__).with_name("static")

_ENTRY = "standalone.js"
_STYLES = ("base", "board", "panels", "sheets", "phone")
_IMPORT = re.compile(r'from "(\.[^"]+\.js)"')
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; "
    "img-src data: blob:; font-src data:"
)


def replay_page(replay: Replay, turn: int = 0) -> str:
    """It opens on the position after ``turn``."""
    content = json.dumps(review(replay) | {"map": map_svg(replay.scenario), "turn": turn})
    packed = base64.b64encode(gzip.compress(content.encode(), mtime=0)).decode()
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{escape(replay.scenario.name)}: a Strada replay</title>
<link rel="icon" href="{_data_url("image/svg+xml", (STATIC / "icon.svg").read_bytes())}">
<style>{"".join(map(_style, _STYLES))}</style>
<script type="importmap">{json.dumps({"imports": _modules()})}</script>
<script type="text/plain" id="replay">{packed}</script>
<script type="module">import "strada/{_ENTRY}";</script>
<div id="app"></div>
</html>
"""


def _modules() -> dict[str, str]:
    """A module in a data URL cannot import by a relative path, so each gets a bare name."""
    modules, wanted = {}, [_ENTRY]
    for name in wanted:  # the list grows as it is read

        def rename(found: re.Match[str], folder: str = posixpath.dirname(name)) -> str:
            path = posixpath.normpath(posixpath.join(folder, found[1]))
            if path not in wanted:
                wanted.append(path)
            return f'from "strada/{path}"'

        source = _IMPORT.sub(rename, (STATIC / name).read_text(encoding="utf-8"))
        modules[f"strada/{name}"] = _data_url("text/javascript", source.encode())
    return modules


def _style(name: str) -> str:
    def embed(found: re.Match[str]) -> str:
        return f'url("{_data_url("font/woff2", (STATIC / found[1]).read_bytes())}")'

    text = (STATIC / "styles" / f"{name}.css").read_text(encoding="utf-8")
    return re.sub(r'url\("\.\./(fonts/[^"]+)"\)', embed, text)


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
