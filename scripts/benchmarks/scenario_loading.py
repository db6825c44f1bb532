"""How long scenarios take to load, and oversized ones to be refused.

Run from the repository's root: python -m scripts.benchmarks.scenario_loading
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from strada.scenario.load import load_scenario, scenario_from_document, shipped_scenarios


def battle(side: int, units: int) -> str:
    """Every unit is written out, with a hex of its own."""
    lines = ["turns: 20", "objectives: [{at: [0, 0], points: 1}]", "map:", "  terrain: |"]
    lines += ["    " + ". " * side] * side
    for army, top in (("attacker", 0), ("defender", side // 2)):
        lines += [f"{army}:", "  corps:"]
        for number in range(units // 2):
            lines += ["  - divisions:"] * (number % 500 == 0)
            lines += ["    - brigades:"] * (number % 50 == 0)
            lines += ["      - units:"] * (number % 5 == 0)
            at = [number % side, top + number // side]
            lines.append(f"        - {{name: U{number}, type: infantry, men: 600, at: {at}}}")
    return "\n".join(lines) + "\n"


def files() -> dict[str, str]:
    small = battle(20, 10)
    crowded = re.sub(r"at: (\[\d+, \d+\])\}", r"count: 5, at: \1}", battle(50, 800))
    aliases = "".join(f"- &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(30))
    return {
        "10 units (the cost of starting)": small,
        "200x200, 4,000 units": battle(200, 4000),
        "256x256, 5,000 units": battle(256, 5000),
        "4,000 units crowded on 50x50": crowded,
        "6,000 units": battle(256, 6000),
        "40,000 units": battle(256, 40_000),
        "1000x1000": battle(1000, 10),
        "alias bomb": f"{small}templates:\n- &a0 x\n{aliases}",
        "a million brackets": f"{small}templates: {'[' * 1_000_000}",
        "a million values": f"{small}templates: [{'a,' * 1_000_000}]",
        "140,000 mistakes": f"{small}  brigades: [{('{units: [' + 'a,' * 14_000 + ']},') * 10}]",
        "50 MB": small + "#" * 50_000_000,
    }


def main() -> None:
    load_scenario("skirmish")
    print(f"{'':32} {'file':>8} {'document':>9}  (CPU ms)")
    for name in shipped_scenarios():
        start = time.process_time()
        document = load_scenario(name).document
        loaded = time.process_time()
        for _ in range(20):
            scenario_from_document(document)
        each = (time.process_time() - loaded) / 20
        print(f"{name:32} {(loaded - start) * 1000:8.0f} {each * 1000:9.0f}")

    print(f"\n{'strada check':32} {'exit':>4} {'CPU s':>6} {'MB':>5}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "battle.yaml"
        for name, text in files().items():
            path.write_text(text)
            command = [sys.executable, "-m", "strada", "check", str(path)]
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            code, seconds = os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime
            print(f"{name:32} {code:4} {seconds:6.2f} {usage.ru_maxrss / 1024:5.0f}")


if __name__ == "__main__":
    main()
