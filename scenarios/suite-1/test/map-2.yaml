# Made by strada new, with seed 17001. Edit freely, then run strada check.
# In 52 trial games between scripted commanders, the attacker won 47 and the defender 5.
format: 2
name: Encounter at Albanedo Hill
description: >-
  An invented battle: Blue's 60,840 men and 106 guns against Red's 59,000 men and 96 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f f . r . . . . . f f f . . . . . . . . . . . . . . . . . . f f f . . . . r r r . f . . . . . . . . . . . . . . . . . . . .
    f f r r . . . . . f f f . . . . . . . . . . . . . f f . . . . f f . . . . . r . f f f f . . . . . . . f . . . . . . . . . .
    f . . . . . . . . . f f f . . . . . . . . . . . . f . . . f f . . . . . . . . f f f f f f f . . . . f f f . . . . . . . . .
    . . . . . . . . . . . . f . . . . f . . . . . . . . . f f f f . . . . . . . f f f f f f f f . . . f f . . . . . . f f f f .
    . . . . . v . . . . . . f . . . f f f . . . . . . . . f f . . . . . . . . . f f f f f f f f . f f f . . . . . . f f f f f .
    . . . . . . . . . . . . . . . . f f . . . . . . . . . f f . . . . . . . . . f . f f f f f f . . f f . . . . . . f f f f . .
    . . . . . . . . . . . . . . . . . r r r . . . . . . v v . . . . . . . . . . . . . . f f f f f . f . . . . r . . f f f f . .
    . . . . . . . . . . . . . . . . . r r r . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . f f . .
    . . . . . . . . . . . . . . . . . r r . . . . f . . v . . . . . . . . . . . . . . . . . . . . v . . . . . r . . . . . . . .
    . f f f f f . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . r r . . . . . . . .
    . f f f f . . . . f f f f . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . .
    . . . . f . . . f f f f . . v . . . . . . . . . h f f f . . . . . . . . . . . . . . . . . . . . . . . f f f . . . f . . r r
    . . . . . . . f f f f f . . v v . . . . . . . f f f f f . . . . f f f f f . . . . . . . . . . . . . . . f . . . f f . . . r
    . . . . . . . . f f f f . . v . . . f f . . . f f f f f f . . . f f f . . . . . . . . . . . . . f . . . . . . . f f f . . .
    . . . . . . . . . . f f . . . . . . . . . . . . f f f f f . . . f f f . . . . . . . . . . . . . . . . . . . . . f f f . . .
    . . . . . v . . . . f f . . . . . . . . . . . . f f f f f . . . . f f f . . . . . . . f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f . . . . . . . . . . . . f f f . . . . . . f f f . . . . . f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f f f . . . . . . f . . . f . . . . . . . . . f f . . . . f f f f . . . . . . . f . . . . . . h . . .
    . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . f . . . . f f f f f . . . . . f f . . . . . . . . . . .
    . . . . . . . . . . . . f f r r . . . . . . . . . . . v . . . . . . . . . . . f f f f f f f . . . f f . . . . . . f f f . .
    . . . . . . . . . . . . . . r . . . . . . . . . . . v f f . . . . . . . . f f f f f f f f f . f . f f f . . . . . f f f . .
    . r . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f f f f f f f f f f f . . f f . . . . f f f f . .
    r r r . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . v . . f . f . f f f . f . . . . . . . . f f f f f f .
    r r r f . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . v v . . . . . . f . . . . . . . . . f f f f f f f f f
    . f f f f . . . . . . . . . . . . . . . . . f f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f
    . f f f f f . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . .
    f f f f f f . f . f f . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f f f f f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . .
    . . . . f f f f f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f . . . . . . . . . . . . . f f . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . v . . . . . . . . . . . . . . . . . f f f . . f f . . . . . . . . f . . . . . . . . . . . . . r . . . f . . r . . . . .
    . . . . . f . . . . . . . . . . . . . . f f f f . . f . . . . . . . . f . . . . . . . . . f . . r r r f f f . . . . . . . .
    . r . r . f . f f f . . . f . . . . . . f f f f r r . . . . . . . . . . . . v v . . . . f f . . . f f f f f f . . . . . . .
    r r r r . f f f f . . . . f . . . . . f f f f f r r . . . f . f . . . . . . . . . . . f f f f . f f f f f f f f . . . . . .
    r r r . . f f f . . . . f f f v v v . f f f f f . r . f f f f f . . . . . . . . . . . . f . f . f f f f f f f f . . . f . .
    r . . . . . f f f f . . . . . . v . . f f f f . r r . f f f f . . . . . . f f f . . . . . . . . . . f f f . f f . . f f f f
    . . . . . . . v f f . . . . . . . . . . f . . . r r r . f f f . . . . . r f f f f . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . f . . . . . . . . . . . . . . . r r r r f f f . . . . . f f f f f . . . . . . . . . . . . . . f f f f f f f
    . . . . . f . . . . . . . . . . r . . . . . . . r r r r . . . . . . . . r . f f f . . . f . . . . . . . . . . f f . f f f .
    . . . . . f . . . . . . . f f h . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . f f . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . f
  # The level of each hex.
  elevation: |
    1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2
    1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    1 2 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 2 1 2 2
    3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1
    3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1
    3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 1 1 1 1 1 1 1 1
    3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 1 1 1 1 1 1 1
    3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 3 3 3 2 2 2 2 1 1 1 1 1 1
    3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 2 1 2
    3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2
    3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3
    2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 4 3 4
    2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4
    2 1 2 1 1 2 1 1 1 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4
    1 2 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 3 3 3 3 3 3 4 4 4 4 5
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 2 2 2 1 2 1 2 1 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 5
    2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 1 2 1 2 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 1 1 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 3 2 3 3 3 3 3 3 3 3 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3
    3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3
    3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4
    2 2 2 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2 2 2 2 3 3 3 3 4 4
    2 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 1 2 1 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4
    1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4
    1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 4 4 4 4 5
    1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 1 1 1 0 0 0 1 1 1 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5
    1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 0 0 0 0 0 1 1 1 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 5 4 5 5 5 5 5
    1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 5 5 5 5
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 0 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 5 5 5 6 6 6 5 5 5 5 4
    3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 2 2 2 2 1 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 6 5 5 5 5 4
    3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 2 2 2 2 0 0 1 1 1 1 2 1 2 2 2 2 3 2 3 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 0 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 4 3 4 3 3 3 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 3
  metres_per_level: 5
  places:
    Pedruela: [26, 20]
    Riverejo: [14, 12]
    Valduela: [26, 7]
    Valdal: [39, 32]
    Carrejo: [51, 27]
    Torral: [2, 30]
    Espedo: [5, 15]
    Rivilluela: [5, 4]
    Fontarada: [16, 35]
    Salada: [47, 8]
    Albada: [35, 23]
    Barillares: [7, 36]
    Fontedo Farm: [15, 39]
    Carrillo Farm: [31, 39]
    Zarzillo Farm: [24, 11]
    Albanillo Farm: [58, 17]
    Blue's road home: [34, 0]
    Red's road home: [35, 41]
    Valdada Hill: [54, 37]
    Espillares Hill: [10, 38]
    Caldillillo Hill: [17, 25]
    Olmarona Hill: [27, 40]
    Olmosa Hill: [33, 33]
    Zarzuela Hill: [47, 17]
    Torrillo Wood: [41, 3]
    Calderona Wood: [26, 14]
    Fontarejo Wood: [41, 19]
    Montanosa Wood: [51, 33]
    Espillillo Wood: [58, 22]
    Valderal Wood: [21, 33]
    Naverona Wood: [58, 5]
    Torrada Wood: [3, 25]
    Carrarillo Wood: [10, 12]
  # Each road is a list of waypoints.
  roads:
    - [[0, 27], [2, 28], [2, 30], [4, 31], [4, 35], [7, 36], [8, 38], [10, 37], [13, 38], [13, 41]]
    - [[2, 28], [6, 26], [6, 18], [5, 16], [5, 12], [0, 10], [2, 8], [4, 7], [4, 6], [5, 4], [9, 6],
       [10, 8], [11, 8], [5, 11], [5, 12]]
    - [[5, 4], [7, 2], [10, 1], [10, 0]]
    - [[11, 8], [14, 10], [14, 12]]
    - [[13, 38], [16, 37], [16, 36], [24, 40], [26, 40], [27, 39], [29, 39], [32, 38], [35, 39],
       [35, 41]]
    - [[14, 11], [19, 8], [21, 9], [22, 9], [22, 14], [23, 14], [23, 17], [24, 18], [18, 21],
       [18, 29], [17, 29], [17, 34], [16, 35], [16, 36]]
    - [[22, 9], [30, 5], [34, 3], [36, 4], [36, 7], [38, 8], [38, 16], [38, 18], [36, 19], [36, 24],
       [35, 23], [33, 24], [32, 24], [30, 24], [26, 22], [26, 19], [24, 18]]
    - [[34, 0], [34, 3]]
    - [[36, 24], [37, 25], [38, 26], [38, 34], [35, 35], [35, 39], [37, 38], [39, 39], [42, 38],
       [47, 40], [47, 41]]
    - [[38, 8], [41, 9], [44, 8], [46, 9], [48, 8], [48, 7], [50, 6], [50, 5], [52, 3], [56, 1],
       [60, 3], [61, 4]]
    - [[38, 32], [40, 32], [43, 30], [45, 30], [51, 27], [53, 28], [55, 27], [61, 30]]
    - [[56, 0], [56, 1]]
    - {at: [0, 10], sides: [SW]}
    - {at: [0, 27], sides: [NW]}
    - {at: [10, 0], sides: [N]}
    - {at: [13, 41], sides: [S]}
    - {at: [34, 0], sides: [N]}
    - {at: [35, 41], sides: [S]}
    - {at: [47, 41], sides: [S]}
    - {at: [56, 0], sides: [N]}
    - {at: [61, 4], sides: [SE]}
    - {at: [61, 30], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 31], [5, 28], [7, 28]], side: south}
    - {along: [[14, 13], [9, 15], [8, 15], [5, 15], [2, 17], [1, 16], [0, 17]], side: north}
    - along: [[19, 40], [19, 39], [21, 38], [21, 37], [23, 36], [23, 35], [24, 34], [24, 26],
         [24, 21], [26, 20], [26, 12], [26, 6], [27, 5], [26, 4], [26, 3]]
      side: east
    - along: [[37, 36], [37, 35], [40, 31], [40, 28], [44, 26], [44, 25], [42, 24], [42, 23],
         [35, 19], [30, 20], [28, 20]]
      side: east
    - {along: [[53, 27], [49, 27], [45, 25]], side: north}
    - {along: [[57, 6], [59, 7], [60, 7], [61, 7]], side: south}
    - {at: [8, 28], sides: [S]}
    - {at: [14, 13], sides: [NE]}
    - {at: [27, 19], sides: [SE, S]}
    - {at: [54, 27], sides: [S, SW]}
  bridges:
    - {at: [5, 14], sides: [S]}
    - {at: [21, 38], sides: [SE]}
    - {at: [26, 20], sides: [S]}
    - {at: [36, 19], sides: [S]}
    - {at: [40, 32], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Caldillillo Hill, at: [17, 25], points: 300, holder: nobody}
  - {name: Pedruela, at: [26, 20], points: 320, holder: nobody}
  - {name: Albada, at: [35, 23], points: 300, holder: nobody}
  - {name: Albanedo Hill, at: [48, 21], points: 440, holder: nobody}
  - {name: Valdal, at: [39, 32], points: 340, holder: defender}
  - {name: Caldanada, at: [14, 11], points: 375, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: 2166, draw: 3143, minor_victory: 3183, major_victory: 3267}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Albanedo Hill matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [51, 14]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [47, 14]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 380}
            - name: 3rd Brigade
              leadership: 2
              quality: 5
              at: [49, 10]
              units:
                - {type: infantry, count: 5, men: 700}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [44, 15]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [40, 14]
              units:
                - {type: infantry, count: 4, men: 470}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [43, 11]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 3
              at: [40, 10]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 400}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [36, 13]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [31, 13]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 10th Brigade
              leadership: 5
              quality: 4
              at: [34, 9]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 480}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [51, 7]
              units:
                - {type: heavy_cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [47, 7]
              units:
                - {type: cavalry, count: 4, men: 290}
            - name: 13th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [50, 5]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 6
              at: [29, 13]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 5
              quality: 4
              at: [23, 14]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 16th Brigade
              leadership: 2
              quality: 4
              at: [27, 9]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 2
              at: [20, 15]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [17, 16]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [19, 11]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 6
              at: [14, 16]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 430}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [9, 14]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [14, 12]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 560}
            - name: 23rd Brigade
              leadership: 5
              quality: 4
              at: [9, 9]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 6
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 2
              quality: 2
              at: [40, 6]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 470}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [36, 4]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [37, 2]
              units:
                - {type: infantry, count: 3, men: 520}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [32, 4]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [28, 6]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 5
              at: [29, 1]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: light_infantry, men: 460}
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [24, 5]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 4
              at: [21, 5]
              units:
                - {type: cavalry, count: 3, men: 370}
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 4
              at: [22, 3]
              units:
                - {type: heavy_cavalry, count: 3, men: 340}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Albanedo Hill matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [10, 28]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [14, 29]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 3rd Brigade
              leadership: 2
              quality: 3
              at: [12, 32]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [17, 29]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 5
              at: [21, 27]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: light_infantry, men: 380}
            - name: 6th Brigade
              leadership: 3
              quality: 2
              at: [19, 32]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [26, 27]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 480}
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [29, 26]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [27, 30]
              units:
                - {type: infantry, count: 5, men: 540}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 2
              quality: 3
              at: [32, 26]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [36, 26]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 12th Brigade
              leadership: 2
              quality: 3
              at: [34, 30]
              units:
                - {type: infantry, count: 4, men: 430}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [40, 27]
              units:
                - {type: infantry, count: 5, men: 440}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [44, 28]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [42, 32]
              units:
                - {type: infantry, count: 5, men: 610}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 5
              quality: 5
              at: [47, 27]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [51, 27]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 360}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [49, 31]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 3
              at: [20, 37]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 370}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [24, 36]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [20, 40]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 350}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [23, 38]
              units:
                - {type: infantry, count: 5, men: 560}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 5
              quality: 3
              at: [27, 36]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [32, 35]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [30, 38]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [35, 35]
              units:
                - {type: cavalry, count: 5, men: 320}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [39, 34]
              units:
                - {type: cavalry, count: 5, men: 390}
            - name: 28th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [37, 38]
              units:
                - {type: heavy_cavalry, count: 5, men: 350}
