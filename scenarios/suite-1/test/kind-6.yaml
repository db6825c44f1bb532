# Made by strada new, with seed 17019. Edit freely, then run strada check.
# In 52 trial games between scripted commanders, the attacker won 25 and the defender 21.
format: 2
name: Defile near Esparedo Redoubt
description: >-
  An invented battle: Blue's 68,300 men and 114 guns against Red's 60,490 men and 106 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . f f f f f f . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f f f . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f . . f f f f f m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . m m . . . . . . . . . f f f f . . . . . . . . . . f f f . f . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . . . v . . . . . . . . . . f . . . . f . f f . . . . f f f f f f f . f . . . . . . . . . . . . . . . . .
    . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f . . f f f f f f f f . . . . . . . . . . . . . . . . .
    . . . . f f f . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . v v v f f f f f . . . . v v . . . . . . . . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . f . . . f f . . . . v v . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . m . . f f f . . . . . . .
    . . . . . . . . . . . . . . . . . . m . . . . . . . . m m m . . . . . . . . . . . . . . f f f . . . . . . f f . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . v . . m m m . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . .
    f f f f f f f f . . . . . . . . . . . . . . . . v . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . m . . .
    f f f f f f f f . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . .
    f f f f f f f f f f f f . f v v . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f f f . f f f f m f . . . . . . . . . . . . . . . . . . . . . . . . . . . e . r . . . . . . . . . . . . . . . f .
    . . . r f r f f f . . f f f m f f f . . . f . . . . . . . . . f f f f f f f . . . r . r r r . r . . . m . . . . . . . f f f f
    . r r x r x f x r r r f f . m f . . f f f . f f . r e f f f . f f f f f f f f f r r r x r . . . e r m . . f . f f f f f f f f
    . x x x x x x x x x x . . . . r r r . . f e . . f f . f f f f . f f f f f r f r r x x x x . . r . r . . . f f r f f f f f f f
    x x x x x x x x x x x x . . . x x x r r . . . . . f f r f f f f . . f r r x r r x x x x x x x r r r . . . f r x f x r r f f f
    x x x x x x x x x x x x . . . x x x x x . . . . . r x x r f . . . f f x x x r x x x x x x x x x x r . . . r r x x x x x r r f
    x x x x x x x x x x x r v . . r x x x x r . . . v x x x x . . . . f f x x x x x x x x x x x x x x . . . . r x x x x x x x x x
    x r x x x x x r x f . . v . . . x x x r r . . . v x x x x . . . . r x x x x x x x x x r x . . r r . . . v r x x x x x x x x x
    x r x r x f x f r f f f . . . f . . x r r . . . r r x x . h . . . . x x x x x x x r x r . . . . . f f . . r r r x x x x x x x
    r . r f r f f f f f f f f f . f f f f f f . . . r r r r r . . . . . r r r . x . r . r r r . . . f f f . . . . r f r x x x x x
    . . . . . . . . f . f f f f f f f f f f f . . f . . r r . . . . . . . . . . . . . . . . . . . . f f f . . . . . r r r r x x x
    . . . . . . . . . . . . . h f f f . f f f . . . f . r . . . . . . . . . . . . . . . . . . . . . f f f . . . . . r r r . r r r
    . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . f . . . . . . . m . . . . . f f . . f . f . . r . . . .
    . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . f f . . f f f . . . . . . . . f . . f f f . . . . . . .
    . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . f f f f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . v v v . . . . . . . . . . f . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . .
    f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f m m . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . f f f m m . . f . f . . .
    f f f f . . . . . . . . . . . . f f . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . m m f f f f . f . . . .
    f . f f . . . . . . . . . . . . f f . . . . f . . . f . . . . . . . . . . . . . . . . . . . . . . m m f f f f f . . . . . . .
    . . . . . . . . . . . . . . . f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . f . f f . . . . . . .
    . . . . . h . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . f . . . f . . . . . .
    . . . . . . . . . . . . . . f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f f f f f f f f . . . . . . . . . m . m . m m . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f f f f f f . . . . . . . m m m m m m m . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . f . . . f . f . f . . . . . . . m . m . m f . . . f f f . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 2 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5
    5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 2 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5
    5 5 5 5 4 4 4 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4
    5 5 5 5 4 4 4 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4
    5 5 5 5 5 4 4 4 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 3 3 3 2 3 2 3 3 3 3 3 3 4 4 4
    5 5 5 5 5 5 4 4 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4
    5 5 5 5 5 5 4 4 4 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 3 3 4
    5 5 5 5 5 5 4 4 4 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 2 2 3 3 3 3 3
    5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3
    5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3
    5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3
    6 5 5 5 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3
    5 5 5 5 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 2 2 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3
    5 5 5 4 4 4 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 2 2 2 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 1 1 2 2 2
    5 5 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 1 1 2
    4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 2 2 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 1
    4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3
    4 4 4 4 3 4 3 4 3 4 3 3 3 2 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 2 2 2 2 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3
    4 5 4 5 4 4 3 4 4 4 4 3 3 3 2 3 3 4 4 4 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 3 4 4 5 4 5 3 3 3 2 2 1 1 1 1 1 2 3 3 3 3 3 3 4 3
    5 6 5 5 4 5 4 5 4 5 4 3 3 3 2 3 4 5 4 4 4 4 3 3 3 4 4 5 4 4 3 3 3 3 3 4 4 6 4 5 5 6 5 6 4 4 4 3 2 1 1 1 2 2 2 4 3 4 3 4 4 4 4
    6 6 5 6 5 6 5 5 5 5 4 3 3 3 2 3 4 5 5 5 4 3 3 4 3 5 5 5 5 4 3 3 3 3 4 5 5 7 6 7 6 7 6 7 6 5 5 4 3 2 2 2 2 2 3 4 4 5 4 5 5 5 5
    6 6 6 6 6 5 5 5 5 5 4 3 3 3 2 3 5 6 5 5 3 4 4 4 4 5 6 6 5 4 4 4 3 3 4 5 6 7 7 7 7 7 7 7 6 6 6 5 4 2 2 2 2 2 3 5 5 6 5 6 6 7 7
    6 5 6 5 6 5 5 5 5 4 4 2 3 3 2 3 5 6 6 5 3 4 4 4 4 6 7 7 6 4 4 4 3 3 4 6 7 7 7 7 7 6 7 6 7 6 6 5 4 2 2 2 2 3 4 5 6 7 7 7 7 8 8
    5 4 5 4 5 4 5 4 5 3 3 2 2 2 2 3 4 5 6 5 3 4 4 4 4 6 7 7 6 5 4 4 4 3 4 6 6 6 7 7 6 5 6 5 6 6 6 5 4 3 2 3 2 3 4 5 6 7 7 8 8 9 9
    4 3 4 3 4 3 4 3 4 3 2 2 2 2 2 2 4 5 5 4 3 4 4 4 4 5 6 7 6 5 4 4 4 3 4 5 6 5 6 5 5 4 5 4 5 5 5 4 4 3 2 3 3 3 4 5 6 7 8 8 8 9 9
    3 3 3 3 4 3 3 3 3 2 2 2 2 2 2 2 3 4 5 4 3 4 4 4 4 5 6 6 5 5 4 4 4 3 4 4 5 4 5 4 4 3 4 3 4 4 4 4 3 3 2 3 3 3 4 4 6 6 7 8 8 8 8
    3 2 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 4 4 4 3 4 4 4 4 4 5 5 5 4 4 4 4 3 4 4 4 3 4 3 3 3 3 3 3 4 4 4 3 3 2 2 3 3 4 4 5 5 7 7 7 7 7
    2 2 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 4 4 5 6 6 6 6 6
    2 2 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 4 4 5 5 5 5 5
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 5 5 5
    3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 4 4 4
    4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 4
    4 4 4 4 4 4 4 4 4 4 4 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3
    4 5 5 5 5 5 5 4 4 4 4 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3
    4 4 5 5 5 5 5 4 4 4 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 3 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 2 1 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 2 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 0 0 0 1 1 1 0 1 1 1 1 1 1 2 2 2 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 1 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 3 3 3 3
  metres_per_level: 5
  places:
    Calderosa: [12, 22]
    Valdejo: [52, 23]
    Rival: [24, 23]
    Fontarona: [14, 15]
    Lucosa: [36, 15]
    Valdanedo: [24, 13]
    Carruela: [40, 8]
    Salanal: [13, 6]
    Zarzillillo: [52, 9]
    Lucillares: [11, 29]
    Montarejo: [44, 31]
    Caldosa Farm: [5, 40]
    Torrejo Farm: [13, 27]
    Zarzosa Farm: [29, 24]
    Pedranares Farm: [53, 3]
    Blue's road home: [37, 44]
    Red's road home: [32, 0]
    Torrillada Pass: [31, 22]
    Rivares Pass: [22, 23]
    Montejo Pass: [13, 20]
    Pedranona Pass: [51, 21]
    Esparedo Redoubt: [26, 18]
    Espaneda Redoubt: [21, 19]
    Fontal Redoubt: [48, 18]
    Navuela Redoubt: [43, 16]
    Fontares Hill: [46, 23]
    Lucal Hill: [17, 19]
    Rivejo Hill: [26, 34]
    Montuela Hill: [6, 34]
    Fontada Hill: [55, 19]
    Pedrillosa Hill: [42, 3]
    Torrares Hill: [15, 37]
    Espejo Wood: [19, 41]
    Torrillo Wood: [23, 2]
    Albereda Wood: [5, 14]
    Olmillo Wood: [60, 18]
    Valduela Wood: [33, 18]
    Montarares Wood: [43, 7]
    Rivarares Wood: [19, 26]
    Lucillona Wood: [1, 36]
    Calduela Wood: [49, 26]
    Pedrejo Wood: [54, 38]
  # Each road is a list of waypoints.
  roads:
    - [[0, 17], [2, 17], [10, 13], [16, 16], [16, 19], [12, 21], [12, 24], [11, 24], [11, 30],
       [7, 32], [7, 37], [0, 41]]
    - [[10, 0], [11, 1], [14, 3], [14, 6], [13, 6], [15, 7], [15, 14], [14, 15]]
    - [[11, 30], [12, 32], [17, 34], [17, 36], [18, 37], [19, 38], [24, 41], [24, 43], [19, 43],
       [19, 44]]
    - [[16, 16], [19, 14], [21, 14], [24, 13], [29, 15], [30, 15], [30, 19], [32, 20], [32, 23],
       [31, 22]]
    - [[16, 19], [17, 18], [21, 20], [21, 22], [23, 23], [23, 25], [25, 26], [26, 28], [28, 28],
       [32, 26], [32, 29], [33, 29], [33, 34], [35, 35], [36, 37], [37, 37], [36, 39], [34, 40],
       [30, 38], [27, 39], [27, 42], [25, 43], [24, 43]]
    - [[23, 23], [24, 23]]
    - [[25, 43], [25, 44]]
    - [[30, 14], [30, 15]]
    - [[30, 14], [31, 13], [34, 15], [35, 14], [37, 14], [37, 12], [40, 11], [40, 5], [32, 1],
       [31, 1], [31, 7], [30, 8], [30, 14]]
    - [[32, 0], [32, 1]]
    - [[32, 23], [32, 26]]
    - [[35, 35], [43, 31], [44, 30], [44, 26], [51, 22], [52, 23], [52, 26], [60, 30], [61, 31],
       [62, 32]]
    - [[37, 38], [40, 40], [40, 43], [37, 44]]
    - [[40, 5], [41, 4], [43, 4], [47, 2], [48, 4], [49, 4], [49, 7], [52, 9], [52, 11], [51, 11],
       [51, 16], [52, 17], [52, 21], [51, 21], [52, 22], [52, 23]]
    - [[47, 0], [47, 2]]
    - [[52, 9], [55, 7], [57, 8], [58, 8], [60, 8], [62, 7]]
    - {at: [0, 17], sides: [NW]}
    - {at: [0, 41], sides: [SW]}
    - {at: [10, 0], sides: [N]}
    - {at: [19, 44], sides: [S]}
    - {at: [25, 44], sides: [S]}
    - {at: [32, 0], sides: [N]}
    - {at: [37, 44], sides: [SW]}
    - {at: [47, 0], sides: [N]}
    - {at: [62, 7], sides: [NE]}
    - {at: [62, 32], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[5, 15], [10, 13], [13, 14], [13, 13], [14, 12], [14, 8], [12, 7], [12, 6], [9, 2],
         [7, 2], [6, 2]]
      side: east
    - {along: [[11, 29], [11, 24], [13, 23], [13, 15]], side: east}
    - along: [[22, 26], [20, 25], [20, 21], [22, 18], [22, 17], [23, 15], [23, 14], [18, 12],
         [16, 13]]
      side: east
    - along: [[27, 0], [28, 3], [28, 9], [29, 9], [31, 12], [34, 14], [35, 13], [38, 15]]
      side: west
    - along: [[30, 40], [31, 40], [32, 42], [34, 43], [35, 42], [37, 42], [39, 41], [45, 41],
         [47, 40], [47, 37], [45, 36], [45, 35], [43, 34], [43, 31], [42, 30], [42, 29], [41, 28],
         [37, 28]]
      side: east
    - {along: [[36, 5], [44, 9], [48, 11], [53, 8], [54, 9], [55, 10], [62, 14]], side: south}
    - {along: [[51, 18], [49, 17], [49, 16], [47, 13], [47, 12]], side: east}
    - {along: [[24, 13], [28, 11]], side: south}
    - {along: [[49, 37], [53, 35], [53, 32], [52, 31], [52, 30], [51, 28], [51, 27]], side: east}
    - {at: [4, 16], sides: [SE]}
    - {at: [11, 30], sides: [NE]}
    - {at: [15, 12], sides: [S]}
    - {at: [23, 13], sides: [SE]}
    - {at: [29, 39], sides: [NE, SE]}
    - {at: [33, 43], sides: [SW, NW]}
    - {at: [35, 4], sides: [NE, SE]}
    - {at: [47, 11], sides: [SE]}
    - {at: [48, 39], sides: [NE, SE, S]}
    - {at: [49, 38], sides: [NW]}
  bridges:
    - {at: [13, 14], sides: [SE]}
    - {at: [13, 20], sides: [NE]}
    - {at: [15, 12], sides: [S]}
    - {at: [22, 14], sides: [NE]}
    - {at: [36, 15], sides: [NE]}
    - {at: [40, 7], sides: [S]}
    - {at: [40, 42], sides: [S]}
    - {at: [43, 31], sides: [NE]}
    - {at: [52, 9], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Esparedo Redoubt, at: [26, 18], points: 450, holder: defender}
  - {name: Espaneda Redoubt, at: [21, 19], points: 390, holder: defender}
  - {name: Fontarona, at: [14, 15], points: 400, holder: defender}
  - {name: Fontal Redoubt, at: [48, 18], points: 325, holder: defender}
  - {name: Salanal, at: [13, 6], points: 405, holder: defender}
  - {name: Carruela, at: [40, 8], points: 415, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -387, draw: 927, minor_victory: 3563, major_victory: 3735}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force a way through, and push on beyond it. Esparedo Redoubt matters most.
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
              at: [10, 27]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [14, 28]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [12, 31]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [18, 29]
              units:
                - {type: infantry, count: 4, men: 460}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [22, 30]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 520}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [18, 33]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [22, 34]
              units:
                - {type: infantry, count: 5, men: 530}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 2
              quality: 4
              at: [25, 29]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 2
              at: [29, 29]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [25, 33]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [29, 33]
              units:
                - {type: infantry, count: 5, men: 530}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [10, 34]
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [14, 34]
              units:
                - {type: heavy_cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [12, 36]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [33, 29]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 16th Brigade
              leadership: 3
              quality: 6
              at: [37, 28]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [35, 33]
              units:
                - {type: infantry, count: 5, men: 500}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 5
              quality: 3
              at: [40, 28]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 2
              at: [45, 28]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [42, 32]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [48, 28]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [52, 28]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [50, 32]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 500}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [22, 39]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 25th Brigade
              leadership: 3
              quality: 5
              at: [25, 38]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [24, 41]
              units:
                - {type: infantry, count: 4, men: 510}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [29, 38]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 5
              at: [33, 38]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: light_infantry, men: 390}
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [30, 41]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [34, 41]
              units:
                - {type: infantry, count: 4, men: 510}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 4
              at: [37, 37]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 4
              quality: 5
              at: [41, 36]
              units:
                - {type: cavalry, count: 5, men: 350}
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 3
              at: [39, 39]
              units:
                - {type: cavalry, count: 3, men: 320}

defender:
  name: Red
  briefing: Keep the enemy in the defiles. Esparedo Redoubt matters most.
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
              leadership: 5
              quality: 2
              at: [52, 17]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [48, 17]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 550}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [50, 13]
              units:
                - {type: infantry, count: 5, men: 620}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 5
              at: [43, 16]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [40, 17]
              units:
                - {type: infantry, count: 5, men: 670}
            - name: 6th Brigade
              leadership: 5
              quality: 5
              at: [42, 13]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 2
              at: [37, 16]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 510}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [33, 18]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 2
              at: [35, 14]
              units:
                - {type: infantry, count: 5, men: 530}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [52, 10]
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [48, 10]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [50, 8]
              units:
                - {type: cavalry, count: 4, men: 410}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [26, 18]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 3
              at: [26, 17]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [27, 14]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 3
              at: [21, 18]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [18, 17]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [20, 14]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 5
              at: [14, 15]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 560}
            - name: 20th Brigade
              leadership: 6
              quality: 4
              at: [9, 16]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [12, 12]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 390}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 3
              at: [40, 8]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 2
              quality: 3
              at: [36, 9]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 24th Brigade
              leadership: 6
              quality: 4
              at: [36, 6]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [32, 10]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 26th Brigade
              leadership: 4
              quality: 6
              at: [28, 9]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [31, 7]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 520}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [24, 10]
              units:
                - {type: heavy_cavalry, count: 3, men: 290}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [21, 9]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [23, 7]
              units:
                - {type: heavy_cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
