# Made by strada new, with seed 17024. Edit freely, then run strada check.
# In 71 trial games between scripted commanders, the attacker won 28 and the defender 39.
format: 2
name: Assault on Falkheim
description: >-
  An invented battle: Blue's 52,860 men and 100 guns against Red's 46,310 men and 100 guns.
ruleset: civil-war
start: "09:30"
# Each turn is 15 minutes.
turns: 35

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f f f f f f f f . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f f f f f . f f f . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f f f . r r . f f . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . r r . .
    . . . . . f f f r f f . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . r . .
    . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f v f . r r f f . . . . . . . . . . . . . f f f . f . . . . . . . . . . . . . . . . .
    . . . . v v . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . v . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . v . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . v . f . . . . . . . . . . v . . . . . . .
    . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . .
    . v . v . . . . m m m . . f . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . .
    . . v . . . . . . . . . f . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . .
    r . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . .
    . . . . . . . . . . . . v . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . .
    . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . .
    . f . . . . . f f f f . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . .
    f f f . m f f f f f f f . . . . . f . . f . . . . . . . . . . . . . h . . . . . . . . . . . .
    f . . f m m f f f f f f . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . .
    . . . f m m f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . r . . .
    . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . r r . . .
    . . . f f f . . f f f v . . . . . . . h . . . . . . . . . . . . . . . . . . . f . . r r r . .
    . f f f f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . r . .
    f . f . . . . . . . . . . . . . . . . f . . . . . h . . . . . . . . . . f f f f f . . . . . .
    . . . . f f . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . f f f f f . . . . .
    . . . . f . . . f . . . . . . . . f f f f f f f f . . . . . . m . . . . f f f f f f . v . . .
    . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . m . . . . f f f . . . v . . m .
    . . . . . . . . . . . . . . . . . . f . f . f . . . . e . . . m . . . . . . . . . . f . . m .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . f f . . . .
    . . . . . . f . . . h f . . . . . . . . . . . . . . . . . . . . m . . f f . . . f . . . . . .
    . . . . v v f f f f f f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f . f .
    . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . f . . . . . f . . . . . . f f f
    . . . . . . f . . . . . . . . . . . . . v . . . . . . . . . . f . . . f f . . . . . . . r f f
    . . . . . . f f . . . . . . . . . . . . v . . . . . . v . . . . f f f f f . . . . . . f f f f
    . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . f f f . f . . . . . . . f f f
    . . . . . . f f f f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . f f f f f f f f . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . .
    . . . . . . . f f f f f f f f . . . . . . . . . . . . . f f f f . . . v . . . . . . . . . . .
    . . . . . . . f f f f f f f f f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    . . . . . . . f f f . f f f f f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    . . . . . . . . f f . f f f f f . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f f f . . . . . . . . . . . . . f f f f h . . . . . . . . . . . . . .
    . . . . . . . . . . . . f f f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 4 3 3 3 4 4 4 4 4 4 4 3 3 3 4 4 4 5 5 5 5 4 4 4 5 6 7 6 5 5 5 5 4 4 4 4 3 2 1 1 0 0 0 0 1 1
    4 4 4 4 3 4 4 4 5 5 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 5 6 7 6 7 6 5 5 5 4 4 4 3 2 2 1 1 1 1 1 1 1
    4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 4 4 5 6 6 7 7 6 5 5 5 4 4 4 4 3 2 1 2 1 2 1 2 2
    4 4 4 4 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 5 6 7 7 6 5 5 5 5 5 4 4 3 3 2 2 2 2 2 3 2
    4 4 4 3 3 3 3 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 5 6 7 7 6 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3
    4 4 4 3 3 2 2 3 4 4 5 6 6 5 5 5 5 5 5 5 5 5 5 4 4 4 5 6 7 6 6 5 5 5 5 5 5 5 4 4 4 4 3 4 4 4 4
    4 4 4 3 2 2 2 2 3 4 5 5 6 5 5 5 5 5 5 5 5 5 5 4 4 5 5 6 7 6 5 5 5 5 5 5 5 6 5 5 4 4 4 4 4 4 4
    4 4 3 3 2 2 2 2 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 5 6 6 6 5 5 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 4
    4 3 3 3 2 2 2 2 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 5 5 5 5 5 5 5 5 5 6 6 6 7 7 7 6 5 5 5 4 4 4
    3 3 3 3 2 2 2 2 3 3 4 4 5 4 4 4 5 5 5 5 5 5 5 4 4 5 5 5 5 5 5 5 5 6 6 6 7 7 7 7 6 6 5 5 5 5 5
    3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 5 5 5 5 5 5 5 5 6 6 6 7 7 7 7 7 6 5 5 5 5 5
    2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 5 5 5 5 5 5 5 5 6 6 7 7 7 7 7 7 6 6 6 5 5 5
    2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 4 4 5 5 6 6 5 5 5 5 5 5 6 6 7 7 7 7 7 6 6 6 6 6 5
    2 3 2 3 2 2 2 2 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 4 5 5 6 6 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5
    3 3 3 3 2 2 2 2 2 2 2 3 3 4 4 5 5 5 5 5 5 4 4 5 5 5 6 6 6 5 5 5 5 5 5 5 5 5 6 5 6 6 6 6 6 5 5
    3 3 3 3 3 2 2 2 2 3 2 3 3 4 4 5 5 5 5 5 4 4 4 4 5 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5
    4 4 3 3 3 2 2 3 3 3 3 3 3 4 4 5 5 5 5 5 4 4 4 5 5 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 5 5 4
    4 4 3 3 2 3 3 3 3 4 3 4 4 4 4 5 5 5 5 5 4 4 4 5 6 6 6 6 5 5 5 5 5 5 5 5 5 4 5 5 5 5 6 5 5 5 4
    4 4 3 3 2 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 5 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 5 5 5 5 5 4 4
    4 4 3 3 2 2 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 5 6 6 6 5 5 5 5 4 4 5 5 5 4 4 4 4 4 5 5 5 4 4
    4 4 3 3 2 2 3 3 4 4 5 4 4 4 4 4 5 5 6 6 5 5 5 4 5 5 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4
    4 4 3 3 2 2 3 3 4 4 4 4 4 3 4 4 5 5 6 6 5 5 4 4 5 5 6 6 5 5 5 4 4 4 4 4 4 4 4 3 3 3 4 4 4 4 4
    4 4 3 3 2 2 2 3 3 3 3 3 3 3 4 4 4 5 6 6 5 5 4 4 5 6 6 6 6 5 5 4 4 4 4 4 4 3 3 2 2 2 3 3 4 4 5
    4 4 4 3 3 3 2 2 3 2 3 2 3 3 3 4 4 5 6 6 5 5 4 4 5 5 6 6 5 5 5 4 4 4 4 4 4 3 2 2 1 1 2 3 4 4 5
    5 5 4 4 3 3 2 2 2 2 2 2 2 2 3 3 4 5 6 6 5 5 4 4 5 5 5 5 5 5 5 5 4 4 4 4 3 3 2 1 1 1 2 3 4 4 5
    5 5 5 4 4 3 3 2 2 2 2 2 2 2 3 3 4 5 6 6 5 5 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 2 2 1 1 1 2 2 3 4 5
    5 5 5 5 4 4 3 3 2 2 2 2 2 2 3 3 4 5 6 6 5 5 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 2 2 2 1 2 2 3 3 4 4
    6 5 5 5 4 4 4 4 3 3 2 3 2 3 3 4 4 5 6 6 6 5 4 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 2 2 1 1 2 3 3 4 4
    6 5 5 5 5 5 4 4 4 4 3 3 3 3 3 4 4 4 5 6 6 5 4 4 4 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 2 3 1 1 3 4 4
    6 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 5 6 6 5 5 5 5 5 6 6 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 1 1 1
    6 5 5 5 5 5 5 6 5 5 5 5 4 4 4 4 4 5 5 5 6 5 5 5 5 6 6 7 6 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 4
    6 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 6 7 7 6 6 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 4 4
    6 6 5 5 5 6 6 7 7 7 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 6 7 7 7 7 6 5 5 5 5 5 5 5 4 4 4 4 3 4 3 4 4
    6 6 5 5 5 6 6 7 7 7 6 6 5 5 5 5 5 5 5 5 5 5 5 5 6 6 7 7 7 6 6 5 5 6 6 6 6 6 5 4 4 4 4 4 4 4 4
    6 6 6 6 6 6 7 7 8 8 7 7 6 6 5 5 5 5 5 5 5 5 5 5 5 6 7 7 7 6 6 5 5 6 6 6 6 6 5 5 4 4 4 4 4 4 4
    6 6 6 6 6 6 7 7 8 8 8 7 6 6 6 6 5 5 5 5 5 5 5 5 5 6 7 7 7 6 6 5 6 6 6 7 7 6 6 5 5 5 5 5 5 5 5
    6 6 6 6 6 6 7 7 8 8 8 8 7 7 6 6 6 6 5 5 5 5 5 5 6 6 7 7 7 6 6 6 6 6 6 7 7 7 6 6 5 5 5 6 5 5 5
    6 6 6 6 6 6 7 7 8 8 8 8 7 7 6 6 6 6 6 6 5 5 5 5 6 6 7 7 7 6 6 6 6 6 6 7 7 7 6 6 6 6 6 6 6 6 5
    6 6 6 6 6 6 7 7 8 8 8 8 8 7 7 7 6 6 6 6 5 5 5 5 5 6 7 7 7 6 6 5 6 6 6 6 7 7 6 6 6 6 6 6 6 6 5
    6 6 6 6 6 6 7 7 8 8 8 8 8 8 7 7 6 6 6 6 5 5 5 5 5 6 7 7 7 6 6 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5
    6 7 7 7 6 7 7 7 8 8 8 8 8 8 7 7 7 6 6 6 5 5 5 5 5 5 6 6 6 6 6 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 4
    7 7 7 7 7 7 7 7 7 8 8 8 8 7 7 7 7 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 4 4
    7 8 8 8 8 8 7 8 7 8 8 8 7 7 7 7 7 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 5 4 4 4 3
    8 8 8 8 8 8 8 8 8 7 7 7 7 7 7 7 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 5 6 5 5 5 4 4 4 3 3
    8 8 8 8 8 8 8 8 8 7 7 7 7 7 7 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3
    8 8 8 8 8 8 8 8 8 7 7 7 7 7 7 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3
    8 7 7 7 8 7 8 7 7 7 7 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3
    7 7 7 6 7 7 7 7 7 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3
    7 6 6 6 6 6 7 7 7 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 4 4 4 5 4 4 4
  metres_per_level: 5
  places:
    Falkheim: [26, 11]
    Grunheim Farm: [25, 26]
    Tannau: [27, 36]
    Kaltheim: [11, 24]
    Kaltenfeld: [4, 33]
    Altelheim: [37, 23]
    Steinerhagen: [20, 35]
    Lindelitz: [42, 29]
    Birkelitz: [5, 7]
    Birkbach: [35, 40]
    Grunerrode: [39, 10]
    Eichbach: [12, 17]
    Altelfeld: [2, 15]
    Eichelstedt Farm: [10, 32]
    Wendensstedt Farm: [19, 24]
    Moritz Farm: [32, 44]
    Eichitz Farm: [34, 20]
    Blue's road home: [0, 20]
    Red's road home: [46, 20]
    Eichensingen Redoubt: [27, 30]
    Steineritz Hill: [28, 6]
    Lindbach Hill: [11, 5]
    Birkau Hill: [38, 8]
    Altdorf Hill: [27, 39]
    Eichingen Hill: [10, 35]
    Birkeritz Hill: [18, 20]
    Tannstedt Hill: [45, 28]
    Haselerbach Hill: [37, 36]
    Erlitz Wood: [8, 21]
    Rabingen Wood: [9, 39]
    Steinrode Wood: [7, 1]
    Erlhagen Wood: [32, 15]
    Steinensbach Wood: [19, 28]
    Falkdorf Wood: [38, 27]
    Falkbach Wood: [29, 41]
    Tannfeld Wood: [45, 36]
  # Each road is a list of waypoints.
  roads:
    - [[0, 20], [3, 18], [2, 18], [2, 19]]
    - [[0, 40], [1, 39], [6, 42], [7, 43], [13, 46], [13, 48]]
    - [[1, 39], [3, 38], [3, 33], [4, 32], [4, 29], [7, 27], [8, 29], [11, 30], [12, 32], [19, 35],
       [20, 35], [20, 40], [19, 40], [18, 43], [18, 45], [13, 47]]
    - [[2, 18], [2, 15], [4, 14], [4, 10], [5, 8], [5, 5], [8, 4], [8, 0]]
    - [[3, 18], [4, 18], [6, 18], [11, 15], [12, 16], [12, 24], [11, 24], [10, 26], [7, 27]]
    - [[12, 16], [15, 14], [17, 14], [21, 12], [23, 12], [26, 11], [28, 12], [30, 11], [38, 15],
       [41, 16], [42, 18], [45, 19], [44, 21], [42, 22], [40, 21], [37, 22], [36, 24], [34, 25],
       [34, 29], [37, 30], [40, 29], [41, 29], [39, 30], [39, 38], [39, 40], [40, 41], [38, 42],
       [33, 39], [33, 38], [31, 37], [29, 37], [22, 34], [20, 35]]
    - [[14, 47], [18, 47], [21, 45], [23, 46], [26, 45], [29, 46], [30, 46], [31, 46], [30, 48]]
    - [[31, 46], [31, 45], [33, 44], [33, 40], [34, 40]]
    - [[38, 15], [39, 14], [39, 15]]
    - [[39, 14], [39, 10], [40, 9], [40, 2], [42, 1], [42, 0]]
    - [[40, 41], [42, 41], [43, 40], [46, 41]]
    - [[41, 29], [42, 29]]
    - [[45, 19], [46, 20]]
    - {at: [0, 20], sides: [SW]}
    - {at: [0, 40], sides: [SW]}
    - {at: [8, 0], sides: [N]}
    - {at: [13, 48], sides: [S]}
    - {at: [30, 48], sides: [S]}
    - {at: [42, 0], sides: [N]}
    - {at: [46, 20], sides: [SE]}
    - {at: [46, 41], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 12], [1, 11], [3, 11], [5, 8], [5, 6]], side: east}
    - along: [[4, 39], [3, 37], [3, 29], [3, 28], [9, 25], [5, 23], [5, 22], [4, 21], [4, 16],
         [6, 14], [7, 13], [5, 11]]
      side: east
    - {along: [[10, 14], [8, 14]], side: north}
    - along: [[22, 39], [22, 38], [21, 36], [21, 35], [20, 34], [20, 33], [13, 29], [13, 28],
         [11, 25]]
      side: east
    - along: [[23, 29], [23, 25], [22, 24], [22, 19], [21, 17], [21, 13], [22, 12], [22, 11],
         [23, 9], [23, 5], [24, 4], [23, 2], [23, 0]]
      side: east
    - along: [[30, 12], [31, 12], [31, 14], [32, 15], [33, 17], [33, 20], [41, 24], [41, 26],
         [42, 27], [43, 28], [45, 29], [46, 29]]
      side: west
    - {along: [[31, 34], [31, 28], [39, 24]], side: east}
    - {at: [5, 5], sides: [SE]}
    - {at: [5, 39], sides: [SW, NW]}
    - {at: [10, 25], sides: [SE, S]}
    - {at: [11, 13], sides: [S, SW]}
    - {at: [11, 25], sides: [N]}
  bridges:
    - {at: [3, 33], sides: [NE]}
    - {at: [4, 18], sides: [SE]}
    - {at: [11, 24], sides: [S]}
    - {at: [20, 35], sides: [NE]}
    - {at: [22, 13], sides: [NE]}
    - {at: [37, 22], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Falkheim, at: [26, 11], points: 340, holder: defender}
  - {name: Grunheim Farm, at: [25, 26], points: 325, holder: defender}
  - {name: Eichensingen Redoubt, at: [27, 30], points: 305, holder: defender}
  - {name: Tannau, at: [27, 36], points: 215, holder: defender}
  - {name: Grunerrode, at: [39, 10], points: 280, holder: defender}
  - {name: Altelheim, at: [37, 23], points: 335, holder: defender}
  - {name: Lindelitz, at: [42, 29], points: 330, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1183, draw: -1089, minor_victory: 285, major_victory: 1186}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Falkheim matters most.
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
              at: [17, 8]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [16, 11]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 3rd Brigade
              leadership: 4
              quality: 2
              at: [12, 10]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [15, 14]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 2
              at: [15, 17]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [11, 15]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [15, 20]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 420}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [14, 23]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [12, 21]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 380}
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
              at: [15, 25]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 11th Brigade
              leadership: 4
              quality: 3
              at: [16, 29]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 5
              quality: 4
              at: [11, 26]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 5
              quality: 3
              at: [17, 31]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [17, 34]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [12, 33]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [17, 37]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [17, 40]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 5
              quality: 5
              at: [12, 38]
              units:
                - {type: infantry, count: 4, men: 600}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 5
              at: [6, 15]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [6, 18]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [4, 17]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 510}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [6, 22]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 5
              quality: 4
              at: [6, 25]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 24th Brigade
              leadership: 2
              quality: 3
              at: [3, 23]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [6, 28]
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
            - name: 26th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [7, 31]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [4, 30]
              units:
                - {type: cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Falkheim matters most.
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
              quality: 4
              at: [29, 38]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [30, 36]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [33, 38]
              units:
                - {type: infantry, count: 3, men: 620}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [29, 33]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 5
              at: [28, 31]
              units:
                - {type: infantry, count: 5, men: 670}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [33, 32]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 5
              quality: 4
              at: [28, 28]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [27, 25]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [32, 27]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 430}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 2
              at: [26, 23]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [27, 20]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 12th Brigade
              leadership: 3
              quality: 3
              at: [31, 21]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 13th Brigade
              leadership: 5
              quality: 3
              at: [27, 17]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [28, 14]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 2
              quality: 4
              at: [32, 16]
              units:
                - {type: infantry, count: 5, men: 490}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [29, 11]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 5
              quality: 5
              at: [30, 8]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 450}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [32, 10]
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
              leadership: 2
              quality: 3
              at: [38, 33]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 450}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [38, 30]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [40, 31]
              units:
                - {type: infantry, count: 3, men: 640}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [36, 27]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [37, 23]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 5
              quality: 3
              at: [41, 25]
              units:
                - {type: infantry, count: 3, men: 660}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [37, 19]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [37, 16]
              units:
                - {type: heavy_cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [39, 18]
              units:
                - {type: cavalry, count: 3, men: 410}
