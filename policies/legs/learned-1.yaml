# The shipped `learned`: the formations' commanders, then all four in a league.
format: 1
encoding: advised
choice: best
league: true
pool: {size: 6, every: 4096}
games_per_update: 256
games_per_batch: 16
trial: {pairs: 96, tolerance: 2}
evaluation: {scenario: "suite-1:train", pairs: 4}

battles:
  - {scenario: "suite-1:train", weight: 20}
  - {generated: {kinds: [attack, meeting, river]}, weight: 6}
  - borodino
  - waterloo
  - quatre-bras
  - shevardino
  - skirmish
  - coa
  - cemetery-ridge
opponents: {scripted: 4, "scripted:bold": 1, "scripted:cautious": 1, rush@army: 1, self: 4}

echelons:
  army: {rewards: {score: 1, will: 5}}
  corps: {rewards: {score: 1, will: 6}}
  division: {rewards: {score: 1, will: 6}}
  brigade: {rewards: {score: 1, will: 8}, habit_noise: 0.2}

stages:
  - train: [army, corps, division]
    evolve: true
    games: 24576
    opponents: {scripted: 4, "scripted:bold": 1, "scripted:cautious": 1, rush@army: 1}
  - {train: [army, corps, division, brigade], evolve: true, games: 16384, learning: {habit_rate: 4}}
