# Corps and division commanders for every map, under the learned army. joint.yaml starts from them.
format: 1
init: learned:army-only
battles:
  - {scenario: classic/borodino, weight: 3}
  - {scenario: classic/shevardino, weight: 1}
  - {generated: {ruleset: classic}, weight: 5}
opponents: {scripted: 4, "scripted:bold": 1, "scripted:cautious": 1}
choice: best
games_per_update: 128
games_per_batch: 32

echelons:
  corps:
    rewards: {score: 1, exchange: 0.15, damage: 0.2}
    gae_lambda: 0.85
    learning_rate: 0.001
    entropy: 0.02
    imitation: 0.03
    epochs: 1
  division:
    rewards: {score: 0.4, exchange: 0.3, damage: 0.3, comrades: 0.3, sector: 1}
    gae_lambda: 0.8
    explore: 0.7
    learning_rate: 0.001
    entropy: 0.02
    imitation: 0.03
    epochs: 1

stages:
  - {train: [corps, division], clone: {games: 480, rows: 50000, epochs: 3, smoothing: 0.12}, games: 6400}
trial: {pairs: 256, tolerance: 10}  # joint.yaml trains them further, so they are kept regardless
evaluation: {pairs: 100}
