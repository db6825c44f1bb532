"""The application, and running it on loopback."""

import gc
import socket
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from threading import Event, Lock, Thread

from fastapi import FastAPI

from strada import __version__
from strada.battle.battles import Battles
from strada.battle.previews import Previews
from strada.errors import StradaError
from strada.loopback import guard, server
from strada.players.turns import play_turn
from strada.web.api import api
from strada.web.catalogue import Catalogue, setup_of
from strada.web.match_store import MatchStore
from strada.web.site import MOST_BYTES, explain_errors, serve_page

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
    explain_errors(app, HTTPStatus.CONFLICT, "The game could not be saved: {}.")
    app.include_router(
        api(catalogue, MatchStore(saves, catalogue), app.state.engine, app.state.shown)
    )
    serve_page(app, "/game", _STATIC)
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
