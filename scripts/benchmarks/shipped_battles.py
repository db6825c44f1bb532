"""Do the shipped battles go as they should? The script commands both sides."""

import argparse
from copy import deepcopy

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.players.seeds import evaluation_seeds
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.clock import MINUTES_PER_TURN
from strada.scenario.load import load_scenario, scenario_from_document, shipped_scenarios
from strada.scenario.model import Scenario


def played(scenario: Scenario, games: int) -> Battles:
    battles = Battles(prepare(scenario), evaluation_seeds(0, games))
    battles.play(doctrine("scripted"), doctrine("scripted"))
    return battles


def with_smoothbores_and_no_wall(scenario: Scenario) -> Scenario:
    """The infantry of both sides has smoothbore muskets. The guns stay as they are."""
    document = deepcopy(scenario.document)
    del document["map"]["walls"]
    formations = [document["attacker"], document["defender"]]
    for formation in formations:
        for echelon in ("corps", "divisions", "brigades"):
            formations += formation.get(echelon, [])
        for unit in formation.get("units", []):
            if unit["type"] == "infantry":
                unit["type"] = "smoothbore_infantry"
    return scenario_from_document(document)


def assault_failed(battles: Battles) -> NDArray[np.bool_]:
    """By battle, whether the attacker ends with none of the objectives."""
    return np.asarray((battles.state.flags["holder"] != ATTACKER).all(axis=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games

    scenarios = {name: load_scenario(name) for name in shipped_scenarios()}
    scenarios["smoothbores, no wall"] = with_smoothbores_and_no_wall(scenarios["cemetery-ridge"])
    fought = {name: played(scenario, games) for name, scenario in scenarios.items()}

    heads = ("--", "-", "draw", "+", "++", "A lost", "D lost", "A quit", "D quit", "hours", "score")
    print(f"{'':22}", *(f"{head:>6}" for head in heads))
    for name, battles in fought.items():
        results = np.bincount(battles.results, minlength=5) / games
        shares = (*results, *battles.losses.mean(axis=0), *battles.broke.mean(axis=0))
        hours = battles.state.tallies["turn"].mean() * MINUTES_PER_TURN / 60
        means = f"{hours:6.1f} {battles.score.mean():6.0f}"
        print(f"{name:22}", *(f"{x:6.0%}" for x in shares), means)
    print("The attacker's results, from major defeat to major victory; each side's men lost;")
    print("the games in which it quit the field; and the battle's length.")

    away = fought["coa"].exited[:, DEFENDER]
    print(
        f"coa: {away.mean():.0%} of the defender's men get away, "
        f"and at least half in {(away >= 0.5).mean():.1%} of {games} games."
    )
    for name in ("cemetery-ridge", "smoothbores, no wall"):
        failed = assault_failed(fought[name]).mean()
        print(f"{name}: the assault ends with no objective in {failed:.1%} of {games} games.")


if __name__ == "__main__":
    main()
