# yaml-language-server: $schema=scenario.schema.json
# A model for another period: the rule set civil-war, a stone wall, hexsides of the scenario's own,
# and an assault that is timed by plans.
format: 2
name: Cemetery Ridge
description: >
  Gettysburg, 3 July 1863. After a bombardment, 12,500 Confederates cross 1,200 m of open fields
  against a stone wall held by rifled muskets and guns. A sketch after history: the ground, the
  strengths and the names are approximate.
ruleset: civil-war  # here `infantry` and `artillery` are rifled
start: "13:00"
turns: "17:30"

rules:
  # These are parts of two larger armies. Their brigades can break, but neither side quits the field.
  will: {quits: 0}
  hexsides:
    # A rail fence is as slow to climb as a hedge, and stops no bullets.
    fence: {like: hedge, cover: 0, fire_cover: 0, colour: "#a98552"}

map:
  # . clear, f woods, v the town, r rough, h farm
  terrain: |
    . . . f f f . . . . . . . . . . . . v v v v . . . . .
    . . . f f f . . . . . . . . . . . . . . v . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . f f
    . . . f f f . . . . . . . . . . . . . . . . . . . . f
    . . . f f f . . . . . . r . . . . . . f . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . v . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . f . . f . . . . . . . . . . . . . r . . . . . . . .
    . f f f . . . . . . . . . . . v . . . . . . . . . . .
    . f f f f f . . . . . . . . . . r . . . . . . . . . .
    . . f f f f . . . . . . . . . . r . . . . . . . . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f f f . . . . . . . . . . . r . . . . . . . . . . .
    . f f f . . . . . . . . . . . r . . . . . . . . . . .
    . f f f . . . . . . . . . . . r . . . . . . . . . . .
    . f f f . . . . . . . . . . . . . . . . . . . . . . .
    . f f f . . . . r r . . . . . . . . . . . . . . . . .
    . . f f . . . . . . . . . . . . . . . . . . . . . . .
  elevation: |
    1 1 1 1 1 1 2 2 3 2 2 1 1 1 1 1 1 1 1 2 2 3 2 3 2 2 1
    1 1 1 1 1 1 2 3 3 2 2 1 1 1 1 1 1 1 1 2 3 4 4 4 3 2 1
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 1 2 2 3 4 4 4 3 2 2
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 1 2 2 4 4 5 4 4 2 2
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 1 2 2 4 4 5 4 4 2 2
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 1 2 3 3 4 4 4 3 2 2
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 1 2 3 3 3 4 3 3 2 1
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 1 2 3 3 3 2 2 2 1 1
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 2 2 3 3 3 2 1 1 1 1
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 2 2 3 3 2 2 1 1 1 1
    1 1 1 1 1 2 2 3 3 2 1 1 1 1 1 1 1 2 2 3 3 2 2 1 1 1 1
    1 1 1 1 1 2 2 3 2 2 1 1 1 1 1 1 1 2 3 3 3 2 2 1 1 1 1
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 2 2 3 2 2 1 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 2 2 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 2 3 2 2 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 3 3 2 2 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 3 3 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 2 2 3 3 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 2 2 3 2 2 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 2 2 2 1 1 1 1 1 1 2 3 3 3 2 1 1 1 1 1
  places:
    Seminary Ridge: [5, 11]
    Spangler's Woods: [3, 15]
    Bliss Farm: [12, 7]
    Codori Farm: [15, 14]
    Peach Orchard: [9, 24]
    Ziegler's Grove: [19, 7]
    The Angle: [18, 11]
    The Copse: [18, 13]
    Cemetery Hill: [22, 4]
    Leister House: [22, 10]
  roads:
    - [[8, 25], [14, 14], [17, 8], [20, 2], [20, 0]]  # the Emmitsburg road
    - [[20, 2], [22, 8], [23, 16], [24, 25]]  # the Taneytown road
  streams:
    - {along: [[15, 21], [15, 25]], side: east}  # Plum Run
  walls:
    - {along: [[19, 6], [19, 10], The Angle, [18, 18]], side: west}
  hexsides:  # where the rows added under `rules` run
    fence:
      - {along: [[11, 19], [14, 14], [17, 8]], side: west}

objectives:
  - {at: The Angle, points: 200}
  - {at: The Copse, points: 200}
  - {at: Ziegler's Grove, points: 100}

# The assault seldom carries the wall, so the levels also weigh what it costs.
victory: {minor_defeat: -100, draw: -80, minor_victory: -50, major_victory: 50}

attacker:
  name: Confederates
  army: Longstreet's Assault
  leader: Longstreet
  leadership: 5
  briefing: >
    Alexander's guns have until half past two to shake the Union centre. Then Pickett, Pettigrew and
    Trimble go forward together. Guide on the copse of trees, and carry the wall.
  facing: E
  retreat: [0, 11]  # behind Seminary Ridge
  shape: line
  corps:
    - leader: Pickett
      quality: 5
      wagons: 1
      plan:  # out of sight behind the ridge, then across the fields, then at the wall
        - {posture: wait, until: "14:30"}
        - {posture: attack, at: The Copse, until: "15:15"}
        - {posture: extreme_attack, at: The Copse, until: {taken: The Copse, time: "16:45"}}
      brigades:
        - {leader: Garnett, at: [6, 15], units: [{type: infantry, count: 4, men: 370}]}
        - {leader: Kemper, at: [6, 19], units: [{type: infantry, count: 4, men: 430}]}
        - {leader: Armistead, at: [4, 17], units: [{type: infantry, count: 5, men: 410}]}
    - leader: Pettigrew
      wagons: 1
      plan:
        - {posture: wait, until: "14:30"}
        - {posture: attack, at: The Angle, until: "15:15"}
        - {posture: extreme_attack, at: The Angle, until: {taken: The Angle, time: "16:45"}}
      brigades:
        - {leader: Fry, at: [5, 12], units: [{type: infantry, count: 3, men: 350}]}
        - {leader: Marshall, at: [5, 9], units: [{type: infantry, count: 4, men: 450}]}
        - {leader: Davis, at: [5, 6], units: [{type: infantry, count: 4, men: 400}]}
        - {leader: Brockenbrough, at: [5, 3], quality: 3, units: [{type: infantry, count: 2, men: 350}]}
    - leader: Trimble
      plan:  # he follows Pettigrew, and takes the army's orders once he is across
        - {posture: wait, until: "14:30"}
        - {posture: attack, at: The Angle, until: "15:45"}
      brigades:
        - {leader: Lane, at: [3, 7], units: [{type: infantry, count: 3, men: 430}]}
        - {leader: Lowrance, at: [3, 11], units: [{type: infantry, count: 2, men: 400}]}
    - name: Artillery
      leader: Alexander
      leadership: 5
      wagons: 1
      brigades:
        # A step with no place is for where the formation stands, and with no `until` it never ends.
        # Guns that wait hold their fire, so these defend.
        - name: Cabell and Dearing
          at: [11, 17]
          plan: &bombard [{posture: defend}]
          units: [{type: artillery, count: 4, guns: 9}]
        - name: Huger and Eshleman
          at: [10, 22]
          plan: *bombard
          units: [{type: smoothbore_artillery, count: 4, guns: 9}]
        - name: Poague
          at: [8, 11]
          plan: *bombard
          units:
            - {type: smoothbore_artillery, count: 3, guns: 9}
            - {name: Lee's Escort, type: cavalry, men: 100, at: [6, 11]}
        - {name: Pegram and Lane, at: [8, 5], plan: *bombard, units: [{type: artillery, count: 4, guns: 9}]}

defender:
  name: Union
  army: Army of the Potomac
  leader: Hancock
  leadership: 6
  briefing: >
    Keep the men down behind the wall while the guns fire, and hold it when the infantry comes.
    Doubleday is on your left. Birney's supports and Hunt's fresh guns are behind the ridge.
  facing: W
  retreat: [26, 10]  # towards the Baltimore Pike
  shape: line
  corps:
    - name: II Corps
      wagons: 2
      divisions:
        - leader: Hays
          leadership: 4
          brigades:
            # Left to the corps, these brigades would gather round the objectives. A plan keeps
            # each at its own stretch of the wall.
            - leader: Sherrill
              plan: [{posture: defend, at: Ziegler's Grove}]
              units:
                - {name: 126th New York, type: infantry, men: 500, at: Ziegler's Grove}
                - {name: 111th New York, type: infantry, men: 500, at: [19, 8]}
                - {name: Woodruff, type: smoothbore_artillery, guns: 6, at: [19, 6]}
            - leader: Smyth
              plan: [{posture: defend, at: [19, 9], until: {lost: The Angle, time: "16:45"}}]
              units:
                - {name: 12th New Jersey, type: smoothbore_infantry, men: 450, at: [19, 9]}
                - {name: 1st Delaware, type: infantry, men: 650, at: [19, 10]}
                - {name: Arnold, type: artillery, guns: 6, at: [19, 10]}
        - leader: Gibbon
          leadership: 5
          brigades:
            - leader: Webb
              plan: [{posture: extreme_defend, at: The Angle, until: {lost: The Angle, time: "16:45"}}]
              units:
                - {name: 71st Pennsylvania, type: infantry, men: 400, at: The Angle}
                - {name: 69th Pennsylvania, type: infantry, men: 300, at: [18, 12]}
                - {name: 72nd Pennsylvania, type: infantry, men: 400, at: [19, 11]}
                - {name: Cushing, type: artillery, guns: 6, at: [18, 12]}
            - leader: Hall
              plan: [{posture: extreme_defend, at: The Copse, until: {lost: The Copse, time: "16:45"}}]
              units:
                - {name: 20th Massachusetts, type: infantry, men: 450, at: The Copse}
                - {name: 19th Massachusetts, type: infantry, men: 350, at: [19, 13]}
                - {name: Brown, type: smoothbore_artillery, guns: 6, at: The Copse}
            - leader: Harrow
              plan: [{posture: defend, at: [18, 15], until: {lost: The Copse, time: "16:45"}}]
              units:
                - {name: 19th Maine, type: infantry, men: 450, at: [18, 14]}
                - {name: 1st Minnesota, type: infantry, men: 400, at: [18, 15]}
                - {name: Rorty, type: artillery, guns: 4, at: [18, 14]}
    - leader: Doubleday
      plan: [{posture: defend, until: {enemy_within: 1}}]
      brigades:
        - {leader: Gates, at: [18, 16], units: [{type: infantry, men: 450}]}
        - {leader: Stannard, at: [18, 18], units: [{type: infantry, count: 3, men: 600}]}
    - name: Supports
      leader: Birney
      shape: column
      plan: [{posture: wait, until: {enemy_within: 5}}]
      brigades:
        - {leader: Carr, at: [21, 15], units: [{type: infantry, count: 3, men: 400}]}
        - leader: Robinson
          at: [22, 7]
          units:
            - {type: infantry, count: 3, men: 400}
            - {name: 1st Pennsylvania Cavalry, type: cavalry, men: 350, at: [24, 10]}
    - name: Artillery Reserve
      leader: Hunt
      leadership: 5
      wagons: 1
      brigades:
        - leader: McGilvery
          at: [19, 21]
          plan: *bombard
          units: [{type: artillery, count: 4, guns: 9}]
        - leader: Osborn
          at: [20, 4]
          plan: *bombard
          units: [{type: artillery, count: 3, guns: 9}]
        - name: Fresh Batteries
          at: [23, 13]
          shape: limbered
          plan:
            - {posture: wait, until: "14:30"}
            - {posture: defend, at: The Copse}
          units: [{type: artillery, count: 3, guns: 6}]
