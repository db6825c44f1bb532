"""Any player behind HTTP. It keeps nothing between requests but the scenarios it has prepared."""

import json
from http import HTTPStatus
from threading import Lock
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, ValidationError

from strada.battle.prepared import prepared
from strada.errors import StradaError, first_fault
from strada.loopback import error_reply, guard
from strada.players.player import Player
from strada.players.remote.messages import MOST_BYTES, Introduction, Reply
from strada.players.remote.orders import orders_between
from strada.players.remote.player import BATTLES_AT_ONCE
from strada.players.remote.state import unpack_state
from strada.players.seats import EchelonName
from strada.rules.terms import SIDE_NAMES, Echelon

_SECONDS = 600  # a first request may wait for kernels to compile, and for a plan to be found


class _Request(BaseModel):
    format: Literal[1]
    echelon: EchelonName
    side: Literal["attacker", "defender"]
    battles: list[Any] = Field(min_length=1, max_length=BATTLES_AT_ONCE)
    scenario: dict[str, Any]
    state: dict[str, str]


def application(player: Player) -> FastAPI:
    app, engine = FastAPI(openapi_url=None), Lock()
    guard(app, MOST_BYTES)
    introduction = Introduction(
        format=1, name=player.name, wants=frozenset({"scenario", "state"}), seconds=_SECONDS
    )

    def orders_for(body: bytes) -> Reply:
        request = _Request.model_validate_json(body)
        with engine:
            setup = prepared(json.dumps(request.scenario))
            battles = unpack_state(setup, request.state, len(request.battles))
            before = battles.copy()
            player.command(
                battles, Echelon[request.echelon.upper()], SIDE_NAMES.index(request.side)
            )
        return Reply(orders=orders_between(before, battles))

    @app.get("/")
    def introduce() -> Introduction:
        return introduction

    @app.post("/")
    async def command(request: Request) -> Response:
        try:
            reply = await run_in_threadpool(orders_for, await request.body())
        except ValidationError as error:
            return error_reply(HTTPStatus.UNPROCESSABLE_ENTITY, f"{first_fault(error.errors())}.")
        except StradaError as error:
            return error_reply(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))
        return Response(reply.model_dump_json(exclude_none=True), media_type="application/json")

    return app
