# Made by strada new, with seed 16015. Edit freely, then run strada check.
# In 75 trial games between scripted commanders, the attacker won 23 and the defender 52.
format: 2
name: Crossing near Falkheim
description: >-
  An invented battle: Blue's 59,840 men and 94 guns against Red's 47,580 men and 100 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 33

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f . . . . . . . . . . . . f f f . . . . . . . . . . . r r f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . f f f . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . f . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . r r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . .
    . . . . . . r r r r . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . f .
    . . . . . . . . r . v . . . . . . . . . v . . . . . . . . . . m . . . . . . . . . . v v . . . . . . . h . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . r f f f
    . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . h . . . . . . . . . . f . . . . . r . . . f f f f . v v v . . . . . m m . . . . . . . . . f . f . . . . . . .
    f . . . . . . . . . . . . f . . . . r r r r r f f f . . . v . . r r . . . m m m . . . . . . . . f f f . . . . . .
    . . . . . . . . . . . . r . . . . . . r r r r f f f . . . . . . r . . . . . m m m . . . . . . r . . . . . . . . .
    . . . . . . . . . . . . r . f . . . . . r r r . f . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . .
    . . . . . . . . . . . r r . f . . m m m . . . . . . . . . f f . . . . . . . . . v v . . . . r r r . . . . r . . .
    . . . . . . . . . . . r r . . . . . m m m m . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . r . .
    . . . . . . . . . . . . . . . . . . v . m . m . . . . . f f f . . r r . . . . . . . . . . . . . . . v v . . . . .
    m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . .
    m . . . . . . . . . . . . r . . . . . . . . . . . . r . . . . . . . . . . m . . . . . . . . . . . . . . . . . . .
    f f . . . . v . . . . . r r . . . . . . . . . . . . . . . . . . . . . m . m . . . . . . . . . m m m m m . . . . .
    f f f . . . . . . . . . r . . . . . . . r . . . . r r r . . . . . . . . m . . r . . . . . . . . m m f f . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . f r r r r r . . . . . v . . r r r r . . . . . . . f f f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . r r r r . . . . . . . . . . . r r . . . . . . . f f f . . . . .
    . . . . . r . . . . . . . . . . . . . . . . . . . v r r r . . . . . . . . . . . . . . . . . . . . . . . r r r r .
    . . . . . r r . . . . . . . . . . . . . . f . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . r f f .
    . . . . . . . . . . . . . h . . . . . . h f f f . . v . . . . . . . . f . f . . . . . . . . . . . . . . . . f r r
    . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . f f f . r r . . . . . . . . . . . . . r .
    . . . . . . . . . . . . . . . . . . . r . . f f f f . . . . . . . . . . . . f f r r r . . . . . . . . . . . r r .
    . . . . . . . . . . . . . . . . . . r r r . . f f . . . . . . . . . . . . . f f . . r . . . . . . . . . . . r r .
    . . . . . . . . . . . . . . f f . . . . . . . . f f . . . . . . . r . . . . . f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f . . . . . . . f . . v v . . . r r r r . . . f f r . . . . . v . . . . . . . . .
    . . . . . . . . . . . . . . f f f f . . . . . . f . . . v . . . r . r . . . . f f r r r . . . v v . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . f . r . . . . . . . . . . . . . .
    . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . f . . v v . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . r r . . . . . f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . r . . . . r r f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . r r f f f . . . . .
  # The level of each hex.
  elevation: |
    3 4 4 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5
    3 3 4 4 5 5 6 6 6 6 6 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5
    3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 6 6 7 7 7 7 7 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5
    2 3 3 3 4 4 4 5 5 5 5 5 5 6 6 6 6 7 7 7 7 7 7 6 6 5 5 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5
    3 3 3 3 3 4 4 4 5 5 5 5 5 6 6 6 7 7 7 7 7 6 6 5 5 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5
    3 3 3 3 3 3 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 5 6 6
    4 4 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 5 6 5 5 4 4 4 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6
    4 4 3 3 3 3 3 3 3 4 4 5 5 5 6 6 6 6 5 5 5 5 5 4 4 4 3 3 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 3 4 3 4 4 4 5 5 6 6 7 7 7 7
    4 3 3 3 2 2 2 3 3 4 4 5 5 6 6 6 6 6 5 5 5 5 5 5 4 4 3 3 2 2 2 1 2 2 2 3 3 4 4 4 4 4 3 3 3 3 3 4 4 5 5 6 6 7 7 7 7
    4 3 3 2 2 2 2 3 3 4 4 5 6 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 2 2 2 2 1 1 2 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 5 5 6 6 7 7 7
    3 3 3 2 2 2 2 3 3 4 5 5 6 6 7 7 6 6 6 6 6 6 6 5 5 4 4 3 3 2 2 2 2 1 2 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 5 5 6 6 6 6 6
    4 3 3 3 2 2 3 3 3 4 5 5 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 3 3 2 2 2 2 1 1 3 3 3 3 3 2 2 2 2 2 2 2 3 3 4 4 5 5 5 5 6
    4 4 3 3 3 2 3 3 3 3 4 4 5 5 6 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 1 1 3 2 2 2 2 2 2 1 2 1 2 2 3 3 4 4 5 5 5
    4 4 3 3 3 3 2 2 2 2 3 3 4 4 4 4 4 3 3 3 4 4 5 4 5 5 5 5 4 4 4 4 3 3 3 3 3 2 1 1 2 2 2 1 1 1 1 1 1 1 2 2 3 3 4 5 5
    4 4 4 3 3 2 2 2 2 1 2 2 3 2 3 2 3 2 2 2 3 3 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 3 3 4 5 5
    3 3 3 3 3 2 2 1 1 1 1 1 2 1 2 1 2 1 1 1 2 2 3 3 4 4 4 5 5 5 5 5 4 4 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 2 3 3 4 4 5
    3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 1 1 2 2 3 3 4 4 5 5 4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 4 4 4
    2 2 3 2 2 2 1 1 1 1 0 0 1 0 0 0 0 0 0 0 0 0 1 1 2 2 3 4 4 4 4 4 4 3 4 3 2 2 2 1 1 0 0 0 0 0 1 1 1 1 1 1 2 2 3 3 4
    1 1 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 3 3 3 3 3 4 3 3 2 2 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2 3
    0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 1 1 2 2 2 2 2 2 3 2 3 2 2 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 2 2 1 0 0 0 0 0 1 1 1 1 1 1 2 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 2 2 2 1 2 1 1 0 0 0 0 0 0 0 0 1 0 1 0 1 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1
    1 1 0 0 0 0 0 1 1 0 0 1 0 1 1 1 2 2 2 3 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 1
    2 2 1 1 1 1 1 1 1 1 1 1 0 1 1 1 2 2 3 3 3 3 2 2 2 2 1 1 1 1 1 1 0 1 0 1 0 1 0 1 1 2 2 3 2 2 1 1 0 0 0 0 0 0 0 0 0
    2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 2 1 2 1 2 1 2 2 3 3 3 3 3 2 2 1 1 1 1 0 0 0 0 0
    3 3 2 2 2 2 1 2 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 2 3 2 3 2 3 2 3 3 3 3 4 3 3 3 3 2 1 2 2 1 1 0 0 0
    3 3 3 3 2 2 1 2 2 2 1 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 4 3 4 3 4 3 4 4 4 4 4 3 3 3 3 3 1 2 2 2 2 1 1 0
    4 3 3 3 3 2 1 2 2 2 2 2 2 3 2 3 3 3 3 4 4 4 3 3 3 3 3 2 3 3 4 4 3 4 4 4 4 4 4 5 4 4 4 3 3 3 3 1 1 3 3 3 2 3 2 2 1
    4 3 3 2 2 1 1 2 2 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 2 3 3 3 3 4 4 4 5 4 5 5 5 5 4 4 4 3 3 1 3 3 3 3 4 3 4 3 3 2
    3 3 2 2 2 1 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 3 3 3 4 4 4 5 5 6 6 6 5 5 4 4 3 3 1 3 3 3 4 4 4 4 4 4 3
    3 2 2 1 2 1 2 2 2 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 2 2 2 3 3 4 4 5 6 6 7 6 7 6 6 5 4 4 3 1 3 3 4 4 4 4 5 5 5 4
    2 2 1 1 1 1 1 2 2 3 3 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 2 2 2 3 3 4 5 5 6 7 7 7 7 6 6 5 5 4 3 1 3 3 3 4 4 4 5 5 5 5
    2 2 1 1 1 1 1 1 2 2 3 3 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 3 2 3 3 4 4 5 6 6 7 7 7 7 7 6 5 4 4 3 1 3 3 3 3 4 4 5 5 6 6
    2 2 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 5 6 6 7 7 7 6 6 5 5 4 3 3 1 1 2 2 3 3 4 5 5 6 6
    3 2 2 1 1 1 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 6 6 5 4 3 3 2 2 1 2 2 2 3 4 5 6 7 7
    3 3 2 2 1 1 1 1 1 1 2 2 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 5 5 4 4 3 2 2 1 1 2 2 3 4 5 6 8 8
    4 3 3 3 2 2 1 1 1 2 2 2 3 3 3 4 4 4 4 3 3 3 3 2 3 2 3 3 3 3 4 4 4 4 5 5 5 6 6 6 5 5 4 4 3 3 2 2 2 2 3 4 5 6 7 8 9
    4 4 3 3 3 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 3 2 2 2 2 2 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 6 5 5 4 3 2 3 2 3 3 4 5 6 7 8 9
    4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 4 4 4 4 5 5 6 6 6 7 7 7 7 6 6 5 4 3 4 3 4 4 5 6 7 7 8 9
    4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 4 3 3 3 3 2 2 2 2 2 3 3 3 4 4 4 5 5 5 5 6 6 7 7 7 7 7 6 6 5 5 4 5 4 5 5 6 6 7 8 8 8
    4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 7 6 7 6 6 6 6 6 5 5 5 6 6 7 7 7 8 8 8
  metres_per_level: 5
  places:
    Ostelstedt: [41, 16]
    Steinerfeld: [6, 21]
    Rabelrode: [18, 18]
    Eichheim: [35, 23]
    Falkheim: [47, 33]
    Kaltelhagen: [10, 8]
    Birkfeld: [28, 33]
    Moreldorf: [21, 7]
    Birkensrode: [10, 36]
    Erlhagen: [26, 26]
    Kalterrode: [51, 18]
    Morelitz: [29, 12]
    Steinbach: [38, 36]
    Kaltrode: [43, 7]
    Ostfeld Farm: [20, 27]
    Ostheim Farm: [2, 12]
    Grunau Farm: [2, 35]
    Falkenau Farm: [13, 27]
    Lindensitz Farm: [51, 8]
    Eichenshagen Farm: [22, 2]
    Blue's road home: [24, 0]
    Red's road home: [33, 40]
    Altheim Bridge: [42, 19]
    Rabeldorf Ford: [16, 18]
    Falkstedt Ford: [33, 22]
    Linddorf Bridge: [24, 21]
    Morfeld Ford: [8, 20]
    Kalthagen Hill: [15, 10]
    Kaltbach Hill: [36, 31]
    Rabbach Hill: [31, 15]
    Altstedt Hill: [41, 38]
    Falkau Hill: [55, 14]
    Grunbach Hill: [43, 25]
    Lindstedt Hill: [6, 1]
    Falkhagen Hill: [11, 29]
    Haselerrode Wood: [24, 13]
    Falkingen Wood: [23, 28]
    Falkensstedt Wood: [55, 9]
    Grunfeld Wood: [15, 32]
  # Each road is a list of waypoints.
  roads:
    - [[0, 11], [3, 11], [4, 12], [5, 14], [5, 17], [9, 19], [6, 21], [6, 24], [4, 25], [3, 26],
       [0, 28]]
    - [[1, 27], [2, 30], [3, 31], [4, 32], [6, 35], [9, 36], [10, 36], [11, 36], [13, 40]]
    - [[4, 12], [10, 9], [10, 11], [15, 13], [15, 17], [14, 17], [9, 19]]
    - [[10, 8], [10, 9]]
    - [[10, 10], [12, 10], [14, 9], [16, 9], [19, 7], [22, 8], [26, 10], [27, 11], [31, 13],
       [32, 16], [32, 21], [26, 21], [24, 20], [24, 21], [17, 17], [15, 17]]
    - [[13, 39], [21, 35], [27, 32], [26, 31], [26, 26], [23, 24], [23, 22], [24, 21]]
    - [[19, 7], [23, 5], [23, 4], [25, 3], [25, 1], [24, 0]]
    - [[25, 1], [27, 2], [27, 10], [31, 12], [31, 13]]
    - [[27, 32], [31, 34], [31, 36], [32, 37], [33, 39], [33, 40]]
    - [[31, 34], [31, 32], [32, 31], [32, 23], [33, 22], [36, 23], [35, 23]]
    - [[32, 15], [35, 13], [41, 16], [41, 18], [42, 19], [39, 20], [38, 22], [36, 23]]
    - [[32, 21], [33, 21], [33, 22]]
    - [[33, 39], [37, 37], [37, 36], [41, 34], [43, 34], [46, 33], [48, 33], [52, 31], [52, 30],
       [54, 28], [56, 29]]
    - [[41, 16], [43, 15], [50, 19], [51, 18]]
    - [[42, 16], [42, 8], [46, 6], [48, 6], [56, 2]]
    - {at: [0, 11], sides: [NW]}
    - {at: [0, 28], sides: [SW]}
    - {at: [13, 40], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [33, 40], sides: [S]}
    - {at: [56, 2], sides: [NE]}
    - {at: [56, 29], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[7, 21], [7, 28], [6, 29], [6, 31], [5, 31], [7, 34], [10, 35]], side: west}
    - along: [[8, 19], [8, 16], [6, 14], [5, 12], [5, 11], [4, 10], [4, 9], [6, 8], [8, 8], [9, 7]]
      side: east
    - along: [[20, 7], [21, 6], [26, 7], [28, 8], [29, 7], [33, 9], [34, 11], [42, 15], [42, 18]]
      side: south
    - {along: [[21, 39], [21, 38], [24, 37], [25, 37]], side: south}
    - {along: [[27, 22], [27, 28], [28, 29], [28, 34], [32, 36]], side: west}
    - {along: [[46, 18], [46, 15], [47, 14]], side: east}
    - {along: [[49, 22], [49, 27], [47, 28], [47, 34], [48, 34], [49, 34]], side: west}
    - {at: [6, 21], sides: [NE]}
    - {at: [10, 7], sides: [S]}
    - {at: [33, 36], sides: [N, NW]}
    - {at: [46, 19], sides: [N, NW]}
    - {at: [48, 14], sides: [SW, NW]}
    - {at: [49, 34], sides: [SE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 19], [3, 20], [4, 20], [6, 20], [8, 19], [10, 19], [11, 18], [13, 18], [18, 16],
         [23, 18], [24, 20], [27, 21], [28, 21], [31, 21], [37, 21], [37, 20], [42, 18], [45, 18],
         [47, 19], [48, 21], [51, 21], [56, 24]]
      side: south
  bridges:
    - {at: [6, 21], sides: [NE]}
    - {at: [24, 20], sides: [S]}
    - {at: [27, 7], sides: [S]}
    - {at: [27, 32], sides: [SE]}
    - {at: [31, 35], sides: [S]}
    - {at: [41, 16], sides: [NE]}
    - {at: [41, 18], sides: [SE]}
    - {at: [46, 33], sides: [SE]}
  fords:
    - {at: [8, 20], sides: [NE]}
    - {at: [15, 17], sides: [SE]}
    - {at: [33, 21], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Eichheim, at: [35, 23], points: 275, holder: defender}
  - {name: Rabelrode, at: [18, 18], points: 295, holder: defender}
  - {name: Erlhagen, at: [26, 26], points: 250, holder: defender}
  - {name: Linddorf Bridge, at: [24, 21], points: 250, holder: defender}
  - {name: Birkensrode, at: [10, 36], points: 185, holder: defender}
  - {name: Birkfeld, at: [28, 33], points: 175, holder: defender}
  - {name: Falkheim, at: [47, 33], points: 315, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1008, draw: -899, minor_victory: -840, major_victory: 807}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Falkheim matters most.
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
              leadership: 3
              quality: 4
              at: [46, 13]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 3
              at: [43, 12]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 440}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [45, 8]
              units:
                - {type: infantry, count: 5, men: 700}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [40, 13]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [36, 15]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [38, 10]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [33, 15]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 490}
            - name: 8th Brigade
              leadership: 6
              quality: 3
              at: [30, 15]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [31, 11]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: light_infantry, men: 540}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [26, 14]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 5
              quality: 4
              at: [22, 12]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 12th Brigade
              leadership: 3
              quality: 3
              at: [24, 9]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [19, 10]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [16, 11]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [18, 6]
              units:
                - {type: infantry, count: 4, men: 600}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [12, 13]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 500}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [9, 13]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [11, 8]
              units:
                - {type: infantry, count: 5, men: 700}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [38, 6]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [34, 7]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 460}
            - name: 21st Brigade
              leadership: 5
              quality: 4
              at: [36, 4]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [30, 6]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 23rd Brigade
              leadership: 4
              quality: 6
              at: [27, 5]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [29, 3]
              units:
                - {type: infantry, count: 5, men: 670}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 2
              quality: 6
              at: [23, 3]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [19, 1]
              units:
                - {type: cavalry, count: 5, men: 370}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [22, 1]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Falkheim matters most.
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
              leadership: 4
              quality: 3
              at: [10, 24]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [13, 23]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 490}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [11, 27]
              units:
                - {type: infantry, count: 3, men: 700}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 2
              at: [16, 22]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [20, 23]
              units:
                - {type: infantry, count: 3, men: 720}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [18, 26]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [23, 24]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [26, 26]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [25, 30]
              units:
                - {type: infantry, count: 3, men: 560}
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
              at: [30, 26]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [33, 26]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 12th Brigade
              leadership: 2
              quality: 4
              at: [31, 30]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [36, 27]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 580}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [40, 25]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [38, 31]
              units:
                - {type: infantry, count: 3, men: 660}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [43, 23]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [47, 25]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [45, 28]
              units:
                - {type: infantry, count: 3, men: 680}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 5
              at: [17, 30]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [21, 32]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 21st Brigade
              leadership: 5
              quality: 3
              at: [18, 33]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [25, 34]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 410}
            - name: 23rd Brigade
              leadership: 5
              quality: 4
              at: [28, 35]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [27, 37]
              units:
                - {type: infantry, count: 3, men: 660}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [32, 36]
              units:
                - {type: cavalry, count: 2, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [36, 36]
              units:
                - {type: cavalry, count: 3, men: 330}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [34, 38]
              units:
                - {type: cavalry, count: 2, men: 400}
                - {type: horse_artillery, guns: 6}
