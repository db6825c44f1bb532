# A brigade from random weights, with so many decisions in an update that two learners take larger steps.
battles: borodino
choice: best
games_per_update: 64
echelons:
  brigade:
    rewards: {exchange: 0.4, damage: 0.7, comrades: 0.7, sector: 2, garrison: 0.6, order: 0.5}
    discount: 0.9
    gae_lambda: 0.7
    epochs: 1
    minibatch: 1024
stages:
  - {train: brigade, games: 768}
trial: {pairs: 0}
