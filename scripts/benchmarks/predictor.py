"""The shipped predictor on unseen scenarios: its scores, its losses and its ranking of changes."""

import argparse

import numpy as np
from scipy.optimize import least_squares
from scipy.stats import spearmanr

from strada.battle.setup import prepare
from strada.evaluation.statistics import mean_interval
from strada.lab.advice.predictor.features import stacked
from strada.lab.advice.predictor.prediction import predict, predictor_folder, shipped_predictor
from strada.lab.advice.predictor.recipe import read_recipe
from strada.lab.advice.predictor.validation import validation_case
from strada.lab.advice.ranking import scripted_scores
from strada.players.seeds import evaluation_seeds
from strada.scenario.load import classic_scenarios, load_scenario, shipped_scenarios
from strada.scenario.rule_sets import CLASSIC, DEFAULT


def linear_error(ratios, points, scores):
    """The line gets every advantage: it is fitted to these very battles, by absolute error."""

    def misses(line):
        return (line[0] + line[1] * ratios) * points - scores

    return abs(misses(least_squares(misses, [0, 0.5], loss="soft_l1").x)).mean()


def report_scores(predictor, cases):
    battles = stacked([case.example.battle for case in cases])
    guess, points = predictor.outcomes(battles), battles.points.sum(axis=1)
    scores = np.array([case.example.outcome.score for case in cases])
    losses = np.array([case.example.outcome.men_lost for case in cases])
    by_men = np.array([case.example.measures[2] for case in cases])
    by_worth = battles.armies[:, 0] / battles.armies[:, 1]
    lines = [linear_error(ratios, points, scores) for ratios in (by_men, by_worth)]
    plain, error = linear_error(by_men, 1, scores), abs(guess.score - scores).mean()
    print(f"Mean absolute error of the score on {len(cases)} scenarios, in victory points")
    print(f"  linear in the ratio of men {lines[0]:.0f}, of the armies' worth {lines[1]:.0f}")
    print(f"  linear in the ratio of men, without the points at stake {plain:.0f}")
    print(f"  predictor {error:.0f}: {1 - error / min(lines):.1%} below the better line")
    print(f"  (objectives are worth {points.mean():.0f} on average)")
    print(f"Error in the share of men lost {abs(guess.men_lost - losses).mean():.1%}")


def report_ranking(predictor, cases):
    weights, figures = predictor.weights, {}
    for case in cases:
        guess, truth = case.predicted_effects(weights), case.effects
        verbs = np.array([change.verb for change in case.changes])
        halves = [case.gains(case.scores[:, start::2].mean(axis=1)) for start in (0, 1)]
        worth = case.gains(case.battles.armies[:, 0] - case.battles.armies[:, 1])
        pairs = {"predictor": (guess, truth), "the change in the army's worth": (worth, truth)}
        pairs |= {
            f"predictor, among '{verb}' alone": (guess[verbs == verb], truth[verbs == verb])
            for verb in dict.fromkeys(verbs)
        }
        pairs["one half of the games with the other"] = halves
        for name, pair in pairs.items():
            figures.setdefault(name, []).append(spearmanr(*pair).statistic)
    print(f"Rank correlation with simulation, mean of {len(cases)} scenarios")
    for name, values in figures.items():
        found = mean_interval(values)
        print(f"  {name}: {found.mean:.2f} ({found.low:.2f} to {found.high:.2f})")
    misses = np.concatenate([case.predicted_effects(weights) - case.effects for case in cases])
    size = abs(np.concatenate([case.effects for case in cases])).mean()
    print(f"Mean absolute effect {size:.0f} points, and error {abs(misses).mean():.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    # The recipe's own validation set guided the predictor's design, so it would flatter it.
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ruleset", choices=[DEFAULT, CLASSIC], default=DEFAULT)
    parser.add_argument("--scenarios", type=int, default=100)
    options = parser.parse_args()
    seed, predictor = options.seed, shipped_predictor(options.ruleset)
    recipe = read_recipe(predictor_folder(options.ruleset) / "recipe.yaml")

    cases = [validation_case(recipe.trial, seed, number) for number in range(options.scenarios)]
    report_scores(predictor, cases)
    report_ranking(predictor, [case for case in cases if case.changes])
    for name in classic_scenarios() if options.ruleset == CLASSIC else shipped_scenarios():
        setup = prepare(load_scenario(name))
        said, played = predict(setup), scripted_scores([setup], evaluation_seeds(seed, 200))
        print(f"{name}: {said.score:.0f} give or take {said.error:.0f}; played {played.mean():.0f}")


if __name__ == "__main__":
    main()
