"""The script's win rate against each weaker player, averaged over generated battles."""

import argparse

import numpy as np
from ladder import WEAKER

from strada.battle.setup import prepare
from strada.evaluation.paired import evaluate
from strada.evaluation.statistics import mean_interval
from strada.players.names import load_player
from strada.scenario.generator import KINDS, generate
from strada.scenario.load import scenario_from_document


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=25, help="scenarios of each kind")
    parser.add_argument("--pairs", type=int, default=10, help="on each scenario")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--ruleset", default="classic")
    options = parser.parse_args()

    script, opponents = load_player("scripted"), [load_player(name) for name in WEAKER]
    rates = np.zeros((len(WEAKER), options.each, len(KINDS)))
    for seed, (row, column) in enumerate(np.ndindex(rates.shape[1:]), options.first_seed):
        document = generate(seed, kind=KINDS[column], ruleset=options.ruleset)
        setup = prepare(scenario_from_document(document))
        for rung, opponent in enumerate(opponents):
            played = evaluate(setup, script, opponent, options.pairs, seed)
            rates[rung, row, column] = played.win_rate.mean

    print(f"{'scripted against':17}", *(f"{kind:>8}" for kind in KINDS), "     all  95% interval")
    for (name, wanted), of_opponent in zip(WEAKER.items(), rates, strict=True):
        overall = mean_interval(of_opponent.ravel())
        print(
            f"{name:17}",
            *(f"{rate:8.1%}" for rate in (*of_opponent.mean(axis=0), overall.mean)),
            f" {overall.low:.1%} to {min(overall.high, 1):.1%}",
            "" if overall.mean >= wanted else f" below {wanted:.0%}",
        )


if __name__ == "__main__":
    main()
