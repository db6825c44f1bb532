"""``strada replay``"""

from pathlib import Path
from typing import Annotated

import typer

from strada.cli.options import JsonOption
from strada.cli.output import print_json, say, tell
from strada.errors import StradaError


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="From 'strada play' or 'strada eval --replays'.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            "--out",
            "-o",
            metavar="OUT",
            help="Draw it: .html or .gif for all turns, .svg or .png for one.",
        ),
    ] = None,
    turn: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Show the map after this turn; 0 is the start."),
    ] = None,
    events: Annotated[
        bool, typer.Option("--events", help="Tell every move, shot and melee.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Tell the story of a recorded battle, or draw it."""
    from strada.battle.replay import read_replay
    from strada.render.animation import save_gif
    from strada.render.battle import battle_drawing
    from strada.render.files import PICTURE_SUFFIXES, checked_suffix, save_drawing
    from strada.render.text import battle_text, event_lines, replay_text
    from strada.resources import write_atomically
    from strada.web.viewer.page import replay_page

    suffix = out and checked_suffix(out, (".html", ".gif", *PICTURE_SUFFIXES))
    replay = read_replay(file)
    moments = [(replay.opening, ()), *((each.position, each.events) for each in replay.turns)]
    last = len(replay.turns)
    if turn is not None and turn > last:
        raise StradaError(f"{file} ends with turn {last}. Give --turn from 0 to {last}.")
    shown = last if turn is None else turn

    if out:
        if suffix == ".html":
            write_atomically(out, replay_page(replay, turn or 0))
        elif suffix == ".gif":
            save_gif(replay.scenario, moments[: shown + 1], out)
        else:
            save_drawing(battle_drawing(replay.scenario, *moments[shown]), out)
        tell(f"Wrote {out}")
    if as_json:
        attacker, defender = replay.players
        about = {"name": replay.scenario.name, "attacker": attacker, "defender": defender}
        print_json(about | {"seed": replay.seed, "turns": last, "score": replay.score})
    elif turn is not None and not out:
        position, happened = moments[turn]
        told = event_lines(replay.scenario, replay.positions, happened if events else ())
        say("\n".join([battle_text(replay.scenario, position), *told]))
    elif events or not out:
        say(replay_text(replay, every_event=events))
