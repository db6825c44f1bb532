"""A player at a URL."""

import json
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from threading import Lock, Thread
from typing import Any

import httpx
import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from strada.battle.battles import Battles
from strada.errors import StradaError, first_fault
from strada.players.remote.messages import MOST_BYTES, Introduction, Reply
from strada.players.remote.orders import checked_orders
from strada.players.remote.request import request_for
from strada.players.scripted import SCRIPTED
from strada.rules.terms import Echelon

BATTLES_AT_ONCE = 16
_SECONDS_TO_ANSWER = 10  # the first request, before the player has said how long it thinks


@dataclass(frozen=True)
class RemotePlayer:
    name: str  # its URL
    introduction: Introduction

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon.name.lower() not in self.introduction.echelons:
            SCRIPTED.command(battles, echelon, side)
            return
        running = np.flatnonzero(~battles.over)
        for start in range(0, len(running), BATTLES_AT_ONCE):
            self._command(battles, running[start : start + BATTLES_AT_ONCE], echelon, side)

    def _command(
        self, battles: Battles, numbers: NDArray[np.intp], echelon: Echelon, side: int
    ) -> None:
        """The orders are tried on a copy, so that an illegal one leaves no others behind."""
        some, wants = battles.select(numbers), self.introduction.wants
        asked = some.decisions(echelon, side) if "decisions" in wants else None
        if asked is not None and not len(asked):
            return
        request = request_for(some, echelon, side, wants, asked)
        text = _exchange(self.name, request, self.introduction.seconds)
        try:
            reply = Reply.model_validate_json(text)
            if reply.orders is not None and reply.actions is None:
                some.order(side, *checked_orders(some, echelon, side, reply.orders))
            elif reply.actions is not None and reply.orders is None and asked is not None:
                some.give(asked, reply.actions)
            else:
                raise StradaError("Send either 'orders', or 'actions' for the 'decisions'.")
        except (ValidationError, StradaError) as error:
            fault = error if isinstance(error, StradaError) else f"{first_fault(error.errors())}."
            raise StradaError(
                f"The player at {self.name} gave an illegal reply for the {echelon.name.lower()} "
                f"on turn {battles.turn + 1}. {fault}"
            ) from None
        battles.state.forces[numbers] = some.state.forces


def connect(url: str) -> RemotePlayer:
    try:
        parts = httpx.URL(url)
        sound = parts.scheme in ("http", "https") and parts.host and (parts.port or 0) < 2**16
    except httpx.InvalidURL:
        sound = False
    if not sound:
        raise StradaError(f"'{url}' is not a player's URL, such as http://127.0.0.1:8100.")
    if parts.userinfo:
        raise StradaError("A player's URL goes into reports and replays: leave out the password.")
    try:
        introduction = Introduction.model_validate_json(_exchange(url, None, _SECONDS_TO_ANSWER))
    except ValidationError as error:
        raise StradaError(
            f"The server at {url} is not a player ({first_fault(error.errors())}). "
            "It should answer a GET with {\"format\": 1}, as 'strada serve' does."
        ) from None
    return RemotePlayer(url, introduction)


def _exchange(url: str, request: dict[str, Any] | None, seconds: float) -> bytes:
    client, lock = _client_and_lock(url)
    reply: Future[tuple[int, bytes]] = Future()

    def ask() -> None:
        try:
            reply.set_result(_status_and_body(client, url, request, seconds))
        except Exception as error:
            reply.set_exception(error)

    try:
        with lock:
            # httpx limits each read and not the whole, so a trickle of headers would never end.
            Thread(target=ask, daemon=True).start()
            status, body = reply.result(seconds)
    except (httpx.TimeoutException, TimeoutError):
        advice = "Is it stuck?" if request is None else "If it needs longer, raise its 'seconds'."
        raise StradaError(
            f"The player at {url} did not reply within {seconds:g} s. {advice}"
        ) from None
    except httpx.HTTPError as error:
        raise StradaError(
            f"No player answers at {url} ({error}). Check that it is still running, "
            "or start one with 'strada serve PLAYER'."
        ) from None
    if status != httpx.codes.OK:
        said = " ".join(body[:300].decode(errors="replace").split())
        raise StradaError(f"The player at {url} replied with status {status}: {said}")
    return body


def _status_and_body(
    client: httpx.Client, url: str, request: dict[str, Any] | None, seconds: float
) -> tuple[int, bytes]:
    method, content = ("GET", None) if request is None else ("POST", json.dumps(request))
    with client.stream(method, url, content=content, timeout=seconds) as response:
        body = bytearray()
        for chunk in response.iter_raw():
            body += chunk
            if len(body) > MOST_BYTES:
                raise StradaError(f"The player at {url} sent over {MOST_BYTES >> 20} MB.")
    return response.status_code, bytes(body)


@cache
def _client_and_lock(url: str) -> tuple[httpx.Client, Lock]:
    """One request at a time, so that the simplest server will do and none waits in a queue."""
    headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
    # A connection is dropped before the server would drop it. No proxy can reach our loopback.
    limits = httpx.Limits(keepalive_expiry=1)
    return httpx.Client(headers=headers, limits=limits, trust_env=False), Lock()
