"""Why a request was turned down."""

from http import HTTPStatus

from strada.errors import StradaError


class Refusal(StradaError):
    status = HTTPStatus.UNPROCESSABLE_ENTITY


class NotFound(Refusal):
    status = HTTPStatus.NOT_FOUND


class Conflict(Refusal):
    """The request is well formed, but the match is not in a state to take it."""

    status = HTTPStatus.CONFLICT
