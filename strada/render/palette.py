"""Colours. The two sides differ in lightness as well as hue, so they survive a grey print."""

PAPER = "#f8f4e9"
INK = "#2b2622"
FAINT_INK = "#7d7466"
WHITE = "#ffffff"

LOWLAND, MIDLAND, UPLAND = "#cfdcae", "#ece7c3", "#e3c99a"
CONTOUR = "#9c7a48"
WOOD, WOOD_EDGE, CROWN, CROWN_LIGHT = "#93b573", "#6b9254", "#5f8c4e", "#7fa962"
MARSH, REED = "#c2d8c2", "#4c8791"
SCRUB, STONE = "#d6cfa0", "#8f8a58"
ROCK, ROCK_LIGHT, ROCK_DARK = "#a79d90", "#d3ccc0", "#6c635a"
WATER, SHALLOWS, SHORE = "#9cc7df", "#cbe3ea", "#4a8ab5"
ROAD, ROAD_EDGE = "#fbf1d2", "#94734a"
YARD, ROOF, WALL = "#e8d7b5", "#b4634a", "#54392c"
EARTH = "#6f4e2c"
MASONRY, HEDGEROW = "#d9d4ca", "#3f6b35"
# For a designer's rows that choose no colour of their own.
OWN_TERRAIN = ("#b5c93a", "#e0a030", "#b98ac4", "#4fb3a0", "#d9828a", "#8a9bd4", "#a8794e")
OWN_HEXSIDES = ("#e0a030", "#b06ac4", "#2fb3a0", "#e0607a", "#6a86e0")

# By side; the last of each is for nobody, whose number is -1.
SIDE_FILLS = ("#1d3f8f", "#f2764f", WHITE)
SIDE_MARKS = (WHITE, "#3a0d06", INK)
ROUTED_FILLS = ("#8fa8e0", WHITE)
SIDE_TINTS = ("#8fa8e0", "#fbc0a8")
SIDE_INKS = ("#16337a", "#b3260f", INK)
FIRE, GOLD, WARNING = "#8a4b00", "#ffd23c", "#fff04d"
