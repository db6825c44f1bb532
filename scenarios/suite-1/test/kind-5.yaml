# Made by strada new, with seed 17018. Edit freely, then run strada check.
# In 75 trial games between scripted commanders, the attacker won 30 and the defender 30.
format: 2
name: Defile near Zarelino
description: >-
  An invented battle: Blue's 56,660 men and 106 guns against Red's 45,080 men and 86 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 33

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . m ~ ~ ~ ~ ~ . . . . . . . f f f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . m ~ ~ ~ ~ ~ m . . . . . . f f f f . . f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . m ~ ~ ~ ~ . . . . . . . . f f f . . f f . . h . . . . f .
    . . . . . . . . . . f . . . . . . . . ~ ~ ~ ~ ~ ~ m . . . . f f f f . . f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ m . . . . . f f f f f f f f f f f . . . . . .
    . . . . . . . v . . . . f . . . . . . m . ~ ~ m m . . . . . . . f f f f f f . f f . . . . . .
    . . . . . . . . v . . . f . . . . h . . . . . . . r . . . . . h r . f f f f . . f . . f f . .
    . . . . . . . . . . . . . . . . . . . . . r . . . r r . . . . . . . f f f f . . . . . f f f .
    . . . . . . . . . . . . . . . . . . . r r r . . . r r . . . . . . . . f f . . . . . . f f f .
    . . . . . . . . . . . . . . . . . . . r r r r ~ r . e . . . . . . . . . v . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . r r ~ ~ ~ m m . . . . . . . . . . v . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . m ~ ~ ~ ~ ~ m . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . m m ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . m . ~ . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . m ~ ~ . m . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f . . . f . . . f m ~ ~ ~ ~ m . e . . . . . . . . . . . . . . . . .
    . . . . v v v . . . . . . f . . . f f f f m f ~ ~ ~ ~ m . . . . . . . . . . . . . . . . . . .
    . . . . . . v . . . . . . f . . . f f f f f ~ ~ ~ ~ ~ ~ m . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f f f m ~ ~ ~ ~ ~ ~ m . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f . . f f f f f f m ~ ~ ~ ~ ~ . m . . . . . . . . . . . . v . . . . .
    . . . . . . . . . . . . f . . f f f f f m ~ ~ ~ ~ ~ . . . . . . . . . . . . . . . . . . m m .
    . . . . . . . . . . . . . . . f f f f f m . ~ ~ ~ m m . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . h . . . . . . f f f f f f . ~ . m v f . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . f f . . . . f . . . . . .
    . . . f . . . . . . . v . . . . . f f f . . . . . . . . . . . . . . f f . . . . f f . . . . .
    . f f f . . . . . . . . . . . . . . f f . . ~ ~ m m . . . f r r . . . . . . . . f f . . . . .
    . f f f . . . . . . . . . . . . . . . m . ~ ~ ~ ~ r . . . f f f . . . . . . . f . . f . . . .
    . f f f f . . . . . . . . . . . . . m ~ ~ ~ ~ ~ ~ . . . . . f f . . . . . f f f . . f . . . .
    . . f f f f . . . . . . . . . . . . m m ~ ~ ~ m ~ m . . . . f f f f f f . f f f . f f f . . .
    . . . . f f . . . . . . . . . . . . . m ~ ~ ~ m m . . . . . . . . . f f f f f . . f f f . . .
    . . . . . f f . . . . . . . . . . . . m ~ ~ ~ ~ m m . . . . . . . . . . f f . . . f f f f . .
    . . . . . v v . . . . . . . . . . . . m ~ ~ ~ ~ ~ m . . . . . . . . . . . f . . . f f . . . .
    . . . . . . v . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ m . . . . . . . . . . . . . . . f f . . . .
    . . . . . . . . . . . . . . . . . . . . ~ ~ ~ ~ ~ ~ m . . . . . . . . . . . . . f f f . . . .
    . . . . . . . . . . . r r r . . . . . . . ~ ~ ~ ~ ~ m . . . . . . . . . . r . . f f f . . . .
    . . . . . . . . . . . r r . . . . . . . . . ~ ~ ~ . m . . . . . . . . r r r . . . . f f . . .
    . . . . . . . . . . . . . . . . . . . . . . . v ~ . . . . . . . . . r r r r r . . . f f f . .
    . . . . . . . . . . . . . . . . . . f f . . . . . . . f f . . . . . . . r r r . . . . f f . .
    . r . . . . . . . . . . . . . . . . f f . . . . . . . e f . . . . . . . . v . . . . . . . . .
    r r . . . . . . . . . . . . . . . . . f f f . m . m . . f . . . . . . . . . v v . . . . . . .
    r . . . . . . . . . . . . . . . . . . . f f f m ~ ~ m m . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f ~ ~ ~ m . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f ~ ~ ~ ~ m . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . m ~ ~ ~ ~ ~ . . . . . . . . h . . . . f . . . . .
    . f f f . . . . . . . . . . . . . . . . . . m ~ ~ ~ ~ ~ . m . . . . . . . . . . . f . . . . .
    . f f f . . h . . . . . . . . . . . . . . m m ~ ~ ~ ~ ~ ~ m . . . . . . . . . f f f . . . . .
    . f f f f . . . . . . . . . . . . . . . . m ~ ~ ~ ~ ~ ~ ~ ~ m . . . . . . . f f m f . . . . .
    . f f f f f . . . f f . . . . . . . . r r m ~ ~ ~ ~ ~ ~ ~ m m . . . . . . . f f m f f f . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 1 1 0 0 0 0 0 1 2 2 3 3 3 4 4 4 4 4 4 4 4 5 6 6 6 6 6 6 5 5
    3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 2 2 1 0 0 0 0 0 1 2 3 2 3 4 4 4 4 4 4 4 4 4 5 6 6 6 6 6 6 5 5
    4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 1 0 0 0 0 1 1 1 2 2 3 4 4 4 4 4 4 4 4 4 5 6 6 6 6 6 6 6 5
    5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 1 0 0 0 0 0 0 1 2 3 3 4 4 5 5 4 4 4 4 4 5 6 6 6 6 6 6 6 6
    5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 1 0 0 0 0 0 1 2 2 3 3 4 4 5 5 4 4 4 4 5 5 6 6 6 6 6 6 6 6
    6 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 1 1 1 0 0 1 1 2 3 4 3 4 5 5 5 5 4 4 4 5 5 6 6 7 6 6 6 6 7
    6 5 4 4 3 3 3 4 3 4 3 3 3 3 3 3 3 3 2 2 1 1 1 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 6 6 6 7 7 6 6 7 7
    6 5 4 3 3 3 3 4 4 4 4 4 3 3 3 4 4 4 3 3 2 2 2 2 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 7
    5 4 4 4 3 4 4 4 4 5 4 4 3 4 4 4 4 4 4 3 3 2 2 1 3 3 4 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6
    5 4 4 4 4 4 4 5 5 5 4 4 4 4 4 5 4 4 3 2 2 1 1 0 1 3 4 4 4 4 5 5 5 6 5 5 5 5 5 6 6 6 6 6 6 6 6
    5 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 3 2 1 0 0 0 1 1 3 2 3 4 5 5 5 6 6 6 5 5 5 6 6 6 6 6 6 6 6
    4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 3 2 1 0 0 0 0 0 1 2 3 4 4 5 5 6 6 6 5 5 5 6 6 6 6 6 6 6 6
    4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 2 1 1 0 0 0 1 1 2 3 4 4 5 6 6 6 6 6 5 5 6 6 6 6 6 6 6 6
    4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 2 2 1 1 0 1 2 3 3 4 4 5 6 6 6 6 6 5 6 6 6 6 6 6 6 6 6
    4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 2 2 1 2 2 3 3 4 4 4 5 5 6 5 5 5 5 5 6 6 6 6 6 5 5
    4 5 4 4 4 4 4 5 5 5 5 6 5 5 5 5 4 4 4 3 3 3 2 1 1 1 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5
    5 5 5 4 4 4 4 5 5 6 6 6 6 6 5 5 4 4 4 4 3 2 2 1 0 0 1 1 2 3 3 4 4 4 4 4 5 4 5 5 5 5 5 4 5 4 4
    5 5 5 4 4 4 4 5 5 6 6 6 6 5 5 5 4 4 4 3 3 2 1 0 0 0 0 1 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    5 5 5 4 4 4 4 5 5 5 6 5 6 5 5 5 4 4 3 3 2 1 1 0 0 0 0 1 2 2 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4 4 4
    5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 2 1 0 0 0 0 0 0 1 2 3 3 4 4 4 5 5 5 5 4 4 4 4 3 3 3 4
    5 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 3 3 2 2 1 0 0 0 0 0 0 1 2 3 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3
    5 4 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 2 2 2 1 0 0 0 0 0 1 1 2 3 4 4 5 5 6 5 5 5 4 4 3 3 3 3 3 3
    5 4 4 4 3 3 4 4 4 3 3 3 4 4 4 4 4 3 2 2 1 0 0 0 0 0 1 2 2 3 3 4 5 5 6 6 6 5 5 4 4 4 3 3 3 3 3
    5 5 4 4 4 4 3 3 3 3 3 3 4 4 4 4 3 3 2 1 1 1 0 0 0 1 1 2 3 4 4 5 5 6 6 6 6 5 5 5 4 4 3 3 3 3 3
    5 5 4 4 4 4 4 3 3 3 3 3 4 4 4 4 3 2 2 2 1 1 0 1 1 2 2 3 3 4 5 6 6 6 6 6 6 6 5 5 5 5 4 4 3 3 3
    6 5 5 4 4 4 3 3 3 3 3 3 3 3 4 3 3 2 2 1 1 1 1 2 2 2 2 3 3 4 5 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 3
    6 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 2 2 3 4 5 6 6 6 6 6 6 7 6 7 6 7 6 5 4 4 4
    6 5 5 4 4 3 3 3 3 4 3 3 3 3 3 3 2 2 2 1 1 1 0 0 1 1 2 2 3 4 5 6 7 7 7 7 7 7 7 8 7 7 6 6 5 5 4
    6 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 2 1 1 1 1 0 0 0 0 1 2 2 3 4 5 6 6 7 7 7 7 8 8 9 8 8 7 6 5 5 4
    6 6 5 4 4 4 4 4 4 5 4 4 4 3 3 3 2 2 1 0 0 0 0 0 0 1 1 2 3 4 5 5 6 7 7 7 8 8 8 9 9 8 7 6 5 5 4
    6 6 5 5 4 4 4 5 5 5 4 4 4 3 3 3 2 2 1 1 0 0 0 0 0 1 1 2 3 3 4 5 6 7 7 7 8 8 9 9 9 8 8 7 6 5 5
    6 6 5 5 5 5 5 5 5 5 5 4 4 3 3 3 2 2 1 1 0 0 0 0 0 1 1 2 2 3 4 5 6 6 7 8 8 8 9 9 9 9 8 7 6 6 5
    6 6 6 5 5 5 5 5 5 5 4 4 3 3 3 3 3 2 1 0 0 0 0 0 0 0 1 1 2 2 3 4 5 6 7 8 8 8 9 9 9 9 8 8 7 7 6
    6 6 6 5 5 5 5 5 5 5 4 4 3 3 3 3 2 1 1 0 0 0 0 0 0 0 1 1 2 2 3 4 5 6 7 7 8 8 8 8 9 9 9 8 7 7 6
    6 6 6 6 5 5 5 5 5 5 4 4 3 3 3 2 2 1 0 0 0 0 0 0 0 0 1 1 1 2 3 4 5 6 7 7 7 7 8 8 8 8 9 8 8 7 7
    5 6 6 6 5 5 5 5 5 5 4 4 3 3 3 2 2 1 0 0 0 0 0 0 0 0 0 1 1 2 3 3 5 5 6 6 6 6 6 6 8 8 8 8 7 7 7
    5 6 6 6 6 5 5 5 5 5 4 4 3 3 3 2 2 1 1 0 0 0 0 0 0 0 0 1 1 1 2 3 4 4 5 4 5 4 5 5 7 7 7 7 7 6 6
    5 6 6 6 6 6 5 5 5 5 5 4 4 3 2 2 2 1 1 0 0 0 0 0 0 0 0 0 1 1 2 2 3 3 4 3 4 3 4 4 5 6 7 6 6 6 6
    5 5 6 6 6 5 5 5 5 5 5 4 4 3 2 2 2 1 1 1 0 0 0 0 0 0 0 1 1 1 1 2 2 2 3 2 3 2 3 3 5 5 6 5 6 5 5
    4 5 6 5 6 5 5 5 5 5 5 4 3 3 2 2 2 2 1 1 1 0 0 0 0 0 0 1 1 1 1 1 2 2 2 2 2 2 2 3 4 4 5 5 5 4 5
    4 4 5 5 5 4 5 4 5 5 5 4 3 2 2 2 2 2 2 2 1 1 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 4 4 4 4 4
    3 3 4 4 4 4 4 4 4 4 4 4 3 2 2 2 2 3 2 2 1 1 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 4 4 4 4 4 4 4 4 4 4 3 3 2 3 3 3 3 3 2 1 1 0 0 0 0 0 1 1 1 1 1 2 2 2 2 2 2 1 2 1 2 2 3 2 3
    2 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 1 1 0 0 0 0 1 1 1 1 1 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2
    2 3 3 4 4 4 4 4 4 5 5 5 4 4 3 4 4 4 3 3 2 1 1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 1 1 0 0 0 1 1 2 2 2
    3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 2 1 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 1 1 0 0 0 1 2 2 3 3
    3 3 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 2 2 1 1 0 0 0 0 0 1 1 1 2 2 2 2 2 2 1 1 0 0 1 1 2 2 3 3
    3 4 4 5 5 5 5 5 5 5 5 6 5 5 5 4 4 3 3 2 1 1 1 0 0 0 0 0 0 1 1 1 2 2 3 3 2 2 1 1 0 1 1 2 3 3 3
    4 4 5 5 5 6 5 5 5 6 6 6 6 5 5 4 4 3 3 2 2 1 0 0 0 0 0 0 0 0 1 2 2 3 3 3 2 2 1 1 0 1 2 2 3 3 3
    4 5 5 6 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 2 1 0 0 0 0 0 0 0 1 1 2 2 3 3 3 2 2 2 2 0 1 2 2 2 2 2
  metres_per_level: 5
  places:
    Zarelino: [25, 24]
    Tenelniki: [23, 38]
    Belanets: [41, 21]
    Kalanovo: [7, 5]
    Olshishche: [11, 26]
    Kalutovo: [38, 41]
    Sosnitsa: [5, 18]
    Kalelishche: [36, 9]
    Gorbishche: [23, 14]
    Lipanskoye: [5, 33]
    Gorbitsa Farm: [8, 24]
    Dubrskoye Farm: [6, 47]
    Veshutets Farm: [40, 2]
    Veshovka Farm: [36, 45]
    Kalino Farm: [17, 6]
    Sosnskoye Farm: [31, 6]
    Blue's road home: [0, 28]
    Red's road home: [46, 25]
    Logyany Gap: [23, 25]
    Sosnichovo Gap: [25, 14]
    Dubrovka Gap: [24, 40]
    Zarovka Gap: [23, 7]
    Kalelskoye Redoubt: [26, 9]
    Veshets Redoubt: [29, 17]
    Dubranskoye Redoubt: [27, 40]
    Gorbichovka Hill: [40, 29]
    Veshichniki Hill: [15, 9]
    Dubrelino Hill: [31, 24]
    Lipichitsa Hill: [32, 13]
    Mokrovo Hill: [2, 39]
    Tenovo Hill: [41, 5]
    Belino Hill: [9, 17]
    Olshovo Hill: [19, 42]
    Gorbichyany Wood: [17, 22]
    Logevo Wood: [35, 5]
    Veshichovka Wood: [2, 48]
    Tenutevo Wood: [42, 32]
    Tenelskoye Wood: [3, 29]
    Peskyany Wood: [21, 42]
    Peskanovo Wood: [44, 8]
  # Each road is a list of waypoints.
  roads:
    - [[0, 2], [7, 5], [7, 7], [6, 8], [6, 16], [6, 18], [5, 18], [5, 22], [7, 23], [8, 25],
       [5, 26], [3, 25], [1, 26], [0, 28]]
    - [[6, 26], [7, 26], [7, 32], [5, 33], [5, 36], [6, 37], [6, 39], [7, 39], [7, 47], [7, 49]]
    - [[7, 5], [15, 1], [15, 4], [16, 5], [16, 10], [19, 11], [20, 13], [24, 15], [25, 14],
       [28, 16], [28, 18], [29, 18], [29, 22], [28, 23], [27, 24], [24, 25], [18, 28], [11, 24],
       [8, 25], [10, 26], [7, 27]]
    - [[9, 24], [9, 25]]
    - [[10, 26], [15, 28], [15, 34], [23, 38], [24, 40], [29, 42], [29, 45], [30, 46], [32, 49]]
    - [[15, 1], [17, 0]]
    - [[19, 11], [19, 9], [23, 7], [23, 6], [25, 5], [25, 4], [29, 2], [29, 4], [30, 5], [30, 7],
       [35, 9], [36, 9], [37, 11], [37, 14], [38, 15], [39, 17], [39, 20], [41, 21], [40, 23],
       [37, 24], [32, 22], [28, 24]]
    - [[22, 26], [24, 26], [26, 25]]
    - [[29, 2], [32, 1], [32, 0]]
    - [[29, 42], [35, 39], [33, 38], [33, 30], [33, 29], [36, 28], [36, 27], [37, 25], [37, 24]]
    - [[35, 39], [39, 41], [40, 41], [45, 43], [46, 45]]
    - [[41, 22], [46, 25]]
    - {at: [0, 2], sides: [NW]}
    - {at: [0, 28], sides: [SW]}
    - {at: [7, 49], sides: [S]}
    - {at: [17, 0], sides: [N]}
    - {at: [32, 0], sides: [N]}
    - {at: [32, 49], sides: [S]}
    - {at: [46, 25], sides: [SE]}
    - {at: [46, 45], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[4, 7], [4, 6], [6, 5], [6, 4], [10, 2], [10, 0]], side: east}
    - {along: [[5, 15], [5, 21], [10, 24], [11, 25], [15, 27], [16, 27], [18, 28]], side: west}
    - {along: [[35, 0], [36, 3], [36, 7], [37, 7], [37, 9]], side: west}
    - {along: [[38, 23], [42, 21], [45, 21], [46, 22]], side: south}
    - {along: [[38, 38], [37, 40], [38, 41], [40, 45], [40, 48]], side: west}
    - {at: [4, 8], sides: [N, NW]}
    - {at: [5, 14], sides: [SE, S]}
    - {at: [18, 29], sides: [NE]}
    - {at: [37, 10], sides: [N, NE]}
    - {at: [37, 23], sides: [SE]}
    - {at: [39, 48], sides: [SE]}
  bridges:
    - {at: [5, 21], sides: [S]}
    - {at: [6, 5], sides: [SE]}
    - {at: [9, 24], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Zarelino, at: [25, 24], points: 310, holder: defender}
  - {name: Kalelskoye Redoubt, at: [26, 9], points: 185, holder: defender}
  - {name: Dubranskoye Redoubt, at: [27, 40], points: 205, holder: defender}
  - {name: Veshets Redoubt, at: [29, 17], points: 280, holder: defender}
  - {name: Kalelishche, at: [36, 9], points: 225, holder: defender}
  - {name: Olshichishche Crossroads, at: [37, 24], points: 290, holder: defender}
  - {name: Kalutovo, at: [38, 41], points: 215, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -852, draw: 575, minor_victory: 811, major_victory: 1063}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force a way through, and push on beyond it. Zarelino matters most.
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
              leadership: 2
              quality: 3
              at: [15, 8]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [16, 12]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 3rd Brigade
              leadership: 2
              quality: 5
              at: [11, 10]
              units:
                - {type: infantry, count: 4, men: 600}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [15, 14]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [17, 16]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 6th Brigade
              leadership: 5
              quality: 3
              at: [12, 16]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 2
              at: [16, 20]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 550}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [14, 24]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [11, 21]
              units:
                - {type: infantry, count: 4, men: 680}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [16, 26]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 2
              quality: 4
              at: [15, 29]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 12th Brigade
              leadership: 4
              quality: 6
              at: [11, 27]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 460}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [15, 32]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [15, 35]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [11, 32]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [11, 35]
              units:
                - {type: infantry, count: 3, men: 630}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [16, 38]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [17, 41]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 410}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [12, 40]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 2
              quality: 5
              at: [7, 16]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 490}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [7, 19]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [4, 18]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [6, 23]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [6, 26]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 5
              at: [3, 24]
              units:
                - {type: infantry, count: 4, men: 630}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [6, 30]
              units:
                - {type: cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [6, 33]
              units:
                - {type: cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 28th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [3, 31]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy in the defiles. Zarelino matters most.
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
              leadership: 4
              quality: 4
              at: [29, 41]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [28, 38]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [33, 39]
              units:
                - {type: infantry, count: 3, men: 570}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [28, 35]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [27, 32]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 410}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [32, 34]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [27, 29]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 410}
            - name: 8th Brigade
              leadership: 5
              quality: 2
              at: [27, 26]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 410}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [32, 27]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 5
              quality: 5
              at: [28, 23]
              units:
                - {type: infantry, count: 4, men: 700}
            - name: 11th Brigade
              leadership: 3
              quality: 2
              at: [29, 20]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 5
              at: [33, 21]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 410}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 6
              at: [29, 17]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 2
              at: [29, 14]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 530}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [33, 15]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 540}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [28, 12]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [27, 8]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 18th Brigade
              leadership: 5
              quality: 4
              at: [32, 10]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 2
              at: [36, 34]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 400}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [36, 30]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 21st Brigade
              leadership: 5
              quality: 3
              at: [39, 31]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [37, 26]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 23rd Brigade
              leadership: 5
              quality: 4
              at: [38, 24]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [41, 25]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [37, 20]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [38, 17]
              units:
                - {type: heavy_cavalry, count: 4, men: 370}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [40, 19]
              units:
                - {type: cavalry, count: 2, men: 280}
                - {type: horse_artillery, guns: 6}
