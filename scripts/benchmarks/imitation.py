"""A clone of scripted:bold: its accuracy, and how well it and other bots forecast win rates."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from stand_ins import StandIn

from strada.battle.setup import prepare
from strada.cli import main as strada
from strada.evaluation.balance import balance
from strada.evaluation.paired import evaluate
from strada.lab.forecast.calibration import POINT, calibrate
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document

TEACHER = load_player("scripted:bold")
STAND_INS = StandIn("bold", 0.05), StandIn("cautious", 0.1), StandIn("scripted", 0.25)
FIRST_UNSEEN = 10_000


def generated(seed):
    return prepare(scenario_from_document(generate(seed, ruleset="classic")))


def train_clone(folder):
    for seed in range(100):
        evaluate(generated(seed), TEACHER, SCRIPTED, 1, seed, replays=folder / "games")
    strada(["imitate", str(folder / "games"), "--out", str(folder / "clone")])
    return folder / "clone"


def scores_of(player, setups, pairs, seed):
    """Against the script: [scenario, the player's side, pair]."""
    played = [evaluate(setup, player, SCRIPTED, pairs, seed) for setup in setups]
    return np.array([[each.a_attacking["score"], each.b_attacking["score"]] for each in played])


def pair_rates(scores):
    return (np.sign(scores[:, 0] - scores[:, 1]).mean(axis=1) + 1) / 2


def victory_rates(scores, levels):
    wins = scores[:, 0] >= levels[:, 2, None], scores[:, 1] < levels[:, 1, None]
    return np.stack(wins, axis=1).mean(axis=2)


def forecast_errors(bot, players, levels):
    """In points: the bot's own rate, and that after the fit with each scenario left out."""
    truth, guess = victory_rates(players, levels), victory_rates(bot, levels)
    rows = [(*at, players.shape[2], truth[at], guess[at]) for at in np.ndindex(truth.shape)]
    fitted = calibrate(np.array(rows, POINT)).error
    return f"{100 * abs(truth - guess).mean():.1f} / {100 * fitted:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clone", help="one made before, instead of a new one")
    parser.add_argument("--scenarios", type=int, default=20)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--search-pairs", type=int, default=10)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        clone = load_player(options.clone or str(train_clone(Path(scratch))))
    setups = [generated(FIRST_UNSEEN + number) for number in range(options.scenarios)]
    levels = {
        "evened": np.array([list(balance(setup).victory.values()) for setup in setups]),
        "default": np.array([setup.scenario.victory for setup in setups]),
    }
    # The bots play other dice than those whom they forecast.
    bots = {
        "clone": scores_of(clone, setups, options.pairs, 1),
        "scripted": scores_of(SCRIPTED, setups, options.pairs, 1),
        "search": scores_of(load_player("search"), setups, options.search_pairs, 1),
        "the teacher itself": scores_of(TEACHER, setups, options.pairs, 1),
    }
    teacher = scores_of(TEACHER, setups, 2 * options.pairs, 2)
    truth = pair_rates(teacher)
    print(
        f"\nThe teacher wins {truth.mean():.1%} of pairs ({truth.min():.0%} to {truth.max():.0%})"
    )
    for name, scores in bots.items():
        rates = pair_rates(scores)
        print(
            f"  {name} wins {rates.mean():.1%}, and misses by {100 * abs(rates - truth).mean():.1f}"
        )

    forecast = {TEACHER.name: teacher}
    forecast |= {each.name: scores_of(each, setups, options.pairs // 2, 2) for each in STAND_INS}
    for kind, victory in levels.items():
        print(
            f"\nError in each side's share of victories, raw / fitted, with {kind} victory levels"
        )
        for name, players in forecast.items():
            errors = [f"{bot} {forecast_errors(bots[bot], players, victory)}" for bot in bots]
            print(f"  {name}: {', '.join(errors)}")


if __name__ == "__main__":
    main()
