# Made by strada new, with seed 16019. Edit freely, then run strada check.
# In 77 trial games between scripted commanders, the attacker won 9 and the defender 68.
format: 2
name: Crossing near Beauraines
description: >-
  An invented battle: Blue's 48,050 men and 86 guns against Red's 41,570 men and 106 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . f f f . . . . . . . . . . . . . . f . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . f . . . . . . . . . . . . . . . f . . . . . f f
    . . . . . f f f f . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . .
    . . . . . . f f f . . . . . . f . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f . . . . . . f f f . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . v . f . . . . . . f f f f . . . . . . . . . . . . . . f . . . . f f f . . . . . . . . . . . . . . . . .
    . . . . v . . . . . . . f f f f f . . . . . . . . . . . . . . f f . . . . . f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f f f . v . . . . . . . .
    . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f f . f v . . . . . . . .
    . . . . . . . . . . . . . . . . f . . . . . . . . . . f f f . . . . . . . . . . . . . . . . v . v . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . r r . f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f v v . . . . . . . . . . r r f f . . . . . . . . . .
    . . h . . . . . . . . . . . . . . . . . . . . . . . . f f f v v . r r r . . . . . . r . f f . . . . . . . . . .
    . . . . . . . . . . . . f . . . . . . . . . . e . . f f f . . . . r r r . . . . . . . . f f . . r . . . . . . .
    . . . . . f . . . . . . . . . . . . . . . . f . . . f f f . . . . . f f . f . r r . . . f f f . . . . . . . m m
    . . . . f f f . . . . . . . . . . . . . . . . . . . r . . . . . . . . . f f f e r . . f f f f . . . f . . . . .
    . . . . f . f . . . . . f f . . . . . . . . . . . . . . f f . f . . . . . . . . . . . . f f f . . . f f . . . .
    . m . . . . . . . v . . f f f . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . f . . f f f f . . .
    m m m m . . . . . . v f f f f f . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f f f f . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . .
    . . . . . . . . . . . . . f f . . . . . . r r r r . . . . . . . . . . . . . . . . . . v . . . . f . . . . . . .
    . . . . . r . . . . . . . f f . v v . . . . r . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . .
    . . . . . . r . . . . . . f f f . . . . . . . . . . . . . . . . . . . v . . . . f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . .
    . . . . . . . . . . f f . . . . . . . . . . . . f f f f . . . . . . . . . . . . . f . . . . . . . . . . . . . .
    . . . . . . . . . . f . f . . . . m . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . m m f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f . . . . . . f . . . . . . . . . . f . . h . . f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . f . . .
    . . . . . . . . . . . . . . . . . . . . f f . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . h . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f . . . . . . . .
    . . . . . f . . . f f f . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . f . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . .
    f . . . . . . . f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f f f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 5 6 5 6
    4 3 3 3 2 3 3 3 3 3 3 4 3 3 3 3 3 2 2 1 1 1 1 1 1 1 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6
    4 3 3 3 2 3 3 3 3 4 4 4 4 4 4 4 3 2 2 1 1 1 1 1 1 1 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 7 6 7
    4 3 3 2 2 3 3 3 4 4 4 4 4 4 4 4 3 3 2 1 1 1 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 7 7 7 7
    4 3 3 2 2 3 3 3 4 4 4 4 5 5 4 4 3 3 2 2 1 1 1 1 1 2 2 2 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 7 7 7 7
    4 3 3 3 2 3 3 3 4 4 4 4 5 5 4 4 3 3 2 2 1 2 2 2 2 2 2 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 6 5 6 6 6 6 7 7 7 7
    4 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 5 5 5 5 6 6 6 5 5 5 5 5 5 5 5 5 5 6 6 7 7 7 7
    4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 6 6 6 6 6 6
    4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 4 3 4 3 3 3 3 3 4 4 4 4 5 5 5 6 7 7 7 7 7 6 6 5 5 5 5 5 5 5 5 5 5 6 5 6 5
    4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 6 6 5 5 5 4 5 4 5 5 5 4 5 4
    4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 6 7 7 8 8 7 7 7 6 6 6 5 5 5 4 4 4 4 4 4 3 4 3
    4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 5 6 7 7 8 8 8 8 7 7 6 6 5 5 4 4 4 3 4 3 3 2 3 3
    4 4 4 3 3 3 3 2 3 3 3 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 3 4 4 5 5 7 7 8 8 8 8 7 7 7 6 5 5 4 3 3 3 3 2 2 1 2 2
    4 4 3 3 3 3 2 2 3 3 3 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 4 5 6 6 7 7 8 8 7 7 7 6 5 4 4 3 3 2 2 1 1 0 1 1
    3 3 3 3 3 3 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 3 4 5 5 7 7 7 7 7 6 7 5 5 4 3 2 2 1 1 0 0 0 0 0
    3 3 3 3 2 2 2 2 2 3 3 3 3 3 4 4 4 4 5 4 4 4 3 4 3 3 3 2 2 1 1 1 2 2 4 4 5 6 7 7 7 5 6 4 5 3 3 2 1 0 0 0 0 0 0 0
    2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 4 4 4 3 4 3 3 3 3 2 2 1 1 0 0 0 1 1 2 2 4 5 5 5 5 4 5 3 4 3 2 1 1 0 0 0 0 0 0 0
    1 1 1 1 1 1 1 1 2 1 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 1 1 0 0 0 0 0 0 0 1 2 4 4 4 4 4 2 3 2 3 2 1 0 0 0 0 0 0 1 0 0
    0 1 0 0 0 0 0 0 1 1 1 1 1 1 2 2 3 2 2 1 2 1 1 1 1 0 0 0 0 0 1 1 0 0 1 1 2 2 2 2 2 1 2 1 2 1 2 0 0 0 0 0 0 1 1 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 1 2 1 1 0 1 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 1 1 1 1 1 0 1 0 1 0 1 0 0 0 0 1 1 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1
    1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 1 1 1 2 2 2 2 3 2 2 1 1 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 1 1 1 1 1 1 1
    2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 2 2 3 3 3 3 3 3 2 2 1 1 1 0 0 0 0 0 1 0 1 0 1 0 1 1 1 1 1 1 1 1 1
    2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 3 3 3 3 4 4 4 3 3 2 2 1 1 1 1 1 1 1 2 1 2 1 2 1 2 1 1 1 1 1 1 1 1
    3 3 3 3 2 3 2 2 1 1 0 0 0 0 0 0 0 1 1 2 2 3 3 3 3 4 4 4 4 4 3 3 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1
    4 4 4 4 3 3 3 3 2 2 1 1 0 1 0 1 1 1 1 2 3 3 4 4 4 4 4 4 4 4 4 3 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 1 1 1 1 1 1 1
    5 5 4 4 4 4 3 3 2 2 2 2 1 2 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 3 2 3 2 3 2 2 2 2 1 1 1 1 1 1
    5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 1 2 2 3 3 4 3 4 4 4 4 4 5 4 4 3 3 2 3 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 2 1 1 1 1
    6 6 5 6 5 5 5 5 4 4 3 3 2 3 2 2 2 2 1 2 3 3 3 3 4 4 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1
    6 6 6 6 6 6 5 5 4 4 4 4 3 3 3 2 2 2 1 2 2 2 3 3 3 4 4 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 2 2 2 2 2 2
    6 5 6 6 6 6 5 5 5 5 4 4 4 4 3 2 2 2 1 1 2 2 2 2 3 4 4 5 5 5 5 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2
    5 5 5 5 6 6 5 5 5 5 5 4 4 3 3 2 2 1 1 1 1 1 2 2 3 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 3 4 3 3 3 3 2 3
    5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 1 1 1 1 1 1 2 2 3 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 3 3
    4 4 5 5 5 5 5 5 5 5 5 4 4 3 2 2 1 1 1 1 1 2 2 2 3 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 5 4 5 5 5 4 4 4 4
    4 4 4 4 5 4 5 4 4 4 4 4 3 3 2 2 1 1 1 2 1 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 5 5 4 4
    4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 5 5 5 5 5 6 6 6 6 6 6 6 5 5
    3 4 4 4 4 3 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 6 6 7 7 7 6 6 5 5
    3 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 6 6 7 7 7 7 7 6 6 6
    4 4 4 3 3 3 3 3 3 4 3 4 3 4 3 4 3 4 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 7 6 6
    4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 6 6 7 7 7 7 7 7 7
  metres_per_level: 5
  places:
    Ormanois: [9, 19]
    Vauresois: [43, 22]
    Tourny: [17, 23]
    Grenois: [47, 30]
    Beauraines: [47, 9]
    Beaurois: [25, 3]
    Aubesoncourt: [30, 14]
    Marbois: [4, 6]
    Aubany: [35, 24]
    Sauvesois Farm: [5, 33]
    Vaurières Farm: [39, 29]
    Vaurac Farm: [29, 31]
    Courelières Farm: [2, 14]
    Greny Farm: [44, 2]
    Blue's road home: [33, 39]
    Red's road home: [32, 0]
    Sauvaneuil Bridge: [30, 16]
    Marbanival Bridge: [17, 21]
    Montrac Ford: [43, 19]
    Ormeuil Ford: [7, 19]
    Sauvesaines Redoubt: [23, 15]
    Fontignay Redoubt: [39, 17]
    Ormières Hill: [40, 15]
    Sauvois Hill: [22, 25]
    Montrange Hill: [13, 4]
    Chaumange Hill: [18, 15]
    Rocheuil Hill: [13, 30]
    Aubignoncourt Hill: [17, 38]
    Aubières Hill: [50, 36]
    Aubignac Hill: [53, 6]
    Pierrelay Wood: [14, 7]
    Tourneseuil Wood: [13, 20]
    Sauveloncourt Wood: [10, 36]
    Ormignival Wood: [45, 16]
    Brezoncourt Wood: [27, 14]
    Chaumy Wood: [25, 26]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [3, 5], [3, 6], [4, 6], [5, 7], [8, 9], [8, 17], [8, 19], [6, 20]]
    - [[0, 32], [2, 31], [5, 32], [6, 32], [8, 33], [9, 32], [12, 34], [12, 36], [17, 38], [16, 39]]
    - [[4, 6], [5, 4], [5, 1], [6, 1], [9, 1], [11, 1], [12, 1], [17, 1], [19, 2], [20, 2], [22, 3],
       [23, 2], [28, 5], [30, 4], [30, 12], [30, 17], [32, 18], [33, 19], [34, 20], [34, 23],
       [29, 20], [27, 21], [26, 21], [24, 21], [22, 20], [18, 22], [17, 21], [15, 22], [13, 21],
       [11, 21], [9, 19], [8, 19]]
    - [[6, 0], [6, 1]]
    - [[11, 33], [11, 28], [13, 27], [13, 26], [17, 24], [17, 23], [18, 22]]
    - [[17, 38], [19, 37], [21, 38], [23, 37], [25, 37], [26, 37], [31, 37], [33, 38], [33, 39]]
    - [[30, 4], [32, 3], [32, 0]]
    - [[33, 38], [34, 37], [34, 29], [34, 24], [36, 24], [38, 23], [40, 23], [41, 22], [44, 23],
       [44, 27], [47, 28], [47, 30], [48, 30], [50, 34], [50, 37], [51, 37], [52, 39]]
    - [[34, 23], [34, 24]]
    - [[43, 22], [43, 19], [47, 19], [47, 11], [47, 7], [48, 7], [52, 7], [51, 5], [51, 2], [52, 1],
       [52, 0]]
    - [[48, 30], [53, 27], [55, 28]]
    - [[52, 7], [55, 7]]
    - {at: [0, 4], sides: [NW]}
    - {at: [0, 32], sides: [SW]}
    - {at: [6, 0], sides: [N]}
    - {at: [16, 39], sides: [S]}
    - {at: [32, 0], sides: [N]}
    - {at: [33, 39], sides: [S]}
    - {at: [52, 0], sides: [N]}
    - {at: [52, 39], sides: [S]}
    - {at: [55, 7], sides: [SE]}
    - {at: [55, 28], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[3, 5], [3, 2], [4, 1], [4, 0]], side: east}
    - {along: [[6, 19], [6, 12], [7, 10]], side: east}
    - {along: [[15, 23], [16, 24], [17, 26], [18, 29], [18, 32], [20, 30], [21, 29]], side: west}
    - {along: [[21, 0], [22, 1], [23, 2], [25, 3], [25, 5]], side: west}
    - {along: [[34, 26], [34, 24], [36, 22]], side: east}
    - {along: [[48, 8], [48, 11], [49, 11], [50, 13], [52, 14]], side: west}
    - {along: [[55, 22], [52, 24], [51, 26], [49, 29], [48, 30], [47, 31]], side: west}
    - {at: [7, 9], sides: [SE]}
    - {at: [25, 6], sides: [N, NE]}
    - {at: [37, 21], sides: [SW, NW]}
    - {at: [46, 32], sides: [NE]}
    - {at: [52, 15], sides: [NE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 19], [7, 19], [10, 21], [11, 22], [15, 22], [22, 19], [24, 19], [30, 16],
         [33, 17], [34, 19], [37, 20], [38, 20], [40, 20], [41, 19], [47, 19], [49, 17], [51, 15],
         [53, 14], [55, 15]]
      side: south
  bridges:
    - {at: [17, 21], sides: [SE]}
    - {at: [22, 3], sides: [NE]}
    - {at: [30, 16], sides: [S]}
    - {at: [34, 24], sides: [SE]}
    - {at: [47, 30], sides: [NE]}
  fords:
    - {at: [6, 20], sides: [NE]}
    - {at: [43, 19], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Aubesoncourt, at: [30, 14], points: 265, holder: defender}
  - {name: Sauvesaines Redoubt, at: [23, 15], points: 220, holder: defender}
  - {name: Fontignay Redoubt, at: [39, 17], points: 220, holder: defender}
  - {name: Ormanois, at: [9, 19], points: 310, holder: defender}
  - {name: Beaurois, at: [25, 3], points: 295, holder: defender}
  - {name: Beauraines, at: [47, 9], points: 355, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1065, draw: -968, minor_victory: -928, major_victory: -41}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Beauraines matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 4
              at: [9, 28]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [13, 29]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [11, 33]
              units:
                - {type: infantry, count: 4, men: 490}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [16, 29]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [19, 27]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 560}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [18, 32]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [23, 26]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 530}
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [26, 25]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 460}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [24, 30]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [29, 23]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 11th Brigade
              leadership: 3
              quality: 5
              at: [32, 25]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 5
              at: [31, 28]
              units:
                - {type: infantry, count: 4, men: 550}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [36, 27]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [39, 27]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 15th Brigade
              leadership: 6
              quality: 4
              at: [37, 31]
              units:
                - {type: infantry, count: 4, men: 520}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [42, 27]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [46, 27]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [44, 31]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 5
              quality: 5
              at: [20, 36]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [23, 35]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [21, 38]
              units:
                - {type: infantry, count: 4, men: 590}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [27, 33]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [31, 33]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [29, 35]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 560}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [35, 35]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [38, 36]
              units:
                - {type: cavalry, count: 4, men: 370}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [37, 38]
              units:
                - {type: cavalry, count: 3, men: 350}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Beauraines matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 3
              at: [46, 14]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [42, 16]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [44, 11]
              units:
                - {type: infantry, count: 4, men: 680}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 5
              at: [39, 16]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [36, 15]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [37, 11]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [32, 13]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 450}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [30, 11]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [31, 8]
              units:
                - {type: infantry, count: 3, men: 650}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [26, 14]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [23, 15]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 12th Brigade
              leadership: 2
              quality: 2
              at: [24, 11]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [20, 16]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 410}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [16, 18]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [18, 13]
              units:
                - {type: infantry, count: 3, men: 630}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [13, 17]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [9, 16]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [11, 13]
              units:
                - {type: infantry, count: 3, men: 670}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [38, 7]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 6
              at: [34, 5]
              units:
                - {type: infantry, count: 3, men: 480}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [37, 4]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [31, 3]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [27, 4]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 5
              quality: 5
              at: [28, 2]
              units:
                - {type: infantry, count: 3, men: 480}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [23, 6]
              units:
                - {type: heavy_cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [19, 7]
              units:
                - {type: cavalry, count: 2, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [21, 4]
              units:
                - {type: heavy_cavalry, count: 2, men: 270}
                - {type: horse_artillery, guns: 6}
