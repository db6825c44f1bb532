"""A playtest as plain data. ``--json`` prints it, and the report is laid out from it."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from strada.battle.results import RESULTS
from strada.evaluation.balance import balance_of_scores
from strada.evaluation.statistics import Interval, mean_interval, share_interval
from strada.lab.playtest.comparison import Comparison
from strada.lab.playtest.findings import Finding
from strada.lab.playtest.game_log import GameLog, decided_by
from strada.lab.playtest.invariants import RULES
from strada.lab.playtest.run import Playtest
from strada.lab.playtest.timetable import timetable
from strada.rules.terms import ATTACKER, DEFENDER, SIDE_NAMES, Echelon
from strada.scenario.wording import objective_in_words

FORMAT = 1
_PERCENTILES = (5, 25, 50, 75, 95)
_MOST_BREACHES = 100
_HISTORY = {
    "low": 0.006,
    "high": 0.024,
    "source": "the quartiles of 54 battles of 1792 to 1815 in the CDB90 database of the US Army "
    "Concepts Analysis Agency (J. Arnold's edition, ODC-BY)",
}
# The share of games won, a draw counting a half, from which each word applies.
_DIFFICULTY = {"very hard": 0.0, "hard": 0.15, "even": 0.35, "easy": 0.65, "very easy": 0.85}


def summary(test: Playtest, found: Sequence[Finding]) -> dict[str, Any]:
    scenario, games = test.setup.scenario, test.games
    scores = games.outcomes["score"]
    even = balance_of_scores(scores, games.outcomes["broke"])
    return {
        "kind": "strada playtest",
        "format": FORMAT,
        "scenario": scenario.name,
        "attacker": games.players[ATTACKER],
        "defender": games.players[DEFENDER],
        "games": len(games),
        "attacker_win_rate": asdict(games.win_rate(ATTACKER)),
        "draw_rate": asdict(games.draw_rate),
        "defender_win_rate": asdict(games.win_rate(DEFENDER)),
        "findings": [_finding(each) for each in found],
        "results": _results(games),
        "score": asdict(mean_interval(scores)),
        "score_percentiles": {str(p): float(np.percentile(scores, p)) for p in _PERCENTILES},
        "losses": _by_role(lambda side: mean_interval(games.outcomes["losses"][:, side])),
        "losses_an_hour": _by_role(lambda side: mean_interval(games.losses_an_hour(side))),
        "historical_losses_an_hour": _HISTORY,
        "broke": _by_role(lambda side: share_interval(games.outcomes["broke"][:, side])),
        "fought": _by_role(lambda side: mean_interval(games.fought_share(side))),
        "exited": _by_role(lambda side: mean_interval(games.exited_share(scenario, side))),
        "start": scenario.time_of(0),
        "victory": dict(zip(RESULTS[1:], scenario.victory, strict=True)),
        "even_victory": even.victory if even.fair else None,
        "decided_by_turn": {str(p): decided_by(scenario, games, p) for p in (50, 90)},
        "objectives": _objectives(test),
        "exits": _exits(test),
        "formations": _formations(test),
        "panel": _panel(test),
        "notable_games": [
            {"game": label, "seed": int(games.seeds[game]), "score": float(scores[game])}
            for label, game in test.notable_games().items()
        ],
        "checks": _checks(test),
        "comparison": test.comparison and _comparison(test.comparison),
    }


def _by_role(measure: Callable[[int], Interval]) -> dict[str, dict[str, float]]:
    return {role: asdict(measure(side)) for side, role in enumerate(SIDE_NAMES)}


def _finding(finding: Finding) -> dict[str, Any]:
    keys = ("kind", "message", "severity", "subject")
    return {key: getattr(finding, key) for key in keys}


def _results(games: GameLog) -> dict[str, int]:
    counts = np.bincount(games.outcomes["result"], minlength=len(RESULTS))
    return dict(zip(RESULTS, counts.tolist(), strict=True))


def _objectives(test: Playtest) -> list[dict[str, Any]]:
    return [
        {
            "name": objective.name,
            "points": objective.points,
            "worth": objective.worth,
            "terms": objective_in_words(test.setup.scenario, objective),
            "contested": asdict(share_interval(test.games.contested[:, number])),
            "held": {
                role: (test.games.holders[:, :, number] == side).mean(axis=0).tolist()
                for side, role in enumerate(SIDE_NAMES)
            },
        }
        for number, objective in enumerate(test.setup.scenario.objectives)
    ]


def _exits(test: Playtest) -> list[dict[str, Any]]:
    left, fielded = test.games.men_exited[:, -1], test.games.men_arrived.clip(min=1)
    return [
        {
            "name": way_out.name,
            "side": SIDE_NAMES[way_out.side],
            "points": way_out.points,
            "used": asdict(share_interval(left[:, number] > 0)),
            "exited": asdict(mean_interval(left[:, number] / fielded[:, way_out.side])),
        }
        for number, way_out in enumerate(test.setup.scenario.exits)
    ]


def _formations(test: Playtest) -> list[dict[str, Any]]:
    """Each is followed by its subordinates."""
    roster, games = test.setup.board.roster, test.games
    listed, waiting = [], [DEFENDER, ATTACKER]
    while waiting:
        number = waiting.pop()
        force, entry = test.setup.forces[number], roster[number]
        if force.level < Echelon.BRIGADE:
            waiting += reversed(range(entry["first"], entry["end"]))
        if force.level == Echelon.ARMY or not getattr(force.source, "implicit", False):
            listed.append(
                {
                    "name": force.name,
                    "side": SIDE_NAMES[force.side],
                    "echelon": Echelon(force.level).name.lower(),
                    "men": int(entry["men"]),
                    "fights": float(games.fought[:, number].mean()),
                    "losses": float(games.men_lost[:, number].mean() / entry["men"]),
                }
            )
    return listed


def _panel(test: Playtest) -> list[dict[str, Any]]:
    rows = []
    for entry in test.panel_results:
        games, side = entry.games, entry.side
        points = games.win_rate(side).mean + games.draw_rate.mean / 2
        rows.append(
            {
                "player": entry.player,
                "side": SIDE_NAMES[side],
                "games": len(games),
                "win_rate": asdict(games.win_rate(side)),
                "results": _results(games),
                "score": asdict(mean_interval(games.outcomes["score"])),
                "difficulty": [word for word, least in _DIFFICULTY.items() if points >= least][-1],
                "plan": entry.plan and list(timetable(test.setup, side, entry.plan)),
            }
        )
    return rows


def _checks(test: Playtest) -> dict[str, Any]:
    breaches = [
        asdict(breach) | dict(zip(SIDE_NAMES, games.players, strict=True))
        for games in test.logs
        for breach in games.breaches
    ]
    games = sum(map(len, test.logs))
    return {"rules": list(RULES), "games": games, "breaches": breaches[:_MOST_BREACHES]}


def _comparison(comparison: Comparison) -> dict[str, Any]:
    return {
        "other": comparison.other.name,
        "edits": list(comparison.edits),
        "significant": any(change.significant for change in comparison.changes),
        "changes": [
            asdict(change) | {"significant": change.significant} for change in comparison.changes
        ],
    }
