"""``scripts/study``"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from scripts.experiments.arms import FULL, LEGS, QUICK
from scripts.experiments.legs import run_legs
from scripts.experiments.page import write_page
from scripts.experiments.results import Results
from strada.cli import BAD_INPUT
from strada.cli.output import say, tell
from strada.cli.signals import INTERRUPTED
from strada.errors import StradaError
from strada.scenario.problems import quoted, suggestion

_DOCS = Path(__file__).parents[2] / "docs"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/study",
        description="Runs what the study still lacks, and writes study.md from all that it has.",
    )
    parser.add_argument("legs", nargs="*", metavar="LEG", help=f"of {', '.join(LEGS)}; else all")
    parser.add_argument("--quick", action="store_true", help="a few games each, to test the code")
    parser.add_argument("--seeds", type=int, metavar="N", help=f"by default {FULL.seeds}")
    parser.add_argument("--out", type=Path, metavar="DIR", help="docs, or else runs/quick-study")
    options = parser.parse_args(arguments)

    size = QUICK if options.quick else FULL
    folder = options.out or (Path("runs/quick-study") if options.quick else _DOCS)
    try:
        for leg in set(options.legs) - set(LEGS):
            raise StradaError(f"{quoted(leg)} is not a leg. {suggestion(leg, LEGS)}")
        if options.seeds is not None and not 1 <= options.seeds <= 100:
            raise StradaError(f"Cannot run {options.seeds} seeds. Choose from 1 to 100.")
        if folder.is_file():
            raise StradaError(f"{folder} is a file. Give --out a folder.")
        results = Results(folder, replace(size, seeds=options.seeds or size.seeds))
        run_legs(options.legs or LEGS, results, folder, tell)
        say(f"Wrote {write_page(results, folder)}")
    except StradaError as error:
        tell(f"Error: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        tell("Interrupted. The same command continues with the runs that had not finished.")
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
