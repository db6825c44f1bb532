# Made by strada new, with seed 16021. Edit freely, then run strada check.
# In 58 trial games between scripted commanders, the attacker won 40 and the defender 18.
format: 2
name: Encounter at Zarelyany
description: >-
  An invented battle: Blue's 61,620 men and 86 guns against Red's 63,350 men and 96 guns.
ruleset: napoleonic
start: "10:00"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . f f . . . . . . . . . . . . . . . r r . . . . . . . . f . . . f f . . . . . . . . . . . f f . . . . . . . . .
    . . . . . . . . . f f f . . . . . . . . . . . . r . . . . . . . . . f . . . f . . . . . . . . . . . . f f . . . . f . . .
    . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f . . . f f f . .
    . . h . f . . . f f . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . f . f f
    . . . . . . . . . f f . . . . . . . f f . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . f . . . f f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f
    . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . f f f
    . . . . . . . r . . . f f f . f f f f . . . . . . v . . . . . . . . . . . f f . . r r . v . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . f f f f f f f f . . . . . . v . . . . . . . . . . . f . . r . f . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . f f f f f f f f . . . . . . v . . . . . . . . . . . . f f f f f . . . . . r r . . . v . . . . . .
    . . . . . . . . . . . . f f f f f f f . . . . . . . . f . . . . . . . . . f . . f . f . . . . . . r r . . . . . . . . . .
    . . . . . . . . . . . . f f f f f f f . . f f f . . f f . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . .
    . . . . . . . . . . f . . f f f f f . f f f f . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f f f . . f . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    r . . . . . . . . . . . f . f . f . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . v m m m m . . . . . . . . f f . . . . . . . f . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . v . m . m m . . . . r r . . f f f f . . . . f f . . . . . . . . . . . . .
    . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . r f . . . f f f . . . . f f . . . . . . . . . . . . .
    . . . v . . . . . . h . . . . . . . . . . . . . . . . . . . . m m . . f f f . . f . . . . f f f . . . . . . . . . . h . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m . . f f . . . . . . . f f f f . . . . . . . . . . . .
    f . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . f f . f f . . . . . . . . . . .
    . f f f . r r . . . . . . . . . . . . . . . . . . . . . . r v v m m m . . . . . . . . . . f f . . f f . . . . . v v v . .
    f f f . f f f . . v . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f . . . f . . . . . v . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . m . . . . . v . . . . . f . . . f f f f f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f . . . . . . . . . m m . m m v . . . f f f f f f f f f f f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . m m m . . v v . . f f f f f f f f f f f .
    . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f . . . . . . . . . m m . . . . . . h . f f f f f f f f f .
    . . . . . . . . . . . . . . f f . . . . . . . . . f . . f f f f . . . . . . . . . m m m . . . . . . f f f f f f f f f f r
    . . . . . . . . . . . . . . . f f f . . . . . . . f . . f f f . . . . . . . . . . . m m . . . . . . f . f f f f f f f f r
    . . . . . . . r . r . f f f f f f f f f . f . f f f f . . . . . . . . . . . . . . . m m . . . . . . . . . f f f f f f f f
    . . . . . . . r r f f f f f f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . f
    . . . . . . . . r r f . f f f f f f f f f f f f f . . . m . . . . . . . . . . . . . . v . . . . . . . . . . f f f f f . .
    . . . . . . . . . . . f f f f f f f f f f f f f f . . . . . . . . . . f . . . . . . v v . . . . . . . . . . f f f . f f .
    . . . . . . . f . f f f f . f . f f f . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . f f f m m f v . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . r f f f
    . . . . . . f . . . m . v . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . r r f f
    . . . r . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . f f f . . . f . . . . . . . . . . . . . . r f f
    . . r r . f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f f f . . . f . . . f . . . . . . . . . . . . .
    . . r . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . f f . . f f f f f . f . f f . . . . . . . . . . . . .
    . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . f f f . f f f f f . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 5 5 5 6 6 6 5 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 5 6 6 6 7 7 6 6 6 5 5 5 4 4 4 4 4
    3 4 3 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 6 6 6 5 5 4 4 3 3 3 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 4
    3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 6 5 5 5 4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 5 5 4 4 4 4 3 3
    4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 3 3 3 3
    4 4 5 5 5 5 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5 4 4 3 3 3 3 3 3
    4 4 5 5 5 5 5 5 4 4 5 5 5 6 5 6 5 5 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 3
    4 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 5 4 4 3 3 2 2 2 2 2 2
    5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 2 1 2 2 2
    5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 4 4 5 5 5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 2 2
    6 6 5 5 5 5 5 5 5 5 5 5 6 5 6 5 6 5 5 4 4 4 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 4 4 3 3 3 2 2 2 2 1 1 1 1 2
    6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 2 1
    7 7 6 6 5 5 5 5 5 5 5 5 5 4 5 4 5 4 5 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2
    7 7 6 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 1 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 2 3 2
    7 6 6 6 5 5 5 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3
    6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3
    5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3
    4 4 4 4 4 3 4 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 1 1 0 0 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4
    3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 4 4 4 3 3 3 2 2 2 1 1 0 0 0 0 1 1 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4
    3 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5 5 5 4 4 3 3 3 2 2 2 2 1 1 1 0 0 1 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3
    2 2 2 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 2 1 1 0 0 0 0 1 1 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3
    3 3 2 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 3 3 2 2 2 1 1 0 0 0 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 6 6 6 5 5 5 5 4 4 3 3 3 3 2 2 1 0 0 0 0 1 2 2 3 3 3 3 4 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2
    3 4 4 4 3 4 3 4 4 4 4 5 5 5 5 6 6 6 6 6 5 5 5 4 4 4 3 3 2 2 1 1 0 0 0 0 1 2 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2
    4 5 4 5 4 5 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 2 2 1 1 1 1 0 1 2 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 2 2 1
    5 5 5 5 5 5 5 5 4 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 4 4 3 3 3 2 2 1 2 1 2 0 0 2 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 0 0 0 0 0 0
    5 5 6 6 6 6 5 5 5 5 5 5 6 6 6 7 7 7 6 6 6 6 5 5 5 4 4 3 3 2 2 3 2 3 2 2 2 2 0 0 2 2 3 2 2 0 3 3 3 3 3 3 3 0 0 3 2 2 2 1 1
    5 5 6 6 6 6 6 5 5 5 5 6 6 7 7 7 7 7 6 6 6 5 5 5 5 4 4 3 3 2 3 3 3 3 3 3 3 3 2 2 0 0 2 0 0 3 0 0 3 3 3 0 0 3 3 3 3 2 2 2 1
    5 5 5 5 5 5 5 5 5 6 6 6 6 7 7 7 7 7 6 6 6 5 5 4 4 4 4 3 3 2 3 3 3 4 4 4 3 3 3 2 2 0 0 2 2 3 3 3 0 0 0 3 3 3 3 3 3 3 2 2 1
    5 5 5 4 5 4 5 5 5 6 6 6 6 7 7 7 7 7 6 6 5 5 5 4 4 4 4 3 2 3 3 3 4 4 4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 2
    5 4 4 4 4 4 4 4 5 5 6 6 6 7 7 7 7 6 6 5 5 5 4 4 4 3 3 3 2 3 3 3 4 4 4 5 4 4 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 5 4 5 4 4 3
    4 4 3 3 3 3 3 3 4 5 6 6 6 6 6 6 6 6 6 5 5 4 4 4 3 3 3 3 2 3 3 3 4 4 4 5 5 4 4 3 3 2 2 2 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 3
    4 3 3 2 2 2 3 3 4 4 5 5 6 5 6 5 5 5 5 5 5 4 4 4 3 3 3 2 2 3 3 3 4 4 4 5 5 4 4 4 3 3 2 2 3 3 3 4 4 4 4 4 4 4 5 5 6 6 5 5 4
    3 3 3 2 2 2 2 2 3 3 4 4 5 5 5 4 5 4 4 4 4 4 4 4 3 3 3 2 2 2 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 6 6 6 6 5 4
    3 3 3 2 2 2 1 1 2 2 3 3 4 4 4 4 4 3 4 4 4 4 4 4 4 3 3 2 2 2 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 5 4
    3 3 3 3 2 2 1 1 1 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 5 5 5 5 6 6 6 6 5 5 4 4
    3 3 3 3 2 2 1 1 1 1 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 2 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 5 5 4 4 3 3
    4 4 3 3 2 2 2 2 1 1 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 6 6 6 5 5 4 3 2 2
    4 4 3 3 3 2 2 2 2 2 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 2 2
    4 4 4 3 3 3 2 2 2 3 2 2 1 1 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 5 4 5 5 5 5 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 4 5 5 5 4 3 2 2 1 1
    5 4 4 3 3 3 3 3 3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1
    4 4 4 3 3 3 3 3 3 4 3 3 3 3 1 1 2 2 3 3 3 3 3 3 3 3 4 4 5 5 6 6 5 5 5 4 4 4 4 4 3 4 4 4 4 4 4 4 4 3 4 3 4 3 3 3 3 2 2 1 1
    4 4 4 3 3 3 3 3 4 4 4 4 3 3 3 2 2 2 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1
  metres_per_level: 5
  places:
    Mokrskoye: [26, 9]
    Lipyany: [3, 18]
    Sosnniki: [11, 36]
    Gorbanyany: [45, 26]
    Zarelyany: [31, 22]
    Zarovka: [43, 33]
    Peskyany: [25, 16]
    Sosnanishche: [9, 23]
    Lipishche: [54, 10]
    Peskets: [22, 38]
    Belelniki: [57, 22]
    Zarutyany: [44, 8]
    Gorbelovo Farm: [49, 28]
    Borkino Farm: [58, 19]
    Mokrets Farm: [10, 19]
    Dubranniki Farm: [2, 3]
    Blue's road home: [37, 41]
    Red's road home: [24, 0]
    Sosnutishche Hill: [1, 12]
    Rudishche Hill: [35, 29]
    Borkishche Hill: [53, 36]
    Peskichovo Hill: [30, 40]
    Dubrichovka Hill: [2, 25]
    Veshelyany Hill: [13, 29]
    Belitsa Hill: [9, 40]
    Lipino Hill: [26, 2]
    Zarovo Hill: [15, 5]
    Olshets Wood: [15, 10]
    Dubritsa Wood: [55, 27]
    Tenanovo Wood: [15, 32]
    Belichino Wood: [58, 6]
    Zarichevo Wood: [46, 20]
    Olshevo Wood: [38, 39]
    Mokrutniki Wood: [1, 23]
    Mokranets Wood: [59, 35]
  # Each road is a list of waypoints.
  roads:
    - [[0, 17], [8, 21], [9, 21], [9, 23], [12, 25], [12, 30], [13, 30], [13, 35], [11, 36],
       [11, 38], [8, 37], [6, 38], [2, 36], [0, 37]]
    - [[1, 17], [8, 14], [8, 6], [8, 4], [7, 2], [7, 1], [6, 0]]
    - [[7, 1], [8, 1], [11, 2], [12, 2], [14, 2], [15, 1], [21, 4], [21, 7], [25, 9], [25, 17],
       [23, 18], [22, 18], [19, 19], [16, 18], [9, 21]]
    - [[11, 38], [12, 40], [13, 40], [13, 41]]
    - [[12, 36], [15, 36], [21, 39], [21, 41]]
    - [[21, 4], [23, 3], [23, 1], [24, 1], [25, 2], [27, 2], [29, 1], [34, 4], [38, 2], [40, 2],
       [41, 3], [42, 4], [42, 6], [43, 6], [44, 8], [45, 7], [52, 11], [54, 10], [54, 14], [58, 16],
       [59, 18], [59, 21], [54, 24], [53, 23], [48, 26], [47, 25], [45, 26], [45, 32], [38, 36],
       [37, 37], [35, 38], [35, 39], [32, 38], [27, 40], [22, 38], [21, 38], [21, 39]]
    - [[24, 0], [24, 1]]
    - [[25, 9], [26, 9]]
    - [[25, 17], [25, 19], [28, 21], [28, 27], [27, 27], [27, 33], [28, 34], [29, 35], [32, 37],
       [32, 38]]
    - [[28, 21], [29, 21], [28, 22]]
    - [[29, 21], [31, 22]]
    - [[35, 39], [37, 40], [37, 41]]
    - [[40, 0], [40, 2]]
    - [[57, 22], [59, 23], [59, 25], [60, 26], [60, 27]]
    - [[59, 17], [60, 17]]
    - {at: [0, 17], sides: [NW]}
    - {at: [0, 37], sides: [SW]}
    - {at: [6, 0], sides: [N]}
    - {at: [13, 41], sides: [S]}
    - {at: [21, 41], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [37, 41], sides: [S]}
    - {at: [40, 0], sides: [N]}
    - {at: [60, 17], sides: [NE]}
    - {at: [60, 27], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 19], [1, 18], [4, 19], [7, 20], [8, 22], [9, 22], [9, 23]], side: south}
    - along: [[16, 13], [18, 14], [19, 15], [23, 17], [27, 15], [28, 16], [28, 15], [29, 13],
         [29, 11], [22, 8], [22, 7]]
      side: east
    - {along: [[15, 40], [13, 38], [6, 35], [6, 34], [4, 33], [4, 32]], side: north}
    - along: [[28, 34], [27, 32], [28, 31], [28, 28], [29, 26], [29, 24], [31, 23], [31, 22],
         [32, 21], [30, 19], [29, 17]]
      side: east
    - along: [[40, 37], [40, 36], [42, 33], [42, 30], [39, 26], [34, 24], [34, 23], [33, 22]]
      side: east
    - {along: [[52, 10], [57, 7], [60, 9]], side: south}
    - {along: [[60, 25], [55, 25], [49, 28], [45, 26], [42, 28]], side: north}
    - {at: [15, 12], sides: [S]}
    - {at: [15, 40], sides: [SE]}
    - {at: [22, 6], sides: [S, SW]}
    - {at: [29, 16], sides: [S, SW]}
    - {at: [29, 34], sides: [SW, NW]}
    - {at: [40, 37], sides: [S]}
  bridges:
    - {at: [11, 36], sides: [S]}
    - {at: [25, 9], sides: [NE]}
    - {at: [25, 16], sides: [S]}
    - {at: [42, 34], sides: [NE]}
    - {at: [45, 26], sides: [NE]}
    - {at: [59, 24], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Sosnanishche, at: [9, 23], points: 340, holder: nobody}
  - {name: Mokrino Hill, at: [21, 21], points: 315, holder: nobody}
  - {name: Zarelyany, at: [31, 22], points: 405, holder: nobody}
  - {name: Tenovka Hill, at: [40, 20], points: 290, holder: nobody}
  - {name: Gorbanyany, at: [45, 26], points: 375, holder: nobody}
  - {name: Mokrskoye, at: [26, 9], points: 235, holder: defender}
  - {name: Zarovka, at: [43, 33], points: 305, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1210, draw: 3361, minor_victory: 3447, major_victory: 3529}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Zarelyany matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [10, 28]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 2
              at: [14, 28]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [11, 33]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 2
              at: [17, 27]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [21, 27]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: light_infantry, men: 420}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [19, 30]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 6
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [24, 27]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 520}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [28, 26]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [26, 30]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 410}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [32, 26]
              units:
                - {type: infantry, count: 4, men: 710}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [35, 26]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 2
              at: [33, 30]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 450}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [39, 26]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [43, 28]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [41, 31]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [46, 28]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 490}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [50, 28]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 440}
            - name: 18th Brigade
              leadership: 5
              quality: 3
              at: [48, 32]
              units:
                - {type: infantry, count: 2, men: 670}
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
              quality: 3
              at: [19, 36]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: light_infantry, men: 490}
            - name: 20th Brigade
              leadership: 5
              quality: 5
              at: [22, 36]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [21, 38]
              units:
                - {type: infantry, count: 3, men: 730}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [26, 35]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [30, 35]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 24th Brigade
              leadership: 5
              quality: 3
              at: [28, 37]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 9th Division
          leadership: 4
          arrives: 2
          at: [0, 37]
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 380}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 5, men: 370}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Zarelyany matters most.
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
              at: [50, 15]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 5
              at: [47, 15]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [48, 11]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 510}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [43, 15]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [39, 13]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 6th Brigade
              leadership: 3
              quality: 2
              at: [40, 9]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 2
              quality: 5
              at: [36, 14]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 8th Brigade
              leadership: 5
              quality: 4
              at: [32, 13]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 580}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [34, 10]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 560}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 5
              quality: 3
              at: [28, 13]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [24, 14]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 12th Brigade
              leadership: 2
              quality: 5
              at: [27, 9]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [21, 14]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 14th Brigade
              leadership: 5
              quality: 4
              at: [18, 14]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [20, 10]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 3
              at: [13, 15]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [10, 15]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 620}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [11, 11]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 620}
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
              at: [41, 5]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 6
              at: [38, 5]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 590}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [40, 3]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [37, 2]
              units:
                - {type: infantry, count: 4, men: 600}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [34, 5]
              units:
                - {type: infantry, count: 3, men: 760}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [30, 4]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 530}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [32, 2]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [26, 4]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [22, 5]
              units:
                - {type: cavalry, count: 4, men: 330}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [24, 3]
              units:
                - {type: cavalry, count: 4, men: 370}
