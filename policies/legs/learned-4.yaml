# The shipped `learned`: the army's whole network learns by PPO, mostly on the shipped battles.
format: 1
init: runs/learned-3
seed: 3
encoding: advised
choice: best
games_per_update: 256
games_per_batch: 16
trial: {pairs: 384}
evaluation: {scenario: "suite-1:train", pairs: 8}

battles:
  - {scenario: "suite-1:train", weight: 9}
  - {scenario: borodino, weight: 3}
  - {scenario: waterloo, weight: 2.5}
  - {scenario: quatre-bras, weight: 3}
  - {scenario: coa, weight: 3}
  - {scenario: cemetery-ridge, weight: 2}
  - {scenario: skirmish, weight: 1.5}
  - shevardino
opponents: scripted

echelons:
  army:
    {rewards: {score: 1, will: 3}, gae_lambda: 0.8, learning_rate: 0.0015, entropy: 0.003, epochs: 2}

stages:
  - {train: army, games: 43008}
