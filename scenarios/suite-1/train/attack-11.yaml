# Made by strada new, with seed 16010. Edit freely, then run strada check.
# In 63 trial games between scripted commanders, the attacker won 19 and the defender 44.
format: 2
name: Assault on Navuela Redoubt
description: >-
  An invented battle: Blue's 64,050 men and 100 guns against Red's 52,860 men and 100 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 35

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . f f . . . . . f f f f f . . . . . . . . . . . . f . . . . . . . . . . . r r . . . f f f . f . . .
    . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f f f f . . . . .
    . . . . . . . . . . . . . . . . . . r f f f f f f . . . . . . . . f f . f . . . . . . . . . . . . . . . . f f f f . . . . .
    . . . f f f . . . . . . . . . . . . f f f f f . . . . h . . v v v . . . . . . . . . . . . . . . . . . . f f f f f . . . . .
    . f f f . . . . . . . . . . . . . . f . f f f . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . .
    f f f f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . f . . . . . . .
    f . f f . . . r . . . . . . . . . v f f f . . . . . . . . . . . . . . . . . . . . r r r r f r . . . . f f f v v . . . . . .
    f f f . . . r r r . . . . . . . . v v v . . . . . . . . . . . . f f . . f . . . . . r r f f f . . . . . f f . . . . . . . .
    f f f . . . f . . . . . . . . . . . f . . . . . . . . . . . f f f f f f . . . . . . . . f f f . . . . f f . . . . . . . . .
    f f f f . . . . . . . . . . . . . . f . . . . . . . . . . f f f f f f . . . . . . . . . f f . . . . . f f . . . . . . . . .
    f f f f f . . . . . . . . . . . . f . . . . . . . . . . . f f f f f . . . . . . . . . . f f . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . f f f f f . . . . . . . . . . . f f f f f f . . . . . . . . f f f f . . . . . . . . . . . . . . .
    . . f . . . . . . . . f . . f f f f f . . . . . . . . f f f f f f f f f . . . . . f f f f f f . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f . f f f . . . . . . . . . . f f f . f f f f f . . . . . f f f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . . f f f f . . . . . . . . . . f f f f v v f f . . . . . f f f f f f . . . . . . . f . . . . . . . f
    . . . . . . . v . . f . . f f f f . . . . . . . . . . f f f f v . . f . . . . . f f f f . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . f f f f f f f . . . . . . . . . f . . . f . . . . . . . . . . f f f f . . . . . . . . f f . . . . f . .
    . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . f f . . . . . . . .
    . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . f f . . h . . . . . .
    . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . f f . . e . . . . . . . . . . . . h . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . h . . . . f . f . f f f . . . . . . . . . . . . e . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . f . . . . . . . . . . . . . .
    f f f . . . . . . . . . f . . . . . . . . . . f . . . . . . f f f f f f . . . v . . . . . f f f . . . f . . . . . . . . . .
    f f . . . . . . . . . . f . . v . . . . . . . f f f . f f f f f f f f f . . . . f f . . . f f f f f f f . . . . . f . . . .
    f . . . . . . . . . . . h . . . . . . . f . . f f f f f f f . . f f f f . . . . f . . f f f f f f f f f . f . . . f f . . .
    . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . f f f f f . . . . . . f . . f f f . . f . f . . f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . f f f f . . . . . . . . . . . f f . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . f . f . . . . . . . . . . . . f f . . . . . . f . . . . . .
    . . . . . v . . . . . . . . . . . . . . f f f f f . . . f . . . . . . . . . . . . . . . . . . . . r . v . . f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . v v v . . . . . . . . . . . . . v . . f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . h . . . . . . . . . . . . . . . . . . . f f . . . . . . . . .
    . f . . . . . . . . . . . . . . . f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    f f . r r r . . . . . . . . . . . f . f . . . . . . . . . . . . . f . . . . . . . . . . . . . f f . . . . . f f . . . . . .
    f f f f r . . . . . . . . . . . r f f f f . . . . . . . . . . f f f . . . . . . . . . . . f f f f f . . . . . f f . . . . .
    . f f . f f . . . . . . . . . . r f f . f f . . r f . r . f f f f f . . . . . . . . . . f f f f f f . . . . . f . . . . . .
  # The level of each hex.
  elevation: |
    5 6 6 6 6 6 5 5 4 4 4 3 3 3 3 3 4 4 4 4 4 3 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 0 0 0 0 0 1 1 1
    5 6 6 6 6 6 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 1 1 0 0 0 0 0 0 1 1 1
    6 6 6 6 6 6 5 5 4 4 4 3 3 3 3 3 3 2 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 4 4 3 2 2 1 1 0 0 0 0 0 0 1 1 1
    6 6 6 6 6 5 5 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 4 4 3 3 2 1 1 0 0 0 0 1 1 1 1 1
    6 6 6 6 6 5 5 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 5 5 5 4 3 3 2 1 1 0 0 1 1 1 1 1 1 1
    6 6 6 6 5 5 5 4 4 4 3 3 3 3 2 2 2 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 6 6 6 5 5 4 3 3 2 1 1 0 0 1 1 1 1 1 1 1
    6 6 6 5 5 4 4 4 4 3 3 3 3 2 2 2 2 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 5 5 4 3 3 2 1 1 0 0 0 1 1 1 1 1 1
    6 5 5 5 5 4 4 3 3 3 3 2 2 2 2 2 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 4 3 2 2 1 1 0 0 0 1 1 1 1 1 2
    5 5 5 4 4 3 3 3 3 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4 4 3 2 2 1 1 0 0 0 1 1 1 2 2 2
    5 4 4 3 3 3 3 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 2 2 1 1 1 0 1 1 1 1 2 2 2
    4 3 3 3 3 2 2 2 2 1 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 2 2 1 1 1 1 1 1 1 1 2 2 2
    3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2
    3 3 2 2 2 2 2 1 1 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2
    3 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2
    3 2 2 2 2 2 2 1 2 2 2 3 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 2 2
    2 2 2 2 2 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 1 1 1 1 1 1 1 1 2 1 2
    2 2 2 2 2 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2
    2 2 2 2 2 2 2 2 1 2 2 2 3 3 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 1 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 1 1 2 1 1 1 2 1 2 2 2 2 2 2 2 2 2 2 2 2
    2 3 2 3 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 2 2 2 2 2 1 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 1 2 1 2 1 1 1 1 2 2 2 2 2 1 2 2 2 2
    3 4 3 4 3 4 3 3 2 2 2 1 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 3 3 3 3 3 2 3 2 3 2 3 2 2 1 1 1 1 1 1 1 1 2 1 2 1
    4 4 4 4 4 4 3 3 2 2 2 1 2 3 4 4 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 1 2 2 2 3 3 4 4 4 4 4 4 4 3 4 3 4 3 4 2 2 1 1 1 1 1 1 1 2 1 2
    4 4 4 4 4 4 4 3 3 2 2 1 3 3 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 2 1 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 3 2 1 1 1 1 1 2 1 3 2 3
    4 4 4 4 4 3 4 3 3 2 2 1 2 3 3 3 4 3 4 4 4 4 4 4 4 4 3 4 3 3 2 1 2 2 2 3 3 2 2 2 2 2 3 2 3 2 3 2 3 3 3 3 2 2 2 2 2 3 3 4 3 4
    4 3 4 3 3 2 3 2 2 2 2 1 2 2 2 2 2 2 3 3 3 3 4 3 4 4 4 3 3 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 3 3 2 2 2 2 3 3 4 4 4 4
    3 2 3 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 3 2 3 3 3 3 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 3 3 3 4 3 4 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 1 2 1 2 2 3 1 1 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 1 1 2 1 2 1 1 1 2 2 2 2 2 2 2 1 1 2 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2
    3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2
    4 4 3 3 3 3 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2
    4 4 4 4 3 3 3 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 3 3 3 3 3 3 2 3 2 3 2 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2
    4 4 4 4 3 3 3 3 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 3 2 2
    4 4 4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 3 2 2 2 2 3 3 3 4 4 5 5 5 4 5 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3
    3 3 4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 3 3 3 2 3 3 4 4 5 5 5 5 6 5 5 5 5 5 5 4 5 4 5 4 4 4 4 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3
    3 3 4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3
    2 2 3 3 3 3 3 3 3 3 2 2 2 2 3 2 3 3 3 3 3 3 4 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3
    1 1 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 4 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3
    1 1 1 1 2 2 3 3 3 3 2 2 2 2 2 1 2 1 2 2 3 3 4 5 5 5 6 5 6 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3
    0 0 1 1 1 2 2 2 3 2 2 2 2 1 1 0 1 1 1 2 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3
  metres_per_level: 5
  places:
    Albedo: [15, 22]
    Zarzillillo Farm: [24, 23]
    Espuela: [39, 21]
    Albal Farm: [50, 22]
    Rival: [15, 28]
    Torredo: [39, 27]
    Montejo: [31, 3]
    Salerares: [54, 6]
    Barillo: [7, 15]
    Calderal: [18, 7]
    Zarzosa: [31, 14]
    Fontarillo: [51, 33]
    Rivejo: [35, 34]
    Esposa: [5, 33]
    Alberosa Farm: [31, 36]
    Esperejo Farm: [12, 29]
    Albillal Farm: [27, 3]
    Fontuela Farm: [55, 18]
    Blue's road home: [25, 0]
    Red's road home: [33, 40]
    Carruela Redoubt: [37, 22]
    Navuela Redoubt: [48, 23]
    Montares Hill: [27, 24]
    Espona Hill: [42, 22]
    Caldal Hill: [58, 25]
    Esperares Hill: [43, 6]
    Navanejo Hill: [6, 24]
    Olmuela Hill: [3, 36]
    Fontal Hill: [26, 37]
    Pedranada Hill: [39, 35]
    Olmeda Hill: [11, 14]
    Luceda Wood: [31, 10]
    Albarosa Wood: [14, 17]
    Rivosa Wood: [32, 26]
    Baruela Wood: [23, 31]
    Pedreda Wood: [21, 2]
    Olmarillo Wood: [43, 13]
    Valdanejo Wood: [54, 3]
    Caldada Wood: [46, 29]
    Zarzarona Wood: [1, 9]
  # Each road is a list of waypoints.
  roads:
    - [[0, 13], [6, 16], [1, 18], [1, 25], [0, 26]]
    - [[1, 25], [5, 27], [5, 33], [13, 29], [15, 28], [15, 30], [17, 31], [17, 36], [21, 38],
       [20, 40]]
    - [[6, 16], [7, 15], [9, 18], [15, 21], [15, 28]]
    - [[7, 15], [7, 12], [15, 8], [17, 6], [19, 7], [25, 4], [27, 5], [27, 9], [26, 10], [25, 12],
       [25, 16], [28, 18], [28, 26], [29, 26], [30, 29], [30, 32], [33, 33], [33, 36], [34, 37],
       [34, 38], [33, 37], [31, 38], [29, 37], [25, 39], [24, 39], [21, 39]]
    - [[10, 0], [11, 1], [17, 4], [17, 6]]
    - [[25, 0], [25, 4]]
    - [[25, 1], [26, 1], [31, 3], [32, 3], [36, 3], [40, 1], [45, 1], [53, 5], [60, 9], [59, 11],
       [58, 14], [58, 18], [60, 19], [60, 27], [60, 29], [52, 33], [49, 34], [46, 33], [44, 34],
       [43, 33], [41, 33], [39, 32], [35, 34], [35, 36], [34, 37]]
    - [[28, 18], [31, 16], [37, 19], [38, 21], [39, 21], [39, 29], [39, 32]]
    - [[31, 14], [31, 16]]
    - [[33, 40], [34, 39], [34, 38]]
    - [[50, 34], [50, 40]]
    - [[56, 7], [59, 5], [59, 0]]
    - [[60, 9], [61, 9]]
    - [[60, 29], [61, 28]]
    - {at: [0, 13], sides: [NW]}
    - {at: [0, 26], sides: [SW]}
    - {at: [10, 0], sides: [N]}
    - {at: [20, 40], sides: [S]}
    - {at: [25, 0], sides: [N]}
    - {at: [33, 40], sides: [SW]}
    - {at: [50, 40], sides: [S]}
    - {at: [59, 0], sides: [N]}
    - {at: [61, 9], sides: [SE]}
    - {at: [61, 28], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[27, 11], [28, 12], [29, 13], [31, 14], [31, 20], [33, 20], [33, 19], [34, 19],
         [36, 19], [38, 18], [40, 18], [41, 17], [44, 19], [45, 18], [48, 19], [55, 22], [58, 21],
         [60, 21], [61, 20]]
      side: south
    - along: [[34, 4], [30, 4], [27, 2], [24, 3], [18, 6], [16, 9], [10, 12], [9, 11], [7, 12],
         [7, 16], [8, 17], [9, 18], [11, 19], [11, 25], [18, 29], [21, 27], [24, 28], [26, 28],
         [30, 26], [31, 26], [31, 22]]
      side: west
    - {along: [[45, 26], [43, 27], [41, 26], [36, 29], [32, 27]], side: north}
    - along: [[56, 0], [55, 2], [54, 5], [54, 7], [55, 7], [55, 9], [56, 10], [56, 13], [57, 13]]
      side: west
    - {at: [26, 11], sides: [NE, SE]}
    - {at: [31, 21], sides: [SE]}
    - {at: [35, 3], sides: [S, SW]}
    - {at: [46, 26], sides: [S, SW]}
  bridges:
    - {at: [6, 16], sides: [NE]}
    - {at: [9, 11], sides: [NE]}
    - {at: [15, 27], sides: [S]}
    - {at: [17, 6], sides: [SE]}
    - {at: [25, 1], sides: [S]}
    - {at: [29, 26], sides: [S]}
    - {at: [30, 17], sides: [NE]}
    - {at: [36, 19], sides: [SE]}
    - {at: [39, 26], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Albedo, at: [15, 22], points: 395, holder: defender}
  - {name: Zarzillillo Farm, at: [24, 23], points: 360, holder: defender}
  - {name: Carruela Redoubt, at: [37, 22], points: 390, holder: defender}
  - {name: Navuela Redoubt, at: [48, 23], points: 445, holder: defender}
  - {name: Espona Hill, at: [42, 22], points: 310, holder: defender}
  - {name: Zarzeda Field, at: [17, 35], points: 365, holder: defender}
  - {name: Rivejo, at: [35, 34], points: 335, holder: defender}
  - {name: Pedrares, at: [50, 34], points: 255, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1568, draw: -1481, minor_victory: -1410, major_victory: 735}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Navuela Redoubt matters most.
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
              leadership: 5
              quality: 6
              at: [51, 14]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [47, 13]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [49, 9]
              units:
                - {type: infantry, count: 3, men: 630}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [44, 14]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [40, 12]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [42, 9]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [36, 13]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 580}
            - name: 8th Brigade
              leadership: 4
              quality: 2
              at: [32, 14]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 2
              quality: 4
              at: [35, 9]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 530}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [51, 7]
              units:
                - {type: cavalry, count: 4, men: 390}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [47, 6]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [49, 4]
              units:
                - {type: cavalry, count: 4, men: 270}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [29, 13]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 420}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [25, 15]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [27, 10]
              units:
                - {type: infantry, count: 3, men: 640}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [21, 14]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [17, 14]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [19, 10]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 5
              quality: 6
              at: [13, 13]
              units:
                - {type: infantry, count: 5, men: 670}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [10, 12]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [12, 9]
              units:
                - {type: infantry, count: 5, men: 730}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [41, 3]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: light_infantry, men: 410}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [37, 3]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 2
              quality: 5
              at: [39, 1]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 400}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 3
              at: [33, 4]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [30, 5]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 27th Brigade
              leadership: 2
              quality: 4
              at: [31, 2]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [26, 6]
              units:
                - {type: cavalry, count: 3, men: 290}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [22, 6]
              units:
                - {type: cavalry, count: 2, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [24, 4]
              units:
                - {type: cavalry, count: 3, men: 360}

defender:
  name: Red
  briefing: Hold your position. Navuela Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [10, 23]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [14, 24]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 390}
            - name: 3rd Brigade
              leadership: 4
              quality: 2
              at: [11, 27]
              units:
                - {type: infantry, count: 4, men: 670}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [17, 25]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [21, 25]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [19, 29]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 2
              quality: 4
              at: [25, 26]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: light_infantry, men: 450}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [28, 25]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [27, 29]
              units:
                - {type: infantry, count: 3, men: 550}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [32, 25]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [36, 24]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [36, 28]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [40, 23]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [44, 25]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 15th Brigade
              leadership: 2
              quality: 4
              at: [42, 28]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [47, 24]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [51, 25]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [49, 27]
              units:
                - {type: infantry, count: 3, men: 660}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 3
              at: [21, 35]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [25, 35]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 21st Brigade
              leadership: 5
              quality: 2
              at: [24, 38]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [29, 33]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 450}
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [33, 33]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [31, 35]
              units:
                - {type: infantry, count: 3, men: 700}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [37, 32]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [40, 31]
              units:
                - {type: cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [39, 34]
              units:
                - {type: cavalry, count: 4, men: 400}
