# The fifth leg of `learned`: half of its games are on the shipped battles, which the fourth forgot.
format: 1
init: runs/learned-4
seed: 4
encoding: advised
choice: best
games_per_update: 768
trial: {pairs: 0}
evaluation: {scenario: "suite-1:train", pairs: 1}

battles:
  - {generated: {units: [180, 300]}, weight: 12}
  - {generated: {units: [180, 300], ruleset: civil-war}, weight: 1}
  - {scenario: borodino, weight: 4}
  - {scenario: waterloo, weight: 2.5}
  - {scenario: shevardino, weight: 2}
  - {scenario: quatre-bras, weight: 2}
  - {scenario: coa, weight: 1.5}
  - {scenario: cemetery-ridge, weight: 1.5}
  - skirmish
opponents: {scripted: 3, "scripted@corps+runs/learned-4": 2}

echelons:
  corps: {rewards: {score: 1, will: 4}, habit_noise: 0.22, habit_rate: 5, habit_changes: 0.38}
  division: {rewards: {score: 1, will: 4}, habit_noise: 0.22, habit_rate: 4, habit_changes: 0.25}

stages:
  - {train: [corps, division], evolve: true, games: 38400}
