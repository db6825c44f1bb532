# Made by strada new, with seed 17008. Edit freely, then run strada check.
# In 200 trial games between scripted commanders, the attacker won 0 and the defender 200.
format: 2
name: Assault on Altheim Field
description: >-
  An invented battle: Blue's 17,600 men and 30 guns against Red's 14,030 men and 24 guns.
ruleset: napoleonic
start: "09:30"
# Each turn is 15 minutes.
turns: 22

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . f . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f .
    . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . v v . . . . . . . . . . . . . . . . . . . . . . . f f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . .
    . . . . . . . h . . . . . . . . . . . . . . . . . . . . f . f . . . .
    . . . . . . . . . . . . . v . . . . . . . . . . . . . . . v . f . f .
    . . . . . . r . . . . v v . . . . . . . . . . . . . . . . . . f f f .
    . . . . . . r . . . . . v . . . . . . . . . . . . r . . . . . . f f .
    . . . m m . . . . . . . . . . . . . . . . . . . . f f f . . . . f f f
    . . . m m . . . . . . . . . . . . . . v v v . . . f f h . . . f f . f
    . . v v m . . . . . . . . . . f . . . . . . . . . f . . . . . f f . .
    . . v . . . . . . . . . . . f . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . f . . . . . . v v . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . h . . . . v v . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f . . . . r . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f . . . . . . h . . . . . . . . . . . . . .
    . . . r . . . . . . . . . f f . . . . . . . . . . . . f f f . v v . .
    . . r r r . . . . . . f f f f . . . . . . . . . . f f f f f f . v . .
    . . r r r . . v . v . . f f f . . . . . . . . . . f f f f f . . . . .
    . . r r r r . . v . . m f f f f . . . . . . . . . . f f f . . . . . .
    . . r f r f . . . . m f f f f f f . . . . . . . . . . . . . . . . r r
    . f f f f . . . . . . f f f f f . . . . . f . f f f m . . . . . . . r
    f f f f f . . . . . . . f f f f f . . . . f f f f f f . . . . . . . .
    f . f f f . . . . . . . . . . . . . . f f f f f f f . . v v . . . . .
    . . . f f . . . . . . v . . . . . . . f f f f . . . . . v . . . . . .
    . . v . . . . . . . . v . f f . . . f f f f f . . . . . . . . f . . .
    . . . . . . . . . f f f v f f . . . f f f f . . . . . . . . f f f f .
    . . . . . . . . . . f f f . f . . . . f f f . . . . . . . . f f f f f
  # The level of each hex.
  elevation: |
    5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 4 4 4 4 3 3 2 3 3 3 3 4 4 5 5 5
    5 5 5 5 5 4 5 5 5 4 4 3 3 3 3 3 3 3 4 4 4 3 3 2 2 2 3 3 3 3 4 4 4 4 5
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 3 2 2 2 2 2 2 2 2 2 3 3 4 4 4
    3 3 4 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 4 4 3 2 2 2 2 2 2 2 2 2 2 2 3 3 4
    3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 2 2 3 3 4
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 2 2 2 2 2 1 1 1 1 1 1 2 3 4
    2 2 2 1 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 3
    1 1 1 1 1 1 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 1 1 2 3
    1 1 1 1 1 1 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 1 1 2 3
    1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 1 1 1 0 0 1 2 3 3
    1 0 1 1 0 0 1 1 2 2 2 2 2 3 3 3 2 2 3 3 3 3 3 2 2 2 1 1 0 1 1 2 2 3 4
    0 1 0 0 0 0 0 1 1 2 2 2 2 3 3 3 3 3 2 3 3 4 3 3 2 2 1 0 0 2 2 2 3 3 4
    1 1 1 1 0 0 0 1 1 1 2 2 3 3 3 4 3 3 2 3 3 4 4 3 2 2 2 0 2 2 2 3 3 4 4
    1 1 1 1 0 0 1 1 1 1 2 2 3 3 3 4 3 3 2 2 3 3 4 4 3 2 2 0 2 2 2 3 3 3 4
    2 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 2 2 3 3 4 4 3 2 2 0 2 2 2 2 3 3 3
    2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 2 2 2 3 3 4 4 3 2 2 0 2 2 2 2 2 2 3
    3 3 2 2 1 1 1 2 2 2 2 2 2 3 3 3 3 2 2 2 2 3 4 4 3 2 2 2 0 0 2 1 2 2 2
    4 4 3 3 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 3 4 4 4 3 2 2 2 2 2 0 1 1 1 2
    5 5 4 3 2 2 2 2 2 1 2 2 2 2 3 2 2 2 2 3 3 4 4 3 3 2 2 2 2 2 0 0 1 1 1
    5 6 4 4 3 2 2 1 1 1 1 1 2 2 2 2 2 2 2 3 4 4 4 3 2 2 2 2 2 2 1 1 0 0 1
    6 6 5 4 3 2 2 1 1 1 1 1 2 2 2 1 2 2 2 3 4 4 3 2 2 2 2 2 2 2 1 1 1 1 0
    7 6 6 5 3 3 2 1 1 1 1 1 2 2 1 2 2 2 3 4 4 4 3 2 2 2 2 2 2 2 2 2 1 1 1
    7 6 6 5 4 3 2 1 1 1 1 1 2 2 1 2 2 2 3 4 4 4 3 2 2 2 2 2 2 2 2 2 1 1 1
    6 6 6 5 4 3 2 2 1 1 1 2 1 1 1 1 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1
    6 6 5 4 4 3 2 2 2 2 2 2 2 2 1 1 1 1 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    6 5 5 4 4 3 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2
    5 5 5 4 4 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2
    5 5 5 4 4 3 2 2 2 2 2 1 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2
    4 4 5 4 4 3 3 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2
    4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2
  metres_per_level: 5
  places:
    Eichensstedt: [20, 10]
    Eichstedt Farm: [20, 18]
    Wendensheim: [29, 6]
    Wenderitz: [3, 11]
    Tannitz: [8, 22]
    Grunbach: [31, 19]
    Dornensitz: [28, 26]
    Kaltingen: [17, 13]
    Birkelingen: [2, 28]
    Birkensheim: [5, 3]
    Rabeningen: [12, 7]
    Eichhagen: [11, 28]
    Morau Farm: [11, 14]
    Falkitz Farm: [7, 5]
    Dornrode Farm: [27, 10]
    Blue's road home: [0, 14]
    Red's road home: [34, 18]
    Lindensau Hill: [1, 20]
    Altrode Hill: [19, 23]
    Grunerau Hill: [33, 13]
    Haselbach Hill: [22, 13]
    Steindorf Wood: [13, 23]
    Linditz Wood: [27, 20]
    Birkfeld Wood: [21, 27]
    Gruningen Wood: [2, 25]
  # Each road is a list of waypoints.
  roads:
    - [[0, 14], [3, 15], [3, 16], [4, 16], [8, 18], [8, 25], [11, 26], [11, 28], [9, 29], [8, 29],
       [4, 29], [1, 27], [0, 28]]
    - [[1, 14], [1, 12], [3, 11], [2, 10], [2, 9], [3, 7], [3, 4], [5, 3], [13, 7], [17, 9],
       [18, 9], [20, 10], [20, 12], [18, 13], [16, 12], [12, 14], [11, 15], [7, 17]]
    - [[5, 3], [10, 1], [10, 0]]
    - [[8, 17], [8, 18]]
    - [[9, 29], [9, 30]]
    - [[11, 27], [14, 26], [17, 26], [22, 29], [23, 28], [25, 29], [25, 30]]
    - [[17, 12], [17, 13]]
    - [[19, 9], [27, 5], [29, 6]]
    - [[20, 12], [21, 11], [29, 15], [33, 17], [32, 18], [29, 23], [29, 25], [27, 26], [25, 29]]
    - [[27, 5], [27, 4], [28, 3], [28, 2], [30, 1], [30, 0]]
    - [[33, 17], [34, 18]]
    - {at: [0, 14], sides: [NW]}
    - {at: [0, 28], sides: [SW]}
    - {at: [9, 30], sides: [S]}
    - {at: [10, 0], sides: [N]}
    - {at: [25, 30], sides: [S]}
    - {at: [30, 0], sides: [N]}
    - {at: [34, 18], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 11], [1, 10], [3, 11], [3, 7], [4, 6]], side: east}
    - {along: [[3, 15], [3, 14], [4, 13]], side: east}
    - along: [[15, 5], [16, 6], [17, 7], [23, 7], [26, 6], [29, 6], [30, 7], [30, 10], [28, 11],
         [28, 16], [31, 17], [32, 19], [34, 20]]
      side: south
    - {along: [[16, 29], [16, 27], [14, 25], [8, 22], [8, 21], [10, 19]], side: east}
    - {along: [[18, 17], [17, 19], [15, 23]], side: west}
    - {along: [[25, 23], [29, 25], [30, 28], [30, 29]], side: west}
    - {at: [4, 5], sides: [SE]}
    - {at: [4, 12], sides: [S, SW]}
    - {at: [10, 19], sides: [NE]}
    - {at: [14, 5], sides: [NE, SE]}
    - {at: [14, 24], sides: [SE]}
    - {at: [16, 30], sides: [NE]}
    - {at: [18, 16], sides: [SE, S]}
    - {at: [29, 29], sides: [SE]}
  bridges:
    - {at: [15, 26], sides: [NE]}
    - {at: [21, 8], sides: [NE]}
    - {at: [27, 14], sides: [SE]}
    - {at: [28, 26], sides: [NE]}
    - {at: [31, 19], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Haselbach Hill, at: [22, 13], points: 160, holder: defender}
  - {name: Eichstedt Farm, at: [20, 18], points: 135, holder: defender}
  - {name: Grunbach, at: [31, 19], points: 225, holder: defender}
  - {name: Altheim Field, at: [28, 15], points: 240, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -426, draw: -400, minor_victory: -387, major_victory: -357}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Altheim Field matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 2
              quality: 5
              at: [10, 12]
              units:
                - {type: infantry, count: 4, men: 810}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [7, 11]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 470}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 3rd Brigade
              leadership: 2
              quality: 5
              at: [10, 15]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: light_infantry, men: 540}
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [5, 15]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [9, 18]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [5, 18]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 7th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [2, 17]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
            - name: 8th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [1, 16]
              units:
                - {type: cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Altheim Field matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 6
              at: [23, 18]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
                - {type: cavalry, men: 260}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [27, 18]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 390}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [23, 15]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [27, 15]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 1
      divisions:
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [23, 12]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 380}
                - {type: cavalry, men: 280}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [27, 11]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
