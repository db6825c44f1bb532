import numpy as np

from strada.players.halving import successive_halving

ROUNDS = ((16, 2), (8, 4), (2, 16))


def test_it_finds_the_best_option_of_each_race_through_noise():
    rng = np.random.default_rng(0)
    worth = np.array([rng.permutation(16) for _ in range(200)])

    def trial(alive, games):
        noise = rng.normal(0, 2, (*alive.shape, len(games)))
        return np.take_along_axis(worth, alive, 1)[..., None] + noise

    winners = successive_halving(trial, 200, ROUNDS)[:, 0]
    assert (winners == worth.argmax(axis=1)).mean() > 0.8


def test_each_round_plays_new_games_and_ties_keep_the_first_option():
    played = []

    def trial(alive, games):
        played.extend(games)
        return np.zeros((*alive.shape, len(games)))

    assert successive_halving(trial, 1, ROUNDS).tolist() == [[0, 1]]
    assert played == list(range(22))
