# yaml-language-server: $schema=scenario.schema.json
# A model for a large battle: a clock, garrisons and reserves held by plans, and reinforcements
# that depend on time, chance and events.
format: 2
name: Waterloo
description: >
  18 June 1815. Wellington stands on the ridge of Mont-Saint-Jean, and Napoleon must break him
  before the Prussians come in from the east. A sketch after history: the ground, the strengths
  and the names are approximate.
ruleset: napoleonic
start: "11:30"  # with a start, any turn below can be written as a time of day
turns: "21:30"

rules:
  will: {quits: 0.46}  # the campaign hangs on this day, so both armies are slow to quit
  terrain:  # a new row copies the one that it is `like`, and lists what differs
    fortified_farm: {like: farm, symbol: c, cover: 0.8}

map:
  # . clear, f forest, v village, r rough, m marsh, h walled farm, c fortified farm
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . v . . . . f f f f f f f f f f f f f . . . . . . . . . . . f f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . v v v . . . . f . f . f f . f f . f . . . . . . . . . . f f f f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    v . . . . . . . . . . v v . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . m . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . r . . v v . . . . m . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . c . . . . . . . . . . . . . . h . h . . . . m m . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . r . r . r . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . f . . . . . f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h f f f . . . . f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . c h r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . v . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v v . . . . . . . . . . . . . m . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v v v . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m f . . . f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . f f f f f f f f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . f . . . . . . . . . . . . .
  # A level is 5 m. The ground falls away north of the Ohain road, so the French cannot see what
  # stands two hexes behind it.
  elevation: |
    3 3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 4 3 4 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3
    3 3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 4 4 3 3
    3 3 3 3 2 2 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 3
    3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 4 4 4 3 3
    3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 3 3 3 3 2
    3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 3 4 3 3 2 3 2 2 2
    3 3 3 3 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 4 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 2 3 2 2 2 2 1 1 1
    3 3 3 3 2 2 1 2 3 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 5 4 4 3 4 3 3 2 2 1 2 1 1 1 1 1 1 1
    3 3 3 3 2 2 2 2 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 5 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 4 3 3 2 3 2 2 1 1 1 1 1 1 1 1 1 1 1
    3 3 3 3 2 2 2 2 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 4 5 4 5 4 4 3 4 3 3 2 3 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2
    3 3 3 3 2 2 1 2 3 4 5 4 4 3 3 3 3 4 4 5 4 5 5 5 5 4 5 4 4 3 4 3 4 3 3 2 3 2 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2
    3 3 3 3 2 2 1 2 3 3 4 5 4 4 3 4 4 5 5 5 5 5 5 4 4 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 2 3
    3 3 3 3 2 2 1 2 2 3 4 4 4 4 4 5 5 5 5 5 5 4 4 3 3 2 3 2 2 2 2 2 2 2 2 2 2 3 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3
    3 3 3 3 2 2 1 2 2 3 4 4 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 2 2 1 1 1 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3
    3 3 3 3 2 2 1 1 2 2 3 3 4 5 5 5 5 3 3 3 3 2 2 2 2 2 2 3 3 3 3 4 3 4 4 4 4 4 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 2 2 2 1 2 2 2 3 4 4 5 4 3 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 2 2 2 1 1 2 2 3 3 4 3 2 2 2 2 2 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4
    3 3 3 3 3 3 2 2 2 1 1 2 2 2 3 3 2 2 2 3 3 3 3 3 3 3 3 3 4 3 4 3 4 4 4 4 4 4 4 5 4 5 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 4
    3 3 3 3 3 3 3 3 2 2 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 4 4 4 4 4 4 5 5 5 5 5 5 4
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 5 5 5 4 4 3 3 4 4 4 4 5 5 5 5 5 5 5 5 4
    3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 4 3 3 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 4 3 3 3 3 4 4 4 4 5 5 5 5 5 4 4 4 4 4 3 4 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 4 5 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2
    3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 1
    3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 2 2 2 2 2 2 1 2 1 1 1
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 2 3 2 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 2 2 2 2 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 2 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 1 1 1 1 1 1 2 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 3 2 2 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 3 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
  places:
    Mont-Saint-Jean: [24, 2]
    Mont-Saint-Jean Farm: [25, 6]
    Crossroads: [26, 12]
    La Haye Sainte: [25, 14]
    Sandpit: [27, 13]
    Hougoumont: [14, 21]
    Hougoumont Orchard: [16, 21]
    Hougoumont Wood: [15, 23]
    Papelotte: [40, 14]
    Smohain: [45, 13]
    Frichermont: [46, 17]
    La Belle Alliance: [26, 26]
    Plancenoit: [38, 35]
    Rossomme: [25, 40]
    Merbe Braine: [12, 6]
    Braine-l'Alleud: [1, 8]
    Paris Wood: [56, 22]
    Lasne Road: [59, 21]
    Aywiers Road: [59, 30]
    Ohain Road: [59, 3]
  roads:
    - [[25, 41], Rossomme, [26, 33], La Belle Alliance, Crossroads, [26, 6], Mont-Saint-Jean, [23, 0]]
    - [Mont-Saint-Jean, [13, 17], [9, 23], [0, 37]]  # to Nivelles
    - [Braine-l'Alleud, [9, 11], [15, 14], [19, 14], Crossroads, [36, 11], [44, 9], Ohain Road]
    - [Braine-l'Alleud, Merbe Braine, Mont-Saint-Jean]
    - [[9, 23], [15, 27], La Belle Alliance, [34, 22], [39, 17], Papelotte, [40, 10]]
    - [Papelotte, Smohain, [51, 6]]
    - [Smohain, Frichermont, [49, 26]]
    - [Lasne Road, Paris Wood, [49, 26], Plancenoit, [31, 31], La Belle Alliance]
    - [Aywiers Road, [48, 33], Plancenoit, [31, 38], Rossomme]
  streams:
    - {along: [[41, 15], [46, 14], [52, 12], [59, 10]], side: south}  # the Smohain brook
    - {along: [[35, 38], [44, 37], [52, 35], [59, 33]], side: south}  # the Lasne
  embankments:
    - {along: [[21, 13], [25, 12]], side: south}  # the sunken lane, west of the crossroads
    - {along: [[37, 15], [39, 15]], side: south}  # the hollow ways by Papelotte
  hedges:  # a hedge or a wall is written as a stream is
    - {along: [[27, 12], [36, 11]], side: south}  # along the Ohain road
    - {at: Hougoumont Orchard, sides: [N, NE, SE, S]}
    - {at: [25, 15], sides: [SW, S, SE]}  # the orchard of La Haye Sainte
    - {along: [[41, 14], [44, 14]], side: south}
  walls:
    - {at: [15, 21], sides: [S, SE]}  # Hougoumont's garden
    - {at: Plancenoit, sides: [NE, SE]}  # the churchyard

objectives:
  - {name: Western Ridge, at: [19, 14], points: 500}
  - {at: Crossroads, points: 500}
  - {at: Hougoumont, points: 300}
  - {at: La Haye Sainte, points: 200}
  - {at: Papelotte, points: 150}
  - {at: Plancenoit, points: 400, holder: French}
  - {at: La Belle Alliance, points: 400, holder: French}

victory: {minor_defeat: -1400, draw: 300, minor_victory: 650, major_victory: 1100}

templates:  # YAML anchors, so that a common unit is written once
  - &foot_battery {type: artillery, guns: 8}
  - &six_guns {type: artillery, guns: 6}
  - &horse_battery {type: horse_artillery, guns: 6}

attacker:
  name: French
  army: Army of the North
  leader: Napoleon
  leadership: 5
  briefing: >
    Break Wellington's centre and take the Brussels road. Reille opens against Hougoumont, and
    d'Erlon goes in at half past one, after the guns have done their work. The cavalry, Lobau and
    the Guard are held for later. Troops have been seen to the east: do not lose Plancenoit.
  facing: N
  retreat: [25, 41]  # where the army makes for if it quits the field: the Charleroi road
  corps:
    - name: I Corps
      leader: d'Erlon
      wagons: 2
      # A wait with no place holds everyone under the corps, except those with plans of their own.
      # Once the last step ends, the corps takes the army's orders.
      plan: [{posture: wait, until: "13:30"}]
      divisions:
        - leader: Quiot
          brigades:
            - {leader: Charlet, at: [28, 23], units: [{type: infantry, count: 4, men: 520}]}
            - {leader: Bourgeois, at: [28, 25], units: [{type: infantry, count: 4, men: 480}]}
        - leader: Donzelot
          brigades:
            - {leader: Schmitz, at: [31, 22], units: [{type: light_infantry, count: 5, men: 580}]}
            - {leader: Aulard, at: [32, 24], units: [{type: infantry, count: 4, men: 560}]}
        - leader: Marcognet
          brigades:
            - {leader: Noguès, at: [35, 21], units: [{type: infantry, count: 4, men: 490}]}
            - {leader: Grenier, at: [36, 23], units: [{type: infantry, count: 4, men: 500}]}
        - leader: Durutte
          brigades:
            - {leader: Pégot, at: [39, 20], units: [{type: infantry, count: 4, men: 530}]}
            - {leader: Brue, at: [40, 22], units: [{type: infantry, count: 4, men: 430}]}
            - leader: Jacquinot
              at: [44, 21]
              units:
                - {type: cavalry, count: 4, men: 410}
                - *horse_battery
        - name: Grand Battery
          leader: Desales
          brigades:
            # These brigades fire from where they stand while the infantry waits.
            - name: Left Batteries
              at: [29, 19]
              plan: &bombard [{posture: defend, until: "14:00"}]
              units: [{<<: *foot_battery, count: 3}]
            - {name: Centre Batteries, at: [32, 18], plan: *bombard, units: [{<<: *foot_battery, count: 3}]}
            - {name: Right Batteries, at: [35, 18], plan: *bombard, units: [{<<: *foot_battery, count: 3}]}
    - name: II Corps
      leader: Reille
      wagons: 2
      plan: [{posture: attack, at: Hougoumont, until: {time: "16:00", taken: Hougoumont}}]
      divisions:
        - leader: Jérôme
          brigades:
            - {leader: Bauduin, at: [13, 27], units: [{type: light_infantry, count: 5, men: 720}]}
            - {leader: Soye, at: [12, 29], units: [{type: infantry, count: 5, men: 600}]}
            - {name: Jérôme's Guns, at: [10, 26], units: [*foot_battery]}
        - leader: Foy
          leadership: 5
          brigades:
            - {leader: Tissot, at: [18, 27], units: [{type: infantry, count: 4, men: 450}]}
            - {leader: Jamin, at: [18, 29], units: [{type: light_infantry, count: 5, men: 520}]}
            - {name: Foy's Guns, at: [19, 25], units: [*foot_battery]}
        - leader: Bachelu
          plan: [{posture: wait, until: {time: "15:00", enemy_within: 3}}]
          brigades:
            - {leader: Husson, at: [23, 26], units: [{type: infantry, count: 4, men: 480}]}
            - {leader: Campi, at: [23, 28], units: [{type: infantry, count: 4, men: 470}]}
            - {name: Bachelu's Guns, at: [23, 24], units: [*foot_battery]}
        - leader: Piré
          leadership: 4
          brigades:
            - {leader: Huber, at: [6, 26], units: [{type: cavalry, count: 3, men: 340}]}
            - leader: Wathiez
              at: [6, 28]
              units: [{type: cavalry, count: 2, men: 350}, *horse_battery]
    - name: VI Corps
      leader: Lobau
      leadership: 4
      wagons: 1
      # Several keys under `until` mean whichever comes first.
      plan:
        - {posture: wait, until: {time: "15:30", enemy_within: 4}}
        - {posture: defend, at: Plancenoit, until: "19:00"}
      divisions:
        - leader: Simmer
          brigades:
            - {leader: Bellair, at: [24, 30], units: [{type: infantry, count: 5, men: 450}]}
            - leader: Thévenet
              at: [24, 32]
              units: [{type: infantry, count: 4, men: 450}, *foot_battery]
        - leader: Jeanin
          brigades:
            - {leader: Bony, at: [23, 34], units: [{type: infantry, count: 4, men: 450}]}
            - leader: Tromelin
              at: [22, 36]
              units: [{type: infantry, count: 3, men: 450}, *foot_battery]
        - name: Light Cavalry
          brigades:
            - leader: Domon
              at: [28, 29]
              units: [{type: cavalry, count: 3, men: 340}, *horse_battery]
            - leader: Subervie
              at: [29, 31]
              units: [{type: cavalry, count: 3, men: 380}, *horse_battery]
    - name: III Cavalry Corps
      leader: Kellermann
      leadership: 5
      quality: 5
      plan: [{posture: wait, until: {time: "17:00", enemy_within: 3}}]
      divisions:
        - leader: Lhéritier
          brigades:
            - {leader: Picquet, at: [14, 32], units: [{type: heavy_cavalry, count: 3, men: 360}]}
            - leader: Guiton
              at: [14, 34]
              units: [{type: heavy_cavalry, count: 2, men: 300}, *horse_battery]
        - leader: Roussel
          brigades:
            - {leader: Blancard, at: [18, 32], units: [{type: heavy_cavalry, count: 3, men: 280}]}
            - leader: Donop
              at: [18, 34]
              units: [{type: heavy_cavalry, count: 2, men: 390}, *horse_battery]
        - leader: Guyot  # the Guard's heavy cavalry stood behind Kellermann, and charged with him
          quality: 6
          brigades:
            - name: Horse Grenadiers
              at: [14, 37]
              units: [{type: heavy_cavalry, count: 2, men: 400}, *horse_battery]
            - name: Empress's Dragoons
              at: [18, 37]
              units: [{type: heavy_cavalry, count: 2, men: 420}, *horse_battery]
    - name: IV Cavalry Corps
      leader: Milhaud
      leadership: 4
      quality: 5
      plan: [{posture: wait, until: {time: "16:00", enemy_within: 3}}]
      divisions:
        - leader: Watier
          brigades:
            - {leader: Dubois, at: [32, 27], units: [{type: heavy_cavalry, count: 3, men: 260}]}
            - leader: Travers
              at: [33, 29]
              units: [{type: heavy_cavalry, count: 2, men: 220}, *horse_battery]
        - leader: Delort
          brigades:
            - {leader: Farine, at: [36, 26], units: [{type: heavy_cavalry, count: 3, men: 290}]}
            - leader: Vial
              at: [37, 28]
              units: [{type: heavy_cavalry, count: 2, men: 350}, *horse_battery]
        - leader: Lefebvre-Desnouettes  # and its light cavalry behind Milhaud
          quality: 6
          brigades:
            - name: Guard Chasseurs
              at: [35, 31]
              units: [{type: cavalry, count: 3, men: 400}, *horse_battery]
            - name: Guard Lancers
              at: [39, 30]
              units: [{type: cavalry, count: 2, men: 440}, *horse_battery]
    - name: Imperial Guard
      leader: Drouot
      leadership: 5
      quality: 6
      wagons: 2
      shape: limbered  # this reaches only the guns
      plan: [{posture: wait, until: {time: "19:00", lost: La Belle Alliance, taken: Crossroads}}]
      divisions:
        - name: Young Guard
          leader: Duhesme
          quality: 5
          # Its own plan frees it from the Guard's wait. A step with no `until` never ends.
          plan:
            - {posture: wait, until: {time: "18:00", lost: Plancenoit}}
            - {posture: attack, at: Plancenoit}
          brigades:
            - {leader: Chartran, at: [28, 34], units: [{type: light_infantry, count: 4, men: 560}]}
            - {leader: Guye, at: [29, 36], units: [{type: light_infantry, count: 4, men: 510}]}
        - name: Chasseurs
          leader: Morand
          brigades:
            - {name: Middle Guard Chasseurs, at: [23, 38], units: [{type: infantry, count: 3, men: 640}]}
            - {name: Old Guard Chasseurs, at: [22, 40], units: [{type: infantry, count: 4, men: 600}]}
        - name: Grenadiers
          leader: Friant
          brigades:
            - {name: Middle Guard Grenadiers, at: [27, 38], units: [{type: infantry, count: 3, men: 550}]}
            - {name: Old Guard Grenadiers, at: [28, 40], units: [{type: infantry, count: 4, men: 590}]}
        - name: Guard Artillery
          brigades:
            - {name: Guard 12-pounders, at: [19, 40], units: [{<<: *foot_battery, count: 3}]}
            - {name: Guard 6-pounders, at: [32, 39], units: [{<<: *foot_battery, count: 4}]}

defender:
  name: Allies
  army: Allied Armies
  leader: Wellington
  leadership: 6
  briefing: >
    Hold the ridge and the three farms before it until Blücher comes. Bülow should reach the Paris
    wood between four and five, with Pirch behind him, and Zieten will join your left in the
    evening. Plancenoit lies behind the French right.
  facing: S
  retreat: [23, 0]  # the Brussels road
  # Wellington mixed his corps along the ridge, so these are the commands of the day.
  corps:
    - name: Centre
      leader: Prince of Orange
      leadership: 2
      wagons: 2
      plan:
        - {posture: wait, until: {time: "13:45", lost: La Haye Sainte}}
        - {posture: defend, at: Crossroads, until: "19:00"}
      divisions:
        - leader: Cooke
          quality: 6
          plan: [{posture: defend, at: [16, 15], until: {time: "19:00", lost: Crossroads}}]
          brigades:
            - name: Hougoumont Garrison
              leader: Macdonell
              leadership: 5
              plan: [{posture: extreme_defend, at: Hougoumont, until: {lost: Hougoumont}}]
              units:
                - {name: Guards Light Companies, type: light_infantry, men: 600, at: Hougoumont}
                - {name: Saltoun, type: light_infantry, men: 300, at: Hougoumont Orchard}
                - {name: 1/2nd Nassau, type: infantry, men: 800, quality: 4, at: [15, 21]}
                - {name: Field Jägers, type: light_infantry, men: 300, quality: 4, at: Hougoumont Wood}
            - leader: Byng
              at: [14, 16]
              units:
                - {name: Coldstream Guards, type: infantry, men: 850}
                - {name: 3rd Guards, type: infantry, men: 850}
                - {<<: *horse_battery, name: Kuhlmann, at: [15, 17]}
            - leader: Maitland
              at: [17, 14]
              units:
                - {name: 1st Guards, type: infantry, count: 2, men: 700}
                - {<<: *six_guns, name: Sandham, at: [17, 15]}
        - leader: Alten
          leadership: 4
          brigades:
            - leader: Colin Halkett
              at: [19, 12]
              units:
                - {type: infantry, count: 4, men: 500}
                - {<<: *six_guns, name: Lloyd, at: [19, 14]}
            - leader: Kielmansegge
              at: [22, 11]
              units:
                - {type: infantry, count: 4, men: 680}
                - {<<: *six_guns, name: Cleeves, at: [22, 13]}
            - leader: Ompteda
              at: [25, 10]
              quality: 5
              units:
                - {type: infantry, count: 3, men: 480}
                - {<<: *horse_battery, name: Ross, at: [25, 12]}
            - name: La Haye Sainte Garrison
              leader: Baring
              leadership: 5
              plan: [{posture: extreme_defend, at: La Haye Sainte, until: {lost: La Haye Sainte}}]
              units:
                - {name: 2nd KGL Light, type: light_infantry, men: 550, quality: 6, at: La Haye Sainte}
        - leader: Kruse
          quality: 3
          brigades:
            - {name: 1st Nassau, at: [22, 9], units: [{type: infantry, count: 3, men: 900}]}
            - {name: Reserve Artillery, at: [20, 10], units: [{<<: *horse_battery, count: 3}]}
    - name: Left
      leader: Picton
      leadership: 5
      wagons: 1
      plan:  # it lies behind the crest until the French are close, and then lines the hedge
        - {posture: wait, until: {time: "13:45", enemy_within: 3}}
        - {posture: defend, at: [31, 11], until: {time: "19:00", lost: Crossroads}}
      divisions:
        - name: 5th Division
          brigades:
            - leader: Kempt
              at: [28, 10]
              quality: 5
              units:
                - {type: infantry, count: 3, men: 520}
                - {name: 95th Rifles, type: light_infantry, men: 420, at: Sandpit}
                - {<<: *six_guns, name: Rogers, at: [28, 12]}
            - {leader: Pack, at: [33, 9], quality: 5, units: [{type: infantry, count: 4, men: 420}]}
            - leader: Vincke
              at: [40, 9]
              quality: 3
              units: [{type: infantry, count: 4, men: 600}]
        - name: 6th Division
          brigades:
            - {leader: Lambert, at: [27, 6], quality: 5, units: [{type: infantry, count: 3, men: 730}]}
            - leader: Best
              at: [36, 10]
              quality: 3
              units:
                - {type: infantry, count: 4, men: 580}
                - {<<: *six_guns, name: Rettberg, at: [36, 11]}
        - leader: Perponcher
          leadership: 4
          brigades:
            - leader: Bijlandt
              at: [31, 11]
              quality: 3
              units:
                - {type: infantry, count: 4, men: 640}
                - {name: Bijleveld, type: horse_artillery, guns: 8, at: [33, 11]}
            - leader: Saxe-Weimar
              at: [42, 13]
              plan: [{posture: defend, at: Papelotte, until: {time: "19:00", lost: Papelotte}}]
              units:
                - {name: 3/2nd Nassau, type: light_infantry, men: 800, at: Papelotte}
                - {name: 2/2nd Nassau, type: infantry, men: 800}
                - {name: Orange-Nassau, type: infantry, count: 2, men: 750, at: Smohain}
    - name: Right
      leader: Hill
      leadership: 5
      wagons: 1
      plan:
        - {posture: wait, until: {time: "15:30", lost: Hougoumont}}
        - {posture: defend, at: [18, 14], until: {time: "19:00", lost: Crossroads}}
      divisions:
        - leader: Clinton
          brigades:
            - {leader: Adam, at: [12, 10], quality: 5, units: [{type: light_infantry, count: 4, men: 720}]}
            - leader: Du Plat
              at: [12, 13]
              quality: 5
              units: [{type: infantry, count: 4, men: 480}, {<<: *horse_battery, name: Sympher}]
            - leader: Hugh Halkett
              at: [10, 8]
              quality: 3
              units: [{type: infantry, count: 4, men: 600}, {<<: *six_guns, name: Bolton}]
            - {leader: Mitchell, at: [10, 17], units: [{type: infantry, count: 3, men: 600}]}
        - leader: Chassé
          quality: 3
          plan: [{posture: wait, until: {time: "18:00", lost: Crossroads, enemy_within: 4}}]
          brigades:
            - {leader: Detmers, at: [3, 9], units: [{type: infantry, count: 5, men: 620}]}
            - {leader: d'Aubremé, at: [3, 12], units: [{type: infantry, count: 5, men: 700}]}
            - {leader: Van der Smissen, at: [5, 7], units: [{type: horse_artillery, guns: 8, count: 2}]}
        - name: Brunswickers
          leader: Olfermann
          brigades:
            - {leader: Buttlar, at: [15, 7], units: [{type: light_infantry, count: 4, men: 640}]}
            - {leader: Specht, at: [15, 5], quality: 3, units: [{type: infantry, count: 3, men: 600}]}
            - name: Brunswick Horse and Guns
              at: [17, 3]
              units: [{type: cavalry, count: 2, men: 420}, {<<: *foot_battery, count: 2}]
    - name: Cavalry
      leader: Uxbridge
      leadership: 4
      plan: [{posture: wait, until: {time: "14:00", enemy_within: 3}}]
      divisions:
        - name: Heavy Cavalry
          quality: 5
          brigades:
            - name: Household Brigade
              at: [24, 7]
              units: [{type: heavy_cavalry, count: 4, men: 320}, {<<: *horse_battery, name: Bull}]
            - name: Union Brigade
              at: [31, 7]
              units: [{type: heavy_cavalry, count: 3, men: 420}, {<<: *horse_battery, name: Whinyates}]
        - name: Right Wing Cavalry
          brigades:
            - leader: Grant
              at: [15, 11]
              units: [{type: cavalry, count: 3, men: 420}, {<<: *horse_battery, name: Webber Smith}]
            - leader: Dörnberg
              at: [17, 9]
              units: [{type: cavalry, count: 3, men: 450}, {<<: *horse_battery, name: Mercer}]
            - {leader: Arentschildt, at: [20, 7], units: [{type: cavalry, count: 3, men: 470}]}
        - name: Left Wing Cavalry
          plan: [{posture: wait, until: {time: "18:00", enemy_within: 3}}]
          brigades:
            - {leader: Vandeleur, at: [42, 7], units: [{type: cavalry, count: 3, men: 400}]}
            - leader: Vivian
              at: [46, 7]
              units: [{type: cavalry, count: 3, men: 480}, {<<: *horse_battery, name: Gardiner}]
        - leader: Collaert
          quality: 3
          brigades:
            - {leader: Trip, at: [22, 4], units: [{type: heavy_cavalry, count: 3, men: 400}]}
            - leader: Ghigny
              at: [28, 3]
              units: [{type: cavalry, count: 2, men: 520}, {type: horse_artillery, guns: 8}]
            - {leader: Van Merlen, at: [20, 2], units: [{type: cavalry, count: 2, men: 400}]}
    - name: Prussian IV Corps
      leader: Bülow
      leadership: 4
      wagons: 2
      facing: W
      shape: limbered
      plan: [{posture: attack, at: Plancenoit, until: {taken: Plancenoit}}]
      # A Prussian brigade was as large as a division, and a regiment as a brigade.
      divisions:
        - leader: Losthin
          at: Lasne Road
          # It enters on some turn between these two, and any is as likely as another.
          arrives: {earliest: "15:45", latest: "16:30"}
          brigades:
            - name: 18th Regiment
              units: [{type: infantry, count: 3, men: 780}, *foot_battery]
            - {name: 3rd Silesian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 600}]}
            - {name: 4th Silesian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 600}]}
        - leader: Hiller
          at: Aywiers Road
          arrives: {earliest: "15:45", latest: "16:30"}
          brigades:
            - name: 15th Regiment
              units: [{type: infantry, count: 3, men: 780}, *foot_battery]
            - {name: 1st Silesian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 600}]}
            - {name: 2nd Silesian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 600}]}
        - leader: Prince William
          at: Lasne Road
          arrives: {earliest: "16:15", latest: "16:45"}
          brigades:
            - {leader: Schwerin, units: [{type: cavalry, count: 3, men: 450}, {type: horse_artillery, guns: 8}]}
            - {leader: Sydow, units: [{type: cavalry, count: 4, men: 400}, {type: horse_artillery, guns: 8}]}
            - {name: IV Corps Artillery, units: [{<<: *foot_battery, count: 4}]}
        - leader: Hake
          at: Lasne Road
          # From five o'clock it has an even chance on each turn.
          arrives: {earliest: "17:00", chance: 0.5, latest: "18:00"}
          brigades:
            - name: 10th Regiment
              units: [{type: infantry, count: 3, men: 780}, *foot_battery]
            - {name: 2nd Neumark Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 640}]}
            - {name: 3rd Neumark Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 640}]}
        - leader: Ryssel
          entries: [Lasne Road, Aywiers Road]  # in place of `at`: the seed picks one
          arrives: {earliest: "17:00", chance: 0.5, latest: "18:00"}
          brigades:
            - name: 11th Regiment
              units: [{type: infantry, count: 3, men: 780}, *foot_battery]
            - {name: 1st Pomeranian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 680}]}
            - {name: 2nd Pomeranian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 680}]}
    - name: Prussian II Corps
      leader: Pirch
      facing: W
      shape: limbered
      fatigue: 200  # it fought at Ligny, and has marched since dawn
      entries: [Lasne Road, Aywiers Road]
      arrives: {earliest: "18:30", chance: 0.4}  # with no `latest`, it may never come
      divisions:
        - leader: Tippelskirch
          brigades:
            - {name: 2nd Regiment, units: [{type: infantry, count: 3, men: 650}, *foot_battery]}
            - {name: 25th Regiment, units: [{type: infantry, count: 3, men: 600}]}
            - {name: 5th Westphalian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 550}]}
        - leader: Jürgass
          brigades:
            - {leader: Thümen, units: [{type: cavalry, count: 3, men: 400}]}
            - {leader: Sohr, units: [{type: cavalry, count: 2, men: 450}, {type: horse_artillery, guns: 8}]}
    - name: Prussian I Corps
      leader: Zieten
      leadership: 4
      facing: W
      shape: limbered
      fatigue: 200
      at: Ohain Road
      # Zieten hurries if the ridge is lost: he enters an hour after that, though not before
      # half past five. Whatever happens, he is there by seven.
      arrives: {lost: Crossroads, delay: 4, chance: 1, earliest: "17:30", latest: "19:00"}
      divisions:
        - leader: Steinmetz
          brigades:
            - {name: 12th Regiment, units: [{type: infantry, count: 3, men: 600}, *foot_battery]}
            - {name: 24th Regiment, units: [{type: infantry, count: 3, men: 550}]}
            - {name: 1st Westphalian Landwehr, quality: 3, units: [{type: infantry, count: 3, men: 500}]}
        - leader: Röder
          brigades:
            - {leader: Treskow, units: [{type: cavalry, count: 3, men: 350}, {type: horse_artillery, guns: 8}]}
            - {leader: Lützow, units: [{type: cavalry, count: 3, men: 300}]}
