# Only the army commander learns, on Borodino, over scripted subordinates.
format: 1
minutes: 5
battles: borodino
opponents: scripted
choice: best

echelons:
  army: {rewards: score, gae_lambda: 0.7, entropy: 0.02, imitation: 0.005}

stages:
  - {train: army, clone: {games: 384, rows: 8000, epochs: 6, smoothing: 0.2}, games: 12800}
