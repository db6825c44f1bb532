# The shipped `learned:army-only`: habits first, and then the whole network by PPO.
format: 1
encoding: advised
choice: best
games_per_update: 512
trial: {pairs: 768}
evaluation: {scenario: "suite-1:train", pairs: 16}

battles:
  - {scenario: "suite-1:train", weight: 24}
  - {generated: {kinds: [attack, meeting, river], units: [40, 140]}, weight: 2}
  - {scenario: borodino, weight: 2}
  - waterloo
  - coa
  - skirmish
  - quatre-bras
  - shevardino
  - cemetery-ridge
opponents: {scripted: 8, "scripted:bold": 1, "scripted:cautious": 1, rush@army: 1}

echelons:
  army:
    rewards: {score: 1, will: 4}
    habit_noise: 0.22
    habit_rate: 6
    gae_lambda: 0.8
    learning_rate: 0.0015
    entropy: 0.004
    epochs: 1

stages:
  - {train: army, evolve: true, games: 30720}
  - {train: army, games: 30720, games_per_update: 256}
