"""The table of baselines in docs/suite.md: each player against the script on suite-1:test.

scripts/locked python scripts/benchmarks/suite_baselines.py [PLAYER...]
"""

import sys

import numpy as np

from strada.evaluation.suite import evaluate_suite, prepare_part
from strada.players.names import load_player

PART = "suite-1:test"
GROUPS = ("map", "size", "kind", "rules")
PLAYERS = [
    *("idle", "random", "random@army", "rush", "rush@army", "relay@corps,division"),
    *("scripted:no-reserves", "scripted:no-terrain", "scripted:cautious", "scripted:bold"),
    *("learned:v1", "learned:army-only", "learned"),
]

if __name__ == "__main__":
    setups, script = prepare_part(PART), load_player("scripted")
    print(f"| Player | IQM (95% interval) | Mean | {' | '.join(GROUPS)} |\n{'|---' * 7}|")
    for name in sys.argv[1:] or PLAYERS:
        result = evaluate_suite(PART, load_player(name), script, setups=setups)
        if result.warning:
            sys.exit(result.warning)
        rates = {battle: own.win_rate.mean for battle, own in result.battles.items()}
        means = [np.mean([r for b, r in rates.items() if f"/{g}" in b]) for g in ("", *GROUPS)]
        iqm, cells = result.iqm, " | ".join(f"{mean:.0%}" for mean in means)
        print(
            f"| `{name}` | {iqm.mean:.0%} ({iqm.low:.0%} to {iqm.high:.0%}) | {cells} |", flush=True
        )
