# One army commander for every map, over scripted subordinates. army-2.yaml goes on from him.
format: 1
battles:
  - {scenario: classic/borodino, weight: 3}
  - {scenario: classic/shevardino, weight: 2}
  - {generated: {ruleset: classic}, weight: 4}
  - {generated: {ruleset: classic, width: [36, 56], height: [24, 42], units: [80, 160]}, weight: 1}
opponents: {scripted: 4, "scripted:bold": 1, "scripted:cautious": 1}
choice: best
games_per_update: 256
games_per_batch: 32

echelons:
  army: {rewards: score, gae_lambda: 0.7, learning_rate: 0.002, entropy: 0.025, imitation: 0.005}

stages:
  - {train: army, clone: {games: 768, rows: 40000, smoothing: 0.2}, games: 40000}
