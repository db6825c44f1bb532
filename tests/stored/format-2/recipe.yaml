format: 1
battles:
  - suite-1:train
  - {generated: {units: [40, 60], odds: [1, 1.5], ruleset: civil-war}, weight: 3}
encoding: advised
network: {name: advised_scorer, settings: {width: 4}}
league: true
seeds: 3
opponents: {scripted: 2, "relay@corps,division": 1, self: 1}
echelons:
  army: {rewards: {score: 1, will: 6}, habit_noise: 0.5, habit_rate: 2}
stages:
  - {train: army, games: 256, evolve: true}
  - {train: army, games: 128, exploiter: true}
evaluation: {scenario: suite-1:test, pairs: 4}
