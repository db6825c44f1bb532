"""The observations that are asked for by name, and their channels. A name keeps its meaning."""

from strada.command.places import CANDIDATES
from strada.observation.feature_layout import ARMS, POSTURE_NAMES, Fields, layout, names
from strada.rules.troops import CLASSIC_SHAPES

RADIUS = 7  # cells from the recipient's to the edge of the planes
SIDE = 2 * RADIUS + 1
# By echelon: the hexes along each side of a cell, and the units listed of each army.
CELL_HEXES = (5, 3, 2, 1)
LISTED = (64, 32, 16, 16)

_PLANES: Fields = (
    *("on_map", "height", "cover", "open", "going", "barred"),
    *("objective_ours", "objective_wanted", "exit", "standing_place", "superiors_place"),
    ("own", ARMS),
    *("own_shaken", "own_command"),
    ("enemy", ARMS),
    *("enemy_shaken", "enemy_remembered"),
)
_UNIT: Fields = (
    *("present", "own", "in_command", "under_superior", "in_sight", "age"),
    *("ahead", "right", "distance", "height", "cover", "power", "strength"),
    ("arm", ARMS),
    ("shape", CLASSIC_SHAPES),
    *("facing_ahead", "facing_right", "disordered", "routed", "fatigue", "ammunition"),
    ("posture", POSTURE_NAMES),
)
_PLACE: Fields = ("present", "ahead", "right", "plane_row", "plane_column", "column", "row")

UNIT_ROW, PLACE_ROW = layout(_UNIT), layout(_PLACE)
CHANNELS = {"planes": names(_PLANES), "units": names(_UNIT), "places": names(_PLACE)}


def shape_of_row(name: str, echelon: int) -> tuple[int, ...]:
    width = len(CHANNELS[name])
    if name == "planes":
        return width, SIDE, SIDE
    return (CANDIDATES if name == "places" else 2 * LISTED[echelon]), width


def channel_axis(name: str) -> int:
    """Of a batch of rows. Planes have their channels first, as a convolution wants them."""
    return 1 if name == "planes" else -1
