"""What the game's server and the editor's share: a page, its files, and errors told as JSON."""

import mimetypes
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from strada.errors import StradaError, first_fault
from strada.loopback import error_reply
from strada.web.refusal import Refusal
from strada.web.viewer import page

MOST_BYTES = 2**21  # in a request


def serve_page(app: FastAPI, prefix: str, folder: Path) -> None:
    """The folder's files are under ``prefix``, and its ``index.html`` is at the root."""
    mimetypes.add_type("text/javascript", ".js")  # some systems register it as plain text
    app.mount("/viewer", StaticFiles(directory=page.STATIC))
    app.mount(prefix, StaticFiles(directory=folder))
    app.get("/", include_in_schema=False)(lambda: FileResponse(folder / "index.html"))


def explain_errors(app: FastAPI, otherwise: HTTPStatus, disk_failure: str) -> None:
    """``otherwise`` is for an error that is no ``Refusal``. ``disk_failure`` takes the reason."""

    def explain(_request: Request, error: Exception) -> Response:
        if isinstance(error, RequestValidationError):
            return error_reply(HTTPStatus.UNPROCESSABLE_ENTITY, f"{first_fault(error.errors())}.")
        if isinstance(error, HTTPException):
            return error_reply(error.status_code, f"{error.detail}.")
        if isinstance(error, OSError):
            return error_reply(HTTPStatus.INSUFFICIENT_STORAGE, disk_failure.format(error.strerror))
        return error_reply(error.status if isinstance(error, Refusal) else otherwise, str(error))

    for kind in (StradaError, RequestValidationError, HTTPException, OSError):
        app.add_exception_handler(kind, explain)
