# Made by strada new, with seed 16043. Edit freely, then run strada check.
# In 61 trial games between scripted commanders, the attacker won 24 and the defender 24.
format: 2
name: Crossing near Baruela Bridge
description: >-
  An invented battle: Blue's 66,600 men and 98 guns against Red's 51,070 men and 100 guns.
ruleset: napoleonic
start: "09:30"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . f f f . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . .
    . f f f . . . . f f f . . . r . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . m . . f . . . .
    . f f f . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . f v . . . . . . . . . . . . . . . . . . .
    . . f f . . . . . . . . . . . . . . . . . . m . . v f f f . . . . . . . . . v . . . . . . . . . . v . v . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f . . . v . . f f . . . . . . . . . . . . . . . . . . . . . v . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f f . . v f . . . . . . . h . . . . . . . . . . . . . . . . v . . . . . . . .
    . . . . . . . . . . . . . v . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . .
    . . . . . . . . . . . . . . v v . . f f f . f f f . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f . . . . . f . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . f f .
    . . . f . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . . . . . . r . . . . . . . . . . . . . r . . . . . f f f f f f r . . . . . . . . . . . . . . .
    . ~ . ~ . . . . . f f . . . . . . r . h . . . . . . . . . . r r . f . . . f f f f f f m m r . . . . . . . . . . . . .
    ~ . ~ . ~ ~ . ~ . ~ . ~ m . . . . . . . . . . . . . . . . . . r f f f f . . f f f f f m r r r . . . . . . . . . . . .
    . . . . . . ~ . ~ m ~ m ~ b . m . . . . . e . . . . . . . f f f f f f . . ~ . ~ f . r r r r r . . . . . . . . r . r .
    . . . . . . . r . . m v . . ~ ~ . . . . . . . f . . . . . r f f f f . b ~ v ~ . ~ ~ . . . . . . . . . . . . . r r r .
    r . . . . . r r r . . . . . m m ~ . . . . f f f f . . ~ . ~ m ~ ~ ~ ~ . . v v . . ~ . . . . . . . . . . . . . . r f .
    . . . . . . . r r r . . . f . m ~ ~ . . . f f . f ~ ~ . ~ m ~ m m . . . . . . . . . ~ ~ . . . . . . . f . . . f r r .
    . . . . r r r . r . . . . f . . m m ~ ~ . ~ . = ~ . . . . r m r r r . . . . . . . . . . ~ ~ . . f f f f f f f f r r r
    . . . r r r r . . . . . . . . . m m m . ~ f ~ . . r . f f . r r r r . . . . . . . . . . . m ~ ~ . ~ f ~ f f f f r r .
    . . . . r r r . . . h . . . . . . . . . . f v r r . f f f . . . r . . . . . . . . . . . . . m . = . ~ f ~ ~ ~ ~ . ~ ~
    . . . . r r r . . . . . . . . . . . . r f f f . . . f f f . . f . . . . . . . . . . . . . . f f . f f f f . . . ~ . .
    . . . . . . . . . . . . . . . . . . . r f f f . . . . . . . . f . . . . . . . v . . . . . . f f f f f f f . r . . . .
    . . . . . . . . . . . . . . . . . . . r f r f f . . . . . . . . . . . . . . . v . . . . . . f f f f f f f . . . . . .
    . . . . . . . . . . . . . . . m . . . . r . . f f . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . .
    . . . . f . . . . . r . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f . . . f f f . . . . . . . . .
    . f f . . . . . . . r r . . . v . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . .
    . . f . . . . . . . . r . . . v v . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . h . . . . . . . f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . f . . . f f . r r . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f . . . . . . . . . . . f f r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f . . . . . . . . . . . f f r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . r r f f . . . v . . . . . . f f . . . . .
    . . . . . . . . . . . . . . . . . f f . . . . . . . . . . v . . . f f f . . . . . . . . . v v . . . . . f f . . . . .
    . . . . . . . . . . . . . . . . . . f f . . . . . . . . v . v . . f f f . . . . . . . . . v . . . . . . f . . . . . .
    r . . . . . . . . . . . . r r r . . . . f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . f f . . . . . .
  # The level of each hex.
  elevation: |
    7  6  6  5  5  4  3  3  2  2  1  1  1  1  1  1  1  1  1  1  1  1  2  2  2  3  3  4  4  4  5  4  4  5  5  5  6  6  6  7  7  7  7  6  6  6  6  5  5  4  3  4  4  4  4  5  5  6  6
    7  6  6  5  5  4  3  3  2  2  1  1  1  2  1  1  1  1  1  1  1  2  2  2  2  3  3  4  4  4  4  5  4  5  5  5  6  6  6  6  6  6  6  6  6  6  6  5  4  4  3  4  4  4  5  5  5  6  6
    6  6  6  5  5  4  3  3  2  2  2  2  2  2  2  2  1  1  1  1  1  2  2  2  3  3  3  4  4  4  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  5  5  4  4  3  4  4  4  5  5  6  6  6
    6  6  6  5  5  4  4  3  2  2  2  2  2  2  2  2  1  1  1  1  2  2  2  3  3  3  4  4  4  5  5  5  5  5  5  5  6  6  6  6  6  7  6  6  6  6  5  5  4  4  3  4  4  4  5  5  6  6  6
    6  6  6  5  5  4  4  3  3  3  2  2  2  2  2  2  1  1  1  2  2  2  3  3  3  3  4  4  4  5  5  5  5  5  5  5  6  6  6  7  7  7  7  7  6  6  5  5  4  4  4  4  4  4  5  5  5  5  6
    6  5  6  5  5  5  4  4  3  3  3  3  2  2  2  2  2  2  1  2  2  3  3  3  3  3  4  4  4  4  5  5  5  5  5  5  5  6  6  7  7  7  7  7  6  6  6  5  5  5  4  4  4  5  5  5  5  5  5
    5  5  5  5  5  5  4  4  4  4  3  3  3  3  2  2  2  2  2  2  2  3  3  4  3  4  4  4  4  4  5  5  5  5  5  5  5  5  6  7  7  7  7  7  7  6  6  6  5  5  5  5  5  5  5  5  5  6  6
    5  5  5  5  5  5  4  4  4  4  3  3  3  3  3  3  3  3  3  3  3  3  3  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  7  7  7  6  6  6  6  6  6  6  6  6  5  5  5  6  6  6  6
    5  5  5  5  5  5  5  4  4  4  4  3  3  3  3  3  3  3  3  3  3  4  4  4  4  5  4  5  4  4  4  4  4  4  4  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6
    5  5  5  5  5  5  5  4  4  4  4  3  3  3  3  4  4  4  4  4  4  4  4  5  5  5  5  5  5  4  4  4  4  5  5  5  5  5  5  5  6  6  6  6  6  5  6  5  6  6  6  6  6  6  6  6  6  7  7
    5  5  5  5  5  5  5  4  4  4  4  3  3  3  4  4  4  4  4  4  4  4  5  5  5  6  5  5  5  5  4  4  5  5  5  5  5  5  5  5  5  5  6  5  5  5  5  5  5  5  6  6  6  6  6  6  6  7  7
    5  4  5  4  5  5  5  4  4  4  4  3  3  3  4  4  4  4  4  4  4  5  5  5  6  6  6  5  5  5  4  5  5  5  5  5  5  5  5  5  5  5  5  6  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6
    5  4  5  4  4  4  5  4  4  4  4  3  3  3  4  4  4  4  4  4  5  5  5  6  6  6  6  5  5  5  4  4  5  5  5  5  5  5  5  5  5  5  5  6  6  5  5  5  5  5  6  6  6  7  6  6  6  6  6
    4  3  4  3  4  4  4  3  4  3  4  3  3  3  3  3  4  4  4  5  5  5  5  6  6  6  6  5  5  5  5  4  5  5  5  5  5  4  5  4  5  5  5  5  6  5  5  5  5  6  6  7  7  7  7  6  6  6  6
    3  2  3  2  3  3  4  3  4  3  3  2  3  3  3  3  3  4  4  5  5  5  6  6  6  6  6  5  5  5  5  4  4  4  4  4  4  3  4  3  4  4  5  5  5  5  5  6  6  6  6  7  7  7  7  7  6  6  6
    2  1  2  1  2  2  3  2  3  2  3  2  2  2  2  2  3  3  4  4  5  5  6  6  6  6  6  5  6  5  5  4  4  4  4  3  3  2  3  2  3  3  4  4  5  5  5  5  6  6  7  7  7  7  7  7  6  6  6
    1  0  1  0  1  1  2  1  2  1  2  1  1  1  2  2  2  2  3  4  5  5  6  5  6  5  5  5  6  5  5  4  3  3  3  2  2  1  2  1  2  2  3  3  4  4  5  5  6  6  7  6  7  7  7  6  6  6  6
    0  0  0  0  0  0  1  0  1  0  1  0  1  0  1  1  2  2  3  3  4  4  5  5  5  5  5  4  5  4  5  3  3  3  2  1  1  0  1  0  1  1  2  2  3  3  4  5  6  6  6  6  6  6  6  6  6  5  5
    0  1  0  1  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  3  4  5  4  4  4  4  3  4  2  4  2  2  2  1  0  0  0  0  0  0  0  1  1  2  3  4  5  6  5  6  5  6  5  5  5  6  5  5
    1  2  1  2  1  1  0  1  0  1  0  1  0  0  0  0  0  0  1  2  3  3  4  3  4  2  2  1  3  1  2  1  1  1  1  0  0  0  0  0  0  0  0  1  2  3  4  4  5  4  5  4  5  5  5  5  5  4  4
    2  4  2  4  2  2  1  2  1  2  1  2  1  1  0  0  0  0  1  1  3  2  3  2  2  1  1  0  1  0  1  0  0  0  0  0  0  0  0  0  0  0  0  0  1  2  3  3  4  3  4  3  4  4  4  4  4  4  4
    4  5  4  5  4  4  2  3  2  3  2  2  2  1  0  0  0  0  0  0  2  1  2  1  1  0  0  0  0  0  0  0  0  0  0  1  0  1  0  0  0  0  0  0  1  1  2  2  3  2  3  2  3  3  3  3  4  3  3
    5  7  5  6  5  5  3  4  3  3  2  3  2  1  0  0  0  0  0  0  1  0  1  0  0  0  0  1  0  1  0  1  1  1  1  1  1  2  1  1  0  1  0  0  0  0  1  1  2  1  2  1  2  2  2  2  3  2  2
    7  8  7  7  6  6  5  5  4  4  3  3  2  2  1  1  0  0  0  0  0  0  0  0  0  1  1  2  1  2  1  2  2  2  2  2  2  3  2  2  2  2  1  1  0  0  0  0  1  0  1  0  1  0  0  0  2  1  1
    8  8  8  8  7  7  6  6  5  5  4  4  3  3  2  2  1  1  0  0  0  1  0  1  1  2  2  4  2  3  2  3  3  3  3  3  3  3  3  3  3  3  2  2  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0
    9  9  8  8  8  7  7  7  6  6  5  4  3  3  2  3  2  2  1  1  1  2  1  2  2  4  4  5  3  4  3  4  4  3  3  3  3  3  3  3  3  4  3  3  2  2  1  1  0  1  0  1  0  0  0  0  0  0  0
    9  9  8  8  8  8  7  7  7  6  5  5  4  4  3  3  3  3  2  2  1  3  2  3  3  5  5  6  4  5  4  4  4  4  3  3  3  3  3  3  4  4  4  4  3  3  2  2  1  2  1  2  1  1  0  0  0  1  1
    9  8  8  8  8  8  8  7  7  7  6  5  4  4  4  4  4  4  3  3  2  3  3  4  4  5  6  6  5  6  4  5  4  4  4  4  3  3  3  3  3  4  4  4  4  4  3  3  2  3  2  3  2  2  1  2  1  2  2
    9  9  8  8  8  7  7  7  7  6  6  5  4  4  4  4  4  4  4  4  3  4  3  4  5  6  6  7  6  6  5  5  5  4  4  4  4  4  3  3  3  3  4  4  4  5  4  4  3  4  3  4  3  3  3  3  2  3  3
    9  9  8  8  8  7  7  7  7  6  6  5  4  4  4  4  4  4  4  4  4  4  4  5  5  6  7  7  7  6  6  6  5  5  5  5  4  4  3  3  3  4  4  5  5  5  5  5  4  4  4  4  3  4  4  4  3  4  4
    9  9  9  9  8  8  7  7  6  6  6  5  5  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  7  6  6  6  5  5  5  5  5  4  4  4  4  4  4  5  5  6  5  5  5  5  4  5  4  4  4  4  4  4  4
    9  10 9  9  8  8  7  6  6  6  6  5  5  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  6  6  6  6  6  5  5  5  5  5  4  4  4  5  5  6  6  6  6  6  5  6  5  6  5  5  5  5  4  5  5
    10 10 10 10 9  8  7  6  6  6  6  6  5  5  4  4  4  4  4  5  5  5  4  4  4  4  5  5  5  5  6  5  5  5  5  5  5  5  5  5  5  5  5  6  6  7  6  7  6  7  6  6  6  6  6  5  5  5  5
    9  10 10 9  9  8  7  6  6  6  6  6  5  5  4  4  4  4  4  5  5  5  4  4  4  4  4  4  5  5  5  5  5  4  4  4  4  4  5  5  5  6  6  6  6  7  7  7  7  7  7  7  6  6  6  6  5  6  6
    9  9  10 9  9  8  7  6  6  6  6  5  5  5  5  5  4  5  5  5  5  5  5  4  4  3  4  4  4  5  5  5  5  4  4  4  4  4  5  5  5  6  6  6  6  7  7  7  7  8  7  7  7  7  6  6  6  6  6
    9  9  9  9  9  8  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4  3  3  4  4  4  5  5  5  4  4  4  4  4  5  5  5  6  6  6  6  7  7  8  8  8  7  7  7  7  6  6  6  6  6
    8  8  8  8  8  8  7  7  6  5  5  5  5  6  6  6  5  5  5  5  5  5  4  4  4  3  3  3  4  4  4  4  4  4  4  4  4  4  5  5  5  6  6  6  6  7  7  8  8  8  8  7  7  7  6  6  6  6  6
    7  7  7  7  8  7  7  6  6  5  5  5  6  6  6  6  6  6  5  5  4  4  4  3  3  4  3  3  3  4  4  4  4  4  4  4  4  5  5  5  5  6  6  6  7  7  7  8  8  8  8  7  7  7  7  7  6  6  6
    7  6  7  6  7  6  7  6  6  5  5  5  6  6  7  7  6  6  5  5  4  3  3  4  4  4  3  3  3  3  4  4  4  5  5  5  5  5  5  5  5  6  6  7  7  7  8  8  8  8  8  8  7  7  7  7  7  6  6
    6  6  6  5  6  6  6  5  5  5  5  5  6  6  7  7  7  6  5  5  4  3  4  4  4  4  4  3  3  3  3  4  4  5  5  5  5  4  5  5  5  6  6  7  7  7  8  8  8  8  8  8  8  8  8  7  7  7  6
    6  6  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  5  5  4  3  4  4  4  4  4  4  3  3  3  4  4  4  5  4  4  4  4  4  5  6  6  7  7  7  7  8  8  8  8  8  8  8  8  8  7  7  6
    6  6  5  5  4  4  5  5  5  5  5  5  5  5  6  6  6  6  5  5  4  3  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  7  7  7  7  8  8  8  8  8  8  8  8  7  7  6
    7  6  5  5  4  4  4  5  5  5  5  5  5  5  5  5  6  5  5  5  4  4  4  4  4  4  4  5  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  6  7  7  7  7  8  8  8  8  8  8  7  7  7  6
  metres_per_level: 5
  places:
    Calderares: [37, 19]
    Torredo: [11, 19]
    Carreda: [22, 24]
    Albillal: [14, 7]
    Pedrerosa: [24, 4]
    Carrerillo: [15, 30]
    Espares: [45, 13]
    Salillosa: [29, 39]
    Espareda: [39, 27]
    Navaruela: [50, 4]
    Torrona: [39, 2]
    Albejo: [45, 39]
    Lucaredo Farm: [11, 33]
    Navada Farm: [10, 24]
    Saleredo Farm: [33, 5]
    Valdedo Farm: [19, 16]
    Blue's road home: [35, 42]
    Red's road home: [30, 0]
    Olmona Bridge: [35, 19]
    Rivanosa Ford: [23, 22]
    Baruela Bridge: [13, 18]
    Lucillal Ford: [48, 24]
    Zarzejo Redoubt: [21, 18]
    Salareda Hill: [26, 29]
    Albarada Hill: [30, 17]
    Valderosa Hill: [48, 18]
    Albillares Hill: [3, 32]
    Lucosa Hill: [1, 23]
    Fontedo Hill: [16, 39]
    Rivarosa Hill: [41, 25]
    Montedo Hill: [8, 14]
    Albanejo Hill: [49, 34]
    Montejo Wood: [48, 27]
    Carrereda Wood: [39, 16]
    Albillona Wood: [20, 6]
    Caldillares Wood: [34, 40]
    Bareda Wood: [2, 2]
    Caldilledo Wood: [27, 24]
  # Each road is a list of waypoints.
  roads:
    - [[0, 5], [2, 6], [10, 2], [12, 1], [11, 0]]
    - [[0, 29], [3, 27], [6, 29], [6, 37], [5, 37], [5, 42]]
    - [[6, 29], [8, 29], [10, 28], [15, 30], [16, 30], [19, 31], [20, 31], [23, 31], [27, 33],
       [28, 35], [29, 35], [29, 39], [33, 37], [36, 39], [36, 41], [35, 41], [35, 42]]
    - [[11, 19], [14, 18], [14, 10], [15, 9], [14, 8], [14, 7], [17, 5], [17, 4], [20, 3], [23, 4],
       [24, 4], [27, 5], [30, 4], [30, 12], [31, 12], [31, 14], [29, 14], [28, 14], [27, 14],
       [26, 16], [22, 18], [22, 20], [23, 20], [23, 23], [16, 27], [16, 30]]
    - [[12, 1], [14, 2], [14, 7]]
    - [[15, 9], [20, 12], [20, 16], [22, 17], [22, 18]]
    - [[30, 0], [30, 4]]
    - [[30, 2], [32, 2], [33, 1], [36, 2], [38, 3], [39, 2], [41, 2], [44, 1], [49, 1], [49, 3],
       [50, 4], [49, 6], [48, 8], [45, 9], [45, 13], [43, 13], [39, 11], [33, 14], [33, 15],
       [31, 14]]
    - [[33, 15], [34, 16], [34, 19], [36, 20], [35, 20], [35, 26], [36, 27], [36, 31], [39, 32],
       [39, 38], [36, 40]]
    - [[36, 20], [37, 19]]
    - [[36, 27], [38, 28], [39, 27], [41, 27], [47, 24], [48, 25], [48, 23], [47, 21], [47, 16],
       [45, 13]]
    - [[39, 38], [42, 40], [43, 39], [45, 39], [52, 36], [57, 38], [58, 38]]
    - [[49, 0], [49, 1]]
    - [[50, 4], [51, 4], [52, 6], [55, 7], [58, 6]]
    - {at: [0, 5], sides: [NW]}
    - {at: [0, 29], sides: [SW]}
    - {at: [5, 42], sides: [S]}
    - {at: [11, 0], sides: [N]}
    - {at: [30, 0], sides: [N]}
    - {at: [35, 42], sides: [S]}
    - {at: [49, 0], sides: [N]}
    - {at: [58, 6], sides: [NE]}
    - {at: [58, 38], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[12, 8], [12, 7], [16, 5], [16, 4], [17, 2], [17, 0]], side: east}
    - {along: [[15, 31], [14, 30], [14, 24], [17, 22]], side: east}
    - along: [[21, 41], [21, 38], [26, 36], [27, 36], [28, 38], [30, 38], [34, 36], [34, 35],
         [36, 34], [37, 34]]
      side: south
    - {along: [[35, 5], [35, 7], [32, 9], [31, 8], [29, 8], [26, 7], [26, 6], [18, 2]], side: north}
    - {along: [[38, 20], [38, 27], [40, 28], [41, 30]], side: west}
    - along: [[41, 18], [41, 17], [43, 15], [45, 14], [45, 13], [46, 12], [46, 11], [47, 10],
         [48, 11]]
      side: east
    - {along: [[51, 0], [51, 3], [53, 4], [53, 5]], side: west}
    - {at: [16, 32], sides: [SW, NW]}
  bridges:
    - {at: [14, 30], sides: [SE]}
    - {at: [23, 4], sides: [NE]}
    - {at: [45, 14], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Albarada Hill, at: [30, 17], points: 290, holder: defender}
  - {name: Zarzejo Redoubt, at: [21, 18], points: 270, holder: defender}
  - {name: Baruela Bridge, at: [13, 18], points: 425, holder: defender}
  - {name: Caldeda Hill, at: [48, 21], points: 235, holder: defender}
  - {name: Albillal, at: [14, 7], points: 250, holder: defender}
  - {name: Caldejo Field, at: [30, 9], points: 375, holder: defender}
  - {name: Espares, at: [45, 13], points: 350, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1200, draw: 202, minor_victory: 549, major_victory: 1256}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Baruela Bridge matters most.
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
              quality: 4
              at: [10, 25]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 2
              at: [13, 26]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [11, 29]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 530}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 5
              at: [17, 28]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 4
              at: [20, 30]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 6th Brigade
              leadership: 2
              quality: 5
              at: [18, 33]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [24, 30]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 560}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [27, 27]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 520}
            - name: 9th Brigade
              leadership: 2
              quality: 5
              at: [25, 32]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [10, 32]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [14, 34]
              units:
                - {type: heavy_cavalry, count: 3, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [12, 36]
              units:
                - {type: cavalry, count: 4, men: 300}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [31, 27]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 530}
            - name: 14th Brigade
              leadership: 2
              quality: 5
              at: [34, 27]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [32, 31]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [38, 26]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [41, 27]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 18th Brigade
              leadership: 3
              quality: 5
              at: [39, 31]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 3
              at: [45, 29]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [48, 31]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [46, 34]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 580}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 6
              at: [18, 38]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 500}
            - name: 23rd Brigade
              leadership: 5
              quality: 4
              at: [22, 39]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [21, 41]
              units:
                - {type: infantry, count: 4, men: 720}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 2
              quality: 4
              at: [25, 37]
              units:
                - {type: infantry, count: 5, men: 710}
            - name: 26th Brigade
              leadership: 2
              quality: 4
              at: [30, 37]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 2
              at: [28, 39]
              units:
                - {type: infantry, count: 4, men: 500}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [33, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [38, 35]
              units:
                - {type: heavy_cavalry, count: 5, men: 310}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [35, 37]
              units:
                - {type: cavalry, count: 3, men: 380}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Baruela Bridge matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [48, 20]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [45, 18]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [46, 14]
              units:
                - {type: infantry, count: 3, men: 570}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [41, 14]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [37, 13]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [39, 10]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 2
              quality: 5
              at: [34, 16]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 480}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [30, 17]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 4
              at: [32, 12]
              units:
                - {type: infantry, count: 4, men: 720}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [27, 16]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [21, 18]
              units:
                - {type: infantry, count: 3, men: 720}
            - name: 12th Brigade
              leadership: 2
              quality: 5
              at: [26, 13]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [20, 19]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [16, 16]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [19, 13]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [13, 14]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [9, 13]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 5
              quality: 6
              at: [12, 10]
              units:
                - {type: infantry, count: 4, men: 520}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 5
              at: [37, 5]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [34, 7]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [36, 4]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [30, 8]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 550}
            - name: 23rd Brigade
              leadership: 2
              quality: 6
              at: [26, 8]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [28, 6]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [22, 10]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [19, 8]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [21, 7]
              units:
                - {type: cavalry, count: 2, men: 350}
                - {type: horse_artillery, guns: 6}
