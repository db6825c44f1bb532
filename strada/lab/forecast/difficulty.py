"""A bot plays the new scenario and the recorded ones, and its results are corrected by the fit."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from strada.battle.results import is_victory
from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.evaluation.matches import Series, play_series
from strada.evaluation.statistics import Interval
from strada.lab.forecast.calibration import POINT, Calibration, Points, calibrate
from strada.lab.forecast.records import read_records
from strada.lab.recordings import setup_from_key
from strada.players.player import Player
from strada.players.scripted import SCRIPTED
from strada.players.seeds import evaluation_seeds
from strada.progress import Progress
from strada.rules.terms import ATTACKER, SIDE_NAMES

FEWEST_SCENARIOS, MOST_SCENARIOS = 3, 200
_ENOUGH_SCENARIOS, _ENOUGH_GAMES = 10, 20


@dataclass(frozen=True)
class SideForecast:
    side: int
    name: str
    bot_win_rate: float
    win_rate: Interval


@dataclass(frozen=True, eq=False)
class Difficulty:
    bot: str
    sides: list[SideForecast]  # those that the players have played elsewhere
    calibration: Calibration
    scenarios: list[str]
    points: Points

    def to_json(self) -> dict[str, Any]:
        recorded = [
            {
                "scenario": self.scenarios[scenario],
                "side": SIDE_NAMES[side],
                "games": games,
                "win_rate": rate,
                "bot_win_rate": bot,
            }
            for scenario, side, games, rate, bot in self.points.tolist()
        ]
        sides = {
            SIDE_NAMES[each.side]: {
                "win_rate": asdict(each.win_rate),
                "bot_win_rate": each.bot_win_rate,
            }
            for each in self.sides
        }
        return {"bot": self.bot, **sides, "error": self.calibration.error, "recorded": recorded}

    def sentences(self) -> list[str]:
        said = [
            f"As {each.name}, these players should win {each.win_rate.mean:.0%} of their games "
            f"({each.win_rate.low:.0%} to {each.win_rate.high:.0%}); "
            f"{self.bot} wins {each.bot_win_rate:.0%}."
            for each in self.sides
        ]
        said.append(
            f"Forecasting each of the {len(self.scenarios)} recorded scenarios from the others "
            f"missed by {100 * self.calibration.error:.0f} points on average."
        )
        if len(self.scenarios) < _ENOUGH_SCENARIOS:
            said.append(
                f"With fewer than {_ENOUGH_SCENARIOS} scenarios, that error is itself rough."
            )
        if np.median(self.points["games"]) < _ENOUGH_GAMES:
            said.append("Most of them have few games, so much of that error is the players' luck.")
        return said

    def rows(self) -> list[list[str]]:
        return [["Recorded scenario", "Side", "Games", "Players won", "Bot won"]] + [
            [self.scenarios[scenario], SIDE_NAMES[side], f"{games:,}", f"{rate:.0%}", f"{bot:.0%}"]
            for scenario, side, games, rate, bot in self.points.tolist()
        ]


def forecast_difficulty(
    setup: Setup,
    recorded: Sequence[Path],
    bot: Player,
    *,
    player: str | None = None,
    games: int = 200,
    seed: int = 0,
    address: str | None = None,
    progress: Progress | None = None,
) -> Difficulty:
    """``player`` says whose results to take from replays. The bot's opponent is the script."""
    records = read_records(recorded, player)
    if not FEWEST_SCENARIOS <= len(records) <= MOST_SCENARIOS:
        raise StradaError(
            f"A forecast takes recorded results on {FEWEST_SCENARIOS} to {MOST_SCENARIOS} "
            f"different scenarios, and these are on {len(records)}."
        )
    setups = [*map(setup_from_key, records), setup]
    tallies = {
        (number, side): tally
        for number, by_side in enumerate(records.values())
        for side, tally in sorted(by_side.items())
    }
    sides = sorted({side for _, side in tallies})
    seats = [(setups[number], side) for number, side in tallies] + [(setup, side) for side in sides]
    rates = win_rates(bot, seats, evaluation_seeds(seed, games), address, progress)
    rows = zip(tallies.items(), rates, strict=False)
    points = np.array([(*key, t.games, t.wins / t.games, rate) for (key, t), rate in rows], POINT)
    calibration = calibrate(points)
    forecasts = [
        SideForecast(side, setup.scenario.sides[side].name, rate, calibration.forecast(rate, side))
        for side, rate in zip(sides, rates[len(points) :], strict=True)
    ]
    names = [each.scenario.name for each in setups[:-1]]
    return Difficulty(bot.name, forecasts, calibration, names, points)


def win_rates(
    player: Player,
    seats: Sequence[tuple[Setup, int]],
    seeds: Sequence[int],
    address: str | None = None,
    progress: Progress | None = None,
) -> list[float]:
    """His share of victories against the script, on each given side of each scenario."""
    series = [
        Series(setup, player, SCRIPTED, seeds)
        if side == ATTACKER
        else Series(setup, SCRIPTED, player, seeds)
        for setup, side in seats
    ]
    played = play_series(series, address=address, progress=progress)
    return [
        float(is_victory(games["result"], side).mean())
        for games, (_, side) in zip(played, seats, strict=True)
    ]
