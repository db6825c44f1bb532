"""The game itself, on a port of its own, for playing the battle as it now stands."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import Any

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from strada.battle.setup import Setup
from strada.loopback import listen, server
from strada.web.catalogue import Catalogue
from strada.web.server import application


class GameServer:
    """Its address stays the same from one version of the battle to the next."""

    def __init__(
        self, saves: Path, predict: Callable[[Setup], Any], report: Callable[[Setup, str], str]
    ) -> None:
        self._saves, self._predict, self._report = saves, predict, report
        self._address = ""

    def offer(self, scenario: Path) -> str:
        """Gives the address. A match that is under way keeps the battle that it began with."""
        self._saves.mkdir(parents=True, exist_ok=True)
        catalogue = Catalogue(
            str(scenario.absolute()), None, "scripted", self._predict, self._report
        )
        self._game = application(catalogue, self._saves)
        if not self._address:
            listener, front = listen(0), FastAPI(openapi_url=None)
            front.mount("/", self._latest)
            Thread(target=server(front).run, args=([listener],), daemon=True).start()
            self._address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        return self._address

    async def _latest(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._game(scope, receive, send)
