"""How the battles of suite-1 were generated. The files are the suite, and none is written over.

scripts/locked python scripts/make_suite.py
"""

import json

from strada.cli import main
from strada.evaluation.suite import digests, pins_path, prepare_part
from strada.scenario.suite import PARTS

KINDS = ("attack", "meeting", "attack", "river")
SIZES = (160, 250, 280, 310, 200, 265, 295, 340, 180, 325, 225)
FIRST_SEEDS = {"train": 16_000, "test": 17_000}


def usual(number: int) -> dict[str, object]:
    return {"kind": KINDS[number % len(KINDS)], "units": SIZES[number % len(SIZES)]}


BATTLES = {
    "train": {f"{usual(n)['kind']}-{n + 1:02}": usual(n) for n in range(48)},
    "test": {f"map-{n + 1}": usual(n) for n in range(8)}
    | {f"size-{n + 1}": usual(n) | {"units": u} for n, u in enumerate((60, 90, 120, 420, 500, 600))}
    | {f"kind-{n + 1}": usual(n) | {"kind": "defile"} for n in range(6)}
    | {f"rules-{n + 1}": usual(n) | {"ruleset": "civil-war"} for n in range(6)},
}

if __name__ == "__main__":
    for part, battles in BATTLES.items():
        for seed, (name, options) in enumerate(battles.items(), FIRST_SEEDS[part]):
            if not (path := pins_path().with_name(part) / f"{name}.yaml").exists():
                flags = [f"--{key}={value}" for key, value in options.items()]
                assert main(["new", str(path), f"--seed={seed}", *flags]) == 0
    if not pins_path().exists():
        pins = {part: digests(prepare_part(part)) for part in PARTS}
        pins_path().write_text(json.dumps(pins, indent=1) + "\n")
