# The shipped `learned:v1`: all four echelons together, on many maps. README.md has the legs before it.
format: 1
init: [runs/staff, runs/tactics]
battles:
  - {scenario: classic/borodino, weight: 4}
  - {scenario: classic/shevardino, weight: 1}
  - {generated: {ruleset: classic}, weight: 5}
  - {generated: {ruleset: classic, width: [20, 56], height: [16, 42], units: [24, 120]}, weight: 1}
opponents: {scripted: 4, "scripted:bold": 1, "scripted:cautious": 1, "learned:army-only": 4}
choice: best
games_per_update: 96
games_per_batch: 16

echelons:
  army:
    {rewards: score, gae_lambda: 0.8, learning_rate: 0.0006, entropy: 0.012, imitation: 0.002, epochs: 1}
  corps:
    rewards: {score: 1, exchange: 0.15, damage: 0.2}
    gae_lambda: 0.85
    explore: 0.6
    learning_rate: 0.0007
    entropy: 0.015
    imitation: 0.03
    epochs: 1
  division:
    rewards: {score: 0.4, exchange: 0.3, damage: 0.3, comrades: 0.3, sector: 1}
    gae_lambda: 0.8
    explore: 0.5
    learning_rate: 0.0007
    entropy: 0.015
    imitation: 0.03
    epochs: 1
    minibatch: 1024
  brigade:
    rewards: {exchange: 0.4, damage: 0.7, comrades: 0.7, sector: 2, garrison: 0.6, order: 0.5}
    discount: 0.9
    gae_lambda: 0.7
    explore: 0.4
    learning_rate: 0.0012
    entropy: 0.02
    imitation: 0.02
    epochs: 1
    minibatch: 2048

stages:
  - {train: [army, corps, division, brigade], games: 13440}
  - {train: [army, corps, division, brigade], games: 13440}
  - {train: [army, corps, division, brigade], games: 13440}
  - {train: [army, corps, division, brigade], games: 13440}
trial: {pairs: 192}
