# Made by strada new, with seed 17010. Edit freely, then run strada check.
# In 134 trial games between scripted commanders, the attacker won 4 and the defender 130.
format: 2
name: Assault on Pedrillona Redoubt
description: >-
  An invented battle: Blue's 36,010 men and 60 guns against Red's 32,190 men and 46 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 31

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f f . f . . . . . . . . . . . . . . . . . . . . . . . . . f . f f . . . . . . . . . . . . . . f
    f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . f
    f f f . . . . v . . . . . f f f . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . f f
    f f f f . . . v . . . . . . f f . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . f f
    f f . f f . . . . . . h . . . . . . . . . v v . . . . . . . f f . . f . . . . . . . . . . . . f
    f f f f . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . v . . . f . . . f
    f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . f f f f f f f
    . f f f . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . f f f . f f f
    . . f f f . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . f . . . f f
    . . . . . . . . . . . . . v v v . . . . . . . . . . f . . f f . . . . . . . . . . . . f . . . .
    . . . v . . . . . . . . . . v . . . . . . . . . . . . . . f f . . . . . . . . . . . . . f . . .
    . . . v . . . . h . . . . . . . . . . . . . . . . . . h f f . . . . . . . . . . . . . . . . . .
    . . . v . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . e . . v . . . . . . . . . . f f f . . . . . . . . . . .
    . . . . . . . . . . . . e . . . . . . . f . v . v . e . . . . . . . f f f . . . . . . . . . . .
    . . . . . . . . . . . h . . . . . . . . f . . . . . . . . . . . . f f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . h . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f . . f f f f f . . v . . f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . . f f f . . . . f . . . v . . . f . f f f . . . . . . . . . . . . . . .
    . . . . . . . . f f f f v . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f . . . . f f f f . . f . . . . . . . . . . . . . . . . . . . . . v . . . f f . . . . . .
    . . . . f f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . .
    . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f . . f f f f . . . .
    . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f . f f f . . . .
    . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f r r .
    . . . . . h . . . f f . . . . . . . . . . . . . f f . . . . . . . . . . . . . f f f f f f r r .
    . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . f f f f f . . .
    . . . . . . . . . . . . . . . . . . . . . v . . f f f f . . v . . . . . . . . . . f f . . . . .
    . . v . . . . . . . . . . . . . . . . . . . . . f f f . . f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f f f f f . . f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f . . f f f f f f f . . . . . . . . . . . f f r . . . . . .
  # The level of each hex.
  elevation: |
    2 2 2 1 1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3
    2 1 1 1 1 0 1 0 1 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 2 3 3 3 3 3 3 2 2 2 2 3 3 3 3 4 4 3 3
    2 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 3 3 3 3 4 3 3 3
    2 2 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3
    2 2 1 1 1 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 3 2 3 2
    2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 1 2 1 1 1 1 1 2 2 2 1 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 2 4 3 4
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 3 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 4 4 4 4 4 3
    2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 3 4 4 4 3 4 3 4 2 2 2 2 2 2 2 2 2 2 2 3 3 4 3 4 4 4 4 3 3 2
    3 2 2 3 3 4 4 4 4 4 3 3 4 3 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 2 2 2 3 2 2 2 3 3 4 4 4 4 3 4 3 2 1
    3 3 3 4 3 4 4 4 4 4 4 4 4 3 2 2 2 2 2 3 3 2 4 3 4 4 4 4 4 4 3 3 3 3 2 2 3 3 3 3 4 3 3 2 3 2 2 1
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 3 3 2 2 2 2 3 2 3 2 2 1 2 1 1 1
    4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 3 2 2 2 2 1 2 1 2 1 1 2 1 2 2 2
    4 3 4 3 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 1 2 1 2 2 2 2 2 2 2
    2 2 3 2 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3
    2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3
    2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 3 3
    3 2 2 3 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    3 3 3 3 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3
    3 3 3 3 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 3
    3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 3 2 3 2 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 3 3 3 3 4 3 4 3 4 4 4 4 4 4 4
    4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 1 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 2 2 2 2 2 2 3 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3
    3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
  metres_per_level: 5
  places:
    Valdilluela Farm: [11, 16]
    Calderuela: [23, 14]
    Albillada Farm: [35, 17]
    Lucal: [36, 26]
    Rivanejo: [25, 21]
    Caldedo: [21, 33]
    Fontaredo: [30, 33]
    Baranal: [22, 5]
    Barillillo: [3, 11]
    Monteda: [39, 6]
    Espeda: [30, 13]
    Espanal: [7, 3]
    Fontillona: [12, 23]
    Lucona: [2, 34]
    Alberillo: [14, 10]
    Calduela Farm: [5, 31]
    Valdejo Farm: [27, 11]
    Pedrarosa Farm: [8, 11]
    Olmejo Farm: [11, 4]
    Blue's road home: [19, 36]
    Red's road home: [20, 0]
    Espada Redoubt: [20, 14]
    Barillo Redoubt: [12, 15]
    Pedrillona Redoubt: [26, 15]
    Navosa Hill: [31, 17]
    Olmarosa Hill: [40, 15]
    Pedranona Hill: [44, 2]
    Albona Hill: [13, 35]
    Zarzejo Hill: [6, 14]
    Olmillo Hill: [36, 31]
    Salillal Wood: [42, 31]
    Torraruela Wood: [10, 28]
    Salillillo Wood: [30, 2]
    Valdillosa Wood: [20, 20]
    Carraredo Wood: [2, 6]
    Lucilluela Wood: [25, 34]
  # Each road is a list of waypoints.
  roads:
    - [[0, 11], [1, 10], [3, 11], [3, 9], [5, 8], [5, 7], [7, 6], [7, 5], [8, 5], [14, 8], [14, 10],
       [16, 9], [16, 17], [17, 19], [17, 21], [18, 22], [18, 24], [16, 23], [14, 24], [12, 23],
       [11, 24], [6, 27], [5, 28], [1, 30], [0, 30]]
    - [[1, 30], [1, 33], [2, 34]]
    - [[7, 3], [8, 4], [8, 5]]
    - [[16, 9], [16, 3], [20, 1], [22, 2], [22, 5]]
    - [[16, 11], [24, 15], [25, 15], [25, 22], [20, 25], [18, 24], [18, 32], [18, 35], [19, 35],
       [19, 36]]
    - [[18, 32], [22, 34], [27, 31], [30, 33], [30, 31], [32, 29], [36, 27], [28, 23], [25, 21]]
    - [[20, 0], [20, 1]]
    - [[23, 14], [25, 13], [25, 15]]
    - [[25, 13], [26, 13], [32, 13], [33, 11], [33, 8], [35, 7], [37, 7], [43, 4], [45, 5], [46, 5],
       [47, 5]]
    - [[36, 27], [36, 26], [38, 26], [46, 22], [47, 21]]
    - {at: [0, 11], sides: [SW]}
    - {at: [0, 30], sides: [NW]}
    - {at: [19, 36], sides: [S]}
    - {at: [20, 0], sides: [N]}
    - {at: [47, 5], sides: [SE]}
    - {at: [47, 21], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 7], [1, 7], [1, 9], [4, 11], [5, 10], [6, 11]], side: south}
    - {along: [[0, 21], [2, 22], [4, 21]], side: south}
    - {along: [[7, 4], [5, 3], [5, 2], [10, 0]], side: east}
    - along: [[8, 30], [10, 30], [13, 28], [17, 30], [18, 32], [23, 34], [24, 34], [26, 34],
         [29, 32], [32, 33]]
      side: south
    - along: [[9, 18], [10, 18], [12, 18], [13, 17], [15, 17], [17, 16], [22, 17], [25, 18],
         [26, 18], [31, 20], [36, 18], [38, 18], [39, 17], [41, 17], [43, 16], [45, 16], [47, 15]]
      side: south
    - along: [[12, 0], [17, 2], [18, 2], [22, 4], [23, 5], [25, 6], [26, 8], [27, 8], [27, 10],
         [30, 12]]
      side: south
    - {along: [[19, 23], [21, 23], [23, 21], [24, 20]], side: south}
    - along: [[35, 8], [37, 8], [39, 7], [39, 6], [41, 5], [43, 6], [44, 6], [46, 7], [47, 6]]
      side: south
    - {along: [[39, 28], [34, 26], [34, 25], [32, 24], [32, 21]], side: east}
    - {at: [24, 19], sides: [SE]}
    - {at: [25, 35], sides: [SW, NW]}
    - {at: [30, 13], sides: [NE]}
    - {at: [34, 8], sides: [S]}
    - {at: [40, 29], sides: [SW, NW]}
  bridges:
    - {at: [3, 10], sides: [S]}
    - {at: [25, 18], sides: [S]}
    - {at: [36, 26], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Espada Redoubt, at: [20, 14], points: 290, holder: defender}
  - {name: Pedrillona Redoubt, at: [26, 15], points: 305, holder: defender}
  - {name: Baranal, at: [22, 5], points: 205, holder: defender}
  - {name: Montal Field, at: [33, 8], points: 285, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -646, draw: -600, minor_victory: -579, major_victory: -524}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Pedrillona Redoubt matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [14, 24]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 4
              at: [18, 24]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: light_infantry, men: 520}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [16, 28]
              units:
                - {type: infantry, count: 5, men: 730}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 3
              at: [22, 25]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [25, 24]
              units:
                - {type: infantry, count: 3, men: 810}
            - name: 6th Brigade
              leadership: 2
              quality: 3
              at: [24, 29]
              units:
                - {type: infantry, count: 2, men: 770}
                - {type: light_infantry, men: 640}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 5
      wagons: 2
      divisions:
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [29, 25]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 560}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [29, 29]
              units:
                - {type: infantry, count: 3, men: 770}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 9th Brigade
              leadership: 3
              quality: 2
              at: [33, 25]
              units:
                - {type: infantry, count: 4, men: 770}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [33, 29]
              units:
                - {type: infantry, count: 3, men: 680}
    - name: III Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [18, 33]
              units:
                - {type: infantry, count: 2, men: 870}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [22, 34]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 640}
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [20, 36]
              units:
                - {type: infantry, count: 2, men: 780}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [27, 34]
              units:
                - {type: cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [30, 35]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 16th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [29, 36]
              units:
                - {type: cavalry, count: 5, men: 400}

defender:
  name: Red
  briefing: Hold your position. Pedrillona Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 5
              at: [33, 14]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [33, 10]
              units:
                - {type: infantry, count: 4, men: 750}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [29, 14]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 4th Brigade
              leadership: 3
              quality: 6
              at: [25, 13]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [27, 10]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: light_infantry, men: 550}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 6th Brigade
              leadership: 5
              quality: 4
              at: [21, 13]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [22, 10]
              units:
                - {type: infantry, count: 5, men: 650}
    - name: II Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [18, 13]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 3
              at: [18, 9]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 630}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [14, 13]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 11th Brigade
              leadership: 5
              quality: 3
              at: [14, 9]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [16, 6]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [16, 3]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
