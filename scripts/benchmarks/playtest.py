"""How long `strada playtest` takes, and how often its findings are due to chance."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from strada.battle.setup import prepare
from strada.evaluation.balance import balance
from strada.lab.playtest.findings import findings
from strada.lab.playtest.panel import Panel
from strada.lab.playtest.run import playtest
from strada.players.scripted import SCRIPTED
from strada.players.seeds import evaluation_seeds
from strada.scenario.generator import generate
from strada.scenario.load import find_scenario, scenario_from_document


def timings() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # Plans are kept by scenario, so under a new name they are searched for afresh.
        source = Path(folder, "borodino.yaml")
        text = find_scenario("classic/borodino").read_text("utf-8")
        source.write_text(text.replace("name: Borodino", f"name: Borodino {time.time()}"), "utf-8")
        command = [sys.executable, "-m", "strada", "playtest", source, "-o", f"{folder}/out.html"]
        subprocess.run([*command, "--games", "1"], check=True, capture_output=True)  # compiles
        for label, options in (
            ("1,000 games and the quick panel", ["--games", "1000"]),
            ("The default: 500 games and the full panel", []),
            ("The same again, with its plans in the cache", []),
        ):
            began, used = time.perf_counter(), _children_seconds()
            subprocess.run([*command, *options], check=True, capture_output=True)
            wall, processor = time.perf_counter() - began, _children_seconds() - used
            print(f"{label}: {wall:.0f} s, {processor:.0f} processor seconds", flush=True)
        print(f"The report: {Path(folder, 'out.html').stat().st_size / 1e6:.1f} MB")


def _children_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def alarms(scenarios: int, games: int) -> None:
    """On battles of `strada new --ruleset classic`. Five times the games test each finding."""
    raised, borne_out, clean = Counter(), Counter(), 0
    for number in range(scenarios):
        document = generate(number, ruleset="classic")
        document["victory"] = balance(prepare(scenario_from_document(document))).victory
        setup = prepare(scenario_from_document(document))

        def found(seed: int, count: int, setup=setup) -> set[tuple[str, str | None]]:
            test = playtest(setup, SCRIPTED, SCRIPTED, evaluation_seeds(seed, count), Panel())
            return {(each.kind, each.subject) for each in findings(test, "")}

        first = found(0, games)
        clean += not first
        raised.update(kind for kind, _ in first)
        borne_out.update(kind for kind, _ in first and first & found(1, 5 * games))
    print(f"{clean} of {scenarios} generated battles raise nothing in {games} games")
    for kind, count in raised.items():
        print(f"{kind}: raised {count} times, and again on other seeds {borne_out[kind]} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("timings", "alarms"))
    parser.add_argument("--scenarios", type=int, default=40)
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    timings() if options.what == "timings" else alarms(options.scenarios, options.games)
