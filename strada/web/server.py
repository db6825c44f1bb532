"""The application, and running it on loopback."""

import gc
import mimetypes
import socket
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from threading import Event, Lock, Thread

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from strada import __version__
from strada.battle.battles import Battles
from strada.battle.previews import Previews
from strada.errors import StradaError, first_fault
from strada.loopback import error_reply, guard, server
from strada.players.turns import play_turn
from strada.web.api import api
from strada.web.catalogue import Catalogue, setup_of
from strada.web.match_store import MatchStore
from strada.web.refusal import Refusal
from strada.web.viewer import page

MOST_BYTES = 2**21  # in a request
_STATIC = Path(__file__).with_name("static")


def application(catalogue: Catalogue, saves: Path) -> FastAPI:
    # FastAPI's own documentation pages load scripts from the internet.
    app = FastAPI(
        title="Strada",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.engine, app.state.shown = Lock(), Event()
    guard(app, MOST_BYTES)
    for kind in (StradaError, RequestValidationError, HTTPException, OSError):
        app.add_exception_handler(kind, _explain)
    app.include_router(
        api(catalogue, MatchStore(saves, catalogue), app.state.engine, app.state.shown)
    )
    mimetypes.add_type("text/javascript", ".js")  # some systems register it as plain text
    app.mount("/viewer", StaticFiles(directory=page.STATIC))
    app.mount("/game", StaticFiles(directory=_STATIC))
    app.get("/", include_in_schema=False)(lambda: FileResponse(_STATIC / "index.html"))
    return app


def serve(listener: socket.socket, catalogue: Catalogue, saves: Path) -> None:
    app = application(catalogue, saves)
    Thread(target=_warm_up, args=(catalogue, app), daemon=True).start()
    server(app).run([listener])


def _warm_up(catalogue: Catalogue, app: FastAPI) -> None:
    """Loads the kernels and the commanders once the page is up, while the person reads it."""
    app.state.shown.wait()
    # What is wrong with a player is told to whoever asks for him.
    with app.state.engine, suppress(StradaError):
        setup = setup_of(catalogue.battle(catalogue.first_battle))
        battles, players = Battles(setup, [0]), (catalogue.staff, catalogue.first_opponent)
        Previews(battles, 0).load_kernels()
        play_turn(battles, *map(catalogue.player, players))
    gc.freeze()  # collections that walk the libraries' objects would stall a turn now and then


def _explain(_request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return error_reply(HTTPStatus.UNPROCESSABLE_ENTITY, f"{first_fault(error.errors())}.")
    if isinstance(error, HTTPException):
        return error_reply(error.status_code, f"{error.detail}.")
    if isinstance(error, OSError):
        reason = f"The game could not be saved: {error.strerror}."
        return error_reply(HTTPStatus.INSUFFICIENT_STORAGE, reason)
    status = error.status if isinstance(error, Refusal) else HTTPStatus.CONFLICT
    return error_reply(status, str(error))
