# The sixth leg of `learned`: the army's whole network learns by PPO, mostly on the shipped battles.
format: 1
init: runs/learned-5
seed: 5
encoding: advised
choice: best
games_per_update: 384
games_per_batch: 16
trial: {pairs: 0}
evaluation: {scenario: "suite-1:train", pairs: 1}

battles:
  - {generated: {units: [180, 300]}, weight: 7}
  - {scenario: borodino, weight: 3.5}
  - {scenario: waterloo, weight: 3}
  - {scenario: quatre-bras, weight: 2.5}
  - {scenario: coa, weight: 2.5}
  - {scenario: cemetery-ridge, weight: 2.5}
  - {scenario: skirmish, weight: 1.5}
  - {scenario: shevardino, weight: 1.5}
opponents: {scripted: 4, self: 1}

echelons:
  army:
    {rewards: {score: 1, will: 3}, gae_lambda: 0.8, learning_rate: 0.0015, entropy: 0.003, epochs: 2}

stages:
  - {train: army, games: 46080}
