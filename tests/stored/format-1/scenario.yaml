format: 1
name: The Crossing
turns: 10
map:
  terrain: |
    f f . . . . . . . . . . . f
    f . . . . . . . . . . . . .
    . . . . . . . . . . v v . .
    . . . . . . . . . . v . . .
    . . . . . . . . . . . . . .
    . . . f . . . . . . . . . .
    . . f f . . . . . h . . . .
    . . . . . . . . . . . . f f
  places:
    Millham: [10, 3]
    Toll Bridge: [6, 3]
    Glebe Farm: [9, 6]
  roads:
    - [[0, 3], Toll Bridge, Millham, [13, 3]]
  rivers:
    - {along: [[7, 0], Toll Bridge, [6, 7]], side: east}
  bridges: [Toll Bridge]
  fords:
    - {at: [6, 6], sides: [NE, SE]}
objectives:
  - {at: Millham, points: 200}
  - {at: Glebe Farm, points: 100}
attacker:
  name: Blue
  brigades:
    - name: Left Brigade
      at: [2, 2]
      units:
        - {name: 1st Foot, type: infantry, count: 4, men: 600}
        - {type: artillery, guns: 8}
    - name: Right Brigade
      at: [1, 5]
      units:
        - {name: 2nd Foot, type: infantry, count: 3, men: 600}
        - {name: Hussars, type: cavalry, men: 400}
defender:
  name: Red
  brigades:
    - name: Garrison
      at: Millham
      units:
        - {name: Fusiliers, type: infantry, count: 3, men: 550}
        - {name: Jägers, type: light_infantry, men: 400, at: Glebe Farm}
