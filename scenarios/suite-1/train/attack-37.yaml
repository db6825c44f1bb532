# Made by strada new, with seed 16036. Edit freely, then run strada check.
# In 43 trial games between scripted commanders, the attacker won 17 and the defender 17.
format: 2
name: Assault on Falkrode
description: >-
  An invented battle: Blue's 89,710 men and 130 guns against Red's 69,140 men and 100 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r f
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . r r
    f . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f . . . . . . . . . . . . f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . f f . . . . . .
    r . f . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . .
    . . f . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . h . . . r r r . . . . . . . . . . .
    . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . v v . r . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . v . . . . . . . . . . . . .
    . . . . . . . . . . v v . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . e . . . . . . . . . . . . . . . . . . . . . . h . . . . . r
    . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r r .
    . . . . . . . . f . . . . f f . . . . f . . . . . . . . . . . . . . . . . . . . . f f . . . . . r . . .
    . . . . . . . f f . . . . . f . . v . f f f . . . . . . . . . . . . . . . . . f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . v v v . f f f . . . . . . . . . . . . . . . v f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . f f f . . . . . . . . . . . . . f . v f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . f . . . . . . . . . . . . . . f . . f f f f . . . . . . . . . .
    . . . . . . . . r r . . . . . . f f . . . . . . . . . . . . . . . . . . . . f f f r . . . . . v . . . .
    . . . . . . . . r . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . .
    . r . r . . . . . . . v . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . r r r . . . . . . v . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . r r r . .
    . f f f . f . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . r r r r . .
    f f f f f f . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . r r r r . .
    f f f f f f . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . r . . .
    f f f f f . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . .
    f f f f f f . . . r r . . . . . . . . . . . . . . . . . f f f f f . . . . . v . . . . . . . . . . . . .
    f . . . f f . r r r r r . . . . . . . . . . . . . . . . . r r . . . . . . . v . . . . . . . . . . . . .
    . . . . f f . r r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . .
    . . . . f f r r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f . v . . . .
    . . . . f . . . v v . . . . . . . . . . . . e . . . . . . . . . . . . . . . . f . . f f f f f v v . . .
    . . . . . . . f v . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . f . . . . . f f f v . . .
    . . . . . . . f v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . f f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . r f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . r r f f . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . r r r . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . r r r . . . . .
    . . . . . . . . . f f . . . . . . v . . . . . . . . . . . . . . . r . . . f f . . . . r r r r . . . . .
    . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . . h f f f r . . . . . . . . . . . . . . v v v . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . . . f . . r r . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . . v . . . . . . . . . v v . . . . . . . . . . . . . . . . . . v v . . . . . f . .
    . f . . . . . r r r . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . f . .
    . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . f f .
    . . . . . . . . r . . . . . . . . . . r . . . e . . . . . . . . . . . . . . . . . . . . r r r r . f f .
    f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f f .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f f . . . . . .
    f . . f . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . f . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f f . . . f f f f . f . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . h . . . . . v . f f f . . . . . f . . . . r f f f f . . . . . . v v . . . . . .
    . . . . . . . v v . . . . . . . . . . . f f f . . . . . . . . . . . f f f f . . . . . . . . . . h . . .
    . . . . . . . . v . f . . . . . . . . . f f f f . . . . . . . . . . . . f . . . . . . . . . . . . . . .
    . . . . . . . . v . f f . f f . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    6 7 7 7 7 7 6 6 5 5 4 4 4 4 4 4 4 4 4 4 5 6 5 5 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 7 7 7
    7 6 7 7 7 7 6 6 5 5 5 5 4 4 4 4 4 4 4 5 5 6 6 5 4 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6 6
    6 6 6 6 7 6 6 6 6 5 5 5 5 5 4 4 4 4 4 5 5 6 6 5 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 5
    6 5 6 5 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 5 5 6 6 6 4 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    5 4 5 5 5 5 6 6 6 6 6 6 5 5 5 5 4 4 4 5 5 6 6 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 5 5 5 6 6 6 6 6 6 5 5 5 4 4 4 4 5 6 6 5 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 5 5 5 6 6 6 6 6 6 6 5 5 4 4 4 4 5 6 6 5 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 4 5 5 5 6 6 6 6 6 5 5 5 5 4 4 5 5 6 6 5 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5
    5 5 4 5 5 5 5 5 6 6 6 5 6 5 5 5 5 4 4 5 5 6 6 5 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5
    5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 5 4 4 4 5 5 6 6 5 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4
    6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 5 5 5 6 6 6 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4
    6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 5 6 6 6 5 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4 3
    6 6 6 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 3 4 3 3 3 3 3 3 3
    6 6 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 4 5 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 3 2 3 2 3 2 2 2 2 2
    6 6 6 6 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 3 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2
    6 6 6 6 5 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 1 1 1 2 1 2 1 2 2 2 2
    6 6 6 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 2 2 2
    6 6 6 5 5 4 4 3 3 3 3 2 2 3 3 3 3 3 3 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 2 2
    5 5 5 5 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 2 2
    5 5 5 4 4 3 3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 2
    5 4 4 4 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1
    4 4 4 3 3 2 2 2 2 1 2 2 2 2 3 3 3 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 1 1 2 1 2 2 2 2 2
    4 3 3 3 3 2 2 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 3 2 2 2 2
    3 3 3 2 2 2 1 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 3 2 3 3 4 3 3 3 3
    1 1 3 2 2 1 1 1 1 1 2 2 3 3 3 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 3 4 3 4 4 5 4 4 4 4
    3 3 1 2 2 1 1 1 1 1 2 2 3 3 3 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 4 5 5 5 5 6 5 5 4 4
    3 3 1 1 2 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 5 5
    4 3 2 2 1 1 1 1 1 2 2 3 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 5 5 5 4 5 4 4 4 4 4 4 5 6 6 6 6 7 7 7 6 6 5 5
    4 3 2 2 2 2 1 2 2 3 3 4 4 5 5 5 5 5 4 5 5 5 5 5 5 4 4 4 5 5 5 5 5 5 5 5 4 4 4 5 5 6 6 7 7 7 7 7 7 6 6 5
    4 4 3 3 2 2 2 2 2 3 4 4 5 5 5 5 5 5 5 5 5 5 6 5 5 4 4 4 5 5 6 5 5 5 5 5 5 5 5 5 5 6 6 7 7 7 7 7 7 6 6 5
    5 4 4 4 3 3 3 3 3 4 4 5 5 5 5 5 5 4 5 5 5 5 6 5 5 5 5 5 5 5 6 6 5 5 5 6 5 5 5 6 6 6 7 7 7 7 7 7 6 6 5 5
    5 5 4 5 4 4 4 4 4 5 5 5 5 6 5 5 5 4 5 5 5 6 6 5 5 5 5 5 5 5 6 6 5 5 6 6 6 6 6 6 6 7 7 7 7 7 7 7 6 6 5 4
    6 6 5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 4 5 5 6 6 5 5 5 5 5 5 6 6 6 5 5 6 6 6 7 6 7 7 7 8 8 8 8 7 7 6 6 5 4
    7 7 6 6 6 6 5 6 5 6 6 6 6 6 6 5 5 5 4 5 5 5 6 6 5 5 5 5 5 6 6 5 5 6 6 6 7 7 7 7 7 8 8 8 8 8 7 7 6 6 5 4
    7 7 7 6 6 6 6 6 6 6 6 7 6 6 5 5 5 5 4 5 5 5 6 6 5 5 5 5 5 5 6 5 5 6 6 6 7 7 7 8 8 8 9 9 8 8 7 7 6 5 5 4
    8 7 7 7 6 6 6 7 7 7 7 7 7 6 6 5 5 5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 7 7 8 8 8 8 8 9 9 8 8 7 6 6 5 4 3
    7 7 7 7 6 6 7 7 7 7 7 7 7 6 6 5 5 4 5 5 5 5 5 5 5 4 4 4 5 5 5 5 5 6 6 7 8 8 8 8 8 8 8 8 8 7 7 6 5 4 4 3
    7 7 7 6 6 6 7 7 7 7 7 6 6 6 6 5 5 4 4 4 5 5 5 5 5 4 4 4 5 5 5 5 5 6 6 6 7 7 8 8 8 7 8 7 7 6 6 5 5 4 4 3
    7 7 7 6 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 5 4 4 4 4 4 4 5 5 5 5 5 6 6 7 7 7 7 7 6 7 6 6 5 5 4 4 4 3 3
    7 6 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 6 7 7 7 6 6 6 6 5 6 5 5 4 4 4 3 3
    6 6 6 6 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4
    6 6 6 5 5 5 5 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4
    6 6 6 5 5 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 5 4 4 4 5
    6 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5
    5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 5 5 6
    5 4 5 4 4 4 4 4 4 3 3 3 2 2 3 3 3 3 4 4 4 6 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6
    4 4 4 4 4 4 4 3 4 3 3 2 2 2 3 3 3 3 4 4 5 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 7
    4 4 4 3 4 3 3 3 3 3 3 2 2 2 2 3 3 3 4 4 5 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 7 7 7 7 7 7 7
    3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 3 3 4 4 4 5 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 7 7 7 7 7 7 7
    3 3 3 3 3 2 2 1 2 1 1 1 1 1 2 2 3 3 3 4 4 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 7 7 7 7 7 7 7 7 7
    3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 2 3 3 3 4 4 4 5 6 6 5 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 7 7 7 7 7 6
    3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 2 3 3 3 4 4 4 5 6 5 4 5 4 4 4 4 4 4 4 4 5 5 5 5 6 7 7 7 7 7 7 7 7 7 7 6 6
    3 2 2 2 2 1 1 1 0 1 1 1 1 1 2 2 3 3 3 4 4 5 6 6 5 5 4 4 4 4 4 4 4 4 4 5 5 5 6 6 7 7 7 7 7 7 7 7 7 7 6 6
    3 2 2 2 2 1 1 1 0 1 1 1 1 2 2 2 2 3 3 4 4 5 6 5 5 5 4 4 4 4 4 4 4 4 5 5 5 6 6 6 7 7 7 7 7 7 7 7 7 6 6 6
    3 2 2 2 2 2 1 1 0 1 1 1 1 1 2 2 2 3 3 4 4 4 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 7 7 7 7 7 7 7 7 7 6 6 6
    3 2 2 2 2 2 1 1 0 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 6 6 6 7 6 7 6 7 6 7 6 6 6
    3 2 2 2 2 2 2 1 0 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 5
    3 2 2 2 2 2 2 2 0 1 1 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 5
    3 2 2 2 2 2 2 2 0 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 5 5 5 6 5 6 5
    3 3 2 2 2 3 2 3 0 2 2 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
  metres_per_level: 5
  places:
    Morensfeld Farm: [24, 10]
    Eicherbach: [22, 22]
    Dornheim Farm: [23, 34]
    Erlenitz: [22, 45]
    Birkerhagen: [37, 8]
    Kaltendorf: [38, 28]
    Eichheim: [17, 38]
    Wendstedt: [8, 57]
    Lindheim: [18, 55]
    Dornstedt: [37, 16]
    Dornfeld: [16, 15]
    Rabstedt: [43, 45]
    Falkrode: [12, 46]
    Eichbach: [10, 22]
    Wendau: [47, 19]
    Lindelrode: [29, 40]
    Ostbach: [45, 55]
    Grunheim: [8, 32]
    Kaltenbach: [47, 31]
    Falkerstedt: [10, 10]
    Ostensfeld Farm: [45, 11]
    Rabdorf Farm: [9, 40]
    Lindendorf Farm: [34, 7]
    Ostenbach Farm: [48, 56]
    Mordorf Farm: [12, 55]
    Blue's road home: [51, 28]
    Red's road home: [0, 34]
    Lindstedt Redoubt: [22, 11]
    Haselensau Redoubt: [23, 48]
    Kalterfeld Redoubt: [22, 31]
    Kaltenhagen Hill: [43, 35]
    Lindrode Hill: [23, 3]
    Kaltheim Hill: [22, 53]
    Altau Hill: [46, 27]
    Altrode Hill: [30, 29]
    Dornerfeld Hill: [12, 36]
    Birkitz Hill: [4, 2]
    Grunensstedt Hill: [8, 46]
    Tanningen Hill: [2, 17]
    Linditz Hill: [40, 51]
    Kaltrode Hill: [13, 6]
    Birkbach Wood: [2, 25]
    Erlrode Wood: [29, 52]
    Dornensrode Wood: [40, 16]
    Ostingen Wood: [28, 26]
    Steinstedt Wood: [28, 4]
    Lindhagen Wood: [22, 58]
    Grunstedt Wood: [20, 15]
  # Each road is a list of waypoints.
  roads:
    - [[0, 10], [4, 12], [4, 19], [3, 19], [2, 21], [0, 22]]
    - [[0, 34], [3, 34], [5, 35], [12, 32], [17, 34], [17, 40], [12, 43], [12, 46], [14, 47],
       [14, 50], [15, 50], [16, 52], [18, 53], [18, 55], [14, 57], [12, 56], [9, 56], [5, 58],
       [4, 58], [2, 59]]
    - [[3, 20], [8, 23], [8, 31], [8, 34]]
    - [[4, 12], [6, 12], [10, 10], [15, 12], [15, 14], [18, 16], [18, 20], [15, 21], [14, 21],
       [11, 22], [10, 22], [8, 23]]
    - [[14, 12], [16, 11], [16, 9], [19, 5], [20, 4], [20, 1], [22, 2], [23, 1], [25, 1], [26, 1],
       [29, 2], [31, 1], [34, 3], [38, 1], [39, 1], [39, 7], [37, 8], [37, 16], [34, 15], [26, 19],
       [22, 21], [22, 22], [18, 20]]
    - [[17, 35], [19, 35], [21, 34], [23, 35], [25, 34], [28, 36], [29, 35], [29, 41], [22, 45],
       [19, 43], [19, 41], [17, 40]]
    - [[17, 55], [18, 57], [21, 58], [24, 57], [27, 58], [32, 56], [37, 58], [37, 59]]
    - [[20, 0], [20, 1]]
    - [[29, 35], [37, 31], [40, 30], [42, 30], [45, 28], [47, 29], [47, 31], [48, 32], [48, 37],
       [46, 38], [45, 39], [44, 40], [42, 44], [42, 45], [41, 44], [38, 46], [30, 42], [29, 41]]
    - [[37, 14], [39, 13], [47, 17], [48, 18], [47, 19], [50, 21], [50, 29], [47, 27], [45, 28]]
    - [[37, 16], [37, 18], [38, 19], [38, 27], [39, 28], [40, 29], [40, 30]]
    - [[37, 58], [43, 55], [46, 56], [49, 57], [50, 57], [51, 57]]
    - [[39, 0], [39, 1]]
    - [[42, 45], [43, 45], [43, 53], [43, 55]]
    - [[47, 29], [47, 28], [48, 28]]
    - [[48, 19], [49, 17], [49, 16], [51, 14]]
    - [[50, 29], [51, 28]]
    - {at: [0, 10], sides: [NW]}
    - {at: [0, 22], sides: [SW]}
    - {at: [0, 34], sides: [NW]}
    - {at: [2, 59], sides: [S]}
    - {at: [20, 0], sides: [N]}
    - {at: [37, 59], sides: [S]}
    - {at: [39, 0], sides: [N]}
    - {at: [51, 14], sides: [NE]}
    - {at: [51, 28], sides: [NE]}
    - {at: [51, 57], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 24], [4, 26], [7, 24], [7, 22], [9, 21], [9, 20], [12, 17], [16, 15], [16, 12]]
      side: south
    - {along: [[8, 58], [8, 51], [12, 49], [12, 44], [17, 41], [17, 36]], side: east}
    - along: [[25, 28], [25, 21], [24, 20], [24, 19], [23, 17], [23, 15], [25, 12], [25, 4],
         [25, 0]]
      side: east
    - {along: [[26, 36], [26, 39], [18, 43], [14, 45]], side: north}
    - along: [[27, 43], [28, 44], [28, 46], [29, 46], [29, 49], [30, 50], [30, 52], [29, 52],
         [27, 55], [23, 57], [21, 56], [19, 56], [14, 54], [12, 54], [9, 52]]
      side: north
    - along: [[38, 29], [37, 27], [37, 23], [43, 20], [43, 18], [41, 16], [37, 16], [33, 14],
         [33, 12], [32, 11], [32, 9], [36, 7], [37, 7]]
      side: east
    - {along: [[43, 45], [43, 41], [47, 39], [49, 39], [51, 38]], side: east}
    - {along: [[51, 20], [50, 20], [48, 20], [47, 19], [45, 19]], side: north}
    - {at: [8, 59], sides: [NE]}
    - {at: [13, 44], sides: [S]}
    - {at: [26, 43], sides: [S]}
    - {at: [37, 7], sides: [SE]}
    - {at: [39, 29], sides: [SW, NW]}
    - {at: [44, 19], sides: [SE, S]}
  bridges:
    - {at: [7, 22], sides: [SE]}
    - {at: [8, 57], sides: [NE]}
    - {at: [12, 46], sides: [SE]}
    - {at: [16, 15], sides: [SE]}
    - {at: [17, 55], sides: [NE]}
    - {at: [19, 41], sides: [S]}
    - {at: [24, 20], sides: [NE]}
    - {at: [25, 1], sides: [NE]}
    - {at: [37, 15], sides: [S]}
    - {at: [38, 23], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Lindstedt Redoubt, at: [22, 11], points: 300, holder: defender}
  - {name: Eicherbach, at: [22, 22], points: 285, holder: defender}
  - {name: Dornheim Farm, at: [23, 34], points: 345, holder: defender}
  - {name: Erlenitz, at: [22, 45], points: 300, holder: defender}
  - {name: Haselensau Redoubt, at: [23, 48], points: 340, holder: defender}
  - {name: Eichbach, at: [10, 22], points: 295, holder: defender}
  - {name: Grunheim, at: [8, 32], points: 210, holder: defender}
  - {name: Falkrode, at: [12, 46], points: 360, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1263, draw: 919, minor_victory: 1534, major_victory: 3754}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Falkrode matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [34, 51]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [34, 48]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [38, 51]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: light_infantry, men: 580}
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [38, 47]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [33, 44]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 390}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [32, 41]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 6
              quality: 4
              at: [37, 42]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 560}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [32, 38]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [33, 34]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 530}
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [38, 36]
              units:
                - {type: infantry, count: 5, men: 700}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [41, 50]
              units:
                - {type: cavalry, count: 4, men: 360}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [41, 47]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [44, 49]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [34, 31]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [34, 28]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [38, 30]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [33, 24]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [32, 22]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [37, 23]
              units:
                - {type: infantry, count: 5, men: 530}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [32, 18]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 430}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [32, 15]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [36, 18]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [36, 15]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 2
              at: [32, 12]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [33, 8]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [36, 12]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [37, 8]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 5
              at: [43, 42]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 470}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [42, 39]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [45, 40]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [43, 36]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 410}
            - name: 32nd Brigade
              leadership: 4
              quality: 3
              at: [43, 32]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [45, 34]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 540}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 34th Brigade
              leadership: 3
              quality: 3
              at: [43, 29]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 5
              quality: 4
              at: [43, 26]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 36th Brigade
              leadership: 2
              quality: 3
              at: [45, 27]
              units:
                - {type: infantry, count: 4, men: 710}
        - name: 12th Division
          leadership: 5
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [43, 22]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 38th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [42, 19]
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 39th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [45, 22]
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 40th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [45, 19]
              units:
                - {type: cavalry, count: 3, men: 340}

defender:
  name: Red
  briefing: Hold your position. Falkrode matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [20, 12]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 5
              at: [18, 15]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [15, 13]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [19, 17]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [20, 21]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [15, 19]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [21, 24]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [21, 28]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [17, 26]
              units:
                - {type: infantry, count: 5, men: 510}
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [12, 12]
              units:
                - {type: cavalry, count: 5, men: 310}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [12, 15]
              units:
                - {type: cavalry, count: 3, men: 400}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [9, 13]
              units:
                - {type: cavalry, count: 5, men: 320}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 2
              quality: 4
              at: [22, 31]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [21, 34]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 530}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [17, 33]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [20, 38]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 530}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [20, 41]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [16, 40]
              units:
                - {type: infantry, count: 4, men: 700}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [20, 45]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [21, 47]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 420}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [16, 46]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 2
              at: [10, 21]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [10, 24]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [7, 21]
              units:
                - {type: infantry, count: 4, men: 740}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [11, 27]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 420}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [13, 30]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [9, 29]
              units:
                - {type: infantry, count: 4, men: 630}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [11, 33]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [11, 37]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [9, 33]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 4
              at: [8, 37]
              units:
                - {type: cavalry, count: 4, men: 400}
