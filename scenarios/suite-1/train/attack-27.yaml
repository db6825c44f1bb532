# Made by strada new, with seed 16026. Edit freely, then run strada check.
# In 75 trial games between scripted commanders, the attacker won 30 and the defender 43.
format: 2
name: Assault on Rochaines
description: >-
  An invented battle: Blue's 55,510 men and 100 guns against Red's 45,270 men and 92 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 33

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . f f f . . . . . f f f f . . . . . . . . . . . f f . . . . . . . f f f . f . . . . .
    . . . . . . . r r r r . . . f f f f . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . f . f f . . . . .
    . . . . . . f . r r r . . . . f f . . . . . . . f v . . . . . . . . f f . . . . . . . . . . . . . . f f . . . . .
    . . . . . . r . . . . . . . . . . . . . . . . . v v v . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . v . . . . . . . . . . . . . . . r . . . . . . . . f . . . . . . . . r . . . . . v v v . . . . . . . . . . .
    . . . . v v . . . . . . . . . . . . r . . . . . . . . . . . . f . . . . r r r . . . . . v . . . . . . . . . . . .
    . . . . . . . . . f f f . . . . . . . . . . . . . . . . . f f f f f . . r r r . . . . . . . . . . . . . . . v . .
    . . . . . . . . f f f f f . . . . . . . . . . . . . . . . f f f f . . . . . r . . . . . . . . . . . . . . . . . .
    . . . f f . . . f . f f f . . . . . . . . f f . . . . . . . f f f . . . . . r . . . . . . . . . . . . . . . . . .
    . . . f f . . . . . . . . f . . . . . . . f f . . . . . . . f f f . . . . . . . . . . f . f . . . . . . . . . . .
    . . . . . . . . . . . . . f f . . . . f f f f . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . .
    . . . . . . . . . . . . . f f f . . . f f f f . . . . . . . . . . . . . . . . f f f f f f f f . . r . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . f . . f . . . f f f f . r r v v . . . . . .
    . . . . . . f f . . . . . . . . . . . . f f . . . . . . . . . . . . f f . . . . . . . . f f . . v . . . . . . f .
    . . . . h f f f . . f . . . . . . . . . f . . . . . . . . . . . . . f f f f . . . . . . . . f f . . . . . . . f f
    . . f . . f f f f . . . . . . . . . . . r . . . . . . . . . . . . . r f f f . . . . . . . . f f . . . . . . . f f
    . f . . . f f f . . . . . . . . . . . . . . . . . f . . . . . . . . f f f . . . . . . . . . f f f . . . . . . . f
    f f . . . f f . . . . . . . . . . . h . . . . . . f . . . . . . . . f f f f . . . . . r r . . f f . . . . . . . .
    f . . . f f f . . . f f . . . . . . . . . . . f f . . . . . f . . . f f f f . . v . r r r r . . f . . . . . . . .
    . . . . . . f . . . . . . . . . . . . . . . f f f . . . . . . . f . f f f . . . . . . . r . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . h . . . . . . . . . . . . . . . . .
    . . . . . . f f f f . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . f f f f f f . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . .
    . . . . . . f f f f f f f f . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . f f f f f .
    . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . .
    . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . f f f f . .
    . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . v . . . . . . . . v . . . . f . . . .
    . f . . . . . . . . . . . . . f f f v f f f . . . . . . . . . . . . . . . . . . . . . . . . v v f f . . . . . . .
    f f f . . . . . . . . . . f . f f f f f f f . . . . . . . . . . . . . . . . . . . f f f . . v . . f f f f . . . .
    f f f . . . . . . h . f f f f . f f f . f f . . . . . v v . . . . . . . . . . . . . f . . . . . . . f f f f r . .
    f f f . . . . . . . . f f f f . . . . . . . . . f . . v v . . . . . . . . . . . . . . . . . . . . h f f f f f . .
    f f f . . . . . . . . . f f f . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . f . .
    . f f . . . . . . . . . f . . . . . . . . . . . f f . . . . . . . . . . f . . . . . . . . . . . f f f . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . h . . . . . . . . . . . . f . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . .
    f f . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f . . . . . . . . f f f f . . . . . f . . . . . . . . . f f f . . . . . . f f f . . . . . . .
    . . . . . . . f f f . . . . . . r f . f f f f . . . . . . . . . . . . . . . f f f f . f . . . . f . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 3 2 1 0 1 1 2 2 3 3 3 3 2 2 2 1 2 2 3 3 4 4 4 4 4 4 4 4 4 5 5 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1
    3 3 3 2 2 1 1 0 1 1 2 2 3 3 3 3 2 2 1 2 2 2 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2
    3 3 3 2 1 1 0 0 0 1 1 2 2 3 3 2 2 2 2 2 2 3 2 2 3 3 3 3 3 3 4 4 5 5 5 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2
    3 3 3 2 1 1 0 0 0 1 1 2 2 2 3 2 2 2 2 2 2 3 3 3 2 2 3 2 3 3 4 4 5 5 5 5 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2
    3 3 3 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 4 4 4 3 3 2 2 2 3 3 4 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2
    3 3 3 3 2 2 1 2 1 2 2 2 2 3 2 2 2 3 3 4 4 4 4 4 3 3 3 2 2 3 4 4 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1
    3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 4 3 3 3 3 3 4 5 5 5 5 5 4 4 3 3 3 3 2 2 2 2 2 3 2 2 2 2 1 1 1 1 1
    4 3 3 3 3 3 3 3 3 4 3 4 4 4 3 4 3 4 4 5 5 5 5 5 4 4 3 3 3 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 2 3 3 3 3 2 2 2 2 1 1 1
    4 4 4 4 3 4 3 4 4 4 4 5 4 5 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 6 5 5 5 4 4 4 3 3 3 3 3 2 2 2 3 3 3 2 2 2 2 2 1
    4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 5 4 4 4 5 5 5 6 6 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 3 3 3 2 3 2 2 2
    4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 5 4 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 6 5 6 5 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 3 4 3
    4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 4 3 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 5 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 5 5 5 5 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4
    4 4 4 4 4 3 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 5 5 5 5 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 4 3 3 3 4 3 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 3 3 4 3 4 4 4 3 4 3 4 4 4 4 5 5 5 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 6 5 5 5 5 5 4 4 4 3 3 3 4 4 5 4 5 4 4 4 5 4 4 4 5 4 5 5 5 4 4 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 5 5 5 5 5 4 4 4 4 4
    6 6 6 6 6 5 5 4 4 4 3 4 4 4 5 5 5 6 5 5 5 6 5 5 5 6 5 6 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4
    6 6 6 6 6 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 5 6 6 6 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4
    5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 6 5 5 5 6 5 6 5 5 4 5 5 5 4 4 4 4 4 4 4 5 4 4 4 5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4
    5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4
    4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4
    3 3 3 4 4 4 4 4 4 4 4 4 4 5 4 5 4 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4
    3 3 3 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4
    3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 3
    3 3 3 4 4 4 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 3
    3 3 4 4 4 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 4 4 5 5 5 5 5 4 3
    3 3 4 4 5 5 5 5 6 6 6 7 7 7 6 6 6 5 5 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 4 5 5 5 5 5 4 4
    3 3 4 4 5 5 5 6 6 6 7 7 7 8 7 7 6 5 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 5 5 5 4 4 4
    2 3 4 4 5 5 5 5 6 7 7 8 8 8 7 7 6 5 4 4 3 3 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 4 4 5 4 4 4 4
    2 3 4 4 4 5 5 5 6 6 7 8 8 8 8 7 6 5 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 3 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 5 5 5 6 7 8 8 8 8 7 6 5 4 4 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 4 5 5 6 7 7 8 7 7 6 6 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 4 4 5 4 4 4 4 4
  metres_per_level: 5
  places:
    Chaumaines Farm: [13, 22]
    Rochaines: [26, 24]
    Sauvesac Farm: [39, 21]
    Brezac: [28, 31]
    Fontanières: [4, 5]
    Vauresières: [47, 28]
    Aubival: [44, 5]
    Marbaines: [54, 6]
    Ormaneuil: [39, 26]
    Sauvanay: [19, 27]
    Vauresay: [25, 2]
    Pierresy: [40, 18]
    Grenange: [49, 12]
    Vaurange Farm: [18, 17]
    Beauray Farm: [49, 31]
    Sauvelival Farm: [9, 30]
    Grenaines Farm: [4, 14]
    Brezignay Farm: [35, 34]
    Blue's road home: [22, 0]
    Red's road home: [25, 40]
    Rochesoncourt Hill: [4, 23]
    Ormival Hill: [16, 24]
    Vaureuil Hill: [13, 36]
    Pierraines Hill: [33, 8]
    Vauranois Hill: [22, 6]
    Brezanières Hill: [30, 37]
    Fontival Hill: [12, 1]
    Montraines Hill: [10, 9]
    Fontac Wood: [8, 24]
    Pierreuil Wood: [44, 11]
    Beaureuil Wood: [31, 7]
    Vaurières Wood: [20, 12]
    Grenelac Wood: [35, 17]
    Montresange Wood: [53, 24]
    Ormay Wood: [8, 39]
    Sauvay Wood: [1, 30]
  # Each road is a list of waypoints.
  roads:
    - [[0, 17], [1, 17], [1, 25], [0, 27]]
    - [[1, 17], [3, 16], [3, 13], [5, 12], [5, 6], [4, 5], [5, 4], [7, 4], [10, 3], [10, 1],
       [15, 3], [20, 1], [22, 2], [22, 4], [23, 4], [23, 9], [24, 10], [24, 15], [28, 17], [29, 18],
       [30, 19], [30, 25], [27, 23], [19, 27], [17, 26], [11, 29], [7, 27], [5, 28], [1, 26]]
    - [[2, 40], [2, 39], [3, 37], [3, 29], [3, 27]]
    - [[10, 0], [10, 1]]
    - [[22, 0], [22, 2]]
    - [[22, 1], [25, 2], [27, 1], [29, 1], [30, 1], [34, 1], [35, 0], [43, 4], [44, 5], [44, 9],
       [46, 10], [47, 11], [49, 12], [43, 15], [42, 17], [40, 18], [45, 20], [45, 23], [39, 26],
       [38, 26], [31, 29], [29, 28], [27, 29], [27, 33], [26, 34], [26, 39], [25, 39], [25, 40]]
    - [[27, 30], [28, 31]]
    - [[29, 28], [29, 27], [30, 26], [30, 25]]
    - [[39, 26], [45, 29], [47, 28], [49, 28], [50, 28], [52, 28], [55, 26], [55, 25], [56, 25]]
    - [[49, 12], [51, 11], [51, 13], [52, 14], [54, 18], [55, 20], [55, 25]]
    - [[51, 11], [54, 10], [54, 9], [55, 7], [54, 6]]
    - [[55, 7], [56, 8]]
    - {at: [0, 17], sides: [NW]}
    - {at: [0, 27], sides: [SW]}
    - {at: [2, 40], sides: [S]}
    - {at: [10, 0], sides: [N]}
    - {at: [22, 0], sides: [N]}
    - {at: [25, 40], sides: [S]}
    - {at: [35, 0], sides: [N]}
    - {at: [56, 8], sides: [SE]}
    - {at: [56, 25], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 20], [2, 19], [9, 19], [11, 20], [13, 19], [15, 19], [16, 19], [18, 20], [19, 19],
         [22, 20], [24, 20], [25, 19], [27, 19], [28, 19], [32, 21], [38, 18], [40, 19], [41, 18],
         [44, 20]]
      side: south
    - {along: [[5, 4], [7, 1], [7, 0]], side: east}
    - {along: [[9, 26], [9, 23], [10, 22]], side: east}
    - along: [[19, 27], [22, 28], [25, 28], [29, 30], [37, 26], [38, 26], [40, 27], [41, 26],
         [43, 27], [44, 27], [47, 27]]
      side: south
    - {along: [[19, 0], [20, 0], [28, 4], [28, 6]], side: south}
    - {along: [[37, 39], [37, 38], [35, 36], [33, 34], [29, 32], [29, 31]], side: east}
    - along: [[48, 0], [47, 1], [45, 2], [45, 6], [46, 7], [48, 10], [51, 11], [51, 15]]
      side: west
    - {along: [[53, 7], [55, 5], [56, 6]], side: south}
    - {at: [4, 5], sides: [SE]}
    - {at: [9, 27], sides: [NE]}
    - {at: [10, 21], sides: [SE]}
    - {at: [18, 27], sides: [S]}
    - {at: [44, 21], sides: [NE]}
    - {at: [50, 16], sides: [SE]}
    - {at: [52, 8], sides: [SE]}
  bridges:
    - {at: [1, 19], sides: [S]}
    - {at: [22, 1], sides: [S]}
    - {at: [27, 29], sides: [S]}
    - {at: [30, 20], sides: [S]}
    - {at: [50, 12], sides: [NE]}
    - {at: [54, 7], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Chaumaines Farm, at: [13, 22], points: 215, holder: defender}
  - {name: Rochaines, at: [26, 24], points: 360, holder: defender}
  - {name: Sauvesac Farm, at: [39, 21], points: 240, holder: defender}
  - {name: Ormaneuil, at: [39, 26], points: 355, holder: defender}
  - {name: Brezac, at: [28, 31], points: 255, holder: defender}
  - {name: Vauresières, at: [47, 28], points: 250, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -930, draw: -814, minor_victory: -23, major_victory: 940}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Rochaines matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [46, 13]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [43, 13]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 370}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [44, 9]
              units:
                - {type: infantry, count: 5, men: 550}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [40, 13]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [36, 13]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [38, 8]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [33, 13]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [30, 14]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 6
              at: [32, 10]
              units:
                - {type: infantry, count: 5, men: 510}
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
              at: [26, 15]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [23, 15]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 12th Brigade
              leadership: 2
              quality: 4
              at: [25, 10]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 6
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [20, 15]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 480}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [16, 14]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [18, 10]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 460}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [13, 13]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [10, 13]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [11, 9]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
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
              at: [39, 4]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [35, 4]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 480}
            - name: 21st Brigade
              leadership: 4
              quality: 6
              at: [37, 1]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [31, 4]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 500}
            - name: 23rd Brigade
              leadership: 2
              quality: 5
              at: [27, 5]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 2
              at: [29, 2]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 440}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [23, 6]
              units:
                - {type: cavalry, count: 3, men: 270}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [20, 6]
              units:
                - {type: cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [21, 3]
              units:
                - {type: cavalry, count: 4, men: 330}

defender:
  name: Red
  briefing: Hold your position. Rochaines matters most.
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
              quality: 5
              at: [9, 23]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [14, 26]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [11, 28]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 410}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 4
              at: [17, 24]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [20, 26]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [19, 30]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [23, 26]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [27, 25]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [25, 29]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [30, 25]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 11th Brigade
              leadership: 5
              quality: 5
              at: [33, 24]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 6
              quality: 3
              at: [31, 28]
              units:
                - {type: infantry, count: 4, men: 680}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 5
              quality: 4
              at: [36, 24]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 3
              at: [40, 24]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [38, 27]
              units:
                - {type: infantry, count: 3, men: 700}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [43, 24]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [47, 25]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 400}
            - name: 18th Brigade
              leadership: 2
              quality: 4
              at: [45, 29]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 4
              at: [18, 34]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [22, 35]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 5
              quality: 4
              at: [20, 37]
              units:
                - {type: infantry, count: 3, men: 560}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 6
              at: [26, 35]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 460}
            - name: 23rd Brigade
              leadership: 2
              quality: 4
              at: [29, 33]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 2
              quality: 5
              at: [27, 36]
              units:
                - {type: infantry, count: 4, men: 620}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [33, 33]
              units:
                - {type: heavy_cavalry, count: 2, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [37, 32]
              units:
                - {type: cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [35, 35]
              units:
                - {type: cavalry, count: 3, men: 320}
