"""The editor's application and its JSON API."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any

from fastapi import APIRouter, FastAPI, Response

from strada.battle.setup import Setup, prepare
from strada.evaluation.balance import balance
from strada.loopback import guard
from strada.progress import Progress
from strada.scenario.model import Scenario
from strada.web.editor.draft import Draft
from strada.web.editor.folder import Folder
from strada.web.editor.game import GameServer
from strada.web.editor.requests import Edit, Open, Revised, Start
from strada.web.editor.view import map_key, terrain_analysis, view
from strada.web.refusal import Conflict, NotFound, Refusal
from strada.web.site import MOST_BYTES, explain_errors, serve_page
from strada.web.viewer.battlefield import draw_map

_STATIC = Path(__file__).with_name("static")


@dataclass(frozen=True)
class Lab:
    """The designer's tools, which this package may not import."""

    playtest: Callable[[Setup, str, Progress], dict[str, Any]]
    report: Callable[[Setup, str], str]
    predict: Callable[[Setup], Any]


def application(root: Path, scenario: Path | None, data: Path, lab: Lab) -> FastAPI:
    """Files are offered from ``root``. ``data`` keeps the undo histories and the saved games."""
    app = FastAPI(openapi_url=None)
    guard(app, MOST_BYTES)
    explain_errors(
        app, Refusal.status, "A file could not be read or saved: {}. Nothing was changed."
    )
    app.include_router(_Editor(root, scenario, data, lab).router())
    serve_page(app, "/editor", _STATIC)
    return app


class _Editor:
    def __init__(self, root: Path, scenario: Path | None, data: Path, lab: Lab) -> None:
        self._histories, self._lab = data / "histories", lab
        self._draft = Draft(scenario, self._histories) if scenario and scenario.exists() else None
        self._folder = Folder(root, None if self._draft else scenario)
        self._game = GameServer(data / "games", lab.predict, lab.report)
        self._file_lock, self._games_lock = Lock(), Lock()
        self._progress: tuple[int, int] | None = None
        self._picture = "", ""  # the latest map's key, and its SVG

    def router(self) -> APIRouter:
        router = APIRouter(prefix="/api")
        for read in (self.status, self.view, self.folder, self.analysis):
            router.get(f"/{read.__name__}")(read)
        router.get("/map.svg")(self.picture)
        for act in (self.open, self.start, self.edit, self.undo, self.redo):
            router.post(f"/{act.__name__}")(act)
        for trial in (self.playtest, self.victory, self.play):
            router.post(f"/{trial.__name__}")(trial)
        return router

    def status(self) -> Response:
        """Asked for every second, to notice a text editor's saves and to follow a playtest."""
        if self._draft is None:
            return _json({"revision": None, "progress": None})
        with self._opened() as draft:
            return _json({"revision": draft.revision, "progress": self._progress})

    def view(self) -> Response:
        with self._opened() as draft:
            return _json(view(draft))

    def folder(self) -> Response:
        return _json(self._folder.describe())

    def analysis(self) -> Response:
        return _json(terrain_analysis(self._field()))

    def picture(self) -> Response:
        field = self._field()
        key, svg = self._picture
        if key != map_key(field):
            svg = draw_map(field, with_farmland=False)
            self._picture = map_key(field), svg
        return Response(svg, media_type="image/svg+xml")

    def open(self, body: Open) -> Response:
        return self._begin(self._folder.open(body.file), [])

    def start(self, body: Start) -> Response:
        with self._playing():
            return self._begin(*self._folder.create(body))

    def edit(self, body: Edit) -> Response:
        with self._opened() as draft:
            draft.change(body.revision, body.label, body.edit.apply)
            return _json(view(draft))

    def undo(self, body: Revised) -> Response:
        with self._opened() as draft:
            draft.step(body.revision, forwards=False)
            return _json(view(draft))

    def redo(self, body: Revised) -> Response:
        with self._opened() as draft:
            draft.step(body.revision, forwards=True)
            return _json(view(draft))

    def playtest(self, body: Revised) -> Response:
        """The file can be edited meanwhile. The reply is about the revision that was asked for."""
        scenario, path = self._battle(body)
        with self._playing():
            found = self._lab.playtest(prepare(scenario), path.name, self._note_progress)
        return _json(found | {"revision": body.revision})

    def victory(self, body: Revised) -> Response:
        """Levels that make the battle fair, for the page to set as one more edit."""
        scenario, _ = self._battle(body)
        with self._playing():
            trials = balance(prepare(scenario))
        return _json(vars(trials) | {"fair": trials.fair})

    def play(self, body: Revised) -> Response:
        _, path = self._battle(body)
        with self._file_lock:
            return _json({"address": self._game.offer(path)})

    def _begin(self, path: Path, warnings: list[str]) -> Response:
        with self._file_lock:
            self._draft = Draft(path, self._histories)
            return _json({"view": view(self._draft), "warnings": warnings})

    @contextmanager
    def _opened(self) -> Iterator[Draft]:
        with self._file_lock:
            if self._draft is None:
                raise NotFound("No scenario is open.")
            self._draft.refresh()
            yield self._draft

    @contextmanager
    def _playing(self) -> Iterator[None]:
        if not self._games_lock.acquire(blocking=False):
            raise Refusal("Other games are being played. Wait for them to end.")
        try:
            yield
        finally:
            self._progress = None
            self._games_lock.release()

    def _note_progress(self, done: int, total: int, _note: str = "", /) -> None:
        self._progress = done, total

    def _field(self) -> Scenario:
        with self._opened() as draft:
            if draft.reading.field is None:
                raise Conflict("The map cannot be read.")
            return draft.reading.field

    def _battle(self, body: Revised) -> tuple[Scenario, Path]:
        with self._opened() as draft:
            draft.check(body.revision)
            if draft.reading.scenario is None:
                raise Refusal("The battle cannot be played until its errors are mended.")
            return draft.reading.scenario, draft.path


def _json(content: Any) -> Response:
    """In ASCII, since a file's name may hold what UTF-8 cannot."""
    return Response(json.dumps(content), media_type="application/json")
