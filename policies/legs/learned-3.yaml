# The third leg of `learned`: all four echelons evolve, under noise that keeps changing orders.
format: 1
init: [runs/learned-2, runs/army-only]
seed: 2
encoding: advised
choice: best
league: true
pool: {size: 4, every: 8192}
games_per_update: 512
trial: {pairs: 512}
evaluation: {scenario: "suite-1:train", pairs: 8}

battles:
  - {scenario: "suite-1:train", weight: 24}
  - {generated: {kinds: [attack, meeting, river], units: [40, 140]}, weight: 3}
  - {scenario: waterloo, weight: 2}
  - {scenario: coa, weight: 2}
  - {scenario: skirmish, weight: 2}
  - {scenario: borodino, weight: 3}
  - {scenario: quatre-bras, weight: 2}
  - {scenario: shevardino, weight: 2}
  - cemetery-ridge
opponents: {scripted: 10, "scripted:bold": 1, "scripted:cautious": 1, self: 1}

echelons:
  army: {rewards: {score: 1, will: 5}, habit_noise: 0.22, habit_rate: 3, habit_changes: 0.25}
  corps: {rewards: {score: 1, will: 6}, habit_noise: 0.22, habit_rate: 3.5, habit_changes: 0.38}
  division: {rewards: {score: 1, will: 6}, habit_noise: 0.22, habit_rate: 3.5, habit_changes: 0.33}
  brigade: {rewards: {score: 1, will: 8}, habit_noise: 0.22, habit_rate: 3.5, habit_changes: 0.22}

stages:
  - {train: [army, corps, division, brigade], evolve: true, games: 56320}
