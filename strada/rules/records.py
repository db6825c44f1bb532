"""The arrays that kernels work on. Their types are the same for every scenario.

A *force* is a formation or a unit. Forces are numbered by level (armies first, units last) and
within a level by side, so the subordinates of any formation are one run of numbers.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# One element of a structured array, whose fields Numba reads as attributes.
Record = Any
Records = NDArray[Any]


def record_type(**fields: Any) -> np.dtype[Any]:
    return np.dtype(list(fields.items()), align=True)


HEX = record_type(
    next=("i4", (6,)),  # by direction; the hex itself at the map's edge
    cost=("i2", (4, 6)),  # by gait and direction
    effort=("i2", (3, 6)),  # the same as routes weigh it, in quarters of a point
    column="i2",
    row="i2",
    slant="i2",  # the row in axial coordinates
    level="i2",
    cover="f4",
    hexside_cover=("u1", (6,)),  # in hundredths
    open="?",
    objective="i1",
    nearest_objective="i1",
    outlook="f4",  # the share that it sees of what a hex on an endless plain would
    merit="f4",  # as a key location
    kind="i1",
    walled="?",  # some hexside has fire cover
    fire_cover=("u1", (6,)),  # in hundredths
)

# A hex's coordinates again, packed closely enough to stay in the processor's nearest cache.
SPOT = record_type(column="i2", row="i2", slant="i2", spare="i2")

FRAME = record_type(
    width="i8",
    height="i8",
    turns="i8",
    sight="i8",
    points="f8",  # of all objectives and exits
    foot_allowance="f8",  # by which commanders reckon a march
    army_goals=("i8", (2,)),  # by listing: the army's first places, which are objectives and exits
    retreat=("i8", (2,)),  # by side: the hex at the end of its line of retreat
    has_will="?",  # whether anything in the rules can spend a formation
    first=("i8", (5, 3)),  # by level: where the attacker's forces begin, the defender's, the next
)

# The rows of a rule set's types and shapes, with the names that the columns have in YAML.
TYPE = record_type(
    **dict.fromkeys(("allowance", "fire", "range", "falloff", "fire_on_move"), "f8"),
    **dict.fromkeys(("melee", "points", "power", "target_range"), "f8"),
)

SHAPE = record_type(
    purpose="i1",
    gait="i1",
    likeness="i1",  # the classic shape that it resembles
    **dict.fromkeys(("mounted", "all_round", "controls", "abandoned"), "?"),
    **dict.fromkeys(("fire", "musketry", "gunfire", "assault", "defence"), "f8"),
    **dict.fromkeys(("against_horse", "pace", "change"), "f8"),
)

ROSTER = record_type(
    parent="i2",
    first="i2",  # subordinates are first to end - 1
    end="i2",
    arrives="i2",
    side="i1",
    level="i1",
    type="i1",
    arm="i1",  # also the gait by which it finds its way
    quality="i1",  # of a formation, its leadership
    scatter="i1",
    front="i1",  # the heading in which it deploys
    briefed="?",  # it has an opening order
    battery="?",  # three traits of a unit's type
    charges="?",
    holds_ground="?",
    march_shape="i1",  # the shapes of its drill
    fire_shape="i1",
    assault_shape="i1",
    square_shape="i1",  # these two may be none
    skirmish_shape="i1",
    implicit="?",
    steps="i1",  # of its plan
    first_step="i4",
    first_unit="i2",  # its units, however far below it, are first_unit to end_unit - 1
    end_unit="i2",
    arrival="i2",  # a row of the arrivals, or none if it is sure of its turn and its hex
    worth="f8",  # in points, with its wagons
    men="i4",
    bulk="f8",  # the share of a hex that one man fills
    power="f4",
    grade="f4",  # mean quality
    arms=("f4", (3,)),  # each arm's share of its power
)

OBJECTIVE = record_type(
    hex="i4", points="i4", points_per_turn="i4", until="i2", only_for="i1", first_holder="i1"
)

# How good a hex is to hold against the side's enemy, and the best hex near it for a brigade.
POSITION = record_type(merit="f4", best_near="i4")

AVENUE = record_type(hex="i4", objective="i4", concealment="f8")  # its last hex, and its goal's

EXIT = record_type(hex="i4", points="i4", side="i1")

# With no hex to watch, a field is none; with no distance, 0; with no turn, one that never comes.
_TRIGGER = {"turn": "i2", "lost": "i4", "taken": "i4", "enemy_within": "i2"}

STEP = record_type(**_TRIGGER, posture="i1", place="i4")

ARRIVAL = record_type(
    **_TRIGGER,  # its turn is the latest
    has_event="?",
    delay="i2",
    chance="f8",  # on each turn, or 0 for an even chance of every turn up to the latest
    group="i4",  # those of one group share their rolls
    entry_group="i4",
    entry_count="i1",
    entries=("i4", (8,)),
)

FORCE = record_type(
    hex="i4",  # of a formation, its leader's
    men="i4",
    power="f4",
    fatigue="f4",
    status="i1",
    shape="i1",
    facing="i1",
    cohesion="i1",
    ammunition="i1",
    # The nearest enemy in sight, and the range to him and to the nearest steady cavalry.
    range="i1",
    horse_range="i1",
    foe="i2",
    by_person="?",  # a unit whose orders a person gives, which drill reads as he would mean them
    bombards="?",  # such a battery has opened fire on its ordered place
    # The standing order, and the one that a courier is bringing.
    place="i4",
    posture="i1",
    ordered_shape="i1",
    ordered_facing="i1",
    sent_posture="i1",
    sent_shape="i1",
    sent_facing="i1",
    ordered_on="i2",
    sent_place="i4",
    courier_due="i2",
    leader_back="i2",
    # Its plan and its arrival.
    bound_by="i2",  # the formation whose plan binds it, if any
    released_on="i2",
    called_on="i2",  # when the event that calls a reinforcement happened
    due="i2",
    step="i1",
    exited="?",
    # Its will to fight. A unit has its brigade's spirit.
    spirit="i1",
    broken="?",  # by its own will, whatever its superior's
    rearguard="?",
    reason="i1",  # of the latest order that it was sent
    will="f4",
    fielded="i4",  # its full strength, without those still to come
    # What the other side last saw of it.
    seen_on="i2",
    seen_hex="i4",
    seen_men="i4",
    seen_power="f4",
    # Its part in the latest turn.
    stacked_on="i2",
    start_hex="i4",
    came_from="i4",
    points="f4",  # movement points; a debt carries over
    steps="i1",
    fired="?",
    fought="?",
    harmed="?",
    enfiladed="?",
    shaken="?",
    assault="i1",  # a direction
    hits="i4",  # losses not yet taken off
    dealt="f4",  # these three in points of score
    taken="f4",
    captured="f4",
    disorder="f4",  # of a formation, the share of its men not steady
)

WAGON = record_type(hex="i4", loads="i2", formation="i2", arrives="i2", status="i1", escorted="?")

# The state of an objective.
FLAG = record_type(
    holder="i1",
    claimant="i1",  # the side that stands on it without yet holding it
    claim="i2",  # the turns that it has stood there
    taker="i2",  # the unit that is credited with it
    earned="i4",  # by the attacker, turn by turn, in half points
)

TALLY = record_type(
    seed="u8",
    key="u8",  # this turn's dice
    tie_break="i8",  # 1 or -1: which way ties between directions fall, so no flank is favoured
    turn="i8",
    over="?",
    score="f8",
    points_lost=("f8", (2,)),
    men_lost=("i8", (2,)),
    men_fielded=("i8", (2,)),
    quit_on=("i8", (2,)),  # the turn after which an army quit the field, or 0
    men_exited=("i8", (2,)),
    exit_points=("f8", (2,)),
    unit_turns="i8",
    events="i8",
)

EVENT = record_type(
    kind="i1",
    actor="i2",
    target="i2",
    origin="i4",
    hex="i4",
    men="i4",
    value="f4",
    modifiers="u4",
)

DRAFT_ORDER = record_type(place="i4", action="i1", shape="i1", reason="i1")

WINDOW = record_type(start="i8", column="i2", row="i2", width="i2", height="i2")


class Board(NamedTuple):
    """All that is fixed for a scenario."""

    frames: Records  # one
    rulebooks: Records  # one
    types: Records
    shapes: Records
    hexes: Records
    spots: Records
    views: NDArray[np.uint64]
    roster: Records
    objectives: Records
    exits: Records
    steps: Records
    arrivals: Records
    # A version is 0 for the terrain analysis, and 1 for places drawn at random.
    army_places: NDArray[np.int32]  # [listing, version, rank]
    places_near: NDArray[np.int32]  # [version, echelon - 1, hex, rank]: the nearest key locations
    positions: Records  # [version, side, hex]
    avenues: Records  # [version, avenue]
    footing: NDArray[np.int32]  # [gait, hex]: the nearest hex to stand in
    window_of: NDArray[np.int32]  # [gait, hex, scale]
    windows: Records
    route_costs: NDArray[np.uint16]


class State(NamedTuple):
    """All that changes, dice included. The first axis of each array is the battle."""

    forces: Records
    wagons: Records
    flags: Records
    tallies: Records
    events: Records  # of no length unless they are wanted

    def select(self, battles: Any) -> "State":
        return State(*(np.take(array, battles, axis=0) for array in self))
