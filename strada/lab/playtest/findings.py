"""What a designer should hear first, in plain words.

A finding needs enough games to rule out chance, so a short playtest says less, not more.
"""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from strada.evaluation.balance import balance_of_scores
from strada.evaluation.statistics import share_interval
from strada.lab.playtest.band import Band
from strada.lab.playtest.game_log import REACH, decided_on
from strada.lab.playtest.run import PanelResult, Playtest
from strada.lab.playtest.timetable import timetable
from strada.render.plans import plan_of
from strada.rules.codes import NONE
from strada.rules.terms import ATTACKER, DEFENDER, SIDE_NAMES
from strada.scenario import wording
from strada.scenario.model import Unit

FEWEST_GAMES = 22  # with fewer, what happened in none of them may still be common
_NEVER, _SURELY_RARE = 0.02, 0.15
_OFTEN, _ALWAYS = 0.25, 0.95
_LOPSIDED = 0.8  # of the games that somebody won
_DRAWN = 2 / 3
_EARLY, _FEWEST_SPARE_TURNS = 0.6, 4
_MOST_TOLD = 3
_FIXED_PLANS = {
    "idle": "by doing nothing",
    "rush": "by sending everything to the richest objective",
    "plan": "with one timetable that never reacts",
}


@dataclass(frozen=True)
class Finding:
    kind: str
    title: str
    detail: str
    severity: Literal["failure", "warning", "note"] = "warning"
    subject: str | None = None  # the side, objective, formation or rule
    snippet: str | None = None  # to paste into the scenario or a terminal

    @property
    def message(self) -> str:
        return " ".join(filter(None, (f"{self.title}.", self.detail, self.snippet)))


def findings(test: Playtest, source: str, band: Band | None = None) -> list[Finding]:
    """The gravest first. ``source`` names the scenario as a command would."""
    return [
        *_broken_rules(test, source),
        *_outside_band(test, band),
        *_changes(test),
        *_imbalance(test),
        *_fixed_plans(test),
        *_early_decision(test),
        *_uncontested_objectives(test),
        *_unused_exits(test),
        *_endless_steps(test),
        *_absent_reinforcements(test),
        *_idle_formations(test),
    ]


def _broken_rules(test: Playtest, source: str) -> Iterator[Finding]:
    broken = [(each, games.players) for games in test.logs for each in games.breaches]
    for rule in dict.fromkeys(breach.rule for breach, _ in broken):
        cases = [case for case in broken if case[0].rule == rule]
        first, (attacker, defender) = cases[0]
        players = ["--attacker", attacker, "--defender", defender]
        yield Finding(
            "broken_rule",
            f"A rule was broken in {_games(len(cases))}",
            f"{rule}; yet {first.culprit} broke this on turn {first.turn} of seed {first.seed}. "
            "The fault is Strada's, not the scenario's. To repeat it:",
            "failure",
            rule,
            shlex.join(["strada", "playtest", source, *players, "--repeat", str(first.seed)]),
        )


def _outside_band(test: Playtest, band: Band | None) -> Iterator[Finding]:
    rate = test.games.win_rate(ATTACKER)
    if band and not band.holds(rate.mean):
        near = rate.low <= band.high and band.low <= rate.high
        yield Finding(
            "outside_band",
            f"The balance is outside its band of {band}",
            f"{_name(test, ATTACKER)} won {rate.mean:.1%} of {_games(len(test.games))}."
            + (" That is within chance of the band: more games would tell." if near else ""),
            "failure",
        )


def _changes(test: Playtest) -> Iterator[Finding]:
    changes = test.comparison.changes if test.comparison else ()
    if real := [change for change in changes if change.significant]:
        told = [f"{c.label}: from {c.amount(c.before)} to {c.amount(c.after)}." for c in real]
        if len(told) > _MOST_TOLD + 1:
            told[_MOST_TOLD:] = [f"{len(told) - _MOST_TOLD} more measures changed too."]
        yield Finding("changed", "The edit changed more than chance would", " ".join(told), "note")


def _imbalance(test: Playtest) -> Iterator[Finding]:
    games = test.games
    wins = [int(games.wins(side).sum()) for side in (ATTACKER, DEFENDER)]
    leader = int(np.argmax(wins))
    decided = games.wins(leader)[games.wins(ATTACKER) | games.wins(DEFENDER)]
    tally = (
        f"In {_games(len(games))} of {' against '.join(games.players)}, "
        f"{_name(test, leader)} won {wins[leader]:,}, "
        f"{_name(test, 1 - leader)} won {wins[1 - leader]:,}, "
        f"and {len(games) - sum(wins):,} ended in a draw."
    )
    if wins[leader] >= len(games) / 3 and share_interval(decided).low > _LOPSIDED:
        name = _name(test, leader)
        yield Finding("one_sided", f"The battle is one-sided, for {name}", tally, subject=name)
    elif games.draw_rate.low > _DRAWN:
        yield Finding("mostly_drawn", "Most games are drawn", tally)
    else:
        return
    yield _victory_levels(test)


def _victory_levels(test: Playtest) -> Finding:
    broke = test.games.outcomes["broke"]
    even = balance_of_scores(test.games.outcomes["score"], broke)
    if not even.fair:
        cause, quitter = "Too many games end on the same score.", int(broke.sum(axis=0).argmax())
        if broke[:, quitter].mean() > 0.5:
            cause = (
                f"The army of {_name(test, quitter)} quit the field in "
                f"{_out_of(broke[:, quitter])}, and so lost whatever the score."
            )
        detail = f"{cause} Change the forces, the map or the time."
        return Finding("same_score", "No victory levels can even it out", detail, "note")
    return Finding(
        "victory_levels",
        "Other victory levels would even it out",
        f"With these, {_name(test, ATTACKER)} would have won "
        f"{even.attacker_wins / even.games:.0%} of the same games and {_name(test, DEFENDER)} "
        f"{even.defender_wins / even.games:.0%}. They change who is said to win, not the fighting:",
        "note",
        snippet=even.as_yaml(),
    )


def _fixed_plans(test: Playtest) -> Iterator[Finding]:
    """Of each side, only the simplest plan that always wins."""
    for side in (ATTACKER, DEFENDER):
        fixed = (
            each for each in test.panel_results if each.side == side and each.player in _FIXED_PLANS
        )
        if entry := next(filter(_always_wins, fixed), None):
            name, won = _name(test, side), int(entry.games.wins(side).sum())
            orders = timetable(test.setup, side, entry.plan) if entry.plan else ()
            detail = (
                f"{name} beat the script in {won} of {_games(len(entry.games))} "
                f"{_FIXED_PLANS[entry.player]}. A player who finds that has solved the battle."
            )
            title = f"A fixed plan always wins for {name}"
            yield Finding("fixed_plan", title, " ".join([detail, *orders]), subject=name)


def _always_wins(entry: PanelResult) -> bool:
    rate = entry.games.win_rate(entry.side)
    return rate.mean >= _ALWAYS and rate.low > 1 - _SURELY_RARE


def _early_decision(test: Playtest) -> Iterator[Finding]:
    scenario, games = test.setup.scenario, test.games
    # A game that an army quits soon ends, so it has no turns to spare.
    decided = np.where(games.quit_on, scenario.turns, decided_on(scenario, games))
    turn = int(np.percentile(decided, 90, method="inverted_cdf"))
    spare = scenario.turns - turn
    if len(games) < FEWEST_GAMES or turn > _EARLY * scenario.turns or spare < _FEWEST_SPARE_TURNS:
        return
    share = (decided <= turn).mean()
    unchanged = f"In {share:.0%} of games, neither the winner nor any objective's holder"
    if turn == 0:
        title = "The battle is decided before it begins"
        yield Finding("decided_early", title, f"{unchanged} ever changed.")
        return
    yield Finding(
        "decided_early",
        wording.with_time(
            scenario, f"The battle is decided by turn {turn} of {scenario.turns}", turn
        ),
        f"{unchanged} changed in the last {spare} turns. End it sooner, or give the losing side "
        "reinforcements.",
    )


def _uncontested_objectives(test: Playtest) -> Iterator[Finding]:
    for number, objective in enumerate(test.setup.scenario.objectives):
        contested = test.games.contested[:, number]
        if not _hardly_ever(contested):
            continue
        reached = test.games.reached[:, :, number].mean(axis=0)
        absent = SIDE_NAMES[reached.argmin()]
        cause = f"The {absent} stays away."
        if reached.max() < _OFTEN:
            cause = "Neither goes there."
        until = objective.until and f" by {wording.moment(test.setup.scenario, objective.until)}"
        yield Finding(
            "uncontested_objective",
            f"{objective.name} is {_how_rarely(contested)} contested",
            f"Both sides came within {REACH} hexes of it{until or ''} in {_out_of(contested)}. "
            f"{cause}{_except_under(test, 'contested', number)} Move it nearer the fighting, "
            f"raise its {objective.worth:,} points, or drop it.",
            subject=objective.name,
        )


def _unused_exits(test: Playtest) -> Iterator[Finding]:
    scenario, frame = test.setup.scenario, test.setup.board.frames[0]
    for number, way_out in enumerate(scenario.exits):
        used = test.games.men_exited[:, -1, number] > 0
        is_home = frame["retreat"][way_out.side] == scenario.ground.number(way_out.hex)
        only_for_retreat = frame["has_will"] and is_home and not way_out.points
        if _hardly_ever(used) and not only_for_retreat:
            yield Finding(
                "unused_exit",
                f"The exit at {way_out.name} is {_how_rarely(used)} used",
                f"Troops of {_name(test, way_out.side)} left by it in {_out_of(used)}. "
                f"Move it nearer, raise its {way_out.points:,} points, or drop it.",
                subject=way_out.name,
            )


def _endless_steps(test: Playtest) -> Iterator[Finding]:
    """Of each plan, the first step that should end and does not."""
    setup, games = test.setup, test.games
    for number, force in enumerate(setup.forces[: setup.units.start]):
        present = games.men_arrived[:, number] > 0
        for index, step in enumerate(plan_of(setup.forces, number)):
            ended = games.steps[:, number] > index
            ended = ended[present & (ended | (games.quit_on == 0))]
            if step.until and len(ended) and _hardly_ever(ended):
                yield Finding(
                    "endless_step",
                    f"Step {index + 1} of the plan of {force.name} ({_name(test, force.side)}) "
                    f"{_how_rarely(ended)} ends",
                    f"It is to {wording.step_in_words(setup.scenario, step)}, and that step ended "
                    f"in {_out_of(ended)}. If it should move on, give it an earlier end.",
                    subject=force.name,
                )
                break


def _absent_reinforcements(test: Playtest) -> Iterator[Finding]:
    """Only the largest that stays away is named, not its parts."""
    setup, came = test.setup, test.games.men_arrived > 0
    in_time = (column[column | (test.games.quit_on == 0)] for column in came.T)
    absent = [not column.all() and _hardly_ever(column) for column in in_time]
    for number, force in enumerate(setup.forces):
        if not absent[number] or (force.parent != NONE and absent[force.parent]):
            continue
        units = [force.source] if isinstance(force.source, Unit) else force.source.all_units()
        if unit := next((unit for unit in units if unit.is_uncertain), None):
            yield Finding(
                "absent_reinforcements",
                f"{force.name} ({_name(test, force.side)}) {_how_rarely(came[:, number])} arrives",
                f"It is to arrive {wording.arrival_in_words(setup.scenario, unit)}, and came in "
                f"{_out_of(came[:, number])}. Ease its condition, give it a 'latest', or drop it.",
                subject=force.name,
            )


def _idle_formations(test: Playtest) -> Iterator[Finding]:
    """Only the largest that stands idle is named, not its parts."""
    setup, fought = test.setup, test.games.fought
    idle = [_hardly_ever(column) for column in fought.T]
    for number, force in enumerate(setup.forces[: setup.units.start]):
        if not idle[number] or (force.parent != NONE and idle[force.parent]):
            continue
        entry, side = setup.board.roster[number], _name(test, force.side)
        if test.games.men_kept_out[:, number].mean() > entry["men"] / 2:
            continue
        if force.parent != NONE and test.games.in_reserve[:, number].mean() > 0.5:
            continue
        who = f"The army of {side}" if force.parent == NONE else f"{force.name} ({side})"
        remedy = "Deploy it nearer the fighting, or drop it."
        if plan := plan_of(setup.forces, number):
            remedy = (
                f"Its plan is to {wording.plan_in_words(setup.scenario, plan)}. "
                "Release it sooner, or send it nearer the fighting."
            )
        elif arrives := int(entry["arrives"]):
            turn = f"turn {arrives + 1} of {setup.scenario.turns}"
            unsure = (
                setup.board.roster["arrival"][entry["first_unit"] : entry["end_unit"]] != NONE
            ).any()
            remedy = (
                f"It arrives on {wording.with_time(setup.scenario, turn, arrives)}"
                f"{' at the earliest' if unsure else ''}: bring it on sooner or nearer, or drop it."
            )
        elif force.parent == NONE:
            remedy = "Check that the armies can reach each other in time."
        yield Finding(
            "idle_formation",
            f"{who} {_how_rarely(fought[:, number])} fights",
            f"Its {entry['men']:,} men fired a shot or fought a melee in "
            f"{_out_of(fought[:, number])}.{_except_under(test, 'fought', number)} {remedy}",
            subject=force.name,
        )


def _hardly_ever(happened: NDArray[np.bool_]) -> bool:
    share = share_interval(happened)
    return share.mean <= _NEVER and share.high < _SURELY_RARE


def _except_under(test: Playtest, table: Literal["contested", "fought"], column: int) -> str:
    """What the named players never do, others may."""
    often = (t for t in test.panel_results if getattr(t.games, table)[:, column].mean() >= _OFTEN)
    others = dict.fromkeys(entry.player for entry in often)
    return f" It was otherwise in the games of {', '.join(others)}." if others else ""


def _how_rarely(happened: NDArray[np.bool_]) -> str:
    return "almost never" if happened.any() else "never"


def _out_of(happened: NDArray[np.bool_]) -> str:
    return f"{happened.sum() or 'none'} of {_games(len(happened))}"


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"


def _name(test: Playtest, side: int) -> str:
    return test.setup.scenario.sides[side].name
