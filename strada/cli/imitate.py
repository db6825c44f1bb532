"""``strada imitate``."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from strada.cli.options import JsonOption, SeedOption
from strada.cli.output import print_json, say, table, tell
from strada.errors import StradaError
from strada.progress import progress_bar
from strada.resources import check_writable, user_path

if TYPE_CHECKING:
    from strada.lab.imitation.accuracy import Hits


def command(
    replays: Annotated[
        list[Path], typer.Argument(metavar="REPLAYS...", help="Replays, or folders of them.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the player to.")],
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whom to imitate. By default the person, if one plays."),
    ] = None,
    echelons: Annotated[
        str | None,
        typer.Option(metavar="E,E", help="Learn only these, and leave the rest to the script."),
    ] = None,
    epochs: Annotated[
        int,
        typer.Option(
            min=1, max=1000, metavar="N", help="Passes over the orders; more if they are few."
        ),
    ] = 12,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Learn from replays to play as someone did.

    The replays come from 'strada play' or 'strada eval --replays'. The folder that this writes is
    a player like any other.
    """
    from strada.lab.recordings import replay_files
    from strada.players.seats import named_echelons
    from strada.players.stored import IMITATOR, MANIFEST, kind_of

    out, files = user_path(out), replay_files(replays)
    seats = None if echelons is None else named_echelons(echelons.split(","))
    if (out / MANIFEST).exists() and kind_of(out) != IMITATOR:
        raise StradaError(f"{out} already holds something else. Choose another folder for --out.")
    if blocker := next((each for each in (out, *out.parents) if each.is_file()), None):
        raise StradaError(f"{blocker} is a file. Choose a folder for --out.")
    check_writable(out / MANIFEST)

    from strada.lab.imitation.dataset import read_dataset
    from strada.lab.imitation.folder import write_imitator
    from strada.lab.imitation.imitate import imitate

    with progress_bar("Reading", "replays") as progress:
        dataset = read_dataset(files, player, seed, progress)
    imitation = imitate(dataset, seats, epochs, seed)
    result = imitation.to_json()
    origin = {key: result[key] for key in ("player", "games", "accuracy", "baseline_accuracy")}
    write_imitator(out, {e: seat.imitator for e, seat in imitation.seats.items()}, origin)
    for warning in imitation.warnings:
        tell(f"Warning: {warning}")
    if as_json:
        print_json({"commanders": str(out), **result})
        return
    rows = [["Held-out orders", "Count", "Top 1", "Baseline", "Top 3", "Baseline"]]
    rows += [_row(f"changed, {e.name.lower()}", s.changed) for e, s in imitation.seats.items()]
    rows += [_row("changed", imitation.changed), _row("changed or left", imitation.all)]
    games = f"{dataset.games} game{'s' * (dataset.games != 1)}"
    say(f"Learned from {dataset.player} in {games}.\n\n{table(rows)}\n\nThe player is {out}")


def _row(name: str, hits: "Hits") -> list[str]:
    counts = hits.top1, hits.baseline_top1, hits.top3, hits.baseline_top3
    shares = [f"{count / hits.orders:.1%}" if hits.orders else "-" for count in counts]
    return [name, f"{hits.orders:,}", *shares]
