"""``strada playtest``."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated, Any

import typer

from strada.cli.options import AddressOption, JsonOption, ScenarioArgument, SeedOption
from strada.cli.output import print_json, say, table, tell
from strada.errors import StradaError
from strada.progress import progress_bar

if TYPE_CHECKING:
    from strada.lab.playtest.findings import Finding

CHECK_FAILED = 1
_WIDTH = 100
_GAMES, _MOST_GAMES = 500, 100_000


def command(
    scenario: ScenarioArgument,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=_MOST_GAMES,
            metavar="N",
            help=f"Games of the two players; {_GAMES} if unset.",
        ),
    ] = None,
    attacker: Annotated[str, typer.Option(metavar="PLAYER", help="Who attacks.")] = "scripted",
    defender: Annotated[str, typer.Option(metavar="PLAYER", help="Who defends.")] = "scripted",
    panel: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHO",
            help="Who else tries each side: full, quick, none or a player. Repeat it for more. "
            "It is full, or quick if --games is given.",
        ),
    ] = None,
    compare: Annotated[
        str | None,
        typer.Option(metavar="OTHER", help="The version before your edit, to play the same seeds."),
    ] = None,
    band: Annotated[
        str | None,
        typer.Option(
            metavar="LOW-HIGH", help="Exit with 1 unless the attacker wins this share, as in 30-50."
        ),
    ] = None,
    repeat: Annotated[
        int | None,
        typer.Option(min=0, max=2**63 - 1, metavar="SEED", help="Play just the game of this seed."),
    ] = None,
    recorded: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            help="Forecast how the players in these replays, folders or CSV files would fare.",
        ),
    ] = None,
    recorded_player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose recorded games count.")
    ] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Who stands in for them; else scripted.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="OUT.html", help="The report; else NAME-playtest.html."
        ),
    ] = None,
    replays: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save the report's replays in this folder.")
    ] = None,
    seed: SeedOption = 0,
    address: AddressOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play a scenario hundreds of times, and report on its balance and its faults.

    With --json, a report is written only if --out names one.
    """
    from strada.battle.replay import write_replay
    from strada.battle.setup import prepare
    from strada.lab.playtest.band import read_band
    from strada.lab.playtest.findings import FEWEST_GAMES, findings
    from strada.lab.playtest.panel import choose_panel
    from strada.lab.playtest.run import playtest
    from strada.lab.playtest.summary import summary
    from strada.players.names import load_player
    from strada.players.seeds import evaluation_seeds
    from strada.render.files import checked_suffix
    from strada.resources import check_writable, write_atomically
    from strada.scenario.load import find_scenario, load_scenario

    if repeat is not None and games is not None:
        raise StradaError("--repeat plays one game, and --games many. Leave one out.")
    if not recorded and (recorded_player or bot):
        raise StradaError("--recorded-player and --bot shape a forecast. Add --recorded PATH.")
    wanted = None if band is None else read_band(band)
    battle, stem = load_scenario(scenario), find_scenario(scenario).stem
    other = None if compare is None else load_scenario(compare)
    if out is None and not as_json:
        out = Path(f"{stem}-playtest.html")
    if out:
        checked_suffix(out, (".html", ".htm"))
        check_writable(out)
    if replays:
        check_writable(replays / "replay.json.gz")
    players = load_player(attacker), load_player(defender)
    if repeat is None:
        seeds = evaluation_seeds(seed, games or _GAMES)
        default_panel = "quick" if games else "full"
    else:
        seeds, default_panel = [repeat], "none"
    chosen = choose_panel(panel or [default_panel], battle)

    notes = [*battle.warnings, *chosen.notes]
    if repeat is None and len(seeds) < FEWEST_GAMES:
        notes.append(f"Most findings need at least {FEWEST_GAMES} games, to rule out chance.")
    for note in notes:
        tell(f"Warning: {note}")
    setup, forecast = prepare(battle), None
    if recorded:
        from strada.lab.forecast import forecast_difficulty

        stand_in = load_player(bot or "scripted")
        with progress_bar("Forecasting") as bar:
            forecast = forecast_difficulty(
                setup,
                recorded,
                stand_in,
                player=recorded_player,
                seed=seed,
                address=address,
                progress=bar,
            )
    earlier = prepare(other) if other else None
    with progress_bar("Playtesting") as bar:
        test = playtest(setup, *players, seeds, chosen, earlier, address=address, progress=bar)
    found = findings(test, scenario, wanted)
    shown = test.replays() if out or replays else {}
    result = summary(test, found) | {
        "forecast": forecast.to_json() if forecast else None,
        "seed": seed,
        "warnings": notes,
        "report": str(out) if out else None,
    }

    if replays:
        for label, replay in shown.items():
            write_replay(replay, replays / f"{stem}-{label}-{replay.seed}.json.gz")
    if out:
        from strada.lab.playtest.report import report_page  # it imports matplotlib
        from strada.web.viewer.page import replay_page

        page = report_page(test, found, shown, forecast, result, scenario, replay_page)
        write_atomically(out, page)
    if as_json:
        print_json(result)
    else:
        told = _in_words(result, found, [side.name for side in battle.sides])
        told += [fill(" ".join(forecast.sentences()), _WIDTH)] if forecast else []
        say("\n\n".join([*told, f"Wrote {out}"]))
    if failures := [finding.title for finding in found if finding.severity == "failure"]:
        tell(f"Failed: {'. '.join(failures)}.")
        raise typer.Exit(CHECK_FAILED)


def _rate(interval: Mapping[str, float]) -> str:
    return "{mean:.0%} ({low:.0%} to {high:.0%})".format(**interval)


def _figures(result: Mapping[str, Any], sides: Sequence[str]) -> Iterator[str]:
    games = f"{result['games']:,} game{'s' * (result['games'] != 1)}"
    yield f"{result['scenario']}: {result['attacker']} against {result['defender']}, {games}"
    yield (
        f"{sides[0]} won {_rate(result['attacker_win_rate'])}, "
        f"{sides[1]} {_rate(result['defender_win_rate'])}; "
        f"{result['draw_rate']['mean']:.0%} drawn; mean score {result['score']['mean']:+z,.0f}"
    )
    for name, role in zip(sides, ("attacker", "defender"), strict=True):
        hourly, fought, broke = (
            result[key][role]["mean"] for key in ("losses_an_hour", "fought", "broke")
        )
        quitting = f"; it quit the field in {broke:.0%} of games" if broke else ""
        yield f"{name} lost {hourly:.1%} an hour, and {fought:.0%} of its men fought{quitting}"
    history = "In history a side lost {low:.1%} to {high:.1%} an hour: {source}"
    yield fill(history.format(**result["historical_losses_an_hour"]), _WIDTH)
    for way_out in result["exits"]:
        side = sides[way_out["side"] == "defender"]
        yield f"{way_out['exited']['mean']:.0%} of the men of {side} left by {way_out['name']}"


def _in_words(
    result: Mapping[str, Any], found: Sequence["Finding"], sides: Sequence[str]
) -> list[str]:
    parts = ["\n".join(_figures(result, sides))]
    for finding in found:
        words = fill(f"* {finding.title}. {finding.detail}", _WIDTH, subsequent_indent="  ")
        parts.append(words + (f"\n    {finding.snippet}" if finding.snippet else ""))
    if not found:
        parts.append("No findings.")
    if result["comparison"] and not result["comparison"]["significant"]:
        parts.append("The two versions differ by no more than chance.")
    if rows := result["panel"]:
        heading = ["Wins against scripted", *(f"as {side}" for side in sides)]
        pairs = zip(rows[::2], rows[1::2], strict=True)
        cells = [[a["player"], _rate(a["win_rate"]), _rate(d["win_rate"])] for a, d in pairs]
        parts.append(table([heading, *cells]))
    return parts
