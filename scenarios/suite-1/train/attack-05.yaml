# Made by strada new, with seed 16004. Edit freely, then run strada check.
# In 73 trial games between scripted commanders, the attacker won 29 and the defender 29.
format: 2
name: Assault on Ostdorf Hill
description: >-
  An invented battle: Blue's 51,330 men and 86 guns against Red's 43,900 men and 88 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . r . . f . . .
    . . . . . f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . h . . . r . f . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . .
    . r . f f . . . . . . . . . . . . . . . . . . . . v . . . . . . . . v . . . . . . . . v . .
    r r r . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . v . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . r r r . .
    . . . . . f . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . f . . . r r r . .
    . . . . . . . . . . . v . . . . . . . . . . . . . . . . v . . . . . . . . f . . . . r . . .
    . . f f . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . h . .
    . . f f . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . f f f .
    . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . f . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . h . . . . . . v . . . . . . . . . . . . . . . . . . . . h . . . . . . . .
    . . . . . . . . . . . f . . . v v . . . . . . . . . . . . . . . . f f f . . . . . r r . . .
    . . . . . . . . . . . f f f . . v . . . . . . . . . . . . . . . f f f f f . . f . . . . . .
    . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . .
    . . . . . . . . . f . f f . . . . . . . . v . . . . . . . . . . . . . . . f f f f f . . . .
    . . . . . . . . . f f . . . . . . . . . v v . . . . . . . . . . . . . . . f f f f f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f .
    . . . . . . . h . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . f f f f . . .
    . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . v f . . . . .
    . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . v . . . . . .
    . . . . . . . . . . f f . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . . . . . f f . . . . . f . f . . . . . . . . . . . . . . . . . . . r
    . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . r . r . . . . . . . . . f f f f f f f f . . . . . . . . . . f . . . . . . . r
    . . . . . . . r r r . . . v . . . . . . . . f . f . . . . . . . . . . . f f f . . . . . r r
    f f . . . . . . r r r . v . v . . . . . . . . . . . . . . . . . . . . . f . f f . . . . r r
    f f . h . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . f f . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . f f f f . . . . . .
    f f . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . v r v . f f f f . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . .
    . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . f . .
    . . . . . . f . . r . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . f f . . .
    . . . . . . . . . r r . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . .
  # The level of each hex.
  elevation: |
    5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 6 6 5 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 3 3 2 1 1 1 0 1
    5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 5 6 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 3 3 2 2 1 1 1 1
    5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5 6 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 2 2 1 1
    5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 6 6 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 2 2 2 1 1
    5 5 5 6 5 6 5 5 4 4 4 4 4 4 4 5 6 6 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 2
    5 6 6 6 6 6 5 5 4 4 4 4 4 4 5 6 6 6 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 2
    6 7 6 7 7 7 6 6 5 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 2 2 3
    7 8 7 8 7 7 6 6 5 5 4 4 4 4 4 5 6 6 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 2 2 2 3 3
    8 8 8 8 7 7 6 6 5 5 4 4 4 4 4 5 6 6 6 5 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 3 3 2 2 2 2 2 2 3 4
    8 8 8 8 7 7 6 6 5 5 5 4 4 4 5 5 6 6 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 2 2 3 3
    8 7 8 7 7 7 6 6 5 5 5 5 4 4 4 5 6 6 5 5 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 3 3 2 2 2 2 2 3 3
    7 7 7 7 7 7 7 6 6 5 5 5 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 3 3 3 2 2 2 2 2 3 3
    6 6 7 7 7 7 7 7 6 5 5 5 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3
    6 6 6 7 7 7 7 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3
    6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 3 3 2 2 2 2 3 3 3 3
    6 6 6 5 6 5 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 3 2 2 2 2 2 3 3
    6 5 5 5 5 4 5 5 5 4 4 5 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 3 2 2 2 2 2 2 3
    5 5 5 5 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 4 4 3 2 2 2 2 2 2 3
    5 5 5 5 4 5 4 5 5 6 6 6 5 5 4 4 4 4 4 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 3
    5 6 5 6 5 6 5 6 6 6 6 6 5 5 5 4 4 4 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 3 3 4
    5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 5 5 6 6 5 4 4 4 4 4 4 5 5 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4
    6 7 7 7 7 7 7 7 7 7 6 6 6 5 5 5 4 4 4 5 6 6 5 5 4 4 4 5 5 5 5 4 4 4 4 4 3 4 3 4 4 4 4 4 4 5
    6 7 7 7 7 7 7 7 7 7 7 6 6 5 5 5 5 4 4 5 6 6 5 5 5 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4
    7 7 7 7 7 7 7 8 7 7 7 6 6 6 5 5 5 5 5 5 6 6 6 5 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    7 7 7 8 7 8 8 8 8 8 7 7 6 6 5 5 5 5 5 6 6 6 6 5 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3
    7 7 8 8 8 9 8 8 8 8 7 7 6 6 5 5 5 5 5 6 6 6 6 5 4 4 5 5 5 4 5 4 4 4 4 3 4 3 4 3 3 3 3 3 3 3
    7 8 8 9 9 9 9 9 8 8 8 7 7 6 6 5 5 5 5 6 7 6 5 4 4 4 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
    7 8 8 9 9 9 9 9 8 8 7 7 7 6 6 5 5 5 5 6 6 6 5 4 4 4 4 5 5 5 5 4 4 4 3 3 2 2 2 2 3 3 3 3 3 4
    7 7 8 8 9 9 9 9 8 8 7 6 6 6 6 5 5 5 6 6 6 6 5 4 4 4 5 6 5 5 5 5 4 4 3 2 2 2 2 2 3 3 3 4 4 4
    7 7 7 7 8 8 9 8 8 8 7 6 6 5 5 5 5 5 6 6 6 5 5 4 4 4 5 5 5 5 5 5 4 4 3 3 2 1 2 2 2 3 3 3 4 4
    6 6 6 6 7 7 8 8 8 7 7 6 6 5 5 5 5 5 6 5 6 5 4 4 4 5 5 5 5 5 5 5 5 4 4 3 2 1 1 1 2 2 3 3 4 4
    6 5 5 5 6 6 7 7 7 7 7 6 5 5 5 5 5 5 5 5 5 4 4 4 4 5 5 5 5 5 5 5 5 4 4 3 2 1 1 1 1 1 2 2 3 4
    5 5 5 5 6 6 7 7 7 6 6 5 5 5 5 4 5 4 5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 2 2 1 1 1 1 1 2 3 3
    5 5 5 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 2 2 1 1 1 1 1 2 2 3
    5 5 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 3 3 2 2 1 1 1 1 2 1
    5 5 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 5 4 4 3 3 2 2 2 2 1 3
    5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 6 5 5 4 4 4 4 4 4 4 5 5 5 5 6 5 6 5 6 5 5 4 3 3 2 2 2 2 3
    5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 6 5 4 4 4 4 4 4 4 4 5 5 5 5 6 6 7 6 6 6 5 4 4 3 2 2 2 2 3
    4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 6 5 4 4 3 4 4 4 5 5 5 5 5 6 6 7 7 7 7 6 5 4 4 3 3 2 3 3 4
    5 5 5 6 5 6 6 6 6 6 5 5 4 4 4 4 5 6 5 4 3 3 4 4 4 5 5 5 5 5 6 6 7 7 7 7 6 6 5 5 3 3 3 4 4 5
    5 6 6 7 6 7 7 7 6 6 5 5 5 4 4 4 5 6 6 5 4 3 4 4 4 5 5 5 5 5 6 6 6 6 7 7 7 7 6 6 4 5 4 4 4 5
    6 7 7 8 8 8 7 7 7 6 6 5 5 4 4 4 5 5 6 5 4 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 8 7 7 6 6 5 5 5 6
    6 7 8 8 8 8 8 8 7 6 6 5 5 5 4 4 5 5 6 6 5 4 3 4 4 4 5 5 5 5 5 6 6 6 7 8 8 8 8 8 7 7 6 6 6 6
    6 7 8 8 9 9 8 8 7 7 6 5 5 5 4 4 5 5 5 6 5 4 3 3 4 4 4 5 5 5 6 6 6 7 7 8 8 9 9 8 8 7 6 6 6 6
    6 7 8 8 9 9 9 8 7 7 6 6 5 5 4 4 4 5 5 6 5 4 3 3 4 4 4 5 5 5 5 6 6 7 8 8 9 9 9 8 8 7 6 6 6 5
    6 7 8 8 9 9 9 9 8 7 6 6 5 5 5 4 4 5 5 6 5 4 3 3 4 4 4 4 5 5 5 6 7 7 8 8 8 8 8 8 7 7 6 6 5 5
    6 7 7 8 9 9 9 9 8 8 7 7 6 5 5 5 4 5 6 6 5 4 3 3 4 4 4 4 5 5 5 6 6 7 8 8 8 8 8 7 7 6 6 6 6 6
    6 6 7 8 9 9 9 9 9 9 8 7 6 6 5 5 5 5 6 6 5 4 4 4 3 4 4 4 4 5 5 5 6 6 7 7 8 8 8 7 7 7 6 6 6 6
    6 6 7 8 8 9 9 9 9 9 8 7 6 6 5 5 5 5 6 5 5 5 4 4 3 4 4 4 4 4 5 5 6 6 7 7 8 8 8 8 7 7 7 6 6 6
    5 5 6 7 8 8 9 9 9 8 8 7 6 6 5 5 5 4 5 4 5 4 4 3 3 3 4 4 4 4 5 5 5 6 6 7 7 7 8 8 7 7 7 7 6 6
  metres_per_level: 5
  places:
    Steinau Farm: [18, 10]
    Kaltendorf: [21, 26]
    Kaltenbach Farm: [19, 40]
    Rabensdorf: [29, 12]
    Haselitz: [11, 14]
    Mordorf: [40, 19]
    Birkensfeld: [43, 5]
    Altensdorf: [13, 38]
    Kalterrode: [25, 4]
    Ostensrode: [39, 31]
    Altfeld: [16, 23]
    Falkau: [34, 5]
    Wenditz: [26, 47]
    Morelhagen: [33, 41]
    Haselensheim Farm: [43, 14]
    Rabitz Farm: [9, 22]
    Erlelfeld Farm: [37, 22]
    Erlingen Farm: [7, 30]
    Wenddorf Farm: [3, 40]
    Tannelrode Farm: [36, 2]
    Blue's road home: [45, 21]
    Red's road home: [0, 26]
    Erlau Hill: [38, 43]
    Falkitz Hill: [17, 36]
    Ostdorf Hill: [20, 18]
    Birkheim Hill: [4, 43]
    Gruningen Hill: [27, 28]
    Grunheim Hill: [35, 16]
    Eichfeld Hill: [19, 44]
    Eichenbach Hill: [3, 7]
    Wenderstedt Wood: [41, 28]
    Rabenau Wood: [17, 33]
    Eichbach Wood: [38, 41]
  # Each road is a list of waypoints.
  roads:
    - [[0, 26], [1, 25], [1, 33], [1, 35], [2, 36], [2, 41], [1, 41], [1, 42], [0, 42]]
    - [[1, 25], [1, 24], [8, 21], [8, 20], [14, 17], [11, 15], [11, 14], [10, 13], [10, 5], [10, 1],
       [13, 1], [20, 5], [24, 3], [25, 4]]
    - [[1, 42], [1, 45], [8, 49]]
    - [[7, 48], [7, 42], [12, 40], [12, 39], [13, 38], [12, 37], [12, 36], [13, 34], [13, 33],
       [16, 30], [20, 28], [21, 29], [29, 33], [34, 36], [33, 36], [33, 41], [31, 42], [31, 47],
       [29, 48], [22, 45], [19, 45], [17, 45], [14, 44], [14, 41], [13, 39], [13, 38]]
    - [[10, 0], [10, 1]]
    - [[20, 27], [16, 25], [16, 18], [14, 17], [19, 14], [21, 15], [22, 15], [25, 15], [33, 19],
       [34, 20], [35, 21], [38, 22], [40, 23], [36, 25], [36, 28], [38, 29], [39, 31], [37, 34],
       [34, 36]]
    - [[20, 27], [20, 28]]
    - [[20, 27], [21, 26]]
    - [[24, 3], [25, 2], [27, 3], [29, 2], [32, 4], [29, 5], [29, 13], [29, 17]]
    - [[25, 0], [25, 2]]
    - [[30, 48], [31, 48], [31, 49]]
    - [[32, 4], [35, 5], [39, 3], [43, 5], [42, 8], [42, 10], [41, 10], [41, 15], [42, 16],
       [42, 18], [40, 19], [41, 19], [42, 21], [43, 21], [40, 23]]
    - [[43, 21], [44, 21], [45, 21]]
    - {at: [0, 26], sides: [SW]}
    - {at: [0, 42], sides: [NW]}
    - {at: [8, 49], sides: [S]}
    - {at: [10, 0], sides: [N]}
    - {at: [25, 0], sides: [N]}
    - {at: [31, 49], sides: [S]}
    - {at: [45, 21], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[4, 17], [5, 16], [7, 16], [13, 13], [15, 14], [17, 13], [23, 13], [25, 12], [28, 14],
         [29, 12], [29, 7], [27, 5], [25, 4]]
      side: south
    - {along: [[12, 7], [11, 5], [11, 4], [10, 3], [14, 1], [14, 0]], side: east}
    - along: [[15, 44], [14, 43], [14, 40], [13, 38], [13, 37], [12, 36], [14, 34], [16, 33],
         [21, 33], [22, 36], [21, 38], [23, 42], [23, 45], [24, 46], [24, 48]]
      side: south
    - {along: [[16, 24], [16, 22], [17, 21], [16, 20], [16, 17], [15, 15]], side: east}
    - {along: [[35, 27], [38, 29], [40, 32], [42, 33], [43, 34], [45, 34]], side: south}
    - along: [[35, 20], [41, 17], [41, 16], [39, 13], [39, 11], [41, 9], [40, 8], [40, 7], [38, 7],
         [36, 6], [34, 6], [32, 5], [31, 5], [30, 7]]
      side: east
    - {along: [[45, 0], [45, 3], [44, 4], [43, 5], [41, 6]], side: west}
    - {at: [16, 25], sides: [NE]}
    - {at: [23, 48], sides: [SE]}
    - {at: [24, 4], sides: [NE]}
    - {at: [34, 27], sides: [S]}
  bridges:
    - {at: [11, 14], sides: [S]}
    - {at: [13, 1], sides: [SE]}
    - {at: [15, 16], sides: [NE]}
    - {at: [22, 45], sides: [SE]}
    - {at: [29, 6], sides: [S]}
    - {at: [29, 13], sides: [S]}
    - {at: [42, 5], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Steinau Farm, at: [18, 10], points: 305, holder: defender}
  - {name: Ostdorf Hill, at: [20, 18], points: 380, holder: defender}
  - {name: Morstedt, at: [20, 27], points: 330, holder: defender}
  - {name: Kaltenbach Farm, at: [19, 40], points: 320, holder: defender}
  - {name: Haselitz, at: [11, 14], points: 280, holder: defender}
  - {name: Altensdorf, at: [13, 38], points: 260, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -941, draw: 425, minor_victory: 800, major_victory: 1352}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Ostdorf Hill matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [29, 41]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [29, 37]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [33, 39]
              units:
                - {type: infantry, count: 3, men: 610}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [29, 34]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 3
              at: [29, 31]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 350}
            - name: 6th Brigade
              leadership: 2
              quality: 5
              at: [33, 33]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [30, 29]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [30, 26]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: light_infantry, men: 460}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [35, 27]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [31, 23]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [31, 20]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [35, 21]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 510}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [30, 17]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [29, 14]
              units:
                - {type: infantry, count: 5, men: 460}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [34, 16]
              units:
                - {type: infantry, count: 3, men: 570}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [29, 11]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [29, 8]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 18th Brigade
              leadership: 2
              quality: 4
              at: [33, 9]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 3
              at: [38, 35]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 390}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [39, 31]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 6
              at: [41, 33]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 430}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [39, 28]
              units:
                - {type: infantry, count: 4, men: 480}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [40, 24]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [42, 26]
              units:
                - {type: infantry, count: 3, men: 560}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [40, 21]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [40, 18]
              units:
                - {type: cavalry, count: 3, men: 380}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [43, 20]
              units:
                - {type: cavalry, count: 3, men: 370}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [43, 17]
              units:
                - {type: cavalry, count: 5, men: 400}

defender:
  name: Red
  briefing: Hold your position. Ostdorf Hill matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [16, 9]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [17, 11]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 410}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [12, 10]
              units:
                - {type: infantry, count: 3, men: 600}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [18, 14]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [18, 18]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [14, 16]
              units:
                - {type: infantry, count: 3, men: 460}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 6
              at: [19, 20]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 370}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [19, 23]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [14, 22]
              units:
                - {type: infantry, count: 4, men: 610}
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
              at: [18, 26]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 5
              quality: 4
              at: [18, 29]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [14, 28]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 5
              quality: 2
              at: [15, 31]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 430}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [16, 36]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [13, 33]
              units:
                - {type: infantry, count: 5, men: 640}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [17, 38]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [17, 41]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [13, 39]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [7, 15]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 400}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [9, 18]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [6, 18]
              units:
                - {type: infantry, count: 3, men: 550}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [9, 22]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 6
              at: [9, 25]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [7, 23]
              units:
                - {type: infantry, count: 4, men: 540}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [9, 28]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [8, 32]
              units:
                - {type: cavalry, count: 3, men: 340}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [6, 30]
              units:
                - {type: cavalry, count: 3, men: 380}
