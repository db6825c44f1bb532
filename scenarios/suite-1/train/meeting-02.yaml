# Made by strada new, with seed 16001. Edit freely, then run strada check.
# In 52 trial games between scripted commanders, the attacker won 41 and the defender 11.
format: 2
name: Encounter at Marbanaines Farm
description: >-
  An invented battle: Blue's 62,590 men and 106 guns against Red's 60,650 men and 102 guns.
ruleset: napoleonic
start: "10:00"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . f . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . f f . . . . f f f f
    . . . . . . . . . . . . r f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . f f r f
    . . . . . . . . . . . . r f f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f . . . f f . r r
    . . . . . . . . . f . . . f f f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . v v . . . . . . . . . . f f . . r
    . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . v . . . . . . . . . . f f f . . .
    . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . h . . . . f f f . f f
    . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . f . f f f
    . . . . . . . . . v . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . v v . . . f . . . . . . . . . . . . . . . . . . . . . f f . f f f f . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . r . . v . . . . . . . f f f . . r r . . . . . . . . . . . . . . . . f f r r
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . f f f . . . . . . . . . . . . . . . . . . . . f f . r
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . f f f f .
    f . . . . . . . . r . . . . . . . . v v . . . . . . . . . . . . f f f f f f f . . . . h . . . . . . . . . . . . . . f f f . .
    f . . . . . . . r r . . . . . . . . . v v . . . . . . . . . . . f f f f f f f . . . . . . . v . . . . . . . . . . . f f f . .
    . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . f f f f . . . . . . v v . . . . . . . . . . . . f f . .
    . . . . . . . . . . . . . . . . . f f f f f . . . f f . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . f f . .
    . . . . . . . . . . . . . . . . . f f f f f f f f f f . . . . . . . . . f . . . . . f f . . . f . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . f f . f f f . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . f . f f f f . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . f . . . . . . . . f f . f . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . r . . . f f
    . . . . . . f f . . . . . f . . . . . . r r f f f f f . r r . . . . . . . . . . . . . r f f f f f . . . . . . . . r r r . . f
    . . . . . . f f f f . . . f . . . . . . r r r . f f f . r r r . . . . . . . . . . . . r f f f f f h . . . . . . r r r r r . .
    . . . . . . f f f f . . . . . v . . . . r r r . . f f . r r r . . . . . . . . . . . . . f f f f f f . . . . . . . r r r . . .
    r r . . . . f f f f . . . . . . . . . m . . r . . . f . . . r v v . . . . . . . . . . f . . f f f f f . . . . . . . r . h . .
    r r . . . . . . . . f f . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . f f f f f f f f f . . . . . . r . . . . .
    . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f . . . . . r r . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . r r r . . . .
    . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . v . . . . .
    . . . . . . . . . . . . . . . . . . . . f f . . v v v . . . . . . . . . . . . . . . f f f f f f . . . . . . . . v v . . . . .
    . . . . . . . f f f . . . . . . . . . . f f . . . . . . . m . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . .
    . . . . . . . f f . . . . . . . . . . . f f . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f . . . . . . . . m . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f . . . . . . . . . . . . f f . . . r r . . . . h . . . . . . . . . . r r r . . . . . . . r r r . . . . . . . . .
    . . . . . f f . . . . . . . . . . . f f f . . . r r r . . . . . . . . f . . . . . f r r . . . . . . . r r r r . . . . . . f .
    . . . f r r f . . . . . . . . . . . f f f . . . r r r . . . . . . . r f r . . . . . . . . . . . . . . . r r r . . . . . f f f
    . . f f f r . . . . . . . . . . . . . f f f . . . . . v . . . . . . . r r . . . . . . . . . . . . . . . . f r f f . . . f f f
    . f f f f f . . . . . . . . . . . . . . f f f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . f f f
    f f f f f f f . . . . . . . . . . . . . . . f . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . f f
    f f f . . . . . . . . . . . . . . . . . . . f . . f f f f f f f . . . . . . . . . . . . . . . . . . . f . . f f f f . . . . f
    f . . . . . . . . . . . . . . . . . . . . . . . f m m f f f f f . . . . . . . . r r . . . . f f . . f f f . f f f f r . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f f f . f f f . . . . . . . . . r r . . . . . . . f f f . f f f . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 4 4 4 5 5 5 6 6 6 5 5 4 4 4 4 3 3 3 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7 7
    3 3 3 4 4 4 5 5 5 5 6 6 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 7 7 7 7 8 7 8 7 7 7
    3 4 4 4 4 5 5 5 5 5 6 5 5 5 4 4 4 4 4 4 3 3 3 3 4 4 4 5 5 4 5 4 5 4 5 4 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 7 7 7 8 8 8 8 8 7 7
    4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 4 4 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 7 7 7 8 8 8 8 8 7 7
    3 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 7 7 7 7 8 8 8 8 7 7 7
    3 4 4 4 4 4 5 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 7 7 7 7 8 8 8 7 7 7 6
    3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 7 7 7 8 8 8 8 7 7 7 6
    2 2 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 3 4 3 3 4 4 4 5 5 5 5 5 5 6 6 6 6 6 6 6 6 7 7 7 8 8 8 8 8 7 7 6
    3 3 2 2 3 2 3 2 2 2 4 4 4 3 3 4 4 4 4 3 3 3 3 3 4 4 4 3 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 6 6 6 6 6 6 6 7 7 7 8 8 8 8 8 8 7 7 6
    3 3 3 3 2 3 2 4 4 4 2 2 3 3 3 4 4 3 3 3 3 2 3 2 3 2 3 2 3 2 3 3 3 2 3 3 4 4 4 5 5 5 5 6 6 6 6 6 6 6 6 7 7 8 8 8 8 8 8 8 7 7 6
    3 3 3 3 3 3 3 4 4 4 4 4 2 2 3 3 3 3 3 3 2 3 2 3 2 3 2 3 2 3 2 2 2 2 2 3 3 4 4 4 5 5 5 6 6 6 6 6 6 6 6 7 7 8 8 8 8 8 8 8 7 7 6
    4 4 3 3 3 3 4 4 4 4 4 4 3 3 2 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 4 4 4 4 5 5 6 6 6 6 6 6 6 7 7 7 8 8 8 8 8 8 8 7 6 6
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 3 3 3 3 2 2 3 3 3 4 4 4 4 3 3 3 3 2 2 2 3 3 4 4 4 4 5 5 5 6 6 6 6 6 6 7 7 7 8 8 8 8 8 8 7 7 6 6
    4 4 4 4 4 4 4 5 4 4 4 4 3 3 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 5 5 5 6 6 6 6 6 6 7 7 7 8 8 8 8 8 8 7 7 6 5
    4 4 4 4 4 4 5 5 5 5 4 4 3 3 3 3 3 3 2 2 3 3 3 4 4 4 4 5 4 4 4 4 3 4 3 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 7 7 8 8 8 8 8 8 8 7 6 6 5
    4 4 4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 2 3 3 3 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 5 4 4 4 5 5 5 5 5 6 6 6 6 7 7 8 8 8 8 8 8 8 7 6 6 5
    5 5 4 5 5 5 5 6 5 5 5 4 4 4 4 4 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 5 5 5 5 4 4 5 5 5 5 5 5 5 6 6 7 7 7 8 8 8 8 8 7 7 6 6 5
    5 5 5 5 5 5 6 6 5 5 5 5 5 5 4 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 5 5 5 4 4 4 4 4 5 5 5 5 5 5 6 6 6 7 7 7 8 8 8 8 7 7 6 6 6
    5 5 5 5 5 5 6 6 5 5 5 5 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 7 7 7 7 7 7 7 6 6 6 6
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 5 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 7 6 7 6 6 6 6 6 6
    5 5 5 5 5 5 5 5 5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 4 3 4 3 3 3 4 4 4 4 5 4 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 6
    5 5 5 4 5 4 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 5 5 4 5 4 5
    5 5 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 6 6 5 5 4 4 3 3 3 3 3 3 2 2 2 3 3 4 4 4 4 4 5 5 5 5 5 5 6 6 6 5 5 4 4 4 4 4
    5 4 4 4 4 4 4 3 3 3 3 3 4 4 4 3 4 3 4 4 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5 5 5 5 6 6 6 5 5 4 4 4 3 4
    5 4 4 4 4 4 4 3 3 3 3 2 3 2 3 2 3 3 3 3 4 4 4 4 5 4 5 4 4 3 3 2 3 2 2 2 2 1 2 2 2 2 3 3 3 3 4 4 5 5 5 5 6 6 6 6 5 5 4 3 3 3 3
    5 4 4 4 4 4 3 3 3 2 2 3 2 3 2 3 2 2 3 2 3 3 4 4 4 4 4 3 3 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 3 3 4 4 4 5 5 5 6 6 6 6 5 4 4 3 3 3 3
    4 4 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 2 3 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 3 3 4 4 4 5 5 5 6 6 5 5 4 3 3 3 3 3
    4 3 4 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 5 5 4 3 3 2 3 2 2
    4 3 3 3 3 3 3 2 3 3 3 3 3 4 3 4 3 4 3 3 3 3 2 2 3 3 2 2 2 1 1 1 2 1 1 1 1 1 1 1 1 1 2 2 2 3 3 4 4 4 4 5 5 5 5 4 4 3 2 2 2 2 2
    3 3 3 3 3 3 3 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 4 4 4 4 5 5 5 4 4 3 2 2 2 2 2 2
    4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 0 0 1 1 1 1 2 2 3 3 4 4 4 4 5 5 5 5 5 4 3 3 2 2 2 2 2 2
    4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 0 0 1 1 1 2 2 3 3 4 4 4 5 5 5 5 5 5 5 4 4 3 2 2 2 2 2 2
    4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 0 0 0 0 1 1 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2
    5 5 5 5 5 5 4 4 4 5 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 0 0 0 0 1 1 2 2 3 4 4 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 2 2 2
    5 5 5 5 5 5 4 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 2 1 1 1 0 0 0 0 0 0 1 1 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 2 2 2
    5 5 5 5 5 5 5 4 5 4 5 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 0 0 0 0 0 0 0 1 1 2 3 4 4 5 5 5 5 6 5 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 2
    5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 0 0 0 0 0 0 1 1 2 2 3 3 4 4 5 5 6 6 6 6 5 5 5 5 5 5 5 4 3 3 3 2 2 2 1 1
    5 6 5 5 5 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 3 3 2 1 1 0 0 0 0 1 1 1 1 2 3 4 4 5 5 6 6 7 6 6 6 6 5 6 5 5 5 4 4 3 3 2 2 2 1 1 1
    6 6 5 5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 2 1 1 0 0 0 0 1 1 1 2 3 3 4 4 5 6 6 7 7 7 7 6 6 6 6 6 6 5 4 4 3 3 2 2 1 1 0 0
    6 6 5 5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 2 2 1 1 0 0 1 1 1 1 2 2 3 3 4 5 5 6 6 7 7 7 7 6 6 6 6 6 6 5 4 4 3 3 2 2 1 1 0 0
    6 6 5 5 4 4 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 2 1 1 1 0 1 1 1 1 1 2 2 3 4 4 5 5 6 6 7 7 7 7 7 6 6 6 6 6 5 4 4 3 3 2 2 1 1 0 0
    6 6 5 5 4 4 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 1 1 0 1 1 2 2 2 2 3 3 4 4 4 5 5 6 6 7 7 7 6 6 6 6 6 6 6 5 4 4 3 3 2 2 2 1 1 1
    6 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 3 3 3 2 2 2 0 2 2 2 2 3 3 3 3 4 4 5 5 5 6 6 7 7 7 6 6 6 6 6 6 5 5 4 4 3 3 3 2 2 1 2 1
  metres_per_level: 5
  places:
    Pierrac: [27, 37]
    Ormois: [15, 24]
    Vaurival: [35, 33]
    Pierraines: [19, 14]
    Pierresy: [46, 16]
    Fontac: [57, 29]
    Tourneloncourt: [28, 11]
    Montraines: [25, 30]
    Clairac: [8, 9]
    Rochoncourt: [31, 25]
    Fontignaines: [46, 5]
    Marbanaines Farm: [49, 23]
    Tournay Farm: [30, 34]
    Fontelange Farm: [52, 6]
    Fontelaines Farm: [43, 14]
    Brezaines Farm: [60, 25]
    Blue's road home: [24, 0]
    Red's road home: [29, 42]
    Montroncourt Hill: [42, 38]
    Auboncourt Hill: [55, 25]
    Clairaines Hill: [27, 21]
    Chaumignières Hill: [57, 17]
    Rochois Hill: [7, 16]
    Brezignières Hill: [11, 1]
    Montrois Hill: [24, 6]
    Ormoncourt Hill: [35, 17]
    Clairesois Hill: [11, 33]
    Aubay Hill: [1, 37]
    Tournignange Wood: [46, 23]
    Courignières Wood: [36, 15]
    Chaumaines Wood: [55, 40]
    Rochesois Wood: [19, 18]
    Ormy Wood: [3, 38]
    Rochanières Wood: [28, 40]
    Sauvaines Wood: [59, 13]
    Montrac Wood: [7, 23]
    Aubanay Wood: [60, 1]
    Rocheuil Wood: [44, 31]
  # Each road is a list of waypoints.
  roads:
    - [[0, 18], [1, 16], [1, 14], [6, 12], [6, 11], [8, 10], [13, 12], [14, 14], [17, 15], [16, 18],
       [16, 24], [15, 24]]
    - [[0, 39], [3, 40], [4, 40], [6, 40], [10, 38], [13, 39], [14, 41], [15, 41], [15, 42]]
    - [[8, 9], [8, 10]]
    - [[15, 41], [16, 41], [18, 41], [26, 37], [30, 39], [30, 41], [29, 41], [29, 42]]
    - [[16, 24], [17, 23], [25, 27], [26, 28], [26, 30], [25, 30], [25, 33], [27, 34], [27, 37]]
    - [[17, 15], [19, 14], [19, 13], [24, 11], [23, 9], [23, 1], [24, 1], [27, 2], [30, 1], [35, 1],
       [37, 1], [38, 1], [41, 2], [44, 1], [46, 1], [46, 5], [47, 4], [49, 5], [49, 8], [47, 9],
       [47, 14], [46, 15], [46, 16], [45, 15], [41, 17], [39, 20], [32, 24], [32, 26], [31, 25],
       [28, 27], [26, 30]]
    - [[24, 0], [24, 1]]
    - [[28, 14], [24, 12], [24, 11], [25, 10], [28, 11], [28, 14], [31, 15], [31, 17], [32, 18],
       [32, 24]]
    - [[30, 39], [31, 37], [31, 36], [34, 35], [34, 34], [35, 33], [38, 35], [42, 33], [50, 37],
       [53, 38], [53, 41], [52, 42]]
    - [[31, 36], [31, 28], [32, 27], [32, 26]]
    - [[38, 0], [38, 1]]
    - [[46, 0], [46, 1]]
    - [[46, 16], [47, 16], [49, 20], [49, 22], [51, 23], [51, 25], [52, 26], [53, 27], [61, 31],
       [60, 33], [56, 35], [55, 36], [53, 37], [53, 38]]
    - [[49, 5], [57, 9], [61, 9], [62, 9]]
    - [[61, 32], [62, 33]]
    - {at: [0, 18], sides: [SW]}
    - {at: [0, 39], sides: [NW]}
    - {at: [15, 42], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [29, 42], sides: [S]}
    - {at: [38, 0], sides: [N]}
    - {at: [46, 0], sides: [N]}
    - {at: [52, 42], sides: [S]}
    - {at: [62, 9], sides: [NE]}
    - {at: [62, 33], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 7], [4, 9], [5, 8], [7, 8], [8, 8], [14, 11], [14, 13], [17, 13], [18, 14],
         [18, 13], [19, 11], [19, 10], [21, 9], [29, 9], [31, 10], [32, 10], [36, 10], [40, 8],
         [40, 7], [42, 5], [44, 4], [47, 5], [48, 5], [49, 5], [49, 7]]
      side: south
    - along: [[3, 28], [4, 28], [6, 29], [9, 25], [11, 24], [16, 25], [18, 26], [19, 25], [22, 27],
         [23, 28], [29, 31], [29, 35], [29, 28], [31, 27], [31, 21]]
      side: south
    - {along: [[7, 41], [7, 40], [10, 39]], side: south}
    - {along: [[25, 41], [25, 40], [28, 37]], side: east}
    - along: [[47, 13], [46, 16], [46, 20], [45, 20], [44, 22], [38, 25], [38, 28], [37, 28],
         [40, 27], [42, 27], [43, 26], [49, 29], [49, 34]]
      side: west
    - {along: [[58, 30], [59, 29], [62, 30]], side: south}
    - {along: [[31, 35], [33, 33], [36, 30]], side: east}
    - {at: [2, 29], sides: [N, NE]}
    - {at: [11, 38], sides: [S]}
    - {at: [29, 36], sides: [SW, NW]}
    - {at: [30, 36], sides: [N, NE]}
    - {at: [37, 29], sides: [SW, NW]}
    - {at: [48, 35], sides: [SE]}
    - {at: [57, 30], sides: [N, NE]}
  bridges:
    - {at: [25, 30], sides: [NE]}
    - {at: [27, 37], sides: [SE]}
    - {at: [31, 25], sides: [SE]}
    - {at: [31, 35], sides: [S]}
    - {at: [45, 15], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Ormois, at: [15, 24], points: 295, holder: nobody}
  - {name: Clairaines Hill, at: [27, 21], points: 365, holder: nobody}
  - {name: Rochoncourt, at: [31, 25], points: 365, holder: nobody}
  - {name: Montray Hill, at: [41, 21], points: 270, holder: nobody}
  - {name: Marbanaines Farm, at: [49, 23], points: 410, holder: nobody}
  - {name: Vaurival, at: [35, 33], points: 310, holder: defender}
  - {name: Fontignaines, at: [46, 5], points: 320, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1227, draw: 3529, minor_victory: 3578, major_victory: 3731}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: >-
    The enemy is marching for the same ground. Be there first. Marbanaines Farm matters most.
  retreat: Blue's road home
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
              leadership: 2
              quality: 4
              at: [52, 13]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [48, 14]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 400}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [50, 9]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 430}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [44, 14]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 6
              at: [40, 14]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [43, 9]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [37, 15]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 440}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [32, 16]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [35, 11]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [52, 6]
              units:
                - {type: cavalry, count: 4, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [48, 7]
              units:
                - {type: cavalry, count: 4, men: 280}
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [50, 4]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [29, 15]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [25, 15]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [27, 11]
              units:
                - {type: infantry, count: 3, men: 670}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 5
              quality: 4
              at: [22, 15]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 2
              at: [18, 14]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 18th Brigade
              leadership: 2
              quality: 2
              at: [20, 10]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [14, 14]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 510}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [10, 14]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [12, 10]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 540}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [42, 5]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 430}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [38, 7]
              units:
                - {type: infantry, count: 3, men: 460}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [40, 3]
              units:
                - {type: infantry, count: 3, men: 480}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [35, 6]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [31, 6]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [33, 4]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [27, 6]
              units:
                - {type: cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [23, 5]
              units:
                - {type: cavalry, count: 2, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [25, 4]
              units:
                - {type: cavalry, count: 4, men: 350}

defender:
  name: Red
  briefing: >-
    The enemy is marching for the same ground. Be there first. Marbanaines Farm matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 3
              at: [10, 28]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [14, 27]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [12, 31]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 390}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 6
              at: [18, 27]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [21, 27]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [19, 31]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [25, 28]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 360}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [29, 28]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [25, 32]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [30, 33]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Brigade
              leadership: 5
              quality: 5
              at: [33, 28]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [37, 28]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 5
              quality: 5
              at: [33, 32]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [36, 33]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 15th Brigade
              leadership: 5
              quality: 5
              at: [40, 27]
              units:
                - {type: infantry, count: 4, men: 450}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [44, 27]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 17th Brigade
              leadership: 4
              quality: 2
              at: [42, 32]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 2
              quality: 3
              at: [48, 27]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [52, 26]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [50, 30]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 450}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [21, 36]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [25, 37]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 500}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [23, 38]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [28, 38]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 25th Brigade
              leadership: 4
              quality: 5
              at: [32, 38]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 6
              at: [31, 39]
              units:
                - {type: infantry, count: 4, men: 620}
        - name: 9th Division
          leadership: 4
          arrives: 5
          at: [62, 33]
          brigades:
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 5, men: 340}
            - name: 28th Cavalry Brigade
              leadership: 2
              quality: 4
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 2
              quality: 3
              units:
                - {type: cavalry, count: 4, men: 300}
