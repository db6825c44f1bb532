# The shipped `learned`: army and corps evolve again, mostly against the script's army and corps.
format: 1
init: runs/learned-6
seed: 6
encoding: advised
choice: best
games_per_update: 768
trial: {pairs: 0}
evaluation: {scenario: "suite-1:train", pairs: 1}

battles:
  - {generated: {units: [180, 300]}, weight: 16}
  - {scenario: waterloo, weight: 2}
  - {scenario: coa, weight: 2.5}
  - borodino
  - quatre-bras
  - skirmish
  - {scenario: cemetery-ridge, weight: 0.5}
opponents: {scripted: 2, "scripted@army,corps+runs/learned-6": 3}

echelons:
  army: {rewards: {score: 1, will: 3}, habit_noise: 0.22, habit_rate: 5, habit_changes: 0.25}
  corps: {rewards: {score: 1, will: 4}, habit_noise: 0.22, habit_rate: 5, habit_changes: 0.38}

stages:
  - {train: [army, corps], evolve: true, games: 46080}
