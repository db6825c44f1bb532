"""``strada new``: a scenario from a seed, on an invented map, an imported one or real ground."""

import os
from pathlib import Path
from typing import Annotated

import typer

from strada.cli.check import summary
from strada.cli.options import JsonOption, SeedOption
from strada.cli.output import print_json, say, tell
from strada.errors import StradaError
from strada.resources import check_writable, write_atomically

_LARGE_EXTRACT = 20 * 10**6  # bytes


def command(
    out: Annotated[Path, typer.Argument(metavar="OUT.yaml", help="The scenario file to write.")],
    map_file: Annotated[
        Path | None,
        typer.Option("--map", metavar="FILE", help="A Tiled (TMX or JSON) or Wesnoth map."),
    ] = None,
    osm: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Real ground: an OpenStreetMap extract, PBF or XML."),
    ] = None,
    elevation: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Real heights: SRTM, GeoTIFF or ASCII grid. Repeat it for more."
        ),
    ] = None,
    centre: Annotated[
        str | None,
        typer.Option("--centre", "--center", metavar="LAT,LON", help="Of the real ground."),
    ] = None,
    legend: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What the tiles or the tags stand for.")
    ] = None,
    link: Annotated[
        bool, typer.Option("--link", help="Refer to the map file, so that it can be redrawn.")
    ] = False,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="Of an invented or real map, in hexes of 100 m."),
    ] = None,
    units: Annotated[int | None, typer.Option(metavar="N", help="Both sides together.")] = None,
    kind: Annotated[
        str | None, typer.Option("--kind", metavar="KIND", help="attack, meeting, river or defile.")
    ] = None,
    odds: Annotated[
        float | None,
        typer.Option(metavar="R", help="The attacker's men for each of the defender's."),
    ] = None,
    ruleset: Annotated[
        str, typer.Option(metavar="NAME", help="napoleonic, civil-war or classic.")
    ] = "napoleonic",
    seed: SeedOption = 0,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT.yaml if it exists.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Generate a scenario. The seed chooses whatever is left open."""
    if link and not map_file:
        raise StradaError("--link needs a map that can be redrawn. Add --map FILE.")
    heights = tuple(elevation or ())
    _check_destination(out, force, [path for path in (map_file, legend, osm, *heights) if path])
    check_writable(out)

    from strada.scenario.new_battle import Sources, new_battle

    if osm and osm.is_file() and osm.stat().st_size > _LARGE_EXTRACT:
        tell(f"Reading {osm.name}. A large extract takes a minute or two for each 100 MB.")
    sources = Sources(map_file, osm, heights, centre, legend, size)
    document, warnings, notes = new_battle(sources, seed, units, kind, odds, ruleset)

    from strada.battle.setup import prepare
    from strada.evaluation.balance import balance
    from strada.scenario.load import scenario_from_document
    from strada.scenario.writer import document_to_yaml

    scenario = scenario_from_document(document)
    trials = balance(prepare(scenario))
    document["victory"] = trials.victory
    record = (
        f"In {trials.games} trial games between scripted commanders, the attacker won "
        f"{trials.attacker_wins} and the defender {trials.defender_wins}."
    )
    warnings = list(dict.fromkeys([*warnings, *scenario.warnings]))
    if not trials.fair:
        warnings.append("One side seldom won a trial game. Try other --odds, or another --seed.")
    if link and map_file:
        files = {"file": map_file, "legend": legend}
        document["map"] = {key: _seen_from(out, path) for key, path in files.items() if path}

    _check_destination(out, force, [])  # it may have been made during the trial games
    made = f"Made by strada new, with seed {seed}. Edit freely, then run strada check."
    write_atomically(out, document_to_yaml(document, "\n".join([made, *notes, record])))
    for warning in warnings:
        tell(f"Warning: {warning}")
    if as_json:
        print_json(summary(scenario) | {"warnings": warnings})
    else:
        say(
            f"Wrote {out}: {scenario.name}, {scenario.ground.width}x{scenario.ground.height} "
            f"hexes, {scenario.unit_count} units, {scenario.turns} turns.\n{record}"
        )


def _check_destination(out: Path, force: bool, inputs: list[Path]) -> None:
    if out.is_dir():
        raise StradaError(f"{out} is a folder. Name a file, such as {out / 'battle.yaml'}.")
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise StradaError(
            f"{out} is the map, its legend or its data. Give the scenario another name."
        )
    if os.path.lexists(out) and not force:
        raise StradaError(f"{out} already exists. Choose another name, or add --force.")


def _seen_from(scenario_file: Path, path: Path) -> str:
    folder, target = scenario_file.parent.resolve(), path.parent.resolve() / path.name
    same_drive = folder.drive == target.drive
    return Path(os.path.relpath(target, folder) if same_drive else target).as_posix()
