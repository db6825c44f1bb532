"""``strada edit``"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from strada.cli.lab_tools import playtest_for_editor, playtest_page, predict
from strada.cli.options import NoBrowserOption, PortOption
from strada.cli.output import say, tell
from strada.errors import StradaError
from strada.resources import user_path

if TYPE_CHECKING:
    from fastapi import FastAPI


def command(
    scenario: Annotated[
        str | None,
        typer.Argument(
            metavar="[SCENARIO]",
            help="A YAML file, a name for a new one, or a shipped name to copy.",
        ),
    ] = None,
    port: PortOption = 8813,
    no_browser: NoBrowserOption = False,
) -> None:
    """Draw a battle, playtest it and play it, in the browser."""
    import webbrowser
    from threading import Thread

    from platformdirs import user_data_path

    from strada.loopback import listen, server

    with listen(port) as listener:
        path = None if scenario is None else _file_to_edit(scenario)
        app = editor(Path(), path, user_data_path("strada"))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        say(f"The editor is at {address}")
        tell(f"Every change is saved at once{f' in {path}' * bool(path)}. Ctrl-C stops the server.")
        if not no_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server(app).run([listener])


def editor(root: Path, scenario: Path | None, data: Path) -> "FastAPI":
    from strada.web.editor.server import Lab, application

    return application(root, scenario, data, Lab(playtest_for_editor, playtest_page, predict))


def _file_to_edit(typed: str) -> Path:
    from strada.scenario.file_kinds import kind_of, read_head
    from strada.scenario.load import find_scenario, refuse_a_map
    from strada.web.editor.folder import own_copy

    path = user_path(typed)
    if path.suffix.lower() in (".yaml", ".yml") and not path.exists():
        return path
    if (found := find_scenario(typed)) != path:
        return own_copy(found, Path())
    refuse_a_map(path)
    if kind := kind_of(read_head(path)):
        raise StradaError(f"{path}: this is no scenario, but {kind}.")
    return path
