"""Plays generated battles with random plans, and checks the rules' invariants after every turn.

Run from the repository's root: scripts/locked python scripts/million_games.py [--games N]
It exits with 1 if one is broken, and names the battle's seed and the game's.
"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.lab.playtest.invariants import breaches
from strada.observation.feature_layout import POSTURE_NAMES
from strada.players.scripted import BUILT_IN
from strada.players.turns import play_turn
from strada.progress import progress_bar
from strada.resources import available_cores
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document

RULE_SETS = ("classic", "napoleonic", "civil-war")
GAMES_IN_A_BATTLE = 250
ARMY_SIZED_EVERY = 20  # battles

Document = dict[str, Any]


def formations(superior: Document) -> Iterator[Document]:
    for level in ("corps", "divisions", "brigades"):
        for formation in superior.get(level, ()):
            yield formation
            yield from formations(formation)


def random_plan(battle: Document, rng: np.random.Generator) -> list[Document]:
    places = [objective["at"] for objective in battle["objectives"]]
    places += [own["at"] for own in formations(battle["defender"]) if "at" in own]

    def place() -> Any:
        return places[rng.integers(len(places))]

    steps: list[Document] = []
    for turn in sorted(rng.choice(battle["turns"] - 1, rng.integers(1, 4), replace=False)):
        events = {"lost": place(), "taken": place(), "enemy_within": int(rng.integers(1, 7))}
        until = {"time": int(turn) + 1} | {k: v for k, v in events.items() if rng.random() < 0.3}
        steps.append({"posture": str(rng.choice(POSTURE_NAMES)), "until": until})
        if "attack" in steps[-1]["posture"] or rng.random() < 0.6:
            steps[-1]["at"] = place()
    if rng.random() < 0.3:
        del steps[-1]["until"]
    return steps


def check_battle(seed: int, games: int = GAMES_IN_A_BATTLE) -> tuple[list[str], int]:
    """The breaches, and the men lost in all. The players are drawn afresh for each turn."""
    rng = np.random.default_rng(seed)
    units = int(rng.integers(16, 60) if (seed + 1) % ARMY_SIZED_EVERY else rng.integers(160, 300))
    battle = generate(seed, units=units, ruleset=RULE_SETS[seed % len(RULE_SETS)]) | {"format": 2}
    share = rng.choice([0.1, 0.3, 0.8])
    for formation in (*formations(battle["attacker"]), *formations(battle["defender"])):
        if rng.random() < share:
            formation["plan"] = random_plan(battle, rng)
    battles = Battles(prepare(scenario_from_document(battle)), range(games), threads=1)
    usual, found = rng.integers(len(BUILT_IN), size=2), []
    while not (battles.finished or found):
        before = battles.copy().state
        drawn = usual if rng.random() < 0.8 else rng.integers(len(BUILT_IN), size=2)
        play_turn(battles, *(BUILT_IN[number] for number in drawn))
        found = [f"Battle {seed}: {breach}" for breach in breaches(before, battles)]
    return found, int(battles.state.tallies["men_lost"].sum())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    count = -(-options.games // GAMES_IN_A_BATTLE)
    seeds, faulty = range(options.first_seed, options.first_seed + count), 0
    with ProcessPoolExecutor(available_cores()) as pool, progress_bar("Checking", "battles") as bar:
        for done, (found, _) in enumerate(pool.map(check_battle, seeds), 1):
            bar(done, count)
            if found:
                faulty += 1
                print(found[0], flush=True)
    print(f"{count * GAMES_IN_A_BATTLE:,} games of {count:,} battles: {faulty} broke an invariant.")
    sys.exit(bool(faulty))
