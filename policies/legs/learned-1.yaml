# The first leg of `learned`: corps and divisions evolve their habits, between scripted echelons.
format: 1
encoding: advised
choice: best
games_per_update: 768
trial: {pairs: 512}
evaluation: {scenario: "suite-1:train", pairs: 8}

battles:
  - {scenario: "suite-1:train", weight: 24}
  - {generated: {kinds: [attack, meeting, river], units: [40, 140]}, weight: 2}
  - {scenario: waterloo, weight: 2}
  - {scenario: coa, weight: 2}
  - borodino
  - quatre-bras
  - shevardino
  - skirmish
  - cemetery-ridge
opponents: {scripted: 8, "scripted:bold": 1, "scripted:cautious": 1, rush@army: 1}

stages:
  - train: [corps, division]
    evolve: true
    games: 92160
    learning: {rewards: {score: 1, will: 6}, habit_noise: 0.22, habit_rate: 7}
