# Made by strada new, with seed 16045. Edit freely, then run strada check.
# In 52 trial games between scripted commanders, the attacker won 5 and the defender 47.
format: 2
name: Encounter at Kaltenfeld Field
description: >-
  An invented battle: Blue's 66,130 men and 102 guns against Red's 69,260 men and 120 guns.
ruleset: napoleonic
start: "09:30"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . f . . r r r r . . . . . . . . . . f . . . f f f f f . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . f f f f f f f f f . f . . . . . . . . . f .
    . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . f . . . . f f f f f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f f f f . f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . f f . f . . . f f . . . . . f . . .
    . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . f . . . . . . f . . . . . f . . . . . . . f . f
    . . . . . . . . . . . . . . . . . . . . . f f . . . . . . r . . f f . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . f . . . f . f f f . . . . . r r f f . . . . . f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . f f f . . . f f f f f f f . . r f . f f f . f f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . v v f f f f . . f f f . . . . f f f f f f f f f f f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . v f f f f . . f f . . . . f f f f f f f f f f f f f . . . f f f f f . . . . . . . . . . . . . f . . . . . . . .
    f . . . . . f f f f f . . . . . . . f f f f f f f f f f . . f . . . . f f f . . . . . . . . . . . . . r . . . . . . . f .
    f f . . . . f f f f f . . . . . . . . . f . f f f f f f . . . . . . f f f f . . . . . . . . . . . . r r r . . . . . r f f
    f f . . . f f f f f f . . . . . . . . . . . . f f . . . . . . . . . . . f f . . . . . . . . . v . . r r r f . . . . . . f
    f f f . . f f f f f f . . . . . . . . . . . . . f . . . . . . . . . . . f f . . . . . . . . v v . . r r r f f f . . . . f
    . . . . . . f f f . f . . . . . . . . . . . . . . . v v . . . . . . . . . f . . . . . . . . . . . . r . r f f f . . . . .
    . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . f . f f f f f . . f
    . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . f f f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . f f f f . .
    . . . . . . . v . . . . . . . . . . . . . . f . . . . . . r r r r . . . . . f f f . . . . . . . . . . . . . . f f f f f .
    . . . . . . v . v . . . . . . . . . . . . . f f . . . . r r r r . . . . f f f f f . . . . . . . . . . . . . . f f f f f .
    . . . . . . . . . . . . . . . . . . . . . . f . . . . v . . r . . . . . f f f f f f . . . . . . . . . . . . . f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . f f f f f f f . . . . . . . . . . . . f f f . . . .
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f f f . f f . . . . . . . . . f . f f . f f . . .
    . . . . . . . . . . . . . . . f . f f . . . . . . f . . . . . . . f f f f f . . f f . . . . . . . . . . f f f f . . f f f
    . . . . . . . . . . . . . . f f f f f . . . . . f . . . . . . f f f f f f f f f f f . . . . . . . . . . . f f f . . . . f
    . . . . . . . h . . . f . f f f f f f f . . . . . . . . . . . . f f f f . . f . . . . . . . . . . . f f . h f f f . . . .
    . . . . . . . . f f . f f f f f f f f f . . . . . . . . . . . . r r f r . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . r f f f f f f f f f f f f f . . . . . . . . . . r r r r . . . . . . . . . . . . . r v . . . . . . . . . . .
    . f . . . r r f f f f f f f f f f f f f f . . . . . . . . . . . r . r . . . . . . . . . . . . . . f v . . . . f . . . . .
    . . f f . r f f f f f f f f f f f f f f f f . r . r . . . . . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . .
    . . . . . . f . r . f f f f f f f f f f f f f f r r f . . f f f f f . . . . . . . . . . . . . f f f . . . . . . . . . . .
    . . . . . . f . . . f f f f f . f f . . . r f f r r r . . f f f f f . . . . . . . . . . . . f f f f . . . . f . . . . . .
    . . . . . . . . . . . f f f f . . . r r . r r r r . . . . f f f f f f . . . . . . . . . . . f f f . . . . . . . . . . . .
    . . . . . . . . . . . f f v . . . r r r r r . . . . . f f f f f f f f f f . . . . . . . . . . f f f . . . . . . . . . . .
    . . . . . . . . . . . . v v . . . r r r r . . . . . . . f f f f f f f f f . . . . r . . . . f f f f f f . f . . . . . . .
    . . . . . . . . . . . . v . . . . . r . . . . . . . . . . . f f f f f f . v . . . . r . . . f f f f f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . f f f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . f f f f f f . . . . . . f f
    . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . f
    . . . f f f f . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . f
    . . . f f f . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . f
    . . . f f f f f . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r r r r f f . . f f f . . . . . . . f
  # The level of each hex.
  elevation: |
    2 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 5 4 5 4 5 5 5 5 5 5 5 6 6 7 7 8 8 7 7 6 6 5 5 4 4 5 5 6 6 6 7 7 7 7 7 7 7 6 6 6 6 5
    3 3 3 3 3 3 4 3 4 3 4 4 4 4 4 4 5 5 5 5 5 4 4 4 5 5 5 5 5 6 6 7 7 7 7 8 7 7 6 6 5 5 4 4 4 5 5 6 6 6 7 7 7 7 7 6 6 6 6 6 5
    3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 4 4 4 4 4 5 5 6 6 7 7 7 8 8 8 7 7 7 6 5 5 4 4 4 5 5 5 6 6 7 7 7 7 7 6 6 6 6 5 5
    4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4 4 4 3 4 4 5 5 6 6 7 7 7 8 8 8 7 7 7 6 6 6 5 5 5 5 5 5 6 6 6 6 7 6 6 6 6 5 5 5 5
    5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 4 3 3 3 3 4 4 5 6 7 7 8 8 8 7 7 7 7 7 6 6 6 6 5 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5
    5 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 4 4 4 4 3 3 3 3 3 4 5 5 6 7 7 7 7 7 7 7 7 7 7 7 7 7 6 7 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5
    5 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 3 4 4 5 6 6 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 6 6 6 6 6 6 6 5 5 5 5 5
    4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 4 4 5 6 6 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 5 5 5
    4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 4 4 4 4 4 4 3 3 3 3 4 4 4 5 5 6 6 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 6 5 5
    4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4 4 4 4 3 3 3 3 3 3 4 4 4 5 5 6 6 7 7 7 8 7 7 7 7 6 6 7 6 7 7 7 7 7 7 6 7 6 6 6 6 6 5 5
    4 4 4 3 3 3 3 3 3 4 4 4 4 5 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 6 7 7 7 8 8 7 7 7 6 6 6 6 6 6 7 7 7 7 7 7 7 7 6 6 6 5 4
    5 4 4 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 2 3 3 3 3 4 4 4 5 5 6 6 7 7 7 8 7 7 7 6 6 6 6 6 6 7 7 7 7 7 7 7 7 6 6 5 5 4
    5 4 4 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 3 2 2 3 3 3 4 4 4 5 5 6 6 6 7 7 7 7 7 6 6 5 5 5 5 6 6 7 7 7 8 8 7 7 7 6 6 5 4
    5 4 4 4 3 3 4 4 4 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 2 2 3 3 4 4 5 5 5 6 6 6 6 6 7 6 6 6 6 5 5 5 5 5 6 6 7 7 7 7 7 7 7 6 6 5 4
    5 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 2 3 4 4 5 5 5 6 6 6 6 6 6 6 6 5 5 5 5 4 5 4 5 5 6 6 7 7 7 7 7 6 6 5 5
    5 5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 2 2 3 4 4 5 6 6 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 5 5 6 6 6 6 6 6 6 5 5
    5 5 5 5 4 5 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 2 3 3 4 4 5 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 6 5 6 5 5
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 2 2 2 2 3 3 5 5 6 6 7 7 6 6 5 5 5 4 4 4 4 4 3 3 3 3 4 4 4 4 5 5 5 5 5
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 2 2 2 2 2 3 4 4 5 6 6 6 6 6 6 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 3 3 5 5 6 6 6 6 5 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 5 4 4 3 3 3 2 2 2 2 2 3 3 4 4 5 5 6 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5
    6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 4 4 3 3 3 3 2 2 2 3 3 3 4 4 4 4 5 4 4 4 4 3 3 2 3 2 3 2 3 3 3 3 3 3 4 4 5 5 5
    6 6 6 6 5 6 5 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 2 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 4 4 5 5
    7 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 4 4 4 5
    7 6 6 7 6 7 6 7 6 7 6 6 5 5 5 5 5 4 5 5 5 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 4 4 4 5
    6 6 7 7 7 7 7 7 7 7 6 6 6 5 5 5 4 4 5 4 4 5 4 4 4 3 3 3 2 2 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 2 2 2 3 3 4 4 5 5
    6 6 6 7 7 7 7 7 7 7 7 6 6 5 5 5 4 5 4 5 5 5 5 5 4 4 3 3 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 3 2 2 2 2 1 1 1 1 2 2 3 3 4 4 5 5
    6 6 6 7 7 7 7 7 7 7 6 6 5 5 5 5 5 5 5 5 5 6 5 5 5 4 3 3 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 3 4 5 5 5 5
    6 6 6 7 7 7 7 7 7 6 6 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 4 3 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 3 4 5 5 5 5
    6 6 6 7 7 7 7 6 6 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 4 4 3 3 2 2 2 2 2 2 3 3 3 3 3 3 2 2 1 1 1 1 0 0 0 0 1 1 2 2 3 4 5 5 5 5
    6 6 6 6 7 6 6 6 6 5 5 4 5 5 5 6 6 7 7 7 7 7 6 6 5 4 4 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 1 1 0 0 0 0 0 1 1 2 2 3 4 4 5 5 5
    6 6 6 6 6 6 6 5 5 5 5 4 4 5 5 6 6 7 7 8 7 7 6 6 5 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 1 1 0 0 0 0 0 1 1 2 3 3 4 5 5 5 5
    6 6 6 6 6 5 5 5 5 4 4 4 4 5 5 6 7 7 8 8 8 8 7 6 5 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 3 2 2 2 1 1 0 0 0 0 0 1 1 2 3 3 4 5 5 5 5
    5 5 6 5 5 5 5 4 4 4 4 4 4 4 5 6 7 7 8 8 8 8 7 7 6 5 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 0 0 1 1 2 3 3 4 5 5 6 6
    5 5 5 5 5 5 5 4 4 4 4 3 4 4 5 5 6 7 8 8 8 8 8 7 6 5 4 4 3 3 3 3 3 3 2 2 2 2 1 0 2 2 2 2 1 0 0 0 0 0 0 0 1 2 3 3 4 5 5 6 6
    5 5 5 5 5 5 5 4 4 4 3 3 4 4 4 5 6 6 7 7 8 8 8 7 6 6 5 4 4 3 3 3 3 3 3 3 2 0 0 2 0 0 0 0 0 1 1 1 0 0 0 0 1 2 2 3 4 5 5 6 6
    5 5 5 6 6 5 5 5 4 4 3 3 3 4 4 5 5 6 6 6 7 7 7 7 6 6 5 4 4 3 3 3 3 3 3 3 3 0 2 2 2 2 2 2 2 2 1 1 1 1 0 1 1 2 2 3 4 4 5 5 6
    5 5 6 6 6 6 5 5 4 4 4 3 4 4 4 5 5 5 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 3 3 3 0 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 3 4 4 5 5 5
    5 5 6 6 6 6 6 5 5 4 4 3 4 4 4 5 5 5 5 6 6 5 6 5 5 5 5 4 4 3 3 3 3 2 3 3 3 0 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 3 3 4 4 4 5 5 5
    5 5 5 5 6 6 5 5 5 5 4 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 2 2 2 2 2 0 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 5 4 3 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 3 3 2 2 2 2 2 0 3 3 3 3 3 4 3 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 5 4 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 2 2 2 0 2 2 3 3 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 5 5 4 3 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 2 2 2 0 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4
    6 6 6 6 6 6 5 5 5 5 5 5 3 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 2 2 2 0 2 2 3 3 4 5 6 6 6 6 6 6 6 5 5 4 4 4 4 4 3 4 3 4
  metres_per_level: 5
  places:
    Kaltrode: [26, 23]
    Lindau: [7, 20]
    Rabheim: [37, 37]
    Altstedt: [5, 10]
    Morrode: [47, 15]
    Moringen: [12, 36]
    Erlheim: [26, 16]
    Kaltdorf: [49, 29]
    Ostau: [3, 2]
    Rabelrode Farm: [7, 27]
    Grunbach Farm: [34, 17]
    Rabau Farm: [18, 3]
    Tannenheim Farm: [53, 27]
    Blue's road home: [31, 43]
    Red's road home: [26, 0]
    Wendelitz Hill: [22, 35]
    Falkelitz Hill: [53, 12]
    Birkfeld Hill: [37, 17]
    Falkrode Hill: [32, 4]
    Ostdorf Hill: [59, 35]
    Lindingen Hill: [57, 27]
    Haselrode Hill: [18, 20]
    Lindensfeld Hill: [10, 26]
    Grunerstedt Hill: [41, 31]
    Birkstedt Wood: [44, 2]
    Tannhagen Wood: [21, 10]
    Morbach Wood: [8, 13]
    Grunensheim Wood: [15, 28]
    Wendelheim Wood: [31, 34]
    Steinelstedt Wood: [49, 37]
    Rabfeld Wood: [36, 11]
    Birkelhagen Wood: [38, 22]
    Dornelheim Wood: [56, 19]
  # Each road is a list of waypoints.
  roads:
    - [[0, 14], [2, 13], [3, 15], [3, 17], [7, 19], [7, 20], [6, 20], [5, 20], [4, 22], [1, 23],
       [1, 29], [0, 30]]
    - [[1, 29], [4, 31], [6, 34], [11, 36], [12, 36], [12, 41], [17, 43], [17, 42], [25, 38],
       [31, 41], [31, 43]]
    - [[2, 13], [5, 11], [5, 10]]
    - [[3, 0], [3, 3], [4, 4], [4, 12]]
    - [[3, 1], [9, 4], [11, 3], [15, 5], [23, 1], [24, 1], [26, 1], [27, 3], [27, 6], [28, 7],
       [27, 9], [28, 12], [28, 17], [26, 16], [25, 16], [25, 19], [17, 15], [9, 19], [7, 20]]
    - [[25, 19], [26, 20], [26, 26], [28, 27], [28, 34], [29, 34], [29, 37], [30, 38], [31, 40],
       [31, 41], [32, 41], [31, 40]]
    - [[26, 0], [26, 1]]
    - [[27, 2], [33, 5], [34, 5], [36, 6], [37, 5], [42, 8], [44, 7], [48, 9], [47, 11], [47, 19],
       [47, 27], [49, 28], [48, 30], [40, 34], [37, 35], [37, 38], [32, 41]]
    - [[28, 17], [29, 19], [29, 26], [28, 27]]
    - [[44, 7], [48, 5], [48, 2], [46, 1], [46, 0]]
    - [[48, 2], [54, 5], [55, 6], [48, 10]]
    - [[49, 29], [51, 30], [51, 33], [52, 34], [53, 35], [55, 36], [55, 40], [57, 41], [56, 43]]
    - [[55, 6], [60, 9]]
    - [[57, 42], [60, 41]]
    - {at: [0, 14], sides: [SW]}
    - {at: [0, 30], sides: [SW]}
    - {at: [3, 0], sides: [N]}
    - {at: [17, 43], sides: [SE]}
    - {at: [26, 0], sides: [N]}
    - {at: [31, 43], sides: [S]}
    - {at: [46, 0], sides: [N]}
    - {at: [56, 43], sides: [S]}
    - {at: [60, 9], sides: [SE]}
    - {at: [60, 41], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[1, 0], [7, 3], [7, 7], [6, 8], [5, 10], [5, 13]], side: west}
    - {along: [[12, 31], [12, 35], [11, 35], [12, 36], [12, 41], [13, 41], [13, 42]], side: west}
    - along: [[24, 5], [25, 5], [25, 11], [24, 12], [25, 12], [29, 18], [29, 20], [28, 21],
         [28, 23], [27, 23], [28, 25], [29, 25], [30, 27], [31, 27], [33, 30], [34, 31], [35, 32],
         [38, 34], [39, 33], [41, 34], [42, 34], [44, 34], [48, 32], [48, 30], [50, 27], [50, 25],
         [49, 23], [49, 18], [46, 17], [46, 16], [44, 15], [44, 14]]
      side: south
    - {along: [[35, 42], [35, 40], [36, 39], [36, 35], [37, 34]], side: east}
    - {at: [6, 21], sides: [N, NE, NW]}
    - {at: [7, 20], sides: [SE, S]}
    - {at: [8, 21], sides: [N, NE]}
    - {at: [9, 20], sides: [S]}
    - {at: [10, 21], sides: [SE, S, SW]}
    - {at: [11, 21], sides: [N, NE]}
    - {at: [12, 22], sides: [N, NE, SE]}
    - {at: [13, 22], sides: [S, SW]}
    - {at: [13, 23], sides: [NE]}
    - {at: [14, 23], sides: [S]}
    - {at: [14, 24], sides: [NE]}
    - {at: [15, 24], sides: [N, NE]}
    - {at: [16, 25], sides: [SE, S, SW, NW]}
    - {at: [17, 25], sides: [N, NE]}
    - {at: [18, 25], sides: [SE, S]}
    - {at: [19, 24], sides: [SE, S]}
    - {at: [20, 24], sides: [SE, S]}
    - {at: [21, 23], sides: [SE, S]}
    - {at: [22, 23], sides: [S]}
    - {at: [23, 4], sides: [S]}
    - {at: [23, 23], sides: [N, NE, NW]}
    - {at: [24, 23], sides: [S]}
    - {at: [25, 23], sides: [SE, S, SW]}
    - {at: [26, 24], sides: [N]}
  bridges:
    - {at: [3, 1], sides: [S]}
    - {at: [4, 12], sides: [NE]}
    - {at: [26, 16], sides: [SE]}
    - {at: [26, 23], sides: [S]}
    - {at: [28, 27], sides: [NE]}
    - {at: [36, 39], sides: [NE]}
    - {at: [39, 34], sides: [NE]}
    - {at: [47, 16], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Lindau, at: [7, 20], points: 330, holder: nobody}
  - {name: Kaltrode, at: [26, 23], points: 375, holder: nobody}
  - {name: Grunbach Farm, at: [34, 17], points: 445, holder: nobody}
  - {name: Eichbach Hill, at: [39, 19], points: 325, holder: nobody}
  - {name: Kaltenfeld Field, at: [48, 22], points: 450, holder: nobody}
  - {name: Falkerheim Field, at: [27, 5], points: 235, holder: defender}
  - {name: Falkelstedt Field, at: [28, 32], points: 240, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1423, draw: -1304, minor_victory: -1263, major_victory: -282}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: >-
    The enemy is marching for the same ground. Be there first. Kaltenfeld Field matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 2
              at: [10, 28]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [14, 30]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [12, 33]
              units:
                - {type: infantry, count: 5, men: 600}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [17, 29]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [21, 29]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [19, 33]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [24, 29]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 510}
            - name: 8th Brigade
              leadership: 5
              quality: 4
              at: [28, 27]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [27, 31]
              units:
                - {type: infantry, count: 3, men: 720}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [31, 27]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 5
              quality: 3
              at: [36, 27]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [34, 31]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [39, 27]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 520}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [43, 28]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 2
              at: [41, 32]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 530}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [46, 29]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 2
              quality: 5
              at: [50, 28]
              units:
                - {type: infantry, count: 5, men: 750}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [46, 32]
              units:
                - {type: infantry, count: 4, men: 760}
                - {type: light_infantry, men: 450}
            - name: 19th Brigade
              leadership: 5
              quality: 5
              at: [50, 32]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [20, 38]
              units:
                - {type: infantry, count: 4, men: 740}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [24, 38]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [22, 40]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: light_infantry, men: 490}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [27, 36]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [31, 36]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [29, 38]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          arrives: 4
          at: [16, 43]
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 5
              quality: 3
              units:
                - {type: heavy_cavalry, count: 4, men: 280}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 290}

defender:
  name: Red
  briefing: >-
    The enemy is marching for the same ground. Be there first. Kaltenfeld Field matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 5
              at: [50, 15]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [47, 15]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 490}
            - name: 3rd Brigade
              leadership: 5
              quality: 2
              at: [49, 11]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: light_infantry, men: 520}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [43, 15]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [39, 14]
              units:
                - {type: infantry, count: 4, men: 770}
            - name: 6th Brigade
              leadership: 5
              quality: 3
              at: [41, 11]
              units:
                - {type: infantry, count: 4, men: 730}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [35, 14]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [32, 14]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [34, 9]
              units:
                - {type: infantry, count: 5, men: 660}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [50, 8]
              units:
                - {type: heavy_cavalry, count: 5, men: 300}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [46, 9]
              units:
                - {type: cavalry, count: 4, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [48, 6]
              units:
                - {type: cavalry, count: 2, men: 380}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [28, 14]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 3
              at: [24, 16]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [27, 9]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [21, 16]
              units:
                - {type: infantry, count: 5, men: 770}
            - name: 17th Brigade
              leadership: 3
              quality: 6
              at: [17, 16]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 2
              quality: 5
              at: [21, 13]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 19th Brigade
              leadership: 3
              quality: 5
              at: [17, 12]
              units:
                - {type: infantry, count: 5, men: 550}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [14, 17]
              units:
                - {type: infantry, count: 3, men: 780}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [11, 15]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [12, 12]
              units:
                - {type: infantry, count: 2, men: 750}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [41, 6]
              units:
                - {type: infantry, count: 3, men: 760}
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [37, 5]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [39, 3]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 500}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [34, 5]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [29, 5]
              units:
                - {type: infantry, count: 5, men: 730}
            - name: 28th Brigade
              leadership: 3
              quality: 3
              at: [32, 3]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [26, 6]
              units:
                - {type: heavy_cavalry, count: 2, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [23, 7]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 3
              quality: 5
              at: [24, 4]
              units:
                - {type: cavalry, count: 5, men: 370}
