# More maps, with fewer games on each. staff.yaml goes on from this army.
format: 1
init: runs/army-1
seed: 1
battles:
  - {scenario: classic/borodino, weight: 2}
  - {scenario: classic/shevardino, weight: 1}
  - {generated: {ruleset: classic}, weight: 7}
  - {generated: {ruleset: classic, width: [18, 56], height: [14, 42], units: [20, 140]}, weight: 2}
opponents: {scripted: 4, "scripted:bold": 1, "scripted:cautious": 1}
choice: best
games_per_update: 384
games_per_batch: 16

echelons:
  army: {rewards: score, gae_lambda: 0.7, learning_rate: 0.0012, entropy: 0.015, imitation: 0.003}

stages:
  - {train: army, games: 60000}
trial: {pairs: 768}
