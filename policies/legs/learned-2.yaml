# The second leg of `learned`: the brigade evolves too, and the two echelons above it adapt.
format: 1
init: runs/learned-1
seed: 1
encoding: advised
choice: best
games_per_update: 512
trial: {pairs: 256}
evaluation: {scenario: "suite-1:train", pairs: 8}

battles:
  - {scenario: "suite-1:train", weight: 24}
  - {generated: {kinds: [attack, meeting, river], units: [40, 140]}, weight: 3}
  - {scenario: waterloo, weight: 2}
  - {scenario: coa, weight: 2}
  - {scenario: skirmish, weight: 2}
  - borodino
  - quatre-bras
  - shevardino
  - cemetery-ridge
opponents: {scripted: 8, "scripted:bold": 1, "scripted:cautious": 1, rush@army: 1}

echelons:
  corps: {rewards: {score: 1, will: 6}, habit_noise: 0.15, habit_rate: 2}
  division: {rewards: {score: 1, will: 6}, habit_noise: 0.15, habit_rate: 2}
  brigade: {rewards: {score: 1, will: 8}, habit_noise: 0.17, habit_rate: 6}

stages:
  - {train: [corps, division, brigade], evolve: true, games: 46080}
