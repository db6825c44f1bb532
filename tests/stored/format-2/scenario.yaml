format: 2
name: The Mill Road
ruleset: frontier.yaml
start: 1:30 pm
turns: "17:30"
rules:
  types:
    rifles: {like: light_infantry, range: 3}
map:
  terrain: |
    f f . . . . . . . . . . . . . f
    f . . . . . . . . . . . . . . .
    . . . . . . . . . o o v . . . .
    . . . . . . . . . o v . . . . .
    . . . . . . . . . . . . . . . .
    . . . f . . . . . . . . . . . .
    . . f f . . . . . h . . . . . .
    . . . . . . . . . . . . . . f f
  places:
    Millham: [10, 3]
    Glebe Farm: [9, 6]
    Signpost: [6, 3]
    West Road: [0, 3]
    South Track: [0, 7]
    East Road: [15, 3]
  roads:
    - [West Road, Signpost, Millham, East Road]
  walls:
    - {at: Glebe Farm, sides: [NW, SW]}
  hedges:
    - {along: [[9, 2], [9, 3]], side: west}
  hexsides:
    fence:
      - {at: [7, 5], sides: [N]}
objectives:
  - {at: Millham, points: 100, until: "15:30"}
  - {at: Glebe Farm, points_per_turn: 5, until: 6, for: Red}
  - {at: Signpost, points: 20, holder: nobody, for: attacker}
exits:
  - {name: The Way Home, at: East Road, side: Red, points: 200}
attacker:
  name: Blue
  brigades:
    - name: Van
      at: [2, 3]
      plan:
        - {posture: attack, at: Signpost, until: {taken: Signpost, time: "14:30"}}
        - {posture: attack, at: Millham}
      units:
        - {name: Foot, type: infantry, count: 3, men: 600}
    - name: Main Body
      entries: [West Road, South Track]
      arrives: {taken: Signpost, delay: 1, earliest: 2, latest: "15:00", chance: 0.5}
      units:
        - {name: Grenadiers, type: infantry, count: 2, men: 500}
        - {name: Guns, type: artillery, guns: 6, arrives: "14:45"}
defender:
  name: Red
  brigades:
    - name: Garrison
      at: Millham
      wagons: 1
      plan:
        - {posture: wait, until: {enemy_within: 4}}
        - {posture: defend, at: Millham, until: {lost: Millham, time: "15:00"}}
        - {posture: defend, at: The Way Home}
      units:
        - {name: Militia, type: militia, count: 2, men: 500, shape: loose line}
        - {name: Jägers, type: rifles, men: 300, at: Glebe Farm}
    - name: Patrol
      at: [15, 1]
      arrives: {lost: Millham, enemy_within: 8}
      units:
        - {name: Hussars, type: cavalry, men: 200}
