"""How fast one kind of training runs, as a line of JSON.

rates.py army|four SCENARIO [GAMES_PER_UPDATE [UPDATES]]

It uses released names alone, so side_by_side.py can run it under the first release too.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
from ruamel.yaml import YAML

from strada.training import BattlePPO, register_algorithm, train

RECIPE = Path(__file__).parents[2] / "policies" / "default.yaml"
ECHELONS = {"army": ["army"], "four": ["army", "corps", "division", "brigade"]}


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def cpu_seconds() -> float:
    """Ray's processes count too."""
    total = 0.0
    for process in family():
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:2])
    return total


def timed_updates(
    echelons: list[str], scenario: str, games_per_update: int = 128, updates: int = 2
) -> Counter[str]:
    """The default recipe's settings, except that every decision is explored and learned from."""
    timed: list[Counter[str]] = []

    class Timed(BattlePPO):
        def train(self):
            cpu, own, wall = cpu_seconds(), time.process_time(), time.perf_counter()
            result = super().train()
            sampled = result["env_runners"]
            timed.append(
                Counter(
                    wall=time.perf_counter() - wall,
                    driver_cpu=time.process_time() - own,
                    cpu=cpu_seconds() - cpu,
                    updates=1,
                    games=sampled["num_episodes"],
                    decisions=sum(sampled["num_module_steps_sampled"].values()),
                )
            )
            return result

    register_algorithm("timed", Timed)
    stage = {"train": echelons, "learning": {"explore": 1}}
    warm_up = stage | {"games": 16, "games_per_update": 16}
    stage |= {"games": updates * games_per_update, "games_per_update": games_per_update}
    recipe = YAML(typ="safe").load(RECIPE) | {"algorithm": "timed", "battles": scenario}
    recipe |= {"stages": [warm_up, stage], "minutes": None}
    recipe |= {"trial": {"pairs": 0}, "evaluation": {"pairs": 1}}
    with tempfile.TemporaryDirectory() as out:
        train(recipe, out=out, progress=lambda line: None)
    return sum(timed[1:], Counter())


if __name__ == "__main__":
    kind, scenario, *numbers = sys.argv[1:]
    print(json.dumps(timed_updates(ECHELONS[kind], scenario, *map(int, numbers))))
