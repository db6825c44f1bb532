# The fourth leg of `learned`: it plays mostly against itself, and never twice on one battle.
format: 1
init: runs/learned-3
seed: 3
encoding: advised
choice: best
pool: {size: 4, every: 9216}
games_per_update: 768
trial: {pairs: 0}
evaluation: {scenario: "suite-1:train", pairs: 1}

battles:
  - {generated: {units: [180, 300]}, weight: 22}
  - {generated: {units: [180, 300], ruleset: civil-war}, weight: 3}
opponents: {scripted: 3, self: 3, "scripted@army,corps+runs/learned-3": 3}

echelons:
  army: {rewards: {score: 1, will: 3}, habit_noise: 0.22, habit_rate: 4, habit_changes: 0.25}
  corps: {rewards: {score: 1, will: 4}, habit_noise: 0.22, habit_rate: 5, habit_changes: 0.38}
  division: {rewards: {score: 1, will: 4}, habit_noise: 0.22, habit_rate: 2.5, habit_changes: 0.2}

stages:
  - {train: [army, corps, division], evolve: true, games: 92160}
