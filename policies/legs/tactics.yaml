# A brigade commander for every map, under scripted superiors. joint.yaml starts from him.
format: 1
battles:
  - {scenario: classic/borodino, weight: 3}
  - {scenario: classic/shevardino, weight: 1}
  - {generated: {ruleset: classic}, weight: 6}
opponents: {scripted: 4, "scripted:bold": 1, "scripted:cautious": 1}
choice: best
games_per_update: 48
games_per_batch: 12

echelons:
  brigade:
    rewards: {exchange: 0.4, damage: 0.7, comrades: 0.7, sector: 2, garrison: 0.6, order: 0.5}
    discount: 0.9
    gae_lambda: 0.7
    explore: 0.6
    entropy: 0.025
    imitation: 0.025
    epochs: 1
    minibatch: 1024

stages:
  - {train: brigade, clone: {games: 144, rows: 80000, epochs: 2, smoothing: 0.3}, games: 7200}
trial: {pairs: 96}
evaluation: {pairs: 100}
