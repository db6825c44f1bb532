"""``strada play``"""

from pathlib import Path
from typing import Annotated

import typer

from strada.cli.lab_tools import playtest_page, predict
from strada.cli.options import NoBrowserOption, PortOption
from strada.cli.output import say, tell
from strada.errors import StradaError
from strada.resources import user_path


def command(
    scenario: Annotated[
        str | None,
        typer.Argument(metavar="[SCENARIO]", help="A YAML file or shipped name, to offer first."),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="An opponent to offer first.")
    ] = None,
    staff: Annotated[
        str, typer.Option(metavar="PLAYER", help="Who advises you, and runs the rest of your side.")
    ] = "scripted",
    port: PortOption = 8812,
    saves: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep saved games here.")
    ] = None,
    no_browser: NoBrowserOption = False,
) -> None:
    """Play a battle in the browser."""
    import tempfile
    import webbrowser
    from threading import Thread

    from platformdirs import user_data_path

    from strada.loopback import listen
    from strada.web.catalogue import Catalogue
    from strada.web.server import serve

    with listen(port) as listener:
        catalogue = Catalogue(scenario, against, staff, predict, playtest_page)
        folder = user_path(saves) if saves else user_data_path("strada") / "games"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise StradaError(
                f"Games cannot be saved in {folder}: {error.strerror}. Name a folder with --saves."
            ) from None
        for warning in catalogue.battle(catalogue.first_battle).warnings:
            tell(f"Warning: {warning}")
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        say(f"Strada is at {address}")
        tell(f"Games are saved in {folder}. Ctrl-C stops the server.")
        if not no_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        serve(listener, catalogue, folder)
