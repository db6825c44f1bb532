"""``strada terrain``"""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from strada.cli.options import JsonOption, ScenarioArgument
from strada.cli.output import print_json, say, tell
from strada.errors import StradaError
from strada.resources import check_writable, write_atomically
from strada.rules.terms import Echelon

if TYPE_CHECKING:
    from strada.analysis.model import DefensivePosition
    from strada.render.analysis_json import TerrainReport

_ECHELONS = " or ".join(", ".join(Echelon.__members__).lower().rsplit(", ", 1))


def command(
    scenario: ScenarioArgument,
    zones: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="How many zones the army has.")
    ] = None,
    locations: Annotated[
        int | None,
        typer.Option(min=1, max=256, metavar="N", help="How many key locations the army has."),
    ] = None,
    echelon: Annotated[
        str, typer.Option(metavar="NAME", help=f"Whose view: {_ECHELONS}.")
    ] = "army",
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="OUT", help="Write a .svg, .png or .geojson file."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the zones, key locations, defensive positions and avenues of approach of a map."""
    from strada.render.analysis import analysis_drawing
    from strada.render.analysis_json import TerrainReport
    from strada.render.files import PICTURE_SUFFIXES, checked_suffix, save_drawing
    from strada.scenario.load import load_scenario

    if echelon.upper() not in Echelon.__members__:
        raise StradaError(f"There is no echelon '{echelon}'. Use {_ECHELONS}.")
    suffix = out and checked_suffix(out, (*PICTURE_SUFFIXES, ".geojson"))
    loaded = load_scenario(scenario)
    if out:
        check_writable(out)
    asked = loaded.analysis
    asked = replace(asked, zones=zones or asked.zones, locations=locations or asked.locations)
    report = TerrainReport.of(replace(loaded, analysis=asked), Echelon[echelon.upper()])
    _explain_counts(report)

    if out:
        if suffix == ".geojson":
            write_atomically(out, json.dumps(report.to_geojson()))
        else:
            save_drawing(analysis_drawing(report), out)
        tell(f"Wrote {out}")
    if as_json:
        print_json(report.to_json())
    else:
        say(_summary(report))


def _explain_counts(report: "TerrainReport") -> None:
    asked, analysis = report.scenario.analysis, report.analysis
    for noun, wanted, found, why_more in (
        ("zones", asked.zones, int(analysis.zones[0].max()) + 1, "each island needs its own"),
        ("locations", asked.locations, len(analysis.locations[0]), "objectives and pins all count"),
    ):
        if wanted and found != wanted:
            why = why_more if found > wanted else "the map has room for no more"
            tell(f"Warning: the army has {found} {noun}, not {wanted}: {why}.")


def _summary(report: "TerrainReport") -> str:
    from strada.analysis.highlights import chief_avenues

    lines = [
        f"{report.scenario.name}, {report.echelon.name.lower()} level. Zones: {len(report.graph)}. "
        f"Chokepoints: {len(report.analysis.chokepoints)}. Key locations, best first:"
    ]
    for rank, each in enumerate(report.locations, 1):
        at, kind = _typed(each.hex), each.kind.name.lower()
        lines.append(f"{rank:>3}  {at:<10} {kind:<11}  {each.name}: {each.reason}")
    for _, avenue in report.direct_avenues:
        steps = len(avenue.hexes) - 1
        lines.append(f"Avenue of approach: {avenue.origin} to {avenue.objective}, {steps} hexes")
    for covered in chief_avenues(report.analysis.avenues):
        lines.append(
            f"Covered avenue: {_typed(covered.hexes[0])} to {_typed(covered.hexes[-1])}, towards "
            f"{report.objective_of(covered).name}, {covered.concealment:.0%} hidden"
        )
    if chief := report.chief_positions:
        lines.append(
            f"Defensive positions, the chief {len(chief)} of {len(report.analysis.positions)}:"
        )
        lines += map(_position_line, chief)
    return "\n".join(lines)


def _position_line(position: "DefensivePosition") -> str:
    ends = " to ".join(map(_typed, dict.fromkeys((position.hexes[0], position.hexes[-1]))))
    facing = "all round" if position.all_round else f"facing {position.facing.name}"
    frontage = f"frontage {len(position.hexes)}"
    return f"{position.merit:>6.2f}  {ends:<24} {frontage:<11}  {facing:<9}  {position.reason}"


def _typed(at: tuple[int, int]) -> str:
    return f"[{at[0]}, {at[1]}]"
