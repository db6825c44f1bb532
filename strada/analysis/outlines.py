"""Zones as shapes and as a graph. Coordinates are those of ``hexgrid.centre``."""

from collections.abc import Iterable
from typing import Any

import networkx as nx
import numpy as np
import shapely

from strada.analysis.model import Analysis
from strada.analysis.survey import Survey, groups
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, RulesTable
from strada.hexmap.hexgrid import Hex


def outline(hexes: Iterable[Hex]) -> Any:
    """A shapely ``Polygon``, or a ``MultiPolygon`` if the hexes are not connected."""
    corners = np.array([hexgrid.corners(at) for at in hexes]).reshape(-1, 6, 2)
    return shapely.coverage_union_all(shapely.polygons(corners))


def zone_hexes(ground: Ground, analysis: Analysis, echelon: int) -> list[list[Hex]]:
    zones = analysis.zones[echelon].astype(np.int64)
    return [list(map(ground.hex, numbers)) for numbers in groups(zones, zones >= 0)]


def zone_graph(ground: Ground, rules: RulesTable, analysis: Analysis, echelon: int) -> Any:
    """A networkx graph of the zones that troops can step between.

    A node has ``hexes``, ``outline``, ``centre`` (a hex) and ``parent`` (the zone above, or None).
    An edge has ``frontage`` (passable hexsides), ``effort`` (their mean cost, in hexes of open
    ground), and whether a ``road`` crosses it.
    """
    graph = nx.Graph()
    for zone, hexes in enumerate(zone_hexes(ground, analysis, echelon)):
        centres = np.array([hexgrid.centre(at) for at in hexes])
        centre = hexes[int(np.argmin(((centres - centres.mean(axis=0)) ** 2).sum(axis=1)))]
        parent = int(analysis.zones[echelon - 1, ground.number(centre)]) if echelon else None
        graph.add_node(zone, hexes=hexes, outline=outline(hexes), centre=centre, parent=parent)

    survey, zones = Survey(ground, rules), analysis.zones[echelon].astype(np.int64)
    here, direction = np.nonzero(survey.steps & (zones[:, None] < zones[survey.beyond]))
    there = survey.beyond[here, direction]
    effort = (survey.effort[here, direction] + survey.effort[there, (direction + 3) % 6]) / 2
    road = survey.along(Hexside.ROAD)[here, direction]
    for border in groups(zones[here] * len(graph) + zones[there], np.ones(len(here), bool)):
        graph.add_edge(
            int(zones[here[border[0]]]),
            int(zones[there[border[0]]]),
            frontage=len(border),
            effort=round(float(effort[border].mean()), 2),
            road=bool(road[border].any()),
        )
    return graph
