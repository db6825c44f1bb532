"""Serving HTTP to this machine alone, and keeping web sites away from a server with no password."""

import errno
import json
import os
import re
import socket
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import uvicorn
from fastapi import FastAPI, Request, Response

from strada.errors import StradaError

_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        if error.errno == errno.EADDRINUSE:
            reason = f"It is in use, perhaps by a Strada already at http://127.0.0.1:{port}"
        raise StradaError(
            f"Cannot listen on port {port}. {reason}. Choose another with --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server(app: FastAPI) -> uvicorn.Server:
    """Start it with ``run([listener])``."""
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none"))


def guard(app: FastAPI, most_bytes: int) -> None:
    """Refuses requests that other sites make, and those with a body over the limit."""

    @app.middleware("http")
    async def check(
        request: Request, proceed: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = _objection(request, most_bytes) or await proceed(request)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response


def error_reply(status: int, message: str) -> Response:
    return Response(json.dumps({"error": message}), status, media_type="application/json")


def _objection(request: Request, most_bytes: int) -> Response | None:
    headers = request.headers
    host = headers.get("host", "").lower()
    if not _LOOPBACK.fullmatch(host):
        return error_reply(HTTPStatus.FORBIDDEN, "Address this server as localhost or 127.0.0.1.")
    embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if headers.get("origin", f"http://{host}") != f"http://{host}" or (
        embedded and request.scope["path"] != "/"
    ):
        return error_reply(HTTPStatus.FORBIDDEN, "Other web sites may not use this server.")
    if "transfer-encoding" in headers:
        return error_reply(HTTPStatus.LENGTH_REQUIRED, "Send the body with a Content-Length.")
    if int(headers.get("content-length", 0)) > most_bytes:
        limit = f"A request has at most {most_bytes:,} bytes."
        return error_reply(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit)
    return None
