"""A scenario's terrain analysis at one echelon, as JSON and as GeoJSON."""

from dataclasses import dataclass
from typing import Any

import shapely

from strada.analysis.analyse import analyse
from strada.analysis.direct_avenues import DirectAvenue, find_direct_avenues
from strada.analysis.highlights import chief_positions
from strada.analysis.model import Analysis, Avenue, DefensivePosition, KeyLocation
from strada.analysis.outlines import outline, zone_graph
from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.render.orders import middle_of
from strada.rules.terms import SIDE_NAMES, Echelon
from strada.scenario.model import Objective, Scenario

# GeoJSON is in degrees. A hex is 100 m, and the field is laid down at latitude 0, longitude 0.
_DEGREES_PER_HEX = 100 / 111_320


@dataclass(frozen=True)
class TerrainReport:
    scenario: Scenario
    echelon: Echelon
    analysis: Analysis
    graph: Any  # see zone_graph
    direct_avenues: list[tuple[int, DirectAvenue]]  # with the side

    @classmethod
    def of(cls, scenario: Scenario, echelon: Echelon = Echelon.ARMY) -> "TerrainReport":
        objectives = [(each.name, each.hex, each.worth) for each in scenario.objectives]
        analysis = analyse(scenario.ground, scenario.rules, objectives, scenario.analysis)
        graph = zone_graph(scenario.ground, scenario.rules, analysis, echelon)
        direct = [(side, each) for side in (0, 1) for each in _direct_avenues(scenario, side)]
        return cls(scenario, echelon, analysis, graph, direct)

    @property
    def locations(self) -> tuple[KeyLocation, ...]:
        return self.analysis.locations[self.echelon]

    @property
    def chief_positions(self) -> list[DefensivePosition]:
        objectives = [each.hex for each in self.scenario.objectives]
        size = self.scenario.ground.terrain.size
        return chief_positions(self.analysis.positions, objectives, size)

    def objective_of(self, avenue: Avenue) -> Objective:
        return next(each for each in self.scenario.objectives if each.hex == avenue.objective)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.scenario.name,
            "echelon": self.echelon.name.lower(),
            "zones": [
                {
                    "hexes": zone["hexes"],
                    "parent": zone["parent"],
                    "neighbours": sorted(self.graph[n]),
                }
                for n, zone in self.graph.nodes.items()
            ],
            "chokepoints": [{"hexes": hexes} for hexes in self.analysis.chokepoints],
            "locations": [
                {
                    "hex": each.hex,
                    "kind": each.kind.name.lower(),
                    "name": each.name,
                    "reason": each.reason,
                    "merit": each.merit,
                }
                for each in self.locations
            ],
            "positions": [
                {
                    "hexes": each.hexes,
                    "facing": each.facing.name.lower(),
                    "all_round": each.all_round,
                    "reason": each.reason,
                    "merit": each.merit,
                }
                for each in self.analysis.positions
            ],
            "avenues": [
                *(_direct_avenue_json(side, each) for side, each in self.direct_avenues),
                *map(self._covered_avenue_json, self.analysis.avenues),
            ],
        }

    def _covered_avenue_json(self, avenue: Avenue) -> dict[str, Any]:
        """It is put down to the nearest corps that has yet to take its objective."""
        objective = self.objective_of(avenue)
        _, side, origin = min(
            (hexgrid.distance(at, avenue.hexes[0]), side, name)
            for side in (0, 1)
            if side != objective.holder
            for name, at in _corps(self.scenario, side)
        )
        return {
            "side": SIDE_NAMES[side],
            "origin": origin,
            "objective": objective.name,
            "effort": avenue.effort,
            "hexes": avenue.hexes,
            "covered": True,
            "concealment": avenue.concealment,
        }

    def to_geojson(self) -> dict[str, Any]:
        facts, features = self.to_json(), []

        def add(layer: str, number: int, geometry: Any, properties: dict[str, Any]) -> None:
            north_up = shapely.transform(
                geometry, lambda xy: (xy * (_DEGREES_PER_HEX, -_DEGREES_PER_HEX)).round(8)
            )
            properties = {key: each for key, each in properties.items() if key != "hexes"}
            features.append(
                {
                    "type": "Feature",
                    "geometry": shapely.geometry.mapping(shapely.orient_polygons(north_up)),
                    "properties": {"layer": layer, "number": number, **properties},
                }
            )

        for number, zone in enumerate(facts["zones"]):
            add("zone", number, self.graph.nodes[number]["outline"], zone)
        for number, chokepoint in enumerate(facts["chokepoints"]):
            add("chokepoint", number, outline(chokepoint["hexes"]), chokepoint)
        for number, location in enumerate(facts["locations"]):
            add("location", number, shapely.Point(hexgrid.centre(location["hex"])), location)
        for number, position in enumerate(facts["positions"]):
            add("position", number, outline(position["hexes"]), position)
        for number, avenue in enumerate(facts["avenues"]):
            route = shapely.LineString([hexgrid.centre(at) for at in avenue["hexes"]])
            add("avenue", number, route, avenue)
        return {"type": "FeatureCollection", "format": 1, "features": features}


def _direct_avenue_json(side: int, avenue: DirectAvenue) -> dict[str, Any]:
    return {
        "side": SIDE_NAMES[side],
        "origin": avenue.origin,
        "objective": avenue.objective,
        "effort": avenue.effort,
        "hexes": avenue.hexes,
        "covered": False,
    }


def _corps(scenario: Scenario, side: int) -> list[tuple[str, Hex]]:
    """The name of each corps, and where its middle unit stands."""
    origins = []
    for corps in scenario.sides[side].army.subordinates:
        hexes = [unit.hex for unit in corps.all_units()]
        middle = hexgrid.hex_at(*middle_of(hexes))
        origins.append((corps.name, min(hexes, key=lambda at: hexgrid.distance(at, middle))))
    return origins


def _direct_avenues(scenario: Scenario, side: int) -> list[DirectAvenue]:
    """From each corps to the objectives that its side has yet to take."""
    wanted = [(each.name, each.hex) for each in scenario.objectives if each.holder != side]
    return find_direct_avenues(scenario.ground, scenario.rules, _corps(scenario, side), wanted)
