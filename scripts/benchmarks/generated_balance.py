"""Are generated battles fair? Each gets its victory levels as in `strada new`, then new dice."""

import argparse
import time
from collections import defaultdict

import numpy as np

from strada.battle.battles import Battles
from strada.battle.results import is_victory
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.evaluation.balance import balance
from strada.players.seeds import evaluation_seeds
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.generator import generate, generate_battlefield
from strada.scenario.load import scenario_from_document, scenario_from_text
from strada.scenario.writer import document_to_yaml


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", type=int, default=500)
    parser.add_argument("--games", type=int, default=100, help="that judge each scenario")
    parser.add_argument("--ruleset", default="napoleonic")
    options = parser.parse_args()

    rows, generating = defaultdict(list), 0.0
    for seed in range(options.scenarios):
        began = time.process_time()
        document = generate(seed, ruleset=options.ruleset)
        generating += time.process_time() - began
        document["victory"] = balance(prepare(scenario_from_document(document))).victory
        scenario = scenario_from_text(document_to_yaml(document))
        battles = Battles(prepare(scenario), evaluation_seeds(seed, options.games), threads=None)
        battles.play(doctrine("scripted"), doctrine("scripted"))
        wins = [is_victory(battles.results, side).mean() for side in (ATTACKER, DEFENDER)]
        fair, sound = min(wins) >= 0.2, battles.finished and not scenario.warnings
        if not (fair and sound):
            print(f"seed {seed}: {wins[0]:.0%} to {wins[1]:.0%}", *scenario.warnings, flush=True)
        points = sum(objective.points for objective in scenario.objectives)
        losses = battles.losses.mean(axis=0)
        for group in (generate_battlefield(seed, ruleset=options.ruleset).kind, "all"):
            rows[group].append((sound, fair, *wins, *losses, battles.score.std() / points))

    heads = ("sound", "fair", "A wins", "D wins", "A lost", "D lost", "spread")
    print(f"{'':8}{'count':>6}", *(f"{head:>7}" for head in heads))
    for group, figures in sorted(rows.items()):
        print(f"{group:8}{len(figures):6}", *(f"{x:7.1%}" for x in np.mean(figures, axis=0)))
    print("sound: loads with no warning, and plays to the end. fair: each side wins a fifth.")
    print("spread: the score's standard deviation, over the objectives' points.")
    print(f"Generating takes {generating / options.scenarios:.3f} CPU-seconds a scenario.")


if __name__ == "__main__":
    main()
