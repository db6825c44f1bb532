# What the ground does to movement, combat and sight. A scenario overrides any of it under `rules:`.
# A cost is in movement points, of which infantry has 10 a turn; 0 bars a hex.

terrain:
  # cover: the share taken off attacks on the hex. height: metres that block sight.
  # open: 1 where cavalry can charge and infantry can form square.
  # symbol, look, colour: how it is typed and drawn. shelter, crossing, going: what the terrain
  # analysis takes it for.
  clear:      {line: 3, column: 2, cavalry: 2, guns: 2, cover: 0.0, height: 0, open: 1,
               symbol: ".", look: clear, colour: auto, shelter: none, crossing: none, going: easy}
  forest:     {line: 5, column: 5, cavalry: 6, guns: 8, cover: 0.3, height: 12, open: 0,
               symbol: "f", look: forest, colour: auto, shelter: wood, crossing: none, going: wooded}
  village:    {line: 4, column: 2, cavalry: 4, guns: 4, cover: 0.25, height: 10, open: 0,
               symbol: "v", look: village, colour: auto, shelter: village, crossing: none, going: easy}
  rough:      {line: 3, column: 3, cavalry: 3, guns: 4, cover: 0.1, height: 0, open: 1,
               symbol: "r", look: rough, colour: auto, shelter: none, crossing: none, going: broken}
  marsh:      {line: 4, column: 4, cavalry: 8, guns: 0, cover: 0.0, height: 0, open: 0,
               symbol: "m", look: marsh, colour: auto, shelter: none, crossing: none, going: boggy}
  farm:       {line: 4, column: 3, cavalry: 5, guns: 5, cover: 0.5, height: 8, open: 0,
               symbol: "h", look: farm, colour: auto, shelter: farm, crossing: none, going: easy}
  earthwork:  {line: 4, column: 3, cavalry: 5, guns: 4, cover: 0.55, height: 0, open: 0,
               symbol: "e", look: earthwork, colour: auto, shelter: earthwork, crossing: none, going: easy}
  ford:       {line: 6, column: 5, cavalry: 5, guns: 8, cover: 0.0, height: 0, open: 0,
               symbol: "=", look: ford, colour: auto, shelter: none, crossing: ford, going: easy}
  bridge:     {line: 4, column: 2, cavalry: 2, guns: 2, cover: 0.0, height: 0, open: 0,
               symbol: "b", look: bridge, colour: auto, shelter: none, crossing: bridge, going: easy}
  water:      {line: 0, column: 0, cavalry: 0, guns: 0, cover: 0.0, height: 0, open: 0,
               symbol: "~", look: water, colour: auto, shelter: none, crossing: none, going: easy}
  impassable: {line: 0, column: 0, cavalry: 0, guns: 0, cover: 0.0, height: 20, open: 0,
               symbol: "x", look: impassable, colour: auto, shelter: none, crossing: none, going: easy}

# Following a road replaces the cost of the hex entered, unless that is less.
road: {line: 0, column: 1, cavalry: 1, guns: 1}

hexsides:
  # Added to the cost of a step. cover: the share taken off an assault across it.
  # fire_cover: the share taken off fire that crosses it into the target's hex.
  # water: a bridge lifts its cost and cover. gated: a road through it lifts its cost.
  # divides: how strongly the borders of zones follow it.
  # A river is crossed only at a bridge or a ford. Only format 2 can lay walls and hedges.
  stream:     {line: 1, column: 1, cavalry: 2, guns: 2, cover: 0.1, fire_cover: 0.0,
               water: true, gated: false, divides: 2.6, look: stream, colour: auto}
  embankment: {line: 2, column: 2, cavalry: 4, guns: 6, cover: 0.1, fire_cover: 0.0,
               water: false, gated: false, divides: 1.6, look: embankment, colour: auto}
  ford:       {line: 3, column: 3, cavalry: 3, guns: 5, cover: 0.4, fire_cover: 0.0,
               water: false, gated: false, divides: 0, look: ford, colour: auto}
  bridge:     {line: 2, column: 0, cavalry: 0, guns: 0, cover: 0.4, fire_cover: 0.0,
               water: false, gated: false, divides: 0, look: bridge, colour: auto}
  hedge:      {line: 2, column: 1, cavalry: 3, guns: 4, cover: 0.15, fire_cover: 0.1,
               water: false, gated: true, divides: 0.6, look: hedge, colour: auto}
  wall:       {line: 2, column: 2, cavalry: 5, guns: 6, cover: 0.35, fire_cover: 0.4,
               water: false, gated: true, divides: 1.2, look: wall, colour: auto}

# Added to the cost for each level climbed. cover: the share taken off an attack from below.
uphill: {line: 1, column: 1, cavalry: 1, guns: 2, cover: 0.1}

sight:
  radius: 12       # hexes, at most 15
  eye_height: 2    # metres
