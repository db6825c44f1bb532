# An hour on army-sized battles, with self-play, for memory.py.
format: 1
minutes: 62
battles: {generated: {units: [250, 350], width: [56, 68], height: [40, 48]}}
opponents: {scripted: 2, self: 1}
pool: {every: 512}
trial: {pairs: 64}
evaluation: {pairs: 32}
choice: best

echelons:
  army:
    {rewards: score, gae_lambda: 0.7, learning_rate: 0.002, entropy: 0.02, imitation: 0.005}
  corps:
    rewards: {score: 1, exchange: 0.15, damage: 0.25, garrison: 0.15, order: 0.1}
    gae_lambda: 0.6
    explore: 0.7
    learning_rate: 0.0015
    entropy: 0.02
    imitation: 0.02
    epochs: 1
  division:
    rewards: {score: 0.5, exchange: 0.3, damage: 0.5, comrades: 0.5, sector: 1.5, garrison: 0.4, order: 0.3}
    discount: 0.95
    gae_lambda: 0.6
    explore: 0.6
    learning_rate: 0.0015
    entropy: 0.02
    imitation: 0.025
    epochs: 1
  brigade:
    rewards: {exchange: 0.4, damage: 0.7, comrades: 0.7, sector: 2, garrison: 0.6, order: 0.5}
    discount: 0.9
    gae_lambda: 0.7
    explore: 0.5
    entropy: 0.02
    imitation: 0.035
    epochs: 1
    minibatch: 1024

stages:
  - {train: army, clone: {games: 384, rows: 8000, epochs: 6, smoothing: 0.2}, games: 1000000}
  - {train: corps, clone: {games: 288, rows: 30000, epochs: 3, smoothing: 0.15}, games: 1000000}
  - {train: division, clone: {games: 192, rows: 40000, epochs: 3, smoothing: 0.15}, games: 1000000, games_per_update: 64}
  - {train: brigade, clone: {games: 96, rows: 80000, epochs: 2, smoothing: 0.3}, games: 1000000, games_per_update: 32, share: 2}
  - {train: [army, corps, division, brigade], games: 1000000, share: 5, games_per_update: 64, learning: {learning_rate: 0.0007}}
