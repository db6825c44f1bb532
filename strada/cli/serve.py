"""``strada serve``."""

from typing import Annotated

import typer

from strada.cli.options import JsonOption, PortOption
from strada.cli.output import print_json, say, tell
from strada.errors import StradaError


def command(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="As in 'strada eval'.")],
    port: PortOption = 8100,
    as_json: JsonOption = False,
) -> None:
    """Put a player behind HTTP, for this machine only. Its URL is then a player everywhere."""
    from strada.loopback import listen, server
    from strada.players.names import load_player
    from strada.players.remote.server import application
    from strada.players.seats import remembers

    served = load_player(player)
    if remembers(served):
        raise StradaError(
            f"{served.name} has a memory, and the server keeps nothing between requests. "
            "Name it as a player without serving it."
        )
    with listen(port) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        if as_json:
            print_json({"player": served.name, "url": url})
        else:
            say(f"Serving {served.name} at {url}")
        tell(f"Try 'strada eval skirmish {url} scripted'. Ctrl-C stops it.")
        server(application(served)).run([listener])
