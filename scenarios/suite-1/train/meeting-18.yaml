# Made by strada new, with seed 16017. Edit freely, then run strada check.
# In 47 trial games between scripted commanders, the attacker won 32 and the defender 15.
format: 2
name: Encounter at Brezeuil Hill
description: >-
  An invented battle: Blue's 71,070 men and 126 guns against Red's 68,830 men and 146 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . r r . . . . . . . . . . . . . . . . . . . . . . f f . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . f . . . . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . f f f . . h . . . . . . . . . . r . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . f . .
    r r . . . . . . . . . r r . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f
    r r . . . . . . . . r . r . . . . r r r . . . . . . . . . . . f . . . . . . . . . . v r . . f f f f f . . f
    r . . . . . . . . . . . . . . . . . r . . f . . . . . . . . . f f f . . . . . . . . r r r f f f f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . r r r r f f f . f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f f f f f . . f . . . . r . r . f . . . . f f f
    . . . . . . . . . . h . . . . . . . . . . . . . . . . f . f f f f f f f f f . . . . . . . . . . . . . . f .
    . . . . . . . . . f f f . . . . . f . f f f . . . . . . f . f f f f f f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f f f . f . f f f f f . . f . . . . . f f f f f f f f . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f f f f f . . f . f f . . . r . . . . f . f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f . f f f . . . . . . . . . f f . r r . . . . . . f . . . r r f f . . . . . . . . . . . . .
    . f . v . f f f f f . . . . . . . . . . . . . . f . . . . . . . . . . . r r r . . . . . f f . . . . . . . .
    . . . f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . .
    f f f f f f f f f f f f f . . . . . . r r . . . . . . . . . . . . . . v v . . . . . . . . . . . f f . . . .
    f f f . f f f f f f f f f f h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . .
    . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . f . . . . . . .
    . . . . f . . . f . f f f . . . . . . . . . . . . r . r . . . . . f . . . . . . . . r . . . . . . . . . . .
    . . . . . . . . . r r . f . . . . . . . . . . . . r r r r . . . f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . r r . . . . . . . f . . f . . . . r r r r . . . . . f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . r . . . . . . . . . f . . . . . . . . . . . . . . f . . f . . . . . . . . f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . .
    . . . r r . . . . . . . . . . r . . . . f . . f . . . . . . . . . . . . . . . . . . . . . v v . . . . . . .
    . . . r r . . . . . . . . r r r r v . . f . f f . . . . . . . . . . . . . . . . . . . . . . v . . . . . . .
    . . v v . . . . . . . f r r r . . . v v . . . f . . . . . . . . . . . . . r . r . . . . . . . . . . . . . .
    . . v . . . . f . f f . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . f . . . . . . . .
    . . . . . . . f f f f f . . f . . . . . . f f f . . . . . . . v . . . . r r r . . . . . . . . . . . . . r r
    . . . . . . . . . . f f . f . . . f . f . . . f . . . . . . v . f f . . . . . . . . . . . f f f f . . . r r
    . f . . . . . . . . f f f f . . . f f f f . f f . . . . . . . . f . . f . . . . . . . . f f f f f . . f . .
    . . . . . . . . . . f f . f . . f f . f f f f . . . . . . . . . . . . f f . . . . . . . . . . f f f f . . .
    . . . f f . . . . . f f f f . . f f . f f f f f . . . . . . . . . . . . . . . . . . . . f f . f f . f . . .
    . . . f f . . . . . f . . . . . . . . f f f f f f . . . . . . . . . . f . . . . . f f f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . v v f f f f f f f . . . . . . . . . f f . . . . . f f f f . . . . . . . .
    . . . . . . . . r . . . . . . . . . v f f f f f f f f . . . . . v v . . . . . . . . . . f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . . .
    . . . . . . . . . . . . . . . r . . . . . . . . . f . . . . . . . . . . . . . . . . . . v v . f f . . . . .
    . . . . . . . . . . . . . r r r . . . . . . . . f . r r . . . . . . . . . . . . . . . . . . . . f . . . . .
    . . . . h . . . . . . . . r r . . . . . . . . . . . . . . . . . h . . . . . . . r . . . . . . . . . . . . .
    . f . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . .
    f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . f f f f . . . . . . . . . . . . . r r r v . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . .
    f f . f f . f f . . . . . . . . . . . r r r r . . . . . . . . . . r r f r . . . . . . . . . . . . . . . . .
    f f f f . . . . . . . . . . . . . . . . . f f . . r . . . . . . . . r f f f f f . . . . . f r . . . . . . .
    f r . f . . . . . . . . . . . . . . . . . f f f r r r . . . . . . . . . f f f . . . . f f . f f . . . . . .
    f f f f f . . . . . . . . . . . . . . f f f f f f f f . . . . f . v . . . f f . . . . . f f f f f . . . . .
    . . f . . . . . f f . . . . . . . . . . f . f f f f f f . f f f f . . f f . . . . . . f f f f f f f . f . r
    . . . . . . . . r r f r r . . . . . . . . . f f f f f f f f f f . f f f . . . . . . f f f f f f f f f f . f
    . . v . . . . . r r f r r . . . . . . . . . r f f f f f f . . f f f f f . . . . . . . . f f f f f f f f f f
    . . . . . . . . . . f r r . . . . . . . . . . . . . f f f f . . f f f f f . . . . . . . . r f r f . f . f f
    . . . . . . . . . . . r r . . . . . . . . . . . . . f . . . . . f f f f f . . . . . . . . r r r r . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 3 2 3 2 3 3 3 3 3 3 4 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    2 2 2 3 2 2 2 2 2 3 3 3 3 3 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    2 3 3 3 3 2 2 2 2 3 3 3 3 3 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    2 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 4 4 4 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    3 3 3 4 3 3 3 3 3 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    3 4 4 4 3 3 3 3 3 4 4 4 4 4 3 4 4 4 4 5 4 4 4 4 4 5 5 4 4 4 4 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    3 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 5 5 5 5 5 4 4 3 3 3 4 4 4 3 3 3 4 4 4 3 4 3 3 3 3 4 4 4 4 4 4
    3 4 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4
    3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 4 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 3 4 3 3 3 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 4 4 4 4 4 4 4 5 4 5 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 3 3 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3
    3 3 3 4 4 4 3 3 3 3 3 3 4 3 4 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 2 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    4 4 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 3 3 2 2 2 2 2 2 3 2 3 2
    4 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2
    4 3 3 3 3 3 4 4 4 3 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 4 4 4 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2
    3 3 3 2 3 3 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 2 2 3 3 3 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 2 2 2 2 3 3 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 2 2 2 3 3 3 4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4
    3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 3 3 4
    3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 2 2 2 2 3 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 3 3 3
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 2 2 2 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 2 2 2 3 3 3
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 2 2 2 3 3 3 3 2 2 1 1 1 2 2 2 2 1 1 1 2 2 3 3 3 3 2 2 3 3 3
    2 2 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 2 2 2 1 2 2 2 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 3
    2 3 3 3 3 3 4 4 4 4 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 1 2 2 2 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 3 3 3 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 3 4 3 3 3 3 3 2 2 2 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 1 1 0 0 0 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3
    1 1 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 1 1 0 0 0 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 2 3 3
    1 1 1 1 2 2 3 3 3 3 3 3 4 4 4 4 4 4 3 3 4 4 4 4 3 3 2 2 2 2 2 1 1 0 0 0 1 1 2 2 2 2 2 2 2 3 3 3 3 3 2 2 3 3
    1 1 1 1 1 2 2 2 3 2 3 3 4 4 4 4 4 3 3 3 3 3 4 3 3 3 2 2 2 2 2 1 1 0 0 0 0 1 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 3
    1 1 1 1 1 2 2 2 2 2 2 3 3 4 4 4 4 3 3 3 3 3 4 3 3 2 2 2 2 2 2 1 1 1 0 0 0 1 1 2 2 1 1 1 2 2 2 2 2 2 2 2 2 3
    1 1 1 1 1 2 2 2 2 2 2 2 3 3 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 0 1 1 1 1 1 2 1 1 1 1 2 2 2 2 2 2 2 2 2
    1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 2 2 2 2 2 2 1 1 0 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3
  metres_per_level: 5
  places:
    Ormy: [42, 8]
    Aubesac: [46, 28]
    Rochaines: [22, 46]
    Aubeuil: [34, 26]
    Tournac: [18, 30]
    Marbeuil: [45, 41]
    Aubival: [33, 39]
    Ormival: [36, 19]
    Aubeseuil: [2, 53]
    Montrois: [18, 38]
    Beauranange: [3, 17]
    Rochignoncourt: [3, 30]
    Courany: [30, 33]
    Grenac: [33, 50]
    Montray Farm: [14, 20]
    Rochières Farm: [4, 43]
    Montrac Farm: [32, 43]
    Marby Farm: [11, 4]
    Marbaines Farm: [10, 12]
    Blue's road home: [0, 25]
    Red's road home: [53, 29]
    Couray Hill: [27, 5]
    Brezanac Hill: [25, 19]
    Grenelange Hill: [29, 37]
    Grenanival Hill: [22, 54]
    Ormoncourt Hill: [7, 34]
    Pierroncourt Hill: [40, 28]
    Sauvesois Hill: [21, 42]
    Montrival Wood: [32, 11]
    Grenaines Wood: [6, 19]
    Montrange Wood: [21, 37]
    Marbange Wood: [46, 52]
    Chaumois Wood: [34, 54]
    Tourneseuil Wood: [25, 51]
    Courange Wood: [47, 8]
    Tourneuil Wood: [44, 38]
    Beauraneuil Wood: [20, 14]
    Sauvival Wood: [11, 34]
    Chaumigneuil Wood: [3, 46]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [1, 4], [2, 7], [2, 15], [2, 17], [3, 17], [2, 18], [2, 21], [1, 21], [1, 24],
       [0, 25]]
    - [[0, 45], [1, 45], [2, 48], [2, 53], [8, 50], [10, 51], [12, 50], [19, 53], [19, 56]]
    - [[1, 45], [1, 43], [4, 40], [5, 38], [5, 33], [3, 30], [3, 29], [2, 28], [2, 27], [1, 25],
       [1, 24], [2, 24], [5, 25], [2, 27]]
    - [[2, 6], [7, 8], [15, 4], [21, 1], [23, 1], [24, 1], [32, 5], [40, 9], [40, 13], [41, 13],
       [41, 16], [36, 19], [36, 23], [34, 24], [34, 27], [32, 27], [29, 25], [27, 26], [22, 24],
       [20, 25], [16, 23], [14, 24], [13, 23], [7, 26], [5, 25]]
    - [[11, 24], [17, 27], [18, 30], [18, 38], [18, 40], [20, 41], [20, 45], [18, 46], [18, 53]]
    - [[18, 31], [20, 32], [22, 31], [24, 32], [26, 31], [30, 33], [31, 35], [31, 38], [33, 39],
       [33, 43], [32, 44], [31, 45], [29, 46], [29, 48], [27, 47], [25, 47], [20, 45]]
    - [[24, 0], [24, 1]]
    - [[29, 48], [33, 50]]
    - [[30, 33], [33, 31], [33, 27]]
    - [[33, 39], [37, 41], [39, 40], [43, 42], [45, 41], [48, 43], [49, 44], [52, 46], [52, 52],
       [51, 52], [51, 56]]
    - [[34, 27], [35, 26], [37, 26], [38, 26], [41, 27], [42, 27], [45, 27], [50, 30], [52, 29],
       [53, 29]]
    - [[40, 9], [42, 8], [44, 8], [44, 6], [48, 4], [48, 0]]
    - [[52, 46], [53, 46]]
    - {at: [0, 4], sides: [NW]}
    - {at: [0, 25], sides: [SW]}
    - {at: [0, 45], sides: [NW]}
    - {at: [19, 56], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [48, 0], sides: [N]}
    - {at: [51, 56], sides: [S]}
    - {at: [53, 29], sides: [SE]}
    - {at: [53, 46], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 1], [1, 0], [6, 1], [7, 1], [7, 7]], side: west}
    - {along: [[0, 18], [1, 18], [1, 17], [6, 15], [9, 16]], side: south}
    - {along: [[0, 39], [1, 37], [1, 36], [2, 35], [2, 30]], side: east}
    - {along: [[0, 53], [3, 53], [6, 54], [8, 54], [9, 53]], side: south}
    - {along: [[7, 22], [2, 20]], side: north}
    - along: [[10, 39], [9, 37], [11, 34], [11, 32], [13, 30], [17, 30], [19, 29], [20, 30],
         [17, 26], [16, 26]]
      side: east
    - {along: [[15, 0], [15, 8], [15, 9]], side: west}
    - {along: [[17, 41], [17, 37], [18, 36], [18, 34], [19, 32], [19, 31], [20, 31]], side: east}
    - along: [[23, 46], [29, 49], [30, 49], [34, 51], [34, 46], [33, 44], [33, 37], [32, 36],
         [32, 35], [30, 34], [30, 33], [26, 31], [24, 31], [23, 30], [21, 30]]
      side: east
    - along: [[31, 9], [32, 10], [33, 11], [36, 13], [36, 19], [37, 19], [38, 21], [39, 21],
         [40, 23], [41, 22], [44, 23], [46, 24], [46, 27], [47, 27], [47, 33], [48, 34], [49, 36]]
      side: west
    - {along: [[34, 55], [34, 52]], side: east}
    - {along: [[36, 4], [38, 5], [39, 6], [42, 7], [43, 7], [43, 2], [42, 1], [42, 0]], side: south}
    - {along: [[48, 43], [41, 39], [39, 39], [38, 39], [36, 39], [35, 38]], side: north}
    - {along: [[31, 32], [34, 31], [34, 24], [37, 22]], side: east}
    - {at: [1, 19], sides: [NE]}
    - {at: [8, 22], sides: [S]}
    - {at: [10, 17], sides: [N, NW]}
    - {at: [10, 53], sides: [SW, NW]}
    - {at: [15, 9], sides: [S]}
    - {at: [15, 25], sides: [NE]}
    - {at: [20, 31], sides: [NE]}
    - {at: [22, 46], sides: [S]}
    - {at: [34, 38], sides: [SE, S]}
    - {at: [34, 56], sides: [NE]}
    - {at: [38, 22], sides: [S]}
    - {at: [48, 43], sides: [SE]}
    - {at: [49, 37], sides: [N, NE]}
  bridges:
    - {at: [2, 17], sides: [SE]}
    - {at: [14, 5], sides: [NE]}
    - {at: [18, 30], sides: [S]}
    - {at: [18, 37], sides: [S]}
    - {at: [30, 33], sides: [NE]}
    - {at: [33, 39], sides: [SE]}
    - {at: [34, 27], sides: [NE]}
    - {at: [36, 19], sides: [S]}
    - {at: [46, 28], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Brezeuil Hill, at: [26, 10], points: 520, holder: nobody}
  - {name: Brezanac Hill, at: [25, 19], points: 405, holder: nobody}
  - {name: Courany, at: [30, 33], points: 460, holder: nobody}
  - {name: Grenelange Hill, at: [29, 37], points: 505, holder: nobody}
  - {name: Rochaines, at: [22, 46], points: 515, holder: nobody}
  - {name: Ormival, at: [36, 19], points: 250, holder: defender}
  - {name: Aubois Field, at: [13, 23], points: 320, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1593, draw: 4420, minor_victory: 4551, major_victory: 4647}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Brezeuil Hill matters most.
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
              leadership: 3
              quality: 5
              at: [19, 8]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [19, 11]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [15, 10]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [19, 15]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [20, 18]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 6th Brigade
              leadership: 5
              quality: 3
              at: [15, 16]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [20, 21]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [19, 23]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [15, 20]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 440}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [15, 23]
              units:
                - {type: infantry, count: 4, men: 520}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [12, 9]
              units:
                - {type: cavalry, count: 4, men: 290}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [12, 12]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [9, 8]
              units:
                - {type: cavalry, count: 5, men: 400}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [9, 12]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [19, 26]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [19, 29]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [14, 28]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [19, 32]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 440}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [18, 36]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [15, 34]
              units:
                - {type: infantry, count: 5, men: 640}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [18, 40]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [19, 42]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 23rd Brigade
              leadership: 2
              quality: 3
              at: [15, 40]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 460}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [19, 45]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 5
              quality: 3
              at: [19, 48]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: light_infantry, men: 460}
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [15, 46]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 5
              at: [10, 21]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 390}
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [10, 24]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [7, 22]
              units:
                - {type: infantry, count: 4, men: 590}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [10, 27]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 400}
            - name: 31st Brigade
              leadership: 4
              quality: 5
              at: [10, 30]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 4
              quality: 4
              at: [7, 28]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 11th Division
          leadership: 4
          arrives: 4
          at: [19, 56]
          brigades:
            - name: 33rd Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: heavy_cavalry, count: 5, men: 390}
            - name: 34th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 35th Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 36th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Brezeuil Hill matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 4
              at: [33, 48]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [34, 45]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [38, 47]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 4
              at: [35, 42]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [36, 39]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [39, 40]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 2
              quality: 5
              at: [36, 36]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [34, 32]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [39, 34]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 500}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [41, 47]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [42, 44]
              units:
                - {type: cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [44, 48]
              units:
                - {type: cavalry, count: 2, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [45, 44]
              units:
                - {type: heavy_cavalry, count: 2, men: 340}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [33, 29]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 510}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [33, 26]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [37, 28]
              units:
                - {type: infantry, count: 5, men: 580}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [34, 23]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 5
              quality: 5
              at: [34, 20]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 470}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [38, 24]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 5
              quality: 6
              at: [38, 21]
              units:
                - {type: infantry, count: 3, men: 610}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [34, 17]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 2
              at: [36, 15]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 490}
            - name: 23rd Brigade
              leadership: 3
              quality: 6
              at: [38, 18]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 430}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [39, 14]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [35, 11]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 430}
            - name: 26th Brigade
              leadership: 4
              quality: 6
              at: [32, 8]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [37, 9]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 390}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 5
              at: [43, 35]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 2
              quality: 4
              at: [44, 32]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [46, 35]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [43, 28]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 3
              at: [43, 25]
              units:
                - {type: infantry, count: 3, men: 460}
                - {type: light_infantry, men: 460}
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [46, 29]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 5
              quality: 5
              at: [46, 25]
              units:
                - {type: infantry, count: 3, men: 530}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 35th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [43, 22]
              units:
                - {type: heavy_cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 36th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [43, 19]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 37th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [46, 22]
              units:
                - {type: cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
