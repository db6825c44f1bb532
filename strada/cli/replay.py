"""``strada replay``"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from strada.cli.options import JsonOption
from strada.cli.output import print_json, say, tell
from strada.errors import StradaError

if TYPE_CHECKING:
    from strada.battle.replay import Replay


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
    why: Annotated[
        bool, typer.Option("--why", help="Tell every order to a formation, with its reason.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Tell the story of a recorded battle, or draw it."""
    from strada.battle.replay import read_replay
    from strada.render.animation import save_gif
    from strada.render.battle import battle_drawing
    from strada.render.files import PICTURE_SUFFIXES, checked_suffix, save_drawing
    from strada.render.text import battle_text, event_lines, order_lines, replay_text
    from strada.resources import check_writable, write_atomically
    from strada.web.viewer.page import replay_page

    suffix = out and checked_suffix(out, (".html", ".gif", *PICTURE_SUFFIXES))
    replay = read_replay(file)
    moments = [(replay.opening, ()), *((each.position, each.events) for each in replay.turns)]
    last = len(replay.turns)
    if turn is not None and turn > last:
        raise StradaError(f"{file} ends with turn {last}. Give --turn from 0 to {last}.")
    shown = last if turn is None else turn

    if out:
        check_writable(out)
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
        course = {"seed": replay.seed, "turns": last, "score": replay.score}
        print_json(about | course | ({"orders": _formation_orders(replay, turn)} if why else {}))
    elif turn is not None and not out:
        position, happened = moments[turn]
        told = list(event_lines(replay.scenario, replay.positions, happened if events else ()))
        if why and turn:
            given = replay.turns[turn - 1].orders
            told[:0] = order_lines(replay.scenario, replay.positions[turn - 1], given, why)
        say("\n".join([battle_text(replay.scenario, position), *told]))
    elif events or why or not out:
        say(replay_text(replay, every_event=events, why=why))


def _formation_orders(replay: "Replay", only_turn: int | None) -> list[dict[str, Any]]:
    orders = []
    for number, (before, turn) in enumerate(zip(replay.positions, replay.turns, strict=False), 1):
        named = {e.force: {"name": e.name, "side": e.side} for e in before.formations}
        if only_turn in (None, number):
            given = (order for order in turn.orders if order.force in named)
            orders += [{"turn": number} | named[order.force] | vars(order) for order in given]
    return orders
