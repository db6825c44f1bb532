# Made by strada new, with seed 17004. Edit freely, then run strada check.
# In 71 trial games between scripted commanders, the attacker won 28 and the defender 31.
format: 2
name: Assault on Kalets Redoubt
description: >-
  An invented battle: Blue's 52,960 men and 106 guns against Red's 43,210 men and 94 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 35

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . .
    . . . . f f f f f f f f . . . . . . . . . . f f . f . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . .
    . . . . . . f f f f f f . . . . . . . . . . f f f f f f f f . . . . . . . . f . . . . . . . . . . . . . . v . . . .
    . . . . . . . . . . f . . . . . . . . . . . . . . f f f f f . . f . . f f . . . . . . . . . . . . . . . m v . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . f . . . v . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . m . . m . . . . . r f f . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f v v . . . . . . . . . . . f . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . v . . . . . . . . . . v . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f f f . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . h f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f
    r r . . . . . . . . f f . . h . . . . . . . . . . v v . . . . . . . . . . . . r . . . . . . . f . f . f . f . f f f
    r . . . . f f f . f f f . r r r . . . . . . . . . . v v . . . . . . . . . . . . f f . . . f f f f f f f f f f f f f
    f f . . . f f f f f f f . r r . . f . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . f f f f f f f f f f
    f f . . . . f . f . f . . . . . f f f f . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . f . f f f .
    f f f . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . f f f f f f . f f . . . . . . . . . f f .
    f f f h . . . . . . . . . . . . f f f . . . . . . . . . r . f . . . . . . f f f f . . . . . . . . . . . . . f . f .
    f f f . . . . . . . . . . . . f f f f . . . . . . . . . . . r f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . f . h . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . f f f f f f . . . e . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . . . f f f f f f . . . . . . . . . . e . . . . . . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . e . . . . . . . . . . h . e . . . . . . . . . f .
    . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . f
    . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . f f f f
    . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . f . f f
    . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . v v . . . . f f
    . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f . . . . . . .
    . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . f . . . f f . . . . . . .
    f . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . .
    . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . f . . . . .
    . . . . . . v . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m
    . . . . . . . . . . . . . . . . v . f f . . . . . . r r . . . . . . . f . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 3 3 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 2 3 3 3 3 4 3 3 3 2 2
    4 4 4 4 4 3 3 3 3 3 3 3 4 3 3 3 3 2 2 2 2 2 2 2 3 2 3 2 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2
    4 3 4 3 3 3 3 2 2 2 3 3 3 3 3 2 2 1 1 1 1 1 1 1 2 1 2 2 2 3 3 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 1
    3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 1 0 1 0 1 1 2 2 3 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 1 1 1
    2 1 2 2 2 1 2 0 0 0 0 0 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 1 1 2 3 3 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 1 1 1
    1 0 1 1 1 0 0 1 1 2 2 2 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 1 1 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 3 2 2 1 1
    0 0 0 0 0 1 1 1 1 2 2 2 2 1 0 1 0 0 0 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 4 4 4 3 3 2 2 2
    0 0 0 0 0 1 1 1 2 2 2 2 2 2 1 1 1 0 0 1 1 1 1 2 1 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 5 5 5 5 4 4 4 3 3 2 3
    0 0 0 1 0 1 1 1 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 5 5 5 5 5 5 4 4 4 3 3 3 3
    1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 5 5 6 5 6 5 6 5 5 5 4 4 4 4 4 3 4
    1 2 1 2 2 2 2 3 2 3 2 3 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 4 4 4 4 4 4 4 3 4 3 4 4 5 5 6 6 6 6 7 6 6 6 5 5 5 4 4 4 4 4 4
    2 2 2 3 2 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 7 7 6 6 6 6 5 5 4 4 4 4 4 4
    2 3 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 7 6 7 7 6 6 6 5 5 5 4 4 4 4 4 4
    3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 7 6 6 5 6 5 5 5 4 4 4 4 4 4
    3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 5 5 5 6 5 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4 4
    3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 5 4 5 5 6 5 5 6 5 6 5 6 5 5 5 5 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 5 5 5 5 5 5 4 5 4 4 4 4 4 4 3 3 4 3 3 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 5 4 5 4 4 4 4 5 4 5 4 5 4 4 4 4 4 4 4 4 3 4 3 3 4 4 4 4 4 3 3
    5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 4 3 4 4 5 4 5 4 4 3 3
    5 5 4 5 4 5 4 5 5 5 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 3 4 3 3 3 3 4 4 4 4 4 5 6 5 6 5 5 4 4
    5 5 5 6 5 5 5 5 5 6 5 5 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 5 6 5 5 4 5 4 4 4 3 3 4 3 4 4 4 4 4 4 5 4 6 6 6 6 6 5 5 4 4
    6 6 5 6 6 6 5 6 6 6 5 5 4 4 4 4 4 5 5 6 6 6 6 6 6 5 6 6 6 6 6 5 5 5 4 4 4 3 4 4 4 4 4 5 4 5 5 6 5 6 6 5 6 5 6 5 4 4
    6 6 6 5 6 6 6 6 6 5 5 5 4 4 4 4 4 5 5 5 6 5 5 5 4 4 5 5 6 5 6 5 5 5 5 5 4 3 4 4 4 4 4 6 5 6 6 6 6 6 5 4 5 5 5 4 4 4
    5 4 5 4 6 6 6 6 6 5 5 4 4 4 4 4 4 5 5 4 5 4 4 4 4 4 4 4 5 4 5 5 5 5 5 4 4 3 4 4 4 4 5 6 6 6 6 6 6 5 5 4 5 4 4 4 4 4
    4 4 4 4 5 5 6 5 5 4 5 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 3 4 4 4 4 5 5 6 6 6 5 5 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 3 4 3 3 4 4 4 4 4 5 5 6 5 5 4 4 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 4 3 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 3 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 2 1 2 2 3 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2
    3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2
    3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 1 1 2 2 3 3 4 4 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2
    3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 1 1 1 2 2 3 3 4 5 5 6 6 7 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 5 4 5 4 4 4 4 3 3 3 3
    3 2 2 2 2 1 2 2 2 2 2 3 3 3 2 2 1 1 0 0 1 1 2 2 2 3 4 4 5 6 7 7 7 7 6 6 5 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 4 4 3 3 3 3
    3 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 2 2 2 2 0 2 2 2 2 3 3 4 5 6 7 8 8 8 7 7 6 6 5 5 5 4 4 4 4 4 5 5 5 6 5 5 5 5 4 4 3 4
  metres_per_level: 5
  places:
    Lipets Farm: [15, 22]
    Olshanevo: [31, 22]
    Gorbanishche Farm: [44, 25]
    Mokrichniki: [40, 5]
    Mokrskoye: [26, 13]
    Veshovka: [53, 4]
    Rudanyany: [12, 27]
    Kalanevo: [50, 29]
    Kalishche: [35, 31]
    Kalovo: [16, 37]
    Borkichovo: [2, 8]
    Rudyany: [13, 7]
    Rudets: [7, 35]
    Dubrishche Farm: [7, 11]
    Ruditsa Farm: [39, 35]
    Gorbanyany Farm: [3, 17]
    Peskelitsa Farm: [14, 12]
    Blue's road home: [26, 0]
    Red's road home: [25, 40]
    Belichishche Redoubt: [20, 23]
    Kalets Redoubt: [28, 24]
    Gorbevo Redoubt: [33, 25]
    Kalutitsa Redoubt: [46, 25]
    Borkyany Hill: [45, 11]
    Lipino Hill: [53, 21]
    Veshino Hill: [35, 17]
    Rudichniki Hill: [9, 22]
    Olshovka Hill: [30, 39]
    Lipanniki Hill: [22, 34]
    Klenutniki Hill: [52, 1]
    Veshskoye Hill: [12, 2]
    Zarishche Wood: [55, 13]
    Sosnelino Wood: [14, 25]
    Zarichskoye Wood: [8, 2]
    Belutskoye Wood: [27, 4]
    Olshovo Wood: [17, 16]
    Dubrskoye Wood: [40, 16]
    Tenanyany Wood: [56, 23]
    Logskoye Wood: [6, 14]
  # Each road is a list of waypoints.
  roads:
    - [[0, 5], [2, 6], [2, 8], [5, 6], [9, 8], [10, 8], [12, 8], [13, 7], [21, 11], [22, 11],
       [26, 13], [26, 18], [24, 19], [24, 26], [23, 26], [22, 28], [20, 27], [17, 27], [15, 28],
       [12, 27], [11, 27], [11, 31], [10, 32], [10, 34], [7, 35], [6, 35], [0, 38]]
    - [[7, 35], [13, 38], [19, 35], [25, 38], [25, 40]]
    - [[21, 36], [21, 31], [22, 30], [22, 28]]
    - [[25, 39], [28, 38], [28, 37], [34, 34], [34, 33], [35, 31], [33, 30], [33, 29], [31, 28],
       [31, 22], [29, 21], [29, 20], [27, 18], [26, 18], [27, 16], [27, 12], [26, 13]]
    - [[26, 0], [27, 2], [27, 10], [27, 12]]
    - [[27, 1], [29, 2], [32, 1], [40, 5], [42, 4], [44, 4], [47, 2], [51, 2], [52, 2], [53, 2],
       [53, 4], [54, 5], [56, 9], [55, 10], [54, 11], [54, 16], [53, 16], [53, 24], [52, 25],
       [52, 28], [50, 29], [47, 27], [43, 29], [41, 28], [35, 31]]
    - [[52, 0], [53, 2]]
    - [[52, 28], [56, 30], [57, 29]]
    - [[56, 9], [57, 9]]
    - {at: [0, 5], sides: [NW]}
    - {at: [0, 38], sides: [SW]}
    - {at: [25, 40], sides: [S]}
    - {at: [26, 0], sides: [N]}
    - {at: [52, 0], sides: [N]}
    - {at: [57, 9], sides: [SE]}
    - {at: [57, 29], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 7], [2, 8], [8, 5], [11, 5], [14, 7], [15, 6], [17, 7], [17, 6], [21, 4], [24, 5],
         [26, 6], [26, 12], [27, 12], [27, 16]]
      side: south
    - along: [[12, 20], [14, 21], [14, 27], [12, 28], [12, 35], [16, 37], [17, 36], [19, 37],
         [20, 39]]
      side: west
    - along: [[30, 29], [31, 30], [32, 30], [34, 31], [34, 28], [37, 26], [37, 22], [39, 21],
         [41, 21], [42, 21], [44, 21], [47, 19], [49, 19], [53, 17], [57, 19]]
      side: south
    - along: [[35, 8], [37, 6], [42, 4], [44, 4], [47, 2], [50, 3], [53, 3], [55, 4], [56, 4],
         [57, 4]]
      side: south
    - {along: [[49, 29], [52, 28], [54, 29], [54, 33], [55, 33], [57, 36]], side: west}
    - {at: [11, 19], sides: [S]}
    - {at: [20, 40], sides: [NE]}
    - {at: [29, 28], sides: [NE]}
  bridges:
    - {at: [5, 6], sides: [SE]}
    - {at: [12, 27], sides: [SE]}
    - {at: [15, 37], sides: [NE]}
    - {at: [26, 13], sides: [NE]}
    - {at: [34, 31], sides: [SE]}
    - {at: [53, 3], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Lipets Farm, at: [15, 22], points: 345, holder: defender}
  - {name: Kalets Redoubt, at: [28, 24], points: 365, holder: defender}
  - {name: Gorbevo Redoubt, at: [33, 25], points: 275, holder: defender}
  - {name: Gorbanishche Farm, at: [44, 25], points: 235, holder: defender}
  - {name: Rudets, at: [7, 35], points: 345, holder: defender}
  - {name: Kalishche, at: [35, 31], points: 235, holder: defender}
  - {name: Kalanevo, at: [50, 29], points: 360, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1177, draw: -1063, minor_victory: 387, major_victory: 3334}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Kalets Redoubt matters most.
  retreat: Blue's road home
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
              leadership: 5
              quality: 5
              at: [46, 14]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [43, 14]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [46, 10]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: light_infantry, men: 510}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [39, 13]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [36, 15]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [39, 10]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [33, 13]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 370}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [30, 14]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [32, 11]
              units:
                - {type: infantry, count: 4, men: 620}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [27, 13]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [23, 12]
              units:
                - {type: infantry, count: 4, men: 490}
            - name: 12th Brigade
              leadership: 5
              quality: 4
              at: [25, 8]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [20, 13]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 440}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [16, 13]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [18, 9]
              units:
                - {type: infantry, count: 4, men: 610}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 5
              at: [13, 12]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [9, 12]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [11, 9]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [40, 6]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [36, 6]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [38, 4]
              units:
                - {type: infantry, count: 4, men: 640}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [32, 6]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [30, 4]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 390}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [31, 3]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 420}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [24, 4]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [21, 3]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [23, 1]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Kalets Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [10, 25]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [13, 24]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 440}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [12, 28]
              units:
                - {type: infantry, count: 5, men: 570}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [18, 24]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 4
              at: [21, 23]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [18, 28]
              units:
                - {type: infantry, count: 3, men: 440}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 5
              quality: 4
              at: [24, 23]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 460}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [27, 24]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [25, 27]
              units:
                - {type: infantry, count: 5, men: 480}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [30, 25]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 5
              at: [33, 25]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [32, 30]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 2
              at: [37, 25]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 440}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [41, 25]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [38, 30]
              units:
                - {type: infantry, count: 3, men: 610}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [46, 25]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 2
              at: [47, 24]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 460}
            - name: 18th Brigade
              leadership: 4
              quality: 6
              at: [46, 29]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 3
              at: [21, 32]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [25, 32]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 2
              quality: 5
              at: [23, 34]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 420}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [29, 33]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [32, 35]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [31, 37]
              units:
                - {type: infantry, count: 4, men: 540}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [36, 35]
              units:
                - {type: heavy_cavalry, count: 3, men: 340}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [40, 35]
              units:
                - {type: cavalry, count: 3, men: 390}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [38, 37]
              units:
                - {type: heavy_cavalry, count: 2, men: 390}
                - {type: horse_artillery, guns: 6}
