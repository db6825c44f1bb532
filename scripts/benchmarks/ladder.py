"""The script against every other built-in player, and against itself, on the historical battles.

Run from the repository's root: scripts/locked python scripts/benchmarks/ladder.py
It exits with 1 if a figure misses its target.
"""

import argparse
import sys

from strada.battle.setup import Setup, prepare
from strada.evaluation.paired import evaluate
from strada.players.names import load_player
from strada.scenario.load import load_scenario

BATTLES = ["borodino", "shevardino", "quatre-bras"]

# Each opponent, and the least share of the pairs that the script should win.
WEAKER = {
    "idle": 0.95,
    "random": 0.95,
    "rush": 0.80,
    "random@army": 0.75,
    "random@corps": 0.60,
    "random@division": 0.60,
    "random@brigade": 0.60,
}
STYLES = ["scripted:bold", "scripted:cautious"]
# The least share that these should win against the script, at Borodino.
STRONGER = {"plan": 0.50, "search": 0.60}


def report(figure: str, share: float, least: float = 0, most: float = 1, note: str = "") -> bool:
    limits = [f"at least {least:.0%}"] * (least > 0) + [f"at most {100 * most:g}%"] * (most < 1)
    met = least <= share <= most
    line = f"  {figure:38} {share:6.1%}  {note:18} {', '.join(limits)}{'' if met else '  MISSED'}"
    print(line.rstrip(), flush=True)
    return met


def match(setup: Setup, a: str, b: str, pairs: int, seed: int, least: float = 0) -> bool:
    rate = evaluate(setup, load_player(a), load_player(b), pairs, seed).win_rate
    return report(f"{a} against {b}", rate.mean, least, note=f"({rate.low:.1%} to {rate.high:.1%})")


def balance(setup: Setup, games: int, seed: int) -> list[bool]:
    """Both games of a pair are the same game here, so only one counts."""
    script = load_player("scripted")
    record = evaluate(setup, script, script, games, seed).as_attacker
    return [
        report("scripted on both sides: attacker wins", record.wins / games, most=0.75),
        report("  defender wins", record.losses / games, most=0.75),
        report("  drawn", record.draws / games, most=0.5),
        report("  attacker's men lost", record.own_losses, 0.08, 0.45),
        report("  defender's men lost", record.enemy_losses, 0.08, 0.45),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("battles", nargs="*", default=BATTLES, help="shipped names, or files")
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--search-pairs", type=int, default=100, help="0 skips plan and search")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pairs, seed = options.pairs, options.seed

    setups, met = {name: prepare(load_scenario(name)) for name in options.battles}, []
    for name, setup in setups.items():
        print(f"{name}, {pairs} pairs (95% intervals)")
        met += [match(setup, "scripted", b, pairs, seed, least) for b, least in WEAKER.items()]
        met += [match(setup, "scripted", style, pairs, seed) for style in STYLES]
        met += balance(setup, pairs, seed)
    for name in setups:
        if not options.search_pairs or name.removeprefix("classic/") != "borodino":
            continue
        print(f"{name}, {options.search_pairs} pairs")
        for a, least in STRONGER.items():
            met.append(match(setups[name], a, "scripted", options.search_pairs, seed, least))
    print("Every target is met." if all(met) else f"Targets missed: {met.count(False)}.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
