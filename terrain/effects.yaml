# What the ground does to movement, combat and sight. A scenario overrides any of it under `rules:`.
# A cost is in movement points, of which infantry has 10 a turn; 0 bars a hex.

terrain:
  # cover: the share taken off attacks on the hex. height: metres that block sight.
  # open: 1 where cavalry can charge and infantry can form square.
  clear:      {line: 3, column: 2, cavalry: 2, guns: 2, cover: 0.0, height: 0, open: 1}
  forest:     {line: 5, column: 5, cavalry: 6, guns: 8, cover: 0.3, height: 12, open: 0}
  village:    {line: 4, column: 2, cavalry: 4, guns: 4, cover: 0.25, height: 10, open: 0}
  rough:      {line: 3, column: 3, cavalry: 3, guns: 4, cover: 0.1, height: 0, open: 1}
  marsh:      {line: 4, column: 4, cavalry: 8, guns: 0, cover: 0.0, height: 0, open: 0}
  farm:       {line: 4, column: 3, cavalry: 5, guns: 5, cover: 0.5, height: 8, open: 0}
  earthwork:  {line: 4, column: 3, cavalry: 5, guns: 4, cover: 0.55, height: 0, open: 0}
  ford:       {line: 6, column: 5, cavalry: 5, guns: 8, cover: 0.0, height: 0, open: 0}
  bridge:     {line: 4, column: 2, cavalry: 2, guns: 2, cover: 0.0, height: 0, open: 0}
  water:      {line: 0, column: 0, cavalry: 0, guns: 0, cover: 0.0, height: 0, open: 0}
  impassable: {line: 0, column: 0, cavalry: 0, guns: 0, cover: 0.0, height: 20, open: 0}

# Following a road replaces the cost of the hex entered, unless that is less.
road: {line: 0, column: 1, cavalry: 1, guns: 1}

hexsides:
  # Added to the cost of a step. cover: the share taken off an assault across it.
  # A river is crossed only at a bridge or a ford. A bridge also lifts the cost of a stream.
  stream:     {line: 1, column: 1, cavalry: 2, guns: 2, cover: 0.1}
  embankment: {line: 2, column: 2, cavalry: 4, guns: 6, cover: 0.1}
  ford:       {line: 3, column: 3, cavalry: 3, guns: 5, cover: 0.4}
  bridge:     {line: 2, column: 0, cavalry: 0, guns: 0, cover: 0.4}

# Added to the cost for each level climbed. cover: the share taken off an attack from below.
uphill: {line: 1, column: 1, cavalry: 1, guns: 2, cover: 0.1}

sight:
  radius: 12       # hexes, at most 15
  eye_height: 2    # metres
