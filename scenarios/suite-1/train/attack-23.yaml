# Made by strada new, with seed 16022. Edit freely, then run strada check.
# In 91 trial games between scripted commanders, the attacker won 36 and the defender 38.
format: 2
name: Assault on Beaurignac Redoubt
description: >-
  An invented battle: Blue's 47,490 men and 108 guns against Red's 37,540 men and 60 guns.
ruleset: napoleonic
start: "09:30"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . .
    . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . .
    . . . . . . . . f f . . . f f . . . . . . . . . . . . . . . . . . f f f f . . . v . . . .
    . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . f f f f . . . f . r .
    . r r . . . . . . . f f . . . . . . . h . . . . . . . . . . . . . . f . f . . . f f f r r
    r r . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . f . . . . . f f f f .
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . .
    . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . v . v . . . . . . .
    . . . . . . r r r . . . . . . . . . . . . . . . . . e . . . . . . . . . v . . . . . . . .
    f . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . f . . . m . . . . . . .
    f . . . f f . . . v . . . . . . . . . . . . . . . v . . . . . . . . . . m m . . . h . . .
    . . . f f f . . . . . . . . . f f f . . . . . . . . . . . . . . . . . m m . . . . . . . .
    . . . f f . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . f . r . . . . . . .
    . f . . f . . . . r . . . . . . . . f . . . . . . . . . . . . . . . . . f f r . . . . . .
    f f f . . . . r r r . . . . . f f f f f f . . . . . . . . . . . f . . . f f . . . . . . .
    . . . . . . . r r . . . . . . f f f f f f f . . . . . . . . . . f . v v f f f . . . . . .
    r . . . . . . . r . . . . . . f f f f f f . . . . . . . . f . . . . v v . . f . . . . . .
    r . . . . . . . . . . . . . . . f f f f f . . . e . . . . . . . . . . . . . . . . . v . .
    . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . v v v .
    . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . v . v . . . . . . v . . . . . . . . . . . . . v . . . . . . . . . . . .
    f f f f . . . . . . v v . . . . . f . f . . . . . . . . . . . . v v . . . . . . . . . . .
    f f f f . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . f f . .
    f f f f . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . f f f f . .
    f f f f . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . f f f f . .
    f . f . . . . . . . . . . . f f f f f f f . . . f f f f . . . . . . . f . f . f f . . . .
    . . . . . . . . . . . . . . f f f f f . . . . . f f f f . . . . . . . f f f f f f f . . .
    f . . . . . . . . . . . . . f f f f f . . . . . f f f f . . . . . f f f f f f f f f f . .
    f f . . . . . . . . . . . f f f f f . . . . f f f f f . . f . . . . f . f f f f f f f f .
    f f . . . . . . . . . . f f f f f f f . . . f . f f f f f . . . . . . . . f f f f f f . .
    f . f v . . . . . . . . . . . . f f f . . . v v f f f f f . . . . . . . f f f f f . . . .
    . . . v . . . . . . . . . . . . . . f f . . . v . f f f f . . . . . . . f . f . . . . . .
    . . . . . . . . . . . . . . . . . . f f . . . . f . f . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . m . . . . . . . . . . . .
    . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . .
    . . . . . . . m v . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . v v v . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . r r . . . . . . . r . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . r
  # The level of each hex.
  elevation: |
    3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 3 2 2 1 1 0 0 0 0 1 1 1
    3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 5 5 5 4 3 3 3 3 3 3 2 2 1 0 0 0 0 0 0 1 1
    3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 5 5 5 5 4 3 3 3 3 3 3 2 2 1 1 0 0 0 0 0 1 1
    3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 4 4 3 3 3 3 3 2 2 1 1 0 0 0 1 1 1 1
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 5 5 5 5 4 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1
    3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 5 5 5 5 4 3 3 3 3 3 2 2 2 1 1 1 1 1 1 2 2
    3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 5 5 5 4 3 3 3 3 3 2 2 2 2 1 1 1 1 2 2 2
    3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 2 2 2 2 1 1 1 2 2 2 2
    3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 2 2 2 2 2 2 1 2 2 2 3
    2 2 2 2 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 3 3 3 3 4 4
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4
    2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    2 2 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    2 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4
    2 3 3 3 3 4 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4
    3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 3 4 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3
    3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 4 3 3 3 3 3 4 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 3 3 3 4 5 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2
    4 4 3 3 3 2 2 2 2 2 2 3 2 3 3 3 3 4 4 4 3 3 3 3 4 4 5 4 4 3 3 3 3 3 3 3 4 4 3 3 3 3 3 2 2
    4 4 3 3 3 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 4 4 4 4 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 2 2
    4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 2 3 3 3 4 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 2
    4 3 3 3 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 3 3 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3
    3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2
    3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2
    3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1
    3 3 2 3 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1
    3 3 3 3 3 2 3 2 2 2 3 3 3 3 3 3 3 4 4 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1
    3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 4 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1
    3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1
    3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1
    3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1
    3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 2 2 3 3 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1
  metres_per_level: 5
  places:
    Tourneuil: [25, 12]
    Montrival Farm: [25, 21]
    Aubange: [23, 37]
    Tournois: [32, 28]
    Grenoncourt: [36, 10]
    Rochaines: [40, 3]
    Tournesaines: [3, 37]
    Chaumanoncourt: [19, 26]
    Fontesaines: [8, 43]
    Vaurelival: [34, 18]
    Fontigny: [10, 28]
    Brezay: [18, 11]
    Couraneuil: [9, 12]
    Couranières: [41, 43]
    Pierrignoncourt: [42, 20]
    Sauvival Farm: [11, 22]
    Pierry Farm: [19, 5]
    Aubival Farm: [20, 43]
    Vaurival Farm: [41, 12]
    Blue's road home: [0, 19]
    Red's road home: [44, 23]
    Beaurignac Redoubt: [24, 19]
    Fontaneuil Redoubt: [26, 10]
    Fontival Hill: [25, 30]
    Grenange Hill: [27, 43]
    Rochanay Hill: [23, 2]
    Clairaines Hill: [18, 41]
    Aubignival Hill: [37, 31]
    Grenaines Hill: [1, 33]
    Rochac Hill: [14, 14]
    Beauraines Wood: [17, 31]
    Pierrange Wood: [39, 34]
    Tournignay Wood: [35, 2]
    Pierray Wood: [17, 17]
    Chaumesac Wood: [26, 37]
    Clairy Wood: [1, 29]
  # Each road is a list of waypoints.
  roads:
    - [[0, 19], [1, 18], [1, 21], [4, 23], [4, 26], [8, 28], [8, 30], [2, 33], [1, 32], [3, 36],
       [3, 38], [5, 39], [7, 42], [9, 43], [11, 42], [15, 44], [16, 44], [19, 44], [19, 45]]
    - [[0, 31], [1, 31], [1, 32]]
    - [[1, 18], [9, 14], [11, 13], [9, 12], [9, 14]]
    - [[8, 0], [7, 2], [8, 5], [8, 8], [9, 8], [9, 12]]
    - [[8, 29], [10, 28], [12, 29], [17, 26], [20, 27], [22, 28], [22, 31], [23, 31], [23, 37],
       [22, 38], [22, 43], [19, 44]]
    - [[11, 13], [12, 13], [14, 13], [16, 12], [18, 13], [19, 12], [18, 12], [17, 12]]
    - [[18, 11], [18, 12]]
    - [[19, 12], [26, 16], [26, 24], [27, 25], [22, 28]]
    - [[22, 14], [23, 13], [23, 14]]
    - [[22, 43], [23, 42], [25, 43], [27, 42], [30, 44], [30, 45]]
    - [[23, 13], [25, 12]]
    - [[26, 16], [34, 20], [34, 26], [32, 27], [32, 28], [27, 25]]
    - [[30, 0], [30, 7], [34, 9], [36, 8], [36, 10], [35, 10], [35, 12], [34, 13], [34, 20],
       [36, 20], [38, 19], [43, 21], [43, 29], [43, 36], [40, 38], [40, 43], [38, 42], [35, 43],
       [34, 43], [31, 44], [30, 44]]
    - [[36, 8], [39, 6], [39, 3], [40, 3]]
    - [[40, 43], [41, 43]]
    - [[42, 20], [42, 21]]
    - [[43, 22], [44, 23]]
    - [[43, 34], [44, 34]]
    - {at: [0, 19], sides: [SW]}
    - {at: [0, 31], sides: [NW]}
    - {at: [8, 0], sides: [N]}
    - {at: [19, 45], sides: [S]}
    - {at: [30, 0], sides: [N]}
    - {at: [30, 45], sides: [S]}
    - {at: [44, 23], sides: [SE]}
    - {at: [44, 34], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 13], [2, 11], [5, 11], [7, 12], [14, 9], [17, 9], [20, 11], [20, 16], [18, 17]]
      side: south
    - along: [[7, 44], [7, 41], [5, 40], [5, 39], [3, 38], [3, 35], [5, 32], [5, 31], [8, 30],
         [8, 29], [12, 27], [14, 27], [17, 25], [22, 26], [22, 27]]
      side: east
    - {along: [[22, 35], [21, 35], [23, 39], [24, 42], [24, 44]], side: west}
    - {along: [[30, 40], [38, 44], [39, 43], [41, 43], [44, 42]], side: south}
    - along: [[31, 28], [31, 22], [33, 21], [33, 15], [35, 14], [35, 13], [36, 12], [36, 10],
         [39, 5], [39, 2], [39, 5], [34, 8]]
      side: east
    - {at: [17, 16], sides: [S]}
    - {at: [23, 44], sides: [SE]}
    - {at: [31, 29], sides: [NE]}
    - {at: [33, 7], sides: [S]}
    - {at: [39, 0], sides: [NE, SE]}
    - {at: [39, 1], sides: [NE, SE]}
  bridges:
    - {at: [7, 42], sides: [SE]}
    - {at: [9, 11], sides: [S]}
    - {at: [19, 12], sides: [SE]}
    - {at: [23, 42], sides: [SE]}
    - {at: [33, 19], sides: [SE]}
    - {at: [34, 15], sides: [S]}
    - {at: [39, 3], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Beaurignac Redoubt, at: [24, 19], points: 465, holder: defender}
  - {name: Montresy Crossroads, at: [27, 25], points: 375, holder: defender}
  - {name: Fontival Hill, at: [25, 30], points: 355, holder: defender}
  - {name: Vaurelival, at: [34, 18], points: 430, holder: defender}
  - {name: Pierrignoncourt, at: [42, 20], points: 315, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1037, draw: -852, minor_victory: 973, major_victory: 2985}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Beaurignac Redoubt matters most.
  retreat: Blue's road home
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
              leadership: 4
              quality: 4
              at: [14, 8]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [14, 11]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [10, 9]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 540}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [14, 14]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [13, 16]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [10, 15]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [14, 19]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 490}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [15, 21]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 6
              at: [10, 20]
              units:
                - {type: infantry, count: 4, men: 640}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [16, 24]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [15, 27]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [11, 25]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [15, 29]
              units:
                - {type: infantry, count: 3, men: 710}
            - name: 14th Brigade
              leadership: 5
              quality: 3
              at: [13, 32]
              units:
                - {type: infantry, count: 2, men: 750}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [10, 31]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 460}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 4
              at: [12, 35]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [14, 38]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 550}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [10, 37]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [6, 14]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [5, 16]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [2, 15]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 5
              at: [6, 20]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [6, 23]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [3, 21]
              units:
                - {type: infantry, count: 2, men: 750}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [5, 26]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [5, 29]
              units:
                - {type: cavalry, count: 2, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [3, 27]
              units:
                - {type: cavalry, count: 2, men: 390}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Beaurignac Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 5
              at: [27, 31]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [27, 28]
              units:
                - {type: infantry, count: 4, men: 740}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [31, 31]
              units:
                - {type: infantry, count: 3, men: 540}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [28, 26]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [28, 23]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [32, 24]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 5
              quality: 3
              at: [27, 19]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [33, 19]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [26, 16]
              units:
                - {type: infantry, count: 2, men: 780}
                - {type: light_infantry, men: 430}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [26, 13]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [30, 14]
              units:
                - {type: infantry, count: 5, men: 730}
    - name: III Corps
      leadership: 5
      wagons: 2
      divisions:
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [37, 25]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [39, 25]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [37, 21]
              units:
                - {type: cavalry, count: 5, men: 380}
            - name: 15th Cavalry Brigade
              leadership: 4
              quality: 6
              at: [37, 18]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 16th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [40, 21]
              units:
                - {type: cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
