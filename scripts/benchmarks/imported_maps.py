"""Does the script beat an idle opponent on maps that were not drawn for it?

Puts armies on each Wesnoth and Tiled map under FOLDER, as `strada new --map` does.
"""

import argparse
from pathlib import Path

from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.evaluation.paired import evaluate
from strada.players.names import load_player
from strada.scenario.generator import generate
from strada.scenario.importers import import_map
from strada.scenario.load import scenario_from_document


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=3, help="scenarios on each map")
    parser.add_argument("--pairs", type=int, default=200)
    options = parser.parse_args()

    players, rates = (load_player("scripted"), load_player("idle")), []
    for path in sorted(options.folder.rglob("*")):
        if path.suffix not in (".map", ".tmx", ".tmj"):
            continue
        try:
            imported = import_map(path)
            documents = [
                generate(seed, ground=imported.ground, starts=imported.starts, ruleset="classic")
                for seed in range(options.seeds)
            ]
        except StradaError as error:
            print(f"{path.name:42} {error}")
            continue
        setups = (prepare(scenario_from_document(document)) for document in documents)
        own = [evaluate(setup, *players, options.pairs).win_rate.mean for setup in setups]
        print(f"{path.name:42}", *(f"{rate:6.1%}" for rate in own), flush=True)
        rates += own
    if not rates:
        parser.error(f"no map under {options.folder} gives a battle")
    print(f"scripted against idle, {len(rates)} scenarios: lowest win rate {min(rates):.1%}")


if __name__ == "__main__":
    main()
