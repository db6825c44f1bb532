# Made by strada new, with seed 16032. Edit freely, then run strada check.
# In 63 trial games between scripted commanders, the attacker won 25 and the defender 25.
format: 2
name: Assault on Fontières Redoubt
description: >-
  An invented battle: Blue's 67,460 men and 112 guns against Red's 49,230 men and 94 guns.
ruleset: napoleonic
start: "10:00"
# Each turn is 15 minutes.
turns: 35

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . f . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f r . . . . . . . .
    . . . f f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . r f . . . . . . . . . . . .
    . . . . f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . r f . . . . . . . . . f f f
    . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f f f
    . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f .
    r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    r r . r . . . . . f f . . . h . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . f .
    . . r r r r . r . f f f . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . .
    . . . r r r r r r r f . . . . . . f . . v v . . . . . . . . . . . . r r r f . . . . . . . . . .
    . . . . r . r . r . . v . . . . . f f . . v . . . . . . . . . . . . r r r f f . . . . . . . . .
    . . . . . . . . . . v v . f . . . . . . . . . . . . . . . . . v v v r f r f f . . . . . . . . .
    . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . f . .
    . . . . . . . . . . . f f f . . . . . . . . . . . . h . e . . . . . f f f f f . . . . . . f f .
    . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . f f f . f . . r . . . . . .
    . . . v . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . r r r . . f . .
    . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . f f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f
    . r . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f f . f f
    f r . . . . . . . . . . . . . f f . . f f f . . . . . . . . . f . . . . . . . . . f . r . . . .
    f . . . . . . . . v . . . r f f f . . f f f . . . . . v v f . f . . . . . . . . f f r r r r . .
    . f . . . . . . . v . . . r r . . . . . f . . . . . f f f f . . . . . . . . . . f v v r r r r f
    f . . . . . . . . . . . . . . . . . . . f . . . . f f f f f f . . . . . . . . . . . v . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . f f . . . . . . . . . f f .
    . . . . . . . f . . . h . . . . . . . . . . . . . . f f . . . . . . f . . . . . . . . . . . f .
    . f . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . f f . . . . . . v v . . . . . . . . . . . . . . . . . . . . . r . . . . . . . .
    f f . . . . . . f f f . . . . . . v v . . . . . . h . . . . f . . . . r r r r r f f . . . . . .
    . . . . . . . f . . m m . . . . . . . f f f . . . . . e . . f . . . . . r r r f f f f f . . . .
    . . . r . . . f f v m . . . . . . f f f f f . . . . . . . . . . . . . . . f . f f f f . . . . .
    f . . r r . . . . . . . . . . . . . f f f f . . . . . . . . . . . h . . . . . . f . . . . . . .
    . . . . . . . . . . . . . f f f . . . . f . . . . . . . . . . . . . . . f f . . . . . . . . . .
    . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . . . . e . . . . . . . f f f . . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . f f f . . . . . . . . . f f f . . . . . . . . . . . . f f f f . . . . . . . .
    f . . . . . . f f f f f f . . . . . . . f f f f f f . . . . . . . . . . f f f f . . . . . . . .
    f . . . . . f f f f f . . r r . . . . . f f f f f f . . . . . . . . . . f f f . . . . r . . . .
    f . . . . . f f f . . . . . . . . . . . . . f f f . . . . e . . . . . . . . . r . . r r . . . .
    . . . . . . f f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . r r f f f f . . . .
    . . . f . . . . . . . . . . . . . . . . . . f f . . . . v . . . . . . . . . . f f f f . f f . .
    . . . f . . . . . v . . . . . . . . . . . . f . . . . . v . . . . . . . . . . f f . . . . f f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . f f .
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . h . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . f . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . f . . . f . . . . . . . . . . . .
    . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f f f . f f . . . . . . . . . . .
    . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . f f f f f . f . . . . . . f . . . .
    . . f f . . . . . f f . f f . . . . . . . . . . . . . . . . f f f f f . . . . . . . . f f . . .
  # The level of each hex.
  elevation: |
    7  6  5  5  4  3  3  3  3  3  4  4  4  5  5  5  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  7  7  8  8  9  10 10 9  8  8  6  6  6  6  6  6
    7  6  5  5  4  3  3  3  3  3  3  4  4  5  5  5  6  6  6  6  6  7  7  7  7  7  7  6  6  6  6  6  7  7  8  8  9  10 10 10 9  8  7  7  6  7  6  6
    7  6  6  5  4  4  3  3  3  3  3  4  4  5  5  6  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  7  7  7  8  9  9  10 10 10 10 9  8  8  7  7  7  6
    7  6  6  5  5  4  3  3  3  3  3  4  5  5  5  6  6  6  6  6  6  6  6  7  7  7  6  6  6  6  6  7  7  7  8  9  10 10 10 10 10 10 9  9  8  8  7  6
    6  6  6  5  5  4  4  4  3  3  3  4  5  5  5  6  6  6  6  6  6  6  6  7  7  7  7  6  6  6  7  7  7  8  8  9  9  10 10 10 10 10 9  9  8  8  7  7
    6  5  5  5  5  4  4  4  4  4  4  4  4  5  5  6  6  6  6  6  6  6  6  6  7  7  7  6  6  6  7  7  7  8  8  9  10 10 10 10 10 10 10 9  9  8  8  7
    5  5  5  4  4  4  4  4  4  4  4  4  4  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  8  8  9  10 10 10 10 10 10 10 9  9  9  8  7
    4  4  4  3  4  3  3  3  3  3  4  4  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  8  9  9  10 10 9  9  9  9  9  9  9  8  8
    3  2  3  2  2  2  2  2  3  3  3  3  4  4  5  5  5  6  6  6  6  6  6  6  6  7  6  7  7  7  6  6  7  7  8  8  9  9  9  9  9  9  9  9  9  9  9  8
    2  1  2  1  1  1  1  1  2  2  3  3  4  4  4  5  5  5  6  6  6  6  6  6  6  6  7  7  7  7  6  6  6  7  7  7  8  8  9  8  9  8  9  9  9  9  9  9
    1  1  1  0  0  0  1  1  2  2  3  3  4  4  4  5  5  5  6  6  6  6  6  6  6  6  7  7  7  7  6  6  6  6  7  7  7  7  8  8  8  8  8  8  9  9  9  8
    1  1  1  0  0  0  0  1  1  2  3  3  4  4  4  5  5  5  6  6  6  6  6  6  6  6  7  7  7  7  6  6  6  6  6  6  7  7  7  7  7  7  8  8  8  8  9  8
    0  0  0  0  0  0  0  1  1  2  2  3  4  4  4  5  5  5  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  6  7  6  7  6  7  7  8  8  8  7
    1  1  1  1  0  1  1  1  1  2  2  3  3  4  5  5  5  6  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  6  6  5  6  5  6  6  7  7  7  7
    2  1  1  1  0  1  1  1  1  2  2  2  3  4  5  5  5  6  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  5  5  4  5  5  5  5  6  6  7  6
    2  1  1  1  0  1  1  1  1  2  2  2  3  3  4  5  6  6  6  6  6  6  6  6  6  6  7  7  7  7  6  6  6  6  6  6  5  5  4  4  4  4  5  5  6  6  6  6
    2  1  1  0  0  1  1  2  2  2  2  2  3  3  4  5  6  6  6  6  6  6  6  6  6  7  7  7  7  7  7  6  6  6  6  6  5  5  4  3  3  4  4  5  5  5  6  5
    2  1  1  0  0  1  1  2  2  2  2  3  3  4  4  5  6  6  6  6  6  6  6  6  6  7  7  7  7  7  7  6  6  6  6  6  5  5  4  3  3  3  4  4  5  5  5  5
    2  2  1  1  0  1  1  2  2  3  3  3  3  4  5  5  6  6  6  6  6  6  6  6  6  7  7  7  7  7  7  6  6  6  6  6  5  5  4  4  3  3  4  4  5  4  5  4
    3  2  1  1  1  1  2  2  3  3  3  4  4  4  5  5  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  5  4  4  3  3  3  4  4  4  4  3
    3  3  2  2  2  2  2  2  3  3  3  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  6  6  6  6  6  6  6  5  4  4  3  3  3  3  3  3  3  2
    4  4  3  3  3  3  3  3  2  2  4  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  7  6  6  6  6  6  6  6  6  5  4  4  3  3  3  3  3  3  2  2
    4  4  4  4  4  4  3  3  3  2  4  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  4  4  3  3  3  3  3  2  2  2
    5  4  4  4  4  4  4  4  3  3  2  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  4  4  4  3  3  3  3  2  2
    4  4  4  4  4  4  4  4  3  3  2  3  4  5  5  6  6  6  6  6  6  6  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  4  5  4  4  3  3  3  3
    4  4  4  4  4  4  4  4  4  3  2  3  4  5  5  6  6  6  6  6  6  6  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5  4  4  3  3
    4  4  4  4  4  4  4  4  4  3  2  2  4  5  5  6  6  6  6  6  6  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  4  4
    4  4  4  4  4  4  4  4  4  4  3  2  4  4  5  5  6  6  6  6  6  5  5  6  6  7  6  6  6  6  6  5  6  6  6  6  6  6  6  6  6  6  6  6  5  5  4  4
    4  4  4  4  4  4  4  4  4  3  3  2  4  4  5  5  6  6  6  6  6  5  5  6  6  7  7  7  6  6  5  5  5  5  6  5  6  5  6  6  6  6  6  6  6  5  5  4
    5  5  4  4  4  4  4  4  4  3  3  2  4  4  5  5  5  6  6  7  6  6  5  6  6  6  7  7  6  6  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  5  5
    5  5  5  4  4  4  4  4  3  3  3  2  3  4  5  5  5  6  6  7  7  6  5  5  6  6  6  7  7  6  5  5  5  5  5  5  5  4  5  5  5  5  6  6  6  6  6  6
    4  4  4  4  4  4  4  3  3  3  3  2  3  4  4  5  5  6  6  7  7  7  6  5  6  6  6  7  7  6  6  5  5  5  5  5  5  4  4  4  5  5  6  6  6  7  6  7
    4  3  4  4  4  4  4  3  3  3  2  3  3  4  4  5  5  6  6  6  7  7  6  6  5  5  6  7  7  6  6  6  6  5  5  5  4  4  4  4  4  5  5  6  6  7  7  7
    3  3  3  4  4  4  4  4  3  3  2  3  3  4  5  5  5  5  6  6  7  7  6  6  5  5  6  7  7  7  7  6  6  6  5  5  4  4  4  4  4  4  5  5  6  7  7  7
    2  2  3  3  4  4  4  4  3  3  3  3  3  4  5  5  5  5  6  6  7  7  6  6  5  5  6  6  7  7  7  6  6  6  5  5  5  4  4  4  4  4  5  5  6  6  7  7
    2  2  3  3  4  5  5  4  4  3  3  3  3  4  4  5  5  5  5  6  7  7  6  6  5  5  5  6  7  7  7  6  6  6  6  5  5  5  4  4  4  4  4  5  5  6  7  7
    2  3  3  4  4  5  5  4  4  3  3  3  3  4  4  4  5  5  5  6  7  7  6  6  6  5  5  6  7  7  7  7  6  6  6  6  5  5  4  4  4  4  4  4  5  5  6  6
    3  3  3  4  4  5  5  5  4  3  3  3  3  4  4  5  5  5  5  6  7  7  7  6  6  5  5  6  7  7  7  7  6  6  6  6  5  5  4  4  4  4  4  3  5  5  5  3
    4  4  4  5  5  5  5  4  4  3  3  3  3  4  4  5  5  5  6  6  6  7  7  6  6  5  6  6  6  7  7  7  6  6  6  6  5  5  4  4  3  3  3  5  3  3  3  6
    5  5  5  5  5  5  5  4  4  3  3  3  4  4  4  5  5  5  5  6  6  7  7  6  6  5  6  6  6  7  7  7  6  6  6  6  5  5  4  4  4  4  4  5  5  6  6  6
    5  5  5  5  5  5  5  4  4  3  3  3  4  4  5  5  5  6  6  6  6  6  6  6  6  5  6  6  7  7  7  7  7  7  6  6  6  5  4  4  4  4  5  5  6  6  6  6
    5  5  5  6  5  5  5  4  3  3  3  4  4  4  5  5  5  6  6  6  6  6  6  6  6  5  6  6  7  7  7  7  7  7  6  6  6  6  5  5  5  5  5  6  6  6  6  6
    4  5  5  6  6  5  5  4  3  3  3  4  4  5  5  5  5  5  6  6  6  6  6  6  6  5  6  6  7  7  7  7  7  7  7  7  6  6  6  6  5  5  5  6  6  6  7  6
    4  5  5  6  6  5  5  4  3  3  3  4  4  4  5  5  5  5  6  6  6  6  6  6  6  5  5  6  6  7  7  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6
    4  5  5  6  6  5  5  4  4  3  3  4  4  4  5  5  5  5  5  6  6  6  6  6  6  5  5  6  6  6  7  7  7  7  7  7  7  6  6  6  6  6  6  5  6  5  6  5
    4  5  5  5  6  5  5  4  4  4  4  4  4  5  5  5  5  5  5  6  6  6  6  5  5  5  5  6  6  6  6  7  7  7  7  6  6  6  6  6  6  6  6  5  5  5  5  5
    5  5  5  5  5  5  5  4  4  4  4  4  4  5  5  5  5  5  5  6  6  6  6  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  4  4  4
    5  5  5  5  5  5  5  5  4  5  4  5  5  5  5  5  5  6  6  6  6  6  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  4  4  4  4
    5  6  5  5  5  5  5  5  5  5  5  6  5  6  6  6  6  6  6  6  6  6  5  5  5  6  6  7  7  7  6  6  6  6  6  6  6  6  5  5  5  5  5  5  4  4  4  3
    6  6  6  6  6  6  5  6  5  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  6  7  7  7  7  6  6  6  6  6  6  6  6  5  5  5  5  5  4  4  4  4  3
    6  6  6  6  6  6  6  6  6  7  6  7  6  6  6  6  6  6  6  6  6  6  5  5  5  6  7  7  7  6  6  6  6  6  6  6  6  6  5  5  5  4  4  4  4  4  4  3
    6  6  7  7  7  7  6  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  5  5  6  7  7  7  6  6  6  6  6  6  6  6  6  5  5  4  4  4  4  4  4  4  3
    6  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  5  5  6  7  7  7  6  6  6  6  6  6  6  6  5  5  4  4  3  3  3  4  3  3  3
  metres_per_level: 5
  places:
    Sauvanaines Farm: [26, 12]
    Grenoncourt: [27, 20]
    Sauvange Farm: [25, 29]
    Ormival: [28, 43]
    Grenignoncourt: [11, 10]
    Coureuil: [42, 21]
    Courignay: [9, 44]
    Sauvières: [9, 21]
    Chaumanières: [9, 31]
    Vaureuil: [32, 10]
    Grenival: [21, 8]
    Brezac: [4, 15]
    Coury: [17, 28]
    Greneuil Farm: [11, 25]
    Rochelac Farm: [4, 47]
    Auboncourt Farm: [14, 6]
    Fontange Farm: [33, 32]
    Blue's road home: [0, 21]
    Red's road home: [47, 29]
    Fontières Redoubt: [27, 30]
    Clairières Redoubt: [28, 35]
    Vauraines Redoubt: [29, 41]
    Pierraines Redoubt: [28, 12]
    Clairely Hill: [46, 42]
    Beauraneuil Hill: [37, 7]
    Ormy Hill: [6, 35]
    Chaumois Hill: [45, 33]
    Vaurelay Hill: [1, 6]
    Vaurois Hill: [4, 43]
    Clairange Hill: [46, 11]
    Pierroncourt Hill: [26, 49]
    Vaurival Hill: [20, 37]
    Pierrignay Wood: [27, 23]
    Brezelac Wood: [36, 12]
    Vaury Wood: [23, 39]
    Rochières Wood: [32, 51]
    Aubanac Wood: [9, 1]
    Chaumelange Wood: [37, 38]
    Montresay Wood: [10, 51]
    Couresac Wood: [19, 31]
    Ormeleuil Wood: [9, 39]
  # Each road is a list of waypoints.
  roads:
    - [[0, 21], [2, 20], [7, 20], [9, 21], [10, 24], [10, 26], [11, 26], [11, 29], [12, 30],
       [11, 31], [9, 31], [9, 39], [9, 44], [5, 46], [4, 48], [2, 49], [0, 48]]
    - [[2, 49], [3, 49], [4, 51], [5, 51], [5, 52]]
    - [[9, 44], [13, 42], [15, 43], [16, 43], [20, 45], [21, 44], [23, 44], [27, 42], [28, 43],
       [28, 50], [27, 50], [27, 52]]
    - [[12, 31], [20, 27], [20, 26], [21, 24], [21, 23], [23, 21], [24, 21], [22, 20], [22, 19],
       [19, 17], [17, 17], [15, 16], [11, 18], [10, 18], [6, 20], [6, 19], [4, 16], [4, 15],
       [7, 13], [7, 12], [15, 8], [17, 7], [19, 8], [21, 7], [21, 8], [23, 7], [25, 7], [27, 6],
       [31, 8], [31, 12], [30, 13], [29, 15], [29, 18], [28, 19], [27, 20], [26, 20], [24, 21],
       [32, 25], [38, 28], [39, 27], [45, 30], [44, 31], [44, 39], [44, 46], [42, 46], [41, 45],
       [39, 46], [36, 45], [32, 47], [28, 45]]
    - [[14, 0], [15, 1], [17, 2], [20, 1], [23, 1], [23, 4], [21, 5], [21, 7]]
    - [[23, 1], [24, 0]]
    - [[25, 20], [25, 21]]
    - [[31, 8], [32, 9], [33, 10], [36, 9], [39, 10], [40, 10], [43, 11], [43, 15], [42, 16],
       [42, 24], [41, 25], [39, 26], [39, 27]]
    - [[42, 25], [45, 26], [45, 28], [47, 29], [45, 30]]
    - [[43, 11], [46, 10], [47, 10]]
    - [[44, 46], [47, 46]]
    - {at: [0, 21], sides: [SW]}
    - {at: [0, 48], sides: [NW]}
    - {at: [5, 52], sides: [S]}
    - {at: [14, 0], sides: [N]}
    - {at: [24, 0], sides: [N]}
    - {at: [27, 52], sides: [S]}
    - {at: [47, 10], sides: [SE]}
    - {at: [47, 29], sides: [NE]}
    - {at: [47, 46], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 11], [4, 11], [5, 10], [8, 12], [13, 9], [17, 9], [23, 6], [24, 7]], side: south}
    - along: [[8, 46], [8, 45], [9, 43], [9, 39], [10, 38], [10, 35], [9, 33], [9, 31], [10, 30],
         [10, 27], [9, 25], [9, 23], [7, 21], [5, 20], [5, 19], [3, 16], [3, 12]]
      side: east
    - {along: [[12, 16], [10, 16], [5, 13], [5, 12]], side: north}
    - {along: [[12, 1], [9, 2], [6, 1], [6, 0]], side: north}
    - along: [[23, 22], [23, 24], [22, 25], [22, 29], [23, 29], [25, 33], [26, 36], [26, 44],
         [23, 48], [24, 49], [24, 51]]
      side: west
    - along: [[30, 27], [32, 28], [33, 29], [40, 33], [40, 37], [42, 37], [43, 36], [46, 38],
         [47, 37]]
      side: south
    - {along: [[32, 10], [33, 10], [35, 13], [40, 16], [41, 18], [43, 21], [47, 21]], side: south}
    - {at: [5, 11], sides: [S, SW]}
    - {at: [8, 47], sides: [N, NW]}
    - {at: [13, 0], sides: [S, SW]}
    - {at: [23, 51], sides: [SE]}
    - {at: [25, 7], sides: [N, NW]}
    - {at: [29, 26], sides: [NE, SE]}
    - {at: [31, 9], sides: [NE, SE]}
  bridges:
    - {at: [5, 20], sides: [NE]}
    - {at: [6, 14], sides: [NE]}
    - {at: [9, 44], sides: [NE]}
    - {at: [21, 7], sides: [S]}
    - {at: [25, 43], sides: [NE]}
    - {at: [44, 37], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Sauvanaines Farm, at: [26, 12], points: 265, holder: defender}
  - {name: Grenoncourt, at: [27, 20], points: 390, holder: defender}
  - {name: Fontières Redoubt, at: [27, 30], points: 455, holder: defender}
  - {name: Vauraines Redoubt, at: [29, 41], points: 355, holder: defender}
  - {name: Sauvigneuil Hill, at: [39, 10], points: 370, holder: defender}
  - {name: Auby Crossroads, at: [39, 27], points: 360, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1146, draw: 556, minor_victory: 749, major_victory: 2344}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Fontières Redoubt matters most.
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
              at: [15, 8]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [16, 12]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [11, 10]
              units:
                - {type: infantry, count: 4, men: 700}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [17, 14]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [17, 18]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 6th Brigade
              leadership: 5
              quality: 3
              at: [13, 16]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [16, 22]
              units:
                - {type: infantry, count: 3, men: 710}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [16, 25]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 2
              at: [12, 23]
              units:
                - {type: infantry, count: 4, men: 710}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [7, 9]
              units:
                - {type: heavy_cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [8, 12]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [4, 11]
              units:
                - {type: heavy_cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [16, 28]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [16, 31]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [12, 30]
              units:
                - {type: infantry, count: 5, men: 510}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 2
              at: [17, 34]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [17, 37]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 520}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [13, 35]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [18, 41]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 20th Brigade
              leadership: 3
              quality: 2
              at: [18, 44]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [14, 41]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [13, 43]
              units:
                - {type: infantry, count: 5, men: 690}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [7, 19]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [7, 22]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: light_infantry, men: 420}
            - name: 25th Brigade
              leadership: 5
              quality: 4
              at: [4, 20]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [7, 26]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [7, 29]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [4, 28]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: light_infantry, men: 560}
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [7, 32]
              units:
                - {type: cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [7, 35]
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 3
              at: [4, 34]
              units:
                - {type: cavalry, count: 4, men: 390}

defender:
  name: Red
  briefing: Hold your position. Fontières Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 3
              at: [30, 44]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 5
              at: [30, 40]
              units:
                - {type: infantry, count: 3, men: 680}
            - name: 3rd Brigade
              leadership: 2
              quality: 4
              at: [34, 42]
              units:
                - {type: infantry, count: 3, men: 590}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [30, 37]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [29, 34]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [34, 36]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [28, 31]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [27, 27]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 4
              at: [32, 29]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 540}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [29, 24]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [30, 21]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 12th Brigade
              leadership: 2
              quality: 5
              at: [33, 22]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [29, 18]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [29, 14]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [33, 16]
              units:
                - {type: infantry, count: 3, men: 570}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [28, 12]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 2
              quality: 4
              at: [28, 8]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [33, 10]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [39, 33]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 490}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [38, 31]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [42, 32]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: light_infantry, men: 530}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [37, 26]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 23rd Brigade
              leadership: 2
              quality: 4
              at: [38, 24]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [40, 26]
              units:
                - {type: infantry, count: 3, men: 540}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [38, 20]
              units:
                - {type: cavalry, count: 4, men: 280}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [38, 17]
              units:
                - {type: cavalry, count: 4, men: 280}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [41, 18]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
