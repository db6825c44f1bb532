# Only the army commander learns, over scripted subordinates.
format: 1
minutes: 5
battles: borodino
opponents: scripted

echelons:
  army: {rewards: score, gae_lambda: 0.8, learning_rate: 0.003, entropy: 0.02, epochs: 3}

stages:
  - train: army
    clone: {games: 768, epochs: 4, smoothing: 0.2}
    games: 16000
