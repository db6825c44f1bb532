"""What each observation costs, in microseconds and kilobytes for one decision at Waterloo.

scripts/locked python scripts/benchmarks/observations.py
"""

import time
from collections import Counter

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.observation.raw_layout import CHANNELS
from strada.rules.terms import ATTACKER, Echelon
from strada.scenario.load import load_scenario


def costs(echelon: Echelon, games: int) -> list[str]:
    battles, script = (
        Battles(prepare(load_scenario("waterloo")), range(games)),
        doctrine("scripted"),
    )
    battles.observe(battles.decisions(echelon, ATTACKER), list(CHANNELS))  # loads the kernels
    seconds, sizes, rows = Counter[str](), Counter[str](), 0
    while not battles.finished:
        start = time.process_time()
        asked = battles.decisions(echelon, ATTACKER, every_turn=True)
        seconds["features"] += time.process_time() - start
        sizes["features"] += asked.context.nbytes + asked.candidates.nbytes
        for name in CHANNELS:
            start = time.process_time()
            sizes[name] += battles.observe(asked, [name])[name].nbytes
            seconds[name] += time.process_time() - start
        rows += len(asked)
        battles.play(script, script, 1)
    return [f"{1e6 * seconds[n] / rows:.1f} µs, {sizes[n] / rows / 1000:.1f} kB" for n in seconds]


if __name__ == "__main__":
    print(f"| Echelon | Features | {' | '.join(f'`{name}`' for name in CHANNELS)} |\n{'|---' * 5}|")
    for echelon, games in zip(Echelon, (64, 32, 16, 4), strict=True):
        print(f"| {echelon.name.title()} | {' | '.join(costs(echelon, games))} |")
