"""Trains the predictor behind `strada advise`. Run it again when the rules or the script change."""

import argparse
from pathlib import Path

from strada.lab.advice.predictor.prediction import predictor_folder, write_predictor
from strada.lab.advice.predictor.recipe import read_recipe
from strada.lab.advice.predictor.training import train_predictor
from strada.progress import progress_bar
from strada.resources import data_folder


def main() -> None:
    shipped = data_folder("policies") / "predictor"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", nargs="?", type=Path, default=shipped / "recipe.yaml")
    parser.add_argument("--out", type=Path, help="by default, that of the shipped one")
    options = parser.parse_args()

    recipe = read_recipe(options.recipe)
    with progress_bar("Simulating battles", "maps") as bar:
        predictor = train_predictor(recipe, bar)
    maps = sum(share.maps for share in recipe.examples.shares)
    games = maps * recipe.examples.armies * recipe.examples.games
    out = options.out or predictor_folder(predictor.ruleset)
    write_predictor(out, predictor, {"maps": maps, "games": games})
    print(f"Wrote {out}. Errors, as shares of the stakes: {predictor.errors}")


if __name__ == "__main__":
    main()
