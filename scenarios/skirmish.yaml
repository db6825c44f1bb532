# yaml-language-server: $schema=scenario.schema.json
format: 2
name: Skirmish
description: >
  An invented clash of advance guards, small enough to read at a glance. Blue comes from the
  west to force a brook, and Red holds the village and the hill behind it.
start: "09:00"
turns: 16

rules:
  will: {quits: 0.45}  # with four brigades a side, one repulse would otherwise end it

map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork
  terrain: |
    f f . . . . f f . . . . . f f f
    f . . . . . f f . . . . . . f f
    . . . . . . . . . . . . . . . .
    . . . r . . . . . . . v . . . .
    . . . . . . . . . . v v . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . m . . . . . . . .
    . . . . f . . m . . . . . . . .
    . . . . . . . . . . . r . . . .
    . . . . . . h . . . . . . . . .
    f . . . . . . . . . r . . . . f
    f f f . . . . . f f . . . . f f
  elevation: |
    1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1
    1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1
    1 2 2 1 1 0 0 0 0 0 1 1 1 1 1 1
    1 2 2 2 1 0 0 0 0 0 1 1 1 1 1 1
    1 1 2 1 1 0 0 0 0 0 1 1 1 1 1 1
    1 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1
    1 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1
    1 1 1 1 0 0 0 0 0 0 1 1 2 2 1 1
    1 1 1 1 1 0 0 0 0 0 1 2 2 2 2 1
    1 1 1 1 1 1 1 0 0 0 1 2 3 2 2 1
    1 1 1 1 1 1 0 0 0 0 1 1 2 2 1 1
    1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1
  places:
    Aldham: [10, 4]
    Windmill Hill: [12, 9]
    Old Bridge: [7, 4]
    Brook Farm: [6, 9]
    Crow Wood: [6, 0]
  roads:
    - [[0, 5], Old Bridge, Aldham, [15, 4]]
    - [[3, 11], Brook Farm, [9, 7], Aldham, [12, 0]]
  streams:
    - {along: [[8, 0], Old Bridge, [7, 8], [7, 11]], side: east}
  bridges: [Old Bridge]

objectives:
  - {at: Aldham, points: 100}
  - {at: Windmill Hill, points: 100}

victory: {minor_defeat: -100, draw: 10, minor_victory: 60, major_victory: 200}

attacker:
  name: Blue
  briefing: Cross the brook, and take Aldham or Windmill Hill. Take both if you can.
  retreat: [0, 5]
  scatter: 1
  corps:
    - name: Left Wing
      wagons: 1
      divisions:
        - name: 1st Division
          brigades:
            - name: 1st Brigade
              at: [2, 3]
              units:
                - {name: 1st Foot, type: infantry, count: 3, men: 600}
                - {name: 1st Battery, type: artillery, guns: 8}
        - name: Advance Guard
          brigades:
            - name: Light Brigade
              at: [3, 5]
              units:
                - {name: Rifles, type: light_infantry, men: 500}
                - {name: Hussars, type: cavalry, men: 400}
    - name: Right Wing
      wagons: 1
      divisions:
        - name: 2nd Division
          brigades:
            - name: 2nd Brigade
              at: [2, 8]
              units:
                - {name: 2nd Foot, type: infantry, count: 3, men: 600}
                - {name: Grenadiers, type: infantry, men: 600, quality: 5}
        - name: Cavalry Division
          brigades:
            - name: Heavy Brigade
              at: [0, 8]
              units:
                - {name: Cuirassiers, type: heavy_cavalry, count: 2, men: 350}
                - {name: Horse Battery, type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold Aldham and Windmill Hill. You are outnumbered, so make the brook cost them.
  retreat: [15, 4]
  scatter: 1
  corps:
    - name: Village Force
      wagons: 1
      divisions:
        - name: 3rd Division
          brigades:
            - name: Aldham Brigade
              at: Aldham
              units:
                - {name: Jägers, type: light_infantry, men: 450}
                - {name: 3rd Foot, type: infantry, count: 2, men: 600, shape: line}
                - {name: 3rd Battery, type: artillery, guns: 6}
        - name: Reserve
          brigades:
            - name: Dragoon Brigade
              at: [14, 5]
              units:
                - {name: Dragoons, type: cavalry, count: 2, men: 300}
    - name: Hill Force
      wagons: 1
      divisions:
        - name: 4th Division
          brigades:
            - name: Hill Brigade
              at: Windmill Hill
              units:
                - {name: 4th Foot, type: infantry, count: 2, men: 600, shape: line}
                - {name: 4th Battery, type: artillery, guns: 6}
        - name: Militia Division
          brigades:
            - name: Militia Brigade
              at: [14, 8]
              quality: 3
              units:
                - {name: Militia, type: infantry, count: 2, men: 500}
