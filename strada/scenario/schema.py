"""The keys of a scenario file. The descriptions are what an editor shows."""

from collections.abc import KeysView
from typing import Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from strada.scenario.clock import MOST_TURNS, End, Moment, Time, read_moment
from strada.scenario.formats import FIRST_FORMAT, FORMAT, file_format, needs_format, since
from strada.scenario.problems import keyword, quoted
from strada.scenario.values import (
    Bank,
    Coordinates,
    Facing,
    HexsideName,
    Name,
    PostureName,
    Prose,
    Rows,
    RuleSetName,
    ShapeName,
    TypeName,
    Where,
    read_number,
    whole,
)

LONGEST_SIDE = 256
MOST_UNITS = 5_000
MOST_SUBORDINATES = 32
MOST_OBJECTIVES = 32
MOST_EXITS = 6
MOST_STEPS = 16
MOST_ENTRIES = 8
MOST_PLACES = 2_000
CREW_PER_GUN = 20

Score = Annotated[int, whole(-1_000_000, 1_000_000)]
Points = Annotated[int, whole(1, 100_000)]
Chance = Annotated[
    float, PlainValidator(lambda value: read_number(value, 0.001, 1), json_schema_input_type=float)
]
Grade = Annotated[int, whole(1, 6)]
Metres = Annotated[
    float, PlainValidator(lambda value: read_number(value, 0, 1000), json_schema_input_type=float)
]


def _key(description: str, default: Any = None, **limits: Any) -> Any:
    if isinstance(default, list | dict):
        return Field(default_factory=type(default), description=description, **limits)
    return Field(default, description=description, **limits)


class Section(BaseModel):
    """Keys are read whatever their case, and one left blank is as good as absent."""

    model_config = ConfigDict(extra="forbid", serialize_by_alias=True)
    known_keys: ClassVar[KeysView[str]]

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        cls.known_keys = dict.fromkeys(f.alias or key for key, f in cls.model_fields.items()).keys()

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        data = cls.spelt_out(data)
        if not isinstance(data, dict) or (cls.known_keys >= data.keys() and all(data.values())):
            return data
        tidy = {}
        for written, value in data.items():
            key = keyword(str(written))
            if key in tidy:
                raise ValueError(f"{quoted(key)} is given twice here. Keep one.")
            if value is not None or key not in cls.known_keys:
                tidy[key] = value
        return tidy

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        """The keys that a short form stands for."""
        return data


class Hexsides(Section):
    along: list[Where] = _key("Waypoints, joined by straight lines of hexes.", [])
    side: Bank | None = _key("The side of those hexes that it runs on.")
    at: Where = _key("One hex.")
    sides: list[HexsideName] = _key("The sides of that hex.", [])


class Road(Section):
    along: list[Where] = _key("Waypoints, joined by straight lines of hexes.", [])
    at: Where = _key("One hex.")
    sides: list[HexsideName] = _key("The sides by which the road leaves that hex.", [])

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return {"along": data} if isinstance(data, list | tuple) else data


class Crossing(Section):
    at: Where = _key("A hex on the bank.", ...)
    sides: list[HexsideName] = _key("Its sides. By default, where a road crosses the water.", [])

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"at": data}


class Map(Section):
    file: Prose | None = _key("A Tiled or Wesnoth map, relative to this file.")
    legend: Prose | None = _key("The legend that says what that map's tiles are.")
    terrain: Rows | None = _key("One line for each row, one symbol for each hex.")
    elevation: Rows | None = _key("One line for each row, one level for each hex.")
    metres_per_level: Metres | None = _key("The height of a level: 5 by default.")
    places: dict[Name, Coordinates] = _key(
        "Names, usable wherever a hex is.", {}, max_length=MOST_PLACES
    )
    roads: list[Road] = _key("Each is a list of waypoints.", [])
    streams: list[Hexsides] = _key("They run along hexsides, and slow a crossing.", [])
    rivers: list[Hexsides] = _key("They run along hexsides, and need a bridge or a ford.", [])
    embankments: list[Hexsides] = _key("Steep banks and ravines, along hexsides.", [])
    walls: Annotated[list[Hexsides], since(2)] = _key("They give cover, along hexsides.", [])
    hedges: Annotated[list[Hexsides], since(2)] = _key("They give some cover, along hexsides.", [])
    hexsides: Annotated[dict[Name, list[Hexsides]], since(2)] = _key(
        "Where each of your own rows of hexsides runs, by its name.", {}
    )
    bridges: list[Crossing] = _key("Over a river or a stream.", [])
    fords: list[Crossing] = _key("Through a river.", [])


class Objective(Section):
    name: Name | None = _key("By default, the name of the place.")
    at: Where = _key("A hex or a place. By default, the place of the same name.")
    points: Points | None = _key("The attacker's gain for holding it.")
    points_per_turn: Annotated[Points | None, since(2)] = _key("The gain for each turn it is held.")
    holder: Name | None = _key("attacker, defender (the default), nobody, or a side's name.")
    until: Annotated[Moment | None, since(2)] = _key("When it is counted for good.")
    only_for: Annotated[Name | None, since(2, "for")] = _key(
        "The one side that gains by holding it.", alias="for"
    )


class Exit(Section):
    name: Name | None = _key("By default, the name of the place.")
    at: Where = _key("A hex or a place.", ...)
    side: Name = _key("Who may leave there: attacker, defender, or a side's name.", ...)
    points: Annotated[int, whole(0, 100_000)] = _key("The gain if all of that side leaves.", 0)


class Victory(Section):
    """The attacker's score at which each result begins. Below them all is a major defeat."""

    minor_defeat: Score
    draw: Score
    minor_victory: Score
    major_victory: Score


class Analysis(Section):
    zones: Annotated[int, whole(1, 256)] | None = _key("How many zones the army sees.")
    locations: Annotated[int, whole(1, 256)] | None = _key("How many key locations it sees.")
    pin: list[Where] = _key("Always key locations.", [], max_length=MOST_OBJECTIVES)
    ban: list[Where] = _key("Never key locations.", [], max_length=MOST_PLACES)


class Order(Section):
    posture: PostureName
    at: Where = _key("The place of the order. By default, where the formation stands.")

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return {"posture": data} if isinstance(data, str) else data


class Event(Section):
    lost: Where = _key("A place that the enemy has come to hold.")
    taken: Where = _key("A place that this side has come to hold.")
    enemy_within: Annotated[int, whole(1, LONGEST_SIDE)] | None = _key("An enemy is seen so near.")


class Until(Event):
    """Whichever of these comes first."""

    time: Moment | None = _key("A time of day, or a number of turns.")

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return data if isinstance(data, dict | list) else {"time": data}


class Step(Order):
    until: Until | None = _key("When it ends. By default, the last step lasts the whole battle.")


class Arrival(Event):
    earliest: Moment | None = _key("It does not enter before this time or number of turns.")
    latest: Moment | None = _key("It enters by then, whatever has happened.")
    chance: Chance | None = _key("That it enters on each turn when it can, from 0 to 1.")
    delay: Annotated[int, whole(0, MOST_TURNS)] = _key("Turns from the event to its entry.", 0)


class Troops(Section):
    """A formation hands these down to all under it that do not say otherwise."""

    at: Where = _key("A hex or a place: where it stands, or where it enters.")
    facing: Facing | None = _key("By default, towards the enemy.")
    shape: ShapeName | None = _key("By default column for infantry, and unlimbered for guns.")
    quality: Grade | None = _key("From 1 (rabble) to 6 (guards): 4 by default.")
    fatigue: Annotated[int, whole(0, 900)] | None = _key("From 0 (fresh) to 900.")
    arrives: Arrival | None = _key("The turns that pass before it enters, a time, or conditions.")
    entries: Annotated[list[Where], since(2)] = _key(
        "In place of 'at': it enters at one of these, by chance.", [], max_length=MOST_ENTRIES
    )

    @field_validator("arrives", mode="wrap")
    @classmethod
    def _moment_or_conditions(cls, value: Any, conditions: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, dict):
            return Arrival.model_construct(earliest=read_moment(value, info))
        if file_format(info) < 2:
            raise ValueError(needs_format("An arrival with conditions", 2))
        return conditions(value)

    @field_serializer("arrives", mode="wrap")
    def _shortest(self, value: Arrival | None, whole_form: Any) -> Any:
        plain = value and value.model_fields_set == {"earliest"}
        return value.earliest if value and plain else whole_form(value)


class Unit(Troops):
    name: Name | None = _key("By default, a number and the name of its formation.")
    type: TypeName
    count: Annotated[int, whole(1, MOST_SUBORDINATES)] = _key("So many units alike.", 1)
    men: Annotated[int, whole(1, 30_000)] | None = _key("In each unit.")
    guns: Annotated[int, whole(1, 200)] | None = _key("In each battery.")


class Brigade(Troops):
    name: Name | None = _key("By default, its leader's name.")
    leader: Name | None = _key("The leader's name.")
    leadership: Grade = _key("From 1 to 6.", 3)
    order: Order | None = _key("Its opening order.")
    plan: Annotated[list[Step], since(2)] = _key(
        "Orders that bind it, one after another.", [], max_length=MOST_STEPS
    )
    scatter: Annotated[int, whole(0, 10)] | None = _key("Hexes that the seed may shift a brigade.")
    wagons: Annotated[int, whole(0, 8)] = _key("Supply wagons that follow it.", 0)
    units: list[Unit] = _key("Its own battalions, regiments and batteries.", [])


class Division(Brigade):
    brigades: list[Brigade] = _key("Brigades that answer to it directly.", [])


class Corps(Division):
    divisions: list[Division] = _key("Divisions that answer to it directly.", [])


class Side(Corps):
    name: Name | None = _key("The side's name, such as French.")
    army: Name | None = _key("The army's name, if it differs.")
    briefing: Prose = _key("What this side's player is told.", "")
    retreat: Annotated[Where, since(2)] = _key("Where its army makes for, if it quits the field.")
    corps: list[Corps] = _key("Its corps.", [])


class ScenarioFile(Section):
    """A battle for Strada."""

    format: Annotated[int, whole(1, FORMAT)] = _key(
        "The version of this file format.", FIRST_FORMAT
    )
    name: Name | None = _key("By default, the name of the file.")
    description: Prose = _key("What the battle is about.", "")
    ruleset: Annotated[RuleSetName | None, since(2)] = _key(
        "A shipped rule set, or a file of your own beside this one: napoleonic by default."
    )
    start: Annotated[Time | None, since(2)] = _key("The time of day at which the battle begins.")
    turns: End = _key("How many, of 15 minutes each, or the time at which the battle ends.", ...)
    map: Map
    objectives: list[Objective] = _key("What they fight for.", ..., max_length=MOST_OBJECTIVES)
    exits: Annotated[list[Exit], since(2)] = _key(
        "Where troops can leave the map.", [], max_length=MOST_EXITS
    )
    victory: Victory | None = None
    attacker: Side
    defender: Side
    rules: dict[str, Any] = _key("Changes to the rule set, and in format 2 new rows.", {})
    analysis: Analysis | None = _key("Wishes for the terrain analysis.")
    templates: Any = _key("Not read: a place for YAML anchors.", exclude=True)
