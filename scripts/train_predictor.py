"""Trains the predictor behind `strada advise`. Run it again when the rules or the script change."""

import argparse
from pathlib import Path

from strada.cli.output import counter
from strada.lab.advice.predictor.prediction import write_predictor
from strada.lab.advice.recipe import read_recipe
from strada.lab.advice.training import train_predictor
from strada.resources import data_folder


def main() -> None:
    shipped = data_folder("policies") / "predictor"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", nargs="?", type=Path, default=shipped / "recipe.yaml")
    parser.add_argument("--out", type=Path, default=shipped)
    options = parser.parse_args()

    recipe = read_recipe(options.recipe)
    predictor = train_predictor(recipe, counter("maps", seconds_apart=60))
    maps = sum(share.maps for share in recipe.examples.shares)
    games = maps * recipe.examples.armies * recipe.examples.games
    write_predictor(options.out, predictor, {"maps": maps, "games": games})
    print(f"Wrote {options.out}. Errors, as shares of the stakes: {predictor.errors}")


if __name__ == "__main__":
    main()
