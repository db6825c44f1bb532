# The recipe of the predictor in this folder: scripts/locked python scripts/train_predictor.py
seed: 0

examples:
  shares:
    - {maps: 260, generated: {ruleset: napoleonic}}
    - {maps: 400, generated: {ruleset: napoleonic, units: [16, 150]}}
    - {maps: 100, generated: {ruleset: napoleonic, units: [40, 260]}, late: 0.35}   # the mean chance that a brigade is a reinforcement
    - {maps: 8, scenario: borodino}
    - {maps: 8, scenario: shevardino}
    - {maps: 8, scenario: quatre-bras}
    - {maps: 8, scenario: skirmish}
    - {maps: 8, scenario: waterloo}
  turns: [14, 44]   # half of the generated maps get a length from this range
  armies: 6         # pairs of armies on each map
  games: 6          # that each pair plays

fitting:
  members: 5        # networks whose predictions are averaged
  channels: 2       # ways of weighing men
  width: 32
  epochs: 40
  maps_at_once: 16
  rate: 0.01
  decay: 0.1

# Unseen scenarios, which give the errors that `strada advise` shows.
trial:
  ruleset: napoleonic
  scenarios: 60
  games: 48
  advised: 6        # of those, on which every change is played
  advised_games: 160
