"""The ``strada`` command. Each name below is a module here with a function called ``command``.

Those modules import anything heavy inside that function, so that ``--help`` is instant.
"""

import errno
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from typing import Annotated

import typer

from strada.cli.output import reserved_for_json, say, standard_streams, tell
from strada.cli.signals import INTERRUPTED, end_soon_after_ctrl_c
from strada.errors import StradaError
from strada.storage import without_secrets

COMMANDS: list[str] = [
    "train",
    "eval",
    "league",
    "dataset",
    "play",
    "replay",
    "check",
    "new",
    "edit",
    "terrain",
    "advise",
    "imitate",
    "playtest",
    "serve",
    "bench",
]
BAD_INPUT, CLOSED_PIPE = 2, 141
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _show_version(wanted: bool) -> None:
    if wanted:
        from strada import __version__

        say(f"strada {__version__}")
        raise typer.Exit


def _strada(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Hex wargames in which a whole chain of command learns."""


def _application() -> typer.Typer:
    application = typer.Typer(
        callback=_strada,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name in COMMANDS:
        application.command(name)(import_module(f"{__name__}.{name}").command)
    return application


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command and returns its exit code."""
    if arguments is not None:
        return _run(arguments)
    end_soon_after_ctrl_c()
    try:
        with standard_streams():
            return _run(sys.argv[1:])
    except BrokenPipeError:
        return CLOSED_PIPE
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        return BAD_INPUT  # there was no room for the message either


def _run(arguments: Sequence[str]) -> int:
    arguments = list(map(without_secrets, arguments))
    only_json = "--json" in arguments and not {"-h", "--help"} & set(arguments)
    guard: AbstractContextManager[None] = reserved_for_json() if only_json else nullcontext()
    try:
        with guard:
            typer.main.get_command(_application()).main(arguments, prog_name="strada")
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # which typer answers with 1
            return CLOSED_PIPE
        if stop.code == INTERRUPTED:
            tell("Interrupted.")
        return int(stop.code or 0)
    except KeyboardInterrupt:
        tell("Interrupted.")
        return INTERRUPTED
    except StradaError as error:
        tell(f"Error: {error}")
        return BAD_INPUT
    except OSError as error:
        if error.filename is None and error.errno not in _NO_ROOM:
            raise
        tell(f"Error: {error.filename or 'The output'}: {error.strerror}.")
        return BAD_INPUT
    return 0
