# The predictor for the classic rules: scripts/locked python scripts/train_predictor.py THIS_FILE
seed: 0

examples:
  shares:
    - {maps: 1000, generated: {ruleset: classic}}
    - {maps: 300, generated: {ruleset: classic, width: [14, 30], height: [12, 22], units: [14, 44]}}
    - {maps: 200, generated: {ruleset: classic, width: [32, 54], height: [20, 42], units: [90, 220]}}
    - {maps: 200, generated: {ruleset: classic}, late: 0.35}   # the mean chance that a brigade is a reinforcement
    - {maps: 20, scenario: classic/borodino}
    - {maps: 12, scenario: classic/shevardino}
    - {maps: 20, scenario: classic/quatre-bras}
    - {maps: 12, scenario: classic/skirmish}
  turns: [10, 30]   # half of the generated maps get a length from this range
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
  scenarios: 120
  games: 64
  advised: 20       # of those, on which every change is played
  advised_games: 400
