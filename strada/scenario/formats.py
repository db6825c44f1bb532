"""The formats of a scenario file, and what an older one may not say."""

from typing import Any

from pydantic import BeforeValidator, ValidationInfo

FIRST_FORMAT = 1  # also that of a file with no ``format`` line
FORMAT = 2


class LaterKeyError(ValueError):
    """Its message belongs at the key, whatever the value is."""


def needs_format(what: str, number: int) -> str:
    return f"{what} needs format {number}. Write 'format: {number}' at the top of the file."


def file_format(info: ValidationInfo) -> int:
    """For a validator whose key is old but takes new values: the format of the file in hand."""
    return int(info.context["format"]) if info.context else FORMAT


def since(number: int, key: str = "") -> Any:
    """Marks a key that older formats lack. It goes last: ``Annotated[int | None, since(2)]``."""

    def check(value: object, info: ValidationInfo) -> object:
        if file_format(info) < number:
            raise LaterKeyError(needs_format(repr(key or info.field_name), number))
        return value

    return BeforeValidator(check)
