format: 1
battles: scenario.yaml
opponents: {scripted: 2, self: 1}
pool: {size: 1, every: 16}
network: {name: candidate_scorer, settings: {width: 2}}
games_per_update: 16
games_per_batch: 8
checkpoint_seconds: 0
echelons:
  army: {rewards: {score: 1, order: 0.1}, imitation: 0.01}
stages:
  - {train: army, clone: {games: 12, epochs: 1}, games: 64}
trial: {pairs: 4, tolerance: 10}
evaluation: {pairs: 4}
