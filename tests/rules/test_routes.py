"""Marches, against Dijkstra's algorithm over the whole map."""

import networkx as nx
import numpy as np
import pytest

from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait, step_costs
from strada.rules.terms import ATTACKER, Posture
from tests.field import Field, foot, guns, horse

MARCHES = 400
UNITS = {Gait.COLUMN: foot("column"), Gait.CAVALRY: horse(), Gait.GUNS: guns("limbered")}


def wilderness(gait, water, size):
    """The enemy is walled up in a corner, out of everyone's way."""
    rng = np.random.default_rng(size)
    shares = [0.7 - water, 0.1, 0.1, 0.1, water]
    words = rng.choice(list(".fmr~"), (size, size), p=shares)
    words[:3, :3] = "x"
    words[0, 0], words[-1, -1] = "X", "A"
    # One step a turn, so that every step can be seen.
    rules = {"types": {UNITS[gait]["type"]: {"allowance": 0.01}}}
    picture = "\n".join(map(" ".join, words))
    return Field(picture, MARCHES, A=UNITS[gait], rules=rules, turns=500)


def network(field, gait):
    costs = step_costs(field.ground, field.rules)[gait]
    beyond = hexgrid.neighbour_table(field.ground.width, field.ground.height)
    graph = nx.DiGraph()
    for at, direction in np.argwhere(costs != BARRED).tolist():
        graph.add_edge(at, int(beyond[at, direction]), weight=int(costs[at, direction]))
    return graph.subgraph(max(nx.strongly_connected_components(graph), key=len)).copy()


@pytest.mark.parametrize(
    ("gait", "water", "size"),
    [(Gait.COLUMN, 0.1, 60), (Gait.CAVALRY, 0.4, 30), (Gait.GUNS, 0.25, 40)],
)
def test_every_march_arrives_by_a_way_near_the_shortest(gait, water, size):
    field = wilderness(gait, water, size)
    graph, rng = network(field, gait), np.random.default_rng(0)
    starts, goals = (
        rng.choice(list(graph), MARCHES),
        rng.choice(list(graph), 20).repeat(MARCHES // 20),
    )
    field["A"]["hex"] = starts
    march = np.arange(MARCHES), field.number["A"], Posture.ATTACK, goals
    field.battles.order(ATTACKER, *march, field["A"]["shape"])

    spent = np.zeros(MARCHES)
    while (field["A"]["hex"] != goals).any() and not field.battles.finished:
        before = field["A"]["hex"].tolist()
        field["A"]["points"] = 0
        steps = zip(before, field.play()["A"]["hex"].tolist(), strict=True)
        spent += [graph[at][to]["weight"] if at != to else 0 for at, to in steps]

    assert (field["A"]["hex"] == goals).all()
    backwards = graph.reverse()
    least = {goal: nx.single_source_dijkstra_path_length(backwards, goal) for goal in set(goals)}
    shortest = np.array([least[goal][start] for start, goal in zip(starts, goals, strict=True)])
    assert (spent >= shortest).all()
    assert spent.sum() < 1.1 * shortest.sum()


def test_the_dearest_clear_ground_still_gives_routes():
    rules = {"terrain": {"clear": {"column": 10_000}}, "movement": {"road_pull": 0}}
    assert Field("A r r r r r N", 1, rules=rules).setup.board.hexes["effort"].min() > 0
